//! Changes to the code under test, as trees to run and as text to show.

pub(crate) mod build;
mod imports;
mod outline;
mod print;
mod scope;
mod types;

use hfl_syntax::Span;
use hfl_syntax::ast::*;
use hfl_syntax::visit::VisitMut;

pub(crate) use outline::{Form, Line, NodeIndex, Outline, Unit, UnitIndex};
pub(crate) use print::{TextEdit, can_rebuild};
pub(crate) use scope::{Named, Scope};

/// What takes the place of a node. Parts of it that have a span are the user's own text.
#[derive(Clone, Debug)]
pub(crate) enum Piece {
    Expr(Expr),
    Pattern(Pattern),
    /// Any number of elements, for one element of a list.
    Elements(Vec<Expr>),
    Clauses(Vec<Clause>),
    Guards(Vec<Guarded>),
    /// Any number of qualifiers, for one of a comprehension or a guard.
    Qualifiers(Vec<Statement>),
}

/// One node and its replacement.
#[derive(Clone, Debug)]
pub(crate) struct Splice {
    pub node: NodeIndex,
    pub piece: Piece,
}

/// A change to a program, which may touch several places.
#[derive(Clone, Debug)]
pub(crate) struct Edit {
    /// The node that is to blame if the change helps.
    pub site: NodeIndex,
    /// No node of one lies inside another.
    pub splices: Vec<Splice>,
    /// How unusual the mistake that it undoes is: about 1 for one token, and more with size.
    pub cost: f64,
}

impl Edit {
    pub fn new(node: NodeIndex, piece: Piece, cost: f64) -> Self {
        Self { site: node, splices: vec![Splice { node, piece }], cost }
    }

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
    fn expand<T: Clone>(
        &mut self,
        items: &mut Vec<T>,
        id: fn(&T) -> NodeId,
        unpack: fn(&Piece) -> Option<&Vec<T>>,
        renumber: fn(&mut Renumber, &mut T),
    ) {
        for at in (0..items.len()).rev() {
            if let Some(replacement) = self.piece(id(&items[at])).and_then(unpack) {
                let mut replacement = replacement.clone();
                replacement.iter_mut().for_each(|item| renumber(&mut self.ids, item));
                items.splice(at..=at, replacement);
            }
        }
    }

    fn expand_clauses(&mut self, clauses: &mut Vec<Clause>) {
        let unpack: fn(&Piece) -> Option<&Vec<_>> =
            |piece| if let Piece::Clauses(new) = piece { Some(new) } else { None };
        self.expand(clauses, |clause| clause.id, unpack, Renumber::visit_clause);
    }

    fn expand_guards(&mut self, guards: &mut Vec<Guarded>) {
        let unpack: fn(&Piece) -> Option<&Vec<_>> =
            |piece| if let Piece::Guards(new) = piece { Some(new) } else { None };
        self.expand(guards, |guarded| guarded.id, unpack, Renumber::visit_guarded);
    }

    fn expand_qualifiers(&mut self, qualifiers: &mut Vec<Statement>) {
        let unpack: fn(&Piece) -> Option<&Vec<_>> =
            |piece| if let Piece::Qualifiers(new) = piece { Some(new) } else { None };
        self.expand(qualifiers, |statement| statement.id, unpack, Renumber::visit_statement);
    }

    fn expand_elements(&mut self, elements: &mut Vec<Expr>) {
        let unpack: fn(&Piece) -> Option<&Vec<_>> =
            |piece| if let Piece::Elements(new) = piece { Some(new) } else { None };
        self.expand(elements, |element| element.id, unpack, Renumber::visit_expr);
    }
}

impl VisitMut for Splicer<'_> {
    fn visit_decl(&mut self, decl: &mut Decl) {
        match &mut decl.kind {
            DeclKind::Function(function) => self.expand_clauses(&mut function.clauses),
            DeclKind::Pattern(_, rhs) => {
                if let Body::Guarded(guards) = &mut rhs.body {
                    self.expand_guards(guards);
                }
            }
            _ => {}
        }
        self.walk_decl(decl);
    }

    fn visit_clause(&mut self, clause: &mut Clause) {
        if let Body::Guarded(guards) = &mut clause.rhs.body {
            self.expand_guards(guards);
        }
        self.walk_clause(clause);
    }

    fn visit_guarded(&mut self, guarded: &mut Guarded) {
        self.expand_qualifiers(&mut guarded.guards);
        self.walk_guarded(guarded);
    }

    fn visit_expr(&mut self, expr: &mut Expr) {
        if let Some(Piece::Expr(replacement)) = self.piece(expr.id) {
            *expr = replacement.clone();
            return self.ids.visit_expr(expr);
        }
        match &mut expr.kind {
            ExprKind::List(elements) => self.expand_elements(elements),
            ExprKind::Case(_, clauses) | ExprKind::LambdaCase(clauses) => {
                self.expand_clauses(clauses)
            }
            ExprKind::MultiWayIf(guards) => self.expand_guards(guards),
            ExprKind::Comprehension(_, qualifiers) => self.expand_qualifiers(qualifiers),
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

/// Whether a node was built by an edit, and so has no text yet.
fn is_new(span: Span) -> bool {
    span == Span::default()
}
