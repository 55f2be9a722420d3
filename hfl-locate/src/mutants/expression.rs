//! Slips in an expression: a wrong name, constant, order or grouping, and a call too many or too few.

use hfl_syntax::ast::{Binary, Expr, ExprKind, QualifiedName};
use hfl_types::{Resolution, Type, Value};

use super::typing::{fits, is_string};
use super::{Mutator, Term, library};
use crate::edit::build::{self, apply, binary, infix, integer, named, plain};
use crate::edit::{Edit, NodeIndex, Piece, Splice};

pub(super) fn name_of(expr: &Expr) -> Option<&str> {
    match &expr.kind {
        ExprKind::Var(name) | ExprKind::Con(name) => Some(&name.name),
        _ => None,
    }
}

impl Mutator<'_, '_> {
    pub(super) fn expression_slips(self, expr: &Expr) -> Vec<Edit> {
        let mut edits = match &expr.kind {
            ExprKind::Var(name) | ExprKind::Con(name) => self.other_names(name),
            ExprKind::Literal(literal) => (self.instead_of(literal).into_iter())
                .map(|(other, cost)| self.replace(build::literal(other), cost))
                .collect(),
            ExprKind::Binary(parts) => [self.regroupings(parts), self.comparisons(parts)].concat(),
            ExprKind::LeftSection(operand, operator) => {
                vec![self.replace(
                    build::expr(ExprKind::RightSection(operator.clone(), operand.clone())),
                    1.3,
                )]
            }
            ExprKind::RightSection(operator, operand) => {
                vec![self.replace(
                    build::expr(ExprKind::LeftSection(operand.clone(), operator.clone())),
                    1.3,
                )]
            }
            _ => Vec::new(),
        };
        edits.extend(self.exchanges(expr));
        if !self.outline.is_applied(self.node) {
            edits.extend(self.unwrappings());
            edits.extend(self.plain_values(expr));
            edits.extend(self.missing_calls(expr));
        }
        if matches!(self.outline.parent_kind(self.node), Some(ExprKind::List(all)) if all.len() > 1)
        {
            edits.push(Edit::new(self.node, Piece::Elements(Vec::new()), 2.2));
        }
        edits
    }

    fn other_names(self, name: &QualifiedName) -> Vec<Edit> {
        if name.name == "otherwise" || name.name == "$" || name.name == "." {
            return Vec::new();
        }
        let beside = |other: &str| QualifiedName { name: other.into(), ..name.clone() };
        let relatives =
            library::relatives(&name.name).into_iter().filter_map(|other| match name.qualifier {
                Some(_) => self.scope().lookup(beside(other)),
                None => self.scope().function(other),
            });
        let resolution = self.scope().module.checked.facts.resolution(self.outline[self.node].id);
        let siblings = match resolution {
            Some(Resolution::Value(Value::Con(con))) => {
                self.constructors(&Type::constant(self.world().con(con).tycon))
            }
            _ => Vec::new(),
        };
        let siblings = siblings.into_iter().filter_map(|(other, _)| self.scope().lookup(other));
        let mut others: Vec<_> = relatives
            .chain(siblings)
            .map(|it| {
                let cost = self.strangeness(name, &it.name);
                (it, cost)
            })
            .collect();
        if !(self.outline.is_operator(self.node) && name.is_operator()) {
            let distance = if self.is_local() { 0.0 } else { 0.4 };
            others.extend(self.names().into_iter().map(|(it, cost)| (it, cost + distance)));
        }
        let mut tried = vec![name.clone()];
        let mut edits = Vec::new();
        for (other, cost) in others {
            if !tried.contains(&other.name) && self.can_stand(&other, self.ty()) {
                tried.push(other.name.clone());
                edits.push(self.rename(named(other.name), 1.0 + cost));
            }
        }
        edits
    }

    /// An equality is seldom written for an ordering, and hardly ever unless the operands are numbers.
    fn strangeness(self, written: &QualifiedName, meant: &QualifiedName) -> f64 {
        let is_equality = |it: &QualifiedName| it.name == "==" || it.name == "/=";
        let operand = self.ty().and_then(Type::as_function).map(|(operand, _)| operand);
        match operand {
            _ if is_equality(written) == is_equality(meant) => 0.0,
            Some(ty) if !self.is_number(ty) => 1.0,
            _ => 0.2,
        }
    }

    /// An operator of another fixity takes its operands with it, so that they get their brackets.
    fn rename(self, new: Expr, cost: f64) -> Edit {
        match (self.outline.parent_kind(self.node), self.outline[self.node].parent) {
            (Some(ExprKind::Binary(old)), Some(parent))
                if self.outline.is_operator(self.node)
                    && self.scope().fixity(&old.operator) != self.scope().fixity(&new) =>
            {
                let rebuilt = binary(old.left.clone(), new, old.right.clone());
                Edit { site: self.node, ..self.at(parent).replace(rebuilt, cost) }
            }
            _ => self.replace(new, cost),
        }
    }

