//! What a type that the checker inferred allows.

use hfl_syntax::Name;
use hfl_syntax::ast::{DeclKind, Module, Type, TypeKind};

use super::signatures::Signature;

/// The outline of a type. Comparisons err towards "may", since a probe has the last word.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Shape {
    /// Its outermost constructor, unless that is a variable or not known.
    head: Option<Name>,
    arguments: Vec<Shape>,
}

/// What an expression has and its context needs, from the type of the function that would bridge
/// them. For a pattern they are what it is given and what it matches.
pub fn sides(bridge: Option<&Type>) -> Option<(&Type, &Type)> {
    let TypeKind::Function(has, needs) = &bridge?.kind else { return None };
    Some((has.unparenthesised(), needs.unparenthesised()))
}

pub(super) fn of_sides(bridge: Option<&Type>, module: &Module) -> (Shape, Shape) {
    let shape = |ty| Shape::of(ty, module, 0);
    sides(bridge).map(|(has, needs)| (shape(has), shape(needs))).unwrap_or_default()
}

/// Whether a type is just a variable.
pub fn is_variable(ty: &Type) -> bool {
    matches!(ty.kind, TypeKind::Var(_))
}

/// Whether an inferred type only hides the error: that of `undefined`, or one with a constraint
/// such as `Num [a]`, which no use could meet.
pub fn is_useless(inferred: &Type) -> bool {
    let Signature { context, body, .. } = Signature::of(inferred);
    let is_absurd = |constraint: &Type| match &constraint.kind {
        TypeKind::App(_, subjects) => !is_variable(&subjects[0]),
        _ => false,
    };
    context.iter().any(is_absurd) || (context.is_empty() && is_variable(body))
}

impl Shape {
    pub fn named(name: &str) -> Self {
        Self { head: Some(name.into()), arguments: Vec::new() }
    }

    pub fn string() -> Self {
        Self { arguments: vec![Self::named("Char")], ..Self::named("[]") }
    }

    /// `depth` counts the synonyms being expanded, which a bad module may make endless.
    fn of(ty: &Type, module: &Module, depth: u32) -> Self {
        let applied = |head: Self, arguments: &[&Type]| {
            let more = arguments.iter().map(|it| Self::of(it, module, depth));
            Self { arguments: head.arguments.into_iter().chain(more).collect(), ..head }
        };
        match &ty.unparenthesised().kind {
            TypeKind::Con(name) if matches!(name.name.as_str(), "String" | "FilePath") => {
                Self::string()
            }
            TypeKind::Con(name) => {
                let synonym = module.decls.iter().find_map(|decl| match &decl.kind {
                    DeclKind::Synonym(it) if it.name.name == name.name => Some(it),
                    _ => None,
                });
                match synonym {
                    Some(it) if it.parameters.is_empty() && depth < 4 => {
                        Self::of(&it.ty, module, depth + 1)
                    }
                    Some(_) => Self::default(),
                    None => Self::named(&name.name),
                }
            }
            TypeKind::App(head, arguments) => {
                applied(Self::of(head, module, depth), &Vec::from_iter(arguments))
            }
            TypeKind::Function(from, to) => applied(Self::named("->"), &[from, to]),
            TypeKind::List(element) => applied(Self::named("[]"), &[element]),
            TypeKind::Tuple(parts) => applied(
                Self::named(&format!("({})", ",".repeat(parts.len() - 1))),
                &Vec::from_iter(parts),
            ),
            _ => Self::default(),
        }
    }

    pub fn name(&self) -> &str {
        self.head.as_deref().unwrap_or_default()
    }

    pub fn may_be(&self, other: &Shape) -> bool {
        let same_head = self.head.is_none() || other.head.is_none() || self.head == other.head;
        same_head
            && self
                .arguments
                .iter()
                .rev()
                .zip(other.arguments.iter().rev())
                .all(|(a, b)| a.may_be(b))
    }

    /// Whether this may be a list, a function's result or the like of `inner`.
    pub fn may_wrap(&self, inner: &Shape) -> bool {
        self.arguments.last().map_or(self.head.is_none(), |last| last.may_be(inner))
    }

    pub fn may_be_number(&self) -> bool {
        !matches!(
            self.name(),
            "->" | "[]" | "(,)" | "()" | "Bool" | "Char" | "Maybe" | "Text" | "IO"
        )
    }

    /// How many parameters it certainly has.
    pub fn arity(&self) -> usize {
        let results = std::iter::successors(Some(self), |shape| {
            shape.arguments.last().filter(|_| shape.name() == "->")
        });
        results.count() - 1
    }

    pub fn may_be_function(&self) -> bool {
        matches!(self.name(), "->" | "")
    }
}
