//! Code that type-checks, and that nobody would write.

use hfl_syntax::ast::{Expr, ExprKind, Literal};

use super::library;
use crate::build::name_of;
use crate::{Edit, NodeIndex, Outline, Piece, Splice};

impl Edit {
    /// Whether it leaves something like `x == x`, ``x `mod` 1`` or `reverse (reverse x)`. Such
    /// code may pass the tests, but only as a roundabout way to remove something.
    pub fn is_senseless(&self, outline: &Outline) -> bool {
        self.splices.iter().any(|Splice { node, piece }| {
            let Piece::Expr(new) = piece else { return false };
            let edited = Edited { outline, node: *node, edit: self };
            let around = outline[*node].parent.and_then(|parent| outline.expr(parent));
            edited.is_senseless(new) || around.is_some_and(|it| edited.is_senseless(it))
        })
    }

    /// Whether it only puts a constant in the place of something that was computed.
    pub fn is_constant(&self, outline: &Outline) -> bool {
        let [Splice { node, piece: Piece::Expr(new) }] = &self.splices[..] else { return false };
        is_constant(new) && !outline.expr(*node).is_some_and(is_constant)
    }
}

/// Whether an expression is made of literals and constructors alone.
pub fn is_constant(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Literal(_) | ExprKind::Con(_) => true,
        ExprKind::Negate(inner) | ExprKind::Paren(inner) => is_constant(inner),
        ExprKind::List(parts) | ExprKind::Tuple(parts) => parts.iter().all(is_constant),
        ExprKind::App(con, fields) => is_constant(con) && fields.iter().all(is_constant),
        _ => false,
    }
}

/// The code near one splice, as it is after the edit.
struct Edited<'a, 'p> {
    outline: &'a Outline<'p>,
    node: NodeIndex,
    edit: &'a Edit,
}

impl<'a> Edited<'a, '_> {
    /// A part of the expression that is around the splices, after the edit.
    fn now(&self, part: &'a Expr, is_around: bool) -> &'a Expr {
        let part = part.unparenthesised();
        let new = self.edit.splices.iter().find_map(|it| match &it.piece {
            Piece::Expr(new) if is_around && self.outline[it.node].id == part.id => Some(new),
            _ => None,
        });
        new.unwrap_or(part)
    }

    fn is_senseless(&self, expr: &'a Expr) -> bool {
        let is_around =
            self.outline[self.node].parent.is_some_and(|it| self.outline[it].id == expr.id);
        let now = |part| self.now(part, is_around);
        match &expr.kind {
            ExprKind::App(function, arguments) if let [argument] = &arguments[..] => {
                is_idle_call(now(function), now(argument))
            }
            ExprKind::Binary(it) => match name_of(now(&it.operator)).unwrap_or_default() {
                "$" | "." => is_idle_call(now(&it.left), now(&it.right)),
                operator => self.is_idle_operation(now(&it.left), operator, now(&it.right)),
            },
            _ => false,
        }
    }

    fn is_idle_operation(&self, left: &Expr, operator: &str, right: &Expr) -> bool {
        let is = |side: &Expr, n: i32| matches!(&side.kind, ExprKind::Literal(Literal::Integer(it)) if *it == n.into());
        let is_truth = |side| matches!(name_of(side), Some("True" | "False"));
        let are_same =
            self.outline.scope(self.node).text(left) == self.outline.scope(self.node).text(right);
        match operator {
            "*" => [0, 1].iter().any(|&n| is(left, n) || is(right, n)),
            "mod" | "rem" => is(right, 1) || are_same,
            "^" => is(right, 0) || is(left, 1),
            "&&" | "||" => is_truth(left) || is_truth(right) || are_same,
            "++" | "-" | "div" | "/" | "max" | "min" | "==" | "/=" | "<" | "<=" | ">" | ">=" => {
                are_same
            }
            _ => false,
        }
    }
}

/// Whether a call undoes or repeats the step before it, or reshapes a constant.
fn is_idle_call(function: &Expr, argument: &Expr) -> bool {
    let Some(name) = name_of(function) else { return false };
    let before = match &argument.kind {
        ExprKind::App(inner, _) => name_of(inner),
        ExprKind::Binary(it) if matches!(name_of(&it.operator), Some("$" | ".")) => {
            name_of(&it.left)
        }
        _ => name_of(argument),
    };
    let is_empty = matches!(&argument.kind, ExprKind::List(all) if all.is_empty());
    let is_reshaping = library::POINTLESS_TWICE.contains(&name);
    (is_reshaping && (before == Some(name) || is_constant(argument)))
        || (is_empty && matches!(name, "tail" | "init" | "head" | "last" | "cycle"))
}