    /// Brackets in the wrong place, where one operator is the operand of another.
    fn regroupings(self, Binary { left, operator, right }: &Binary) -> Vec<Edit> {
        let is_number = self.ty().is_none_or(|ty| self.is_number(ty) || super::is_bool(ty));
        let mut regrouped = Vec::new();
        if let (ExprKind::Binary(inner), true) = (&left.unparenthesised().kind, is_number) {
            let right = binary(inner.right.clone(), operator.clone(), right.clone());
            regrouped
                .push((binary(inner.left.clone(), inner.operator.clone(), right), &inner.operator));
        }
        if let (ExprKind::Binary(inner), true) = (&right.unparenthesised().kind, is_number) {
            let left = binary(left.clone(), operator.clone(), inner.left.clone());
            regrouped
                .push((binary(left, inner.operator.clone(), inner.right.clone()), &inner.operator));
        }
        let matters =
            |inner: &Expr| name_of(inner) != name_of(operator) || name_of(inner) == Some("-");
        regrouped
            .into_iter()
            .filter(|(_, inner)| matters(inner))
            .map(|(new, _)| self.replace(new, 1.6))
            .collect()
    }

    /// Both sides of an equality with the same call that each lacks.
    fn comparisons(self, Binary { left, operator, right }: &Binary) -> Vec<Edit> {
        let sides =
            self.at(self.node + 1).ty().filter(|_| matches!(name_of(operator), Some("==" | "/=")));
        let both = |it: Term| {
            let [left, right] = [left, right].map(|side| apply(it.expr.clone(), [side.clone()]));
            self.replace(binary(left, operator.clone(), right), it.cost + 0.3)
        };
        sides.into_iter().flat_map(|ty| self.adjustments(ty)).map(both).collect()
    }

    /// Two parts of the same type in each other's place.
    fn exchanges(self, expr: &Expr) -> Vec<Edit> {
        let children: Vec<_> = self.outline.children(self.node).collect();
        let mut pairs = Vec::new();
        match (&expr.kind, &children[..]) {
            (ExprKind::App(function, _), _)
                if library::COMMUTATIVE.contains(&name_of(function).unwrap_or("")) => {}
            (ExprKind::App(..), [_, parts @ ..])
            | (ExprKind::If(_), [_, parts @ ..])
            | (ExprKind::Tuple(_), parts) => {
                pairs.extend(
                    parts
                        .iter()
                        .enumerate()
                        .flat_map(|(at, &a)| parts[at + 1..].iter().map(move |&b| (a, b))),
                );
            }
            (ExprKind::List(_), parts) => {
                pairs.extend(parts.windows(2).map(|pair| (pair[0], pair[1])))
            }
            (ExprKind::Binary(outer), &[left, _, right]) => {
                let operator = name_of(&outer.operator).unwrap_or("");
                if !library::COMMUTATIVE.contains(&operator) {
                    // In a chain of one operator, the neighbour is the next link and not all the rest.
                    let is_chain = |side: &Expr| matches!(&side.kind, ExprKind::Binary(it) if name_of(&it.operator) == Some(operator));
                    let before =
                        self.outline.children(left).last().filter(|_| is_chain(&outer.left));
                    pairs.push((
                        before.unwrap_or(left),
                        if is_chain(&outer.right) { right + 1 } else { right },
                    ));
                }
            }
            _ => {}
        }
        pairs.into_iter().filter_map(|(a, b)| self.exchange(a, b)).collect()
    }

    fn exchange(self, a: NodeIndex, b: NodeIndex) -> Option<Edit> {
        let types = self.at(a).ty().zip(self.at(b).ty());
        let is_worthwhile = types.is_none_or(|(a, b)| self.are_alike(a, b))
            && self.at(a).text() != self.at(b).text();
        let moved = |node, from| {
            Some(Splice { node, piece: Piece::Expr(self.outline.expr(from)?.clone()) })
        };
        is_worthwhile.then_some(Edit {
            site: a,
            splices: vec![moved(a, b)?, moved(b, a)?],
            cost: 1.3,
        })
    }

    /// A part of the expression in place of all of it.
    fn unwrappings(self) -> Vec<Edit> {
        let children =
            |node| self.outline.children(node).filter(|&it| self.outline.expr(it).is_some());
        let parts =
            children(self.node).flat_map(|child| [child].into_iter().chain(children(child)));
        (parts.filter(|&part| self.at(part).ty() == self.ty() && !self.outline.is_applied(part)))
            .filter_map(|part| {
                Some(self.replace(
                    self.outline.expr(part)?.clone(),
                    1.9 + self.loss() - self.at(part).loss(),
                ))
            })
            .collect()
    }

    /// A constant or a variable in place of a result, or a variable in place of a constant.
    fn plain_values(self, expr: &Expr) -> Vec<Edit> {
        let Some(ty) = self.ty().filter(|ty| ty.as_function().is_none()) else { return Vec::new() };
        let is_name = name_of(expr).is_some();
        let mut values = if is_name { Vec::new() } else { self.names_of(Some(ty)) };
        if (self.outline.is_result(self.node) || self.is_local() || super::is_bool(ty))
            && !matches!(expr.kind, ExprKind::Con(_))
        {
            values.extend(self.constants(ty));
        }
        values
            .into_iter()
            .map(|Term { expr, cost }| self.replace(expr, 1.6 + cost + self.loss()))
            .collect()
    }

