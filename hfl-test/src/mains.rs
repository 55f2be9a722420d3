//! The main programs of a package's test suites. Only what those import is loaded with them.

use hfl_load::{LoadError, Loader};
use hfl_syntax::{Class, Diagnostic, PackageFile, Role};
use hfl_types::GlobalId;

use crate::mentions::{bindings, top_level};
use crate::plan::{Expects, Plan, Single};

/// The package's own suites, each as GHC would build it. Any module with other tests is loaded too.
pub(crate) fn discovered(loader: &mut Loader) -> Result<Plan, LoadError> {
    if let Some(broken) = loader.package().broken_suites().first() {
        return Err(LoadError::new(&broken.package_file, Role::Test, vec![broken.error.clone()]));
    }
    let mut plan = Plan::default();
    // hfl runs the examples itself.
    for (file, entry) in test_mains(loader).filter(|(_, entry)| !entry.only_runs_doctest()) {
        plan.mains.push((name_of(entry), entry_point(loader, file)?));
    }
    add_specs_without_driver(loader, &mut plan)?;
    load_other_tests(loader, &mut plan)?;
    Ok(plan)
}

/// The suites that the user has brought to the code, whose own `main` therefore hides the code's.
pub(crate) fn suites(loader: &mut Loader) -> Result<Plan, LoadError> {
    let mut plan = Plan::default();
    for (file, entry) in test_mains(loader) {
        let main = match own_entry_point(loader, file)? {
            Some(main) => main,
            None => entry_point(loader, file)?,
        };
        plan.mains.push((name_of(entry), main));
    }
    add_specs_without_driver(loader, &mut plan)?;
    Ok(plan)
}

fn test_mains<'a>(loader: &Loader<'a>) -> impl Iterator<Item = (usize, &'a PackageFile)> + use<'a> {
    loader.package().files().iter().enumerate().filter(|(_, entry)| entry.is_test_main)
}

fn name_of(entry: &PackageFile) -> String {
    entry.source.path().file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn own_entry_point(loader: &mut Loader, file: usize) -> Result<Option<GlobalId>, LoadError> {
    let (module, name) = (loader.load(file)?, loader.package().files()[file].entry_point());
    let mut own = bindings(&loader.modules()[module]).map(|(_, global)| global);
    Ok(own.find(|&global| loader.world().global(global).name == name))
}

/// What GHC would start the suite with. A suite that has no such thing is an error, never dropped.
fn entry_point(loader: &mut Loader, file: usize) -> Result<GlobalId, LoadError> {
    let (index, entry) = (loader.load(file)?, &loader.package().files()[file]);
    let name = entry.entry_point();
    if let Some(main) = top_level(loader, index, name) {
        return Ok(main);
    }
    let own = own_entry_point(loader, file)?;
    let module = &loader.modules()[index];
    let error = match own {
        Some(own) => {
            let message = format!("this test suite's `{name}` clashes with one that it imports");
            Diagnostic::new(
                Class::Scope,
                "ambiguous-name",
                loader.world().global(own).span,
                message,
            )
            .note(format!("Add `hiding ({name})` to that import, or give it a list of names."))
        }
        None => {
            let message = format!("this test suite has no `{name}` to run, or imports two");
            Diagnostic::new(
                Class::Scope,
                "bad-main",
                module.syntax.header.unwrap_or_default(),
                message,
            )
        }
    };
    Err(LoadError::new(&module.source, entry.role, vec![error]))
}

/// Runs the specs whose driver is not among the files, as when one of them is named alone.
fn add_specs_without_driver(loader: &mut Loader, plan: &mut Plan) -> Result<(), LoadError> {
    let (package, mut specs) = (loader.package(), Vec::new());
    let is_wanted = |entry: &PackageFile| {
        entry.role == Role::Test && !entry.only_runs_doctest() && plan.mains.is_empty()
    };
    for (file, _) in package.files().iter().enumerate().filter(|(_, entry)| is_wanted(entry)) {
        let index = loader.load(file)?;
        if loader.world().module(loader.modules()[index].id).exports.values.contains_key("spec") {
            specs.push(file);
        }
    }
    if !specs.is_empty() {
        let driver = loader.add_source(&package.driver_for(&specs))?;
        plan.mains.extend(top_level(loader, driver, "main").map(|main| ("Spec".to_owned(), main)));
    }
    Ok(())
}

/// A module that no suite imports can stop only its own tests, unless there are no others.
fn load_other_tests(loader: &mut Loader, plan: &mut Plan) -> Result<(), LoadError> {
    let mut is_tested = !plan.mains.is_empty();
    let (mut unsupported, mut irrelevant) = (Vec::new(), None);
    for (file, entry) in loader.package().files().iter().enumerate() {
        let has_tests = entry.may_hold_tests();
        // A `main` may run tests that another module holds.
        if !has_tests && (!plan.mains.is_empty() || entry.only_runs_doctest()) {
            continue;
        }
        match loader.load(file) {
            Ok(_) => is_tested |= has_tests,
            Err(error) if !has_tests => _ = irrelevant.get_or_insert(error),
            Err(error) if error.class() == Class::Unsupported => unsupported.push((entry, error)),
            Err(error) => return Err(error),
        }
    }
    let cause = unsupported.first().map(|(_, error)| error.clone()).or(irrelevant);
    if let Some(error) = cause.filter(|_| !is_tested) {
        return Err(error);
    }
    plan.singles.extend(unsupported.into_iter().map(|(entry, error)| Single {
        name: format!("the tests in {}", entry.source.path().display()),
        test: Err(error.to_string()),
        expects: Expects::Verdict,
    }));
    Ok(())
}
