//! Steps of a pipeline that were left out, most of which clean up an input.

use hfl_syntax::ast::{Expr, ExprKind, Literal, PatternKind};
use hfl_types::{Resolution, Type, known};

use super::conditions::function_of_variables;
use super::{Mutator, Term, costs, is_string, library};
use crate::build::{self, apply, infix, integer, named, plain, section};
use crate::{Edit, Form, NodeIndex, Piece, Splice};

/// A parameter with more uses than this is better cleaned up under a new name.
const MOST_USES: usize = 4;

impl Mutator<'_, '_> {
    /// For a function such as `tail`, a longer one in its place, such as `drop n`.
    pub(super) fn other_stages(self, function: &Expr, ty: &Type) -> Vec<Edit> {
        let is_simple = costs::ADJUSTMENTS.iter().any(|it| Some(it.0) == build::name_of(function));
        let stages = ty.as_function().filter(|_| is_simple).map(|(from, _)| self.stages(from));
        let replace = |it: Term| self.replace(it.expr, it.cost - costs::OTHER_STAGE);
        stages.into_iter().flatten().map(replace).collect()
    }

    /// For a parameter that is used several times, the same step before each use.
    pub(super) fn normalisations(self) -> Vec<Edit> {
        let outline = self.outline;
        let (Form::Pattern(pattern), Some(ty)) = (outline[self.node].form, self.ty()) else {
            return Vec::new();
        };
        let facts = &self.scope().module.checked.facts;
        let is_use = |&at: &NodeIndex| match facts.resolution(outline[at].id) {
            Some(Resolution::Local(it)) => facts.variables()[it as usize].span == pattern.span,
            _ => false,
        };
        let unit = outline.units[outline[self.node].unit].nodes.clone();
        let uses: Vec<_> =
            unit.filter(is_use).filter_map(|at| Some((at, outline.expr(at)?))).collect();
        let is_data = matches!(pattern.kind, PatternKind::Var(_)) && ty.as_function().is_none();
        if !is_data || !(2..=MOST_USES).contains(&uses.len()) {
            return Vec::new();
        }
        let first = self.at(uses[0].0);
        let edit = |step: Term| {
            let splice = |&(node, old): &(NodeIndex, &Expr)| Splice {
                node,
                piece: Piece::Expr(apply(step.expr.clone(), [old.clone()])),
            };
            let splices = uses.iter().map(splice).collect();
            Edit { site: self.node, splices, cost: step.cost + costs::AT_EVERY_USE }
        };
        first.adjustments(ty).into_iter().chain(first.stages(ty)).map(edit).collect()
    }

    /// Functions from a type to itself that take a word or two to write.
    pub(super) fn stages(self, ty: &Type) -> Vec<Term> {
        let calls = match ty.element() {
            Some(element) => [self.selections(element), self.mappings(ty, element)].concat(),
            None if self.is_number(ty) => self.bounds(ty),
            None => Vec::new(),
        };
        let call =
            |(name, argument, cost)| Some(Term::new(apply(self.function(name)?, [argument]), cost));
        let mut stages: Vec<_> = calls.into_iter().filter_map(call).collect();
        let descending = || Some(infix(self.function("reverse")?, ".", self.function("sort")?));
        let descending = ty.element().and_then(|_| descending());
        stages.extend(descending.map(|it| Term::new(it, costs::SORT_DESCENDING)));
        stages
    }

    fn function(self, name: &str) -> Option<Expr> {
        Some(named(self.scope().function(name)?.name))
    }

    fn bounds(self, ty: &Type) -> Vec<Call> {
        let both = |Term { expr, cost }| {
            [("max", expr.clone(), costs::AT_LEAST + cost), ("min", expr, costs::AT_MOST + cost)]
        };
        self.landmarks(ty, &[]).into_iter().flat_map(both).collect()
    }

    /// Calls that keep some of a list's elements.
    fn selections(self, element: &Type) -> Vec<Call> {
        let mut calls = vec![("drop", integer(1), costs::DROP_FIRST)];
        for count in self.names_of(Some(&Type::constant(known::INT))) {
            calls.push(("take", count.expr.clone(), costs::TAKE + count.cost));
            calls.push(("drop", count.expr, costs::DROP + count.cost));
        }
        let predicate = Type::function(element.clone(), Type::constant(known::BOOL));
        let mut tests = self.names_of(Some(&predicate));
        if element.head() == Some(known::CHAR) {
            let classes = library::CHARACTER_CLASSES.iter().filter_map(|it| self.function(it));
            tests.extend(classes.map(|it| Term::new(it, costs::CLASS_TEST)));
            for trim in ["dropWhile", "dropWhileEnd"] {
                calls.extend(self.function("isSpace").map(|it| (trim, it, costs::TRIM)));
            }
        } else if self.is_number(element) {
            calls.push(("dropWhile", section("==", integer(0)), costs::TRIM));
            calls.push(("filter", section(">", integer(0)), costs::FILTER_POSITIVE));
        }
        tests.extend(element.element().map(|_| Term::new(plain("null"), costs::NULL_TEST)));
        for Term { expr, cost } in tests {
            calls.push(("filter", expr.clone(), costs::FILTER + cost));
            calls.push(("filter", infix(plain("not"), ".", expr), costs::FILTER_NOT + cost));
        }
        let mut unwanted = self.landmarks(element, &self.seen_nearby().collect::<Vec<_>>());
        let variables = self.variables().into_iter().filter(|it| it.ty == *element);
        unwanted.extend(variables.map(|it| it.term));
        let filter = |it: Term| ("filter", section("/=", it.expr), costs::FILTER_OUT + it.cost);
        calls.extend(unwanted.into_iter().map(filter));
        calls
    }

    /// Calls that change each of a list's elements.
    fn mappings(self, list: &Type, element: &Type) -> Vec<Call> {
        if !is_string(list) {
            let each = |it: Term| ("map", it.expr, costs::MAP + it.cost);
            return self.adjustments(element).into_iter().map(each).collect();
        }
        // Punctuation that should part words as a space does.
        let variables = self.fresh_variables(&[element]);
        let Some(it) = variables.first().map(|it| &it.term.expr) else { return Vec::new() };
        let marks: Vec<_> = self.clues.marks.iter().filter(|&&mark| mark != ' ').collect();
        let character = |mark: char| build::literal(Literal::Char(mark.into()));
        let mut tests: Vec<_> =
            marks.iter().map(|&&mark| infix(it.clone(), "==", character(mark))).collect();
        if marks.len() > 1 {
            let all = build::string(&String::from_iter(marks));
            tests.push(infix(it.clone(), "elem", build::expr(ExprKind::Literal(all))));
        }
        let blank = |test| {
            let body = build::conditional(test, character(' '), it.clone());
            ("map", function_of_variables(&variables, body), costs::MARK_TO_SPACE)
        };
        tests.into_iter().map(blank).collect()
    }
}

/// A library function, its first argument, and the cost of both.
type Call = (&'static str, Expr, f64);
