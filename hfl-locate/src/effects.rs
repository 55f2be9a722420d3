//! Whether edited code could do harm outside a sandbox, as by removing another folder than it meant to.

use hfl_edit::{Outline, UnitIndex};
use hfl_syntax::{Package, PackageFile, Role};
use hfl_types::{Type, known};
use rustc_hash::FxHashMap;

/// How the names of functions that change files start.
const WRITERS: [&str; 16] = [
    "appendFile",
    "copyFile",
    "encodeFile",
    "openBinaryFile",
    "openFile",
    "removeDir",
    "removeFile",
    "removePath",
    "renameDir",
    "renameFile",
    "renamePath",
    "setPermissions",
    "sinkFile",
    "withBinaryFile",
    "withFile",
    "writeFile",
];

/// The modules, with those below them, that start programs or reach other machines.
const OUTWARD: [&str; 12] = [
    "Amazonka",
    "Database",
    "Development.Shake",
    "Hasql",
    "Network",
    "Servant.Client",
    "Shelly",
    "System.Cmd",
    "System.Posix",
    "System.Process",
    "Turtle",
    "UnliftIO.Process",
];

/// The first such name in the suites, or in the code that they can reach, with its file.
pub(crate) fn first_hazard(
    package: &Package,
    outline: &Outline,
    is_evaluated: impl Fn(UnitIndex) -> bool,
) -> Option<String> {
    let in_text = |file: &PackageFile, text: &str| {
        let is_outward = |module: &&str| {
            let below = OUTWARD.iter().filter_map(|it| module.strip_prefix(it));
            let is_own = package.module_names().any(|own| own == module);
            !is_own && below.into_iter().any(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        let mut words = text.split(|c: char| !c.is_alphanumeric());
        let writer = words.find(|word| WRITERS.iter().any(|it| word.starts_with(it)));
        let name =
            writer.or_else(|| file.imports().iter().map(|it| it.as_str()).find(is_outward))?;
        Some(format!("{} uses `{name}`", file.source.path().display()))
    };
    let mut tests = package.files().iter().filter(|file| file.role == Role::Test);
    tests.find_map(|file| in_text(file, file.source.text())).or_else(|| {
        reachable(outline, is_evaluated).into_iter().find_map(|unit| {
            let file = &package.files()[outline.scope_of(unit).module.file?];
            in_text(file, file.source.slice(outline.units[unit].declaration.span))
        })
    })
}

/// An edit may lead to any binding that an evaluated one names. In an action, it may put any
/// other action in.
fn reachable(outline: &Outline, is_evaluated: impl Fn(UnitIndex) -> bool) -> Vec<UnitIndex> {
    let all = 0..outline.units.len();
    let mut unseen: FxHashMap<_, _> =
        all.clone().map(|it| (outline.units[it].global, it)).collect();
    let mut reached = Vec::from_iter(all.clone().filter(|&unit| is_evaluated(unit)));
    let mut next = 0;
    while let Some(&unit) = reached.get(next) {
        let is_action = |ty: &Type| ty.parts().any(|it| matches!(it, Type::Con(known::IO, ..)));
        if outline.units[unit].nodes.clone().filter_map(|node| outline.type_of(node)).any(is_action)
        {
            return all.collect();
        }
        reached.extend(outline.globals_used_by(unit).filter_map(|global| unseen.remove(&global)));
        next += 1;
    }
    reached
}
