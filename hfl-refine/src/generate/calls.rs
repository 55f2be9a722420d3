//! Names, their instances, and applications.

use hfl_syntax::Name;
use hfl_types::{ConId, GlobalId, Predicate, Substitution, Type, known};

use super::{Blame, Generator, Value};
use crate::core::{Expr, Kind, Var};
use crate::horn::{Demand, Env, Role};
use crate::logic::{Op, Term};
use crate::refined::Refined;
use crate::shapes;
use crate::spec::{has_total_instances, is_total};
use crate::termination::Call;

/// A polymorphic type, and what one use puts for its variables.
struct Callee {
    ty: Refined,
    /// Each variable, its type, and whether that type may be refined.
    instance: Vec<(u32, Type, bool)>,
    strict: Vec<bool>,
}

/// The part of a substitution for the variables that `keep` accepts.
fn only(types: &Substitution, keep: impl Fn(u32) -> bool) -> Substitution {
    types.iter().filter(|it| keep(it.0)).map(|(id, ty)| (id, ty.clone())).collect()
}

fn instance(found: Substitution, refinable: impl Fn(u32) -> bool) -> Vec<(u32, Type, bool)> {
    let mut instance: Vec<_> =
        found.iter().map(|(id, ty)| (id, ty.clone(), refinable(id))).collect();
    instance.sort_unstable_by_key(|entry| entry.0);
    instance
}

/// Whether values of a type variable can come out again, so that it is worth refining.
fn is_refinable(variable: u32, context: &[Predicate], ty: &Type) -> bool {
    let (parameters, result) = ty.uncurried();
    let is_plain =
        |parameter: &&Type| parameter.arguments().is_empty() || !parameter.mentions(variable);
    shapes::is_parametric(variable, context, ty)
        && (result.mentions(variable) || !parameters.iter().all(is_plain))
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
            Kind::Var(var) => Some(self.variable(*env, var, function)),
            Kind::Global(global) => Some(self.global(*env, global, function)),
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
                let rest = Type::curried(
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
            self.note_recursion(*env, var, terms, whole);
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

    fn note_recursion(&mut self, env: Env, callee: Var, arguments: Vec<Term>, whole: &Expr) {
        let position =
            |cycle: usize, var| self.cycles[cycle].members.iter().position(|it| it.var == var);
        let call = self.frames.iter().rev().find_map(|(caller, cycle, parameters)| {
            let (from, to) = position(*cycle, *caller).zip(position(*cycle, callee))?;
            Some((*cycle, from, to, parameters.clone()))
        });
        let Some((cycle, from, to, parameters)) = call else { return };
        let call = Call { env, from, to, parameters, arguments, lemmas: self.lemmas };
        if let Some(descent) = self.cycles[cycle].stated_descent(&call) {
            self.require(env, &descent, self.blame(whole, Demand::Metric(callee)));
        }
        self.cycles[cycle].calls.push(call);
    }

    /// Requires that a use which may crash is never reached.
    fn forbid(&mut self, env: Env, expr: &Expr, demand: Demand) {
        self.require(env, &Term::FALSE, Blame { demand, span: expr.span, computes: true });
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

    fn variable(&mut self, env: Env, var: Var, expr: &Expr) -> Callee {
        let (world, variable) = (self.core.world, self.core.variable(var));
        let mut ty = self.bound[&var].ty.clone();
        let found = if variable.generic.is_empty() {
            Substitution::default()
        } else {
            only(&shapes::bindings(&variable.ty, &expr.ty), |id| variable.generic.contains(&id))
        };
        self.instances.extend(found.iter().map(|(id, ty)| (id, ty.clone())));
        // Its body was checked for instances that cannot crash, and for arithmetic without bounds.
        if !has_total_instances(world, &variable.context, &found) {
            self.forbid(env, expr, Demand::Partial);
        }
        let wraps = |&(id, ty): &(u32, &Type)| {
            self.specs.vocabulary.numeric.contains(&id) && shapes::bounds(world, ty).is_some()
        };
        let wrapping = found.iter().find(wraps).map(|_| known::NUM);
        if let Some(class) = shapes::unlawful(world, &variable.context, &found).or(wrapping) {
            let (name, class) = (&variable.name, world.class_name(class));
            let feature = format!("proofs about `{name}` at this instance of `{class}`");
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

    fn global(&mut self, env: Env, global: GlobalId, expr: &Expr) -> Callee {
        let (world, row) = (self.core.world, self.core.world.global(global));
        let is_trusted = self.is_stub(global) || row.name.starts_with("liquidAssume");
        if is_trusted {
            self.trusted.push(self.site(expr.span));
        }
        let scheme = &row.scheme;
        let found = shapes::bindings(&scheme.ty, &expr.ty);
        let is_lawful = shapes::unlawful(world, &scheme.context, &found).is_none();
        // These make one type of another with no function to do it.
        let is_honest = !["coerce", "unsafeCoerce"].contains(&row.name.as_str());
        let refines = |id| is_honest && is_refinable(id, &scheme.context, &scheme.ty);
        let shape = only(&found, |id| !refines(id)).apply(&scheme.ty);
        let listed = self.specs.library_type(global, &shape, is_lawful);
        let listed = self.or_note(listed).flatten();
        if listed.is_none() && !is_trusted && !is_total(world, global, &found) {
            let demand = match row.name.as_str() {
                "fail" => Demand::Totality("this fails, which here throws an exception"),
                "undefined" => Demand::Argument(self.site(expr.span)),
                _ => Demand::Partial,
            };
            self.forbid(env, expr, demand);
        }
        let (ty, strict) = match listed {
            Some(listed) => (listed.ty, listed.strict),
            None => (self.trivial(&shape), Vec::new()),
        };
        Callee { ty, instance: instance(only(&found, refines), |_| true), strict }
    }

    fn constructor(&mut self, env: Env, con: ConId, expr: &Expr) -> Callee {
        let scheme = &self.core.world.con(con).scheme;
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
            scheme.ty.uncurried().1.mentions(id)
                && shapes::is_parametric(id, &scheme.context, &scheme.ty)
        };
        Callee { ty, instance: instance(found, is_kept), strict: Vec::new() }
    }
}
