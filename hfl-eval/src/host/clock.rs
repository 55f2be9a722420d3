//! The time, real or made up.

use std::time::{Duration, Instant, SystemTime};

use super::Host;

/// When every sandboxed program starts: 1 January 2025.
const SANDBOX_START: Duration = Duration::from_secs(1_735_689_600);

/// How far a reading moves the sandbox's clock, so that a program which polls it ends.
const SANDBOX_TICK: Duration = Duration::from_millis(1);

/// The pace of virtual time, which is about that of code that GHC has compiled.
pub(crate) const STEPS_PER_MICROSECOND: u64 = 250;

#[derive(Clone, Debug)]
pub(super) struct Clock {
    started: Instant,
    slept: Duration,
    ticked: Duration,
}

impl Default for Clock {
    fn default() -> Clock {
        Clock { started: Instant::now(), slept: Duration::ZERO, ticked: Duration::ZERO }
    }
}

impl Host {
    /// The time since 1970.
    pub(crate) fn now(&mut self, steps: u64) -> Duration {
        if self.sandboxed {
            (SANDBOX_START + self.time_awake(steps)).saturating_add(self.clock.slept)
        } else {
            SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
        }
    }

    pub(crate) fn time_awake(&mut self, steps: u64) -> Duration {
        if self.sandboxed {
            self.clock.ticked += SANDBOX_TICK;
            self.clock.ticked + Duration::from_micros(steps / STEPS_PER_MICROSECOND)
        } else {
            self.clock.started.elapsed().saturating_sub(self.clock.slept)
        }
    }

    /// In a sandbox this only moves the clock.
    pub(crate) fn sleep(&mut self, time: Duration) {
        if !self.sandboxed {
            self.show_prompt(super::STDIN);
            std::thread::sleep(time);
        }
        self.clock.slept = self.clock.slept.saturating_add(time);
    }
}
