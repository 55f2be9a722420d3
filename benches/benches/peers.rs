//! Times `hfl run --coverage` beside `runghc` and a binary built with `ghc -O0 -fhpc`.
//!
//! `cargo bench --bench peers [-- NAME...]` runs the programs in `benches/programs`, or those
//! whose names hold a NAME. It stops if any of the three disagree about a program's output.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Each figure is the least of this many runs.
const RUNS: usize = 3;

struct Timing {
    seconds: f64,
    output: Vec<u8>,
}

fn main() -> Result<()> {
    let wanted: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut programs: Vec<PathBuf> =
        fs::read_dir(here.join("programs"))?.flatten().map(|e| e.path()).collect();
    programs.retain(|path| path.extension() == Some("hs".as_ref()));
    programs
        .retain(|path| wanted.is_empty() || wanted.iter().any(|part| name(path).contains(part)));
    programs.sort();

    let hfl = build_hfl(here)?;
    let scratch = tempfile::tempdir()?;
    let empty = scratch.path().join("Empty.hs");
    fs::write(&empty, "main = return ()")?;
    let start_up = time(Command::new("runghc").arg(&empty))?.seconds;

    println!(
        "Seconds; runghc's start-up of {start_up:.3} s is left out. Ratios above 1 favour hfl.\n"
    );
    println!(
        "| Program | hfl | runghc | ratio | ghc -O0 -fhpc | ratio |\n| --- | ---: | ---: | ---: | ---: | ---: |"
    );
    let mut logarithms = [0.0; 2];
    for program in &programs {
        let folder = tempfile::tempdir()?;
        let command = |name: &Path| {
            let mut command = Command::new(name);
            command.current_dir(&folder);
            command
        };
        let flags = ["-v0", "-O0", "-fhpc", "-outputdir", ".", "-o", "native"];
        succeed(command("ghc".as_ref()).args(flags).arg(program))?;
        let ours = time(command(&hfl).args(["run", "--coverage", "lcov.info"]).arg(program))?;
        let interpreted = time(command("runghc".as_ref()).arg(program))?;
        let native = time(&mut command(&folder.path().join("native")))?;
        if ours.output != interpreted.output || ours.output != native.output {
            return Err(format!("{} does not print the same everywhere", name(program)).into());
        }

        print!("| {} | {:.3} |", name(program), ours.seconds);
        for (sum, peer) in
            logarithms.iter_mut().zip([interpreted.seconds - start_up, native.seconds])
        {
            print!(" {peer:.3} | {:.2} |", peer / ours.seconds);
            *sum += (peer / ours.seconds).ln();
        }
        println!();
    }
    let [interpreted, native] = logarithms.map(|sum| (sum / programs.len() as f64).exp());
    println!("| geometric mean | | | {interpreted:.2} | | {native:.2} |");
    Ok(())
}

fn name(program: &Path) -> String {
    program.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Builds the release binary, which lands above the folder of this benchmark's own.
fn build_hfl(folder: &Path) -> Result<PathBuf> {
    let build = ["build", "--release", "--package", "hfl-cli"];
    succeed(Command::new(env!("CARGO")).args(build).current_dir(folder))?;
    let release = env::current_exe()?.ancestors().nth(2).ok_or("no target folder")?.to_owned();
    Ok(release.join("hfl").with_extension(env::consts::EXE_EXTENSION))
}

fn succeed(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.output().map_err(|error| format!("cannot start {command:?}: {error}"))?;
    if !output.status.success() {
        return Err(
            format!("{command:?} failed: {}", String::from_utf8_lossy(&output.stderr)).into()
        );
    }
    Ok(output.stdout)
}

fn time(command: &mut Command) -> Result<Timing> {
    let mut best = Timing { seconds: f64::INFINITY, output: Vec::new() };
    for _ in 0..RUNS {
        let start = Instant::now();
        best.output = succeed(command)?;
        best.seconds = best.seconds.min(start.elapsed().as_secs_f64());
    }
    Ok(best)
}
