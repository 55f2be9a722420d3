//! That a value of one type will do where another is wanted.

use hfl_syntax::Name;
use hfl_types::{Type, known};

use super::{Blame, Generator, Value};
use crate::horn::{Demand, Env};
use crate::logic::Term;
use crate::refined::Refined;
use crate::shapes;

impl Generator<'_> {
    pub(super) fn subtype(&mut self, env: Env, value: &Value, wanted: &Refined, blame: Blame) {
        let wanted = wanted.of(&value.term);
        self.require(env, &wanted.fact, blame);
        if value.ty.head != wanted.head || value.ty.arguments.len() != wanted.arguments.len() {
            // Polymorphism of higher rank, or an equality of types. Nothing is known across it.
            self.release(env, value, blame);
            let unknown = Value { term: value.term.clone(), ty: self.trivial(&wanted.erased()) };
            return self.subtype(env, &unknown, &Refined { fact: Term::TRUE, ..wanted }, blame);
        }
        if value.ty.arguments.iter().chain(&wanted.arguments).all(Refined::is_trivial) {
            return;
        }
        if let Some(((from, to), (wanted_from, wanted_to))) =
            value.ty.as_function().zip(wanted.as_function())
        {
            let mut env = env;
            let argument = self.parameter(&mut env, wanted_from, self.name_of(wanted_from, from));
            let demand = Demand::Argument(self.site(blame.span));
            self.subtype(env, &argument, from, Blame { demand, ..blame });
            let result = self.fresh(
                &mut env,
                &to.replace(from.this, &argument.term),
                self.name_of(wanted_to, to),
            );
            return self.subtype(
                env,
                &result,
                &wanted_to.replace(wanted_from.this, &argument.term),
                blame,
            );
        }
        for (index, (actual, wanted)) in
            value.ty.arguments.iter().zip(&wanted.arguments).enumerate()
        {
            let variance = self.variance(&value.ty.head, index);
            for (applies, smaller, larger) in
                [(variance.gives, actual, wanted), (variance.takes, wanted, actual)]
            {
                if applies && !(smaller.is_trivial() && larger.is_trivial()) {
                    let mut env = env;
                    let part = self.fresh(&mut env, smaller, self.name_of(larger, smaller));
                    if let Some(size) = value.ty.head.head().and_then(known::tuple_size) {
                        let component =
                            self.vocabulary().select(known::tuple_con(size), index, &value.term);
                        self.assume(&mut env, part.term.clone().equals(component));
                    }
                    self.subtype(env, &part, larger, blame);
                }
            }
        }
    }

    fn name_of(&self, preferred: &Refined, other: &Refined) -> Name {
        let names = [preferred, other].map(|ty| &self.specs.vocabulary.symbol(ty.this).name);
        names.into_iter().find(|name| !name.is_empty()).cloned().unwrap_or_default()
    }

    /// A new variable that inferred refinements may mention.
    pub(super) fn parameter(&mut self, env: &mut Env, ty: &Refined, name: Name) -> Value {
        let value = self.fresh(env, ty, name);
        *env = self.system.naming(*env, &value.term);
        value
    }

    /// Hands a value to code that knows only its Haskell type.
    fn release(&mut self, env: Env, value: &Value, blame: Blame) {
        let plain = self.trivial(&value.ty.erased());
        self.subtype(env, value, &plain, blame);
    }

    /// The value at the type that the Haskell checker gave its expression.
    pub(super) fn at_type(&mut self, env: Env, value: Value, ty: &Type, blame: Blame) -> Value {
        if value.ty.erased() == *ty {
            return value;
        }
        self.release(env, &value, blame);
        // A polymorphic value may differ from one instance to the next.
        let is_same = !matches!(value.ty.head, Type::Forall(_))
            && (shapes::is_instance(ty, &value.ty.erased())
                || matches!(value.ty.head, Type::Var(..)));
        let term = if is_same {
            value.term
        } else {
            self.vocabulary().fresh(Name::default(), ty.clone()).into()
        };
        Value { term, ty: self.trivial(ty) }
    }
}
