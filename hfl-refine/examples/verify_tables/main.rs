//! Measures fault localisation and predicate discovery on the programs beside this file, or on those
//! in the folder that is the one argument.
//!
//! Either of two files may be there, and in both a line `== name` starts a program. In `faults.txt`,
//! each `«right|wrong»` is one fault, planted alone in a program that verifies. In `discovery.txt`,
//! each program is a function `f` with its annotation.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::Instant;

use hfl_refine::{Failure, Options, Package, SourceFile, Verification, verify};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The names and texts of the programs in a file.
fn programs(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let after_titles = text.strip_prefix("== ").or_else(|| Some(text.split_once("\n== ")?.1));
    let programs = after_titles.into_iter().flat_map(|text| text.split("\n== "));
    programs.filter_map(|program| program.split_once('\n')).map(|(name, body)| (name.trim(), body))
}

fn run(source: &str, options: &Options) -> Result<Verification> {
    Ok(verify(&Package::from_sources([SourceFile::new("Program.hs", source)]), options)?)
}

/// The program with one of its faults, if any, and the line of that fault.
fn plant(template: &str, fault: Option<usize>) -> Result<(String, u32)> {
    let mut pieces = template.split('«');
    let (mut source, mut line) = (pieces.next().unwrap_or_default().to_owned(), 0);
    for (index, piece) in pieces.enumerate() {
        let (choice, rest) = piece.split_once('»').ok_or("a « has no »")?;
        let (right, wrong) = choice.split_once('|').ok_or("a fault has no |")?;
        if fault == Some(index) {
            line = source.matches('\n').count() as u32 + 1;
        }
        source.extend([if fault == Some(index) { wrong } else { right }, rest]);
    }
    Ok((source, line))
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

fn localisation(text: &str) -> Result<()> {
    let (mut suspected, mut failed, mut witnessed) = (Vec::new(), Vec::new(), 0);
    let (options, start) = (Options::default(), Instant::now());
    for (name, template) in programs(text) {
        if !run(&plant(template, None)?.0, &options)?.is_safe() {
            return Err(format!("{name} does not verify even with no fault").into());
        }
        for fault in 0..template.matches('«').count() {
            let (source, line) = plant(template, Some(fault))?;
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
        start.elapsed() / suspected.len().max(1) as u32
    );
    Ok(())
}

fn discovery(text: &str) -> Result<()> {
    println!("| Unrolling | Verified |\n| --- | --- |");
    for unroll in 0..=2 {
        let mut options = Options::default();
        (options.unroll, options.guess_qualifiers, options.localise) = (unroll, false, false);
        let (mut verified, mut total) = (0, 0);
        for (name, body) in programs(text) {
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

fn main() -> Result<()> {
    let bundled = || Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/verify_tables");
    let folder = std::env::args_os().nth(1).map_or_else(bundled, PathBuf::from);
    let [faults, programs] = ["faults.txt", "discovery.txt"].map(|name| folder.join(name));
    if !faults.exists() && !programs.exists() {
        return Err(format!("{} has no faults.txt or discovery.txt", folder.display()).into());
    }
    if faults.exists() {
        localisation(SourceFile::read(faults)?.text())?;
    }
    if programs.exists() {
        discovery(SourceFile::read(programs)?.text())?;
    }
    Ok(())
}
