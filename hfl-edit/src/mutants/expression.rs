//! Slips in an expression: a wrong name, constant, order or grouping, or a call too many.

use hfl_syntax::ast::{Binary, Expr, ExprKind, Literal, QualifiedName};
use hfl_types::{Resolution, Type, Value};

use super::{Mutator, Term, costs, is_bool, is_joined_by, library};
use crate::build::{self, apply, binary, infix, name_of, named, plain};
use crate::{Edit, NodeIndex, Piece, Splice};

/// The most nodes that go with an operand such as `(n - 1)`.
const SMALL_OPERAND: usize = 6;

impl Mutator<'_, '_> {
    pub(super) fn expression_slips(self, expr: &Expr) -> Vec<Edit> {
        let mut edits = match &expr.kind {
            ExprKind::Var(name) | ExprKind::Con(name) => self.other_names(name),
            ExprKind::Literal(literal) => (self.instead_of(literal).into_iter())
                .map(|(other, cost)| self.replace(build::literal(other), cost))
                .collect(),
            ExprKind::Binary(parts) => {
                [self.regroupings(parts), self.exchanged_operators(parts), self.comparisons(parts)]
                    .concat()
            }
            ExprKind::LeftSection(operand, operator) => {
                vec![self.replace(
                    build::expr(ExprKind::RightSection(operator.clone(), operand.clone())),
                    costs::OTHER_SECTION,
                )]
            }
            ExprKind::RightSection(operator, operand) => {
                vec![self.replace(
                    build::expr(ExprKind::LeftSection(operand.clone(), operator.clone())),
                    costs::OTHER_SECTION,
                )]
            }
            _ => Vec::new(),
        };
        edits = edits.into_iter().map(|edit| self.without_identity(edit)).collect();
        edits.extend(self.exchanges(expr));
        edits.extend(self.combining_forms(expr));
        edits.extend(self.total_forms(expr));
        edits.extend(self.other_end(expr));
        edits.extend(self.renestings(expr));
        if !self.outline.is_applied(self.node) {
            edits.extend(self.unwrappings());
            edits.extend(self.plain_values(expr));
            edits.extend(self.missing_calls(expr));
        }
        if matches!(self.outline.parent_kind(self.node), Some(ExprKind::List(all)) if all.len() > 1)
        {
            edits.push(Edit::new(self.node, Piece::Elements(Vec::new()), costs::REMOVE_ELEMENT));
        }
        edits
    }

    /// Where a new operator or constant would leave `x * 1` or `x + 0`, just `x`.
    fn without_identity(self, edit: Edit) -> Edit {
        let (Some(parent), Some(ExprKind::Binary(old))) =
            (self.outline[self.node].parent, self.outline.parent_kind(self.node))
        else {
            return edit;
        };
        let [Splice { node, piece: Piece::Expr(new) }] = &edit.splices[..] else { return edit };
        let [left, operator, right] = match &new.kind {
            ExprKind::Binary(it) if *node == parent => [&it.left, &it.operator, &it.right],
            _ => [&old.left, &old.operator, &old.right]
                .map(|part| if part.id == self.outline[*node].id { new } else { part }),
        };
        let is = |side: &Expr, n: i32| matches!(&side.kind, ExprKind::Literal(Literal::Integer(it)) if *it == n.into());
        let kept = match name_of(operator) {
            Some("+" | "-") if is(right, 0) => left,
            Some("*" | "/" | "div" | "quot" | "^") if is(right, 1) => left,
            Some("+") if is(left, 0) => right,
            Some("*") if is(left, 1) => right,
            _ => return edit,
        };
        Edit {
            site: self.node,
            ..self.at(parent).replace(kept.unparenthesised().clone(), edit.cost)
        }
    }

    fn other_names(self, name: &QualifiedName) -> Vec<Edit> {
        if name.name == "otherwise" || name.name == "$" || name.name == "." {
            return Vec::new();
        }
        let beside = |other: &str| QualifiedName { name: other.into(), ..name.clone() };
        let relatives =
            library::relatives(&name.name).into_iter().filter_map(|(other, is_close)| {
                let other = match name.qualifier {
                    Some(_) => self.scope().lookup(beside(other)),
                    None => self.scope().function(other),
                };
                Some((other?, if is_close { 0.0 } else { costs::DISTANT_RELATIVE }))
            });
        let resolution = self.scope().module.checked.facts.resolution(self.outline[self.node].id);
        let siblings = match resolution {
            Some(Resolution::Value(Value::Con(con))) => {
                self.constructors(&Type::constant(self.world().con(con).tycon))
            }
            _ => Vec::new(),
        };
        let siblings =
            siblings.into_iter().filter_map(|(other, _)| Some((self.scope().lookup(other)?, 0.0)));
        let mut others: Vec<_> = relatives
            .chain(siblings)
            .map(|(it, distance)| {
                let cost = distance + self.strangeness(name, &it.name);
                (it, cost)
            })
            .collect();
        if !(self.outline.is_operator(self.node) && name.is_operator()) {
            let distance = if self.is_local() { 0.0 } else { costs::FOR_A_GLOBAL };
            others.extend(self.names().into_iter().map(|(it, cost)| (it, cost + distance)));
        }
        let mut tried = vec![name.clone()];
        let mut edits = Vec::new();
        for (other, cost) in others {
            if !tried.contains(&other.name) && self.can_stand(&other, self.ty()) {
                tried.push(other.name.clone());
                edits.push(self.rename(named(other.name), costs::OTHER_NAME + cost));
            }
        }
        edits
    }

