//! Cloning, storing and dropping code, which nests as deeply as a block, a list or a chain is long.

use std::mem::take;

use hfl_syntax::with_stack;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Expr, Pat, Rhs};

impl Clone for Expr {
    fn clone(&self) -> Self {
        with_stack(|| match self {
            Self::Local(local) => Self::Local(*local),
            Self::Global(global) => Self::Global(*global),
            Self::Con(con) => Self::Con(*con),
            Self::Lit(literal) => Self::Lit(literal.clone()),
            Self::App(function, arguments) => Self::App(function.clone(), arguments.clone()),
            Self::Lam(parameters, body) => Self::Lam(parameters.clone(), body.clone()),
            Self::List(elements) => Self::List(elements.clone()),
            Self::Let(group, body) => Self::Let(group.clone(), body.clone()),
            Self::If(parts) => Self::If(parts.clone()),
            Self::Match(inner) => Self::Match(inner.clone()),
            Self::At(node, inner) => Self::At(*node, inner.clone()),
            Self::Dictionary(members) => Self::Dictionary(members.clone()),
            &Self::Select { index, size, ref dictionary } => {
                Self::Select { index, size, dictionary: dictionary.clone() }
            }
            &Self::Foreign { ref name, arity, effect } => {
                Self::Foreign { name: name.clone(), arity, effect }
            }
        })
    }
}

impl Clone for Rhs {
    fn clone(&self) -> Self {
        with_stack(|| match self {
            Self::Body(body) => Self::Body(body.clone()),
            Self::Let(group, rest) => Self::Let(group.clone(), rest.clone()),
            Self::Guard(pat, value, rest) => Self::Guard(pat.clone(), value.clone(), rest.clone()),
            Self::First(alternatives) => Self::First(alternatives.clone()),
            Self::At(node, rest) => Self::At(*node, rest.clone()),
        })
    }
}

impl Clone for Pat {
    fn clone(&self) -> Self {
        with_stack(|| match self {
            Self::Wild => Self::Wild,
            Self::Bind(local, inner) => Self::Bind(*local, inner.clone()),
            Self::Con(con, parts) => Self::Con(*con, parts.clone()),
            Self::Lit(literal) => Self::Lit(literal.clone()),
            Self::View(view, inner) => Self::View(view.clone(), inner.clone()),
            Self::Bang(inner) => Self::Bang(inner.clone()),
            Self::Lazy(inner, failure) => Self::Lazy(inner.clone(), failure.clone()),
            Self::At(node, inner) => Self::At(*node, inner.clone()),
        })
    }
}

/// Wraps what `#[serde(remote = "Self")]` derives.
macro_rules! stored_at_any_depth {
    ($($node:ty),*) => {$(
        impl Serialize for $node {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                with_stack(|| Self::serialize(self, serializer))
            }
        }

        impl<'de> Deserialize<'de> for $node {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                with_stack(|| Self::deserialize(deserializer))
            }
        }
    )*};
}

stored_at_any_depth!(Expr, Rhs, Pat);

fn discard<T>(children: T) {
    with_stack(|| drop(children));
}

impl Drop for Expr {
    fn drop(&mut self) {
        match self {
            Self::App(function, arguments) => discard((take(&mut **function), take(arguments))),
            Self::Lam(_, body) | Self::Let(_, body) => discard(take(&mut **body)),
            Self::If(parts) => discard(take(&mut **parts)),
            Self::Match(inner) => discard(take(&mut inner.clauses)),
            _ => {}
        }
    }
}

impl Drop for Rhs {
    fn drop(&mut self) {
        if let Self::Let(_, rest) | Self::Guard(_, _, rest) = self {
            discard(take(&mut **rest));
        }
    }
}

impl Drop for Pat {
    fn drop(&mut self) {
        if let Self::Con(_, parts) = self {
            discard(take(parts));
        }
    }
}
