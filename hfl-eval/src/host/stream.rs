//! What stands behind a `Handle`: buffers, encoding and newlines over a device.

use std::collections::VecDeque;
use std::io::SeekFrom;
use std::path::Path;
use std::sync::Arc;

use super::device::Device;
use super::error::{ErrorKind, HostResult};
use super::sandbox::Sandbox;

const BLOCK: usize = 8192;
/// The most bytes kept of each captured stream. The rest are dropped.
const CAPTURE_LIMIT: usize = 1 << 20;

/// `IOMode`, and a mode for a file that must be new.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OpenMode {
    Read,
    Write,
    Append,
    ReadWrite,
    Create,
}

impl OpenMode {
    pub fn reads(self) -> bool {
        !matches!(self, OpenMode::Write | OpenMode::Append)
    }

    pub fn writes(self) -> bool {
        self != OpenMode::Read
    }
}

/// In the order of `Setting` in `Hfl.Base.Host`, and with the values that `System.IO` gives them.
#[derive(Clone, Copy)]
pub(crate) enum Setting {
    Buffering,
    Echo,
    Encoding,
    InputCrLf,
    OutputCrLf,
}

pub(super) const UNBUFFERED: i64 = -2;
const LINE_BUFFERED: i64 = -1;
const BLOCK_BUFFERED: i64 = 0;
const UTF_8: i64 = 0;

#[derive(Clone, Debug)]
pub(crate) struct Stream {
    pub(super) device: Device,
    pub mode: OpenMode,
    /// The file that no other stream may write while this one is open.
    pub(super) locks: Option<Arc<Path>>,
    /// Whether `hGetContents` has taken the stream.
    pub semi_closed: bool,
    pub terminal: bool,
    pub(super) settings: [i64; 5],
    pub(super) unread: VecDeque<u8>,
    pub(super) unwritten: Vec<u8>,
}

impl Stream {
    pub(super) fn new(device: Device, mode: OpenMode, locks: Option<Arc<Path>>) -> Stream {
        let terminal = device.is_terminal();
        let buffering = match device {
            Device::Stderr => UNBUFFERED,
            Device::Stdout if terminal => UNBUFFERED,
            _ if terminal => LINE_BUFFERED,
            _ => BLOCK_BUFFERED,
        };
        let settings = [buffering, terminal.into(), UTF_8, 0, 0];
        let (unread, unwritten) = Default::default();
        Stream { device, mode, locks, semi_closed: false, terminal, settings, unread, unwritten }
    }

    pub fn setting(&self, setting: Setting) -> i64 {
        self.settings[setting as usize]
    }
}

/// A stream with the files that it may be on.
pub(crate) struct Port<'a> {
    pub stream: &'a mut Stream,
    pub(super) sandbox: &'a mut Sandbox,
}

