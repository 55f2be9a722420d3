//! The layout rule.
//!
//! No braces or semicolons are inserted. While an item of a block is parsed, any token that
//! starts a line in or before the block's column is hidden from it, and a block ends at the
//! first token that neither continues an item nor starts one. That is the Report's
//! parse-error rule.

use chumsky::prelude::*;

use super::rule::*;
use super::state::Layout;
use crate::lexer::Kind;

/// Items in braces, or one under another.
pub(super) fn block<'t, T>(item: Rule<'t, T>) -> impl Grammar<'t, Vec<T>> {
    custom(move |input| open_block(input, item, false))
}

/// A `do` block, which GHC lets start in the column of the block around it.
pub(super) fn do_block<'t, T>(item: Rule<'t, T>) -> impl Grammar<'t, Vec<T>> {
    custom(move |input| open_block(input, item, true))
}

fn open_block<'t, T>(
    input: &mut Tokens<'t, '_>,
    item: Rule<'t, T>,
    may_align: bool,
) -> Outcome<Vec<T>> {
    let first = next_token(input);
    if first.kind == Kind::OpenBrace {
        let contents = custom(move |input| items(input, item));
        return within(input, 0, |input| input.parse(in_braces(contents).committed()));
    }
    if first.column + u32::from(may_align) <= input.state().layout.column {
        return Ok(Vec::new());
    }
    within(input, first.column, |input| items(input, item))
}

fn items<'t, T>(input: &mut Tokens<'t, '_>, item: Rule<'t, T>) -> Outcome<Vec<T>> {
    let mut found = Vec::new();
    let mut separated = true;
    loop {
        separated |= enter_line(input);
        if peek(input) == Kind::Semicolon {
            input.skip();
            separated = true;
            continue;
        }
        if !separated || peek(input) == Kind::End {
            return Ok(found);
        }
        let start = index(input);
        match input.parse(item.or_not())? {
            Some(value) => found.push(value),
            None if input.state().failure.at <= start => return Ok(found),
            None => {
                input.state().failure.is_final = true;
                return fail(input, None);
            }
        }
        separated = false;
    }
}

/// Shows the next token if it starts a line in the block's column, and says whether it does.
fn enter_line(input: &mut Tokens) -> bool {
    let (at, token) = (index(input), next_token(input));
    let layout = &mut input.state().layout;
    let aligned = token.starts_line && token.column == layout.column;
    if aligned {
        layout.item = at;
    }
    aligned
}

fn within<'t, 'p, T>(
    input: &mut Tokens<'t, 'p>,
    column: u32,
    parse: impl FnOnce(&mut Tokens<'t, 'p>) -> T,
) -> T {
    let inner = Layout { column, item: index(input) };
    let outer = std::mem::replace(&mut input.state().layout, inner);
    let result = parse(input);
    input.state().layout = outer;
    result
}

/// Explicit braces, inside which indentation means nothing.
pub(super) fn in_braces<'t, T>(contents: impl Grammar<'t, T>) -> impl Grammar<'t, T> {
    let closed = contents.then_ignore(token(Kind::CloseBrace));
    after(Kind::OpenBrace, custom(move |input| within(input, 0, |input| input.parse(&closed))))
}

/// `then` or `else`, which may start an item of the block that its `if` is in.
pub(super) fn branch_keyword<'t>(kind: Kind) -> impl Grammar<'t, ()> {
    custom(move |input| {
        if next_token(input).kind == kind {
            enter_line(input);
        }
        input.parse(token(Kind::Semicolon).or_not().then(token(kind)).ignored())
    })
}

/// A semicolon, or the start of a line that stands for one.
pub(super) fn separator<'t>() -> impl Grammar<'t, ()> {
    custom(|input: &mut Tokens<'t, '_>| {
        let is_hidden = peek(input) == Kind::End;
        if is_hidden && enter_line(input) {
            Ok(())
        } else {
            input.parse(token(Kind::Semicolon).ignored())
        }
    })
}

/// The guards of a multi-way `if`, which end at a line that starts left of the first.
pub(super) fn aligned_guards<'t, T>(guards: impl Grammar<'t, T>) -> impl Grammar<'t, T> {
    custom(move |input| {
        let column = next_token(input).column - 1;
        within(input, column, |input| input.parse(&guards))
    })
}
