//! Values of nearly the right type: a missing conversion, wrapper or pair of brackets.

use hfl_syntax::ast::{Expr, ExprKind, Literal, Pattern, PatternKind, QualifiedName, TypeKind};

use super::costs::*;
use super::shape::{self, Shape};
use super::{Misfit, Remedy};
use crate::Piece;
use crate::build::{self, apply, named, plain};

impl Misfit<'_> {
    /// Functions to put round an expression that is sound in itself. The types on either side rule
    /// most of them out without a probe.
    pub(super) fn conversions(&self) -> Vec<Remedy> {
        let (has, needs) = shape::of_sides(self.bridge, self.module);
        let convert = |cost, function| self.call(cost, "convert it", function);
        let mut remedies = Vec::new();
        if has.may_be_function() && needs.may_be_function() {
            let doubt = if self.is_called { ADAPTING_A_CALLEE } else { 0.0 };
            remedies.extend([
                self.call(FLIP + doubt, "swap its arguments", "flip"),
                self.call(CURRY + doubt, "let it take a pair", "uncurry"),
                self.call(CURRY + doubt, "let it take two arguments", "curry"),
                self.call(FMAP, "apply it inside the list or action", "fmap"),
            ]);
        }
        if self.is_called {
            return remedies;
        }
        if needs.may_wrap(&has) {
            remedies.push(self.wrapping(&has, &needs));
        }
        if has.may_wrap(&needs) && (has.name() != "->" || has.arity() > needs.arity()) {
            remedies.push(self.unwrapping(&has, &needs));
        }
        if has.may_be_number() && needs.may_be_number() {
            remedies.extend(NUMBER_CONVERSIONS.map(|(function, cost)| convert(cost, function)));
        }
        if needs.may_be(&Shape::named("Int")) {
            remedies.extend(["length", "fromEnum"].map(|it| convert(LOSSY_CONVERSION, it)));
        }
        let (text, string, character) =
            (Shape::named("Text"), Shape::string(), Shape::named("Char"));
        if needs.may_be(&string) && has.name() != "->" {
            remedies.push(convert(LOSSY_CONVERSION, "show"));
        }
        for (function, from, to) in
            [("pack", &string, &text), ("unpack", &text, &string), ("singleton", &character, &text)]
        {
            let name =
                self.text_function(function).filter(|_| has.may_be(from) && needs.may_be(to));
            remedies.extend(name.map(|name| {
                let call = apply(named(name.clone()), [self.expr.clone()]);
                Remedy::replacing(self.expr, TEXT_CONVERSION, "convert it", call)
                    .using(&name.to_string())
            }));
        }
        if has.name() == "(,)" {
            remedies.push(self.call(PART_OF_PAIR, "take a part of the pair", "fst"));
        }
        remedies
    }

    fn call(&self, cost: f64, advice: &'static str, function: &str) -> Remedy {
        let call = apply(plain(function), [self.expr.clone()]);
        Remedy::replacing(self.expr, cost, advice, call).using(function)
    }

    fn wrapping(&self, has: &Shape, needs: &Shape) -> Remedy {
        match needs.name() {
            "[]" => {
                // What is a list already was seldom meant to be a list's one element.
                let is_list = has.name() == "[]" && *has != Shape::string();
                let cost = if is_list { WRAP_LIST_IN_LIST } else { WRAP };
                Remedy::replacing(
                    self.expr,
                    cost,
                    "make it a list",
                    build::list([self.expr.clone()]),
                )
            }
            "Maybe" => self.call(WRAP, "wrap it", "Just"),
            "Either" => self.call(WRAP, "wrap it", "Right"),
            "->" => self.call(WRAP_IN_FUNCTION, "make it a function", "const"),
            _ => self.call(WRAP, "wrap it", "return"),
        }
    }

    fn unwrapping(&self, has: &Shape, needs: &Shape) -> Remedy {
        // A hole of type `m a -> a` stands for whatever the programmer will choose.
        let somehow = |advice| {
            let [wrapper, inside] = ["m'", "a'"].map(|it| build::ty(TypeKind::Var(it.into())));
            let wrapped = build::ty(TypeKind::App(wrapper.into(), vec![inside.clone()]));
            let ty = build::ty(TypeKind::Function(wrapped.into(), inside.into()));
            let hole = build::expr(ExprKind::Typed(Box::default(), ty.into()));
            let call = apply(hole, [self.expr.clone()]);
            Remedy { is_shown: false, ..Remedy::replacing(self.expr, UNWRAP, advice, call) }
        };
        match (has.name(), needs.name()) {
            ("->", _) => {
                let call = apply(self.expr.clone(), [Expr::default()]);
                Remedy::replacing(self.expr, APPEND_ARGUMENT, "supply the missing argument", call)
            }
            ("[]", "[]") => self.call(UNWRAP, "flatten it", "concat"),
            ("[]", "IO") => self.call(UNWRAP, "run them in turn", "sequence_"),
            ("[]", _) => somehow("use one element of the list"),
            ("(,)", _) => self.call(PART_OF_PAIR, "take a part of the pair", "snd"),
            ("Maybe" | "Either", _) => somehow("take the value out, with `case` or a default"),
            _ => somehow("take the result out, with `<-`"),
        }
    }

    /// How the module can name a function of `Data.Text`.
    fn text_function(&self, function: &str) -> Option<QualifiedName> {
        let imports = || self.module.imports.iter().filter(|it| it.module.name == "Data.Text");
        let import =
            imports().find(|import| import.items.is_none()).or_else(|| imports().next())?;
        let prefix = &import.alias.as_ref().unwrap_or(&import.module).name;
        let qualifier = import.qualified.then(|| prefix.clone());
        Some(QualifiedName { qualifier, name: function.into() })
    }
}

