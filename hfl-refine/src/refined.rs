//! Refinement types.

use hfl_syntax::Name;
use hfl_types::{Type, known};

use crate::logic::{Op, Sym, Term, Vocabulary};

/// `{this : head arguments | fact}`.
///
/// `this` is also in scope in the arguments, and a parameter's is in scope in the function's
/// result. A binder is always replaced by a fresh variable before its fact is assumed, so
/// substitution cannot capture.
#[derive(Clone, Debug)]
pub struct Refined {
    pub this: Sym,
    pub fact: Term,
    /// A constructor or variable with no arguments, or a `forall`, which is not looked into.
    pub head: Type,
    pub arguments: Vec<Refined>,
}

impl Refined {
    /// A Haskell type with `fact` at every level.
    pub fn uniform(vocabulary: &mut Vocabulary, ty: &Type, fact: &Term) -> Self {
        let arguments = ty
            .arguments()
            .iter()
            .map(|argument| Self::uniform(vocabulary, argument, fact))
            .collect();
        let fact = if ty.as_function().is_some() { Term::TRUE } else { fact.clone() };
        Self { fact, ..Self::around(vocabulary, ty, arguments) }
    }

    /// A Haskell type that says nothing more.
    pub fn trivial(vocabulary: &mut Vocabulary, ty: &Type) -> Self {
        Self::uniform(vocabulary, ty, &Term::TRUE)
    }

    /// A Haskell type of which everything is to be inferred.
    pub fn holes(vocabulary: &mut Vocabulary, ty: &Type) -> Self {
        Self::uniform(vocabulary, ty, &Op::Hole.of([]))
    }

    /// The outermost level of `ty`, unrefined, around these arguments.
    pub fn around(vocabulary: &mut Vocabulary, ty: &Type, arguments: Vec<Refined>) -> Self {
        let this = vocabulary.fresh(Name::default(), ty.clone());
        Self { this, fact: Term::TRUE, head: ty.with_arguments(Vec::new()), arguments }
    }

    pub fn erased(&self) -> Type {
        self.head.with_arguments(self.arguments.iter().map(Self::erased).collect())
    }

    pub fn as_function(&self) -> Option<(&Refined, &Refined)> {
        match (self.head.head()?, &self.arguments[..]) {
            (known::FUNCTION, [from, to]) => Some((from, to)),
            _ => None,
        }
    }

    /// The parameters of a curried function, and its final result.
    pub fn uncurried(&self) -> (Vec<&Refined>, &Refined) {
        let (mut parameters, mut result) = (Vec::new(), self);
        while let Some((from, to)) = result.as_function() {
            parameters.push(from);
            result = to;
        }
        (parameters, result)
    }

    pub fn result_mut(&mut self) -> &mut Refined {
        if self.as_function().is_some() { self.arguments[1].result_mut() } else { self }
    }

    /// Itself and every type in it.
    pub fn levels(&self) -> Vec<&Refined> {
        std::iter::once(self).chain(self.arguments.iter().flat_map(Self::levels)).collect()
    }

    pub fn is_trivial(&self) -> bool {
        self.fact.is_true() && self.arguments.iter().all(Self::is_trivial)
    }

    pub fn map(&self, change: &impl Fn(&Term) -> Term) -> Self {
        let arguments = self.arguments.iter().map(|argument| argument.map(change)).collect();
        Self { this: self.this, fact: change(&self.fact), head: self.head.clone(), arguments }
    }

    pub fn without_holes(&self) -> Self {
        self.map(&|fact| fact.keeping(|part| part.op() != Some(Op::Hole)))
    }

    pub fn replace(&self, variable: Sym, value: &Term) -> Self {
        self.map(&|fact| fact.replace(variable, value))
    }

    /// What it says of one value.
    pub fn of(&self, value: &Term) -> Self {
        self.replace(self.this, value)
    }

    /// What is left when the value, or the result of calling it, may never come.
    pub fn if_it_diverges(mut self) -> Self {
        self.fact = Term::TRUE;
        if self.as_function().is_some() {
            let result = self.arguments.remove(1);
            self.arguments.push(result.if_it_diverges());
        }
        self
    }

    /// Puts refined types for type variables, all at once.
    pub fn instantiate(&self, by: &[(u32, Refined)]) -> Self {
        let arguments = self.arguments.iter().map(|argument| argument.instantiate(by));
        match by.iter().find(|(id, _)| self.head == Type::variable(*id)) {
            Some((_, actual)) => {
                let mut actual = actual.of(&self.this.into());
                actual.arguments.extend(arguments);
                Self { this: self.this, fact: self.fact.clone().and(actual.fact), ..actual }
            }
            None => Self {
                this: self.this,
                fact: self.fact.clone(),
                head: self.head.clone(),
                arguments: arguments.collect(),
            },
        }
    }
}
