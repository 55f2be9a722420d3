//! Small changes that undo the slips behind type errors.
//!
//! A change that type-checks is evidence that the slip was made.

mod calls;
mod confusions;
mod costs;
mod morals;
mod shape;
mod signatures;
mod values;

use hfl_syntax::ast::{Expr, ExprKind, Module, Type, TypeKind};
use hfl_syntax::{Name, Span};

pub use self::confusions::for_operator;
pub use self::costs::ORPHANING;
pub use self::morals::moral;
pub use self::shape::{is_useless, is_variable, sides};
pub use self::signatures::{for_signature, whole_signature};
pub use self::values::for_pattern;
use crate::build::{apply, plain};
use crate::print::{needs_brackets, type_text, unchecked};
use crate::{Edit, Fragment, Piece, Rewrite, fragments};

/// More idle names than this say little, and would each cost probes.
const MAX_IDLE: usize = 3;

/// An edit that may end a type error.
#[derive(Clone)]
pub struct Remedy {
    /// It has one splice. Its site is what a reader is shown anew.
    pub edit: Edit<Span>,
    /// What to do, in words.
    pub advice: &'static str,
    /// The idea behind the slip, in a sentence, if there is one to learn.
    pub moral: Option<&'static str>,
    /// A function or variable that it brings in, and that must therefore be in scope.
    pub uses: Option<Name>,
    /// Whether it has a natural spelling.
    is_shown: bool,
}

impl Remedy {
    fn new(cost: f64, advice: &'static str, span: Span, piece: Piece) -> Self {
        Self { edit: Edit::new(span, piece, cost), advice, moral: None, uses: None, is_shown: true }
    }

    fn replacing(old: &Expr, cost: f64, advice: &'static str, new: Expr) -> Self {
        Self::new(cost, advice, old.span, Piece::Expr(new))
    }

    fn using(self, name: &str) -> Self {
        Self { uses: Some(name.into()), ..self }
    }

    fn teaching(self, moral: &'static str) -> Self {
        Self { moral: Some(moral), ..self }
    }

    fn shown_at(self, site: Span) -> Self {
        Self { edit: Edit { site, ..self.edit }, ..self }
    }

    /// Whether it leaves a hole for the programmer to fill.
    pub fn has_hole(&self) -> bool {
        let is_hole = |it: &Fragment| matches!(it, Fragment::Text(text) if text.trim_matches([' ', '(', ')']).starts_with('_'));
        !self.is_shown || self.tested().fragments.iter().any(is_hole)
    }

    /// What is put to the checker.
    pub fn tested(&self) -> Rewrite {
        let splice = &self.edit.splices[0];
        let new = unchecked(&splice.piece, false);
        match splice.piece {
            Piece::Type(_) => Rewrite::new(splice.node, new),
            _ => Rewrite::new(splice.node, [fragments!["("], new, fragments![")"]].concat()),
        }
    }

    /// The same for a reader, unless it has no natural spelling. It has brackets if `parent`, the
    /// expression that holds the site with none between, would take it apart.
    pub fn shown(&self, parent: Option<&Expr>) -> Option<Rewrite> {
        let (site, splice) = (self.edit.site, &self.edit.splices[0]);
        let new = match &splice.piece {
            Piece::Expr(Expr { kind: ExprKind::Binary(it), .. }) if site != splice.node => {
                unchecked(&Piece::Expr(it.operator.clone()), true)
            }
            Piece::Expr(new) if parent.is_some_and(|it| needs_brackets(it, new)) => {
                self.tested().fragments
            }
            // An inferred type has no part in the source.
            Piece::Type(new @ Type { kind: TypeKind::Function(..), .. })
                if site == splice.node && new.span == Span::default() =>
            {
                fragments![type_text(new)]
            }
            piece => {
                let before = fragments![Span { end: splice.node.start, ..site }];
                let after = fragments![Span { start: splice.node.end, ..site }];
                [before, unchecked(piece, false), after].concat()
            }
        };
        self.is_shown.then(|| Rewrite::new(site, new))
    }
}

/// An expression whose removal ends a type error, and what is known of it.
pub struct Misfit<'a> {
    /// The expression.
    pub expr: &'a Expr,
    /// Its module.
    pub module: &'a Module,
    /// Whether it is right in itself, and only at odds with its context.
    pub is_sound: bool,
    /// The type of a function from what it is to what its context needs.
    pub bridge: Option<&'a Type>,
    /// Whether it is the function of an application.
    pub is_called: bool,
    /// If it is an application, the bridge of its function.
    pub callee_bridge: Option<&'a Type>,
    /// The names in scope that were defined or imported for nothing, innermost first.
    pub idle: Vec<&'a Name>,
    /// Whether a name is in scope there.
    pub is_in_scope: &'a dyn Fn(&str) -> bool,
}

impl Misfit<'_> {
    /// The changes worth trying.
    pub fn remedies(&self) -> Vec<Remedy> {
        let arity = self.callee_bridge.map(|it| shape::of_sides(Some(it), self.module).0.arity());
        let mut remedies = calls::rearrangements(self.expr, arity);
        remedies.extend(confusions::for_expression(self.expr));
        remedies.extend(values::reshapings(self.expr));
        remedies.extend(self.own_names());
        if self.is_sound {
            remedies.extend(self.conversions());
        }
        remedies
    }

    /// Slips among the module's own names: one forgotten, or one written for another.
    fn own_names(&self) -> Vec<Remedy> {
        let expr = self.expr;
        let using =
            |name: &str, cost, advice, new| Remedy::replacing(expr, cost, advice, new).using(name);
        let instead = |name: &str| using(name, costs::OTHER_NAME, "use another name", plain(name));
        let written = match &expr.kind {
            ExprKind::Var(name) if name.qualifier.is_none() => Some(&name.name),
            _ => None,
        };
        let mut remedies = Vec::new();
        let words = self.idle.iter().filter(|name| name.starts_with(char::is_alphabetic));
        for idle in words.take(MAX_IDLE) {
            let called = apply(plain(idle), [expr.clone()]);
            remedies.push(using(idle, costs::IDLE_FUNCTION, "convert it", called));
            let mapped = apply(plain("fmap"), [plain(idle), expr.clone()]);
            remedies.push(using(idle, costs::IDLE_FUNCTION_MAPPED, "convert each part", mapped));
            remedies.extend(written.map(|_| instead(idle)));
        }
        let plural_or_singular = written
            .map(|name| name.strip_suffix('s').map_or_else(|| format!("{name}s"), str::to_owned));
        remedies
            .extend(plural_or_singular.filter(|it| (self.is_in_scope)(it)).map(|it| instead(&it)));
        remedies
    }
}
