//! Results kept between runs in the user's cache folder.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::path::PathBuf;
use std::time::SystemTime;
use std::{env, io};

use crate::replace_file;

/// The folder in which the user's programs keep their caches.
pub fn cache_home() -> Option<PathBuf> {
    let variable = |name| env::var_os(name).map(PathBuf::from).filter(|it| it.is_absolute());
    (variable("XDG_CACHE_HOME").or_else(|| variable("LOCALAPPDATA")))
        .or_else(|| Some(env::home_dir()?.join(".cache")))
}

/// A folder of values, each under a key of any length.
///
/// An entry is written in one step, and holds its whole key and a checksum. So two runs may share
/// the folder, and an entry that is damaged, or is another key's, is simply not found.
#[derive(Clone, Debug)]
pub struct Cache {
    /// Where the entries are.
    pub folder: PathBuf,
    /// Past so many bytes, the entries that were used longest ago are removed.
    pub capacity: u64,
}

impl Cache {
    /// The value that was put under this key, if it is still there and whole.
    pub fn get(&self, key: &[u8]) -> Option<Vec<u8>> {
        let path = self.path_of(key);
        let entry = fs::read(&path).ok()?;
        let (sum, rest) = entry.split_first_chunk()?;
        let value = rest.strip_prefix(&key.len().to_le_bytes())?.strip_prefix(key)?;
        if *sum != checksum(value) {
            return None;
        }
        let file = File::options().append(true).open(path);
        _ = file.and_then(|file| file.set_modified(SystemTime::now()));
        Some(value.into())
    }

    /// Keeps a value, and makes room for it.
    pub fn put(&self, key: &[u8], value: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let entry = [&checksum(value), &key.len().to_le_bytes()[..], key, value].concat();
        replace_file(&self.path_of(key), &entry)?;
        self.trim()
    }

    fn path_of(&self, key: &[u8]) -> PathBuf {
        self.folder.join(name_for(key))
    }

    fn trim(&self) -> io::Result<()> {
        // Another run may be removing the same files.
        let described = fs::read_dir(&self.folder)?.flatten().filter_map(|entry| {
            let about = entry.metadata().ok()?;
            Some((about.modified().ok()?, about.len(), entry.path()))
        });
        let mut entries: Vec<_> = described.collect();
        entries.sort();
        let mut kept = 0;
        for (_, size, path) in entries.into_iter().rev() {
            kept += size;
            if kept > self.capacity {
                _ = fs::remove_file(path);
            }
        }
        Ok(())
    }
}

/// A file name that stands for a key.
pub(crate) fn name_for(key: &[u8]) -> String {
    format!("{:016x}", u64::from_le_bytes(checksum(key)))
}

fn checksum(bytes: &[u8]) -> [u8; 8] {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish().to_le_bytes()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_damaged_entry_is_not_found() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache { folder: folder.path().join("new"), capacity: 1000 };
        cache.put(b"key", b"value").unwrap();
        assert_eq!((cache.get(b"key").unwrap(), cache.get(b"ke")), (b"value".into(), None));
        let whole = fs::read(cache.path_of(b"key")).unwrap();
        for at in 0..whole.len() {
            let mut flipped = whole.clone();
            flipped[at] ^= 1;
            for damaged in [&flipped, &whole[..at]] {
                fs::write(cache.path_of(b"key"), damaged).unwrap();
                assert_eq!(cache.get(b"key"), None);
            }
        }
    }

    #[test]
    fn the_entry_used_longest_ago_makes_room() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache { folder: folder.path().into(), capacity: 2500 };
        for (key, seconds) in [(b"a", 1), (b"b", 2)] {
            cache.put(key, &[0; 1000]).unwrap();
            let file = File::options().append(true).open(cache.path_of(key)).unwrap();
            file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(seconds)).unwrap();
        }
        cache.get(b"a").unwrap();
        cache.put(b"c", &[0; 1000]).unwrap();
        assert_eq!([b"a", b"b", b"c"].map(|key| cache.get(key).is_some()), [true, false, true]);
    }
}
