//! Tests of the crate through its public items.

mod against;
mod crashes;
mod properties;
mod queries;
mod suites;

use hfl_explore::{Bound, Exploration, Goal, Options, explore};
use hfl_syntax::{Package, SourceFile};

fn package(text: &str) -> Package {
    Package::from_sources([SourceFile::new("M.hs", text)])
}

fn options(goal: Goal) -> Options {
    let mut options = Options::default();
    (options.goal, options.bound) = (goal, Bound::Steps(1_500_000));
    options
}

fn search(text: &str) -> Exploration {
    explore(&package(text), &options(Goal::Everything)).unwrap()
}

fn sample(name: &str) -> Package {
    Package::open(&[format!("{}/../samples/explore/{name}", env!("CARGO_MANIFEST_DIR"))]).unwrap()
}

fn patterns(exploration: &Exploration) -> Vec<&str> {
    exploration.failures.iter().map(|failure| failure.pattern.as_str()).collect()
}
