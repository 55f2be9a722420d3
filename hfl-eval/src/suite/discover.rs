//! Finding tests with no help from the user.

use std::fmt::Write;

use hfl_syntax::{Role, SourceFile, Span};
use hfl_types::{GlobalId, Goal};

use super::mentions::{Mentions, bindings, top_level};
use super::{Expects, Plan, Single, examples};
use crate::{LoadError, Loader, ModuleIndex};

/// The package's test suites, and then its uncalled properties and its examples.
pub(super) fn everything(loader: &mut Loader) -> Result<Plan, LoadError> {
    let mut plan = suites(loader)?;
    let mentions = Mentions::of(loader);
    for index in 0..loader.modules().len() {
        let module = &loader.modules()[index];
        let main = top_level(loader, index, "main").filter(|_| module.role == Role::Code);
        if let Some(main) = main.filter(|&main| {
            mentions.uses_framework(main) && plan.mains.iter().all(|it| it.1 != main)
        }) {
            plan.mains.push((module.syntax.name().to_owned(), main));
        }
    }
    let mains: Vec<_> = plan.mains.iter().map(|&(_, main)| main).collect();
    let called = mentions.reachable(mains.iter().copied());
    for index in 0..loader.modules().len() {
        let names =
            bindings(&loader.modules()[index]).filter(|(_, global)| !called.contains(global));
        let names = names.map(|(_, global)| loader.world().global(global).name.to_string());
        for name in names.filter(|name| name.starts_with("prop_")).collect::<Vec<_>>() {
            let test =
                generated(loader, index, &format!("Hfl.QuickCheck.Run.checkedByDefault {name}"));
            let test = test.map_err(|error| format!("cannot be tested: {}", error.diagnostics[0]));
            plan.singles.push(Single { name, test, expects: Expects::Verdict });
        }
        plan.singles.extend(examples::of(loader, index));
    }
    plan.test_code = mentions.test_code(loader, &mains);
    Ok(plan)
}

/// The main programs of the package's test suites.
pub(super) fn suites(loader: &mut Loader) -> Result<Plan, LoadError> {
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

/// Makes a global of an expression that no file holds.
pub(super) fn generated(
    loader: &mut Loader,
    scope: ModuleIndex,
    text: &str,
) -> Result<GlobalId, LoadError> {
    let source = SourceFile::new("<test>", text);
    let mut next_id = loader.modules()[scope].syntax.next_id;
    let expression =
        loader.parse_expression(scope, &source, Span::from(0..text.len()), &mut next_id)?;
    loader.add_expression(scope, &source, expression, &Goal::Value)
}
