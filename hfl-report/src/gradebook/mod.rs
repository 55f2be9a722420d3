//! The files that a batch leaves: saved results to resume from, web pages, and a summary.

mod summary;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use hfl_locate::batch::Submission;

pub use summary::{Row, Summary};

use crate::results::graded::fingerprint;
use crate::{Format, Report};

/// Where to keep each submission's results. Shards may share the folders.
#[derive(Clone, Debug, Default)]
pub struct Gradebook {
    /// A folder for `NAME.json`. A result that is there and still holds is not computed again.
    pub results: Option<PathBuf>,
    /// A folder for `NAME.html`.
    pub pages: Option<PathBuf>,
}

/// One submission's result.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Its JSON object, as a line.
    pub json: Vec<u8>,
    /// Its part of the summary.
    pub row: Row,
}

/// A file that could not be written.
#[derive(Debug, thiserror::Error)]
#[error("cannot write {}: {cause}", path.display())]
pub struct WriteError {
    /// The file.
    pub path: PathBuf,
    /// The refusal.
    pub cause: io::Error,
}

impl Gradebook {
    /// Grades a submission and saves the result, or finds the one saved earlier.
    pub fn enter(&self, submission: Submission<'_>) -> Result<Entry, WriteError> {
        let name = submission.name();
        let saved = self.results.as_ref().map(|folder| folder.join(format!("{name}.json")));
        let page = self.pages.as_ref().map(|folder| folder.join(format!("{name}.html")));
        let wanted = submission.fingerprint().map(fingerprint);
        if let Some(json) = saved.as_ref().and_then(|path| fs::read(path).ok())
            && let Some(row) = Row::of(&json)
            && wanted.is_some()
            && row.fingerprint == wanted
            && page.as_ref().is_none_or(|page| is_as_new(page, saved.as_deref()))
        {
            return Ok(Entry { json, row });
        }

        let graded = submission.grade();
        let mut json = Vec::new();
        graded.write(Format::Json, &mut json).expect("writing to memory cannot fail");
        if let Some(path) = saved {
            replace(&path, |out| out.write_all(&json))?;
        }
        if let Some(path) = page {
            replace(&path, |out| graded.write(Format::Html, out))?;
        }
        Ok(Entry { row: Row::of(&json).expect("a graded submission has a row"), json })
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
) -> Result<(), WriteError> {
    let attempt = || {
        let folder = Path::new(".").join(path.parent().unwrap_or(Path::new("")));
        fs::create_dir_all(&folder)?;
        let mut file =
            tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        write(&mut file)?;
        file.persist(path).map(drop).map_err(io::Error::from)
    };
    attempt().map_err(|cause| WriteError { path: path.into(), cause })
}
