//! The world outside a Haskell program: its streams, files, arguments and environment.

mod clock;
mod device;
mod error;
mod expected;
mod folders;
mod sandbox;
mod stream;
mod terminal;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::SeekFrom;
use std::path::Path;
use std::sync::Arc;

use clock::Clock;
pub(crate) use clock::STEPS_PER_MICROSECOND;
use device::Device;
pub(crate) use error::{ErrorKind, HostError, HostResult};
pub use expected::Difference;
use expected::Expected;
use sandbox::Sandbox;
pub(crate) use stream::{OpenMode, Port, Setting};
use stream::{Stream, UNBUFFERED};
use terminal::Terminal;

const STDIN: i64 = 0;
const STDOUT: i64 = 1;
const STDERR: i64 = 2;

/// The most files that a sandboxed program may have open.
const OPEN_LIMIT: usize = 4096;

/// What a program's input and output act on: the real system, or a sandbox.
///
/// A clone of a sandbox is a separate world, which is how a checkpoint covers files and output.
#[derive(Clone, Debug)]
pub struct Host {
    sandboxed: bool,
    sandbox: Sandbox,
    program_name: Arc<str>,
    arguments: Arc<[String]>,
    standard: [Stream; 3],
    standard_closed: [bool; 3],
    terminal: Terminal,
    clock: Clock,
    /// The open files, by handle. A number is never used twice.
    files: BTreeMap<i64, Stream>,
    last_handle: i64,
    /// The last handle that was opened before the latest checkpoint.
    last_shared_handle: i64,
    has_used_input: bool,
    expected: Option<Expected>,
    /// Counts the operations that later code could notice.
    pub(crate) effects: u64,
    /// The step after which the scheduler is to be called.
    pub(crate) alarm: Option<u64>,
    /// Why the last operation that failed did so.
    pub(crate) last_error: HostError,
}

impl Default for Host {
    /// A sandbox with no package to read.
    fn default() -> Host {
        Host::sandbox(None)
    }
}

impl Host {
    /// The real standard streams, files and environment, for a program that is trusted.
    pub fn system(program_name: &str, arguments: Vec<String>) -> Host {
        let host = Host::on([Device::Stdin(Some(Vec::new())), Device::Stdout, Device::Stderr]);
        Host { sandboxed: false, ..host.with_arguments(program_name, arguments) }
    }

    /// A world for a program that is not trusted, with the package's folder as its working directory.
    ///
    /// The program reads only regular files inside that folder, wherever symbolic links point.
    /// What it writes stays in memory. Its files may hold 64 MiB in all, its input is empty,
    /// its environment has no variables, and the first MiB of each output stream is kept.
    pub fn sandbox(root: Option<&Path>) -> Host {
        Host {
            sandbox: Sandbox::new(root),
            ..Host::on([Device::Captured, Device::Captured, Device::Captured])
        }
    }

    fn on([input, output, errors]: [Device; 3]) -> Host {
        let standard =
            [(input, OpenMode::Read), (output, OpenMode::Write), (errors, OpenMode::Write)];
        Host {
            sandboxed: true,
            sandbox: Sandbox::default(),
            program_name: "main".into(),
            arguments: Arc::default(),
            standard: standard.map(|(device, mode)| Stream::new(device, mode, None)),
            standard_closed: [false; 3],
            terminal: Terminal::default(),
            clock: Clock::default(),
            files: BTreeMap::new(),
            last_handle: STDERR,
            last_shared_handle: STDERR,
            has_used_input: false,
            expected: None,
            effects: 0,
            alarm: None,
            last_error: HostError::default(),
        }
    }

    /// Connects the real standard streams. A sandbox stays one in every other way.
    pub fn with_console(self) -> Host {
        Host {
            standard: Host::on([Device::Stdin(Some(Vec::new())), Device::Stdout, Device::Stderr])
                .standard,
            ..self
        }
    }

    /// Puts text at the start of the standard input.
    pub fn with_input(mut self, text: &str) -> Host {
        self.standard[STDIN as usize].unread = text.bytes().collect();
        self
    }

    /// Sets what `getProgName` and `getArgs` give.
    pub fn with_arguments(self, program_name: &str, arguments: Vec<String>) -> Host {
        Host { program_name: program_name.into(), arguments: arguments.into(), ..self }
    }

