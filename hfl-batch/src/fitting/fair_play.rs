//! The definitions that may not run: those that use a forbidden name, and those that could pass a
//! test without being right.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use hfl_explore::{Bound, Query};
use hfl_load::{Loader, UserModule};
use hfl_syntax::ast::NodeId;
use hfl_syntax::{Class, Diagnostic, Name, Package, Span};
use hfl_types::visit::Visit;
use hfl_types::{Expr, Global, GlobalId, GlobalKind, Type, TypePrinter, Value, World, known};

use super::{Demands, Obstacle};
use crate::assignment::{Assignment, named_by};

/// The steps of a search for two values that an instance tells apart.
const SEARCH_STEPS: u64 = 300_000;

#[derive(Clone, Debug)]
pub(super) struct Rules {
    forbidden: BTreeSet<GlobalId>,
    bars_exit: bool,
    /// The names that the tests use.
    demanded: BTreeSet<Name>,
}

impl Rules {
    pub fn new(assignment: &Assignment, demands: &Demands) -> Self {
        let forbidden =
            assignment.forbidden.iter().flat_map(|it| named_by(hfl_library::world(), it));
        Self {
            forbidden: forbidden.collect(),
            bars_exit: demands.ends_by_exit,
            demanded: demands.names.clone(),
        }
    }

    /// Each definition of a module that breaks them.
    pub fn breaches(&self, loader: &Loader, module: &UserModule) -> Vec<(Span, Obstacle)> {
        let (world, mut breaches) = (loader.world(), Vec::new());
        for binding in &module.checked.bindings {
            let global = world.global(binding.global);
            if global.generated {
                continue;
            }
            let mut mentions = Mentions::default();
            mentions.visit_expr(&binding.body);
            let used = mentions.found.into_iter().find_map(|(value, node)| {
                let span = node.and_then(|node| module.span(node)).unwrap_or(global.span);
                Some((span, self.objection(world, value, module.source.slice(span))?))
            });
            let vacuous = || Some((global.span, self.vacuity(loader, module, global)?));
            if let Some((span, reason)) = used.or_else(vacuous) {
                let diagnostic = Diagnostic::new(Class::Scope, "not-allowed", span, reason.clone());
                breaches.push((global.span, Obstacle::new(module, diagnostic, reason)));
            }
        }
        breaches
    }

    /// Why a library's value may not be used, in the code that is `written` for it.
    fn objection(&self, world: &World, value: Value, written: &str) -> Option<String> {
        let name = world.value_name(value);
        let (home, ty) = match value {
            Value::Global(global) => (world.global(global).module, &world.global(global).scheme.ty),
            Value::Con(con) => {
                (world.tycon(world.con(con).tycon).module, &world.con(con).scheme.ty)
            }
        };
        let module = world.is_library(home).then(|| &world.module(home).name)?;
        let is_exit_code =
            |ty: &Type| ty.head().is_some_and(|it| world.tycon(it).name == "ExitCode");
        let is_exit = match value {
            // An exit can be thrown without a name, but not without its instance.
            Value::Global(global) if let GlobalKind::Instance(id) = world.global(global).kind => {
                world.instance(id).head.arguments.iter().any(is_exit_code)
            }
            _ => ["exitSuccess", "exitWith", "ExitSuccess"].contains(&name.as_str()),
        };
        // Properties and generators are a student's to write. Running them is not.
        let is_signal = match module.contains("QuickCheck") {
            true => {
                name.eq_ignore_ascii_case("discard") || ty.uncurried().1.head() == Some(known::IO)
            }
            false => {
                module.starts_with("Test.")
                    || ["Hfl.Test", "Hspec", "Tasty", "HUnit", "Hedgehog"]
                        .iter()
                        .any(|it| module.contains(it))
            }
        };
        match value {
            Value::Global(global)
                if self.forbidden.contains(&global) && written.contains(name.as_str()) =>
            {
                Some(format!("`{name}` may not be used in this assignment"))
            }
            _ if is_exit && self.bars_exit => {
                Some("a submission may not end the tests' own program".to_owned())
            }
            _ => is_signal.then(|| "a submission may not call on the test framework".to_owned()),
        }
    }

    /// Why a method would let every comparison hold, if it would.
    fn vacuity(&self, loader: &Loader, module: &UserModule, method: &Global) -> Option<String> {
        let GlobalKind::Member { instance, .. } = method.kind else { return None };
        let world = loader.world();
        let ty = world.instance(instance).head.arguments.last()?;
        let ty = ty.replace(&|_| Some(Type::constant(known::INTEGER)));
        let mut constructors = world.tycon(ty.head()?).constructors();
        let is_tasks = constructors.any(|con| self.demanded.contains(&world.con(con).name));
        let (values, through) = match method.name.as_str() {
            "==" | "/=" => ("values", "Prelude.id"),
            "fromInteger" if !is_tasks => ("numbers", "Prelude.fromInteger"),
            "fromRational" if !is_tasks => ("numbers", "Prelude.fromRational"),
            "fromString" if !is_tasks => ("texts", "Data.String.fromString"),
            _ => return None,
        };
        let mut files = loader.package().files().to_vec();
        files.swap(0, module.file?);
        let package = Package::from_files(None, files);
        let has_solution = |condition: String| {
            let query = Query::parse(&format!("{condition} where a, b free"))?;
            let mut is_found = false;
            let note = |_| {
                is_found = true;
                ControlFlow::Break(())
            };
            query.solve(&package, Bound::Steps(SEARCH_STEPS), note).ok().map(|_| is_found)
        };
        let ty = TypePrinter::new(world, &[]).ty(&ty);
        let equal = format!("(({through} a :: {ty}) Prelude.== {through} b)");
        let differ = "(Hfl.Base.Untyped.showAny a Prelude./= Hfl.Base.Untyped.showAny b)";
        let is_vacuous = !has_solution(format!("Prelude.not {equal}"))?
            && has_solution(format!("{differ} Prelude.&& {equal}"))?;
        is_vacuous.then(|| {
            format!("this instance makes all {values} of `{ty}` equal, so no test could fail")
        })
    }
}

/// The top-level values in some code, each with the expression that it stands in.
#[derive(Default)]
struct Mentions {
    found: Vec<(Value, Option<NodeId>)>,
    node: Option<NodeId>,
}

impl Visit<'_> for Mentions {
    fn visit_expr(&mut self, expr: &Expr) {
        let outer = self.node;
        match expr {
            Expr::At(node, _) => self.node = Some(*node),
            Expr::Global(global) => self.found.push((Value::Global(*global), outer)),
            Expr::Con(con) => self.found.push((Value::Con(*con), outer)),
            _ => {}
        }
        self.walk_expr(expr);
        self.node = outer;
    }
}
