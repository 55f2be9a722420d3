//! Cases that were left out: a further guard, clause or branch.

use hfl_syntax::ast::{Body, Clause, Expr, ExprKind, Literal, Pattern, PatternKind};
use hfl_syntax::parse_expression;
use hfl_syntax::visit::VisitMut;
use hfl_types::{Type, known};

use super::conditions::{discount, function_of_variables};
use super::{Mutator, Term, costs, is_string};
use crate::build::{self, apply, name_of, named, wildcard};
use crate::{Edit, Form, NodeIndex, Piece};

/// How many of the nearest other results are tried as the result of a new case.
const NEIGHBOURS: usize = 6;

/// How many of the module's characters are, since a test that crashes does not say what it expected.
const WRITTEN_CHARACTERS: u8 = 12;

/// What a base case gives is often only to be found in the tests, if it is this short.
const LONGEST_QUOTED_RESULT: usize = 16;

impl<'p> Mutator<'_, 'p> {
    /// What this expression, or this function, might give in a case of its own, cheapest first.
    pub fn other_results(self) -> Vec<Term> {
        let Some((_, ty)) = self.ty().map(Type::uncurried) else { return Vec::new() };
        let mut results = self.constants(ty);
        let unit = self.outline.units[self.outline[self.node].unit].nodes.clone();
        let mut texts = vec![self.text()];
        for other in unit.filter(|&it| self.outline.is_result(it) && self.at(it).ty() == Some(ty)) {
            let Some(expr) = self.outline.expr(other).filter(|_| self.at(other).is_closed()) else {
                continue;
            };
            let is_constant = matches!(&expr.kind, ExprKind::Con(_))
                || ["0", "1", "[]", "\"\""].contains(&self.at(other).text());
            if !is_constant && !texts.contains(&self.at(other).text()) && texts.len() <= NEIGHBOURS
            {
                texts.push(self.at(other).text());
                let is_failure = self.at(other).text().starts_with("Left");
                let cost =
                    if is_failure { costs::NEIGHBOUR_FAILURE } else { costs::NEIGHBOUR_RESULT };
                results.push(Term::new(expr.clone(), cost));
            }
        }
        // A problem reported through `Left`, or a plain value through `Just`.
        for (name, _) in self.constructors(ty).into_iter().filter(|(_, fields)| *fields == 1) {
            let Some(con) = self.scope().lookup(name.clone()) else { continue };
            let field = ty.arguments().iter().find(|it| {
                con.scheme.may_have(self.world(), &Type::function((*it).clone(), ty.clone()))
            });
            let fields = field.into_iter().flat_map(|field| self.constants(field));
            results.extend(fields.map(|it| {
                Term::new(apply(named(name.clone()), [it.expr]), costs::WRAPPED_CONSTANT)
            }));
        }
        results.extend(
            self.variables()
                .into_iter()
                .filter(|it| it.ty == *ty)
                .map(|it| Term::new(it.term.expr, costs::VARIABLE_RESULT + it.term.cost)),
        );
        if ty.head() == Some(known::CHAR) {
            let chars = self.written().filter(|it| matches!(it, Literal::Char(_)));
            let ranked = (0..WRITTEN_CHARACTERS).zip(chars);
            results.extend(ranked.map(|(rank, it)| {
                Term::new(
                    build::literal(it),
                    costs::WRITTEN_CHARACTER_RESULT + costs::EACH_LATER_CHARACTER * f64::from(rank),
                )
            }));
        }
        results.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        results
    }

    /// Whether the expression is small, and uses no local variable.
    fn is_closed(self) -> bool {
        let inside = self.node..self.outline[self.node].end;
        inside.len() <= 8 && inside.into_iter().all(|it| !self.at(it).is_local())
    }

    /// For a result, a guard or a branch ahead of it that gives another result instead.
    pub fn further_guards(self, result: &Term) -> Vec<Edit> {
        let (Some(expr), Some(parent)) =
            (self.outline.expr(self.node), self.outline[self.node].parent)
        else {
            return Vec::new();
        };
        let outline = self.outline;
        let cost_of = |it: &Term| it.cost - discount(&it.expr, false) + result.cost;
        let mut edits = Vec::new();
        let parameters = self.ty().map_or(Vec::new(), |ty| ty.uncurried().0);
        if let (Form::Guarded(_), []) = (outline[parent].form, &parameters[..]) {
            let first = outline.siblings(parent)[0];
            let mut places = vec![(first, costs::FURTHER_GUARD - costs::FIRST_GUARD)];
            places.extend((parent != first).then_some((parent, costs::FURTHER_GUARD)));
            for condition in self.conditions() {
                for &(place, cost) in &places {
                    let Form::Guarded(old) = outline[place].form else { continue };
                    let new = build::guarded(condition.expr.clone(), result.expr.clone());
                    let piece = Piece::Guards(vec![new, old.clone()]);
                    edits.push(Edit::new(place, piece, cost + cost_of(&condition)));
                }
            }
            return edits;
        }
        // A function that names no parameters is given some.
        let fresh = self.fresh_variables(&parameters);
        let naming = costs::EACH_NEW_PARAMETER * fresh.len() as f64;
        let old = apply(expr.clone(), fresh.iter().map(|it| it.term.expr.clone()));
        for condition in self.conditions_on([fresh.clone(), self.variables()].concat()) {
            let cost = costs::FURTHER_BRANCH + cost_of(&condition) + naming;
            let choice = build::conditional(condition.expr, result.expr.clone(), old.clone());
            edits.push(self.replace(function_of_variables(&fresh, choice), cost));
        }
        edits
    }

    /// For a clause, a base case ahead of it, or a variant of it after it.
    pub(super) fn further_clauses(self) -> Vec<Edit> {
        let Form::Clause(clause) = self.outline[self.node].form else { return Vec::new() };
        let ahead =
            |(new, cost)| Edit::new(self.node, Piece::Clauses(vec![new, clause.clone()]), cost);
        let site = self
            .outline
            .siblings(self.node)
            .into_iter()
            .find(|&it| it > self.node)
            .unwrap_or(self.node);
        let after = |(new, cost)| Edit {
            site,
            ..Edit::new(self.node, Piece::Clauses(vec![clause.clone(), new]), cost)
        };
        self.base_cases(clause)
            .into_iter()
            .map(ahead)
            .chain(self.variants(clause).into_iter().map(after))
            .collect()
    }

    fn parameters(self) -> impl Iterator<Item = (NodeIndex, &'p Pattern)> {
        let children = self.outline.children(self.node);
        children.filter_map(move |at| {
            if let Form::Pattern(it) = self.outline[at].form { Some((at, it)) } else { None }
        })
    }

    /// The last of the results that a clause or a guard can give.
    pub(super) fn last_result(self) -> Option<Self> {
        let outline = self.outline;
        let is_inner_guard =
            |at: NodeIndex| at != self.node && matches!(outline[at].form, Form::Guarded(_));
        let is_own = |&it: &NodeIndex| {
            outline.is_result(it)
                && outline.ancestors(it).find(|&at| !is_inner_guard(at)) == Some(self.node)
        };
        outline.descendants(self.node).rfind(is_own).map(|at| self.at(at))
    }

    /// Clauses that take one special value of one parameter.
    fn base_cases(self, clause: &Clause) -> Vec<(Clause, f64)> {
        let Some(body) = self.last_result().filter(|it| it.is_data()) else { return Vec::new() };
        let mut results = body.other_results();
        results.extend(body.expected_results());
        let mut clauses = Vec::new();
        for (position, (at, _)) in self.parameters().enumerate() {
            let Some(ty) = self.at(at).ty() else { continue };
            for (special, cost) in body.special_values(ty) {
                let mut results = results.clone();
                if matches!(&special.kind, PatternKind::List(parts) if parts.len() == 1) {
                    results.extend(
                        [build::plain("x"), build::list([build::plain("x")])]
                            .map(|it| Term::new(it, costs::ELEMENT_RESULT)),
                    );
                }
                if let PatternKind::Literal(Literal::Char(code)) = special.kind {
                    results.push(Term::new(
                        build::literal(Literal::Char(code)),
                        costs::SAME_CHARACTER_RESULT,
                    ));
                }
                for result in results {
                    // A parameter keeps its name only if the result is that name.
                    let is_used = |it: &Pattern| matches!(&it.kind, PatternKind::Var(name) if name_of(&result.expr) == Some(name));
                    let mut patterns: Vec<_> = clause
                        .patterns
                        .iter()
                        .map(|it| if is_used(it) { it.clone() } else { wildcard() })
                        .collect();
                    patterns[position] = special.clone();
                    clauses.push((
                        build::clause(patterns, result.expr),
                        costs::BASE_CASE + cost + result.cost,
                    ));
                }
            }
        }
        clauses
    }

    /// The patterns of the values of a type that often need a case of their own.
    fn special_values(self, ty: &Type) -> Vec<(Pattern, f64)> {
        let literal = |value, cost| (build::pattern(PatternKind::Literal(value)), cost);
        let list = |parts, cost| (build::pattern(PatternKind::List(parts)), cost);
        if ty.element().is_some() {
            let empty = if is_string(ty) {
                literal(build::string(""), costs::EMPTY_CASE)
            } else {
                list(Vec::new(), costs::EMPTY_CASE)
            };
            return vec![empty, list(vec![build::variable_pattern("x")], costs::SINGLETON_CASE)];
        }
        if self.is_number(ty) {
            return vec![
                literal(Literal::Integer(0.into()), costs::ZERO_CASE),
                literal(Literal::Integer(1.into()), costs::ONE_CASE),
            ];
        }
        if ty.head() == Some(known::CHAR) {
            let marks = self.landmarks(ty, &self.seen_nearby().collect::<Vec<_>>()).into_iter();
            return marks
                .filter_map(|it| {
                    if let ExprKind::Literal(value) = it.expr.kind {
                        let is_written = self.written().any(|it| it == value);
                        Some(literal(
                            value,
                            it.cost + if is_written { 0.0 } else { costs::CASE_FOR_A_TEST },
                        ))
                    } else {
                        None
                    }
                })
                .collect();
        }
        let constructors = self.constructors(ty);
        let is_choice = constructors.len() > 1;
        let patterns = constructors.into_iter().map(|(name, fields)| {
            (build::constructor_pattern(name, vec![wildcard(); fields]), costs::CONSTRUCTOR_CASE)
        });
        patterns.filter(|_| is_choice).collect()
    }

    /// The short values that failing tests expect.
    pub(super) fn expected_results(self) -> Vec<Term> {
        let texts = self.clues.mismatches.iter().map(|(expected, _)| expected);
        let values = texts.filter(|text| text.len() <= LONGEST_QUOTED_RESULT).filter_map(|text| {
            let syntax = &self.scope().module.syntax;
            let parsed = parse_expression(text, syntax.extensions, &mut { syntax.next_id }).ok()?;
            Some(Term::new(constant(&parsed)?, costs::EXPECTED_RESULT))
        });
        values.take(2).collect()
    }

    /// Copies of a clause, each with one pattern changed or its two exchanged.
    fn variants(self, Clause { patterns, rhs, .. }: &Clause) -> Vec<(Clause, f64)> {
        let (Body::Plain(body), []) = (&rhs.body, &rhs.bindings[..]) else { return Vec::new() };
        let mut variants = Vec::new();
        if let [first, second] = &patterns[..] {
            variants.push((
                build::clause(vec![second.clone(), first.clone()], body.clone()),
                costs::MIRRORED_CLAUSE,
            ));
        }
        for inner in self.parameters().flat_map(|(at, _)| at..self.outline[at].end) {
            let Form::Pattern(old) = self.outline[inner].form else { continue };
            for (new, cost) in self.at(inner).other_patterns(old) {
                let mut changed = build::clause(patterns.clone(), body.clone());
                let mut rewrite = Rewrite { old, new };
                changed.patterns.iter_mut().for_each(|it| rewrite.visit_pattern(it));
                variants.push((changed, costs::VARIANT_CLAUSE + cost));
            }
        }
        variants
    }
}

/// A literal, or a constructor applied to such constants, as new syntax.
fn constant(expr: &Expr) -> Option<Expr> {
    match &expr.unparenthesised().kind {
        ExprKind::Literal(value) => Some(build::literal(value.clone())),
        ExprKind::Con(name) => Some(named(name.clone())),
        ExprKind::App(con, fields) => {
            Some(apply(constant(con)?, fields.iter().map(constant).collect::<Option<Vec<_>>>()?))
        }
        _ => None,
    }
}

/// Replaces one pattern inside another. What surrounds it is no longer the user's text.
struct Rewrite<'p> {
    old: &'p Pattern,
    new: Pattern,
}

impl VisitMut for Rewrite<'_> {
    fn visit_pattern(&mut self, pattern: &mut Pattern) {
        if pattern.id == self.old.id {
            *pattern = self.new.clone();
        } else if pattern.span.contains(self.old.span) {
            pattern.span = Default::default();
            self.walk_pattern(pattern);
        }
    }
}
