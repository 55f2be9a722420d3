//! The files that a batch leaves: saved results to resume from, web pages, and a summary.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use hfl_report::class::{Record, page_name};
use hfl_report::{Format, Report};
use hfl_system::{replace_file, same_file};
use walkdir::WalkDir;

use crate::intake::is_work;
use crate::{BadAssignment, Batch, BatchOptions, Submission, Summary};

/// Where to keep a batch's results. Shards may share the folders.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Gradebook {
    /// A folder for `NAME.json`. A result that is there and still holds is not computed again.
    pub results: Option<PathBuf>,
    /// A folder for `NAME.html`, and for the overview in `index.html`.
    pub pages: Option<PathBuf>,
    /// A file for a table with a row for each submission.
    pub csv: Option<PathBuf>,
    /// [`Format::Gradescope`] or [`Format::Exercism`], to pass each result on in that form and not as hfl's JSON.
    pub platform: Option<Format>,
}

/// Why a batch was not finished.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GradingError {
    /// A file could not be written.
    #[error("cannot write {}: {cause}", path.display())]
    Write {
        /// The file.
        path: PathBuf,
        /// The refusal.
        cause: io::Error,
    },
    /// An output is also an input.
    #[error("will not write {}: it holds tests or a student's work", .0.display())]
    Overwrite(PathBuf),
    /// A result could not be passed on.
    #[error(transparent)]
    Stream(io::Error),
    /// The assignment file makes no sense.
    #[error(transparent)]
    Assignment(#[from] BadAssignment),
    /// The batch could not start, or was interrupted.
    #[error(transparent)]
    Batch(#[from] hfl_locate::Error),
}

impl Gradebook {
    /// Its files and folders, which a batch should not take for submissions.
    pub fn paths(&self) -> Vec<PathBuf> {
        [&self.results, &self.pages, &self.csv].into_iter().flatten().cloned().collect()
    }

    /// Opens a folder or zip file of submissions, and [grades](Self::grade) it.
    pub fn run(
        &self,
        class: impl AsRef<Path>,
        mut options: BatchOptions,
        stream: impl FnMut(&[u8]) -> io::Result<()> + Send,
    ) -> Result<Summary, GradingError> {
        // A folder of results is no submission, so one that holds code would hide a student.
        let inside = |folder: &&PathBuf| {
            folder
                .canonicalize()
                .is_ok_and(|it| it.parent().is_some_and(|it| same_file(it, &class)))
        };
        for folder in self.results.iter().chain(&self.pages).filter(inside) {
            let mut files = WalkDir::new(folder).into_iter().flatten();
            if files.any(|file| is_work(file.path())) {
                return Err(GradingError::Overwrite(folder.clone()));
            }
        }
        options.except.extend(self.paths().into_iter().filter(|path| !is_work(path)));
        self.grade(&Batch::open(class, options)?, stream)
    }

    /// Grades a batch and writes the files. `stream` gets each submission's JSON object, as a
    /// line, as soon as it is done.
    pub fn grade(
        &self,
        batch: &Batch,
        stream: impl FnMut(&[u8]) -> io::Result<()> + Send,
    ) -> Result<Summary, GradingError> {
        if let Some(path) = self.csv.clone().filter(|path| batch.would_lose(path)) {
            return Err(GradingError::Overwrite(path));
        }
        let shared = Mutex::new((stream, Vec::new()));
        batch.for_each(|submission| {
            let (mut json, record) = self.enter(batch, submission)?;
            if let Some(format) = self.platform {
                json.clear();
                record.write_for(format, &mut json).map_err(GradingError::Stream)?;
            }
            let (stream, records) = &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
            records.push(record);
            stream(&json).map_err(GradingError::Stream)
        })?;
        let (_, records) = shared.into_inner().unwrap_or_else(PoisonError::into_inner);
        let mut summary = Summary::new(records);
        summary.notes.extend_from_slice(batch.notes());
        summary.notes.extend(batch.missing_tests(&summary.passed()));
        if let Some(path) = &self.csv {
            save(batch, path, |out| summary.write_csv(out))?;
        }
        if let Some(folder) = &self.pages {
            save(batch, &folder.join("index.html"), |out| summary.write_html(out))?;
        }
        Ok(summary)
    }

    /// Grades a submission and saves the result, or finds the one saved earlier.
    fn enter(
        &self,
        batch: &Batch,
        submission: Submission<'_>,
    ) -> Result<(Vec<u8>, Record), GradingError> {
        let name = submission.name();
        let saved = self.results.as_ref().map(|folder| folder.join(format!("{name}.json")));
        let page = self.pages.as_ref().map(|folder| folder.join(page_name(&name)));
        let wanted = submission.fingerprint();
        if let Some(json) = saved.as_ref().and_then(|path| fs::read(path).ok())
            && let Some(record) = Record::read(&json)
            && wanted.is_some()
            && record.fingerprint() == wanted.as_deref()
            && page.as_ref().is_none_or(|page| is_as_new(page, saved.as_deref()))
        {
            return Ok((json, record));
        }

        let graded = submission.grade();
        if let Err(error @ hfl_locate::Error::Interrupted) = graded.result {
            return Err(error.into());
        }
        let mut json = Vec::new();
        graded.write(Format::Json, &mut json).expect("writing to memory cannot fail");
        if let Some(path) = saved {
            save(batch, &path, |out| out.write_all(&json))?;
        }
        if let Some(path) = page {
            save(batch, &path, |out| graded.write(Format::Html, out))?;
        }
        let record = Record::read(&json).expect("hfl reads what it writes");
        Ok((json, record))
    }
}

/// A page is written after its result, so an older one shows an older result.
fn is_as_new(page: &Path, result: Option<&Path>) -> bool {
    let written = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    written(page) >= result.and_then(written)
}

/// Writes a file whole or not at all, so that an interrupted batch leaves nothing half done.
fn save(
    batch: &Batch,
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), GradingError> {
    if batch.would_lose(path) {
        return Err(GradingError::Overwrite(path.into()));
    }
    let attempt = || {
        let mut bytes = Vec::new();
        write(&mut bytes)?;
        fs::create_dir_all(Path::new(".").join(path.parent().unwrap_or(Path::new(""))))?;
        replace_file(path, &bytes)
    };
    attempt().map_err(|cause| GradingError::Write { path: path.into(), cause })
}
