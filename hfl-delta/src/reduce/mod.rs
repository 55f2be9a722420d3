//! Shrinks a file while a command goes on treating it the same way.

mod command;

use std::ffi::OsString;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};
use std::{fmt, fs};

use hfl_system::{Draft, ProcessError, same_file};

pub use self::command::Behaviour;
use crate::{Counts, Outcome, Search};

/// The largest file that is reduced, in bytes.
const MAX_BYTES: u64 = 64 << 20;

/// With no stated timeout, how long the command may take on the whole file.
const FIRST_TIMEOUT: Duration = Duration::from_secs(60);

/// The smallest pieces that a reduction takes out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Grain {
    /// Whole lines.
    #[default]
    Lines,
    /// Lines, and then words with the space after them.
    Words,
    /// Lines, words, and then characters.
    Characters,
}

impl Grain {
    fn split(self, text: &[u8]) -> Vec<&[u8]> {
        let continues_character = |byte: u8| byte & 0xC0 == 0x80;
        let joined = |&before: &u8, &after: &u8| match self {
            Grain::Lines => before != b'\n',
            Grain::Words => {
                before != b'\n'
                    && after != b'\n'
                    && (!before.is_ascii_whitespace() || after.is_ascii_whitespace())
            }
            Grain::Characters => continues_character(after),
        };
        text.chunk_by(joined).collect()
    }
}

/// Why a file could not be reduced.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReduceError {
    /// The file could not be read, or the result written.
    #[error("cannot use {}: {cause}", path.display())]
    File {
        /// The file.
        path: PathBuf,
        /// The operating system's reason.
        cause: io::Error,
    },
    /// The file is too large.
    #[error("{} is larger than the limit of {} MiB", .0.display(), MAX_BYTES >> 20)]
    TooLarge(PathBuf),
    /// The result would replace the file.
    #[error("the result must go to another file than {}", .0.display())]
    WouldOverwrite(PathBuf),
    /// The command does not print the wanted text even for the whole file.
    #[error("the command does not print {0:?} for the file as it is")]
    NoMatch(String),
    /// The command treats an empty file in the same way, so it may not be reading the copy.
    #[error(
        "the command {0} for an empty file too; give it the file's name or {{}}, or some text to look for in its output"
    )]
    Indifferent(Behaviour),
    /// The command could not be run.
    #[error(transparent)]
    Process(#[from] ProcessError),
}

/// A reduction to be made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reducer {
    /// The file, which is never changed.
    pub file: PathBuf,
    /// Where the smallest version so far is kept. The default is a new file beside the original.
    pub output: PathBuf,
    /// The program and its arguments. The file's path, or `{}`, stands for a copy, which is also
    /// the standard input. A command with neither runs in the copy's folder.
    pub command: Vec<OsString>,
    /// Text that the command must go on printing.
    pub matching: Option<String>,
    /// When a run counts as hung. The default is ten times the first run, and at least 2 s.
    pub timeout: Option<Duration>,
    /// The smallest pieces to take out.
    pub grain: Grain,
    /// How many runs to make at once.
    pub jobs: usize,
    /// Set, from any thread, to stop with the best result so far.
    pub interrupt: Arc<AtomicBool>,
}

/// The state of a reduction.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reduction {
    /// What the command does with the file.
    pub behaviour: Behaviour,
    /// The number of lines that the file has.
    pub original_lines: usize,
    /// The smallest version so far.
    pub text: Vec<u8>,
    /// The runs: failed if the behaviour stayed, unresolved if they hung instead, and else passed.
    pub counts: Counts,
    /// Whether no one piece can go; false if the reduction was interrupted.
    pub is_minimal: bool,
}

impl Reduction {
    /// The number of lines that are left.
    pub fn lines(&self) -> usize {
        self.text.split_inclusive(|&byte| byte == b'\n').count()
    }
}

impl fmt::Display for Reduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (lines, bytes, runs) = (self.lines(), self.text.len(), self.counts.total());
        write!(f, "{lines} of {} lines ({bytes} bytes) after {runs} runs", self.original_lines)?;
        match self.counts.unresolved {
            0 => Ok(()),
            hung => write!(f, ", of which {hung} hung"),
        }
    }
}

