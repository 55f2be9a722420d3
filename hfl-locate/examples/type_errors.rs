//! Compares the methods of `hfl check` on a folder of labelled cases.
//!
//!     cargo run --release --example type_errors -- FOLDER [--ghc [GHC-OPTION...]]
//!
//! Each case is an ill-typed `NAME.hs`, beside a `NAME.lines` that has one line for each error,
//! listing the numbers of the lines at fault.

use std::collections::BTreeSet;
use std::error::Error as StdError;
use std::path::Path;
use std::time::Instant;
use std::{env, fs};

use hfl_delta::{Counts, Quality};
use hfl_locate::{CheckMethod, CheckOptions, Engine, Error, Ghc, Package, check_with};

struct Case {
    package: Package,
    errors: Vec<BTreeSet<u32>>,
}

fn main() -> Result<(), Box<dyn StdError>> {
    let mut arguments = env::args().skip(1);
    let folder = arguments.next().ok_or("name a folder of labelled cases")?;
    let engine = match arguments.next().as_deref() {
        None => Engine::Builtin,
        Some("--ghc") => {
            let mut ghc = Ghc::default();
            ghc.options = arguments.collect();
            Engine::Ghc(ghc)
        }
        Some(other) => return Err(format!("unexpected {other}").into()),
    };
    let cases = read_cases(Path::new(&folder))?;
    println!("{} cases; means for one case", cases.len());
    println!("method      probes  unresolved        ms  accuracy  recall  precision    F1");
    for method in CheckMethod::ALL {
        let options = CheckOptions { engine: engine.clone(), method };
        let (start, mut probes, mut qualities) = (Instant::now(), Counts::default(), Vec::new());
        for case in &cases {
            let (quality, counts) = run(case, &options)?;
            qualities.push(quality);
            probes += counts;
        }
        let each = |total: f64| total / cases.len().max(1) as f64;
        let Quality { accuracy, recall, precision, f1 } = Quality::mean(&qualities);
        println!(
            "{:10} {:7.1} {:11.1} {:9.1} {accuracy:9.2} {recall:7.2} {precision:10.2} {f1:5.2}",
            method.name(),
            each(probes.total() as f64),
            each(probes.unresolved as f64),
            each(start.elapsed().as_secs_f64() * 1000.0),
        );
    }
    Ok(())
}

fn read_cases(folder: &Path) -> Result<Vec<Case>, Box<dyn StdError>> {
    let mut cases = Vec::new();
    for entry in fs::read_dir(folder)? {
        let labels = entry?.path();
        if labels.extension().is_some_and(|extension| extension == "lines") {
            let error = |line: &str| line.split_whitespace().map(str::parse).collect();
            let errors =
                fs::read_to_string(&labels)?.lines().map(error).collect::<Result<_, _>>()?;
            cases.push(Case { package: Package::open(&[labels.with_extension("hs")])?, errors });
        }
    }
    Ok(cases)
}

fn run(case: &Case, options: &CheckOptions) -> Result<(Quality, Counts), Box<dyn StdError>> {
    let source = &case.package.files()[0].source;
    let found = match check_with(&case.package, options) {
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
