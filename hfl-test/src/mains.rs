//! The main programs of a package's test suites.

use std::fmt::Write;

use hfl_load::{LoadError, Loader, ModuleIndex};
use hfl_syntax::{Role, SourceFile};

use crate::mentions::top_level;
use crate::plan::Plan;

/// The main programs of the package's test suites.
pub(crate) fn suites(loader: &mut Loader) -> Result<Plan, LoadError> {
    loader.load_all()?;
    let mut plan = Plan::default();
    for (file, entry) in loader.package().files().iter().enumerate() {
        let index =
            if entry.discovers_specs { spec_driver(loader, file)? } else { loader.load(file)? };
        if let Some(main) =
            top_level(loader, index, "main").filter(|_| entry.is_test_main || entry.discovers_specs)
        {
            let name = entry.source.path().file_stem().unwrap_or_default().to_string_lossy();
            plan.mains.push((name.into_owned(), main));
        }
    }
    if plan.mains.is_empty() {
        // Specs whose driver is not among the files, as when one of them is named alone.
        let files = loader.package().files().iter().enumerate();
        let tests =
            files.filter(|(_, entry)| entry.role == Role::Test).map(|(file, _)| file).collect();
        if let Some(driver) = driver(loader, tests)? {
            plan.mains
                .extend(top_level(loader, driver, "main").map(|main| ("Spec".to_owned(), main)));
        }
    }
    Ok(plan)
}

/// The module that hspec-discover would write for a file.
fn spec_driver(loader: &mut Loader, file: usize) -> Result<ModuleIndex, LoadError> {
    driver(loader, loader.package().discovered_specs(file))?.map_or_else(|| loader.load(file), Ok)
}

/// A module whose `main` runs the `spec` of each of some files, if any has one.
fn driver(loader: &mut Loader, files: Vec<usize>) -> Result<Option<ModuleIndex>, LoadError> {
    let (mut imports, mut specs) = (String::new(), String::new());
    for file in files {
        let index = loader.load(file)?;
        let module = &loader.modules()[index];
        if loader.world().module(module.id).exports.values.contains_key("spec") {
            let name = module.syntax.name();
            let title = name.strip_suffix("Spec").unwrap_or(name);
            writeln!(imports, "import qualified {name}").expect("a string has room");
            writeln!(specs, "  describe \"{title}\" {name}.spec").expect("a string has room");
        }
    }
    let text = format!(
        "module Hfl.Driver where\nimport Test.Hspec\n{imports}main :: IO ()\nmain = hspec $ do\n{specs}"
    );
    (!specs.is_empty())
        .then(|| loader.add_source(&SourceFile::new("<hspec-discover>", text)))
        .transpose()
}
