//! Using a polymorphic type, and checking something against one.

use hfl_syntax::{Extension, Span, ast};

use super::{Cause, Checker, Expect, Origin, Reason, Subject};
use crate::store::{Poly, Ty};
use crate::{Expr, LocalId};

/// A declared type.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Signature {
    pub ty: Ty,
    /// How many of its outermost variables are in scope in the code that it describes.
    pub scoped: usize,
    pub reason: Reason,
}

impl Signature {
    /// A type whose variables the code cannot name.
    pub fn unscoped(expected: Expect) -> Signature {
        Signature { ty: expected.ty, scoped: 0, reason: expected.reason }
    }
}

impl Checker<'_> {
    /// Fills a type's outer variables with unknowns, and asks for its context.
    pub(super) fn instantiate(
        &mut self,
        mut ty: Ty,
        span: Span,
        dictionaries: &mut Vec<LocalId>,
    ) -> Ty {
        while let Some(poly) = self.store.poly(ty).cloned() {
            let unknowns = self.fresh_types(poly.variables.len());
            let Poly { context, body, .. } = self.store.specialise(&poly, &unknowns);
            dictionaries.extend(
                context.into_iter().map(|pred| self.want(pred, Origin { span, cause: Cause::Use })),
            );
            ty = body;
        }
        ty
    }

    /// Fills a type's outer variables with unknowns that may become any type in scope anywhere.
    pub(super) fn with_new_unknowns(&mut self, ty: Ty) -> Poly {
        let poly = self.store.opened(ty);
        let unknowns: Vec<Ty> = poly.variables.iter().map(|_| self.store.meta(u32::MAX)).collect();
        self.store.specialise(&poly, &unknowns)
    }

    /// Uses code of a polymorphic type at a type that has no outer `forall`.
    pub(super) fn use_at(&mut self, code: Expr, ty: Ty, span: Span, expected: Expect) -> Expr {
        let mut dictionaries = Vec::new();
        let actual = self.instantiate(ty, span, &mut dictionaries);
        self.expect(Subject::Expression, span, actual, expected);
        code.apply_to(&dictionaries)
    }

    /// Makes a type's outer variables rigid and assumes its context, until the next [`leave`](Self::leave).
    pub(super) fn skolemise(
        &mut self,
        signature: Signature,
        parameters: &mut Vec<LocalId>,
    ) -> Expect {
        let Signature { mut ty, mut scoped, reason } = signature;
        let span = if let Reason::Signature(span) = reason { Some(span) } else { None };
        while let Some(poly) = self.store.poly(ty).cloned() {
            self.level += 1;
            let rigid =
                |&variable: &Ty| self.store.new_rigid(self.store.name(variable), self.level, span);
            let rigids: Vec<Ty> = poly.variables.iter().map(rigid).collect();
            self.scope_type_variables(&rigids[..std::mem::take(&mut scoped).min(rigids.len())]);
            let Poly { context, body, .. } = self.store.specialise(&poly, &rigids);
            parameters.extend(self.assume(&context));
            ty = body;
        }
        Expect { ty, reason }
    }

    pub(super) fn scope_type_variables(&mut self, rigids: &[Ty]) {
        if self.scope.has(Extension::ScopedTypeVariables) {
            self.type_variables.extend(rigids.iter().map(|&rigid| (self.store.name(rigid), rigid)));
        }
    }

    /// Checks something under a signature, and gives its code with a parameter for each constraint.
    pub(super) fn under(
        &mut self,
        signature: Signature,
        check: impl FnOnce(&mut Self, Expect) -> Expr,
    ) -> Expr {
        self.scoped(|checker| {
            let mut parameters = Vec::new();
            let expected = checker.skolemise(signature, &mut parameters);
            Expr::lambda(parameters, check(checker, expected))
        })
    }

    /// Checks an expression against a type that may be polymorphic.
    pub(super) fn check_polymorphic(&mut self, expr: &ast::Expr, expected: Expect) -> Expr {
        if self.store.poly(expected.ty).is_none() {
            return self.check(expr, expected);
        }
        self.under(Signature::unscoped(expected), |checker, expected| checker.check(expr, expected))
    }
}
