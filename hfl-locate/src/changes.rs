//! How the code under test differs from a revision in git.

use std::ops::{Range, RangeInclusive};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use hfl_syntax::{Package, Place, Role, SourceFile, Span};
use hfl_system::{Finished, Limits};
use rayon::prelude::*;
use similar::{Algorithm, capture_diff_slices, group_diff_ops};

use crate::{Error, Monitor};

/// Some lines, and those that they took the place of.
pub(crate) struct Hunk {
    pub source: SourceFile,
    /// Counted from 0. Empty if lines were only removed.
    new: Range<usize>,
    /// `None` in a file that the revision does not have.
    old: Option<Vec<String>>,
}

impl Hunk {
    /// Its lines, counted from 1, or those on either side of what was removed.
    pub fn lines(&self) -> RangeInclusive<u32> {
        let (start, end) = (self.new.start as u32, self.new.end as u32);
        let last = self.source.line_count().max(1);
        if start == end { start.max(1)..=(start + 1).min(last) } else { start + 1..=end }
    }

    pub fn contains(&self, place: &Place) -> bool {
        place.path() == self.source.path() && self.lines().contains(&place.line())
    }

    /// The text of its first line.
    pub fn place(&self) -> Place {
        let line = self.source.line_span(*self.lines().start());
        let margin = self.source.slice(line).len() - self.source.slice(line).trim_start().len();
        Place::new(&self.source, Span { start: line.start + margin as u32, ..line })
    }

    /// The file with these lines as they were.
    pub fn undone(&self) -> Option<SourceFile> {
        let newline = if self.source.text().contains("\r\n") { "\r\n" } else { "\n" };
        let mut lines = Vec::from_iter(self.source.text().split_inclusive('\n').map(String::from));
        if let Some(last) = lines.last_mut().filter(|last| !last.ends_with('\n')) {
            *last += newline;
        }
        lines
            .splice(self.new.clone(), self.old.as_ref()?.iter().map(|it| format!("{it}{newline}")));
        Some(SourceFile::new(self.source.path(), lines.concat()))
    }
}

/// Every change to the code under test since a revision, whether committed or not.
pub(crate) fn since(
    revision: &str,
    package: &Package,
    monitor: &Monitor,
) -> Result<Vec<Hunk>, Error> {
    let refuse =
        |problem: &str| Error::Revision { revision: revision.into(), problem: problem.into() };
    let git = |folder: &Path, arguments: &[&str]| -> Result<Finished, Error> {
        let mut command = Command::new("git");
        command.current_dir(Path::new(".").join(folder)).args(arguments);
        let limits =
            Limits { time: Duration::MAX, grace: Duration::ZERO, interrupt: monitor.flag() };
        hfl_system::run(command, Stdio::null(), limits).map_err(|it| refuse(&it.to_string()))
    };
    let root = package.root().ok_or_else(|| refuse("the package is not on disk"))?;
    let named = format!("{revision}^{{commit}}");
    let found = git(root, &["rev-parse", "--quiet", "--verify", "--end-of-options", &named])?;
    let commit = match (found.succeeded(), found.output.trim()) {
        (true, words) => words.lines().last().unwrap_or_default(),
        (false, "") => return Err(refuse("git knows no such commit. A shallow clone may lack it")),
        (false, words) => return Err(refuse(words.trim_start_matches("fatal: "))),
    };
    let code = package.files().par_iter().filter(|file| file.role == Role::Code);
    let hunks = code.map(|file| {
        let path = file.source.path();
        let object = format!("{commit}:./{}", path.file_name().unwrap_or_default().display());
        let old = git(path.parent().unwrap_or(root), &["cat-file", "blob", &object])?;
        Ok(hunks(&file.source, old.succeeded().then_some(&old.output)))
    });
    Ok(hunks.collect::<Result<Vec<_>, Error>>()?.into_iter().flatten().collect())
}

/// Line endings, and spaces before them, are no change.
fn hunks(source: &SourceFile, old: Option<&String>) -> Vec<Hunk> {
    let new = Vec::from_iter(source.text().lines().map(str::trim_end));
    let Some(old) = old else {
        return vec![Hunk { source: source.clone(), new: 0..new.len(), old: None }];
    };
    let old = Vec::from_iter(old.trim_start_matches('\u{FEFF}').lines().map(str::trim_end));
    let groups = group_diff_ops(capture_diff_slices(Algorithm::Patience, &old, &new), 0);
    let hunk = |group: Vec<similar::DiffOp>| {
        let (first, last) = (group.first()?, group.last()?);
        let old = old[first.old_range().start..last.old_range().end].iter().map(|&it| it.into());
        let new = first.new_range().start..last.new_range().end;
        Some(Hunk { source: source.clone(), new, old: Some(old.collect()) })
    };
    groups.into_iter().filter_map(hunk).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_hunk_is_undone_alone_in_the_files_own_line_endings() {
        let source = SourceFile::new("A.hs", "a\r\nB\r\nc\r\ne\r\n");
        let found = hunks(&source, Some(&"\u{FEFF}a\nb\nc\nd\ne\n".to_owned()));
        let undone = found.iter().map(|it| (it.lines(), it.undone().unwrap().text().to_owned()));
        assert_eq!(
            Vec::from_iter(undone),
            [(2..=2, "a\r\nb\r\nc\r\ne\r\n".into()), (3..=4, "a\r\nB\r\nc\r\nd\r\ne\r\n".into())]
        );
    }
}
