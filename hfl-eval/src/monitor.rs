//! Following a long call, and stopping it.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Hears how a long call is going, and can stop it from any thread. Clones are the same monitor.
///
/// ```
/// use hfl_eval::Monitor;
///
/// let monitor = Monitor::default().listening(|progress| eprintln!("{:.0}%", 100.0 * progress.share));
/// let for_the_call = monitor.clone();
/// monitor.interrupt();
/// assert!(for_the_call.is_interrupted());
/// ```
#[derive(Clone, Default)]
pub struct Monitor {
    flag: Arc<AtomicBool>,
    listener: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

/// How far a call has got.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The share of its work or of its bound that it has used, from 0 to 1.
    pub share: f64,
    /// The tests, experiments or queries so far.
    pub trials: u64,
}

impl Progress {
    /// A share outside 0 to 1 is taken as the nearer of them.
    pub fn new(share: f64, trials: u64) -> Self {
        Self { share: share.clamp(0.0, 1.0), trials }
    }
}

impl Monitor {
    /// Tells `listener` of progress, on whichever thread makes it.
    pub fn listening(self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self }
    }

    /// Stops the call once `flag` is set, as a signal handler can.
    pub fn interrupted_by(self, flag: Arc<AtomicBool>) -> Self {
        Self { flag, ..self }
    }

    /// Stops the call soon, and any later call that is given this monitor.
    pub fn interrupt(&self) {
        self.flag.store(true, Ordering::Relaxed);
    }

    /// Whether the call has been asked to stop.
    pub fn is_interrupted(&self) -> bool {
        self.flag.load(Ordering::Relaxed)
    }

    /// The flag behind [`is_interrupted`](Self::is_interrupted).
    pub fn flag(&self) -> &AtomicBool {
        &self.flag
    }

    /// Tells the listener, if there is one.
    pub fn report(&self, progress: Progress) {
        if let Some(listener) = &self.listener {
            listener(progress);
        }
    }
}

impl fmt::Debug for Monitor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Monitor").field("flag", &self.flag).finish_non_exhaustive()
    }
}
