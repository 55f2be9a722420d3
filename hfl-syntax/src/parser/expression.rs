//! Expressions: operators, applications and the forms that start with a keyword.

use chumsky::prelude::*;

use super::atom::{atom, named};
use super::binding::{alternative, alternative_of_several, guarded, local_declarations};
use super::layout::{aligned_guards, block, branch_keyword, do_block};
use super::name::operator_use;
use super::pattern::{atomic_pattern, typed_pattern};
use super::rule::*;
use super::state::{Expected, State};
use super::types::{annotation, atomic_type};
use crate::ast::{ChainItem, Expr, ExprKind, QualifiedName, Statement, StatementKind, Type};
use crate::lexer::{Kind, Token};
use crate::{Diagnostic, Extension, Span};

/// Makes a node of each form that `form` reads.
pub(super) fn node<'t>(form: impl Grammar<'t, ExprKind>) -> impl Grammar<'t, Expr> {
    form.build(|kind, span, state| state.expr(span, kind))
}

pub(super) fn expression<'t>() -> Rule<'t, Expr> {
    rule(|input| {
        let expr = input.parse(chain())?;
        if peek(input) != Kind::DoubleColon {
            return Ok(expr);
        }
        let ty = input.parse(annotation())?;
        let span = expr.span.to(ty.span);
        Ok(input.state().expr(span, ExprKind::Typed(expr.into(), ty.into())))
    })
}

pub(super) fn operator<'t>() -> impl Grammar<'t, Expr> {
    operator_use().build(|reference, _, state| named(reference, state))
}

/// A minus sign that negates all that follows it.
pub(super) fn minus<'t>() -> impl Grammar<'t, Token> {
    custom(|input: &mut Tokens<'t, '_>| {
        let is_lexical = input.state().extensions.has(Extension::LexicalNegation);
        if is_lexical { fail(input, None) } else { input.parse(word("-")) }
    })
}

/// Operands with operators between them. An operator before `)` is left for a section.
pub(super) fn chain<'t>() -> Rule<'t, Expr> {
    rule(|input| {
        let start = next_token(input).span;
        let infix = operator().then_ignore(token(Kind::CloseParen).ignored().not());
        let mut items = Vec::new();
        loop {
            if let Ok(minus) = input.parse(minus()) {
                items.push(ChainItem::Minus(minus.span, input.state().next_id.fresh()));
            }
            let operand = input.parse(operand().expecting(Expected::Expression));
            let operand =
                operand.inspect_err(|_| input.state().failure.is_final |= !items.is_empty())?;
            let next = input.parse(infix.clone().or_not())?;
            if items.is_empty() && next.is_none() {
                return Ok(operand);
            }
            let span = start.to(operand.span);
            items.push(ChainItem::Operand(operand));
            match next {
                Some(next) => items.push(ChainItem::Operator(next, input.state().next_id.fresh())),
                None => return Ok(input.state().expr(span, ExprKind::Chain(items))),
            }
        }
    })
}

enum Argument {
    Value(Expr),
    Type(Type),
}

fn operand<'t>() -> Rule<'t, Expr> {
    rule(|input| {
        let blocks_apply = input.state().extensions.has(Extension::BlockArguments);
        if starts_keyword_form(peek(input)) && !blocks_apply {
            return input.parse(keyword_form().nested());
        }
        let function = keyword_form().or(atom());
        input.parse(function.then(argument().many()).build(apply).nested())
    })
}

fn argument<'t>() -> Rule<'t, Argument> {
    rule(|input| match peek(input) {
        Kind::PrefixAt => {
            let ty = after(Kind::PrefixAt, atomic_type());
            input.parse(
                ty.requiring(Extension::TypeApplications, "a type as an argument")
                    .map(Argument::Type),
            )
        }
        kind if starts_keyword_form(kind) => {
            let keyword = next_token(input);
            let argument = input.parse(keyword_form())?;
            let state = input.state();
            if !state.extensions.has(Extension::BlockArguments) {
                let word = state.text_of(keyword);
                let message = format!("an argument that starts with `{word}` needs brackets");
                state.diagnostics.push(
                    Diagnostic::syntax("block-argument", keyword.span, message).note(
                        "Put brackets round it or `$` before it, or turn on BlockArguments. If it \
                         is meant to start a new line of a block, check its indentation.",
                    ),
                );
            }
            Ok(Argument::Value(argument))
        }
        _ => input.parse(atom().map(Argument::Value)),
    })
}

fn apply((mut function, arguments): (Expr, Vec<Argument>), _: Span, state: &mut State) -> Expr {
    let mut values = Vec::with_capacity(arguments.len());
    for argument in arguments {
        match argument {
            Argument::Value(value) => values.push(value),
            Argument::Type(ty) => {
                let inner = apply_values(function, std::mem::take(&mut values), state);
                let span = inner.span.to(ty.span);
                state.deepen(2, span);
                function = state.expr(span, ExprKind::TypeApp(inner.into(), ty.into()));
                if state.failure.is_final {
                    break;
                }
            }
        }
    }
    apply_values(function, values, state)
}

fn apply_values(function: Expr, values: Vec<Expr>, state: &mut State) -> Expr {
    let Some(last) = values.last() else { return function };
    state.expr(function.span.to(last.span), ExprKind::App(function.into(), values))
}

