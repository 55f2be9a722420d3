//! Measures fault localisation and predicate discovery on the programs beside this file.
//!
//! In `faults.txt`, each `«right|wrong»` is one fault, planted alone in a program that verifies.

use std::collections::BTreeSet;
use std::time::Instant;

use hfl_refine::{Error, Failure, Options, Verification, verify};
use hfl_syntax::{Package, SourceFile};

/// The names and texts of the programs in a file.
fn programs(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.strip_prefix("== ")
        .into_iter()
        .flat_map(|text| text.split("\n== "))
        .filter_map(|program| program.split_once('\n'))
}

fn run(source: &str, options: &Options) -> Result<Verification, Error> {
    verify(&Package::from_sources([SourceFile::new("Program.hs", source)]), options)
}

/// The program with one of its faults, if any, and the line of that fault.
fn plant(template: &str, fault: Option<usize>) -> (String, u32) {
    let mut pieces = template.split('«');
    let (mut source, mut line) = (pieces.next().unwrap_or_default().to_owned(), 0);
    for (index, piece) in pieces.enumerate() {
        let (choice, rest) = piece.split_once('»').expect("each fault is closed");
        let (right, wrong) = choice.split_once('|').expect("each fault has two sides");
        if fault == Some(index) {
            line = source.matches('\n').count() as u32 + 1;
        }
        source.extend([if fault == Some(index) { wrong } else { right }, rest]);
    }
    (source, line)
}

/// For each fault, its line and the lines reported.
fn print_row(method: &str, answers: &[(u32, BTreeSet<u32>)]) {
    let found = answers.iter().filter(|(fault, reported)| reported.contains(fault)).count();
    let spurious: Vec<usize> = answers
        .iter()
        .map(|(fault, reported)| reported.iter().filter(|&line| line != fault).count())
        .collect();
    let [none, one, two] =
        [0, 1, 2].map(|tolerance| spurious.iter().filter(|&&count| count > tolerance).count());
    let mean = spurious.iter().sum::<usize>() as f64 / answers.len() as f64;
    println!("| {method} | {found} of {} | {mean:.2} | {none} | {one} | {two} |", answers.len());
}

fn localisation() -> Result<(), Error> {
    let (mut suspected, mut failed, mut witnessed) = (Vec::new(), Vec::new(), 0);
    let (options, start) = (Options::default(), Instant::now());
    for (name, template) in programs(include_str!("faults.txt")) {
        assert!(run(&plant(template, None).0, &options)?.is_safe(), "{name} should verify");
        for fault in 0..template.matches('«').count() {
            let (source, line) = plant(template, Some(fault));
            let failures: Vec<Failure> = run(&source, &options)?.failures;
            let lines: BTreeSet<u32> =
                failures.iter().flat_map(|it| &it.suspects).map(|it| it.place.line()).collect();
            if !lines.contains(&line) {
                eprintln!("missed: {name}, line {line}; reported {lines:?}");
            }
            suspected.push((line, lines));
            failed.push((line, failures.iter().map(|it| it.place.line()).collect()));
            witnessed += usize::from(failures.iter().any(|it| it.witness.is_some()));
        }
    }
    println!(
        "| Reporting | Cause found | Spurious lines, mean | More than 0 | More than 1 | More than 2 |"
    );
    println!("| --- | --- | --- | --- | --- | --- |");
    print_row("The suspects", &suspected);
    print_row("Only the failed constraint", &failed);
    println!(
        "\n{witnessed} came with a failing input; {:.2?} each.\n",
        start.elapsed() / suspected.len() as u32
    );
    Ok(())
}

fn discovery() -> Result<(), Error> {
    println!("| Unrolling | Verified |\n| --- | --- |");
    for unroll in 0..=2 {
        let mut options = Options::default();
        (options.unroll, options.guess_qualifiers, options.localise) = (unroll, false, false);
        let (mut verified, mut total) = (0, 0);
        for (name, body) in programs(include_str!("discovery.txt")) {
            let is_safe = run(&format!("module Program (f) where\n{body}"), &options)?.is_safe();
            if !is_safe && unroll == Options::default().unroll {
                eprintln!("not verified: {name}");
            }
            (verified, total) = (verified + usize::from(is_safe), total + 1);
        }
        println!("| {unroll} | {verified} of {total} |");
    }
    Ok(())
}

fn main() -> Result<(), Error> {
    localisation()?;
    discovery()
}
