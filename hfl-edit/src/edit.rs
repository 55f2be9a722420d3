//! The model of an edit, and its effect on a syntax tree.

use hfl_syntax::ast::*;
use hfl_syntax::visit::VisitMut;

use crate::outline::{NodeIndex, Outline, UnitIndex};

/// What takes the place of a node. Parts of it that have a span are the user's own text.
#[derive(Clone, Debug)]
pub enum Piece {
    /// An expression.
    Expr(Expr),
    /// A pattern.
    Pattern(Pattern),
    /// A type, or part of one.
    Type(Type),
    /// Any number of elements, for one element of a list.
    Elements(Vec<Expr>),
    /// Any number of clauses, for one.
    Clauses(Vec<Clause>),
    /// Any number of guarded results, for one.
    Guards(Vec<Guarded>),
    /// Any number of qualifiers, for one of a comprehension or a guard.
    Qualifiers(Vec<Statement>),
}

/// One node and its replacement.
#[derive(Clone, Debug)]
pub struct Splice<N = NodeIndex> {
    /// The node.
    pub node: N,
    /// Its replacement.
    pub piece: Piece,
}

/// A change to a program, which may touch several places. Its nodes are those of an [`Outline`],
/// or spans if the program does not check.
#[derive(Clone, Debug)]
pub struct Edit<N = NodeIndex> {
    /// The node that is to blame if the change helps.
    pub site: N,
    /// No node of one lies inside another.
    pub splices: Vec<Splice<N>>,
    /// How unusual the mistake that it undoes is: about 1 for one token, and more with size.
    pub cost: f64,
}

impl<N: Copy> Edit<N> {
    /// Replaces one node.
    pub fn new(node: N, piece: Piece, cost: f64) -> Self {
        Self { site: node, splices: vec![Splice { node, piece }], cost }
    }
}

impl Edit {
    /// Both edits at once, unless they touch the same code.
    pub fn and(&self, other: &Edit, outline: &Outline) -> Option<Edit> {
        let apart = |a: &Splice| other.splices.iter().all(|b| !outline.overlap(a.node, b.node));
        self.splices.iter().all(apart).then(|| Edit {
            site: self.site,
            splices: [&self.splices[..], &other.splices].concat(),
            cost: self.cost + other.cost,
        })
    }

    /// The bindings that it changes.
    pub fn units(&self, outline: &Outline) -> Vec<UnitIndex> {
        let mut units: Vec<_> = self.splices.iter().map(|it| outline[it.node].unit).collect();
        units.sort_unstable();
        units.dedup();
        units
    }

    /// An edited copy of one of those bindings.
    pub fn applied_to(&self, unit: UnitIndex, outline: &Outline) -> Decl {
        let splices = (self.splices.iter())
            .filter(|splice| outline[splice.node].unit == unit)
            .map(|splice| (outline[splice.node].id, &splice.piece))
            .collect();
        let mut declaration = outline.units[unit].declaration.clone();
        let ids = Renumber(outline.scope_of(unit).module.syntax.next_id);
        Splicer { splices, ids }.visit_decl(&mut declaration);
        declaration
    }
}

/// Gives new ids to every node that it meets, so that copies are distinct from their originals.
struct Renumber(NodeId);

impl VisitMut for Renumber {
    fn visit_id(&mut self, id: &mut NodeId) {
        *id = self.0.fresh();
    }
}

struct Splicer<'e> {
    splices: Vec<(NodeId, &'e Piece)>,
    ids: Renumber,
}

impl<'e> Splicer<'e> {
    fn piece(&self, id: NodeId) -> Option<&'e Piece> {
        self.splices.iter().find(|(target, _)| *target == id).map(|&(_, piece)| piece)
    }

    /// Replaces each item of a sequence that has a piece of the sequence's kind.
    fn expand<T: Item>(&mut self, items: &mut Vec<T>) {
        for at in (0..items.len()).rev() {
            if let Some(replacement) = self.piece(items[at].id()).and_then(T::in_piece) {
                let mut replacement = replacement.clone();
                replacement.iter_mut().for_each(|item| item.renumber(&mut self.ids));
                items.splice(at..=at, replacement);
            }
        }
    }
}

/// An item of a sequence, for which a [`Piece`] can hold any number.
trait Item: Clone {
    fn id(&self) -> NodeId;
    fn in_piece(piece: &Piece) -> Option<&Vec<Self>>;
    fn renumber(&mut self, ids: &mut Renumber);
}

macro_rules! items {
    ($($item:ident in $piece:ident by $visit:ident),*) => {$(
        impl Item for $item {
            fn id(&self) -> NodeId {
                self.id
            }

            fn in_piece(piece: &Piece) -> Option<&Vec<Self>> {
                if let Piece::$piece(items) = piece { Some(items) } else { None }
            }

            fn renumber(&mut self, ids: &mut Renumber) {
                ids.$visit(self);
            }
        }
    )*};
}

items! {
    Clause in Clauses by visit_clause,
    Guarded in Guards by visit_guarded,
    Statement in Qualifiers by visit_statement,
    Expr in Elements by visit_expr
}

impl VisitMut for Splicer<'_> {
    fn visit_decl(&mut self, decl: &mut Decl) {
        match &mut decl.kind {
            DeclKind::Function(function) => self.expand(&mut function.clauses),
            DeclKind::Pattern(_, rhs) => {
                if let Body::Guarded(guards) = &mut rhs.body {
                    self.expand(guards);
                }
            }
            _ => {}
        }
        self.walk_decl(decl);
    }

    fn visit_clause(&mut self, clause: &mut Clause) {
        if let Body::Guarded(guards) = &mut clause.rhs.body {
            self.expand(guards);
        }
        self.walk_clause(clause);
    }

    fn visit_guarded(&mut self, guarded: &mut Guarded) {
        self.expand(&mut guarded.guards);
        self.walk_guarded(guarded);
    }

    fn visit_expr(&mut self, expr: &mut Expr) {
        if let Some(Piece::Expr(replacement)) = self.piece(expr.id) {
            *expr = replacement.clone();
            return self.ids.visit_expr(expr);
        }
        match &mut expr.kind {
            ExprKind::List(elements) => self.expand(elements),
            ExprKind::Case(_, clauses) | ExprKind::LambdaCase(clauses) => self.expand(clauses),
            ExprKind::MultiWayIf(guards) => self.expand(guards),
            ExprKind::Comprehension(_, qualifiers) => self.expand(qualifiers),
            _ => {}
        }
        self.walk_expr(expr);
    }

    fn visit_pattern(&mut self, pattern: &mut Pattern) {
        if let Some(Piece::Pattern(replacement)) = self.piece(pattern.id) {
            *pattern = replacement.clone();
            return self.ids.visit_pattern(pattern);
        }
        self.walk_pattern(pattern);
    }
}
