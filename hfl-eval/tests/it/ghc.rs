//! GHC as the oracle.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use hfl_system::Limits;

/// What GHC 9.0 needs to accept the parts of GHC2021 that the tests use.
const GHC2021: &str = "BangPatterns BinaryLiterals ConstraintKinds DeriveTraversable EmptyCase \
    ExistentialQuantification FlexibleContexts FlexibleInstances GADTSyntax \
    GeneralizedNewtypeDeriving ImportQualifiedPost InstanceSigs KindSignatures \
    MultiParamTypeClasses NamedFieldPuns NumericUnderscores RankNTypes ScopedTypeVariables \
    StandaloneDeriving TupleSections TypeApplications TypeOperators";

/// Runs GHC in a folder, and gives what it wrote.
pub fn ghc(folder: &Path, arguments: &[&str]) -> String {
    let mut command = Command::new("ghc");
    command.current_dir(folder).env("LC_ALL", "C.UTF-8").args(["-v0", "-w", "-ignore-dot-ghci"]);
    command.args(GHC2021.split_whitespace().map(|name| format!("-X{name}"))).args(arguments);
    let interrupt = &AtomicBool::new(false);
    let limits = Limits { time: Duration::from_secs(600), grace: Duration::ZERO, interrupt };
    let finished = hfl_system::run(command, Stdio::null(), limits).expect("GHC is installed");
    assert!(finished.succeeded(), "ghc {arguments:?} failed:\n{}", finished.last_words());
    finished.output
}

/// The modules that users may import, in order.
pub fn public_modules() -> Vec<&'static str> {
    let names = hfl_library::world().library_names().map(|name| name.as_str());
    let mut names: Vec<_> = names.filter(|name| !name.starts_with("Hfl.")).collect();
    names.sort_unstable();
    names
}

/// The public modules that GHC has too. Debian does not package Liquid Haskell's.
pub fn shared_modules() -> Vec<&'static str> {
    let mut names = public_modules();
    names.retain(|name| !name.starts_with("Language.Haskell.Liquid."));
    names
}

/// An import of every shared module, under its own name.
pub fn qualified_imports() -> String {
    shared_modules().iter().map(|module| format!("import qualified {module}\n")).collect()
}
