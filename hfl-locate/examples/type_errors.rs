//! Compares the methods of `hfl check` on a folder of labelled cases.
//!
//!     cargo run --release --example type_errors -- [FOLDER] [--ghc [GHC-OPTION...]]
//!
//! Each case is an ill-typed `NAME.hs`, beside a `NAME.lines` that has one line for each error,
//! listing the numbers of the lines at fault. The default folder is `samples/type-errors`.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;
use std::{env, fs};

use hfl_delta::{Counts, Quality};
use hfl_locate::{CheckMethod, CheckOptions, Engine, Error, Ghc, Package, SourceFile, check};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../samples/type-errors");

struct Case {
    package: Package,
    errors: Vec<BTreeSet<u32>>,
}

/// The means of one method, for one case.
struct Means {
    probes: f64,
    unresolved: f64,
    milliseconds: f64,
    quality: Quality,
}

fn main() -> ExitCode {
    compare()
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn compare() -> Result<()> {
    let mut arguments = env::args().skip(1).peekable();
    let folder = arguments.next_if(|it| it != "--ghc").unwrap_or(SAMPLES.into());
    let mut options = CheckOptions::default();
    if let Some(flag) = arguments.next() {
        if flag != "--ghc" {
            return Err(format!("unexpected {flag}").into());
        }
        let mut ghc = Ghc::default();
        ghc.options = arguments.collect();
        options.engine = Engine::Ghc(ghc);
    }
    let cases = read_cases(Path::new(&folder)).map_err(|error| format!("{folder}: {error}"))?;
    // The first call decodes the libraries, which no method should pay for.
    run(&cases[0], &options)?;

    println!("{} cases; means for one case", cases.len());
    println!("method      probes  unresolved        ms  accuracy  recall  precision    F1");
    let mut row = |method: CheckMethod| -> Result<Means> {
        options.method = method;
        let means @ Means { probes, unresolved, milliseconds, .. } = measure(&cases, &options)?;
        let Quality { accuracy, recall, precision, f1, .. } = means.quality;
        println!(
            "{:10} {probes:7.1} {unresolved:11.1} {milliseconds:9.1} {accuracy:9.2} {recall:7.2} \
             {precision:10.2} {f1:5.2}",
            method.name(),
        );
        Ok(means)
    };
    let (lines, moieties) = (row(CheckMethod::Gramarye)?, row(CheckMethod::Elucidate)?);
    row(CheckMethod::Holes)?;
    let cut = |from: f64, to: f64| if from > 0.0 { 100.0 * (1.0 - to / from) } else { 0.0 };
    println!(
        "Moieties cut unresolved probes by {:.0}% and time by {:.0}%.",
        cut(lines.unresolved, moieties.unresolved),
        cut(lines.milliseconds, moieties.milliseconds),
    );
    Ok(())
}

fn read_cases(folder: &Path) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "lines") {
            let labels = SourceFile::read(&path)?;
            let lines = labels.text().lines().filter(|line| !line.trim().is_empty());
            let errors = lines.map(|line| line.split_whitespace().map(str::parse).collect());
            let errors: std::result::Result<_, _> = errors.collect();
            let errors =
                errors.map_err(|_| format!("{} must hold only line numbers", path.display()))?;
            cases.push(Case { package: Package::open(&[path.with_extension("hs")])?, errors });
        }
    }
    if cases.is_empty() { Err("there is no NAME.lines file".into()) } else { Ok(cases) }
}

fn measure(cases: &[Case], options: &CheckOptions) -> Result<Means> {
    let (start, mut probes, mut qualities) = (Instant::now(), Counts::default(), Vec::new());
    for case in cases {
        let (quality, counts) = run(case, options)?;
        qualities.push(quality);
        probes += counts;
    }
    let each = |total: f64| total / cases.len() as f64;
    Ok(Means {
        probes: each(probes.total() as f64),
        unresolved: each(probes.unresolved as f64),
        milliseconds: each(start.elapsed().as_secs_f64() * 1000.0),
        quality: Quality::mean(&qualities),
    })
}

fn run(case: &Case, options: &CheckOptions) -> Result<(Quality, Counts)> {
    let source = &case.package.files()[0].source;
    let found = match check(&case.package, options) {
        Err(Error::IllTyped(found)) => found,
        Err(other) => return Err(other.into()),
        Ok(_) => return Err(format!("{} is well typed", source.path().display()).into()),
    };
    let places = found.errors.iter().flat_map(|error| &error.causes).map(|cause| &cause.place);
    let mut reported: BTreeSet<_> =
        places.flat_map(|place| place.line()..=place.end().line).collect();
    if reported.is_empty() {
        reported.extend(found.diagnostics.iter().map(|it| source.line_of(it.span().start)));
    }
    Ok((Quality::of(source.line_count() as usize, &case.errors, &reported), found.probes))
}
