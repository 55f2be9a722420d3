//! Something has one type where another is needed.

use hfl_syntax::{Diagnostic, Span};

use super::{Writer, error};
use crate::infer::{Expect, Reason, Subject, plural};
use crate::known;
use crate::store::{Clash, Node, Ty};

impl Writer<'_, '_> {
    pub(super) fn mismatch(
        &self,
        subject: Subject,
        span: Span,
        actual: Ty,
        expected: Expect,
        clash: Clash,
    ) -> Diagnostic {
        let (left, right) = match clash {
            Clash::Different(left, right) | Clash::Infinite(left, right) => (left, right),
            Clash::Escape(variable) => (variable, variable),
            Clash::Polymorphic => (actual, expected.ty),
        };
        let [has, needs, one, other] = self.types([actual, expected.ty, left, right]);
        let message = match subject {
            Subject::Pattern => format!(
                "{} matches a value of type `{has}`, but is given one of type `{needs}`",
                self.quote(span, "this pattern")
            ),
            _ => format!(
                "{} has type `{has}`, but `{needs}` is needed",
                self.quote(span, "this expression")
            ),
        };
        let code = match clash {
            Clash::Different(..)
                if [left, right].iter().any(|&ty| self.0.store.poly(ty).is_some()) =>
            {
                "polymorphic-mismatch"
            }
            Clash::Different(..) => "type-mismatch",
            Clash::Infinite(..) => "infinite-type",
            Clash::Escape(_) => "escaping-type",
            Clash::Polymorphic => "polymorphic-argument",
        };
        let error = self.because(
            error(code, span, message).here(format!("this is `{has}`")),
            expected.reason,
            &needs,
        );
        let explanation = match clash {
            Clash::Infinite(..) => Some(format!(
                "For these to agree, `{one}` would have to contain itself, as `{other}`."
            )),
            Clash::Escape(_) => Some(format!(
                "`{one}` means something only inside the signature or pattern that introduces it."
            )),
            Clash::Polymorphic => {
                Some("A type variable cannot stand for a type that has a `forall`.".into())
            }
            Clash::Different(..) => {
                self.rigidity(left, &one, &other).or_else(|| self.rigidity(right, &other, &one))
            }
        };
        let advice =
            self.advice(actual, expected, (left, right)).filter(|_| subject == Subject::Expression);
        explanation.into_iter().chain(advice).fold(error, Diagnostic::note)
    }

    fn rigidity(&self, ty: Ty, name: &str, other: &str) -> Option<String> {
        let line = self.0.source.line_of(self.0.store.rigid(ty)?.span?.start);
        Some(format!(
            "`{name}`, from line {line}, stands for any type at all, so it cannot be taken to be `{other}`."
        ))
    }

    /// The usual cause of this pair of types, if it has one.
    fn advice(
        &self,
        actual: Ty,
        Expect { ty: expected, reason }: Expect,
        (left, right): (Ty, Ty),
    ) -> Option<String> {
        let store = &self.0.store;
        let fits = |one: Ty, other: Ty| {
            !store.is_meta(one) && store.may_unify(one, other) || store.equal(one, other)
        };
        let inside = |outer: Ty, con, inner: Ty| matches!(store.node(outer), Node::App(f, x) if store.node(f) == Node::Con(con) && (fits(x, inner) || fits(inner, x)));
        let results =
            std::iter::successors(store.as_function(actual), |&(_, to)| store.as_function(to));
        if let Some(missing) = results.map(|(_, to)| to).position(|result| fits(result, expected)) {
            return Some(format!("It may be missing {}.", plural(missing + 1, "argument")));
        }
        let advice = match (store.node(left), store.node(right)) {
            (
                Node::Con(known::INT | known::INTEGER),
                Node::Con(known::INT | known::INTEGER | known::DOUBLE),
            ) if store.equal(left, actual) => {
                "`fromIntegral` converts a whole number to any other type of number."
            }
            (Node::Con(known::DOUBLE), Node::Con(known::INT | known::INTEGER))
                if store.equal(left, actual) =>
            {
                "`round`, `floor` and `ceiling` turn a `Double` into a whole number."
            }
            _ if inside(actual, known::IO, expected) => {
                "To use the result of an action, name it with `<-` in a `do` block."
            }
            _ if inside(expected, known::IO, actual)
                || matches!(reason, Reason::Statement)
                    && !matches!(store.node(actual), Node::App(..)) =>
            {
                "`return` makes an action of a plain value, and `let` names one."
            }
            _ if inside(actual, known::MAYBE, expected) => {
                "A `Maybe` may be `Nothing`: take it apart with `case` or `maybe`."
            }
            _ if inside(expected, known::MAYBE, actual) => "It may need `Just` in front.",
            _ if inside(expected, known::LIST, actual) => {
                "This is one element, where a list is needed. `[x]` is the list of just `x`."
            }
            _ if inside(actual, known::LIST, expected) => {
                "This is a list, where one element is needed. `:` adds an element; `++` joins two lists."
            }
            _ => return None,
        };
        Some(advice.into())
    }
}
