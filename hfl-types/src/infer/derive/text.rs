//! `Show` and `Read`, which follow the way that each constructor was declared.

use hfl_syntax::Name;
use hfl_syntax::ast::QualifiedName;

use super::{Deriver, Methods, Obstacle, Unpacked, method};
use crate::store::Ty;
use crate::{Con, Expr, known};

/// The precedence of function application.
const APPLICATION: u8 = 10;

fn is_operator(name: &Name) -> bool {
    QualifiedName::plain(name.clone()).is_operator()
}

/// The tokens of a name that comes before its arguments.
fn prefix_tokens(name: &Name) -> Vec<&str> {
    if is_operator(name) { vec!["(", name, ")"] } else { vec![name] }
}

/// The tokens of a name that stands between its arguments.
fn infix_tokens(name: &Name) -> Vec<&str> {
    if is_operator(name) { vec![name] } else { vec!["`", name, "`"] }
}

fn labels(con: &Con) -> Vec<&Name> {
    con.labels().map(|(_, label)| label).collect()
}

/// The precedence at which a constructor's fields are shown and read.
fn field_precedence(con: &Con) -> u8 {
    match () {
        () if con.infix => con.fixity.precedence + 1,
        () if con.selectors().next().is_some() => 0,
        () => APPLICATION + 1,
    }
}

pub(super) fn show(deriver: &mut Deriver) -> Result<Methods, Obstacle> {
    let [precedence, value] = deriver.locals();
    let body = deriver.by_constructor(value, |deriver, Unpacked { con, fields, .. }| {
        let con = deriver.checker.world.con(*con);
        let show = |&(field, ty)| {
            Expr::method(
                known::SHOWS_PREC,
                deriver.dictionary(ty),
                [Expr::integer(field_precedence(con)), Expr::Local(field)],
            )
        };
        let fields: Vec<Expr> = fields.iter().map(show).collect();
        let (outer, name, labels) =
            (Expr::Local(precedence), Expr::text(&prefix_tokens(&con.name).concat()), labels(con));
        Ok(if fields.is_empty() {
            Expr::call(known::SHOW_TEXT, [name])
        } else if con.infix {
            let operator = Expr::text(&infix_tokens(&con.name).concat());
            Expr::call(
                known::SHOW_INFIX,
                [outer, Expr::integer(con.fixity.precedence), operator].into_iter().chain(fields),
            )
        } else if labels.is_empty() {
            Expr::call(known::SHOW_PREFIX, [outer, name, Expr::List(fields)])
        } else {
            let labels = labels
                .into_iter()
                .map(|label| Expr::text(&prefix_tokens(label).concat()))
                .collect();
            Expr::call(known::SHOW_RECORD, [outer, name, Expr::List(labels), Expr::List(fields)])
        })
    })?;
    Ok(vec![method("showsPrec", Expr::lambda([precedence, value], body))])
}

enum Piece<'a> {
    Tokens(Vec<&'a str>),
    Field(Ty),
}

/// What a value built by a constructor looks like, and the highest precedence at which it needs no brackets.
fn layout<'c>(con: &'c Con, types: &[Ty]) -> (Vec<Piece<'c>>, u8) {
    let (name, labels) = (Piece::Tokens(prefix_tokens(&con.name)), labels(con));
    if let (true, &[left, right]) = (con.infix, types) {
        return (
            vec![Piece::Field(left), Piece::Tokens(infix_tokens(&con.name)), Piece::Field(right)],
            con.fixity.precedence,
        );
    }
    if labels.is_empty() {
        let precedence = if types.is_empty() { u8::MAX } else { APPLICATION };
        return (
            [name].into_iter().chain(types.iter().copied().map(Piece::Field)).collect(),
            precedence,
        );
    }
    let mut pieces = vec![name];
    for (index, (label, &ty)) in labels.into_iter().zip(types).enumerate() {
        let opening = if index == 0 { "{" } else { "," };
        pieces.extend([
            Piece::Tokens([vec![opening], prefix_tokens(label), vec!["="]].concat()),
            Piece::Field(ty),
        ]);
    }
    pieces.push(Piece::Tokens(vec!["}"]));
    (pieces, APPLICATION + 1)
}

pub(super) fn read(deriver: &mut Deriver) -> Result<Methods, Obstacle> {
    let mut choices = Vec::new();
    for id in deriver.cons.clone() {
        let con = deriver.checker.world.con(id);
        let types: Vec<Ty> = deriver
            .scoped(|deriver| deriver.unpack(id).fields.into_iter().map(|(_, ty)| ty).collect());
        if con.dictionaries() > 0 {
            return Err("One of its constructors has a context.");
        }
        let (pieces, precedence) = layout(con, &types);
        let reader = pieces.into_iter().fold(
            Expr::call(known::READ_START, [Expr::Con(id)]),
            |before, piece| match piece {
                Piece::Tokens(tokens) => tokens.into_iter().fold(before, |before, token| {
                    Expr::call(known::READ_TOKEN, [before, Expr::text(token)])
                }),
                Piece::Field(ty) => {
                    let field = Expr::method(
                        known::READS_PREC,
                        deriver.dictionary(ty),
                        [Expr::integer(field_precedence(con))],
                    );
                    Expr::call(known::READ_FIELD, [before, field])
                }
            },
        );
        choices.push(Expr::tuple(vec![Expr::integer(precedence), reader]));
    }
    Ok(vec![method("readsPrec", Expr::call(known::READ_CHOICE, [Expr::List(choices)]))])
}