impl Port<'_> {
    pub fn put_char(&mut self, code: u32) -> HostResult<()> {
        if !self.stream.unread.is_empty() && self.is_seekable() {
            self.seek(SeekFrom::Current(0))?;
        }
        let stream = &mut *self.stream;
        let captured = matches!(stream.device, Device::Captured);
        if captured && stream.unwritten.len() >= CAPTURE_LIMIT {
            return Ok(());
        }
        let ends_line = code == u32::from(b'\n');
        if ends_line && stream.setting(Setting::OutputCrLf) != 0 {
            stream.unwritten.push(b'\r');
        }
        if code < 0x80 || stream.setting(Setting::Encoding) != UTF_8 {
            stream.unwritten.push(code as u8);
        } else {
            let character = char::from_u32(code)
                .ok_or(ErrorKind::InvalidArgument.because("invalid character"))?;
            stream.unwritten.extend(character.encode_utf8(&mut [0; 4]).bytes());
        }
        // Only a person can tell unbuffered output from lines, as all of it is flushed before any read.
        let buffering = stream.setting(Setting::Buffering);
        let due = (buffering < BLOCK_BUFFERED && ends_line)
            || (buffering == UNBUFFERED && stream.terminal);
        if !captured && (due || stream.unwritten.len() >= BLOCK) { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> HostResult<()> {
        let Stream { device, unwritten, mode, .. } = &mut *self.stream;
        if unwritten.is_empty() || matches!(device, Device::Captured) {
            return Ok(());
        }
        if *mode == OpenMode::Append && matches!(device, Device::Memory { .. }) {
            device.seek(self.sandbox, SeekFrom::End(0))?;
        }
        let written = device.write(self.sandbox, unwritten);
        unwritten.clear();
        written
    }

    /// The byte this far ahead, reading more if need be.
    fn peek_byte(&mut self, ahead: usize) -> HostResult<Option<u8>> {
        while self.stream.unread.len() <= ahead {
            self.flush()?;
            let mut block = [0; BLOCK];
            match self.stream.device.read(self.sandbox, &mut block)? {
                0 => return Ok(None),
                count => self.stream.unread.extend(&block[..count]),
            }
        }
        Ok(Some(self.stream.unread[ahead]))
    }

    pub fn is_at_end(&mut self) -> HostResult<bool> {
        Ok(self.peek_byte(0)?.is_none())
    }

    /// The next character and how many bytes it takes.
    pub fn peek_char(&mut self) -> HostResult<(char, usize)> {
        let first = self.peek_byte(0)?.ok_or(ErrorKind::EndOfFile.because(""))?;
        if first == b'\r'
            && self.stream.setting(Setting::InputCrLf) != 0
            && self.peek_byte(1)? == Some(b'\n')
        {
            return Ok(('\n', 2));
        }
        if first.is_ascii() || self.stream.setting(Setting::Encoding) != UTF_8 {
            return Ok((first.into(), 1));
        }
        let width = first.leading_ones().min(4) as usize;
        let mut bytes = [0; 4];
        for (ahead, byte) in bytes[..width].iter_mut().enumerate() {
            *byte = self.peek_byte(ahead)?.unwrap_or_default();
        }
        let character = str::from_utf8(&bytes[..width]).ok().and_then(|text| text.chars().next());
        Ok((character.ok_or(ErrorKind::InvalidArgument.because("invalid byte sequence"))?, width))
    }

    pub fn get_char(&mut self) -> HostResult<char> {
        let (character, width) = self.peek_char()?;
        self.stream.unread.drain(..width);
        Ok(character)
    }

    pub fn get_line(&mut self) -> HostResult<String> {
        let mut line = String::new();
        while line.is_empty() || !self.is_at_end()? {
            match self.get_char()? {
                '\n' => break,
                character => line.push(character),
            }
        }
        Ok(line)
    }

    /// Some of the text that has arrived, or none at the end. An error waits for the text before it to be used.
    pub(super) fn get_chunk(&mut self) -> HostResult<String> {
        if self.is_at_end()? {
            return Ok(String::new());
        }
        let mut chunk = String::from(self.get_char()?);
        while chunk.len() < BLOCK / 8 && !self.stream.unread.is_empty() {
            let Ok(character) = self.get_char() else { break };
            chunk.push(character);
        }
        Ok(chunk)
    }

    pub fn is_seekable(&self) -> bool {
        self.stream.mode != OpenMode::Append && self.stream.device.size(self.sandbox).is_ok()
    }

    pub fn seek(&mut self, target: SeekFrom) -> HostResult<u64> {
        self.flush()?;
        let target = match target {
            SeekFrom::Current(offset) => {
                SeekFrom::Current(offset.saturating_sub(self.stream.unread.len() as i64))
            }
            absolute => absolute,
        };
        let position = self.stream.device.seek(self.sandbox, target)?;
        self.stream.unread.clear();
        Ok(position)
    }

    pub fn size(&mut self) -> HostResult<u64> {
        self.flush()?;
        self.stream.device.size(self.sandbox)
    }

    pub fn resize(&mut self, size: u64) -> HostResult<()> {
        self.seek(SeekFrom::Current(0))?;
        self.stream.device.resize(self.sandbox, size)
    }
}
