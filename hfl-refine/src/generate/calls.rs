//! Names, their instances, and applications.

use hfl_syntax::Name;
use hfl_types::{ConId, GlobalId, Predicate, Type};

use super::{Generator, Value};
use crate::core::{Expr, Kind, Var};
use crate::horn::{Demand, Env, Role};
use crate::logic::{Op, Term};
use crate::refined::Refined;
use crate::shapes::{self, Substitution};
use crate::termination::Call;

/// A polymorphic type, and what one use puts for its variables.
struct Callee {
    ty: Refined,
    /// Each variable, its type, and whether that type may be refined.
    instance: Vec<(u32, Type, bool)>,
    strict: Vec<bool>,
}

fn instance(found: Substitution, refinable: impl Fn(u32) -> bool) -> Vec<(u32, Type, bool)> {
    let mut instance: Vec<_> = found.into_iter().map(|(id, ty)| (id, ty, refinable(id))).collect();
    instance.sort_unstable_by_key(|entry| entry.0);
    instance
}

/// Whether values of a type variable can come out again, so that it is worth refining.
fn is_refinable(variable: u32, context: &[Predicate], ty: &Type) -> bool {
    let (parameters, result) = ty.uncurried();
    let is_plain = |parameter: &&Type| {
        parameter.arguments().is_empty() || !shapes::mentions(parameter, variable)
    };
    shapes::is_parametric(variable, context, ty)
        && (shapes::mentions(result, variable) || !parameters.iter().all(is_plain))
}

