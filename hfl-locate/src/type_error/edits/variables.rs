//! Slips among the module's own names: one forgotten, or one written for another.

use hfl_syntax::Name;
use hfl_syntax::ast::{Expr, ExprKind};

use super::{Edit, argument};
use crate::type_error::lab::Lab;
use crate::type_error::rewrite::pieces;

/// More idle names than this say little, and would each cost probes.
const MAX_IDLE: usize = 3;

pub(super) fn of_expression(lab: &Lab, expr: &Expr) -> Vec<Edit> {
    let using =
        |name: &Name, cost, advice, pieces| Edit::new(cost, advice, expr.span, pieces).using(name);
    let instead =
        |name: &Name, cost| using(name, cost, "use another name", pieces![name.to_string()]);
    let written = match &expr.kind {
        ExprKind::Var(name) if name.qualifier.is_none() => Some(&name.name),
        _ => None,
    };
    let mut edits = Vec::new();
    let words = lab.names.idle(expr.span).filter(|name| name.starts_with(char::is_alphabetic));
    for idle in words.take(MAX_IDLE) {
        let call = |function: String| [pieces![function, " "], argument(expr)].concat();
        edits.push(using(idle, 1.5, "convert it", call(idle.to_string())));
        edits.push(using(idle, 2.0, "convert each part", call(format!("fmap {idle}"))));
        edits.extend(written.map(|_| instead(idle, 2.0)));
    }
    if let Some(name) = written {
        let plural_or_singular =
            name.strip_suffix('s').map_or_else(|| format!("{name}s").into(), Name::from);
        if lab.names.is_in_scope(&plural_or_singular, expr.span) {
            edits.push(instead(&plural_or_singular, 2.0));
        }
    }
    edits
}