    /// The functions from a type to itself that may have been forgotten.
    pub(super) fn adjustments(self, ty: &Type) -> Vec<Term> {
        let wanted = Type::function(ty.clone(), ty.clone());
        let spellings = |name: &'static str| {
            let prefixed = self.scope().prefixes().map(move |prefix| QualifiedName {
                qualifier: Some(prefix.into()),
                name: name.into(),
            });
            self.scope()
                .function(name)
                .into_iter()
                .chain(prefixed.filter_map(move |name| self.scope().lookup(name)))
        };
        let is_free = ty.head().is_none() && !self.is_number(ty);
        let mut found: Vec<_> = (library::ADJUSTMENTS.iter().filter(|_| !is_free))
            .filter_map(|&(name, cost)| {
                Some((
                    spellings(name).find(|it| fits(self.world(), it.scheme, Some(&wanted)))?,
                    cost,
                ))
            })
            .map(|(function, cost)| Term::new(named(function.name), cost))
            .collect();
        let is_new =
            |own: &Term| found.iter().all(|known| name_of(&known.expr) != name_of(&own.expr));
        let own: Vec<_> = self.names_of(Some(&wanted)).into_iter().filter(is_new).collect();
        found.extend(own.into_iter().map(|Term { expr, cost }| Term::new(expr, 1.3 + cost)));
        for case in ["toLower", "toUpper"]
            .into_iter()
            .filter(|_| is_string(ty))
            .filter_map(|name| self.scope().function(name))
        {
            found.push(Term::new(apply(plain("map"), [named(case.name)]), 1.9));
        }
        found
    }

    /// A function applied to the expression, in the style of what is around it.
    pub(super) fn call(self, function: Expr, argument: &Expr) -> Expr {
        let has_dollar = |kind: &ExprKind| matches!(kind, ExprKind::Binary(it) if name_of(&it.operator) == Some("$"));
        let is_piped = self.outline.parent_kind(self.node).is_some_and(has_dollar)
            && name_of(argument).is_none();
        if is_piped || has_dollar(&argument.kind) {
            infix(function, "$", argument.clone())
        } else {
            apply(function, [argument.clone()])
        }
    }

    /// The expression after, or as a function before, each of some functions.
    pub(super) fn adjusted(self, expr: &Expr, functions: impl Fn(&Type) -> Vec<Term>) -> Vec<Edit> {
        let Some(ty) = self.ty() else { return Vec::new() };
        let Some((from, to)) = ty.as_function() else {
            return functions(ty)
                .into_iter()
                .map(|it| self.replace(self.call(it.expr, expr), it.cost))
                .collect();
        };
        let is_composition = |kind: &ExprKind| matches!(kind, ExprKind::Binary(it) if name_of(&it.operator) == Some("."));
        if is_composition(&expr.kind)
            || matches!(expr.kind, ExprKind::Lambda(..) | ExprKind::LambdaCase(_))
        {
            return Vec::new();
        }
        let mut edits: Vec<_> = functions(to)
            .into_iter()
            .map(|it| self.replace(infix(it.expr, ".", expr.clone()), it.cost))
            .collect();
        // In a pipeline, what comes before one stage comes after the next.
        let has_next = self.outline.parent_kind(self.node).is_some_and(is_composition)
            && self.outline[self.node].parent == Some(self.node - 1);
        if !has_next {
            edits.extend(
                functions(from)
                    .into_iter()
                    .map(|it| self.replace(infix(expr.clone(), ".", it.expr), it.cost + 0.1)),
            );
        }
        edits
    }

    fn is_own_function(self) -> bool {
        let is_own = match self.scope().module.checked.facts.resolution(self.outline[self.node].id)
        {
            Some(Resolution::Value(Value::Global(global))) => {
                let global = self.world().global(global);
                !global.generated && !self.world().module(global.module).library
            }
            resolution => matches!(resolution, Some(Resolution::Local(_))),
        };
        is_own && self.ty().is_some_and(|ty| ty.as_function().is_some())
    }

    fn missing_calls(self, expr: &Expr) -> Vec<Edit> {
        if matches!(
            expr.kind,
            ExprKind::Literal(_)
                | ExprKind::Con(_)
                | ExprKind::Let(..)
                | ExprKind::Case(..)
                | ExprKind::Do(_)
        ) {
            return Vec::new();
        }
        let mut edits = self.adjusted(expr, |ty| self.adjustments(ty));
        // What one of the program's own functions leaves undone is best done inside it.
        let callee =
            if matches!(expr.kind, ExprKind::App(..)) { self.at(self.node + 1) } else { self };
        if callee.is_own_function() {
            edits.iter_mut().for_each(|edit| edit.cost += 0.35);
        }
        if self.ty().is_some_and(|ty| self.is_number(ty)) {
            edits.extend(
                ["+", "-"].map(|sign| self.replace(infix(expr.clone(), sign, integer(1)), 1.6)),
            );
        }
        edits
    }
}
