//! Where a stream's bytes come from and go.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::Arc;

use super::error::{ErrorKind, HostError, HostResult};
use super::sandbox::Sandbox;

const REPLAY_LIMIT: usize = 16 << 20;

#[derive(Clone, Debug)]
pub(super) enum Device {
    /// With what has been read, until that is too much to keep for a replay.
    Stdin(Option<Vec<u8>>),
    Stdout,
    Stderr,
    Disk(Arc<File>),
    /// A file of the sandbox.
    Memory {
        path: Arc<Path>,
        position: usize,
    },
    /// A standard stream of the sandbox: its buffers are all that there is.
    Captured,
}

impl Device {
    pub fn is_terminal(&self) -> bool {
        match self {
            Device::Stdin(_) => io::stdin().is_terminal(),
            Device::Stdout => io::stdout().is_terminal(),
            Device::Stderr => io::stderr().is_terminal(),
            Device::Disk(file) => file.is_terminal(),
            Device::Memory { .. } | Device::Captured => false,
        }
    }

    pub fn read(&mut self, sandbox: &Sandbox, buffer: &mut [u8]) -> HostResult<usize> {
        Ok(match self {
            Device::Stdin(kept) => {
                let count = io::stdin().read(buffer)?;
                kept.take_if(|kept| kept.len() + count > REPLAY_LIMIT);
                kept.iter_mut().for_each(|kept| kept.extend(&buffer[..count]));
                count
            }
            Device::Disk(file) => file.read(buffer)?,
            Device::Memory { path, position } => {
                let count =
                    sandbox.contents(path).get(*position..).unwrap_or_default().read(buffer)?;
                *position += count;
                count
            }
            Device::Stdout | Device::Stderr | Device::Captured => 0,
        })
    }

    pub fn write(&mut self, sandbox: &mut Sandbox, bytes: &[u8]) -> HostResult<()> {
        match self {
            Device::Stdout => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush())?,
            Device::Stderr => io::stderr().write_all(bytes)?,
            Device::Disk(file) => file.write_all(bytes)?,
            Device::Memory { path, position } => {
                sandbox.write(path, *position, bytes)?;
                *position += bytes.len();
            }
            Device::Stdin(_) | Device::Captured => {}
        }
        Ok(())
    }

    pub fn seek(&mut self, sandbox: &Sandbox, target: SeekFrom) -> HostResult<u64> {
        match self {
            Device::Disk(file) => Ok(file.seek(target)?),
            Device::Memory { path, position } => {
                let mut cursor = io::Cursor::new(sandbox.contents(path));
                cursor.set_position(*position as u64);
                *position = usize::try_from(cursor.seek(target)?).unwrap_or(usize::MAX);
                Ok(cursor.position())
            }
            _ => Err(ErrorKind::IllegalOperation.because("handle is not seekable")),
        }
    }

    pub fn size(&self, sandbox: &Sandbox) -> HostResult<u64> {
        match self {
            Device::Disk(file) if file.metadata()?.is_file() => Ok(file.metadata()?.len()),
            Device::Memory { path, .. } => Ok(sandbox.contents(path).len() as u64),
            _ => Err(irregular()),
        }
    }

    pub fn resize(&self, sandbox: &mut Sandbox, size: u64) -> HostResult<()> {
        match self {
            Device::Disk(file) => Ok(file.set_len(size)?),
            Device::Memory { path, .. } => {
                sandbox.resize(path, usize::try_from(size).unwrap_or(usize::MAX))
            }
            _ => Err(irregular()),
        }
    }
}

fn irregular() -> HostError {
    ErrorKind::InappropriateType.because("not a regular file")
}
