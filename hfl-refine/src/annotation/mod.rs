//! The language between `{-@` and `@-}`.

mod combinators;
mod comments;
mod grammar;
mod lexer;

use hfl_syntax::ast::{Literal, QualifiedName};
use hfl_syntax::{Name, Span};

pub use comments::{of_module, parse};

/// A name where it is written.
#[derive(Clone, Debug)]
pub struct Word {
    pub name: QualifiedName,
    pub span: Span,
}

impl Word {
    /// The name without its qualifier.
    pub fn base(&self) -> &Name {
        &self.name.name
    }
}

#[derive(Debug)]
pub enum Annotation {
    /// `f, g :: t / [metric]`
    Signature(Vec<Word>, Signature),
    /// `type Pos = {v:Int | v > 0}`
    TypeAlias(Word, Alias<Type>),
    /// `predicate Less X Y = X < Y`
    Predicate(Word, Alias<Expr>),
    /// `measure f`
    LiftedMeasure(Word),
    /// `measure f :: t`, with any equations.
    Measure(Word, Type, Vec<Equation>),
    /// `inline f`
    Inline(Word),
    /// `data T a = C { x :: t }`
    Data(Vec<Constructor>),
    /// `qualif Name(v:t, x:t): p`
    Qualifier(Vec<(Name, Type)>, Expr),
    /// `invariant {v:T | p}`
    Invariant(Type),
    /// `lazy f`
    Lazy(Word),
    /// `ignore f`
    Ignore(Word),
    /// `LIQUID "--flag"`
    Flags(String),
}

#[derive(Debug)]
pub struct Signature {
    /// The classes before `=>`.
    pub context: Vec<Name>,
    pub ty: Type,
    /// What gets smaller, lexicographically, at each recursive call.
    pub metric: Vec<Expr>,
    /// Whether it is taken on trust.
    pub assumed: bool,
}

#[derive(Debug)]
pub struct Alias<T> {
    pub parameters: Vec<Name>,
    pub body: T,
}

/// `f (C x y) = e`, or `f (C x y) = {v | p}`.
#[derive(Debug)]
pub struct Equation {
    pub constructor: Word,
    pub fields: Vec<Name>,
    /// The `v` of the second form.
    pub result: Option<Name>,
    pub body: Expr,
}

#[derive(Debug)]
pub struct Constructor {
    pub name: Word,
    /// Each is [`TypeKind::Named`] if the field has a name.
    pub fields: Vec<Type>,
    pub refines_result: bool,
}

#[derive(Debug)]
pub struct Type {
    pub span: Span,
    pub kind: TypeKind,
}

#[derive(Debug)]
pub enum TypeKind {
    /// `_`
    Hole,
    /// Whatever the Haskell type is, as in `{x < y}`.
    Implied,
    /// A constructor, alias or variable with its arguments. Lists and tuples are `[]` and `(,)`.
    Apply(Word, Vec<Argument>),
    Function(Box<Type>, Box<Type>),
    /// `x:t`
    Named(Name, Box<Type>),
    /// `{v:t | p}`
    Refined(Option<Name>, Box<Type>, Expr),
    /// `!t`
    Strict(Box<Type>),
}

/// An alias takes both types and values, and only its definition tells which `n` or `(f x)` is.
#[derive(Debug)]
pub struct Argument {
    pub span: Span,
    pub as_type: Option<Type>,
    pub as_value: Option<Expr>,
}

#[derive(Debug)]
pub struct Expr {
    pub span: Span,
    pub kind: ExprKind,
}

#[derive(Debug)]
pub enum ExprKind {
    /// `_`
    Hole,
    Literal(Literal),
    /// A name or an operator, with its arguments. `if` is an operator of three.
    Apply(Word, Vec<Expr>),
}

impl Type {
    /// Calls `found` with each name in its refinements.
    pub fn names(&self, found: &mut impl FnMut(&Name)) {
        match &self.kind {
            TypeKind::Hole | TypeKind::Implied => {}
            TypeKind::Apply(_, arguments) => {
                for argument in arguments {
                    argument.as_type.iter().for_each(|ty| ty.names(found));
                    argument.as_value.iter().for_each(|value| value.names(found));
                }
            }
            TypeKind::Function(from, to) => {
                from.names(found);
                to.names(found);
            }
            TypeKind::Named(_, inner) | TypeKind::Strict(inner) => inner.names(found),
            TypeKind::Refined(_, inner, predicate) => {
                inner.names(found);
                predicate.names(found);
            }
        }
    }

    /// The parameters of a function type.
    pub fn parameters(&self) -> Vec<&Type> {
        let (mut parameters, mut rest) = (Vec::new(), self);
        while let TypeKind::Function(from, to) = &rest.kind {
            parameters.push(&**from);
            rest = to;
        }
        parameters
    }
}

impl Expr {
    /// Calls `found` with each name in it.
    pub fn names(&self, found: &mut impl FnMut(&Name)) {
        if let ExprKind::Apply(word, arguments) = &self.kind {
            found(word.base());
            arguments.iter().for_each(|argument| argument.names(found));
        }
    }
}
