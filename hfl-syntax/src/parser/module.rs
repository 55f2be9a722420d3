//! Modules: the header, imports, and recovery from a broken declaration.

use chumsky::prelude::*;

use super::binding::{group_clauses, node};
use super::declaration::top_declaration;
use super::explain::explain;
use super::expression::expression;
use super::layout::block;
use super::name::{constructor, constructor_use, module_name, variable, variable_use};
use super::rule::*;
use super::state::{Failure, State};
use crate::ast::{Broken, Decl, DeclKind, Export, Expr, ExprKind, Import, Item, Members, Module};
use crate::lexer::{Kind, Token};
use crate::{Diagnostic, Extension, Span};

/// Reads a whole module, and never fails: errors are left in the state.
pub(super) fn module<'t>() -> Rule<'t, (Module, Vec<Broken>)> {
    rule(|input| {
        let mut module = Module::default();
        if peek(input) == Kind::Module {
            let name = input.parse(after(Kind::Module, module_name()).rewind().or_not())?;
            module = recovering(input, header()).unwrap_or(Module { name, ..module });
        }
        let (mut decls, mut broken) = (Vec::new(), Vec::new());
        while next_token(input).kind != Kind::End {
            let start = index(input);
            for entry in input.parse(block(entry()).or_default())? {
                match entry {
                    Entry::Import(import) => {
                        let late = decls.first().map(|first| late_import(&import, first));
                        input.state().diagnostics.extend(late);
                        module.imports.push(import);
                    }
                    Entry::Decl(decl) => decls.push(decl),
                    Entry::Broken(entry) => broken.push(entry),
                    Entry::Nothing => {}
                }
            }
            if next_token(input).kind != Kind::End {
                abandon_block(input, start);
            }
        }
        module.decls = group_clauses(decls);
        Ok((module, broken))
    })
}

fn late_import(import: &Import, first: &Decl) -> Diagnostic {
    Diagnostic::syntax("late-import", import.span, "imports must come before all declarations")
        .label(first.span, "move it above this")
}

/// Reports what stands after the end of the top-level block, which began at `start`.
fn abandon_block(input: &mut Tokens, start: usize) {
    let (at, next) = (index(input), next_token(input));
    let state = input.state();
    let first = state.tokens[start];
    if first.kind != Kind::OpenBrace && at > start {
        let message = "this line is indented less than the first declaration";
        state.diagnostics.push(
            Diagnostic::syntax("bad-indentation", next.span, message)
                .label(first.span, "every top-level declaration must start in this column"),
        );
    } else {
        state.fail_at(at, None);
        let error = explain(state, start);
        state.diagnostics.extend(error);
        while next_token(input).kind != Kind::End {
            input.skip();
        }
    }
}

enum Entry {
    Import(Import),
    Decl(Decl),
    Broken(Broken),
    Nothing,
}

fn entry<'t>() -> Rule<'t, Entry> {
    rule(|input| {
        if peek(input) == Kind::CloseBrace && input.state().layout.column == 0 {
            return fail(input, None);
        }
        let start = index(input);
        let entry = recovering(input, whole_entry());
        let end = index(input);
        Ok(entry.unwrap_or_else(|| Entry::Broken(broken(input.state(), start..end))))
    })
}

fn broken(state: &State, indices: std::ops::Range<usize>) -> Broken {
    let tokens = &state.tokens[indices];
    let separates =
        |token: &Token| matches!(token.kind, Kind::Equals | Kind::Bar | Kind::DoubleColon);
    let left_side = &tokens[..tokens.iter().position(separates).unwrap_or(0)];
    let kinds: Vec<Kind> = left_side.iter().map(|token| token.kind).take(3).collect();
    let name = match kinds[..] {
        [Kind::VarId, Kind::Backtick, Kind::VarId] => Some(2),
        [Kind::VarId | Kind::OpenParen, Kind::VarSym, ..] => Some(1),
        [Kind::VarId, ..] => Some(0),
        _ => None,
    };
    Broken {
        span: tokens[0].span.to(tokens[tokens.len() - 1].span),
        is_import: tokens[0].kind == Kind::Import,
        variable: name.map(|at| state.ident(tokens[at])),
    }
}

fn whole_entry<'t>() -> Rule<'t, Entry> {
    rule(|input| {
        let entry = import().map(Entry::Import).or(top_declaration().map(Entry::Decl));
        let splice = under(Extension::TemplateHaskell).ignore_then(expression()).build(splice);
        let quotation = node(token(Kind::Quotation).to(DeclKind::Splice)).map(Entry::Decl);
        input.parse(choice((entry, splice, quotation)).then_ignore(end_of_entry()))
    })
}

/// `return []` declares nothing: it only lets a later splice see what is above it.
fn splice(expr: Expr, span: Span, state: &mut State) -> Entry {
    match &expr.kind {
        ExprKind::App(function, arguments)
            if matches!(&function.kind, ExprKind::Var(it) if it.name == "return" || it.name == "pure")
                && matches!(&arguments[0].kind, ExprKind::List(elements) if elements.is_empty()) =>
        {
            Entry::Nothing
        }
        _ => Entry::Decl(Decl { id: state.next_id.fresh(), span, kind: DeclKind::Splice }),
    }
}

