//! A bar for searches that take long enough to wonder about.

use std::time::Duration;

use hfl_locate::{Options, Progress};
use indicatif::{ProgressBar, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(400);

/// Runs a search with a bar on standard error, if that is a terminal.
pub fn shown<T>(options: Options, search: impl FnOnce(&Options) -> T) -> T {
    let style = ProgressStyle::with_template("Trying changes {bar:40} {percent}%");
    let bar = ProgressBar::new(1000).with_style(style.expect("the template is valid"));
    let moved = bar.clone();
    let progress = Progress::new(move |share| {
        if moved.elapsed() > PATIENCE {
            moved.set_position((share * 1000.0) as u64);
        }
    });
    let result = search(&Options { progress: Some(progress), ..options });
    bar.finish_and_clear();
    result
}
