//! Constraints that no instance, or more than one, can meet.

use hfl_syntax::Diagnostic;

use super::{Writer, error};
use crate::infer::is_stock;
use crate::infer::{Cause, Origin, Wanted};
use crate::known;
use crate::store::{Node, Pred, Ty};

impl Writer<'_, '_> {
    /// What asks for a constraint.
    fn asker(&self, Origin { span, cause }: Origin) -> String {
        match cause {
            Cause::Use => self.quote(span, "this"),
            Cause::Literal => self.quote(span, "this literal"),
            Cause::Negation => "negation".into(),
            Cause::Range => "a range".into(),
            Cause::Do => "a `do` block".into(),
            Cause::Failure => "a pattern that can fail".into(),
            Cause::Superclass => "this instance".into(),
            Cause::Deriving => "deriving this".into(),
            Cause::Printing => "printing the result".into(),
        }
    }

    pub(super) fn no_instance(&self, wanted: &Wanted) -> Diagnostic {
        let Wanted { pred, origin, .. } = wanted;
        let subject = pred.arguments.last().copied().unwrap_or(Ty::known(known::UNIT));
        let ([needed, root], [ty]) =
            self.show([pred, self.0.root_of(wanted).unwrap_or(pred)], [subject]);
        let asker = self.asker(*origin);
        let is_rigid = matches!(self.0.store.head(subject), Node::Rigid(_));
        let message = match (pred.class, origin.cause) {
            (known::EQUALITY, _) => format!("{asker} needs `{needed}`, but those types differ"),
            (known::NUM, Cause::Literal) if !is_rigid => {
                format!("{asker} is a number, but `{ty}` is needed")
            }
            (known::FRACTIONAL, Cause::Literal) if !is_rigid => {
                format!("{asker} is a fractional number, but `{ty}` is needed")
            }
            _ if is_rigid => format!("{asker} needs `{needed}`, but nothing here promises that"),
            _ => format!("{asker} needs `{needed}`, but there is no such instance"),
        };
        let error = error("no-instance", origin.span, message).here(format!("this needs `{root}`"));
        match self.0.store.rigid(self.0.store.spine(subject).0).and_then(|rigid| rigid.span) {
            _ if is_rigid && origin.cause == Cause::Deriving => {
                error.note("A `deriving instance` declaration can state that context.")
            }
            Some(span) if span != origin.span => {
                error.label(span, format!("add `{needed}` to the context here"))
            }
            Some(_) => error.note(format!("Add `{needed}` to the instance's context.")),
            None => {
                self.remedy(pred, subject, origin.cause).into_iter().fold(error, Diagnostic::note)
            }
        }
    }

    fn remedy(&self, pred: &Pred, subject: Ty, cause: Cause) -> Option<String> {
        let Node::Con(con) = self.0.store.head(subject) else { return None };
        let (world, class) = (self.0.world, self.0.world.class_name(pred.class));
        let tycon = world.tycon(con);
        Some(match (pred.class, con) {
            (known::NUM | known::FRACTIONAL, known::FUNCTION) if cause == Cause::Literal => {
                "A number is used as a function: an operator or a comma may be missing after it."
                    .into()
            }
            (_, known::FUNCTION) if cause == Cause::Deriving => {
                "A field holds a function, so the instance must be written out.".into()
            }
            (_, known::FUNCTION) => {
                "That type is a function's, so some call may be missing an argument.".into()
            }
            (
                known::FRACTIONAL | known::FLOATING | known::REAL_FRAC,
                known::INT | known::INTEGER,
            ) if cause != Cause::Literal => {
                "Whole numbers are divided with `div`, or converted first with `fromIntegral`."
                    .into()
            }
            (known::INTEGRAL, known::DOUBLE) => {
                "Fractions are divided with `/`, or made whole first with `round` or `floor`."
                    .into()
            }
            _ if world.is_library(tycon.module) => return None,
            _ if is_stock(pred.class) => format!(
                "Add `deriving {class}` to the declaration of `{}`, or write the instance.",
                tycon.name
            ),
            _ if cause == Cause::Superclass => format!(
                "`{class}` is a superclass, so `{}` needs an instance of it first.",
                tycon.name
            ),
            _ => return None,
        })
    }

    pub(super) fn ambiguous(&self, Wanted { pred, origin, .. }: &Wanted) -> Diagnostic {
        let ([needed], []) = self.show([pred], []);
        let message = format!(
            "{} needs `{needed}`, but nothing says which type is meant",
            self.asker(*origin)
        );
        error("ambiguous-type", origin.span, message)
            .note("Add a signature, or an annotation such as `(x :: Int)`.")
    }

    pub(super) fn overlap(&self, Wanted { pred, origin, .. }: &Wanted) -> Diagnostic {
        let ([needed], []) = self.show([pred], []);
        let message =
            format!("{} needs `{needed}`, and more than one instance fits", self.asker(*origin));
        error("overlapping-instances", origin.span, message)
            .note("Mark the more specific instance `{-# OVERLAPPING #-}`, or use a `newtype`.")
    }
}
