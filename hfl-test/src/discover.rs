//! Finding tests with no help from the user.

use hfl_load::{LoadError, Loader};
use hfl_syntax::Role;

use crate::examples::{self, Session};
use crate::mains::discovered;
use crate::mentions::{Mentions, bindings, top_level};
use crate::plan::{Expects, Plan, Single};

/// The package's test suites, and then its uncalled properties and its examples.
pub(crate) fn everything(loader: &mut Loader) -> Result<Plan, LoadError> {
    let mut plan = discovered(loader)?;
    let mentions = Mentions::of(loader);
    let files = loader.package().files();
    let is_chosen = |index: &usize| {
        loader.modules()[*index].file.is_none_or(|file| !files[file].is_elsewhere())
    };
    let chosen: Vec<_> = (0..loader.modules().len()).filter(is_chosen).collect();
    for &index in &chosen {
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
    for index in chosen {
        let names =
            bindings(&loader.modules()[index]).filter(|(_, global)| !called.contains(global));
        let names = names.map(|(_, global)| loader.world().global(global).name.to_string());
        for name in names.filter(|name| name.starts_with("prop_")).collect::<Vec<_>>() {
            let test = Session::new(index).property(loader, &name);
            let test = test.map_err(|error| format!("cannot be tested: {}", error.diagnostics[0]));
            plan.singles.push(Single { name, test, expects: Expects::Verdict });
        }
        examples::add(&mut plan, loader, index);
    }
    plan.test_code = mentions.test_code(loader, &mains);
    Ok(plan)
}
