//! Zip files, unpacked within limits into a folder of their own.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path};

use hfl_syntax::ReadError;
use tempfile::TempDir;
use zip::ZipArchive;

use super::entry::{Kind, Located, is_clutter};
use super::{Error, refused};

/// How much of an archive is unpacked, and what is said of one that has more.
pub(super) struct Limits {
    entries: usize,
    bytes: u64,
    refusal: &'static str,
}

pub(super) const CLASS: Limits = Limits {
    entries: 200_000,
    bytes: 1 << 30,
    refusal: "it has more than the limit of 200,000 files, or of 1 GiB of sources and archives",
};

pub(super) const SUBMISSION: Limits = Limits {
    entries: 20_000,
    bytes: 32 << 20,
    refusal: "it has more than the limit of 20,000 files, or of 32 MiB of sources and archives",
};

/// Any file that cannot matter is left empty, and a link is a plain file.
pub(super) fn unpack(archive: &Located, limits: Limits) -> Result<TempDir, Error> {
    let unreadable = |cause| ReadError::Io { path: archive.shown.clone(), cause };
    let file = File::open(&archive.real).map_err(unreadable)?;
    let mut zip =
        ZipArchive::new(io::BufReader::new(file)).map_err(|error| unreadable(error.into()))?;
    if zip.len() > limits.entries {
        return Err(refused(&archive.shown, limits.refusal));
    }
    let (folder, mut room) = (TempDir::new().map_err(unreadable)?, limits.bytes);
    for index in 0..zip.len() {
        let mut file = zip.by_index(index).map_err(|error| unreadable(error.into()))?;
        // Some Windows programs write their own separator.
        let name = file.name().map_err(|error| unreadable(error.into()))?.replace('\\', "/");
        let path = Path::new(&name);
        if !path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
            return Err(refused(
                &archive.shown,
                "it has a file that would land outside its folder",
            ));
        }
        if name.ends_with('/')
            || path.iter().any(|part| part != "." && is_clutter(&part.to_string_lossy()))
        {
            continue;
        }
        let wanted = if Kind::of(path).is_some() { room + 1 } else { 0 };
        let target = folder.path().join(path);
        let mut copy = || {
            fs::create_dir_all(target.parent().unwrap_or(folder.path()))?;
            io::copy(&mut file.by_ref().take(wanted), &mut File::create(&target)?)
        };
        let written = copy().map_err(unreadable)?;
        room = room.checked_sub(written).ok_or_else(|| refused(&archive.shown, limits.refusal))?;
    }
    Ok(folder)
}
