//! Whether a `main` that uses no test runner has a way to fail, or only prints.

use hfl_load::Program;
use hfl_syntax::Role;
use hfl_types::visit::Visit;
use hfl_types::{Expr, GlobalId, Type, known};
use rustc_hash::FxHashSet;

use crate::mentions::is_framework;

/// The library's functions that end a program with a failure.
const EXITS: [&str; 3] = ["exitFailure", "exitWith", "die"];

/// Those that check something by throwing, or by evaluating what may throw.
const CHECKS: [&str; 14] = [
    "error",
    "errorWithoutStackTrace",
    "undefined",
    "throw",
    "throwIO",
    "ioError",
    "fail",
    "assert",
    "guard",
    "fromJust",
    "evaluate",
    "rnf",
    "deepseq",
    "force",
];

/// A function of the code under test may crash, but that is no check unless it is an action.
pub(crate) fn can_fail(program: &Program, main: GlobalId) -> bool {
    let world = program.world();
    let (mut reached, mut waiting) = (FxHashSet::from_iter([main]), vec![main]);
    while let Some(global) = waiting.pop() {
        let Some(binding) = program.code().binding(global) else { continue };
        let owner = world.global(global);
        let is_checker = program.module(owner.module).is_some_and(|it| it.role != Role::Code)
            || owner.scheme.ty.parts().any(|it| matches!(it, Type::Con(known::IO, ..)));
        let mut contents = Contents::default();
        contents.visit_expr(&binding.body);
        let fails = |&named: &GlobalId| {
            let (name, module) =
                (&world.global(named).name, world.module(world.global(named).module));
            let is_check = CHECKS.contains(&name.as_str()) || is_framework(module);
            module.library && (EXITS.contains(&name.as_str()) || is_checker && is_check)
        };
        if contents.globals.iter().any(fails) {
            return true;
        }
        waiting.extend(contents.globals.into_iter().filter(|&named| reached.insert(named)));
    }
    false
}

#[derive(Default)]
struct Contents {
    globals: Vec<GlobalId>,
}

impl Visit<'_> for Contents {
    fn visit_expr(&mut self, expr: &Expr) {
        if let Expr::Global(global) = expr {
            self.globals.push(*global);
        }
        self.walk_expr(expr);
    }
}
