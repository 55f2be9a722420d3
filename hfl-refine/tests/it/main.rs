//! Tests of hfl-refine. Those that need z3 are ignored; `scripts/test` includes them.

mod expectations;
mod solver;
mod soundness;

use hfl_refine::{Error, Options, Verification, verify};
use hfl_syntax::{Package, SourceFile};

fn package(source: &str) -> Package {
    Package::from_sources([SourceFile::new("Program.hs", source)])
}

fn verified(source: &str) -> Result<Verification, Error> {
    verify(&package(source), &Options::default())
}
