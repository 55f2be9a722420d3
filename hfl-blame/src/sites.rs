//! The places that can be blamed, and how each is taken out of the program.

use hfl_edit::{Fragment, Rewrite, fragments};
use hfl_syntax::Span;
use hfl_syntax::ast::{Binary, Decl, DeclKind, Expr, ExprKind, Pattern, PatternKind};
use hfl_syntax::visit::Visit;
use rustc_hash::FxHashSet;

use crate::units::{UnitId, UnitSet, Units};

pub(crate) type SiteId = usize;

#[derive(Clone, Copy)]
pub(crate) enum SiteKind<'a> {
    Expr(&'a Expr),
    /// The operator of this application.
    Operator(&'a Binary),
    Pattern(&'a Pattern),
    /// A signature, and the definition of its first name.
    Signature(&'a Decl, &'a Decl),
}

pub(crate) struct Site<'a> {
    pub kind: SiteKind<'a>,
    pub span: Span,
    pub unit: UnitId,
    pub parent: Option<SiteId>,
    pub children: Vec<SiteId>,
}

impl Site<'_> {
    /// Frees the site from its context, and leaves nothing of an expression.
    pub fn hole(&self) -> Rewrite {
        match self.kind {
            SiteKind::Expr(_) => Rewrite::new(self.span, fragments!["(_)"]),
            SiteKind::Operator(it) => applied(it, fragments!["_"]),
            SiteKind::Pattern(_) | SiteKind::Signature(..) => self.cut(),
        }
    }

    /// Frees the site from its context, but goes on checking its inside. The hole that parts them
    /// is a function, whose type says what each side has.
    pub fn cut(&self) -> Rewrite {
        let fragments = match self.kind {
            SiteKind::Expr(_) => fragments!["(", Fragment::Mark, "_ (", self.span, "))"],
            SiteKind::Operator(it) => {
                return applied(
                    it,
                    fragments![Fragment::Mark, "_ (", prefix_name(&it.operator), ")"],
                );
            }
            SiteKind::Pattern(_) => fragments!["(", Fragment::Mark, "_ -> ", self.span, ")"],
            SiteKind::Signature(..) => Vec::new(),
        };
        Rewrite::new(self.span, fragments)
    }

    /// Whether it only arranges other expressions, as `do` and `case` do.
    pub fn is_block(&self) -> bool {
        use ExprKind::*;
        matches!(
            self.kind,
            SiteKind::Expr(Expr {
                kind: Do(_) | Case(..) | LambdaCase(_) | If(_) | MultiWayIf(_) | Let(..),
                ..
            })
        )
    }

    pub fn is_signature(&self) -> bool {
        matches!(self.kind, SiteKind::Signature(..))
    }
}

/// A name or operator as it is written, without backticks.
fn prefix_name(operator: &Expr) -> String {
    match &operator.kind {
        ExprKind::Var(name) | ExprKind::Con(name) => name.to_string(),
        _ => String::new(),
    }
}

/// Applies `function` to both operands, so that no fixity matters.
fn applied(binary: &Binary, function: Vec<Fragment>) -> Rewrite {
    let (left, right) = (binary.left.span, binary.right.span);
    let fragments =
        [fragments!["("], function, fragments![" (", left, ") (", right, "))"]].concat();
    Rewrite::new(left.to(right), fragments)
}

/// A forest of sites, each before those inside it.
#[derive(Default)]
pub(crate) struct Sites<'a> {
    pub all: Vec<Site<'a>>,
    pub roots: Vec<SiteId>,
    /// The expressions that stand in brackets of their own.
    bracketed: FxHashSet<Span>,
    unit: UnitId,
    parent: Option<SiteId>,
}

impl<'a> Sites<'a> {
    /// The sites in the bodies of `focus`, and the signatures that those bodies have or use.
    pub fn of(units: &Units<'a>, focus: &UnitSet) -> Self {
        let mut sites = Self::default();
        let used = focus.iter().flat_map(|&id| units.all[id].uses.keys());
        for id in focus.iter().chain(used).copied().collect::<UnitSet>() {
            let unit = &units.all[id];
            sites.unit = id;
            if let Some(signature) = unit.signature {
                sites.add(
                    SiteKind::Signature(signature, unit.definitions[0]),
                    signature.span,
                    |_| {},
                );
            }
            unit.definitions
                .iter()
                .filter(|_| focus.contains(&id))
                .for_each(|decl| sites.walk_decl(decl));
        }
        sites
    }

