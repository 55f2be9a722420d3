//! New syntax as text, with the brackets that it needs. The user's own text is kept as it is.

mod imports;
mod literal;
mod splices;
mod switchboard;

use std::collections::BTreeMap;

use hfl_syntax::Span;
use hfl_syntax::ast::*;

use self::literal::literal;
pub use self::switchboard::Switchboard;
use crate::rewrite::{Fragment, one_line};
use crate::{Piece, Scope};

// How tightly an expression holds together, above the operators' 0 to 9.
const OPEN_ENDED: i8 = -1;
const NEGATION: i8 = 6;
const CALL: i8 = 10;
const ATOM: i8 = 11;

/// Operators that may be chained without brackets, whichever way the tree leans.
const ASSOCIATIVE: [&str; 7] = ["&&", "||", "++", ".", "<>", "+", "*"];

/// What a position asks of the expression in it.
#[derive(Clone, Copy)]
struct Slot<'e> {
    tightness: i8,
    beside: Option<&'e Expr>,
}

impl Slot<'_> {
    const FREE: Self = Self::of(OPEN_ENDED);

    const fn of(tightness: i8) -> Self {
        Slot { tightness, beside: None }
    }
}

/// Whether a node was built by an edit, and so has no text yet.
fn is_new(span: Span) -> bool {
    span == Span::default()
}

/// A type that has no text of its own, as Haskell.
pub fn type_text(ty: &Type) -> String {
    let mut printer = Printer::new(None);
    printer.ty(ty, OPEN_ENDED);
    one_line(&printer.out, "")
}

/// A piece of a module that does not check, in which every operand gets brackets.
pub(crate) fn unchecked(piece: &Piece, is_operator: bool) -> Vec<Fragment> {
    let mut printer = Printer::new(None);
    match piece {
        Piece::Expr(new) if is_operator => printer.operator(new),
        Piece::Expr(new) => printer.bare(new),
        Piece::Pattern(new) => printer.pattern(new, false),
        Piece::Type(new) if let TypeKind::Function(..) = new.kind => printer.ty(new, CALL),
        Piece::Type(new) => printer.ty(new, OPEN_ENDED),
        _ => unreachable!("no remedy changes a sequence"),
    }
    printer.out
}

/// Whether a part of an expression needs brackets, whatever the fixities are.
pub(crate) fn needs_brackets(whole: &Expr, part: &Expr) -> bool {
    use ExprKind::*;
    let least = match whole.kind {
        App(..) | TypeApp(..) | Update(..) => ATOM,
        Binary(_) | Negate(_) | LeftSection(..) | RightSection(..) => CALL,
        _ => OPEN_ENDED,
    };
    Printer::new(None).tightness(part) < least
}

struct Printer<'s, 'p, 'e> {
    /// What knows the fixities and the imports, if the module checks.
    scope: Option<&'s Scope<'p>>,
    /// The names that were printed and are not yet imported, by module.
    imports: BTreeMap<&'e str, Vec<&'e QualifiedName>>,
    out: Vec<Fragment>,
}

impl<'s, 'p, 'e> Printer<'s, 'p, 'e> {
    fn new(scope: Option<&'s Scope<'p>>) -> Self {
        Self { scope, imports: BTreeMap::new(), out: Vec::new() }
    }

    fn put(&mut self, fragment: impl Into<Fragment>) -> &mut Self {
        self.out.push(fragment.into());
        self
    }

