//! Who is in the class, and which of them a shard takes.

use std::fs;
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use hfl_syntax::ReadError;
use rustc_hash::FxBuildHasher;

use crate::Error;
use hfl_test::is_haskell;

/// The most submissions that are looked at to learn what the task needs.
const SAMPLE: usize = 32;

/// One of several disjoint parts of a batch, or by default all of it. It parses from `K/N`, where
/// K counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: usize,
    count: usize,
}

/// Numbers or a text that name no [`Shard`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected K/N with K from 1 to N, such as 2/8")]
#[non_exhaustive]
pub struct BadShard;

impl Shard {
    /// Every `count`th submission in order of name, from the `number`th.
    pub fn new(number: usize, count: usize) -> Result<Self, BadShard> {
        (1..=count).contains(&number).then(|| Self { index: number - 1, count }).ok_or(BadShard)
    }
}

impl Default for Shard {
    fn default() -> Self {
        Self { index: 0, count: 1 }
    }
}

impl FromStr for Shard {
    type Err = BadShard;

    fn from_str(text: &str) -> Result<Self, BadShard> {
        match text.split_once('/').map(|(number, count)| (number.parse(), count.parse())) {
            Some((Ok(number), Ok(count))) => Self::new(number, count),
            _ => Err(BadShard),
        }
    }
}

/// What a folder holds, in order of name.
pub(super) struct Roll {
    submissions: Vec<PathBuf>,
    pub strays: Vec<PathBuf>,
}

impl Roll {
    /// Hidden files are passed over.
    pub fn of<'p>(folder: &Path, except: impl Iterator<Item = &'p Path>) -> Result<Self, Error> {
        let unreadable = |cause| ReadError::Io { path: folder.into(), cause };
        let except: Vec<PathBuf> = except.filter_map(|path| path.canonicalize().ok()).collect();
        let real_folder = folder.canonicalize().map_err(unreadable)?;
        let mut paths = Vec::new();
        for entry in fs::read_dir(folder).map_err(unreadable)? {
            let name = entry.map_err(unreadable)?.file_name();
            let is_hidden = name.as_encoded_bytes().starts_with(b".");
            if !is_hidden && !except.contains(&real_folder.join(&name)) {
                paths.push(folder.join(name));
            }
        }
        paths.sort();
        let (submissions, strays): (Vec<_>, _) =
            paths.into_iter().partition(|path| is_haskell(path) || path.is_dir());
        if submissions.is_empty() {
            let problem = "there is no submission here: no Haskell file, and no folder";
            return Err(Error::Submission { path: folder.into(), problem });
        }
        Ok(Self { submissions, strays })
    }

    /// Some submissions in the order of their names' hashes. Every shard has the same, and a late
    /// submission seldom changes them.
    pub fn sample(&self) -> Vec<&Path> {
        let mut paths: Vec<&Path> = self.submissions.iter().map(PathBuf::as_path).collect();
        paths.sort_by_cached_key(|path| {
            FxBuildHasher.hash_one(path.file_name().unwrap_or_default().to_string_lossy())
        });
        paths.truncate(SAMPLE);
        paths
    }

    pub fn share(self, Shard { index, count }: Shard) -> Vec<PathBuf> {
        self.submissions.into_iter().skip(index).step_by(count).collect()
    }
}
