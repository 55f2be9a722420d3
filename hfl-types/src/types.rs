//! Types as the [`World`](crate::World) keeps them: plain trees, with synonyms expanded.

use hfl_syntax::Name;
use serde::{Deserialize, Serialize};

use crate::{ClassId, TyConId, known};

/// A type, or a kind.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Type {
    /// A type constructor and its arguments. `a -> b` is [`known::FUNCTION`] with two.
    Con(TyConId, Vec<Type>),
    /// The [`Variable`] with this id, and its arguments.
    Var(u32, Vec<Type>),
    /// A polymorphic type inside another.
    Forall(Box<Scheme>),
}

/// A type with its variables and constraints: `forall variables. context => ty`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Scheme {
    /// The variables, in the order that type applications fill them.
    pub variables: Vec<Variable>,
    /// The constraints, in the order that their dictionaries are passed.
    pub context: Vec<Predicate>,
    /// The type under them.
    pub ty: Type,
}

/// A bound type variable.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Variable {
    /// What [`Type::Var`] calls it. Ids are small, and unique within the outermost type.
    pub id: u32,
    /// Its name in the source; empty if it was inferred.
    pub name: Name,
}

/// A class applied to types.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Predicate {
    /// The class.
    pub class: ClassId,
    /// One type for each of its parameters.
    pub arguments: Vec<Type>,
}

impl Type {
    /// A type constructor with no arguments.
    pub const fn constant(con: TyConId) -> Type {
        Type::Con(con, Vec::new())
    }

    /// The variable with this id.
    pub const fn variable(id: u32) -> Type {
        Type::Var(id, Vec::new())
    }

    /// `from -> to`.
    pub fn function(from: Type, to: Type) -> Type {
        Type::Con(known::FUNCTION, vec![from, to])
    }

    /// The function from some parameters, one at a time, to a result.
    pub fn curried(
        parameters: impl IntoIterator<Item = Type, IntoIter: DoubleEndedIterator>,
        result: Type,
    ) -> Type {
        parameters.into_iter().rfold(result, |to, from| Type::function(from, to))
    }

    /// `[element]`.
    pub fn list(element: Type) -> Type {
        Type::Con(known::LIST, vec![element])
    }

    /// A literal, spelt as in [`TypeKind::Literal`](hfl_syntax::ast::TypeKind::Literal). Its
    /// letters are its arguments, so that nothing else needs to know of literals.
    pub fn literal(text: &str) -> Type {
        Type::Con(known::LITERAL, text.chars().map(TyConId::letter).map(Type::constant).collect())
    }

    /// The spelling, if it is a literal.
    pub fn as_literal(&self) -> Option<String> {
        let letters = self.arguments().iter().map(|letter| letter.head()?.as_letter());
        (self.head()? == known::LITERAL).then(|| letters.collect())?
    }

    /// The constructor that the type applies, if it applies one.
    pub fn head(&self) -> Option<TyConId> {
        match self {
            Type::Con(con, _) => Some(*con),
            _ => None,
        }
    }

    /// What the constructor or variable is applied to.
    pub fn arguments(&self) -> &[Type] {
        match self {
            Type::Con(_, arguments) | Type::Var(_, arguments) => arguments,
            Type::Forall(_) => &[],
        }
    }

    /// The two sides of a function type.
    pub fn as_function(&self) -> Option<(&Type, &Type)> {
        match (self.head()?, self.arguments()) {
            (known::FUNCTION, [from, to]) => Some((from, to)),
            _ => None,
        }
    }

    /// The parameters of a curried function, and its final result.
    pub fn uncurried(&self) -> (Vec<&Type>, &Type) {
        let (mut parameters, mut result) = (Vec::new(), self);
        while let Some((from, to)) = result.as_function() {
            parameters.push(from);
            result = to;
        }
        (parameters, result)
    }

    /// The type of the elements, if it is a list.
    pub fn element(&self) -> Option<&Type> {
        self.arguments().first().filter(|_| self.head() == Some(known::LIST))
    }

    /// The same constructor or variable, applied to other arguments.
    pub fn with_arguments(&self, arguments: Vec<Type>) -> Type {
        match self {
            Type::Con(con, _) => Type::Con(*con, arguments),
            Type::Var(id, _) => Type::Var(*id, arguments),
            Type::Forall(_) => self.clone(),
        }
    }

    /// The type itself and every type inside it, from left to right.
    pub fn parts(&self) -> impl Iterator<Item = &Type> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let ty = pending.pop()?;
            pending.extend(ty.arguments().iter().rev());
            if let Type::Forall(scheme) = ty {
                pending.push(&scheme.ty);
                pending.extend(scheme.context.iter().flat_map(|it| &it.arguments).rev());
            }
            Some(ty)
        })
    }

    /// Whether the variable with this id occurs in it.
    pub fn mentions(&self, variable: u32) -> bool {
        self.parts().any(|part| matches!(part, Type::Var(id, _) if *id == variable))
    }

    /// The type with each variable replaced by what `by` gives for it, if anything.
    pub fn replace(&self, by: &impl Fn(u32) -> Option<Type>) -> Type {
        let arguments = self.arguments().iter().map(|argument| argument.replace(by));
        match self {
            Type::Var(id, _) if let Some(head) = by(*id) => {
                head.with_arguments(head.arguments().iter().cloned().chain(arguments).collect())
            }
            Type::Forall(scheme) => Type::Forall(Box::new(Scheme {
                variables: scheme.variables.clone(),
                context: scheme.context.iter().map(|predicate| predicate.replace(by)).collect(),
                ty: scheme.ty.replace(by),
            })),
            _ => self.with_arguments(arguments.collect()),
        }
    }
}

impl Predicate {
    /// [`Type::replace`], in each argument.
    pub fn replace(&self, by: &impl Fn(u32) -> Option<Type>) -> Predicate {
        let arguments = self.arguments.iter().map(|ty| ty.replace(by)).collect();
        Predicate { class: self.class, arguments }
    }
}

impl From<Type> for Scheme {
    fn from(ty: Type) -> Scheme {
        Scheme { variables: Vec::new(), context: Vec::new(), ty }
    }
}

impl Default for Scheme {
    fn default() -> Scheme {
        Type::constant(known::UNIT).into()
    }
}
