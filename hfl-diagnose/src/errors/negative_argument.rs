//! A negative argument needs brackets.

use hfl_syntax::ast::{ChainItem, Expr, ExprKind};
use hfl_syntax::{Class, Diagnostic, Span};

use super::{Kind, Rejected};
use crate::diagnosis::Lesson;
use crate::spelling::quoted;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "negative-argument",
        title: "A negative argument needs brackets",
        text: "`abs -1` is a subtraction, `abs - 1`, however it is spaced. Write `abs (-1)`. And \
            since `(-1)` is a number, the function that takes one away is `subtract 1`.",
        wrong: "
depth :: Int
depth = max 0 -1
",
        right: "
depth :: Int
depth = max 0 (-1)
",
    },
    find,
};

fn find(rejected: &Rejected) -> Option<Diagnostic> {
    let exprs = rejected.exprs();
    let mut chains = exprs.iter().filter_map(|expr| match &expr.kind {
        ExprKind::Chain(items) if rejected.first().class == Class::Type => Some((expr.span, items)),
        _ => None,
    });
    chains.find_map(|(whole, items)| match &items[..] {
        [ChainItem::Minus(..), ChainItem::Operand(operand)] => section(rejected, whole, operand),
        _ => items.windows(3).find_map(|window| argument(rejected, window)),
    })
}

fn section(rejected: &Rejected, whole: Span, operand: &Expr) -> Option<Diagnostic> {
    let new = format!("subtract {}", rejected.text(operand.span));
    rejected.is_mended_by([(whole, new.clone())]).then_some(())?;
    let message =
        format!("`({})` is a negative number, not a function that subtracts", rejected.text(whole));
    Some(rejected.advice(&KIND, whole, message).note(format!("Write `({new})`.")))
}

fn argument(rejected: &Rejected, window: &[ChainItem]) -> Option<Diagnostic> {
    let [ChainItem::Operand(call), ChainItem::Operator(minus, _), ChainItem::Operand(rest)] =
        window
    else {
        return None;
    };
    // In `f -1 2`, the later arguments seem to be those of the number.
    let number = if let ExprKind::App(first, _) = &rest.kind { first } else { rest };
    let is_prefix = rejected.text(minus.span) == "-"
        && call.span.end < minus.span.start
        && minus.span.end == number.span.start;
    let (span, before) = (minus.span.to(number.span), rejected.text(call.span));
    let new = format!("({})", rejected.text(span));
    (is_prefix && rejected.is_mended_by([(span, new.clone())])).then_some(())?;
    let message = format!(
        "this is read as a subtraction from {}, not as a negative argument",
        quoted(before)
    );
    Some(
        rejected
            .advice(&KIND, span, message)
            .note(format!("Put it in brackets: {}.", quoted(&format!("{before} {new}")))),
    )
}