    /// The expression that has the site as a part, unless brackets stand between them.
    pub fn holder(&self, id: SiteId) -> Option<&'a Expr> {
        let site = &self.all[id];
        let SiteKind::Expr(parent) = self.all[site.parent?].kind else { return None };
        (!self.bracketed.contains(&site.span)).then_some(parent)
    }

    /// Whether the site is the function of an application.
    pub fn is_called(&self, id: SiteId) -> bool {
        let site = &self.all[id];
        let parent = site.parent.map(|parent| self.all[parent].kind);
        let Some(SiteKind::Expr(Expr { kind: ExprKind::App(function, _), .. })) = parent else {
            return false;
        };
        function.span == site.span
    }

    fn add(&mut self, kind: SiteKind<'a>, span: Span, inside: impl FnOnce(&mut Self)) {
        let (id, parent) = (self.all.len(), self.parent);
        self.all.push(Site { kind, span, unit: self.unit, parent, children: Vec::new() });
        parent.map_or(&mut self.roots, |parent| &mut self.all[parent].children).push(id);
        self.parent = Some(id);
        inside(self);
        self.parent = parent;
    }

    /// Adds all but `skipped` of the sites just inside the current one.
    fn without(&mut self, skipped: impl Fn(Span) -> bool, walk: impl FnOnce(&mut Self)) {
        walk(self);
        if let Some(parent) = self.parent {
            let mut children = std::mem::take(&mut self.all[parent].children);
            children.retain(|&child| !skipped(self.all[child].span));
            self.all[parent].children = children;
        }
    }
}

impl<'a> Visit<'a> for Sites<'a> {
    fn visit_local_decls(&mut self, decls: &'a Vec<Decl>) {
        for decl in decls {
            if let DeclKind::Signature(signature) = &decl.kind {
                let defines = |it: &&Decl| {
                    it.defined_values().iter().any(|name| name.name == signature.names[0].name)
                };
                if let Some(definition) = decls.iter().find(defines) {
                    self.add(SiteKind::Signature(decl, definition), decl.span, |_| {});
                }
            } else {
                self.walk_decl(decl);
            }
        }
    }

    fn visit_expr(&mut self, expr: &'a Expr) {
        let kind = SiteKind::Expr(expr);
        match &expr.kind {
            ExprKind::Paren(inner) => {
                self.bracketed.insert(inner.span);
                self.walk_expr(expr);
            }
            ExprKind::Binary(binary) => self.add(kind, expr.span, |this| {
                hfl_syntax::with_stack(|| {
                    this.visit_expr(&binary.left);
                    this.add(SiteKind::Operator(binary), binary.operator.span, |_| {});
                    this.visit_expr(&binary.right);
                });
            }),
            ExprKind::LeftSection(operand, _) | ExprKind::RightSection(_, operand) => {
                self.add(kind, expr.span, |this| this.visit_expr(operand));
            }
            // Neither a record's constructor nor a punned field can be replaced by an expression.
            ExprKind::Record(constructor, fields) => self.add(kind, expr.span, |this| {
                let is_name = |span| {
                    span == constructor.span || fields.named.iter().any(|it| it.name.span == span)
                };
                this.without(is_name, |this| this.walk_expr(expr));
            }),
            ExprKind::Update(_, fields) => self.add(kind, expr.span, |this| {
                this.without(
                    |span| fields.iter().any(|it| it.name.span == span),
                    |this| this.walk_expr(expr),
                );
            }),
            _ => self.add(kind, expr.span, |this| this.walk_expr(expr)),
        }
    }

    fn visit_pattern(&mut self, pattern: &'a Pattern) {
        let kind = SiteKind::Pattern(pattern);
        match &pattern.kind {
            PatternKind::Wildcard => {}
            PatternKind::Paren(_) | PatternKind::Bang(_) | PatternKind::Lazy(_) => {
                self.walk_pattern(pattern)
            }
            PatternKind::Record(_, fields) => self.add(kind, pattern.span, |this| {
                this.without(
                    |span| fields.named.iter().any(|it| it.name.span == span),
                    |this| this.walk_pattern(pattern),
                );
            }),
            _ => self.add(kind, pattern.span, |this| this.walk_pattern(pattern)),
        }
    }
}
