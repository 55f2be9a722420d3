//! Folders kept between runs, each used by one run at a time.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::Duration;

use same_file::Handle;
use walkdir::WalkDir;

use crate::cache::name_for;

/// How often a run that waits for a folder tries again.
const POLL: Duration = Duration::from_millis(50);

/// A folder of folders, each under a key. Beside each is its lock, which holds its size.
#[derive(Clone, Debug)]
pub struct FolderCache {
    /// Where they are.
    pub folder: PathBuf,
    /// Past so many bytes, those that were used longest ago are removed, but never the last.
    pub capacity: u64,
}

/// The sole use of a folder, until this is dropped or the process ends.
#[derive(Debug)]
pub struct Claim {
    cache: FolderCache,
    path: PathBuf,
    lock: File,
}

impl FolderCache {
    /// The folder for a key, as the last run left it. Waits for any run that is using it.
    pub fn claim(&self, key: &[u8], interrupt: &AtomicBool) -> io::Result<Claim> {
        let mut private = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut private, 0o700);
        private.recursive(true).create(&self.folder)?;
        let path = self.folder.canonicalize()?.join(name_for(key));
        while !interrupt.load(Ordering::Relaxed) {
            if let Some(lock) = try_lock(&path)? {
                fs::create_dir_all(&path)?;
                return Ok(Claim { cache: self.clone(), path, lock });
            }
            sleep(POLL);
        }
        Err(io::ErrorKind::Interrupted.into())
    }

    fn trim(&self) -> io::Result<()> {
        let locks = fs::read_dir(&self.folder)?.flatten().map(|entry| entry.path());
        let described = locks.filter_map(|path| {
            let (mut lock, mut size) = (File::open(path.with_extension("lock")).ok()?, [0; 8]);
            let used = lock.metadata().ok()?.modified().ok().filter(|_| path.is_dir())?;
            // A run that was killed has left no size.
            let size = lock.read_exact(&mut size).map(|()| u64::from_le_bytes(size));
            Some((used, size.unwrap_or_else(|_| size_of(&path)), path))
        });
        let mut folders: Vec<_> = described.collect();
        folders.sort();
        let mut kept = 0_u64;
        for (_, size, path) in folders.into_iter().rev() {
            kept = kept.saturating_add(size);
            if let Some(_lock) =
                (kept > self.capacity).then(|| try_lock(&path)).transpose()?.flatten()
            {
                fs::remove_dir_all(&path)?;
                fs::remove_file(path.with_extension("lock"))?;
            }
        }
        Ok(())
    }
}

fn try_lock(folder: &Path) -> io::Result<Option<File>> {
    let path = folder.with_extension("lock");
    let lock = File::options().create(true).write(true).truncate(false).open(&path)?;
    match lock.try_lock() {
        Err(TryLockError::WouldBlock) => return Ok(None),
        other => other?,
    }
    // Another run may have removed this lock just before it was taken.
    let is_current = Handle::from_path(path).ok() == Some(Handle::from_file(lock.try_clone()?)?);
    Ok(is_current.then_some(lock))
}

fn size_of(folder: &Path) -> u64 {
    let entries = WalkDir::new(folder).into_iter().flatten();
    entries.filter_map(|entry| entry.metadata().ok()).map(|about| about.len()).sum()
}

impl Claim {
    /// The folder.
    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        // What is not trimmed now will be after the next run.
        _ = self.lock.write_all(&size_of(&self.path).to_le_bytes());
        _ = self.cache.trim();
    }
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    static GO_ON: AtomicBool = AtomicBool::new(false);

    #[test]
    fn a_second_run_waits_and_finds_what_the_first_left() {
        let home = tempfile::tempdir().unwrap();
        let cache = FolderCache { folder: home.path().join("new"), capacity: 1 << 20 };
        let first = cache.claim(b"key", &GO_ON).unwrap();
        assert!(try_lock(first.path()).unwrap().is_none());
        std::thread::scope(|scope| {
            let second =
                scope.spawn(|| cache.claim(b"key", &GO_ON).unwrap().path().join("left").exists());
            fs::write(first.path().join("left"), "").unwrap();
            drop(first);
            assert!(second.join().unwrap());
        });
    }

    #[test]
    fn the_folder_used_longest_ago_makes_room_unless_it_is_in_use() {
        let home = tempfile::tempdir().unwrap();
        let cache = FolderCache { folder: home.path().into(), capacity: 350_000 };
        let fill = |key: &[u8]| {
            let claim = cache.claim(key, &GO_ON).unwrap();
            fs::write(claim.path().join("file"), vec![0; 100_000]).unwrap();
            claim
        };
        let paths = [1, 2, 3].map(|age| {
            let path = fill(&[age]).path().to_owned();
            let lock = File::options().append(true).open(path.with_extension("lock")).unwrap();
            lock.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(age.into())).unwrap();
            path
        });
        let _in_use = fill(&[1]);
        drop(fill(&[4]));
        drop(fill(&[5]));
        assert_eq!(paths.map(|path| path.exists()), [true, false, true]);
    }
}
