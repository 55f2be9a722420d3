//! What a function or an expression was given in one run, and what it gave.

use hfl_edit::build::{self, apply, from_module, plain};
use hfl_edit::{Edit, Form, NodeIndex, Outline, Piece, UnitIndex};
use hfl_syntax::Name;
use hfl_syntax::ast::{Decl, DeclKind, Expr, NodeId};
use hfl_test::{Call, Runner};
use hfl_types::{Binding, GlobalKind, LocalVariable, Type, known};

use super::baseline::{Baseline, RunIndex};

/// Noting calls takes some times the steps.
const SLOWDOWN: u64 = 4;

/// How many variables are named beside an expression's value.
const MOST_VARIABLES: usize = 3;

/// A call of `Hfl.Test.Probe.called` that notes some values, and the value that it gives.
fn noted(
    outline: &Outline,
    unit: UnitIndex,
    inputs: &[(&str, &Type)],
    output: (Expr, &Type),
) -> Expr {
    let world = outline.scope_of(unit).world;
    let display = |ty: &Type| match world.dictionary(known::SHOW_CLASS, ty) {
        Some(_) => from_module("Hfl.Test.Probe", "shown"),
        None => from_module("Hfl.Base.Untyped", "showArgument"),
    };
    let inputs = build::list(inputs.iter().map(|(name, ty)| apply(display(ty), [plain(name)])));
    let called = from_module("Hfl.Test.Probe", "called");
    apply(called, [build::integer(unit as i64), inputs, display(output.1), output.0])
}

/// A top-level function, with or without an edit, that notes its calls under its unit.
pub(super) fn noting_calls(
    outline: &Outline,
    unit: UnitIndex,
    mut original: Decl,
) -> Option<Binding> {
    let global = outline.scope_of(unit).world.global(outline.units[unit].global);
    let (mut outer, inner_name) = (original.clone(), "hfl'original");
    let (DeclKind::Function(wrapper), DeclKind::Function(inner), GlobalKind::Value) =
        (&mut outer.kind, &mut original.kind, global.kind)
    else {
        return None;
    };
    (inner.name.name, original.id) = (inner_name.into(), NodeId::default());

    let (parameters, result) = global.scheme.ty.uncurried();
    let names: Vec<_> = (0..parameters.len()).map(|at| format!("hfl'{at}")).collect();
    let inputs: Vec<_> = names.iter().map(String::as_str).zip(parameters).collect();
    let call = apply(plain(inner_name), names.iter().map(|name| plain(name)));
    let patterns = names.iter().map(|name| build::variable_pattern(name)).collect();
    let mut clause = build::clause(patterns, noted(outline, unit, &inputs, (call, result)));
    clause.rhs.bindings.push(original);
    wrapper.clauses = vec![clause];
    outline.scope_of(unit).recheck(&outer)
}

impl Baseline<'_> {
    /// The first few calls that some bindings note in a run.
    pub(super) fn calls(&self, runner: &mut Runner, run: RunIndex, most: usize) -> Vec<Call> {
        let run = &self.runs[run];
        runner.calls(&run.case, (SLOWDOWN * run.budget).min(self.most_steps), most)
    }

    /// The calls of a function in a run, with an edit or as it is.
    pub(super) fn calls_of(
        &self,
        runner: &mut Runner,
        unit: UnitIndex,
        edit: Option<&Edit>,
        run: RunIndex,
        most: usize,
    ) -> Option<Vec<Call>> {
        let outline = &self.outline;
        let original = || outline.units[unit].declaration.clone();
        let declaration = edit.map_or_else(original, |edit| edit.applied_to(unit, outline));
        let mut bindings = edit.map_or(Some(Vec::new()), |edit| self.compile(edit))?;
        bindings.retain(|it| it.global != outline.units[unit].global);
        bindings.push(noting_calls(outline, unit, declaration)?);
        runner.install(&bindings);
        Some(self.calls(runner, run, most))
    }

    /// The evaluations of an expression in a run, each with the values of the variables named.
    pub(super) fn evaluations(
        &self,
        runner: &mut Runner,
        node: NodeIndex,
        run: RunIndex,
        most: usize,
    ) -> Option<(Vec<Name>, Vec<Call>)> {
        let outline = &self.outline;
        let ty = outline.type_of(node).filter(|ty| ty.as_function().is_none())?;
        let variables = variables_behind(outline, node);
        let inputs: Vec<_> = variables.iter().map(|it| (it.name.as_str(), &it.scheme.ty)).collect();
        let probe = noted(outline, outline[node].unit, &inputs, (outline.expr(node)?.clone(), ty));
        runner.install(&self.compile(&Edit::new(node, Piece::Expr(probe), 0.0))?);
        Some((variables.iter().map(|it| it.name.clone()).collect(), self.calls(runner, run, most)))
    }
}

/// The variables that an expression uses, or if it uses none, the nearest parameters.
fn variables_behind<'o>(outline: &'o Outline, node: NodeIndex) -> Vec<&'o LocalVariable> {
    let mut visible: Vec<&LocalVariable> = Vec::new();
    for variable in outline.scope(node).module.checked.facts.in_scope(outline[node].id) {
        if visible.iter().all(|inner| inner.name != variable.name) {
            visible.push(variable);
        }
    }
    visible.retain(|it| it.scheme.ty.as_function().is_none() && it.scheme.variables.is_empty());
    let is_used = |variable: &LocalVariable| {
        let mut inside = (node..outline[node].end).filter_map(|it| outline.expr(it));
        inside.any(|it| build::name_of(it) == Some(&variable.name))
    };
    let is_parameter = |variable: &LocalVariable| {
        let mut nodes = outline.units[outline[node].unit].nodes.clone();
        nodes.any(|it| {
            outline[it].id == variable.binder && matches!(outline[it].form, Form::Pattern(_))
        })
    };
    let uses_any = visible.iter().any(|it| is_used(it));
    visible.retain(|it| if uses_any { is_used(it) } else { is_parameter(it) });
    visible.truncate(MOST_VARIABLES);
    visible.sort_by_key(|it| it.span);
    visible
}