/// `"x"` for `'x'`, and the other way round.
fn requoted(literal: &Literal) -> Option<(&'static str, Literal)> {
    match literal {
        &Literal::Char(code) => Some(("make it a string", Literal::String([code].into()))),
        Literal::String(codes) if let &[code] = &codes[..] => {
            Some(("make it a character", Literal::Char(code)))
        }
        _ => None,
    }
}

/// Each way to swap two neighbours.
fn swaps<T: Clone>(parts: &[T]) -> impl Iterator<Item = Vec<T>> {
    (1..parts.len()).map(|at| {
        let mut parts = parts.to_vec();
        parts.swap(at - 1, at);
        parts
    })
}

pub(super) fn reshapings(expr: &Expr) -> Vec<Remedy> {
    let remedy = |cost, advice, new| Remedy::replacing(expr, cost, advice, new);
    match &expr.kind {
        ExprKind::Literal(literal) => Vec::from_iter(
            requoted(literal)
                .map(|(advice, new)| remedy(OTHER_QUOTES, advice, build::literal(new))),
        ),
        ExprKind::List(elements) if let [only] = &elements[..] => {
            vec![remedy(UNLIST, "remove the square brackets", only.clone())]
        }
        ExprKind::Tuple(parts) => {
            let tuples = swaps(parts).map(|parts| build::expr(ExprKind::Tuple(parts)));
            let list = remedy(TUPLE_TO_LIST, "make it a list", build::list(parts.clone()));
            tuples.map(|new| remedy(SWAP_PARTS, "swap the parts", new)).chain([list]).collect()
        }
        _ => Vec::new(),
    }
}

/// The changes worth trying at a pattern.
pub fn for_pattern(pattern: &Pattern) -> Vec<Remedy> {
    let remedy = |cost, advice, kind| {
        Remedy::new(cost, advice, pattern.span, Piece::Pattern(build::pattern(kind)))
    };
    match &pattern.kind {
        PatternKind::Literal(literal) => Vec::from_iter(
            requoted(literal)
                .map(|(advice, new)| remedy(OTHER_QUOTES, advice, PatternKind::Literal(new))),
        ),
        PatternKind::List(elements) if let [only] = &elements[..] => {
            let bracketed = PatternKind::Paren(only.clone().into());
            vec![remedy(UNLIST_PATTERN, "remove the square brackets", bracketed)]
        }
        PatternKind::Tuple(parts) => {
            let cons = |rest, first| {
                build::constructor_pattern(QualifiedName::plain(":"), vec![first, rest])
            };
            let list = parts.iter().rev().cloned().reduce(cons).unwrap_or_default();
            let list = remedy(TUPLE_TO_LIST, "match a list", PatternKind::Paren(list.into()));
            let tuples = swaps(parts).map(PatternKind::Tuple);
            tuples.map(|new| remedy(SWAP_PARTS, "swap the parts", new)).chain([list]).collect()
        }
        _ => Vec::new(),
    }
}
