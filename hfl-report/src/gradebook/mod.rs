//! The files that a batch leaves: saved results to resume from, web pages, and a summary.

mod summary;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use hfl_locate::batch::{Batch, Submission};

use summary::Row;
pub use summary::Summary;

use crate::{Format, Report};

/// Where to keep a batch's results. Shards may share the folders.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Gradebook {
    /// A folder for `NAME.json`. A result that is there and still holds is not computed again.
    pub results: Option<PathBuf>,
    /// A folder for `NAME.html`.
    pub pages: Option<PathBuf>,
    /// A file for a table with a row for each submission.
    pub csv: Option<PathBuf>,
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
    /// A result could not be passed on.
    #[error(transparent)]
    Stream(io::Error),
    /// The batch was interrupted.
    #[error(transparent)]
    Batch(#[from] hfl_locate::Error),
}

impl Gradebook {
    /// Its files and folders, which a batch should not take for submissions.
    pub fn paths(&self) -> Vec<PathBuf> {
        [&self.results, &self.pages, &self.csv].into_iter().flatten().cloned().collect()
    }

    /// Grades a batch and writes the files. `stream` gets each submission's JSON object, as a
    /// line, as soon as it is done.
    pub fn grade(
        &self,
        batch: &Batch,
        stream: impl FnMut(&[u8]) -> io::Result<()> + Send,
    ) -> Result<Summary, GradingError> {
        let shared = Mutex::new((stream, Vec::new()));
        batch.for_each(|submission| {
            let (json, row) = self.enter(submission)?;
            let (stream, rows) = &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
            rows.push(row);
            stream(&json).map_err(GradingError::Stream)
        })?;
        let (_, rows) = shared.into_inner().unwrap_or_else(PoisonError::into_inner);
        let summary = Summary::new(rows, batch.notes());
        self.csv.iter().try_for_each(|path| replace(path, |out| summary.write_csv(out)))?;
        Ok(summary)
    }

    /// Grades a submission and saves the result, or finds the one saved earlier.
    fn enter(&self, submission: Submission<'_>) -> Result<(Vec<u8>, Row), GradingError> {
        let name = submission.name();
        let saved = self.results.as_ref().map(|folder| folder.join(format!("{name}.json")));
        let page = self.pages.as_ref().map(|folder| folder.join(format!("{name}.html")));
        let wanted = submission.fingerprint();
        if let Some(json) = saved.as_ref().and_then(|path| fs::read(path).ok())
            && let Some(row) = Row::of(&json)
            && wanted.is_some()
            && row.fingerprint == wanted
            && page.as_ref().is_none_or(|page| is_as_new(page, saved.as_deref()))
        {
            return Ok((json, row));
        }

        let graded = submission.grade();
        if let Err(error @ hfl_locate::Error::Interrupted) = graded.result {
            return Err(error.into());
        }
        let mut json = Vec::new();
        graded.write(Format::Json, &mut json).expect("writing to memory cannot fail");
        if let Some(path) = saved {
            replace(&path, |out| out.write_all(&json))?;
        }
        if let Some(path) = page {
            replace(&path, |out| graded.write(Format::Html, out))?;
        }
        let row = Row::of(&json).expect("a graded submission has a row");
        Ok((json, row))
    }
}

/// A page is written after its result, so an older one shows an older result.
fn is_as_new(page: &Path, result: Option<&Path>) -> bool {
    let written = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    written(page) >= result.and_then(written)
}

/// Writes a file whole or not at all, so that an interrupted batch leaves nothing half done.
fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), GradingError> {
    let attempt = || {
        let mut bytes = Vec::new();
        write(&mut bytes)?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        hfl_system::replace_file(path, &bytes)
    };
    attempt().map_err(|cause| GradingError::Write { path: path.into(), cause })
}