    /// Has a sandbox compare the standard output with a text instead of keeping it, and stop the
    /// program at the end of the first wrong line. Line ends and a last newline make no difference.
    pub fn expecting(self, output: &str) -> Host {
        Host { expected: Some(Expected::new(output)), ..self }
    }

    /// Where the output so far differs from all that was [expected](Self::expecting).
    pub fn difference(&self) -> Option<Difference> {
        self.expected.as_ref()?.difference()
    }

    /// Whether the program has finished a line that was not expected.
    pub(crate) fn has_strayed(&mut self) -> bool {
        let written = &mut self.standard[STDOUT as usize].unwritten;
        self.expected.as_mut().is_some_and(|expected| expected.follow(written.drain(..)))
    }

    /// All that the program has read from the real standard input, unless that is over 16 MiB.
    pub fn input_so_far(&self) -> Option<&str> {
        match &self.standard[STDIN as usize].device {
            Device::Stdin(Some(read)) => str::from_utf8(read).ok(),
            _ => None,
        }
    }

    /// What a sandboxed program has written to its standard output.
    pub fn output(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.standard[STDOUT as usize].unwritten)
    }

    /// What a sandboxed program has written to its standard error stream.
    pub fn errors(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.standard[STDERR as usize].unwritten)
    }

    /// Whether the program has tried to read its standard input.
    pub fn has_used_input(&self) -> bool {
        self.has_used_input
    }

    /// From now on, any use of a handle that is already open counts as an effect.
    pub(crate) fn share_handles(&mut self) {
        self.last_shared_handle = self.last_handle;
    }

    /// Ends a run: writes out every buffer and gives the terminal its modes back. As in GHC, a failure is ignored.
    pub fn flush(&mut self) {
        self.terminal.restore();
        for stream in self.standard.iter_mut().chain(self.files.values_mut()) {
            _ = Port { stream, sandbox: &mut self.sandbox }.flush();
        }
    }

    pub(crate) fn program_name(&self) -> &str {
        &self.program_name
    }

    pub(crate) fn arguments(&self) -> &[String] {
        &self.arguments
    }

    pub(crate) fn environment(&self) -> Vec<(String, String)> {
        let variables = (!self.sandboxed).then(std::env::vars_os).into_iter().flatten();
        variables
            .map(|(name, value)| (name.to_string_lossy().into(), value.to_string_lossy().into()))
            .collect()
    }

    /// Opens a file and gives its handle.
    pub(crate) fn open(&mut self, path: &str, mode: OpenMode) -> HostResult<i64> {
        if path.is_empty() {
            return Err(ErrorKind::NoSuchThing.because("No such file or directory"));
        }
        let stream = if self.sandboxed {
            self.open_in_memory(path, mode)?
        } else {
            self.open_on_disk(path, mode)?
        };
        self.last_handle += 1;
        self.effects += u64::from(mode.writes());
        self.files.insert(self.last_handle, stream);
        if mode == OpenMode::Append {
            _ = self.port(self.last_handle)?.seek(SeekFrom::End(0));
        }
        Ok(self.last_handle)
    }

    fn open_in_memory(&mut self, path: &str, mode: OpenMode) -> HostResult<Stream> {
        if self.files.len() >= OPEN_LIMIT {
            return Err(ErrorKind::ResourceExhausted.because("Too many open files"));
        }
        let path = self.sandbox.resolve(path)?;
        self.check_lock(&path, mode)?;
        self.sandbox.open(&path, mode)?;
        Ok(Stream::new(Device::Memory { path: path.clone(), position: 0 }, mode, Some(path)))
    }

    fn open_on_disk(&self, path: &str, mode: OpenMode) -> HostResult<Stream> {
        let path = Path::new(path);
        if path.is_dir() {
            return Err(ErrorKind::InappropriateType.because("is a directory"));
        }
        let regular_file = || path.canonicalize().ok().filter(|found| found.is_file());
        // The lock comes first, since opening for writing empties the file.
        regular_file().map_or(Ok(()), |found| self.check_lock(&found, mode))?;
        let file = File::options()
            .read(mode.reads())
            .write(mode.writes())
            .append(mode == OpenMode::Append)
            .truncate(mode == OpenMode::Write)
            .create(mode.writes())
            .create_new(mode == OpenMode::Create)
            .open(path)?;
        Ok(Stream::new(Device::Disk(Arc::new(file)), mode, regular_file().map(Arc::from)))
    }

    /// Haskell lets a file have many readers or one writer.
    fn check_lock(&self, path: &Path, mode: OpenMode) -> HostResult<()> {
        let clashes = |other: &Stream| {
            (mode.writes() || other.mode.writes()) && other.locks.as_deref() == Some(path)
        };
        if mode != OpenMode::Create && self.files.values().any(clashes) {
            return Err(ErrorKind::ResourceBusy.because("file is locked"));
        }
        Ok(())
    }

    /// A handle's stream, unless it is closed.
    pub(crate) fn find(&mut self, handle: i64) -> Option<Port<'_>> {
        let is_shared = handle <= self.last_shared_handle && !matches!(handle, STDOUT | STDERR);
        self.effects += u64::from(is_shared);
        let stream = match handle {
            STDIN..=STDERR if self.standard_closed[handle as usize] => return None,
            STDIN..=STDERR => &mut self.standard[handle as usize],
            _ => self.files.get_mut(&handle)?,
        };
        Some(Port { stream, sandbox: &mut self.sandbox })
    }

    /// A handle's stream, if it is fully open.
    pub(crate) fn port(&mut self, handle: i64) -> HostResult<Port<'_>> {
        match self.find(handle) {
            None => Err(ErrorKind::IllegalOperation.because("handle is closed")),
            Some(port) if port.stream.semi_closed => {
                Err(ErrorKind::IllegalOperation.because("handle is semi-closed"))
            }
            Some(port) => Ok(port),
        }
    }

    pub(crate) fn reader(&mut self, handle: i64) -> HostResult<Port<'_>> {
        self.show_prompt(handle);
        self.has_used_input |= handle == STDIN;
        let port = Some(self.port(handle)?).filter(|port| port.stream.mode.reads());
        port.ok_or_else(|| ErrorKind::IllegalOperation.because("handle is not open for reading"))
    }

    pub(crate) fn writer(&mut self, handle: i64) -> HostResult<Port<'_>> {
        // The two output streams keep their order when they go to the same place.
        if handle == STDOUT || handle == STDERR {
            self.flush_standard(STDOUT + STDERR - handle);
        }
        let port = Some(self.port(handle)?).filter(|port| port.stream.mode.writes());
        port.ok_or_else(|| ErrorKind::IllegalOperation.because("handle is not open for writing"))
    }

    pub(crate) fn configure(
        &mut self,
        handle: i64,
        setting: Setting,
        value: i64,
    ) -> HostResult<()> {
        let stream = self.port(handle)?.stream;
        stream.settings[setting as usize] = value;
        if handle == STDIN
            && stream.terminal
            && matches!(setting, Setting::Echo | Setting::Buffering)
        {
            let (echo, buffering) =
                (stream.setting(Setting::Echo), stream.setting(Setting::Buffering));
            self.terminal.set(echo != 0, buffering != UNBUFFERED)?;
        }
        Ok(())
    }

    /// Whoever gives the input may be waiting for the output so far.
    fn show_prompt(&mut self, handle: i64) {
        if handle == STDIN && self.standard[STDIN as usize].unread.is_empty() {
            self.flush_standard(STDOUT);
            self.flush_standard(STDERR);
        }
    }

    fn flush_standard(&mut self, handle: i64) {
        let stream = &mut self.standard[handle as usize];
        if !stream.unwritten.is_empty() {
            _ = Port { stream, sandbox: &mut self.sandbox }.flush();
        }
    }

    /// More of the text of a semi-closed handle. At the end there is none, and the handle is closed.
    pub(crate) fn get_chunk(&mut self, handle: i64) -> HostResult<String> {
        self.show_prompt(handle);
        let port = self
            .find(handle)
            .ok_or(ErrorKind::IllegalOperation.because("delayed read on closed handle"));
        let chunk = port?.get_chunk();
        if !chunk.as_ref().is_ok_and(|text| !text.is_empty()) {
            self.close(handle)?;
        }
        chunk
    }

    /// Closing a closed handle does nothing.
    pub(crate) fn close(&mut self, handle: i64) -> HostResult<()> {
        let flushed = self.find(handle).map_or(Ok(()), |mut port| port.flush());
        match handle {
            STDIN..=STDERR => self.standard_closed[handle as usize] = true,
            _ => _ = self.files.remove(&handle),
        }
        flushed
    }
}