impl Reducer {
    /// A reduction by lines, one run at a time.
    pub fn new(
        file: impl Into<PathBuf>,
        command: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Self {
        let file = file.into();
        Self {
            output: unused_name_beside(&file),
            file,
            command: command.into_iter().map(Into::into).collect(),
            matching: None,
            timeout: None,
            grain: Grain::default(),
            jobs: 1,
            interrupt: Arc::default(),
        }
    }

    /// Reduces the file, and tells `progress` of each run of the command.
    pub fn run(&self, mut progress: impl FnMut(&Reduction)) -> Result<Reduction, ReduceError> {
        let text = self.read()?;
        let start = Instant::now();
        let behaviour = self.behaviour(&text, self.timeout.unwrap_or(FIRST_TIMEOUT))?;
        let usual = (start.elapsed() * 10).clamp(Duration::from_secs(2), FIRST_TIMEOUT * 10);
        let timeout =
            self.timeout.unwrap_or(if behaviour.status.is_some() { usual } else { FIRST_TIMEOUT });
        if !behaviour.matches {
            return Err(ReduceError::NoMatch(self.matching.clone().unwrap_or_default()));
        }
        if self.behaviour(b"", timeout)? == behaviour {
            return Err(ReduceError::Indifferent(behaviour));
        }
        self.save(&text)?;
        let original_lines = Grain::Lines.split(&text).len();
        let mut state = Reduction {
            behaviour,
            original_lines,
            text,
            counts: Counts::default(),
            is_minimal: false,
        };
        let mut grains = [Grain::Lines, Grain::Words, Grain::Characters]
            .into_iter()
            .filter(|&it| it <= self.grain);
        match grains.try_for_each(|grain| self.minimise(grain, timeout, &mut state, &mut progress))
        {
            Ok(()) => Ok(Reduction { is_minimal: true, ..state }),
            Err(ReduceError::Process(ProcessError::Interrupted)) => Ok(state),
            Err(error) => Err(error),
        }
    }

    fn minimise(
        &self,
        grain: Grain,
        timeout: Duration,
        state: &mut Reduction,
        progress: &mut impl FnMut(&Reduction),
    ) -> Result<(), ReduceError> {
        let (text, wanted) = (state.text.clone(), state.behaviour);
        let pieces = grain.split(&text);
        let join = |kept: &[&&[u8]]| {
            kept.iter().flat_map(|piece| piece.iter().copied()).collect::<Vec<u8>>()
        };
        let search = Search::new(&pieces, |kept| {
            Ok(match self.behaviour(&join(kept), timeout)? {
                seen if seen == wanted => Outcome::Fail,
                Behaviour { status: None, .. } => Outcome::Unresolved,
                _ => Outcome::Pass,
            })
        });
        let mut search = search.in_parallel(self.jobs).observed_by(|probe| {
            state.counts.record(probe.outcome);
            if probe.outcome == Outcome::Fail {
                state.text = join(probe.kept);
                self.save(&state.text)?;
            }
            progress(state);
            Ok(())
        });
        search.minimise().map(drop)
    }

    fn read(&self) -> Result<Vec<u8>, ReduceError> {
        let mut text = Vec::new();
        fs::File::open(&self.file)
            .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut text))
            .map_err(|cause| ReduceError::File { path: self.file.clone(), cause })?;
        if text.len() as u64 > MAX_BYTES {
            return Err(ReduceError::TooLarge(self.file.clone()));
        }
        if same_file(&self.output, &self.file) {
            return Err(ReduceError::WouldOverwrite(self.file.clone()));
        }
        Ok(text)
    }

    /// Replaces the output in one step, so that it is whole whenever the process ends.
    fn save(&self, text: &[u8]) -> Result<(), ReduceError> {
        let write = || -> io::Result<()> {
            if fs::symlink_metadata(&self.output).is_ok_and(|it| !it.is_file()) {
                return fs::write(&self.output, text);
            }
            let permissions = fs::metadata(&self.file)?.permissions();
            Draft::with_permissions(&self.output, text, Some(permissions))?.commit()
        };
        write().map_err(|cause| ReduceError::File { path: self.output.clone(), cause })
    }
}

/// `Bug.reduced.hs` for `Bug.hs`, or `Bug.reduced-2.hs` if that is taken.
fn unused_name_beside(file: &Path) -> PathBuf {
    let name = |attempt: u32| {
        let infix = if attempt == 1 { "reduced".into() } else { format!("reduced-{attempt}") };
        file.with_extension(infix).with_added_extension(file.extension().unwrap_or_default())
    };
    let is_free = |path: &PathBuf| file.file_name().is_none() || path.symlink_metadata().is_err();
    (1..).map(name).find(is_free).expect("some name is free")
}
