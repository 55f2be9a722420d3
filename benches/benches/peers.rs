//! Times `hfl run --coverage` beside `runghc`, a binary built with `ghc -O0 -fhpc`, and as the
//! limit one built with `ghc -O1`.
//!
//! `cargo bench --bench peers [-- NAME...]` runs the programs in `benches/programs`, or those
//! whose names hold a NAME. It stops if any of them disagree about a program's output.

mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use support::{Result, build_hfl, is_wanted, quickest, succeed};

struct Timing {
    seconds: f64,
    output: Vec<u8>,
}

fn main() -> Result<()> {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut programs: Vec<PathBuf> =
        fs::read_dir(here.join("programs"))?.flatten().map(|e| e.path()).collect();
    programs.retain(|path| path.extension() == Some("hs".as_ref()));
    programs.retain(|path| is_wanted(&name(path)));
    programs.sort();

    let hfl = build_hfl()?;
    let scratch = tempfile::tempdir()?;
    let empty = scratch.path().join("Empty.hs");
    fs::write(&empty, "main = return ()")?;
    let start_up = time(Command::new("runghc").arg(&empty))?.seconds;

    println!(
        "Seconds; runghc's start-up of {start_up:.3} s is left out. Ratios above 1 favour hfl.\n"
    );
    println!(
        "| Program | hfl | runghc | ratio | ghc -O0 -fhpc | ratio | ghc -O1 | ratio |\n| --- |{}",
        " ---: |".repeat(7)
    );
    let mut logarithms = [0.0; 3];
    for program in &programs {
        let folder = tempfile::tempdir()?;
        let command = |name: &Path| {
            let mut command = Command::new(name);
            command.current_dir(&folder);
            command
        };
        let compiled = |name: &str, flags: &[&str]| {
            let places = ["-v0", "-outputdir", &format!("{name}.build"), "-o", name];
            succeed(command("ghc".as_ref()).args(places).args(flags).arg(program))?;
            time(&mut command(&folder.path().join(name)))
        };
        let ours = time(command(&hfl).args(["run", "--coverage", "lcov.info"]).arg(program))?;
        let interpreted = time(command("runghc".as_ref()).arg(program))?;
        let (counted, optimised) =
            (compiled("counted", &["-O0", "-fhpc"])?, compiled("optimised", &["-O1"])?);
        if [&interpreted, &counted, &optimised].iter().any(|peer| peer.output != ours.output) {
            return Err(format!("{} does not print the same everywhere", name(program)).into());
        }

        print!("| {} | {:.3} |", name(program), ours.seconds);
        for (sum, peer) in logarithms.iter_mut().zip([
            interpreted.seconds - start_up,
            counted.seconds,
            optimised.seconds,
        ]) {
            print!(" {peer:.3} | {:.2} |", peer / ours.seconds);
            *sum += (peer / ours.seconds).ln();
        }
        println!();
    }
    let [interpreted, counted, optimised] =
        logarithms.map(|sum| (sum / programs.len() as f64).exp());
    println!("| geometric mean | | | {interpreted:.2} | | {counted:.2} | | {optimised:.2} |");
    Ok(())
}

fn name(program: &Path) -> String {
    program.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn time(command: &mut Command) -> Result<Timing> {
    let (seconds, output) = quickest(|| succeed(command))?;
    Ok(Timing { seconds, output })
}
