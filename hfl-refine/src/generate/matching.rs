//! Patterns, guards, and the paths that fall through them.

use hfl_syntax::Name;
use hfl_types::{ConId, Type, known};

use super::{Blame, Generator, Value};
use crate::core::{Gap, Pattern, Rhs};
use crate::horn::{Demand, Env};
use crate::logic::{Op, Term, Vocabulary};
use crate::refined::Refined;
use crate::shapes;

/// In a type with more constructors, a failed match tells nothing of the others' measures.
const MOST_SIBLINGS: u32 = 24;

impl Generator<'_> {
    /// Checks each result, and gives what holds when none is reached.
    pub(super) fn rhs(&mut self, start: Env, rhs: &Rhs, wanted: &Refined, demand: Demand) -> Term {
        let (mut env, outer) = (start, self.visible.len());
        let failure = match rhs {
            Rhs::Body(body) => {
                self.check(env, body, wanted, demand);
                Term::FALSE
            }
            Rhs::Let(groups, rest) => {
                groups.iter().for_each(|group| self.group(&mut env, group));
                self.rhs(env, rest, wanted, demand)
            }
            Rhs::Guard(pattern, expr, rest) => {
                let value = if self.forces(pattern) {
                    self.evaluate(&mut env, expr)
                } else {
                    self.unevaluated(&mut env, expr)
                };
                let test = self.test(&mut env, pattern, value, &Term::TRUE);
                let matched = self.system.deciding(env, test.clone(), self.site(expr.span));
                (!test.clone()).or(test.and(self.rhs(matched, rest, wanted, demand)))
            }
            Rhs::First(alternatives) => {
                for alternative in alternatives {
                    let failure = self.rhs(env, alternative, wanted, demand);
                    env = match alternative.condition() {
                        Some(span) => self.system.deciding(env, failure, self.site(span)),
                        None => self.system.assuming(env, failure),
                    };
                }
                Term::TRUE
            }
        };
        self.visible.truncate(outer);
        if failure == Term::FALSE { failure } else { self.system.between(start, env).and(failure) }
    }

    /// Requires that a match cannot fail.
    pub(super) fn exclude(&mut self, env: Env, failure: Term, gap: Option<Gap>) {
        if let Some(gap) = gap
            && failure != Term::FALSE
            && !self.flags().no_totality
        {
            let env = self.system.assuming(env, failure);
            self.require(
                env,
                &Term::FALSE,
                Blame { demand: Demand::Totality(gap.description), span: gap.span, computes: true },
            );
        }
    }

    fn forces(&self, pattern: &Pattern) -> bool {
        match pattern {
            Pattern::Bind(_, inner) => self.forces(inner),
            Pattern::Con(con, parts) if self.core.world.con(*con).newtype => {
                parts.iter().any(|part| self.forces(part))
            }
            Pattern::Con(..) | Pattern::Literal(_) => true,
            Pattern::Wild | Pattern::View(..) | Pattern::Lazy(..) => false,
        }
    }

    /// Binds a pattern's variables, and gives the condition under which it matches.
    /// The value exists only where `path` holds.
    fn test(&mut self, env: &mut Env, pattern: &Pattern, value: Value, path: &Term) -> Term {
        match pattern {
            Pattern::Wild => Term::TRUE,
            Pattern::Bind(var, inner) => {
                let value = self.named(env, value, &self.core.variable(*var).name, None);
                self.bind(*var, value.clone());
                self.test(env, inner, value, path)
            }
            Pattern::Literal(literal) => {
                match self.vocabulary().literal(literal, Some(&value.ty.erased())) {
                    Some(constant) => value.term.equals(constant),
                    None => self.vocabulary().fresh(Name::default(), shapes::BOOL).into(),
                }
            }
            Pattern::Con(con @ (known::TRUE | known::FALSE), _) => {
                self.specs.vocabulary.built_by(*con, &value.term)
            }
            Pattern::Con(con, parts) => {
                let test = self.specs.vocabulary.built_by(*con, &value.term);
                let (fields, fact) = self.open(*con, &value);
                let others = self.alternatives(*con, &value);
                self.assume(env, path.clone().implies(test.clone().implies(fact).and(others)));
                let path = path.clone().and(test.clone());
                parts
                    .iter()
                    .zip(fields)
                    .fold(test, |all, (part, field)| all.and(self.test(env, part, field, &path)))
            }
            Pattern::Lazy(inner, gap) => {
                let test = self.test(env, inner, value, path);
                self.exclude(*env, path.clone().and(!test.clone()), *gap);
                self.assume(env, path.clone().implies(test));
                Term::TRUE
            }
            Pattern::View(view, inner) => {
                let (ty, reached) =
                    (self.trivial(&view.ty), self.system.assuming(*env, path.clone()));
                self.check(reached, view, &ty, Demand::Flow);
                let (from, to) = ty.as_function().unwrap_or((&ty, &ty));
                self.subtype(reached, &value, from, self.blame(view, Demand::Flow));
                let seen = self.fresh(env, to, Name::default());
                self.test(env, inner, seen, path)
            }
        }
    }

    /// Variables for the fields of a value, and what holds if `con` built it.
    pub(super) fn open(&mut self, con: ConId, value: &Value) -> (Vec<Value>, Term) {
        let declared = self.specs.constructor(con);
        let result = declared.uncurried().1;
        let given = if result.head == value.ty.head { &value.ty.arguments[..] } else { &[] };
        let variable = |(parameter, actual): (&Refined, &Refined)| match parameter.head {
            Type::Var(id, _) if parameter.arguments.is_empty() => Some((id, actual.clone())),
            _ => None,
        };
        let instance: Vec<(u32, Refined)> =
            result.arguments.iter().zip(given).filter_map(variable).collect();
        let (mut ty, mut fields, mut facts) =
            (declared.instantiate(&instance), Vec::new(), Vec::new());
        while let Some((from, to)) = ty.as_function() {
            let (field, fact) = self.arbitrary(from, Name::default());
            ty = to.replace(from.this, &field.term);
            fields.push(field);
            facts.push(fact);
        }
        let typed: Vec<(Term, Type)> =
            fields.iter().map(|field| (field.term.clone(), field.ty.erased())).collect();
        facts.push(self.specs.built(con, &value.ty.erased(), &value.term, &typed));
        (fields, Op::And.of(facts))
    }

    /// What holds if some other constructor than `con` built the value.
    fn alternatives(&mut self, con: ConId, value: &Value) -> Term {
        let (world, row) = (self.core.world, self.core.world.con(con));
        if row.siblings == 1 {
            return Term::TRUE;
        }
        let (tag, last) =
            (Vocabulary::TAG.of([value.term.clone()]), row.first.0 + row.siblings - 1);
        let mut facts =
            vec![Term::int(row.first.0).at_most(tag.clone()), tag.at_most(Term::int(last))];
        // An unknown is not copied here: only the matching constructor's fields can be used.
        let plain = Value { term: value.term.clone(), ty: self.trivial(&value.ty.erased()) };
        for other in world
            .tycon(row.tycon)
            .constructors()
            .filter(|&other| other != con && row.siblings <= MOST_SIBLINGS)
        {
            if world.con(other).fields.is_empty() || self.specs.has_equations(other) {
                facts.push(
                    self.specs
                        .vocabulary
                        .built_by(other, &value.term)
                        .implies(self.open(other, &plain).1),
                );
            }
        }
        Op::And.of(facts)
    }
}

impl Rhs {
    /// Where its first boolean guard is.
    fn condition(&self) -> Option<hfl_syntax::Span> {
        match self {
            Rhs::Guard(Pattern::Con(known::TRUE, _), condition, _) => Some(condition.span),
            Rhs::Guard(Pattern::Literal(_), value, _) => Some(value.span),
            Rhs::Guard(_, _, rest) | Rhs::Let(_, rest) => rest.condition(),
            Rhs::First(alternatives) => alternatives.first()?.condition(),
            Rhs::Body(_) => None,
        }
    }
}
