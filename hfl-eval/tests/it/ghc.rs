//! GHC as the oracle.

use std::collections::BTreeSet;
use std::env;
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

/// Each module that exports names which some supported release lacks, and those names.
pub const VARYING: &str = include_str!("../../../hfl-types/src/scope/varying.txt");

/// The starts of the names of modules that Debian does not package.
const UNPACKAGED: [&str; 2] = ["Language.Haskell.Liquid.", "Data.MultiSet"];

/// Modules that came after GHC 9.0.
const NEWER_MODULES: [&str; 1] = ["Data.Foldable1"];

/// The packages whose versions a release of GHC fixes. Debian updates the others when it likes.
const BOOT_PACKAGES: &str = "array base bytestring containers deepseq directory exceptions \
    filepath mtl parsec pretty process stm template-haskell text time transformers";

/// Whether a module comes with GHC.
pub fn is_boot_module(module: &str) -> bool {
    let libraries = Path::new(env!("CARGO_MANIFEST_DIR")).join("../hfl-library/haskell");
    let file = format!("{}.hs", module.replace('.', "/"));
    BOOT_PACKAGES.split_whitespace().any(|package| libraries.join(package).join(&file).exists())
}

/// A release of GHC, with the libraries that Debian gives it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Oracle {
    /// 9.0.2, as `ghc`.
    Oldest,
    /// 9.10, as the program that `HFL_NEWER_GHC` names.
    Newer,
}

impl Oracle {
    pub fn available() -> Vec<Oracle> {
        let newer = env::var_os("HFL_NEWER_GHC").map(|_| Oracle::Newer);
        [Oracle::Oldest].into_iter().chain(newer).collect()
    }

    /// Runs GHC in a folder, and gives what it wrote.
    pub fn run(self, folder: &Path, arguments: &[&str]) -> String {
        let newer = env::var_os("HFL_NEWER_GHC").filter(|_| self == Oracle::Newer);
        run(Command::new(newer.unwrap_or("ghc".into())), folder, arguments)
    }

    /// The public modules that this release has too.
    pub fn modules(self) -> Vec<&'static str> {
        let mut names = public_modules();
        names.retain(|name| !UNPACKAGED.iter().any(|start| name.starts_with(start)));
        names.retain(|name| self == Oracle::Newer || !NEWER_MODULES.contains(name));
        names
    }
}

pub fn ghc(folder: &Path, arguments: &[&str]) -> String {
    Oracle::Oldest.run(folder, arguments)
}

fn run(mut command: Command, folder: &Path, arguments: &[&str]) -> String {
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

/// An import of each module, under its own name.
pub fn qualified_imports(modules: &[&str]) -> String {
    modules.iter().map(|module| format!("import qualified {module}\n")).collect()
}

/// The names on a module's line of a list.
pub fn listed(list: &'static str, module: &str) -> BTreeSet<&'static str> {
    let mut lines = list.lines().map(str::split_whitespace);
    lines
        .find_map(|mut words| (words.next() == Some(module)).then(|| words.collect()))
        .unwrap_or_default()
}
