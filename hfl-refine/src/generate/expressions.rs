//! Checking an expression against a type, and finding the value of one.

use hfl_syntax::Name;
use hfl_types::{Type, known};

use super::{Blame, Generator, Value};
use crate::core::{Expr, Kind, Var};
use crate::horn::{Demand, Env, Role};
use crate::logic::{Op, Term, Vocabulary};
use crate::refined::Refined;

/// Of a longer list, only the length and the elements' type are known.
const LONGEST_LIST: usize = 64;

impl Generator<'_> {
    pub(super) fn blame(&self, expr: &Expr, demand: Demand) -> Blame {
        let is_users = |expr: &Expr| matches!(expr.kind, Kind::Var(_));
        let computes =
            !is_users(expr) && !matches!(&expr.kind, Kind::App(function, _) if is_users(function));
        Blame { demand, span: expr.span, computes }
    }

    /// Requires that if the expression has a value, it is of type `wanted`.
    pub(super) fn check(&mut self, mut env: Env, expr: &Expr, wanted: &Refined, demand: Demand) {
        match &expr.kind {
            Kind::If(parts) => {
                let test = self.evaluate(&mut env, &parts[0]).term;
                for (branch, fact) in parts[1..].iter().zip([test.clone(), !test]) {
                    let env = self.system.deciding(env, fact, self.site(parts[0].span));
                    self.check(env, branch, wanted, demand);
                }
            }
            Kind::Let(groups, body) if body.ty == expr.ty => {
                let outer = self.visible.len();
                groups.iter().for_each(|group| self.group(&mut env, group));
                self.check(env, body, wanted, demand);
                self.visible.truncate(outer);
            }
            Kind::Match(rhs, gap) => {
                let failure = self.rhs(env, rhs, wanted, demand);
                self.exclude(env, failure, *gap);
            }
            Kind::Lambda(parameters, body)
                if wanted.uncurried().0.len() >= parameters.len() && wanted.fact.is_true() =>
            {
                let outer = self.visible.len();
                let (_, result) = self.enter(&mut env, parameters, wanted, None);
                self.check(env, body, &result, demand);
                self.visible.truncate(outer);
            }
            _ => {
                let value = self.evaluate(&mut env, expr);
                self.subtype(env, &value, wanted, self.blame(expr, demand));
            }
        }
    }

    /// Binds a function's parameters, and gives their terms and the type of its body.
    pub(super) fn enter(
        &mut self,
        env: &mut Env,
        parameters: &[Var],
        ty: &Refined,
        function: Option<Var>,
    ) -> (Vec<Term>, Refined) {
        let (mut ty, mut terms) = (ty.clone(), Vec::new());
        for &parameter in parameters {
            let Some((from, to)) = ty.as_function() else { break };
            let own = &self.core.variable(parameter).name;
            let name =
                if own.is_empty() { &self.specs.vocabulary.symbol(from.this).name } else { own };
            let (value, fact) = self.arbitrary(from, name.clone());
            *env = self.system.given(*env, fact, function);
            *env = self.system.naming(*env, &value.term);
            ty = to.replace(from.this, &value.term);
            terms.push(value.term.clone());
            self.bind(parameter, value);
        }
        (terms, ty)
    }

    /// The value of an expression, on a path that evaluates it.
    pub(super) fn evaluate(&mut self, env: &mut Env, expr: &Expr) -> Value {
        let value = match &expr.kind {
            Kind::Var(_) | Kind::Global(_) | Kind::Con(_) => self.call(env, expr, expr, &[]),
            Kind::App(function, arguments) => self.call(env, expr, function, arguments),
            Kind::Literal(literal) => {
                let term = self.vocabulary().literal(literal, Some(&expr.ty));
                let ty = self.trivial(&expr.ty);
                match term {
                    Some(term) => Value { term, ty },
                    None => self.fresh(env, &ty, self.describe(expr.span)),
                }
            }
            Kind::List(elements) => self.list(env, expr, elements),
            Kind::Let(groups, body) => {
                let outer = self.visible.len();
                groups.iter().for_each(|group| self.group(env, group));
                let value = self.evaluate(env, body);
                self.visible.truncate(outer);
                value
            }
            Kind::If(parts) if expr.ty.arguments().is_empty() => self.choice(env, expr, parts),
            Kind::If(_) | Kind::Match(..) | Kind::Lambda(..) => {
                let ty = self.template(*env, &expr.ty, Role::Join);
                self.check(*env, expr, &ty, Demand::Flow);
                self.fresh(env, &ty, self.describe(expr.span))
            }
        };
        self.at_type(*env, value, &expr.ty, self.blame(expr, Demand::Flow))
    }

    /// An `if` whose value has no parts, which one term can describe.
    fn choice(&mut self, env: &mut Env, expr: &Expr, [test, yes, no]: &[Expr; 3]) -> Value {
        let (site, test) = (self.site(test.span), self.evaluate(env, test).term);
        let [(yes, if_yes), (no, if_no)] =
            [(yes, test.clone()), (no, !test.clone())].map(|(branch, taken)| {
                let start = self.system.deciding(*env, taken.clone(), site);
                let mut inner = start;
                let value = self.evaluate(&mut inner, branch);
                (value.term, taken.implies(self.system.between(start, inner)))
            });
        self.assume(env, if_yes.and(if_no));
        let mut ty = self.trivial(&expr.ty);
        ty.fact = Op::Eq.of([ty.this.into(), Op::Ite.of([test, yes, no])]);
        self.result(env, &ty, expr.span)
    }

    fn list(&mut self, env: &mut Env, expr: &Expr, elements: &[Expr]) -> Value {
        let values: Vec<Value> =
            elements.iter().map(|element| self.unevaluated(env, element)).collect();
        let Type::Con(known::LIST, arguments) = &expr.ty else {
            let ty = self.trivial(&expr.ty);
            return self.fresh(env, &ty, Name::default());
        };
        let element = self.template(*env, &arguments[0], Role::Instance);
        for (value, written) in values.iter().zip(elements) {
            self.subtype(*env, value, &element, self.blame(written, Demand::Flow));
        }
        let mut term = self.vocabulary().construct(known::NIL, []);
        if values.len() > LONGEST_LIST {
            term = self.vocabulary().fresh(Name::default(), expr.ty.clone()).into();
            let length = Vocabulary::LEN.of([term.clone()]).equals(Term::int(values.len()));
            self.assume(env, length);
        } else {
            for (index, value) in values.into_iter().enumerate().rev() {
                let name = if index == 0 { self.describe(expr.span) } else { Name::default() };
                let cell: Term = self.vocabulary().fresh(name, expr.ty.clone()).into();
                let fact = self.specs.built(
                    known::CONS,
                    &expr.ty,
                    &cell,
                    &[(value.term, arguments[0].clone()), (term, expr.ty.clone())],
                );
                self.assume(env, fact);
                term = cell;
            }
        }
        self.require(
            *env,
            &self.specs.invariant(&expr.ty, &term),
            self.blame(expr, Demand::Invariant),
        );
        Value { term, ty: Refined::around(self.vocabulary(), &expr.ty, vec![element]) }
    }
}
