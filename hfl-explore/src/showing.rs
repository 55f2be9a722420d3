//! How a result is turned into the text that is compared with the reference's.

use hfl_syntax::ast;
use hfl_types::{Expr, Type, World, known};

use crate::space::{Trees, Twin};

#[derive(Clone, PartialEq)]
pub(crate) enum Showing {
    /// By its `Show` instance.
    Instance,
    /// By its constructors, where either side has no instance.
    Structure,
    /// By a function of `Hfl.Explore`, which takes a way to show each argument of the type.
    Outline(&'static str, Vec<Showing>),
}

impl Showing {
    /// A part that each side may represent in its own way is evaluated, and shown as `_`.
    pub fn of(world: &World, twin: &Twin, ty: &Type) -> Option<Self> {
        if twin.is_comparable(world, ty) {
            let has_instance = |ty: &Type| world.dictionary(known::SHOW_CLASS, ty).is_some();
            let both_have = has_instance(ty) && has_instance(&twin.ty(ty)?);
            return Some(if both_have { Self::Instance } else { Self::Structure });
        }
        let head = ty.head().filter(|&head| head != known::IO)?;
        let tycon = world.tycon(head);
        let outline = match tycon.name.as_str() {
            _ if !world.is_library(tycon.module) => None,
            "[]" => Some("listOf"),
            "Maybe" => Some("maybeOf"),
            "Either" => Some("eitherOf"),
            "(,)" => Some("pairOf"),
            _ => None,
        };
        let Some(outline) = outline else { return Some(Self::Outline("hidden", Vec::new())) };
        let parts = ty.arguments().iter().map(|part| Self::of(world, twin, part));
        Some(Self::Outline(outline, parts.collect::<Option<_>>()?))
    }

    /// The function from a value of one side's type to its text.
    pub fn code(&self, world: &World, ty: &Type) -> Option<Expr> {
        Some(match self {
            Self::Instance => Expr::call(known::SHOW, [world.dictionary(known::SHOW_CLASS, ty)?]),
            Self::Structure => Expr::Global(world.library_global("Hfl.Base.Untyped", "showAny")?),
            Self::Outline(name, parts) => {
                let parts = parts.iter().zip(ty.arguments()).map(|(part, ty)| part.code(world, ty));
                let parts: Vec<Expr> = parts.collect::<Option<_>>()?;
                Expr::call(world.library_global("Hfl.Explore", name)?, parts)
            }
        })
    }

    /// The same for any solution, which may lack instances.
    pub fn syntax(&self, trees: &mut Trees, has_instances: bool) -> ast::Expr {
        match self {
            Self::Instance if has_instances => trees.library("Prelude", "show", Vec::new()),
            Self::Instance | Self::Structure => {
                trees.library("Hfl.Base.Untyped", "showAny", Vec::new())
            }
            Self::Outline(name, parts) => {
                let parts = parts.iter().map(|part| part.syntax(trees, has_instances)).collect();
                trees.library("Hfl.Explore", name, parts)
            }
        }
    }
}
