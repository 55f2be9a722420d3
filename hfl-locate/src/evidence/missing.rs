//! Signs of missing code: clauses that failing inputs fall through to, and values that nothing uses.

use std::collections::{BTreeMap, BTreeSet};

use hfl_edit::build::name_of;
use hfl_edit::{Form, NodeIndex, Unit, is_constant};
use hfl_syntax::ast::{ExprKind, Pattern, PatternKind};
use hfl_types::Resolution;
use rustc_hash::FxHashSet;

use super::baseline::{Baseline, Run};
use super::substitution::Overruling;

impl Baseline<'_> {
    fn is_alternative(&self, node: NodeIndex) -> bool {
        matches!(self.outline[node].form, Form::Clause(_) | Form::Guarded(_))
    }

    /// Some nodes, each with the share of the failing runs that point to it.
    pub fn shares<N: IntoIterator<Item = NodeIndex>>(
        &self,
        of: impl Fn(&Run) -> N,
    ) -> Vec<(NodeIndex, f64)> {
        let failing: Vec<_> = self.runs.iter().filter(|run| !run.passed).collect();
        let mut shares = BTreeMap::new();
        for node in failing.iter().flat_map(|run| of(run)) {
            *shares.entry(node).or_default() += 1.0 / failing.len() as f64;
        }
        shares.into_iter().collect()
    }

    /// The last clause or guard, if a run got past it.
    pub fn unmatched(&self, run: &Run) -> Option<NodeIndex> {
        self.last_alternative(run.crash_site?)
    }

    /// The code after which the case that a run lacked belongs.
    pub fn missing_case_of(&self, run: &Run) -> Option<NodeIndex> {
        self.unmatched(run).map(|last| self.outline.last_line_of(last))
    }

    /// The call or the pattern at which a run crashed. If that is not known, as when a partial
    /// function is passed to another, they are the uses of the function that the message names.
    pub fn crashing_nodes(&self, run: &Run) -> Vec<NodeIndex> {
        let outline = &self.outline;
        match (run.crash_site, &run.crash) {
            _ if self.unmatched(run).is_some() => Vec::new(),
            (Some(site), _) if let Form::Declaration(_) = outline[site].form => vec![site + 1],
            (Some(site), _) => vec![site],
            (None, Some(crash)) => {
                let named =
                    crash.message.split([':', '{']).next().and_then(|it| it.rsplit('.').next());
                let is_named = |name: &str| match &*crash.message {
                    "divide by zero" => {
                        ["div", "mod", "quot", "rem", "divMod", "quotRem"].contains(&name)
                    }
                    _ => Some(name) == named,
                };
                run.reached
                    .ones()
                    .filter(|&it| outline.expr(it).and_then(name_of).is_some_and(is_named))
                    .collect()
            }
            (None, None) => Vec::new(),
        }
    }

    /// For a constant that is the result of a clause or a guard, the one before that. A constant
    /// is seldom wrong in itself, and more often given to inputs that an earlier case should take.
    pub fn case_before(&self, result: NodeIndex) -> Option<NodeIndex> {
        let outline = &self.outline;
        outline.expr(result).filter(|it| is_constant(it))?;
        let case = outline[result].parent.filter(|&it| self.is_alternative(it))?;
        outline.siblings(case).into_iter().rfind(|&it| it < case)
    }

    /// The clauses and guards that failing runs come to, with how well another result would suit them.
    pub fn fallen_to(&self, overrulings: &[Overruling]) -> Vec<(NodeIndex, f64)> {
        let outline = &self.outline;
        let fallen_to = |&Overruling { node, mended, .. }: &Overruling| {
            let case = outline[node].parent.filter(|&it| self.is_alternative(it))?;
            let is_choice = outline.is_result(node) && outline.siblings(case).len() > 1;
            is_choice.then(|| (case, mended * self.suspicion(node)))
        };
        overrulings.iter().filter_map(fallen_to).collect()
    }

    /// The results, evaluated by failing runs, of clauses and lambdas that bind a variable in vain,
    /// each with a strength: the more of them a programmer writes, the less each means.
    pub fn ignoring_a_variable(&self) -> Vec<(NodeIndex, f64)> {
        let outline = &self.outline;
        let reached = self.reached_units().map(|unit| &outline.units[unit]);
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
        // If no failing run tried the last guard, the patterns before it are what failed.
        let can_fail = |&guard: &NodeIndex| {
            self.outline.place(guard + 1).text() != "otherwise" && self.counts(guard).failed > 0
        };
        Some(last_of(clause).filter(can_fail).unwrap_or(clause))
    }
}
