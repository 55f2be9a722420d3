//! Seeded calls of every exported function give the same results in hfl as in GHC.
//!
//! The types in the libraries' world say what can be called. The Haskell files here make up the
//! arguments and write down the results, and run under both. Set `HFL_CALLS` to try only the
//! calls that contain one of some texts, parted by `|`, and `HFL_TRIALS` to try each more often.

mod catalogue;
mod solve;

use std::path::Path;
use std::{env, fs};

use hfl_eval::{Budget, Machine};
use hfl_load::Program;
use hfl_syntax::{Package, SourceFile};
use hfl_types::Value;
use rayon::prelude::*;

use crate::ghc::{Oracle, qualified_imports};
use catalogue::{Call, Catalogue, is_listed};

const HARNESS: [(&str, &str); 3] = [
    ("Observe.hs", include_str!("Observe.hs")),
    ("Sample.hs", include_str!("Sample.hs")),
    ("Instances.hs", include_str!("Instances.hs")),
];

/// Calls that are known to differ from GHC's on defined arguments.
const DIFFERENT: &str = include_str!("different.txt");

/// Calls that are known to differ only in how much of an argument they evaluate.
const DIFFERENTLY_LAZY: &str = include_str!("differently-lazy.txt");

/// Large enough to pay for starting GHC, and small enough to keep every core busy.
const BATCH: usize = 700;

/// Ends the output of one call.
const SEPARATOR: &str = "\u{c}\n";

fn load(batch: Option<&str>) -> Program {
    let files = HARNESS.into_iter().chain(batch.map(|text| ("Main.hs", text)));
    let package = Package::from_sources(files.map(|(name, text)| SourceFile::new(name, text)));
    Program::load(&package).unwrap_or_else(|error| panic!("{error}"))
}

fn source(oracle: Oracle, calls: &[Call]) -> String {
    let count = env::var("HFL_TRIALS").map_or(12, |text| text.parse().expect("a number of trials"));
    let mut modules = oracle.modules();
    modules.retain(|module| calls.iter().any(|call| call.expression.contains(module)));
    let mut text = format!(
        "import Prelude\nimport Observe\nimport Sample\nimport Instances ()\nimport Text.Show.Functions ()\n{}",
        qualified_imports(&modules)
    );
    for (index, Call { expression, extreme_numbers }) in calls.iter().enumerate() {
        let numbers = if *extreme_numbers { "Extreme" } else { "Small" };
        text += &format!(
            "call{index} :: IO String\ncall{index} = trials {expression:?} {numbers} {count} ({expression})\n"
        );
    }
    let names: Vec<String> = (0..calls.len()).map(|index| format!("call{index}")).collect();
    text + &format!("main :: IO ()\nmain = report [{}]\n", names.join(", "))
}

fn in_hfl(source: &str, count: usize) -> Vec<String> {
    let program = load(Some(source));
    let exports = &program.world().module(program.world().find_module("Main").unwrap()).exports;
    let mut machine = Machine::sandboxed(&program);
    let run = |index| {
        let Value::Global(call) = exports.values[format!("call{index}").as_str()] else {
            unreachable!()
        };
        let start = machine.checkpoint();
        machine.set_budget(Budget::default());
        let action = machine.global(call);
        let output = machine.perform(action).and_then(|text| machine.read_string(text));
        machine.rewind(start);
        output.unwrap_or_else(|stop| stop.to_string())
    };
    (0..count).map(run).collect()
}

/// The first trial of each call on which the two disagree.
fn differences(oracle: Oracle, folder: &Path, batch: usize, calls: &[Call]) -> Vec<String> {
    let file = format!("Batch{batch}.hs");
    let source = fs::read_to_string(folder.join(&file)).unwrap();
    // A call that only hfl accepts then fails by itself.
    let theirs = oracle.run(folder, &["-fdefer-type-errors", "-e", "main", &file]);
    let theirs: Vec<&str> = theirs.split_terminator(SEPARATOR).collect();
    assert_eq!(theirs.len(), calls.len());
    let ours = in_hfl(&format!("module Main where\n{source}"), calls.len());
    let describe = |(call, (theirs, ours)): (&Call, (&str, String))| {
        // What a newer release has dropped is compared with the older one, or not at all.
        (oracle == Oracle::Oldest || !theirs.contains("ot in scope")).then_some(())?;
        let partial_counts = !is_listed(DIFFERENTLY_LAZY, &call.expression);
        let trials = theirs.split('\n').zip(ours.split('\n')).enumerate();
        // Every third trial has partial arguments.
        let mut counted = trials.filter(|(trial, _)| partial_counts || trial % 3 != 2);
        let (_, (theirs, ours)) = counted.find(|(_, (theirs, ours))| theirs != ours)?;
        Some(format!("{}\n  GHC: {theirs}\n  hfl: {ours}\n", call.expression))
    };
    calls.iter().zip(theirs.into_iter().zip(ours)).filter_map(describe).collect()
}

#[test]
#[ignore = "needs GHC 9.0.2 and its libraries, which scripts/test installs"]
fn agree_with_ghc() {
    Oracle::available().into_iter().for_each(agree_with);
}

fn agree_with(oracle: Oracle) {
    let mut calls = Vec::from_iter(Catalogue::new(load(None).world(), oracle).calls());
    let (name, least) =
        if oracle == Oracle::Oldest { ("calls", 5000) } else { ("newer-calls", 200) };
    assert!(calls.len() > least, "only {} calls were generated", calls.len());
    let wanted = env::var("HFL_CALLS").unwrap_or_default();
    calls.retain(|call| {
        wanted.split('|').any(|text| call.expression.contains(text))
            && !is_listed(DIFFERENT, &call.expression)
    });

    // The files stay, so that a difference can be looked into.
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(&folder).unwrap();
    HARNESS.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
    for (batch, calls) in calls.chunks(BATCH).enumerate() {
        fs::write(folder.join(format!("Batch{batch}.hs")), source(oracle, calls)).unwrap();
    }
    oracle.run(&folder, &["--make", "-dynamic", "Instances.hs"]);

    let batches = calls.par_chunks(BATCH).enumerate();
    let found: Vec<String> =
        batches.flat_map(|(batch, calls)| differences(oracle, &folder, batch, calls)).collect();
    assert!(found.is_empty(), "{}{} of {} calls differ", found.concat(), found.len(), calls.len());
}
