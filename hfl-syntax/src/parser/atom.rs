//! Expressions that need no brackets to be an argument.

use chumsky::prelude::*;

use super::expression::{chain, expression, minus, node, operator, statement};
use super::layout::in_braces;
use super::name::{constructor_use, variable_use, variable_word};
use super::rule::*;
use super::state::State;
use crate::ast::{Expr, ExprKind, Field, Fields, Ident, QualifiedName, Reference};
use crate::lexer::Kind;
use crate::{Diagnostic, Extension, Span};

pub(super) fn named(Reference { name, span }: Reference, state: &mut State) -> Expr {
    state.expr(span, if name.is_constructor() { ExprKind::Con(name) } else { ExprKind::Var(name) })
}

pub(super) fn atom<'t>() -> Rule<'t, Expr> {
    rule(|input| {
        let first = next_token(input);
        let mut atom = match peek(input) {
            Kind::OpenParen => input.parse(parenthesised().committed())?,
            Kind::OpenBracket => input.parse(node(list().in_brackets()).committed())?,
            Kind::Negation | Kind::Tick | Kind::Splice | Kind::Quotation => {
                input.parse(node(prefixed()).nested())?
            }
            kind => {
                let state = input.state();
                let form = match kind {
                    Kind::VarId => ExprKind::Var(state.reference(first).name),
                    Kind::ConId => ExprKind::Con(state.reference(first).name),
                    Kind::Number | Kind::Char | Kind::String => {
                        ExprKind::Literal(state.literal(first))
                    }
                    Kind::Underscore => ExprKind::Hole,
                    _ => return fail(input, None),
                };
                input.skip();
                input.state().expr(first.span, form)
            }
        };
        let mut updates = 0;
        while let kind @ (Kind::OpenBrace | Kind::Select) = peek(input) {
            if kind == Kind::Select {
                let field = input.parse(selection().committed())?;
                let span = atom.span.to(field.span);
                input.state().deepen(1, span);
                atom = input.state().expr(span, ExprKind::Select(atom.into(), field));
                continue;
            }
            let braces = fields(expression(), pun).build(|fields, span, _| (fields, span));
            let (fields, span) = input.parse(braces.committed())?;
            input.state().deepen(updates.min(1), span);
            atom = with_fields(atom, fields, span, input.state());
            updates += 1;
        }
        Ok(atom)
    })
}

fn selection<'t>() -> impl Grammar<'t, Ident> {
    after(Kind::Select, variable_word())
}

/// A tight negation, a quotation or a splice.
fn prefixed<'t>() -> Rule<'t, ExprKind> {
    rule(|input| {
        let name = token(Kind::Tick).some().then(atom()).ignored();
        let splice = after(Kind::Splice, atom()).map(|inner| match &inner.unparenthesised().kind {
            ExprKind::Var(name) => ExprKind::Template(Some(name.clone())),
            _ => ExprKind::Template(None),
        });
        let quoted = under(Extension::TemplateHaskellQuotes).ignore_then(name);
        input.parse(choice((
            after(Kind::Negation, atom()).map(|operand| ExprKind::Negate(operand.into())),
            splice,
            quoted.or(token(Kind::Quotation).ignored()).map(|()| ExprKind::Template(None)),
        )))
    })
}

fn pun(field: &Reference, state: &mut State) -> Expr {
    state.expr(field.span, ExprKind::Var(QualifiedName::plain(field.name.name.clone())))
}

/// `{ x = value, y, .. }`, where `pun` makes the value of `y`.
pub(super) fn fields<'t, T>(
    value: Rule<'t, T>,
    pun: fn(&Reference, &mut State) -> T,
) -> impl Grammar<'t, Fields<T>> {
    let field = variable_use().then(after(Kind::Equals, value).or_not()).build(
        move |(name, value), _, state| Field {
            value: value.unwrap_or_else(|| pun(&name, state)),
            name,
        },
    );
    let dots = token(Kind::DotDot).requiring(Extension::RecordWildCards, "`..` in a record");
    let dots = dots.map(|dots| dots.span);
    let named = field.commas().then(after(Kind::Comma, dots.clone()).or_not());
    in_braces(named.or(dots.or_not().map(|dots| (Vec::new(), dots))))
        .map(|(named, wildcard)| Fields { named, wildcard })
}

fn with_fields(record: Expr, fields: Fields<Expr>, braces: Span, state: &mut State) -> Expr {
    let span = record.span.to(braces);
    if let ExprKind::Con(_) = record.kind {
        return state.expr(span, ExprKind::Record(record.into(), fields.into()));
    }
    if fields.named.is_empty() || fields.wildcard.is_some() {
        let message = "a record update must name each field that it changes";
        state.diagnostics.push(Diagnostic::syntax("empty-update", braces, message));
    }
    state.expr(span, ExprKind::Update(record.into(), fields.named))
}

/// An operator as a name, a section, a tuple, or just brackets.
fn parenthesised<'t>() -> Rule<'t, Expr> {
    rule(|input| {
        let name = variable_use().or(constructor_use()).build(|name, _, state| named(name, state));
        let right_section = (minus().not().ignore_then(operator()).then(chain()))
            .map(|(operator, operand)| ExprKind::RightSection(operator.into(), operand.into()));
        let projection = selection().some().map(ExprKind::Projection);
        let form = node(choice((right_section, projection, tuple_or_left_section())).in_parens());
        let expr = input.parse(name.or(form))?;
        if let ExprKind::TupleSection(_) = expr.kind {
            input.state().require(
                Extension::TupleSections,
                expr.span,
                "a tuple with a part left out",
            );
        }
        Ok(expr)
    })
}

fn tuple_or_left_section<'t>() -> Rule<'t, ExprKind> {
    rule(|input| {
        let first = input.parse(expression().or_not())?;
        if peek(input) != Kind::Comma {
            let Some(first) = first else { return fail(input, None) };
            return Ok(match input.parse(operator().or_not())? {
                Some(operator) => ExprKind::LeftSection(first.into(), operator.into()),
                None => ExprKind::Paren(first.into()),
            });
        }
        let mut parts = input.parse(after(Kind::Comma, expression().or_not()).many())?;
        parts.insert(0, first);
        Ok(if parts.iter().all(Option::is_some) {
            ExprKind::Tuple(parts.into_iter().flatten().collect())
        } else {
            ExprKind::TupleSection(parts)
        })
    })
}

/// The inside of a list, a range or a comprehension.
fn list<'t>() -> Rule<'t, ExprKind> {
    rule(|input| {
        let mut elements = input.parse(expression().commas().or_default())?;
        Ok(match (elements.len(), peek(input)) {
            (1 | 2, Kind::DotDot) => {
                let to = input.parse(after(Kind::DotDot, expression().map(Box::new).or_not()))?;
                let from = elements.remove(0).into();
                ExprKind::Range { from, then: elements.pop().map(Box::new), to }
            }
            (1, Kind::Bar) => {
                let statements = input.parse(after(Kind::Bar, statement().commas()))?;
                if input.state().extensions.has(Extension::ParallelListComp) {
                    let branch = token(Kind::Bar).unsupported::<()>("parallel comprehensions");
                    input.parse(branch.or_not())?;
                }
                ExprKind::Comprehension(elements.remove(0).into(), statements)
            }
            _ => ExprKind::List(elements),
        })
    })
}
