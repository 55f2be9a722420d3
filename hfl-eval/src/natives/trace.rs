//! Natives that write the log of calls.

use hfl_compile::bytecode::Word;

use super::{Call, Native};
use crate::Fault;
use crate::log::IGNORED;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "traceCall" => enter,
        "traceValues" => |call| {
            let (ticket, values) = (call.int(0)?, call.arg(1)?);
            if let Some(logged) = call.log.as_mut().and_then(|log| log.call(ticket)) {
                logged.values = Some(call.handles.hold(values));
            }
            Ok(Word::UNIT)
        },
        "traceClause" => |call| {
            let (ticket, choice) = (call.int(0)?, call.int(1)?);
            if let Some(logged) = call.log.as_mut().and_then(|log| log.call(ticket)) {
                logged.choice = Some(choice as u32);
            }
            Ok(Word::UNIT)
        },
        "traceObserver" => new_observer,
        "traceApplication" => |call| {
            let (observer, values) = (call.int(0)? as usize, call.arg(1)?);
            if let Some(noted) = call.log.as_mut().and_then(|log| log.room_to_apply(observer)) {
                noted.push(call.handles.hold(values));
            }
            Ok(Word::UNIT)
        },
        _ => return None,
    })
}

fn enter(call: &mut Call) -> Result<Word, Fault> {
    let (definition, parent, owner) = (call.int(0)? as u32, call.int(1)?, call.int(2)?);
    let step = call.steps();
    let Some(log) = &mut call.log else { return Ok(Word::small(IGNORED)) };
    log.make_room().into_iter().for_each(|freed| call.handles.set(freed, Word::UNIT));
    Ok(Word::small(log.enter(definition, parent, owner, step)))
}

/// Takes a function and a sample of an observed one. Gives -1 if it needs no observer: wrapping
/// it again at each level of a recursion would take quadratic time.
fn new_observer(call: &mut Call) -> Result<Word, Fault> {
    let (function, sample) = (call.arg(0)?, call.arg(1)?);
    let is_new = function.is_function() && function.head() != sample.head();
    let Some(log) = call.log.as_mut().filter(|_| is_new) else { return Ok(Word::small(-1)) };
    log.observer = sample.at(0);
    log.applications.push(Vec::new());
    Ok(Word::small(log.applications.len() as i64 - 1))
}
