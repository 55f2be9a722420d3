//! Literals, which are constants once their type is a primitive one.

use dashu_int::ops::Gcd;
use dashu_int::{IBig, UBig};
use hfl_syntax::{Class, Diagnostic, Extension, Span, ast};

use super::{Cause, Checker, Expect, Slot, Subject};
use crate::store::{Node, Ty};
use crate::{Expr, GlobalId, Literal, Pat, TyConId, known};

/// A fractional literal is an exact ratio, whose size grows with its exponent.
const LARGEST_EXPONENT: u32 = 100_000;

/// The literal as a constant of a type, if that is one which the machine knows. A list is a `String`.
pub(super) fn constant(literal: &ast::Literal, ty: TyConId) -> Option<Literal> {
    Some(match (literal, ty) {
        (ast::Literal::Integer(value), known::INTEGER | known::UNTYPED) => {
            Literal::Integer(value.clone())
        }
        (ast::Literal::Integer(value), known::INT) => {
            let low_bits = u64::try_from(value & IBig::from(u64::MAX)).ok()?;
            Literal::Integer(low_bits.cast_signed().into())
        }
        (ast::Literal::Integer(value), known::DOUBLE) => Literal::Double(value.to_f64().value()),
        (ast::Literal::Fractional { mantissa, exponent }, known::DOUBLE | known::UNTYPED) => {
            Literal::Double(format!("{mantissa}e{exponent}").parse().ok()?)
        }
        (ast::Literal::Char(code), known::CHAR) => Literal::Char(*code),
        (ast::Literal::String(text), known::LIST) => Literal::String(text.to_vec()),
        _ => return None,
    })
}

/// The method that converts an overloaded literal, and the value that it converts.
pub(super) fn conversion(literal: &ast::Literal) -> (GlobalId, Expr) {
    match literal {
        ast::Literal::Integer(value) => (known::FROM_INTEGER, Expr::integer(value.clone())),
        ast::Literal::Fractional { mantissa, exponent } => {
            let scale = IBig::from(
                UBig::from(10u8).pow(exponent.unsigned_abs().min(LARGEST_EXPONENT) as usize),
            );
            let (numerator, denominator) = if *exponent < 0 {
                (mantissa.clone(), scale)
            } else {
                (mantissa * scale, IBig::ONE)
            };
            let common = IBig::from((&numerator).gcd(&denominator));
            let parts = [numerator, denominator].map(|part| Expr::integer(part / &common));
            (known::FROM_RATIONAL, Expr::Con(known::RATIO_CON).apply(parts))
        }
        ast::Literal::String(text) => {
            (known::FROM_STRING, Expr::Lit(Literal::String(text.to_vec())))
        }
        ast::Literal::Char(code) => (known::FROM_STRING, Expr::Lit(Literal::Char(*code))),
    }
}

impl Checker<'_> {
    pub(super) fn literal(
        &mut self,
        literal: &ast::Literal,
        span: Span,
        expected: Expect,
        subject: Subject,
    ) -> Expr {
        let (class, plain) = match literal {
            ast::Literal::Char(_) => (None, Ty::known(known::CHAR)),
            ast::Literal::String(_) => (
                self.scope.has(Extension::OverloadedStrings).then_some(known::IS_STRING),
                self.store.list(Ty::known(known::CHAR)),
            ),
            ast::Literal::Integer(_) => (Some(known::NUM), Ty::known(known::INTEGER)),
            ast::Literal::Fractional { exponent, .. } => {
                if exponent.unsigned_abs() > LARGEST_EXPONENT {
                    let message = format!("hfl reads exponents up to {LARGEST_EXPONENT}");
                    self.error(Diagnostic::new(Class::Limit, "exponent-too-large", span, message));
                }
                (
                    Some(known::FRACTIONAL),
                    self.store.app(Ty::known(known::RATIO), Ty::known(known::INTEGER)),
                )
            }
        };
        let Some(class) = class else {
            self.expect(subject, span, plain, expected);
            return conversion(literal).1;
        };
        if self.scope.has(Extension::RebindableSyntax) {
            let (method, value) = conversion(literal);
            let (function, [parameter]) =
                self.rebound(&self.world.global(method).name, span, expected);
            self.expect(subject, span, plain, parameter.into());
            return function.apply([value]);
        }
        let ty = if self.scope.options.untyped {
            Node::Con(known::UNTYPED)
        } else {
            self.store.node(expected.ty)
        };
        if let Node::Con(ty) = ty
            && let Some(constant) = constant(literal, ty)
        {
            return Expr::Lit(constant);
        }
        let dictionary = self.want_class(class, expected.ty, span, Cause::Literal);
        Expr::Local(self.slot(Slot::Literal(literal.clone(), dictionary)))
    }

    /// An overloaded literal is a view through `==`, until [`finish`](super::finish) knows better.
    pub(super) fn literal_pattern(
        &mut self,
        literal: &ast::Literal,
        span: Span,
        expected: Expect,
    ) -> Pat {
        let is_number =
            matches!(literal, ast::Literal::Integer(_) | ast::Literal::Fractional { .. });
        let test = match self.literal(literal, span, expected, Subject::Pattern) {
            Expr::Lit(ref constant) if !(is_number && self.scope.options.untyped) => {
                return Pat::Lit(constant.clone());
            }
            value if self.scope.has(Extension::RebindableSyntax) => {
                let (equal, sides) = self.rebound::<2>("==", span, super::expressions::CONDITION);
                sides
                    .into_iter()
                    .for_each(|side| self.expect(Subject::Pattern, span, side, expected));
                equal.apply([value])
            }
            value => Expr::method(
                known::EQUAL,
                self.want_class(known::EQ_CLASS, expected.ty, span, Cause::Literal),
                [value],
            ),
        };
        Pat::View(test, Box::new(Pat::constant(known::TRUE)))
    }
}
