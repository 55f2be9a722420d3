//! Clauses and guards that failing inputs fall through to, or off the end of.

use hfl_spectrum::{Formula, Score};
use rustc_hash::FxHashMap;

use super::baseline::Baseline;
use super::substitution::Overruling;
use crate::edit::{Form, NodeIndex};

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
