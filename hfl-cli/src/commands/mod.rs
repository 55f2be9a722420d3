//! One file for each command: its flags, and the call that they stand for.

mod batch;
mod check;
mod completions;
mod debug;
mod eval;
mod explain;
mod explore;
pub mod haskellfl;
mod locate;
mod lsp;
mod profile;
mod rank;
mod reduce;
mod repair;
mod run;
mod test;
mod trace;
mod verify;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Run the tests and rank the suspects
    Locate(locate::Args),
    /// Find changes that make every test pass
    Repair(repair::Args),
    /// Ask whether calls are right, until one clause is to blame
    Debug(debug::Args),
    /// Show the calls of one test or expression, with their arguments and results
    Trace(trace::Args),
    /// Show where one test or program spends its steps and memory
    Profile(profile::Args),
    /// Run the tests
    Test(test::Args),
    /// Look for syntax and type errors, and find their causes
    Check(check::Args),
    /// Explain a well-known mistake that a report names, or list them all
    Explain(explain::Args),
    /// Generate tests: search for crashes, counterexamples, or differences from a reference
    Explore(explore::Args),
    /// Prove refinement types, and that nothing crashes
    Verify(verify::Args),
    /// Shrink any text file while a command goes on treating it the same way
    Reduce(reduce::Args),
    /// Run a program's `main`, as runghc does
    Run(run::Args),
    /// Print the value of an expression
    Eval(eval::Args),
    /// Run one set of tests on every submission in a folder
    Batch(batch::Args),
    /// Rank the lines of a program in any language, from its tests' LCOV files
    Rank(rank::Args),
    /// Serve an editor, by the Language Server Protocol on standard input and output
    Lsp(lsp::Args),
    /// Print a script that completes hfl's commands in a shell
    Completions(completions::Args),
}

impl Command {
    pub fn run(self) -> ExitCode {
        match self {
            Self::Locate(args) => args.run(),
            Self::Repair(args) => args.run(),
            Self::Debug(args) => args.run(),
            Self::Trace(args) => args.run(),
            Self::Profile(args) => args.run(),
            Self::Test(args) => args.run(),
            Self::Check(args) => args.run(),
            Self::Explain(args) => args.run(),
            Self::Explore(args) => args.run(),
            Self::Verify(args) => args.run(),
            Self::Reduce(args) => args.run(),
            Self::Run(args) => args.run(),
            Self::Eval(args) => args.run(),
            Self::Batch(args) => args.run(),
            Self::Rank(args) => args.run(),
            Self::Lsp(args) => args.run(),
            Self::Completions(args) => args.run(),
        }
    }
}
