//! Timing whole processes.

use std::env;
use std::error::Error;
use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Each figure is the least of this many runs.
const RUNS: usize = 3;

/// Whether a name holds one of the benchmark's arguments, or there are none.
pub fn is_wanted(name: &str) -> bool {
    let mut wanted = env::args().skip(1).filter(|word| !word.starts_with('-')).peekable();
    wanted.peek().is_none() || wanted.any(|part| name.contains(&part))
}

/// Builds the release binary, which lands above the folder of this benchmark's own.
pub fn build_hfl() -> Result<PathBuf> {
    let build = ["build", "--release", "--workspace", "--bin", "hfl"];
    succeed(Command::new(env!("CARGO")).args(build).current_dir(env!("CARGO_MANIFEST_DIR")))?;
    let release = env::current_exe()?.ancestors().nth(2).ok_or("no target folder")?.to_owned();
    Ok(release.join("hfl").with_extension(env::consts::EXE_EXTENSION))
}

/// What a command prints, if it exits with status 0.
pub fn succeed(command: &mut Command) -> Result<Vec<u8>> {
    exit_with(0, command)
}

pub fn exit_with(status: i32, command: &mut Command) -> Result<Vec<u8>> {
    let output = command.output().map_err(|error| format!("cannot start {command:?}: {error}"))?;
    if output.status.code() != Some(status) {
        let errors = String::from_utf8_lossy(&output.stderr);
        return Err(format!("{command:?} ended with {}: {errors}", output.status).into());
    }
    Ok(output.stdout)
}

/// The seconds that a job takes, and its last result.
pub fn quickest<T: Default>(mut job: impl FnMut() -> Result<T>) -> Result<(f64, T)> {
    (0..RUNS).try_fold((f64::INFINITY, T::default()), |(least, _), _| {
        let start = Instant::now();
        let result = job()?;
        Ok((least.min(start.elapsed().as_secs_f64()), result))
    })
}
