//! Fits the costs of `src/traits.rs`, and says how well they do on errors that they have not seen.
//!
//!     cargo run --release --example fit_costs -- WEIGHT FOLDER [WEIGHT FOLDER]...
//!
//! An ill-typed `NAME.hs` needs a `NAME.lines` beside it, which lists the lines at fault. A module
//! with no such file must be correct, and has slips planted in it. A folder's weight is shared
//! among its errors.

mod model;
mod slips;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use hfl_blame::{Measured, TRAITS, measure};
use hfl_syntax::{Package, SourceFile};
use rayon::prelude::*;

const FOLDS: usize = 10;
/// How many slips are planted in each correct module, one at a time.
const SLIPS: usize = 3;

struct Case {
    /// Which folder it is from.
    set: usize,
    /// The slips of one module are in one fold.
    fold: usize,
    faulty: Vec<u32>,
    measured: Measured,
}

fn main() -> io::Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (pairs, []) = arguments.as_chunks() else {
        return Err(io::Error::other("each folder needs a weight"));
    };
    let weights: Vec<f64> = pairs
        .iter()
        .map(|[weight, _]| weight.parse())
        .collect::<Result<_, _>>()
        .map_err(io::Error::other)?;
    let folders: Vec<&Path> = pairs.iter().map(|[_, folder]| Path::new(folder)).collect();
    let mut cases = Vec::new();
    for (set, folder) in folders.iter().enumerate() {
        let mut paths: Vec<PathBuf> =
            fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect::<io::Result<_>>()?;
        paths.retain(|path| path.extension().is_some_and(|it| it == "hs"));
        paths.sort();
        let read: io::Result<Vec<_>> =
            paths.par_iter().enumerate().map(|(index, path)| read(path, set, index)).collect();
        cases.extend(read?.into_iter().flatten());
    }

    let costs_without =
        |fold| model::fit(&cases.iter().filter(|it| it.fold != fold).collect::<Vec<_>>(), &weights);
    let by_fold: Vec<Vec<f64>> = (0..=FOLDS).into_par_iter().map(costs_without).collect();
    for (cost, it) in by_fold[FOLDS].iter().zip(TRAITS) {
        println!("{cost:6.2}  {}", it.name);
    }
    println!("\nerrors  checker  fitted  cross-validated");
    for (set, folder) in folders.iter().enumerate() {
        let own: Vec<&Case> = cases.iter().filter(|case| case.set == set).collect();
        let top1 = |first: &dyn Fn(&Case) -> u32| {
            own.iter().filter(|case| case.faulty.contains(&first(case))).count() as f64
                / own.len() as f64
        };
        println!(
            "{:6} {:8.3} {:7.3} {:16.3}  {}",
            own.len(),
            top1(&|case| case.measured.noticed),
            top1(&|case| model::first_line(&case.measured, &by_fold[FOLDS])),
            top1(&|case| model::first_line(&case.measured, &by_fold[case.fold])),
            folder.display(),
        );
    }
    Ok(())
}

fn read(path: &Path, set: usize, index: usize) -> io::Result<Vec<Case>> {
    let source = SourceFile::new(path, fs::read_to_string(path)?);
    let case = |(source, faulty): (SourceFile, Vec<u32>)| {
        let measured = measure(&Package::from_sources([source]))?;
        Some(Case { set, fold: index % FOLDS, faulty, measured })
    };
    let Ok(labels) = fs::read_to_string(path.with_extension("lines")) else {
        let slips =
            slips::planted(&source, index as u64).map(|(source, line)| (source, vec![line]));
        return Ok(slips.filter_map(case).take(SLIPS).collect());
    };
    let faulty = labels
        .split_whitespace()
        .map(str::parse)
        .collect::<Result<_, _>>()
        .map_err(io::Error::other)?;
    Ok(Vec::from_iter(case((source, faulty))))
}