fn starts_keyword_form(kind: Kind) -> bool {
    matches!(kind, Kind::Backslash | Kind::Let | Kind::If | Kind::Case | Kind::Do)
}

fn keyword_form<'t>() -> Rule<'t, Expr> {
    rule(|input| {
        let form = match peek(input) {
            Kind::Backslash => lambda(),
            Kind::Let => let_in(),
            Kind::If => conditional(),
            Kind::Case => case(),
            Kind::Do => do_expression(),
            _ => return fail(input, None),
        };
        input.parse(node(form).committed())
    })
}

fn lambda<'t>() -> Rule<'t, ExprKind> {
    rule(|input| {
        let case = token(Kind::Case).requiring(Extension::LambdaCase, "`\\case`");
        let several = under(Extension::LambdaCase)
            .then(word("cases"))
            .ignore_then(block(alternative_of_several()));
        let cases = (case.ignore_then(block(alternative())))
            .or(several.filter(|clauses| !clauses.is_empty()))
            .map(ExprKind::LambdaCase);
        let plain = (atomic_pattern().some().expecting(Expected::Pattern))
            .then(after(Kind::Arrow, expression()))
            .map(|(patterns, body)| ExprKind::Lambda(patterns, body.into()));
        input.parse(after(Kind::Backslash, cases.or(plain)))
    })
}

fn let_in<'t>() -> Rule<'t, ExprKind> {
    rule(|input| {
        let parts = after(Kind::Let, local_declarations()).then(after(Kind::In, expression()));
        input.parse(parts.map(|(decls, body)| ExprKind::Let(decls, body.into())))
    })
}

fn conditional<'t>() -> Rule<'t, ExprKind> {
    rule(|input| {
        let keyword = input.parse(token(Kind::If))?;
        if peek(input) == Kind::Bar {
            input.state().require(Extension::MultiWayIf, keyword.span, "an `if` with guards");
            return input
                .parse(aligned_guards(guarded(Kind::Arrow).some()).map(ExprKind::MultiWayIf));
        }
        let branch = |kind| branch_keyword(kind).ignore_then(expression());
        let parts = group((expression(), branch(Kind::Then), branch(Kind::Else)));
        input.parse(parts.map(|parts| ExprKind::If(Box::new(parts.into()))))
    })
}

fn case<'t>() -> Rule<'t, ExprKind> {
    rule(|input| {
        let parts = after(Kind::Case, expression()).then(after(Kind::Of, block(alternative())));
        input.parse(parts.map(|(scrutinee, clauses)| ExprKind::Case(scrutinee.into(), clauses)))
    })
}

fn do_expression<'t>() -> Rule<'t, ExprKind> {
    rule(|input| {
        let (keyword, statements) = input.parse(token(Kind::Do).then(do_block(do_statement())))?;
        let error = match statements.last() {
            Some(Statement { kind: StatementKind::Expr(_), .. }) => None,
            Some(last) => Some(
                Diagnostic::syntax("do-ending", last.span, "a `do` block must end with an expression")
                    .note("The block's result comes from its last line, such as `return x`. If there is such a line, line it up with this one."),
            ),
            None => Some(
                Diagnostic::syntax("empty-do", keyword.span, "this `do` block is empty")
                    .note("Indent its statements further than the line that holds the `do`."),
            ),
        };
        let state = input.state();
        state.diagnostics.extend(error);
        Ok(match state.reference(keyword).name {
            QualifiedName { qualifier: Some(module), .. } => {
                ExprKind::QualifiedDo(module, statements)
            }
            QualifiedName { name, .. } if name == "mdo" => ExprKind::RecursiveDo(statements),
            _ => ExprKind::Do(statements),
        })
    })
}

fn do_statement<'t>() -> Rule<'t, Statement> {
    rule(|input| {
        let keyword = under(Extension::RecursiveDo).then(word("rec"));
        let recursive = keyword.ignore_then(block(do_statement()).nested().committed());
        let recursive = recursive.build(|statements, span, state| Statement {
            id: state.next_id.fresh(),
            span,
            kind: StatementKind::Rec(statements),
        });
        input.parse(recursive.or(statement()))
    })
}

/// A statement of a `do` block, a comprehension or a guard.
pub(super) fn statement<'t>() -> Rule<'t, Statement> {
    rule(|input| {
        let bindings = after(Kind::Let, local_declarations())
            .then(after(Kind::In, expression().committed()).or_not())
            .build(|(decls, body), span, state| match body {
                Some(body) => {
                    StatementKind::Expr(state.expr(span, ExprKind::Let(decls, body.into())))
                }
                None => StatementKind::Let(decls),
            });
        // A pattern holds no statements, so trying one first reads no token more than twice.
        let bind = (typed_pattern().then(after(Kind::LeftArrow, expression().committed())))
            .map(|(pattern, value)| StatementKind::Bind(pattern.into(), value));
        let form = choice((bindings.nested(), bind, expression().map(StatementKind::Expr)));
        input.parse(form.build(|kind, span, state| Statement {
            id: state.next_id.fresh(),
            span,
            kind,
        }))
    })
}