    /// A function that keeps one of two values with the same key, where it should combine them.
    fn combining_forms(self, expr: &Expr) -> Vec<Edit> {
        let ExprKind::Var(name) = &expr.kind else { return Vec::new() };
        let form = QualifiedName { name: format!("{}With", name.name).into(), ..name.clone() };
        let imported = || self.scope().function(&form.name).filter(|_| name.qualifier.is_none());
        let form = self
            .scope()
            .lookup(form.clone())
            .or_else(imported)
            .filter(|_| !self.outline.is_operator(self.node));
        let calls = form.iter().flat_map(|form| {
            library::COMBINERS.iter().map(|it| apply(named(form.name.clone()), [plain(it)]))
        });
        calls.map(|call| self.replace(call, costs::COMBINING_FORM)).collect()
    }

    /// An accumulator that grows at the wrong end.
    fn other_end(self, expr: &Expr) -> Option<Edit> {
        let only = |list: &Expr| match &list.kind {
            ExprKind::List(elements) if let [only] = &elements[..] => Some(only.clone()),
            _ => None,
        };
        let (new, cost) = match &expr.kind {
            ExprKind::Binary(it) if name_of(&it.operator) == Some(":") => {
                (infix(it.right.clone(), "++", build::list([it.left.clone()])), costs::CONS_TO_SNOC)
            }
            ExprKind::Binary(it) if name_of(&it.operator) == Some("++") => {
                (infix(only(&it.right)?, ":", it.left.clone()), costs::SNOC_TO_CONS)
            }
            ExprKind::LeftSection(first, operator) if name_of(operator) == Some(":") => {
                let last = build::list([(**first).clone()]);
                (
                    build::expr(ExprKind::RightSection(plain("++").into(), last.into())),
                    costs::CONS_TO_SNOC,
                )
            }
            _ => return None,
        };
        Some(self.replace(new, cost))
    }

    /// An equality is seldom written for an ordering, and hardly ever unless the operands are numbers.
    fn strangeness(self, written: &QualifiedName, meant: &QualifiedName) -> f64 {
        let is_equality = |it: &QualifiedName| it.name == "==" || it.name == "/=";
        let operand = self.ty().and_then(Type::as_function).map(|(operand, _)| operand);
        match operand {
            _ if is_equality(written) == is_equality(meant) => 0.0,
            Some(ty) if !self.is_number(ty) => costs::ORDERING_OF_NON_NUMBERS,
            _ => costs::ORDERING_FOR_EQUALITY,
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
        let is_number = self.ty().is_none_or(|ty| self.is_number(ty) || is_bool(ty));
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
            .map(|(new, _)| self.replace(new, costs::REGROUP))
            .collect()
    }

    /// Two neighbouring operators, each in the other's place.
    fn exchanged_operators(self, Binary { left, operator, right }: &Binary) -> Vec<Edit> {
        let ExprKind::Binary(inner) = &left.kind else { return Vec::new() };
        if name_of(&inner.operator) == name_of(operator) {
            return Vec::new();
        }
        let first = binary(inner.left.clone(), operator.clone(), inner.right.clone());
        vec![self.replace(binary(first, inner.operator.clone(), right.clone()), costs::REGROUP)]
    }

    /// Both sides of an equality with the same call that each lacks.
    fn comparisons(self, Binary { left, operator, right }: &Binary) -> Vec<Edit> {
        let sides =
            self.at(self.node + 1).ty().filter(|_| matches!(name_of(operator), Some("==" | "/=")));
        let both = |it: Term| {
            let [left, right] = [left, right].map(|side| apply(it.expr.clone(), [side.clone()]));
            self.replace(binary(left, operator.clone(), right), it.cost + costs::BOTH_SIDES)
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
                    let is_chain = |side: &Expr| is_joined_by(&side.kind, operator);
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
            cost: costs::EXCHANGE,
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
                Some(self.replace(self.outline.expr(part)?.clone(), self.unwrapping_cost(part)))
            })
            .collect()
    }

    /// Removing one call or one stage is a slip of one word, however large its argument is.
    fn unwrapping_cost(self, part: NodeIndex) -> f64 {
        let removed =
            self.outline.descendants(self.node).len() - self.outline.descendants(part).len();
        let is_piped = self
            .outline
            .expr(self.node)
            .is_some_and(|it| is_joined_by(&it.kind, ".") || is_joined_by(&it.kind, "$"));
        if removed <= 2 + usize::from(is_piped) {
            return costs::REMOVE_CALL;
        }
        let cost = costs::UNWRAP + self.loss() - self.at(part).loss();
        let is_operand = matches!(self.outline.parent_kind(part), Some(ExprKind::Binary(_)))
            && self.outline[part].parent == Some(self.node);
        if is_operand && removed <= SMALL_OPERAND { cost.min(costs::REMOVE_OPERAND) } else { cost }
    }

    /// A constant or a variable in place of a result, or a variable in place of a constant.
    fn plain_values(self, expr: &Expr) -> Vec<Edit> {
        let Some(ty) = self.ty().filter(|ty| ty.as_function().is_none()) else { return Vec::new() };
        let is_name = name_of(expr).is_some();
        let mut values = if is_name { Vec::new() } else { self.names_of(Some(ty)) };
        if (self.outline.is_result(self.node) || self.is_local() || is_bool(ty))
            && !matches!(expr.kind, ExprKind::Con(_))
        {
            values.extend(self.constants(ty));
        }
        values
            .into_iter()
            .map(|Term { expr, cost }| self.replace(expr, costs::PLAIN_VALUE + cost + self.loss()))
            .collect()
    }
}
