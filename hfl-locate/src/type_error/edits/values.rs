//! Values of nearly the right type: a missing conversion, wrapper or pair of brackets.

use hfl_syntax::Span;
use hfl_syntax::ast::{Expr, ExprKind, Literal, Pattern, PatternKind};

use super::{Edit, argument, bracketed, joined, operand};
use crate::type_error::joint::{Joint, Shape};
use crate::type_error::lab::Lab;
use crate::type_error::rewrite::pieces;
use crate::type_error::search::Candidate;

/// Functions to put round an expression that is sound in itself. The types on either side rule
/// most of them out without a probe.
pub(super) fn conversions(lab: &Lab, expr: &Expr, candidate: &Candidate) -> Vec<Edit> {
    let Joint { has, needs, .. } = Joint::read(candidate.joint.as_deref(), lab.module);
    let call = |cost, advice, function: &str| {
        let pieces = joined([pieces![function.to_owned()], argument(expr)], " ");
        Edit::new(cost, advice, expr.span, pieces).using(function)
    };
    let convert = |cost, function| call(cost, "convert it", function);
    let mut edits = Vec::new();
    let is_called = lab.sites.is_called(candidate.site);
    if has.may_be_function() && needs.may_be_function() {
        // Round a function that is called, these say little more than a rearranged call does.
        let base = if is_called { 3.0 } else { 2.0 };
        edits.extend([
            call(base, "swap its arguments", "flip"),
            call(base + 0.5, "let it take a pair", "uncurry"),
            call(base + 0.5, "let it take two arguments", "curry"),
            call(3.0, "apply it inside the list or action", "fmap"),
        ]);
    }
    if is_called {
        return edits;
    }
    if needs.may_wrap(&has) {
        edits.push(match needs.name() {
            "[]" => {
                // What is a list already was seldom meant to be a list's one element.
                let is_list = has.name() == "[]" && has != Shape::string();
                let cost = if is_list { 3.5 } else { 2.0 };
                Edit::new(cost, "make it a list", expr.span, pieces!["[", expr.span, "]"])
            }
            "Maybe" => call(2.0, "wrap it", "Just"),
            "Either" => call(2.0, "wrap it", "Right"),
            "->" => call(4.0, "make it a function", "const"),
            _ => call(2.0, "wrap it", "return"),
        });
    }
    if has.may_wrap(&needs) && (has.name() != "->" || has.arity() > needs.arity()) {
        let unwrap = |cost, advice| Edit {
            shown: None,
            uses: None,
            ..call(cost, advice, "(_ :: m' a' -> a')")
        };
        edits.push(match (has.name(), needs.name()) {
            ("->", _) => Edit::new(
                2.0,
                "supply the missing argument",
                expr.span,
                [operand(expr), pieces![" _"]].concat(),
            ),
            ("[]", "[]") => call(3.0, "flatten it", "concat"),
            ("[]", _) => unwrap(3.0, "use one element of the list"),
            ("(,)", _) => call(3.5, "take a part of the pair", "snd"),
            ("Maybe" | "Either", _) => unwrap(3.0, "take the value out, with `case` or a default"),
            _ => unwrap(3.0, "take the result out, with `<-`"),
        });
    }
    if has.may_be_number() && needs.may_be_number() {
        edits.extend([
            convert(2.0, "fromIntegral"),
            convert(3.0, "round"),
            convert(3.0, "realToFrac"),
        ]);
    }
    if needs.may_be(&Shape::named("Int")) {
        edits.extend([convert(3.5, "length"), convert(3.5, "fromEnum")]);
    }
    if needs.may_be(&Shape::string()) && has.name() != "->" {
        edits.push(convert(3.5, "show"));
    }
    let (text, string) = (Shape::named("Text"), Shape::string());
    for (function, from, to) in [
        ("pack", &string, &text),
        ("unpack", &text, &string),
        ("singleton", &Shape::named("Char"), &text),
    ] {
        let name = text_function(lab, function).filter(|_| has.may_be(from) && needs.may_be(to));
        edits.extend(name.map(|name| call(2.0, "convert it", &name)));
    }
    if has.name() == "(,)" {
        edits.push(call(3.5, "take a part of the pair", "fst"));
    }
    edits
}

/// How the module can name a function of `Data.Text`.
fn text_function(lab: &Lab, function: &str) -> Option<String> {
    let imports = || lab.module.imports.iter().filter(|import| import.module.name == "Data.Text");
    let import = imports().find(|import| import.items.is_none()).or_else(|| imports().next())?;
    let prefix = &import.alias.as_ref().unwrap_or(&import.module).name;
    Some(if import.qualified { format!("{prefix}.{function}") } else { function.into() })
}

/// `"x"` for `'x'`, and the other way round.
fn requoted(lab: &Lab, span: Span, literal: &Literal) -> Option<Edit> {
    let inside = lab.code.get(span.start as usize + 1..span.end as usize - 1)?;
    let (advice, text) = match literal {
        Literal::Char(_) => ("make it a string", format!("\"{inside}\"")),
        Literal::String(characters) if characters.len() == 1 => {
            ("make it a character", format!("'{inside}'"))
        }
        _ => return None,
    };
    Some(Edit::new(1.0, advice, span, pieces![text]))
}

/// Each way to swap two neighbours of a tuple.
fn swapped(span: Span, parts: impl Iterator<Item = Span>) -> Vec<Edit> {
    let parts: Vec<_> = parts.map(|part| pieces![part]).collect();
    let swap = |at: usize| {
        let mut parts = parts.clone();
        parts.swap(at - 1, at);
        Edit::new(1.5, "swap the parts", span, bracketed(joined(parts, ", ")))
    };
    (1..parts.len()).map(swap).collect()
}

pub(super) fn reshapings(lab: &Lab, expr: &Expr) -> Vec<Edit> {
    match &expr.kind {
        ExprKind::Literal(literal) => Vec::from_iter(requoted(lab, expr.span, literal)),
        ExprKind::List(elements) if elements.len() == 1 => {
            vec![Edit::new(1.5, "remove the square brackets", expr.span, pieces![elements[0].span])]
        }
        ExprKind::Tuple(parts) => {
            let elements = joined(parts.iter().map(|it| pieces![it.span]), ", ");
            let list = Edit::new(
                2.0,
                "make it a list",
                expr.span,
                [pieces!["["], elements, pieces!["]"]].concat(),
            );
            [swapped(expr.span, parts.iter().map(|it| it.span)), vec![list]].concat()
        }
        _ => Vec::new(),
    }
}

pub(super) fn of_pattern(lab: &Lab, pattern: &Pattern) -> Vec<Edit> {
    let edit = |cost, advice, pieces| Edit::new(cost, advice, pattern.span, pieces);
    match &pattern.kind {
        PatternKind::Literal(literal) => Vec::from_iter(requoted(lab, pattern.span, literal)),
        PatternKind::List(elements) if elements.len() == 1 => {
            vec![edit(2.0, "remove the square brackets", pieces!["(", elements[0].span, ")"])]
        }
        PatternKind::Tuple(parts) => {
            let cons = bracketed(joined(parts.iter().map(|it| pieces![it.span]), " : "));
            [
                swapped(pattern.span, parts.iter().map(|it| it.span)),
                vec![edit(2.0, "match a list", cons)],
            ]
            .concat()
        }
        _ => Vec::new(),
    }
}
