//! Well-typed changes to one node: the slips that programmers make, undone.

mod additions;
mod calls;
mod cases;
mod conditions;
mod costs;
mod expression;
mod library;
mod literals;
mod nesting;
mod partial;
mod schema;
mod sense;
mod stages;
mod structure;
mod terms;
mod twins;

use hfl_syntax::ast::{Expr, ExprKind, Literal};
use hfl_types::{Type, World, known};
use rustc_hash::FxHashMap;

use crate::build::name_of;
use crate::{Edit, Form, NodeIndex, Outline, Piece, Scope};

pub use schema::Schema;
pub use sense::is_constant;
pub use terms::Term;

/// What the failing tests suggest about the constants that a repair may need.
#[derive(Default)]
pub struct Clues {
    /// The text of each expected value, and of the value that came instead.
    pub mismatches: Vec<(String, String)>,
    /// Whether a failing test crashes.
    pub crashes: bool,
    /// The punctuation that only failing tests have in their inputs.
    pub marks: Vec<char>,
    /// Some of the numbers, characters and strings that each node gave.
    pub seen: FxHashMap<NodeIndex, Vec<Literal>>,
}

/// Makes the mutants of one node.
#[derive(Clone, Copy)]
pub struct Mutator<'a, 'p> {
    outline: &'a Outline<'p>,
    clues: &'a Clues,
    node: NodeIndex,
}

impl<'a, 'p> Mutator<'a, 'p> {
    /// A mutator for a node of the outline.
    pub fn new(outline: &'a Outline<'p>, clues: &'a Clues, node: NodeIndex) -> Self {
        Self { outline, clues, node }
    }

    /// The changes that bring in a small expression, a condition or a case.
    pub fn omissions(self) -> Vec<Edit> {
        [self.additions(), self.filters(), self.further_clauses(), self.normalisations()].concat()
    }

    /// The changes of one token, call or order.
    pub fn slips(self) -> Vec<Edit> {
        match self.outline[self.node].form {
            Form::Expr(expr) => self.expression_slips(expr),
            Form::Pattern(pattern) => self.pattern_slips(pattern),
            Form::Clause(_) | Form::Guarded(_) | Form::Statement(_) => self.order_slips(),
            Form::Declaration(_) => Vec::new(),
        }
    }

    /// Whether the node computes a number, or combines numbers.
    pub fn is_arithmetic(self) -> bool {
        self.ty().is_some_and(|ty| self.is_number(ty.uncurried().1))
    }

    fn at(self, node: NodeIndex) -> Self {
        Self { node, ..self }
    }

    fn scope(self) -> &'a Scope<'p> {
        self.outline.scope(self.node)
    }

    fn world(self) -> &'p World {
        self.scope().world
    }

    fn ty(self) -> Option<&'a Type> {
        self.outline.type_of(self.node)
    }

    fn is_data(self) -> bool {
        self.ty().is_none_or(|ty| ty.as_function().is_none())
    }

    fn text(self) -> &'p str {
        self.scope().module.source.slice(self.outline[self.node].span)
    }

    fn replace(self, new: Expr, cost: f64) -> Edit {
        Edit::new(self.node, Piece::Expr(new), cost)
    }

    /// What it costs to throw the node away: programmers seldom write much that they do not need.
    fn loss(self) -> f64 {
        (self.outline.descendants(self.node).len() as f64).ln_1p() * costs::LOSS
    }
}

fn is_string(ty: &Type) -> bool {
    ty.element().and_then(Type::head) == Some(known::CHAR)
}

fn is_bool(ty: &Type) -> bool {
    ty.head() == Some(known::BOOL)
}

fn is_joined_by(kind: &ExprKind, operator: &str) -> bool {
    matches!(kind, ExprKind::Binary(it) if name_of(&it.operator) == Some(operator))
}
