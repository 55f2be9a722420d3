//! Ctrl-C, for jobs that have processes to stop and files to remove first.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on an interrupt sets this flag, and only a second one ends the program.
pub fn flag() -> Arc<AtomicBool> {
    // This fails only if the handler is already there.
    let _ = ctrlc::set_handler(|| {
        if REQUESTED.swap(true, Ordering::Relaxed) {
            std::process::exit(130);
        }
    });
    REQUESTED.clone()
}

pub fn is_requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}
