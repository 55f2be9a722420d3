//! Many edits of one place as a single edit that chooses among them when it runs, so that they
//! are checked and compiled together.

use hfl_syntax::ast::{Expr, Guarded, NodeId, StatementKind};
use hfl_syntax::visit::VisitMut;

use crate::build::{self, apply, plain};
use crate::{Edit, NodeIndex, Outline, Piece, Splice};

/// What the alternatives call the expression that they replace.
const ORIGINAL: &str = "hfl'original";

/// What edits have in common if they can be combined.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Schema {
    node: NodeIndex,
    /// The result of the guard that each adds, unless each replaces an expression.
    guarded_result: Option<String>,
}

impl Schema {
    /// The schema that an edit fits, if any.
    pub fn of(edit: &Edit, outline: &Outline) -> Option<Self> {
        let [Splice { node, piece }] = &edit.splices[..] else { return None };
        let guarded_result = match piece {
            Piece::Expr(_) => None,
            _ => Some(outline.scope(*node).text(&new_guard(piece)?.0.body)),
        };
        Some(Self { node: *node, guarded_result })
    }

    /// Edits of one schema as a call of `chooser original alternatives`.
    pub fn combine(edits: &[Edit], chooser: Expr, outline: &Outline) -> Option<Edit> {
        let Splice { node, piece } = &edits.first()?.splices[0];
        let pieces = edits.iter().map(|edit| &edit.splices[0].piece);
        let combined = if let Piece::Guards(guards) = piece {
            let conditions = pieces.filter_map(|it| Some(new_guard(it)?.1.clone()));
            let choice = apply(chooser, [plain("False"), build::list(conditions)]);
            Piece::Guards(vec![build::guarded(choice, guards[0].body.clone()), guards[1].clone()])
        } else {
            let old = outline.expr(*node)?;
            let mut alternatives = build::list(pieces.filter_map(|it| match it {
                Piece::Expr(new) => Some(new.clone()),
                _ => None,
            }));
            Share(old.id).visit_expr(&mut alternatives);
            let choice = apply(chooser, [plain(ORIGINAL), alternatives]);
            let function = build::lambda([build::variable_pattern(ORIGINAL)], choice);
            Piece::Expr(apply(function, [old.clone()]))
        };
        Some(Edit::new(*node, combined, 0.0))
    }
}

/// The guard that a piece puts before an old one, and its condition.
fn new_guard(piece: &Piece) -> Option<(&Guarded, &Expr)> {
    let Piece::Guards(guards) = piece else { return None };
    let [new, _] = &guards[..] else { return None };
    let StatementKind::Expr(condition) = &new.guards.first()?.kind else { return None };
    (new.span == Default::default()).then_some((new, condition))
}

/// Puts a variable in the place of each unchanged copy of an expression.
struct Share(NodeId);

impl VisitMut for Share {
    fn visit_expr(&mut self, expr: &mut Expr) {
        if expr.id == self.0 && expr.span != Default::default() {
            *expr = plain(ORIGINAL);
        } else {
            self.walk_expr(expr);
        }
    }
}
