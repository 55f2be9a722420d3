//! Natives on handles, arguments and the environment.
//!
//! One that can fail gives a `Maybe` or a `Bool`, and leaves its reason for `hostLastError`.

use std::io::SeekFrom;

use hfl_compile::bytecode::Word;
use hfl_types::known;

use super::build::Build;
use super::{Call, Native, objects};
use crate::host::{ErrorKind, HostResult, OpenMode, Setting};
use crate::{Fault, Host};

/// The steps that asking the operating system about a path is worth.
const OPEN_COST: usize = 2000;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "hostPutChar" => |call| {
            let (handle, code) = (call.int(0)?, call.char(1)?);
            let written = call.host.writer(handle).and_then(|mut port| port.put_char(code));
            if call.host.has_strayed() {
                return Err(Fault::WrongOutput);
            }
            Ok(Word::bool(written.map_err(|error| call.host.last_error = error).is_ok()))
        },
        "hostOpen" => |call| {
            let modes = [OpenMode::Read, OpenMode::Write, OpenMode::Append, OpenMode::ReadWrite];
            open(call, *modes.get(call.int(1)? as usize).ok_or(Fault::IllTyped)?)
        },
        "hostCreate" => |call| open(call, OpenMode::Create),
        "hostClose" => |call| on_handle(call, Host::close),
        "hostFlush" => |call| on_handle(call, |host, handle| host.writer(handle)?.flush()),
        "hostIsEof" => |call| on_handle(call, |host, handle| host.reader(handle)?.is_at_end()),
        "hostPeekChar" => {
            |call| on_handle(call, |host, handle| Ok(host.reader(handle)?.peek_char()?.0))
        }
        "hostGetChar" => |call| on_handle(call, |host, handle| host.reader(handle)?.get_char()),
        "hostGetLine" => |call| on_handle(call, |host, handle| host.reader(handle)?.get_line()),
        "hostGetChunk" => |call| on_handle(call, Host::get_chunk),
        "hostSemiClose" => |call| {
            on_handle(call, |host, handle| {
                host.reader(handle).map(|port| port.stream.semi_closed = true)
            })
        },
        "hostOpenness" => |call| {
            let port = call.host.find(call.int(0)?);
            Ok(Word::small(port.map_or(2, |port| port.stream.semi_closed.into())))
        },
        "hostAbilities" => |call| {
            on_handle(call, |host, handle| {
                let port = host.port(handle)?;
                Ok([
                    port.stream.mode.reads(),
                    port.stream.mode.writes(),
                    port.is_seekable(),
                    port.stream.terminal,
                ])
            })
        },
        "hostSetting" => |call| {
            let setting = setting(call)?;
            on_handle(call, |host, handle| Ok(host.port(handle)?.stream.setting(setting)))
        },
        "hostConfigure" => |call| {
            let (setting, value) = (setting(call)?, call.int(1)?);
            on_handle(call, |host, handle| host.configure(handle, setting, value))
        },
        "hostSize" => |call| on_handle(call, |host, handle| Ok(host.port(handle)?.size()? as i64)),
        "hostResize" => |call| {
            let size = call.int(0)?;
            call.charge(size.clamp(0, 1 << 26) as usize / 64)?;
            on_handle(call, |host, handle| host.writer(handle)?.resize(offset(size)?))
        },
        "hostSeek" => seek,
        "hostKind" => |call| on_path(call, |host, path| host.kind(path) as i64),
        "hostRealPath" => |call| on_path(call, |host, path| host.real_path(path)),
        "hostList" => |call| on_path(call, |host, path| host.list_folder(path)),
        "hostChangeFolder" => |call| changing(call, Host::change_folder),
        "hostMakeFolder" => |call| changing(call, Host::make_folder),
        "hostRemoveFolder" => |call| changing(call, Host::remove_folder),
        "hostRemoveFile" => |call| changing(call, Host::remove_file),
        "hostRename" => |call| {
            let target = call.string(1)?;
            changing(call, |host, path| host.rename(path, &target))
        },
        "hostNoteEffect" => |call| {
            call.host.effects += 1;
            Ok(Word::UNIT)
        },
        "hostLastError" => |call| {
            let error = std::mem::take(&mut call.host.last_error);
            (error.kind as i64, error.description.into_owned()).build(call)
        },
        "hostProgramName" => |call| call.host.program_name().to_owned().build(call),
        "hostArguments" => |call| call.host.arguments().to_vec().build(call),
        "hostEnvironment" => |call| call.host.environment().build(call),
        _ => return None,
    })
}

fn open(call: &mut Call, mode: OpenMode) -> Result<Word, Fault> {
    on_path(call, |host, path| host.open(path, mode))
}

/// Runs an operation on the path that is the call's first argument.
fn on_path<T: Build>(
    call: &mut Call,
    operation: impl FnOnce(&mut Host, &str) -> T,
) -> Result<Word, Fault> {
    let path = call.string(0)?;
    call.charge(OPEN_COST)?;
    operation(call.host, &path).build(call)
}

/// The same for an operation whose effect later code could notice.
fn changing<T: Build>(
    call: &mut Call,
    operation: impl FnOnce(&mut Host, &str) -> T,
) -> Result<Word, Fault> {
    call.host.effects += 1;
    on_path(call, operation)
}

fn setting(call: &Call) -> Result<Setting, Fault> {
    use Setting::*;
    let index = call.arg(0)?.id() - objects::constructor(call)?.first.0;
    [Buffering, Echo, Encoding, InputCrLf, OutputCrLf]
        .get(index as usize)
        .copied()
        .ok_or(Fault::IllTyped)
}

fn seek(call: &mut Call) -> Result<Word, Fault> {
    let (mode, distance) = (call.int(0)?, call.int(1)?);
    on_handle(call, |host, handle| {
        let target = match mode {
            0 => SeekFrom::Start(offset(distance)?),
            1 => SeekFrom::Current(distance),
            _ => SeekFrom::End(distance),
        };
        Ok(host.port(handle)?.seek(target)? as i64)
    })
}

fn offset(number: i64) -> HostResult<u64> {
    u64::try_from(number).map_err(|_| ErrorKind::InvalidArgument.because("Invalid argument"))
}

/// Runs an operation on the handle that is the call's last argument.
fn on_handle<T: Build>(
    call: &mut Call,
    operation: impl FnOnce(&mut Host, i64) -> HostResult<T>,
) -> Result<Word, Fault> {
    let handle = call.int(call.args.len().saturating_sub(1))?;
    operation(call.host, handle).build(call)
}

impl<T: Build> Build for HostResult<T> {
    fn build(self, call: &mut Call) -> Result<Word, Fault> {
        match self {
            Ok(value) => value.build(call).map(|value| call.heap.con(known::JUST, &[value])),
            Err(error) => {
                call.host.last_error = error;
                Ok(Word::con(known::NOTHING, 0))
            }
        }
    }
}
