//! Times each command, and the library call under it, on a small input and one ten times as large.
//!
//! `cargo bench --bench commands [-- NAME...]` runs the commands that hold a NAME. `verify` needs z3.

mod inputs;
#[path = "../support/mod.rs"]
mod support;

use std::io::sink;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use hfl_batch::{Batch, BatchOptions};
use hfl_delta::Reducer;
use hfl_eval::{Action, Budget};
use hfl_explore::Bound;
use hfl_locate::{Error, Formula, Method, Options, Package, Tests};
use hfl_report::{Format, Report};

use support::{Result, build_hfl, exit_with, is_wanted, quickest};

const SIZES: [usize; 2] = [20, 200];

/// A command line, the status that it must exit with, and the call that does the same.
type Job = (&'static str, i32, fn() -> Result<()>);

const JOBS: [Job; 16] = [
    ("eval Correct.hs bill0[]", 0, || run(Action::expression(&open("Correct.hs")?, "bill0[]")?)),
    ("run Correct.hs", 0, || run(Action::main(&open("Correct.hs")?, false)?)),
    ("check Correct.hs", 0, || {
        Ok(hfl_locate::check(&open("Correct.hs")?, &Default::default()).map(drop)?)
    }),
    ("check IllTyped.hs", 1, || {
        match hfl_locate::check(&open("IllTyped.hs")?, &Default::default()) {
            Err(Error::IllTyped(_)) => Ok(()),
            _ => Err("there should be a type error".into()),
        }
    }),
    ("test Faulty.hs --tests tests.txt", 1, || on_fault(hfl_locate::test, Method::Fused).map(drop)),
    ("locate Faulty.hs --tests tests.txt --method ochiai", 1, || {
        on_fault(hfl_locate::locate, Method::Spectrum(Formula::Ochiai)).map(drop)
    }),
    ("locate Faulty.hs --tests tests.txt --format html", 1, || {
        Ok(on_fault(hfl_locate::locate, Method::Fused)?.write(Format::Html, &mut sink())?)
    }),
    ("repair Faulty.hs --tests tests.txt", 1, || {
        on_fault(hfl_locate::repair, Method::Fused).map(drop)
    }),
    ("trace Faulty.hs --tests tests.txt", 1, || {
        let trace =
            |package: &_, options: &_| hfl_locate::trace(package, options, &Default::default());
        on_fault(trace, Method::Fused).map(drop)
    }),
    ("profile Faulty.hs --tests tests.txt", 1, || {
        on_fault(hfl_locate::profile, Method::Fused).map(drop)
    }),
    ("debug Faulty.hs --tests tests.txt --against Correct.hs", 1, || {
        let mut options = hfl_locate::Options::default();
        options.tests = Tests::read("tests.txt")?;
        options.against = Some(hfl_locate::SourceFile::read("Correct.hs")?);
        let mut judge = |_: &hfl_locate::Question| hfl_locate::Answer::Stop;
        Ok(hfl_locate::debug(&open("Faulty.hs")?, &options, &mut judge).map(drop)?)
    }),
    ("explore Correct.hs --steps 10000000", 0, || {
        let mut options = hfl_explore::Options::default();
        options.bound = Bound::Steps(10_000_000);
        Ok(hfl_explore::explore(&open("Correct.hs")?, &options).map(drop)?)
    }),
    ("verify Refined.hs", 0, || {
        Ok(hfl_refine::verify(&open("Refined.hs")?, &Default::default()).map(drop)?)
    }),
    ("batch --tests few.txt class", 1, || {
        let mut options = BatchOptions::default();
        options.locate.tests = Tests::read("few.txt")?;
        let batch = Batch::open("class", options)?;
        Ok(batch.for_each(|submission| submission.grade().result.map(drop))?)
    }),
    ("rank --fail failed/* --pass passed/*", 1, || {
        Ok(hfl_locate::rank_traces(&files("passed")?, &files("failed")?, Formula::Ochiai)
            .map(drop)?)
    }),
    ("reduce Correct.hs -o out.hs -- grep price7", 0, || {
        let mut reducer = Reducer::new("Correct.hs", ["grep", "price7"]);
        reducer.output = "out.hs".into();
        Ok(reducer.run(|_| {}).map(drop)?)
    }),
];

fn main() -> Result<()> {
    let (hfl, scratch) = (build_hfl()?, tempfile::tempdir()?);
    let folders = SIZES.map(|size| scratch.path().join(size.to_string()));
    folders.iter().zip(SIZES).try_for_each(|(folder, size)| inputs::write(folder, size))?;

    println!(
        "Milliseconds.\n\n| `hfl` | Small | Its call | Large | Its call |\n| --- | ---: | ---: | ---: | ---: |"
    );
    for (line, status, call) in JOBS.into_iter().filter(|(line, ..)| is_wanted(line)) {
        print!("| `{line}` |");
        for folder in &folders {
            env::set_current_dir(folder)?;
            let mut command = Command::new(&hfl);
            for word in line.split(' ') {
                command.args(word.strip_suffix("/*").map_or(Ok(vec![word.into()]), files)?);
            }
            let (whole, _) = quickest(|| exit_with(status, &mut command))?;
            print!(" {:.0} | {:.0} |", 1000.0 * whole, 1000.0 * quickest(call)?.0);
        }
        println!();
    }
    Ok(())
}

fn open(file: &str) -> Result<Package> {
    Ok(Package::open(&[file])?)
}

fn files(folder: &str) -> Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

fn run(action: Action) -> Result<()> {
    let ending = action.run(action.sandbox(), Budget::UNLIMITED);
    Ok(ending.status.map(drop).map_err(|crash| crash.message)?)
}

fn on_fault<T>(
    call: fn(&Package, &Options) -> std::result::Result<T, Error>,
    method: Method,
) -> Result<T> {
    let mut options = Options::default();
    (options.tests, options.method) = (Tests::read("tests.txt")?, method);
    Ok(call(&open("Faulty.hs")?, &options)?)
}
