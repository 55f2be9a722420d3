//! The code by which tests judge a result. Weakening it makes them pass, and mends nothing.

use hfl_edit::build::name_of;
use hfl_edit::{Outline, UnitIndex};
use hfl_syntax::ast::{Decl, DeclKind, Expr, ExprKind};
use hfl_syntax::visit::Visit;
use hfl_syntax::{Role, Span};
use hfl_test::Suite;
use hfl_types::{GlobalId, GlobalKind, Uses, Value, known};
use rustc_hash::FxHashSet;

/// The instances that compare and print, and the functions that tests use only to say what a
/// property expects or assumes.
pub(super) fn judges(suite: &Suite, outline: &Outline) -> FxHashSet<UnitIndex> {
    let world = suite.program().world();
    let (mut expecting, mut tested) = (Vec::new(), Vec::new());
    for module in suite.program().modules() {
        for decl in &module.syntax.decls {
            let Some(global) = module.checked.defined_by(decl.id) else { continue };
            if module.role == Role::Code && !suite.is_test_code(global) {
                continue;
            }
            let mut expectations = Expectations::default();
            if is_property(decl) {
                expectations.visit_decl(decl);
            }
            let mut named = [Vec::new(), Vec::new()];
            for it in Uses::of_decl(decl).free() {
                let Some(Value::Global(global)) = module.checked.lookup(world, &it.name) else {
                    continue;
                };
                named[usize::from(expectations.0.iter().any(|side| side.contains(it.span)))]
                    .push(global);
            }
            let [elsewhere, expected] = named;
            tested.extend(elsewhere.into_iter().filter(|it| !expected.contains(it)));
            expecting.extend(expected);
        }
    }
    let mut judges = FxHashSet::default();
    if !expecting.is_empty() {
        judges = &reachable(outline, expecting) - &reachable(outline, tested);
    }
    let compares_or_prints = |&unit: &UnitIndex| match world.global(outline.units[unit].global).kind
    {
        GlobalKind::Member { instance, .. } => {
            [known::EQ_CLASS, known::SHOW_CLASS].contains(&world.instance(instance).head.class)
        }
        _ => false,
    };
    judges.extend((0..outline.units.len()).filter(compares_or_prints));
    judges
}

fn is_property(decl: &Decl) -> bool {
    matches!(&decl.kind, DeclKind::Function(it) if it.name.name.starts_with("prop_"))
}

fn reachable(outline: &Outline, mut waiting: Vec<GlobalId>) -> FxHashSet<UnitIndex> {
    let mut reached = FxHashSet::default();
    while let Some(global) = waiting.pop() {
        let unit = outline.units.iter().position(|unit| unit.global == global);
        if let Some(unit) = unit.filter(|&unit| reached.insert(unit)) {
            waiting.extend(outline.globals_used_by(unit));
        }
    }
    reached
}

/// The right side of each equality, and the left side of each implication.
#[derive(Default)]
struct Expectations(Vec<Span>);

impl Visit<'_> for Expectations {
    fn visit_expr(&mut self, expr: &Expr) {
        if let ExprKind::Binary(it) = &expr.kind {
            match name_of(&it.operator) {
                Some("==" | "===" | "shouldBe") => self.0.push(it.right.span),
                Some("==>") => self.0.push(it.left.span),
                _ => {}
            }
        }
        self.walk_expr(expr);
    }
}