impl Generator<'_> {
    /// `function arguments`, which is all of `whole`. There may be no arguments.
    pub(super) fn call(
        &mut self,
        env: &mut Env,
        whole: &Expr,
        function: &Expr,
        arguments: &[Expr],
    ) -> Value {
        if let Kind::Lambda(parameters, body) = &function.kind
            && parameters.len() == arguments.len()
        {
            for (&parameter, argument) in parameters.iter().zip(arguments) {
                let value = self.unevaluated(env, argument);
                self.bind(parameter, value);
            }
            return self.evaluate(env, body);
        }
        let callee = match function.kind {
            Kind::Var(var) => Some(self.variable(var, function)),
            Kind::Global(global) => Some(self.global(global, function)),
            Kind::Con(con) => Some(self.constructor(*env, con, function)),
            _ => None,
        };
        // Arguments come first, so that their facts are not copied into the instance's unknowns.
        let strict = callee.as_ref().map_or(&[][..], |callee| &callee.strict);
        let is_saturated = arguments.len() >= strict.len();
        let mut argument = |(index, argument): (usize, &Expr)| match argument.kind {
            Kind::Lambda(..) if self.doubt(argument) == super::Doubt::None => None,
            _ if is_saturated && strict.get(index) == Some(&true) => {
                Some(self.evaluate(env, argument))
            }
            _ => Some(self.unevaluated(env, argument)),
        };
        let values: Vec<Option<Value>> = arguments.iter().enumerate().map(&mut argument).collect();
        let head = match callee {
            Some(callee) => self.instantiate(env, callee, function),
            None => self.evaluate(env, function),
        };

        let (mut ty, mut terms) = (head.ty.clone(), Vec::new());
        for (index, (argument, value)) in arguments.iter().zip(values).enumerate() {
            if ty.as_function().is_none() {
                let rest = shapes::function(
                    arguments[index..].iter().map(|it| it.ty.clone()),
                    whole.ty.clone(),
                );
                ty = self
                    .at_type(
                        *env,
                        Value { term: head.term.clone(), ty },
                        &rest,
                        self.blame(whole, Demand::Flow),
                    )
                    .ty;
            }
            let (from, to) = ty.as_function().expect("it was just made one");
            let term =
                self.pass(env, argument, value, from, Demand::Argument(self.site(function.span)));
            ty = to.replace(from.this, &term);
            terms.push(term);
        }
        if let Kind::Var(var) = function.kind {
            self.note_recursion(*env, var, terms);
        }
        if arguments.is_empty() { head } else { self.result(env, &ty, whole.span) }
    }

    /// Checks an argument, whose value is known unless it is a lambda.
    fn pass(
        &mut self,
        env: &mut Env,
        argument: &Expr,
        value: Option<Value>,
        wanted: &Refined,
        demand: Demand,
    ) -> Term {
        let Some(value) = value else {
            self.check(*env, argument, wanted, demand);
            return self.vocabulary().fresh(Name::default(), argument.ty.clone()).into();
        };
        let head = if let Kind::App(function, _) = &argument.kind { function } else { argument };
        if matches!(head.kind, Kind::Global(global) if self.is_stub(global)) {
            // A stub has whatever type is stated, and adds to what is inferred.
            let inferred =
                wanted.map(&|fact| fact.keeping(|part| matches!(part.op(), Some(Op::Unknown(_)))));
            self.subtype(*env, &value, &inferred, self.blame(argument, demand));
        } else {
            self.subtype(*env, &value, wanted, self.blame(argument, demand));
        }
        value.term
    }

    fn note_recursion(&mut self, env: Env, callee: Var, arguments: Vec<Term>) {
        let is_member = |cycle: usize| {
            self.cycles[cycle].members.iter().position(|member| member.var == callee)
        };
        if let Some((frame, to)) =
            self.frames.iter().rev().find_map(|frame| Some((frame, is_member(frame.1)?)))
        {
            let cycle = &mut self.cycles[frame.1];
            let from = cycle
                .members
                .iter()
                .position(|member| member.var == frame.0)
                .expect("a frame is a member's");
            cycle.calls.push(Call {
                env,
                from,
                to,
                parameters: frame.2.clone(),
                arguments,
                lemmas: self.lemmas,
            });
        }
    }

    fn instantiate(&mut self, env: &mut Env, callee: Callee, expr: &Expr) -> Value {
        let actual = |(id, ty, refinable): &(u32, Type, bool)| {
            (
                *id,
                if *refinable { self.template(*env, ty, Role::Instance) } else { self.trivial(ty) },
            )
        };
        let instance: Vec<(u32, Refined)> = callee.instance.iter().map(actual).collect();
        let ty = callee.ty.instantiate(&instance);
        let known = if let Kind::Var(var) = expr.kind { self.bound.get(&var) } else { None };
        let Some((term, on_use)) =
            known.and_then(|bound| Some((bound.term.clone()?, bound.on_use)))
        else {
            return self.result(env, &ty, expr.span);
        };
        let ty = ty.of(&term);
        if on_use {
            self.assume(env, ty.fact.clone().and(self.specs.invariant(&expr.ty, &term)));
        }
        Value { term, ty }
    }

    fn variable(&mut self, var: Var, expr: &Expr) -> Callee {
        let variable = self.core.variable(var);
        let mut ty = self.bound[&var].ty.clone();
        let mut found = if variable.generic.is_empty() {
            Substitution::default()
        } else {
            shapes::bindings(&variable.ty, &expr.ty)
        };
        found.retain(|id, _| variable.generic.contains(id));
        self.instances.extend(found.clone());
        if let Some(class) = shapes::unlawful(self.core.world(), &variable.context, &found) {
            let feature = format!(
                "proofs about `{}` at this instance of `{}`",
                variable.name,
                self.core.world().class_name(class)
            );
            self.note_caveat(self.site(expr.span), &feature);
        }
        let parameters: Vec<Term> =
            ty.uncurried().0.iter().map(|parameter| parameter.this.into()).collect();
        let meaning = match self.specs.lifted.get(&var) {
            Some(measure) => Some(measure.of(parameters)),
            None if variable.notes.inline => {
                let body = self.specs.inline(var, &parameters);
                self.or_note(body)
            }
            None => None,
        };
        if let Some(meaning) = meaning {
            let result = ty.result_mut();
            result.fact = Term::from(result.this).equals(meaning).and(result.fact.clone());
        }
        Callee {
            ty,
            instance: instance(found, |id| is_refinable(id, &variable.context, &variable.ty)),
            strict: Vec::new(),
        }
    }

    fn global(&mut self, global: GlobalId, expr: &Expr) -> Callee {
        let (world, row) = (self.core.world(), self.core.world().global(global));
        if self.is_stub(global) || row.name.starts_with("liquidAssume") {
            self.trusted.push(self.site(expr.span));
        }
        let scheme = &row.scheme;
        let mut found = shapes::bindings(&scheme.ty, &expr.ty);
        let is_lawful = shapes::unlawful(world, &scheme.context, &found).is_none();
        // These make one type of another with no function to do it.
        let is_honest = !["coerce", "unsafeCoerce"].contains(&row.name.as_str());
        let fixed: Substitution = found
            .extract_if(|id, _| !is_honest || !is_refinable(*id, &scheme.context, &scheme.ty))
            .collect();
        let shape = shapes::substitute(&scheme.ty, &fixed);
        let listed = self.specs.library_type(global, &shape, is_lawful);
        let (ty, strict) = match self.or_note(listed).flatten() {
            Some(listed) => (listed.ty, listed.strict),
            None => (self.trivial(&shape), Vec::new()),
        };
        Callee { ty, instance: instance(found, |_| true), strict }
    }

    fn constructor(&mut self, env: Env, con: ConId, expr: &Expr) -> Callee {
        let scheme = &self.core.world().con(con).scheme;
        let (found, mut ty) = (shapes::bindings(&scheme.ty, &expr.ty), self.specs.constructor(con));
        let (types, built) = expr.ty.uncurried();
        let (parameters, result) = ty.uncurried();
        let fields: Vec<(Term, Type)> = parameters
            .iter()
            .zip(types)
            .map(|(field, ty)| (field.this.into(), ty.clone()))
            .collect();
        let (this, count) = (result.this, fields.len());
        let value = self.vocabulary().construct(con, fields.iter().map(|field| field.0.clone()));
        let fact = if count == 0 {
            Term::from(this).equals(value.clone())
        } else {
            self.specs.built(con, built, &this.into(), &fields)
        };

        let invariant = self.specs.invariant(built, &value);
        if count == 0 {
            self.require(env, &invariant, self.blame(expr, Demand::Invariant));
        } else {
            let last = &mut (1..count).fold(&mut ty, |ty, _| &mut ty.arguments[1]).arguments[0];
            last.fact = last.fact.clone().and(
                fact.replace(this, &value)
                    .keeping(|it| it.op() != Some(Op::Ghost))
                    .implies(invariant),
            );
        }
        ty.result_mut().fact = fact;
        let is_kept = |id| {
            shapes::mentions(scheme.ty.uncurried().1, id)
                && shapes::is_parametric(id, &scheme.context, &scheme.ty)
        };
        Callee { ty, instance: instance(found, is_kept), strict: Vec::new() }
    }
}
