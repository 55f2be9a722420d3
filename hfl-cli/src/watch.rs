//! Running a job again whenever its files change.

use std::collections::HashSet;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use hfl_locate::Package;
use hfl_report::Tone;
use notify::{Event, EventKind, RecursiveMode, Watcher};

use crate::{interrupt, output};

/// An editor saves a file in several steps, which come closer together than this.
const SETTLING: Duration = Duration::from_millis(40);

const SOURCE_EXTENSIONS: [&str; 4] = ["hs", "lhs", "cabal", "yaml"];

/// Runs `job` once or, if `watching`, after every change to a source in `paths`,
/// beside them or imported by them.
pub fn repeat(watching: bool, paths: &[&PathBuf], job: impl Fn() -> ExitCode) -> ExitCode {
    if !watching {
        return job();
    }
    watch(paths, job).unwrap_or_else(|error| output::fail(format_args!("cannot watch: {error}")))
}

fn watch(paths: &[&PathBuf], job: impl Fn() -> ExitCode) -> notify::Result<ExitCode> {
    let named: Vec<PathBuf> = paths.iter().filter_map(|path| path.canonicalize().ok()).collect();
    if named.len() < paths.len() {
        return Ok(job());
    }
    let (sender, changes) = channel();
    let mut watcher = notify::recommended_watcher({
        let named = named.clone();
        move |event: notify::Result<Event>| {
            if event.is_ok_and(|event| is_relevant(&event, &named)) {
                let _ = sender.send(());
            }
        }
    })?;
    for folder in named.iter().filter(|path| path.is_dir()) {
        watcher.watch(folder, RecursiveMode::Recursive)?;
    }
    let mut watched = HashSet::new();
    loop {
        // Editors replace a file, so it is the folder that must be watched.
        for folder in named.iter().flat_map(|path| folders_of_file(path)) {
            let is_new = !named.iter().any(|path| folder.starts_with(path))
                && watched.insert(folder.clone());
            if is_new {
                watcher.watch(&folder, RecursiveMode::NonRecursive)?;
            }
        }
        if io::stdout().is_terminal() {
            let _ = io::stdout().write_all(b"\x1b[2J\x1b[H").and_then(|()| io::stdout().flush());
        }
        let code = job();
        output::remark(|text| _ = text.line(Tone::Faint, "Watching for changes. Ctrl-C stops."));
        while changes.recv_timeout(Duration::from_millis(200)) == Err(RecvTimeoutError::Timeout) {
            if interrupt::is_requested() {
                return Ok(code);
            }
        }
        while changes.recv_timeout(SETTLING).is_ok() {}
    }
}

/// The folders of a file, and of the modules that it now imports.
fn folders_of_file(path: &Path) -> Vec<PathBuf> {
    let package = path.is_file().then(|| Package::open(&[path]).ok()).flatten();
    let imports = package.iter().flat_map(Package::files).map(|file| file.source.path());
    let files = imports.chain(path.is_file().then_some(path));
    files.filter_map(|file| file.parent()?.canonicalize().ok()).collect()
}

fn is_relevant(event: &Event, named: &[PathBuf]) -> bool {
    let is_source = |path: &Path| {
        path.extension().is_some_and(|found| SOURCE_EXTENSIONS.iter().any(|&known| found == known))
    };
    !matches!(event.kind, EventKind::Access(_))
        && event
            .paths
            .iter()
            .any(|path| is_source(path) || (named.contains(path) && path.is_file()))
}
