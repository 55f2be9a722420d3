//! Cloning and dropping trees of any depth on a stack of any size.

use super::{Binary, Expr, Pattern, Rhs, Type};
use crate::with_stack;

macro_rules! clone_nodes {
    ($($node:ty),*) => {$(
        impl Clone for $node {
            fn clone(&self) -> Self {
                Self { id: self.id, span: self.span, kind: with_stack(|| self.kind.clone()) }
            }
        }
    )*};
}

clone_nodes!(Expr, Pattern, Type);

impl Clone for Rhs {
    fn clone(&self) -> Self {
        Self { body: self.body.clone(), bindings: with_stack(|| self.bindings.clone()) }
    }
}

/// Only chains of operators are deeper than the limit on nesting, and dropping takes little stack.
impl Drop for Binary {
    fn drop(&mut self) {
        with_stack(|| (self.left, self.right) = Default::default());
    }
}