    /// Prints some items, with text before the first, between them and after the last.
    fn sequence<T>(
        &mut self,
        [open, separator, close]: [&'static str; 3],
        items: impl IntoIterator<Item = T>,
        mut print: impl FnMut(&mut Self, T),
    ) {
        self.put(open);
        for (at, item) in items.into_iter().enumerate() {
            print(self.put(if at == 0 { "" } else { separator }), item);
        }
        self.put(close);
    }

    fn bracketed(&mut self, is_needed: bool, print: impl FnOnce(&mut Self)) {
        let [open, close] = if is_needed { ["(", ")"] } else { ["", ""] };
        print(self.put(open));
        self.put(close);
    }

    fn operand<'o>(&self, operator: &'o Expr, is_left: bool) -> Slot<'o> {
        let Some(scope) = self.scope else { return Slot::of(CALL) };
        let Fixity { associativity, precedence } = scope.fixity(operator);
        let leans = if is_left { Associativity::Left } else { Associativity::Right };
        let tightness = precedence as i8 + i8::from(associativity != leans);
        Slot { tightness, beside: Some(operator) }
    }

    fn tightness(&self, expr: &Expr) -> i8 {
        use ExprKind::*;
        match &expr.kind {
            App(..) | TypeApp(..) => CALL,
            Binary(it) => self.scope.map_or(0, |scope| scope.fixity(&it.operator).precedence as i8),
            Negate(_) => NEGATION,
            Lambda(..) | LambdaCase(_) | Let(..) | If(_) | MultiWayIf(_) | Case(..) | Do(_)
            | Typed(..) | Chain(_) => OPEN_ENDED,
            _ => ATOM,
        }
    }

    fn expr(&mut self, expr: &'e Expr, slot: Slot) {
        let chains = match (&expr.kind, slot.beside.map(|operator| &operator.kind)) {
            (ExprKind::Binary(inner), Some(ExprKind::Var(outer))) => {
                ASSOCIATIVE.contains(&outer.name.as_str())
                    && matches!(&inner.operator.kind, ExprKind::Var(name) if name == outer)
            }
            _ => false,
        };
        self.bracketed(self.tightness(expr) < slot.tightness && !chains, |it| it.bare(expr));
    }

    fn bare(&mut self, expr: &'e Expr) {
        match &expr.kind {
            ExprKind::Var(name) | ExprKind::Con(name) if name.is_operator() => {
                self.bracketed(true, |it| it.name(name, expr.span))
            }
            ExprKind::Var(name) | ExprKind::Con(name) => self.name(name, expr.span),
            _ if !is_new(expr.span) => _ = self.put(expr.span),
            ExprKind::Hole => _ = self.put("_"),
            ExprKind::Literal(value) => _ = self.put(literal(value)),
            ExprKind::App(function, arguments) => {
                self.expr(function, Slot::of(CALL));
                arguments.iter().for_each(|it| self.put(" ").expr(it, Slot::of(ATOM)));
            }
            ExprKind::Binary(it) => {
                self.left_of(&it.left, &it.operator);
                self.right_of(&it.operator, &it.right);
            }
            ExprKind::LeftSection(operand, operator) => {
                self.bracketed(true, |it| it.left_of(operand, operator))
            }
            ExprKind::RightSection(operator, operand) => self.bracketed(true, |it| {
                it.operator(operator);
                it.right_of(operator, operand);
            }),
            ExprKind::Negate(inner) => self.put("-").expr(inner, Slot::of(NEGATION + 1)),
            ExprKind::List(elements) => self.sequence(["[", ", ", "]"], elements, Self::bare),
            ExprKind::Tuple(parts) => self.sequence(["(", ", ", ")"], parts, Self::bare),
            ExprKind::Range { from, then, to } => {
                let start = [from].into_iter().chain(then).map(Box::as_ref);
                self.sequence(["[", ", ", " .. "], start, Self::bare);
                self.sequence(["", "", "]"], to.as_deref(), Self::bare);
            }
            ExprKind::If(parts) => {
                for (keyword, part) in ["if ", " then ", " else "].into_iter().zip(&**parts) {
                    self.put(keyword).bare(part);
                }
            }
            ExprKind::Lambda(patterns, body) => {
                self.sequence(["\\", " ", " -> "], patterns, |it, each| it.pattern(each, true));
                self.bare(body);
            }
            ExprKind::Typed(inner, ty) => {
                self.expr(inner, Slot::of(0));
                self.put(" :: ").ty(ty, OPEN_ENDED);
            }
            _ => unreachable!("no edit builds any other form"),
        }
    }

    /// An operand and the operator after it.
    fn left_of(&mut self, operand: &'e Expr, operator: &'e Expr) {
        self.expr(operand, self.operand(operator, true));
        self.put(" ").operator(operator);
    }

    /// What follows an operator.
    fn right_of(&mut self, operator: &Expr, operand: &'e Expr) {
        let slot = self.operand(operator, false);
        self.put(" ").expr(operand, slot);
    }

    /// The name alone, without the backticks or brackets that its span may have.
    fn name(&mut self, name: &'e QualifiedName, span: Span) {
        let Some(module) = self.scope.and_then(|scope| scope.missing_import(name)) else {
            let text = name.to_string();
            self.put(match span.range().len().checked_sub(text.len()) {
                Some(0) => Fragment::from(span),
                Some(2) => Span { start: span.start + 1, end: span.end - 1 }.into(),
                _ => text.into(),
            });
            return;
        };
        let names = self.imports.entry(module).or_default();
        if !names.contains(&name) {
            names.push(name);
        }
        self.put(name.name.to_string());
    }

    fn operator(&mut self, operator: &'e Expr) {
        match &operator.kind {
            ExprKind::Var(name) | ExprKind::Con(name) if name.is_operator() => {
                self.name(name, operator.span)
            }
            _ => self.sequence(["`", "", "`"], [operator], Self::bare),
        }
    }

    fn pattern(&mut self, pattern: &Pattern, must_be_atomic: bool) {
        let loose = |printer: &mut Self, part| printer.pattern(part, false);
        self.bracketed(must_be_atomic && !is_atomic(pattern), |it| match &pattern.kind {
            _ if !is_new(pattern.span) => _ = it.put(pattern.span),
            PatternKind::Var(name) => _ = it.put(name.to_string()),
            PatternKind::Literal(value) => _ = it.put(literal(value)),
            PatternKind::List(parts) => it.sequence(["[", ", ", "]"], parts, loose),
            PatternKind::Tuple(parts) => it.sequence(["(", ", ", ")"], parts, loose),
            PatternKind::Paren(inner) => it.sequence(["(", "", ")"], [&**inner], loose),
            PatternKind::As(name, inner) => it.put(format!("{}@", name.name)).pattern(inner, true),
            PatternKind::Con(con, parts) if con.name.is_operator() && parts.len() == 2 => {
                it.pattern(&parts[0], true);
                it.put(format!(" {} ", con.name)).pattern(&parts[1], con.name.name != ":");
            }
            PatternKind::Con(con, parts) => {
                it.put(con.name.to_string());
                parts.iter().for_each(|part| it.put(" ").pattern(part, true));
            }
            _ => _ = it.put("_"),
        });
    }

    fn ty(&mut self, ty: &Type, slot: i8) {
        let tightness = match &ty.kind {
            TypeKind::Function(..) | TypeKind::Qualified(..) | TypeKind::Forall(..) => OPEN_ENDED,
            TypeKind::Chain(..) => 0,
            TypeKind::App(..) => CALL,
            _ => ATOM,
        };
        let loose = |printer: &mut Self, part| printer.ty(part, OPEN_ENDED);
        self.bracketed(tightness < slot, |it| match &ty.kind {
            _ if !is_new(ty.span) => _ = it.put(ty.span),
            TypeKind::Var(name) => _ = it.put(name.to_string()),
            TypeKind::Con(name) => {
                it.bracketed(name.is_operator(), |it| _ = it.put(name.to_string()))
            }
            TypeKind::Star => _ = it.put("*"),
            TypeKind::App(head, arguments) => {
                it.ty(head, CALL);
                arguments.iter().for_each(|argument| it.put(" ").ty(argument, ATOM));
            }
            TypeKind::Chain(first, links) => {
                it.ty(first, CALL);
                for (operator, _, operand) in links {
                    let TypeKind::Con(name) = &operator.kind else { continue };
                    it.put(format!(" {name} ")).ty(operand, CALL);
                }
            }
            TypeKind::Function(from, to) => {
                it.ty(from, 0);
                hfl_syntax::with_stack(|| it.put(" -> ").ty(to, OPEN_ENDED));
            }
            TypeKind::List(element) => it.sequence(["[", "", "]"], [&**element], loose),
            TypeKind::Tuple(parts) => it.sequence(["(", ", ", ")"], parts, loose),
            TypeKind::Paren(inner) | TypeKind::Kinded(inner, _) => it.ty(inner, slot),
            TypeKind::Forall(binders, body) => {
                let names = binders.iter().map(|binder| binder.name.name.to_string());
                it.sequence(["forall ", " ", ". "], names, |it, name| _ = it.put(name));
                loose(it, body);
            }
            TypeKind::Qualified(context, body) => {
                it.bracketed(context.len() > 1, |it| it.sequence(["", ", ", ""], context, loose));
                loose(it.put(" => "), body);
            }
            _ => _ = it.put("_"),
        });
    }

    fn qualifier(&mut self, statement: &'e Statement) {
        match &statement.kind {
            StatementKind::Expr(condition) if is_new(statement.span) => {
                self.expr(condition, Slot::of(0))
            }
            _ => _ = self.put(statement.span),
        }
    }

    /// The sign is ` = ` in an equation, and ` -> ` in a `case`.
    fn guarded(&mut self, guarded: &'e Guarded, sign: &'static str) {
        if is_new(guarded.span) {
            self.sequence(["| ", ", ", sign], &guarded.guards, Self::qualifier);
            self.bare(&guarded.body);
        } else {
            self.put(guarded.span);
        }
    }

    fn clause(&mut self, clause: &'e Clause, function: Option<&Ident>, sign: &'static str) {
        let (Body::Plain(body), true) = (&clause.rhs.body, is_new(clause.span)) else {
            self.put(clause.span);
            return;
        };
        if let Some(Ident { name, .. }) = function {
            let is_operator = QualifiedName::plain(name.clone()).is_operator();
            self.bracketed(is_operator, |it| _ = it.put(name.to_string()));
            self.put(" ");
        }
        let parameter = |printer: &mut Self, it| printer.pattern(it, function.is_some());
        self.sequence(["", " ", sign], &clause.patterns, parameter);
        self.bare(body);
    }
}

/// Whether an expression of this form can be printed anew around a changed part.
pub(crate) fn can_rebuild(kind: &ExprKind) -> bool {
    use ExprKind::*;
    matches!(kind, App(..) | Binary(_) | Negate(_) | LeftSection(..) | RightSection(..))
        || matches!(kind, List(_) | Tuple(_) | Range { .. } | If(_))
}

fn is_atomic(pattern: &Pattern) -> bool {
    match &pattern.kind {
        PatternKind::Con(_, fields) => fields.is_empty(),
        PatternKind::Literal(Literal::Integer(n)) => *n >= 0.into(),
        PatternKind::View(..) | PatternKind::Typed(..) | PatternKind::Chain(..) => false,
        _ => true,
    }
}
