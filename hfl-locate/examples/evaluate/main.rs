//! Measures every ranking method on folders of labelled faults. docs/locate.md gives the format.
//!
//!     cargo run --release --example evaluate -- [FOLDER…] [--as-lists] [METHOD…]
//!
//! The folder is `hfl-locate/faults` unless one is named.
//! For the fused ranking it also refits the weights, cross-validates them by task, and counts
//! the repairs that `locate` found.

mod cases;
mod fit;

use std::error::Error;
use std::time::Instant;

use hfl_locate::{Evidence, Located, Method, Signal, locate};
use hfl_spectrum::Rank;

use cases::Case;
use fit::Sample;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1).peekable();
    let is_folder = |it: &String| !it.starts_with("--") && Method::named(it).is_none();
    let mut folders: Vec<_> = std::iter::from_fn(|| arguments.next_if(is_folder)).collect();
    if folders.is_empty() {
        folders.push(concat!(env!("CARGO_MANIFEST_DIR"), "/faults").to_owned());
    }
    let mut cases = Vec::new();
    for folder in &folders {
        cases.extend(cases::read(folder.as_ref()).map_err(|error| format!("{folder}: {error}"))?);
    }
    if arguments.next_if_eq("--as-lists").is_some() {
        cases.iter_mut().try_for_each(Case::forget_expected_values)?;
    }
    let named =
        arguments.map(|name| Method::named(&name).ok_or(format!("there is no method `{name}`")));
    let mut methods = named.collect::<Result<Vec<_>, _>>()?;
    if methods.is_empty() {
        methods.extend(Method::all());
    }

    let single = cases.iter().filter(|case| case.single_token).count();
    println!(
        "{} faults: {single} of a single token, and {} larger\n",
        cases.len(),
        cases.len() - single
    );
    println!(
        "| Method | Top 1 | single | larger | Top 3 | single | larger | EXAM | single | larger | Median ms |"
    );
    println!("| --- |{}", " ---: |".repeat(10));
    let mut fused = Vec::new();
    for method in methods {
        let (mut results, mut times) = (Vec::new(), Vec::new());
        for case in &cases {
            let start = Instant::now();
            let mut options = case.options.clone();
            options.method = method;
            let located = locate(&case.package, &options)
                .map_err(|error| format!("{}: {error}", case.name))?;
            times.push(start.elapsed());
            if !located.run.has_failures() {
                return Err(format!("{}: no test fails", case.name).into());
            }
            results.push(located);
        }
        times.sort();
        let ranks = cases.iter().zip(&results).map(|(case, located)| {
            located.lines().rank_of(|&(file, line)| case.is_faulty(file, line))
        });
        println!(
            "{} {} |",
            row(method.name(), &cases, &ranks.collect::<Vec<_>>()),
            times[times.len() / 2].as_millis()
        );
        if method == Method::Fused {
            fused = results;
        }
    }
    if !fused.is_empty() {
        assess_fusion(&cases, &fused);
    }
    Ok(())
}

fn row(title: &str, cases: &[Case], ranks: &[Option<Rank>]) -> String {
    let figures: [fn(Rank, &Case) -> f64; 3] =
        [|rank, _| rank.top(1), |rank, _| rank.top(3), |rank, case| rank.exam(case.size).average];
    let mut row = format!("| {title} |");
    for figure in figures {
        for kind in [None, Some(true), Some(false)] {
            let chosen = cases
                .iter()
                .zip(ranks)
                .filter(|(case, _)| kind.is_none_or(|single| single == case.single_token));
            // A fault that is not ranked is found only by reading the whole file.
            let values: Vec<_> = chosen
                .map(|(case, rank)| {
                    figure(
                        rank.unwrap_or(Rank { best: case.size.max(4), worst: case.size.max(4) }),
                        case,
                    )
                })
                .collect();
            row += &format!(" {:.2} |", values.iter().sum::<f64>() / values.len() as f64);
        }
    }
    row
}

fn assess_fusion(cases: &[Case], results: &[Located]) {
    // Each folder counts the same, however many faults it has.
    let share = |case: &Case| 1.0 / cases.iter().filter(|it| it.set == case.set).count() as f64;
    let samples: Vec<_> = cases
        .iter()
        .zip(results)
        .map(|(case, located)| sample(case, share(case), located))
        .collect();
    let mut ranks = fit::cross_validate(&samples).into_iter();
    for set in cases.chunk_by(|a, b| a.set == b.set) {
        let title = format!("fused, cross-validated, on {}", set[0].set.display());
        println!("{} |", row(&title, set, &Vec::from_iter(ranks.by_ref().take(set.len()))));
    }

    let repairs = || {
        cases
            .iter()
            .zip(results)
            .filter_map(|(case, located)| Some((case, located.repairs.first()?)))
    };
    let restored = repairs().filter(|(case, repair)| case.is_restored_by(repair)).count();
    println!("\nRepaired: {}, of which {restored} as the program was written.", repairs().count());

    println!("\n| Signal | Weight | Refitted |\n| --- | ---: | ---: |");
    for (signal, weight) in Signal::ALL.iter().zip(fit::fit(&samples.iter().collect::<Vec<_>>())) {
        println!(
            "| {signal:?} | {:.1} | {weight:.1} |",
            signal.weight((&cases[0].options.tests).into())
        );
    }
}

fn sample<'c>(case: &'c Case, share: f64, located: &Located) -> Sample<'c> {
    let line = |&(file, line): &(&std::path::Path, u32)| {
        let suspects = located
            .suspects
            .iter()
            .map(|it| &it.item)
            .filter(|it| (it.place.path(), it.place.line()) == (file, line));
        (
            suspects.map(|it| it.evidence).fold(Evidence::default(), Evidence::max),
            case.is_faulty(file, line),
        )
    };
    Sample {
        task: &case.task,
        share,
        lines: located.lines().iter().map(|it| line(&it.item)).collect(),
    }
}
