//! Signs of missing code: clauses that failing inputs fall through to, and values that nothing uses.

use std::collections::BTreeSet;

use hfl_edit::{Form, NodeIndex, Unit};
use hfl_spectrum::{Formula, Score};
use hfl_syntax::ast::{ExprKind, Pattern, PatternKind};
use hfl_types::Resolution;
use rustc_hash::{FxHashMap, FxHashSet};

use super::baseline::Baseline;
use super::substitution::Overruling;

/// A place where a case may have been left out.
#[derive(Clone, Copy)]
pub(crate) enum Gap {
    /// This share of the failing runs matched no clause, and this is the last.
    Unmatched(f64),
    /// Failing runs come to this clause or guard, and another result would suit them this well.
    FallenTo(f64),
}

impl Baseline<'_> {
    fn is_alternative(&self, node: NodeIndex) -> bool {
        matches!(self.outline[node].form, Form::Clause(_) | Form::Guarded(_))
    }

    pub fn gaps(&self, overrulings: &[Overruling]) -> FxHashMap<NodeIndex, Gap> {
        let outline = &self.outline;
        let mut gaps = FxHashMap::default();
        for Overruling { node, mended, .. } in
            overrulings.iter().filter(|it| outline.is_result(it.node))
        {
            let Some(taken) = outline[*node].parent.filter(|&parent| self.is_alternative(parent))
            else {
                continue;
            };
            let is_choice = outline.siblings(taken).len() > 1;
            let strength = mended * Formula::Ochiai.score(self.counts(*node));
            if is_choice
                && !matches!(gaps.get(&taken), Some(&Gap::FallenTo(known)) if known >= strength)
            {
                gaps.insert(taken, Gap::FallenTo(strength));
            }
        }
        let failing: Vec<_> = self.runs.iter().filter(|run| !run.passed).collect();
        for site in failing.iter().filter_map(|run| run.crash_site) {
            let Some(last) = self.last_alternative(site) else { continue };
            let earlier =
                if let Some(Gap::Unmatched(share)) = gaps.get(&last) { *share } else { 0.0 };
            gaps.insert(last, Gap::Unmatched(earlier + 1.0 / failing.len() as f64));
        }
        gaps
    }

    /// The results, evaluated by failing runs, of clauses and lambdas that bind a variable in vain,
    /// each with a strength: the more of them a programmer writes, the less each means.
    pub fn ignoring_a_variable(&self) -> Vec<(NodeIndex, f64)> {
        let outline = &self.outline;
        let reached = outline.units.iter().filter(|unit| self.counts(unit.nodes.start).failed > 0);
        let is_owner =
            |&it: &NodeIndex| !matches!(outline[it].form, Form::Pattern(_) | Form::Declaration(_));
        let owners: BTreeSet<_> = (reached.flat_map(|unit| self.idle_variables(unit)))
            .filter_map(|idle| outline.ancestors(idle).find(is_owner))
            .collect();
        let inside = owners.iter().flat_map(|&owner| outline.descendants(owner));
        let results = inside.filter(|&it| outline.is_result(it) && self.counts(it).failed > 0);
        results.map(|it| (it, 1.0 / owners.len() as f64)).collect()
    }

    fn idle_variables(&self, unit: &Unit) -> Vec<NodeIndex> {
        let outline = &self.outline;
        let facts = &outline.scopes[unit.scope].module.checked.facts;
        let uses = unit.nodes.clone().filter(|&node| outline.expr(node).is_some());
        let binding = |node: NodeIndex| match facts.resolution(outline[node].id)? {
            Resolution::Local(index) => Some(facts.variables()[index as usize].span),
            Resolution::Value(_) => None,
        };
        let used: FxHashSet<_> = uses.filter_map(binding).collect();
        // GHC does not warn of a name that starts with an underscore either.
        let is_idle = |&node: &NodeIndex| match outline[node].form {
            Form::Pattern(Pattern { span, kind: PatternKind::Var(name), .. }) => {
                !name.starts_with('_') && !used.contains(span)
            }
            _ => false,
        };
        unit.nodes.clone().filter(is_idle).collect()
    }

    /// Whether a node is a lone variable, and all of a definition without parameters.
    pub fn is_alias(&self, node: NodeIndex) -> bool {
        let outline = &self.outline;
        let is_whole = |clause: NodeIndex| {
            let is_defining = |it: NodeIndex| matches!(outline[it].form, Form::Declaration(_));
            matches!(outline[clause].form, Form::Clause(_))
                && outline.descendants(clause).len() == 1
                && outline[clause].parent.is_some_and(is_defining)
        };
        outline.expr(node).is_some_and(|it| matches!(it.kind, ExprKind::Var(_)))
            && outline[node].parent.is_some_and(is_whole)
    }

    /// The last clause of a function or `case`, or its last guard if all its guards can fail.
    fn last_alternative(&self, construct: NodeIndex) -> Option<NodeIndex> {
        let last_of =
            |node| self.outline.children(node).filter(|&it| self.is_alternative(it)).last();
        let construct = if self.is_alternative(construct) {
            self.outline[construct].parent?
        } else {
            construct
        };
        let clause = last_of(construct)?;
        let can_fail = |&guard: &NodeIndex| self.outline.place(guard + 1).text() != "otherwise";
        Some(last_of(clause).filter(can_fail).unwrap_or(clause))
    }
}
