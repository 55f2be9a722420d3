//! The types on the two sides of a cut, read back from the checker's words.

use hfl_syntax::ast::{DeclKind, Module, NodeId, Type, TypeKind};
use hfl_syntax::{Extensions, Name, parse_type};

/// The outline of a type. Comparisons err towards "may", since a probe has the last word.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Shape {
    /// Its outermost constructor, unless that is a variable or not known.
    head: Option<Name>,
    arguments: Vec<Shape>,
}

/// What an expression has and its context needs; for a pattern, what it is given and matches.
#[derive(Default)]
pub(super) struct Joint {
    pub has: Shape,
    pub needs: Shape,
    /// Both, as the checker wrote them.
    pub written: Option<(String, String)>,
}

/// Whether a type, as written, is just a variable.
pub(super) fn is_variable(ty: &str) -> bool {
    ty.starts_with(char::is_lowercase) && !ty.contains(' ')
}

/// Whether an inferred type only hides the error: that of `undefined`, or one with a constraint
/// such as `Num [a]`, which no use could meet.
pub(super) fn is_useless(inferred: &str) -> bool {
    let (context, ty) = inferred.rsplit_once("=>").unwrap_or(("", inferred));
    let is_absurd =
        |constraint: &str| constraint.split_whitespace().nth(1).is_some_and(|it| !is_variable(it));
    context.split(',').any(is_absurd) || context.is_empty() && is_variable(ty)
}

impl Joint {
    pub fn read(function: Option<&str>, module: &Module) -> Self {
        let text = function.unwrap_or_default();
        match parse_type(text, Extensions::default(), &mut NodeId::default()).map(|ty| ty.kind) {
            Ok(TypeKind::Function(has, needs)) => {
                let written = |ty: &Type| text[ty.unparenthesised().span.range()].to_owned();
                let shape = |ty: &Type| Shape::of(ty, module, 0);
                Self {
                    has: shape(&has),
                    needs: shape(&needs),
                    written: Some((written(&has), written(&needs))),
                }
            }
            _ => Self::default(),
        }
    }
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
