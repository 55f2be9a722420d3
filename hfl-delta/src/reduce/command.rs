//! A command as an oracle.

use std::ffi::{OsStr, OsString};
use std::path::{Component, Path};
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{fmt, fs};

use hfl_system::{Limits, ProcessError, same_file};

use super::Reducer;

/// What a command does with a file. A reduction keeps it the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Behaviour {
    /// How it ends; `None` if it hangs.
    pub status: Option<ExitStatus>,
    /// Whether it prints the text that was asked for, if any was.
    pub matches: bool,
}

impl fmt::Display for Behaviour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.status.map(|status| status.code().ok_or(status)) {
            Some(Ok(code)) => write!(f, "exits with status {code}"),
            Some(Err(signal)) => write!(f, "ends by {signal}"),
            None => f.write_str("hangs"),
        }
    }
}

impl Reducer {
    /// Runs the command on a copy of the file that holds `text`.
    pub(super) fn behaviour(&self, text: &[u8], time: Duration) -> Result<Behaviour, ProcessError> {
        let scratch = tempfile::tempdir()?;
        let stays_inside =
            self.file.components().all(|it| matches!(it, Component::Normal(_) | Component::CurDir));
        let name = self.file.file_name().filter(|_| !stays_inside).map_or(&*self.file, Path::new);
        let copy = scratch.path().join(name);
        fs::create_dir_all(copy.parent().unwrap_or(scratch.path()))?;
        fs::write(&copy, text)?;
        let permissions = fs::metadata(&self.file)?.permissions();
        if !permissions.readonly() {
            fs::set_permissions(&copy, permissions)?;
        }
        let limits = Limits { time, grace: Duration::ZERO, interrupt: &self.interrupt };
        let finished = hfl_system::run(
            self.command_for(&copy, scratch.path()),
            fs::File::open(&copy)?.into(),
            limits,
        )?;
        let matches = self.matching.as_ref().is_none_or(|wanted| finished.output.contains(wanted));
        Ok(Behaviour { status: finished.status, matches })
    }

    /// A command that names the file is pointed at the copy. Any other runs beside the copy, and
    /// is given the full paths of the files that it names.
    fn command_for(&self, copy: &Path, scratch: &Path) -> Command {
        let for_copy = |word: &OsString| -> Option<OsString> {
            if same_file(word, &self.file) {
                return Some(copy.into());
            }
            let word = word.to_str().filter(|word| word.contains("{}"))?;
            Some(word.replace("{}", &copy.to_string_lossy()).into())
        };
        let names_file = self.command.iter().any(|word| for_copy(word).is_some());
        let mut words = self.command.iter().enumerate().map(|(index, word)| {
            let path = Path::new(word);
            let is_looked_up = index == 0 && path.components().count() == 1;
            let must_travel = !names_file && !is_looked_up && path.is_file();
            let in_full =
                || std::path::absolute(path).ok().filter(|_| must_travel).map(OsString::from);
            for_copy(word).or_else(in_full).unwrap_or_else(|| word.clone())
        });
        let mut command = Command::new(words.next().as_deref().unwrap_or(OsStr::new("")));
        command.args(words);
        if !names_file {
            command.current_dir(scratch);
        }
        command
    }
}
