//! Slips in patterns, and in the order of clauses, guards and qualifiers.

use hfl_syntax::ast::{ExprKind, Pattern, PatternKind};

use super::{Mutator, costs};
use crate::{Edit, Form, NodeIndex, Piece, Splice, build};

/// How far a clause is moved.
const FURTHEST_MOVE: usize = 4;

impl Mutator<'_, '_> {
    pub(super) fn pattern_slips(self, pattern: &Pattern) -> Vec<Edit> {
        let mut edits: Vec<_> = (self.other_patterns(pattern).into_iter())
            .map(|(other, cost)| Edit::new(self.node, Piece::Pattern(other), cost))
            .collect();
        edits.extend(self.defaulted_binding());
        let later = self.outline.siblings(self.node).into_iter().filter(|&other| other > self.node);
        for other in later.filter(|&other| {
            self.at(other).ty() == self.ty() && self.at(other).text() != self.text()
        }) {
            let Form::Pattern(theirs) = self.outline[other].form else { continue };
            let moved =
                |node, pattern: &Pattern| Splice { node, piece: Piece::Pattern(pattern.clone()) };
            edits.push(Edit {
                site: self.node,
                splices: vec![moved(self.node, theirs), moved(other, pattern)],
                cost: costs::EXCHANGE_PATTERNS,
            });
        }
        edits
    }

    /// Patterns that differ from this one in a constant or a constructor.
    pub(super) fn other_patterns(self, pattern: &Pattern) -> Vec<(Pattern, f64)> {
        let mut others = Vec::new();
        match &pattern.kind {
            PatternKind::Literal(literal) => {
                let literals = self.instead_of(literal).into_iter();
                others.extend(literals.map(|(other, cost)| {
                    (build::pattern(PatternKind::Literal(other)), cost + costs::IN_A_PATTERN)
                }));
                others.push((build::wildcard(), costs::WILDCARD));
            }
            PatternKind::Con(con, fields) => {
                let siblings = self.ty().into_iter().flat_map(|ty| self.constructors(ty));
                let alike = siblings
                    .filter(|(name, count)| *count == fields.len() && name.name != con.name.name);
                others.extend(alike.map(|(name, _)| {
                    (build::constructor_pattern(name, fields.clone()), costs::OTHER_CONSTRUCTOR)
                }));
                if fields.is_empty() {
                    others.push((build::wildcard(), costs::WILDCARD));
                }
            }
            PatternKind::List(parts) if parts.is_empty() => {
                others.push((
                    build::pattern(PatternKind::List(vec![build::wildcard()])),
                    costs::SINGLETON_FOR_EMPTY,
                ));
                others.push((build::wildcard(), costs::WILDCARD));
            }
            _ => {}
        }
        others
    }

    /// Some clauses, guards or qualifiers, all of one kind, as a piece.
    pub(super) fn sequence(self, nodes: &[NodeIndex]) -> Piece {
        let (mut clauses, mut guards, mut qualifiers) = (Vec::new(), Vec::new(), Vec::new());
        for &node in nodes {
            match self.outline[node].form {
                Form::Clause(clause) => clauses.push(clause.clone()),
                Form::Guarded(guarded) => guards.push(guarded.clone()),
                Form::Statement(statement) => qualifiers.push(statement.clone()),
                _ => {}
            }
        }
        match self.outline[self.node].form {
            Form::Clause(_) => Piece::Clauses(clauses),
            Form::Guarded(_) => Piece::Guards(guards),
            _ => Piece::Qualifiers(qualifiers),
        }
    }

    /// The node removed, or moved up past some of those before it.
    pub(super) fn order_slips(self) -> Vec<Edit> {
        let siblings = self.outline.siblings(self.node);
        if siblings.len() < 2
            || matches!(self.outline.parent_kind(self.node), Some(ExprKind::Do(_)))
        {
            return Vec::new();
        }
        let mut edits =
            vec![Edit::new(self.node, self.sequence(&[]), costs::REMOVE_CASE + self.loss())];
        let at = siblings.partition_point(|&it| it < self.node);
        for from in at.saturating_sub(FURTHEST_MOVE)..at {
            let places = &siblings[from..=at];
            let sources = [self.node].into_iter().chain(places.iter().copied());
            let splices = places
                .iter()
                .zip(sources)
                .map(|(&node, source)| Splice { node, piece: self.sequence(&[source]) });
            edits.push(Edit {
                site: self.node,
                splices: splices.collect(),
                cost: costs::MOVE_CASE + costs::EACH_CASE_PASSED * (at - from) as f64,
            });
        }
        edits
    }
}
