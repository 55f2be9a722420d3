//! Natives on the clock and its alarm.

use std::time::Duration;

use hfl_compile::bytecode::Word;

use super::build::Build;
use super::{Call, Native};
use crate::Fault;
use crate::host::STEPS_PER_MICROSECOND;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "clockMicros" => |call| micros(call.host.now(call.steps())).build(call),
        "busyMicros" => |call| micros(call.host.time_awake(call.steps())).build(call),
        "stepMicros" => |call| ((call.steps() / STEPS_PER_MICROSECOND) as i64).build(call),
        "sleepMicros" => |call| {
            let time = Duration::from_micros(call.int(0)?.max(0).unsigned_abs());
            call.host.sleep(time);
            Ok(Word::UNIT)
        },
        "setAlarm" => set_alarm,
        _ => return None,
    })
}

fn micros(time: Duration) -> i64 {
    time.as_micros().try_into().unwrap_or(i64::MAX)
}

/// An alarm that the budget would not reach rings early, with some steps left to act on it.
fn set_alarm(call: &mut Call) -> Result<Word, Fault> {
    let latest = (*call.fuel).max(0).unsigned_abs() / 10 * 9;
    let wait = u64::try_from(call.int(0)?).ok();
    let steps = wait.map(|micros| micros.saturating_mul(STEPS_PER_MICROSECOND).min(latest));
    call.host.alarm = steps.map(|steps| call.steps() + steps);
    Ok(Word::UNIT)
}