pub(super) fn end_of_entry<'t>() -> Rule<'t, ()> {
    rule(|input| match peek(input) {
        _ if input.state().failure.is_final => fail(input, None),
        Kind::End | Kind::Semicolon => Ok(()),
        Kind::CloseBrace if input.state().layout.column == 0 => Ok(()),
        _ => fail(input, None),
    })
}

/// Parses `part`; failing that, reports why and skips to the next top-level declaration.
fn recovering<'t, T>(input: &mut Tokens<'t, '_>, part: Rule<'t, T>) -> Option<T> {
    let (start, checkpoint) = (index(input), input.save());
    let follows_failure = std::mem::take(&mut input.state().failure).at == start && start > 0;
    let error_count = input.state().diagnostics.len();
    if let Ok(value) = input.parse(part) {
        input.state().failure = Failure::default();
        return Some(value);
    }
    input.rewind(checkpoint);
    let failed_at = input.state().failure.at.max(start);
    let already_reported = follows_failure && failed_at == start && error_count > 0;
    let error = explain(input.state(), start).filter(|_| !already_reported);
    let error = error.map(|error| lone_expression(input).unwrap_or(error));
    let state = input.state();
    state.diagnostics.extend(error);
    let column = state.layout.column.max(1);
    input.skip();
    loop {
        let next = next_token(input);
        let starts_entry = next.starts_line && next.column <= column && index(input) >= failed_at;
        if starts_entry || next.kind == Kind::End {
            input.state().failure = Failure::default();
            input.state().fail_at(failed_at, None);
            return None;
        }
        input.skip();
    }
}

/// The error for an entry that is an expression, if the next one is.
fn lone_expression(input: &mut Tokens) -> Option<Diagnostic> {
    let checkpoint = input.save();
    input.state().failure = Failure::default();
    let found = input.parse(expression().then_ignore(end_of_entry()));
    let is_left_side = matches!(next_token(input).kind, Kind::Bar | Kind::Equals);
    input.rewind(checkpoint);
    let span = found.ok().filter(|_| !is_left_side)?.span;
    Some(Diagnostic::syntax("lone-expression", span, "this is an expression, not a declaration").note(
        "A definition looks like `name arguments = result`, and a signature like `name :: Type`. \
         If this continues the line above, indent it.",
    ))
}

fn header<'t>() -> Rule<'t, Module> {
    rule(|input| {
        let export =
            after(Kind::Module, module_name()).map(Export::Module).or(item().map(Export::Item));
        let parts = module_name().map(Some).then(entity_list(export).or_not());
        let header = parts.delimited_by(token(Kind::Module), token(Kind::Where));
        input.parse(header.build(|(name, exports), span, _| Module {
            header: Some(span),
            name,
            exports,
            ..Module::default()
        }))
    })
}

/// A list in brackets, in which GHC allows spare commas.
fn entity_list<'t, T>(entity: impl Grammar<'t, T>) -> impl Grammar<'t, Vec<T>> {
    entity.or_not().commas().in_parens().map(|entities| entities.into_iter().flatten().collect())
}

fn import<'t>() -> Rule<'t, Import> {
    rule(|input| {
        let flag = |spelling| word(spelling).or_not().map(|found| found.is_some());
        let items = word("hiding").or_not().then(entity_list(item()));
        let parts = group((
            after(Kind::Import, flag("safe").ignore_then(flag("qualified"))),
            token(Kind::String).or_not().ignore_then(module_name()),
            word("qualified")
                .requiring(Extension::ImportQualifiedPost, "`qualified` after the name")
                .or_not(),
            word("as").ignore_then(module_name()).or_not(),
            items.or_not(),
        ));
        input.parse(parts.build(|(before, module, after, alias, items), span, _| {
            let hiding = matches!(items, Some((Some(_), _)));
            let items = items.map(|(_, items)| items);
            Import { span, module, qualified: before || after.is_some(), alias, hiding, items }
        }))
    })
}

fn item<'t>() -> Rule<'t, Item> {
    rule(|input| {
        let member = token(Kind::Type).or_not().ignore_then(variable().or(constructor())).map(Some);
        let members = entity_list(member.or(token(Kind::DotDot).to(None))).map(|listed| {
            let has_dots = listed.contains(&None);
            match (has_dots, Vec::from_iter(listed.into_iter().flatten())) {
                (true, named) if named.is_empty() => Members::All,
                (true, named) => Members::AllAnd(named),
                (false, named) => Members::Some(named),
            }
        });
        let members = members.or_not().map(|members| members.unwrap_or(Members::None));
        let with_members = variable_use().then_ignore(token(Kind::OpenParen).rewind());
        let type_name = constructor_use()
            .or(after(Kind::Type, constructor_use().or(variable_use())))
            .or(with_members);
        input.parse(choice((
            word("pattern").ignore_then(constructor_use()).map(Item::Value),
            type_name.then(members).map(|(name, members)| Item::Type(name, members)),
            variable_use().map(Item::Value),
        )))
    })
}
