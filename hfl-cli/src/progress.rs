//! A bar for searches that take long enough to wonder about.

use std::time::Duration;

use hfl_locate::{Monitor, Options};
use indicatif::{ProgressBar, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(400);

/// Runs a search with a bar on standard error, if that is a terminal.
pub fn shown<T>(mut options: Options, search: impl FnOnce(&Options) -> T) -> T {
    drawn(options.monitor.clone(), |monitor| {
        options.monitor = monitor;
        search(&options)
    })
}

/// The same, for any search that takes a monitor.
pub fn drawn<T>(monitor: Monitor, search: impl FnOnce(Monitor) -> T) -> T {
    let style = ProgressStyle::with_template("Trying changes {bar:40} {percent}%");
    let bar = ProgressBar::new(1000).with_style(style.expect("the template is valid"));
    let moved = bar.clone();
    let monitor = monitor.listening(move |progress| {
        if moved.elapsed() > PATIENCE {
            moved.set_position((progress.share * 1000.0) as u64);
        }
    });
    let result = search(monitor);
    bar.finish_and_clear();
    result
}
