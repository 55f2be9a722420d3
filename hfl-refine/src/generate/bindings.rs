//! Definitions, at the top level and in `let`.

use hfl_syntax::Name;

use super::{Bound, Doubt, Generator, Value};
use crate::core::{Definition, Group, Kind, Var};
use crate::horn::{Demand, Env, Role};
use crate::logic::{Op, Term};
use crate::refined::Refined;
use crate::spec::Scope;
use crate::termination::{Cycle, Member};

impl Generator<'_> {
    pub(super) fn top_level(&mut self, group: &Group) {
        self.owner = group.members[0].var;
        // The constants that it mentions may stand in its annotations, and in what is inferred.
        let mut env = Env::default();
        for var in group.members.iter().flat_map(|member| &member.mentions) {
            if let Some(Bound { ty, term: Some(term), on_use: true, doubt: Doubt::None }) =
                self.bound.get(var)
            {
                env = self.system.assuming(env, ty.of(term).fact);
                env = self.system.naming(env, term);
            }
        }
        self.declared_group(&mut env, group);
        for member in &group.members {
            if let Some(&measure) = self.specs.lifted.get(&member.var) {
                self.lemmas += 1;
                self.specs.add_lemma(measure, &self.bound[&member.var].ty, self.lemmas);
            }
        }
    }

    pub(super) fn group(&mut self, env: &mut Env, group: &Group) {
        let Definition { var, body, .. } = &group.members[0];
        let variable = self.core.variable(*var);
        let is_plain = variable.notes.signature.is_none()
            && !variable.notes.ignored
            && variable.generic.is_empty()
            && variable.arity == 0;
        if group.recursive || !is_plain || self.doubt(body) != Doubt::None {
            return self.declared_group(env, group);
        }
        let value = self.evaluate(env, body);
        let value = self.named(env, value, &variable.name, Some(body));
        self.bind(*var, value);
    }

    pub(super) fn bind(&mut self, var: Var, value: Value) {
        self.visible.push(var);
        self.bound.insert(
            var,
            Bound { ty: value.ty, term: Some(value.term), on_use: false, doubt: Doubt::None },
        );
    }

    /// Gives a value a variable, which messages and inferred refinements can mention.
    pub(super) fn named(
        &mut self,
        env: &mut Env,
        mut value: Value,
        name: &Name,
        source: Option<&crate::core::Expr>,
    ) -> Value {
        match value.term {
            _ if name.is_empty() || value.ty.as_function().is_some() => return value,
            Term::Var(sym) if source.is_none_or(|it| !matches!(it.kind, Kind::Var(_))) => {
                if !self.specs.vocabulary.symbol(sym).constant && !self.system.is_named(*env, sym) {
                    self.vocabulary().rename(sym, name);
                }
            }
            Term::Var(_) => {}
            _ => {
                let variable: Term =
                    self.specs.vocabulary.fresh(name.clone(), value.ty.erased()).into();
                let fact = variable.clone().equals(std::mem::replace(&mut value.term, variable));
                self.assume(env, fact);
            }
        }
        *env = self.system.defining(*env, &value.term, source.map(|it| self.site(it.span)));
        value
    }

    /// Gives each member a type, stated or to be inferred, and checks its body against that.
    fn declared_group(&mut self, env: &mut Env, group: &Group) {
        let doubts = group
            .members
            .iter()
            .map(|it| if self.may_loop(it.var) { Doubt::Diverges } else { self.doubt(&it.body) });
        let doubt = doubts.max().unwrap_or(Doubt::None);
        let members: Vec<Member> =
            group.members.iter().map(|member| self.declare(*env, member, doubt)).collect();
        let is_exempt = self.flags().no_termination
            && group.members.iter().all(|it| !self.core.variable(it.var).notes.lazy);
        let cycle =
            (group.recursive && !is_exempt && !self.may_loop(group.members[0].var)).then(|| {
                self.cycles.push(Cycle { env: *env, members, calls: Vec::new() });
                self.cycles.len() - 1
            });
        let defined = group.members.iter().map(|member| member.var);
        let locals: Vec<Var> = defined.filter(|&var| !self.core.variable(var).top_level).collect();
        self.visible.extend(&locals);
        for member in &group.members {
            self.is_unwritten = self.is_unwritten(member);
            self.define(*env, member, cycle);
            self.is_unwritten = false;
        }

        for var in &locals {
            let bound = self.bound.get_mut(var).expect("it was declared");
            if let Some(term) = &bound.term {
                bound.on_use = bound.doubt != Doubt::None;
                if !bound.on_use {
                    *env = self.system.assuming(*env, bound.ty.of(term).fact);
                }
                *env = self.system.naming(*env, term);
            }
        }
    }

    fn declare(&mut self, env: Env, definition: &Definition, mut doubt: Doubt) -> Member {
        let (var, variable) = (definition.var, self.core.variable(definition.var));
        let stated = variable.notes.signature.and_then(|signature| {
            let known = self.visible.iter().filter_map(|it| {
                Some((&self.core.variable(*it).name, self.bound.get(it)?.term.clone()?))
            });
            let scope = known.fold(Scope::of(Some(variable.site.module)), |scope, (name, term)| {
                scope.with(name, term)
            });
            let stated = self.specs.signature(&scope, signature, &variable.ty);
            self.or_note(stated)
        });
        let (mut ty, metric) =
            stated.unwrap_or_else(|| (Refined::holes(self.vocabulary(), &variable.ty), Vec::new()));
        let is_assumed = variable.notes.ignored
            || variable.notes.signature.is_some_and(|signature| signature.assumed);
        if is_assumed {
            self.trusted.push(variable.site);
        }
        // Nothing may be inferred from the code of a stub, which gives no value at all.
        if is_assumed || self.is_unwritten(definition) && variable.notes.signature.is_none() {
            ty = ty.without_holes();
        }
        if is_assumed || doubt == Doubt::Stub && !ty.uncurried().1.fact.uses(Op::Hole) {
            doubt = Doubt::None;
        }
        if let Kind::Lambda(names, _) = &definition.body.kind {
            for (parameter, name) in ty.uncurried().0.into_iter().zip(names) {
                if self.specs.vocabulary.symbol(parameter.this).name.is_empty() {
                    self.specs.vocabulary.rename(parameter.this, &self.core.variable(*name).name);
                }
            }
        }
        // The logic applies a measure to anything.
        self.fill(env, &mut ty, Role::Result(var), variable.exported || variable.notes.measure);

        let is_one_value = !variable.recursive
            && variable.generic.is_empty()
            && variable.ty.as_function().is_none();
        let own = || {
            is_one_value
                .then(|| self.specs.vocabulary.fresh(variable.name.clone(), variable.ty.clone()))
        };
        let term = self.specs.constants.get(&var).copied().or_else(own).map(Term::from);
        let parameters = ty.uncurried().0.iter().map(|parameter| parameter.this).collect();
        self.bound.insert(var, Bound { ty, term, on_use: true, doubt });
        Member { var, parameters, metric }
    }

    fn define(&mut self, mut env: Env, definition: &Definition, cycle: Option<usize>) {
        let (var, variable) = (definition.var, self.core.variable(definition.var));
        if variable.top_level {
            self.owner = var;
        }
        let mut ty = self.bound[&var].ty.clone();
        if variable.notes.ignored {
            return;
        } else if variable.notes.signature.is_some_and(|signature| signature.assumed) {
            let result = ty.result_mut();
            *result = Refined::trivial(&mut self.specs.vocabulary, &result.erased());
        }
        let Kind::Lambda(parameters, body) = &definition.body.kind else {
            return self.check(env, &definition.body, &ty, Demand::Result(var));
        };
        let outer = (self.visible.len(), self.frames.len());
        self.require(env, &ty.fact, self.blame(&definition.body, Demand::Result(var)));
        let (terms, result) = self.enter(&mut env, parameters, &ty, Some(var));
        if variable.top_level {
            self.inputs.insert(var, terms.iter().flat_map(Term::variables).collect());
        }
        self.frames.extend(cycle.map(|cycle| (var, cycle, terms)));
        self.check(env, body, &result, Demand::Result(var));
        self.visible.truncate(outer.0);
        self.frames.truncate(outer.1);
    }
}
