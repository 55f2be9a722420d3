//! Which expressions built the wrong part of a result, passed it on, or chose it.

use hfl_edit::Clues;
use hfl_edit::{NodeIndex, Outline, UnitIndex, build};
use hfl_syntax::ast::{Expr, Literal, NodeId};
use hfl_syntax::visit::VisitMut;
use hfl_test::{Observation, Part, Runner, Seen};
use hfl_types::Binding;
use rustc_hash::FxHashMap;

use super::baseline::RunIndex;
use super::lab::Lab;

/// How many different values are kept for a node.
const VALUES_KEPT: usize = 6;

/// How many of the conditions tested before the wrong part was built count as having chosen it.
const CHOOSERS: usize = 3;

/// Watching every expression takes some times the steps.
const WATCHING_SLOWDOWN: u64 = 20;

/// The share of the failing runs in which a node had each role.
#[derive(Clone, Copy, Default)]
pub(crate) struct Roles {
    pub built: f64,
    pub passed_on: f64,
    pub chose: f64,
}

impl Lab<'_, '_> {
    /// Watches every expression during the sampled failing runs.
    pub fn trace(&mut self, limit: u64) -> (FxHashMap<NodeIndex, Roles>, Clues) {
        let baseline = self.baseline;
        let outline = &baseline.outline;
        let watched: Vec<_> =
            baseline.reached_units().filter_map(|unit| watched(outline, unit)).collect();
        let experiment = |runner: &mut Runner, &run: &RunIndex, steps: &mut u64| {
            runner.install(&watched);
            let budget = (WATCHING_SLOWDOWN * baseline.runs[run].steps + 10_000).min(limit);
            let (attempt, observations) = runner.observing(&baseline.runs[run].case, budget);
            *steps += attempt.steps;
            observations
        };
        let traces = self.run(baseline.sample.clone(), limit, experiment, |_, _| ());

        let (mut roles, mut clues) = (FxHashMap::default(), Clues::default());
        for trace in &traces {
            credit(trace, 1.0 / traces.len() as f64, &mut roles);
            for (label, value) in
                trace.iter().rev().filter_map(|it| Some((it.label, literal(it.value.as_ref()?)?)))
            {
                let seen: &mut Vec<_> = clues.seen.entry(label as NodeIndex).or_default();
                if seen.len() < VALUES_KEPT && !seen.contains(&value) {
                    seen.push(value);
                }
            }
        }
        let attempts = baseline.sample.iter().filter_map(|&run| baseline.runs[run].attempt.clone());
        clues.mismatches = attempts.filter_map(|it| it.expected.zip(it.actual)).collect();
        clues.crashes = baseline.runs.iter().any(|run| run.crash.is_some());
        (roles, clues)
    }
}

fn literal(seen: &Seen) -> Option<Literal> {
    match seen {
        Seen::Bool(_) => None,
        Seen::Integer(n) => Some(Literal::Integer(n.clone())),
        Seen::Char(code) => Some(Literal::Char(*code)),
        Seen::String(codes) => Some(Literal::String(codes[..].into())),
    }
}

/// The last expressions to give the wrong part did so one after another, from the one that built it outwards.
fn credit(trace: &[Observation], share: f64, roles: &mut FxHashMap<NodeIndex, Roles>) {
    let last_of = |part| Some((part, trace.iter().rposition(|it| it.part == Some(part))?));
    let Some((part, last)) = last_of(Part::Wrong).or_else(|| last_of(Part::Holder)) else { return };
    let first =
        trace[..last].iter().rposition(|it| it.part != Some(part)).map_or(0, |before| before + 1);
    let mut add = |observations: &mut dyn Iterator<Item = &Observation>,
                   role: fn(&mut Roles) -> &mut f64| {
        let mut labels: Vec<_> = observations.map(|it| it.label as NodeIndex).collect();
        labels.sort_unstable();
        labels.dedup();
        labels.into_iter().for_each(|label| *role(roles.entry(label).or_default()) += share);
    };
    add(&mut trace[first..=first].iter(), |it| &mut it.built);
    add(&mut trace[first..=last].iter(), |it| &mut it.passed_on);
    let conditions =
        trace[..first].iter().rev().filter(|it| matches!(it.value, Some(Seen::Bool(_))));
    add(&mut conditions.take(CHOOSERS), |it| &mut it.chose);
}

/// A binding in which each expression that is no function reports its value.
fn watched(outline: &Outline, unit: UnitIndex) -> Option<Binding> {
    let is_data = |&node: &NodeIndex| {
        outline.expr(node).is_some()
            && !outline.is_applied(node)
            && outline.type_of(node).is_none_or(|ty| ty.as_function().is_none())
    };
    let labels = outline.units[unit]
        .nodes
        .clone()
        .filter(is_data)
        .map(|node| (outline[node].id, node))
        .collect();
    let mut declaration = outline.units[unit].declaration.clone();
    Watcher(labels).visit_decl(&mut declaration);
    outline.scope_of(unit).recheck(&declaration)
}

struct Watcher(FxHashMap<NodeId, NodeIndex>);

impl VisitMut for Watcher {
    fn visit_expr(&mut self, expr: &mut Expr) {
        self.walk_expr(expr);
        if let Some(&label) = self.0.get(&expr.id) {
            let observed = build::from_module("Hfl.Test.Probe", "observed");
            *expr = build::apply(observed, [build::integer(label as i64), std::mem::take(expr)]);
        }
    }
}
