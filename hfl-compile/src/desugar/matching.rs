//! Pattern matching, compiled to cases that jump to the next clause when they fail.
//!
//! Neighbouring clauses that test the same value share one `case`. No right-hand side is copied,
//! so the code is linear in the source; the simplifier removes tests whose outcome is known.

use hfl_syntax::with_stack;
use hfl_types::{self as typed, ConId, Failure, LocalId, Match, Pat, Rhs, known};
use rustc_hash::FxHashMap;

use super::{Desugarer, lets, variables};
use crate::core::{Arm, Comparison, Expr, Literal, Operation, Pattern, Shape, Var};

/// What is left to match of a clause.
struct Row<'t> {
    /// The next pattern is last.
    patterns: Vec<Item<'t>>,
    outcome: Outcome<'t>,
}

#[derive(Clone, Copy)]
enum Outcome<'t> {
    Rhs(&'t Rhs),
    /// The variables of a lazy pattern, as a record.
    Variables(&'t [LocalId]),
}

#[derive(Clone, Copy)]
enum Item<'t> {
    Source(&'t Pat),
    /// The rest of a string pattern.
    Text(&'t [u32]),
    Char(u32),
}

/// What a pattern does to a value, once its names are bound and its newtypes are gone.
enum Test<'t> {
    Nothing,
    /// An arm of a `case`, with its field patterns.
    Arm(Family, Pattern, Vec<Item<'t>>),
    Equals(Literal),
    View(&'t typed::Expr, &'t Pat),
    Bang(&'t Pat),
    Lazy(&'t Pat, &'t Failure),
}

/// The patterns that one `case` can tell apart. Only untyped code mixes them.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Family {
    Data { first: ConId, size: u32 },
    Immediate,
}

impl<'t> Test<'t> {
    fn shares_case_with(&self, other: &Test<'t>) -> bool {
        match (self, other) {
            (Test::Nothing, Test::Nothing) => true,
            (Test::Arm(family, ..), Test::Arm(other, ..)) => family == other,
            _ => false,
        }
    }
}

impl Desugarer<'_> {
    pub(super) fn matching(&mut self, matching: &Match) -> Expr {
        let mut bindings = Vec::new();
        let mut values = Vec::new();
        for scrutinee in &matching.scrutinees {
            values.push(self.name(scrutinee, &mut bindings));
        }
        let rows = matching.clauses.iter().map(|clause| Row {
            patterns: clause.patterns.iter().rev().map(Item::Source).collect(),
            outcome: Outcome::Rhs(&clause.rhs),
        });
        lets(bindings, self.total_match(values, rows.collect(), &matching.failure))
    }

    /// A variable for the value of an expression.
    fn name(&mut self, expr: &typed::Expr, bindings: &mut Vec<(Var, Expr)>) -> Var {
        match self.expr(expr) {
            Expr::Var(var) => var,
            value => {
                bindings.push((self.fresh(), value));
                bindings[bindings.len() - 1].0
            }
        }
    }

    fn total_match(&mut self, mut values: Vec<Var>, rows: Vec<Row>, failure: &Failure) -> Expr {
        let otherwise = match failure {
            Failure::Else(otherwise) => self.expr(otherwise),
            Failure::Crash { site, message } => {
                let message = Expr::Lit(Literal::String(message.chars().map(u32::from).collect()));
                let fail = Expr::Global(known::PATTERN_FAIL.into(), self.blame(Some(*site)));
                Expr::app(fail, vec![message, Expr::List(variables(&values))])
            }
        };
        let fail = self.fresh();
        values.reverse();
        let body = self.rows(&values, rows, fail);
        Expr::join(fail, Vec::new(), otherwise, body)
    }

    /// Tries each alternative in turn. Each is given the label to jump to if it fails.
    fn first<T>(
        &mut self,
        alternatives: Vec<T>,
        fail: Var,
        mut compile: impl FnMut(&mut Self, T, Var) -> Expr,
    ) -> Expr {
        let mut later = alternatives.len();
        let mut compiled = Vec::with_capacity(later);
        for alternative in alternatives {
            later -= 1;
            let next = if later == 0 { fail } else { self.fresh() };
            compiled.push((next, compile(self, alternative, next)));
        }
        let last = compiled.pop().map_or(Expr::Jump(fail, Vec::new()), |(_, last)| last);
        compiled
            .into_iter()
            .rfold(last, |rest, (next, body)| Expr::join(next, Vec::new(), rest, body))
    }

    /// Matches rows against values, the next of which is last.
    fn rows(&mut self, values: &[Var], rows: Vec<Row>, fail: Var) -> Expr {
        let Some((&value, rest)) = values.split_last() else {
            return self.first(rows, fail, |this, row, fail| this.outcome(row.outcome, fail));
        };
        let mut blocks: Vec<Vec<(Test, Row)>> = Vec::new();
        let mut evaluated = false;
        for (index, mut row) in rows.into_iter().enumerate() {
            let mut test = row.patterns.pop().map_or(Test::Nothing, |item| self.test(value, item));
            evaluated |= index == 0 && matches!(test, Test::Bang(_));
            while evaluated && let Test::Bang(inner) = test {
                test = self.test(value, Item::Source(inner));
            }
            match blocks.last_mut() {
                Some(block) if block[0].0.shares_case_with(&test) => block.push((test, row)),
                _ => blocks.push(vec![(test, row)]),
            }
        }
        let body = with_stack(|| {
            self.first(blocks, fail, |this, block, fail| this.block(value, rest, block, fail))
        });
        if evaluated { Expr::force(Expr::Var(value), self.fresh(), body) } else { body }
    }

    fn test<'t>(&mut self, value: Var, item: Item<'t>) -> Test<'t> {
        let list = Family::Data { first: known::NIL, size: 2 };
        let pattern = match item {
            Item::Source(pattern) => pattern,
            Item::Char(code) => return literal_test(Literal::Char(code)),
            Item::Text([]) => {
                return Test::Arm(list, Pattern::Con(Shape::lazy(known::NIL)), Vec::new());
            }
            Item::Text([head, tail @ ..]) => {
                return Test::Arm(
                    list,
                    Pattern::Con(Shape::lazy(known::CONS)),
                    vec![Item::Char(*head), Item::Text(tail)],
                );
            }
        };
        match pattern {
            Pat::Wild => Test::Nothing,
            Pat::At(_, inner) => self.test(value, Item::Source(inner)),
            Pat::Bind(local, inner) => {
                self.locals[local.index()] = value;
                self.test(value, Item::Source(inner))
            }
            Pat::Con(id, fields) => match (self.world.con(*id), &fields[..]) {
                (con, [inner]) if con.newtype => self.test(value, Item::Source(inner)),
                (con, _) => {
                    let family = Family::Data { first: con.first, size: con.siblings };
                    Test::Arm(
                        family,
                        Pattern::Con(Shape::of(*id, con)),
                        fields.iter().map(Item::Source).collect(),
                    )
                }
            },
            Pat::Lit(typed::Literal::String(text)) => self.test(value, Item::Text(text)),
            Pat::Lit(literal) => literal_test(literal.into()),
            Pat::View(function, inner) => Test::View(function, inner),
            Pat::Bang(inner) => Test::Bang(inner),
            Pat::Lazy(inner, failure) => Test::Lazy(inner, failure),
        }
    }

    fn block<'t>(
        &mut self,
        value: Var,
        rest: &[Var],
        mut block: Vec<(Test<'t>, Row<'t>)>,
        fail: Var,
    ) -> Expr {
        match block[0].0 {
            Test::Nothing => {
                return self.rows(rest, block.into_iter().map(|(_, row)| row).collect(), fail);
            }
            Test::Arm(family, ..) => return self.arms(value, rest, family, block, fail),
            _ => {}
        }
        let (test, mut row) = block.swap_remove(0);
        let inner = self.fresh();
        if let Test::View(_, pattern) | Test::Bang(pattern) = test {
            row.patterns.push(Item::Source(pattern));
        }
        let with_inner = [rest, &[inner]].concat();
        match test {
            Test::Equals(literal) => {
                let equal = Expr::Prim(
                    Operation::Compare(Comparison::Equal),
                    vec![Expr::Var(value), Expr::Lit(literal)],
                );
                Expr::branch(
                    equal,
                    inner,
                    self.rows(rest, vec![row], fail),
                    Expr::Jump(fail, Vec::new()),
                )
            }
            Test::View(function, _) => {
                let viewed = Expr::app(self.expr(function), vec![Expr::Var(value)]);
                Expr::let_(inner, viewed, self.rows(&with_inner, vec![row], fail))
            }
            Test::Bang(_) => {
                Expr::force(Expr::Var(value), inner, self.rows(&with_inner, vec![row], fail))
            }
            Test::Lazy(pattern, failure) => {
                let bindings = self.lazy_bindings(value, pattern, failure);
                lets(bindings, self.rows(rest, vec![row], fail))
            }
            Test::Nothing | Test::Arm(..) => unreachable!("these share a block"),
        }
    }

    fn arms<'t>(
        &mut self,
        value: Var,
        rest: &[Var],
        family: Family,
        block: Vec<(Test<'t>, Row<'t>)>,
        fail: Var,
    ) -> Expr {
        let mut groups: Vec<(Pattern, usize, Vec<Row>)> = Vec::new();
        let mut positions = FxHashMap::default();
        for (test, mut row) in block {
            let Test::Arm(_, pattern, fields) = test else {
                unreachable!("a block has one kind of test")
            };
            let position = *positions.entry(pattern).or_insert_with(|| {
                groups.push((pattern, fields.len(), Vec::new()));
                groups.len() - 1
            });
            row.patterns.extend(fields.into_iter().rev());
            groups[position].2.push(row);
        }
        let complete = matches!(family, Family::Data { size, .. } if size as usize == groups.len());
        let mut arms = Vec::with_capacity(groups.len() + 1);
        for (pattern, arity, rows) in groups {
            let fields = self.fresh_many(arity);
            let values: Vec<Var> = rest.iter().chain(fields.iter().rev()).copied().collect();
            arms.push(Arm { pattern, fields, body: self.rows(&values, rows, fail) });
        }
        if !complete {
            arms.push(Arm {
                pattern: Pattern::Any,
                fields: Vec::new(),
                body: Expr::Jump(fail, Vec::new()),
            });
        }
        Expr::case(Expr::Var(value), self.fresh(), arms)
    }

    /// Binds each variable of a lazy pattern to its part of one shared match.
    fn lazy_bindings(&mut self, value: Var, pattern: &Pat, failure: &Failure) -> Vec<(Var, Expr)> {
        let mut locals = Vec::new();
        bound_by(pattern, &mut locals);
        let row =
            Row { patterns: vec![Item::Source(pattern)], outcome: Outcome::Variables(&locals) };
        let record = self.total_match(vec![value], vec![row], failure);
        let mut bindings = Vec::new();
        // A pattern that only takes a tuple apart needs no second tuple.
        let (source, positions) = match plain_fields(&record, value, locals.len()) {
            Some(positions) => (value, positions),
            None => {
                bindings.push((self.fresh(), record));
                (bindings[0].0, (0..locals.len() as u32).collect())
            }
        };
        for (local, position) in locals.into_iter().zip(positions) {
            self.locals[local.index()] = self.fresh();
            bindings.push((self.local(local), Expr::Select(position, Box::new(Expr::Var(source)))));
        }
        bindings
    }

    fn outcome(&mut self, outcome: Outcome, fail: Var) -> Expr {
        match outcome {
            Outcome::Rhs(rhs) => self.rhs(rhs, fail),
            Outcome::Variables(locals) => Expr::Con(
                Shape::RECORD,
                locals.iter().map(|&local| Expr::Var(self.local(local))).collect(),
            ),
        }
    }

    fn rhs(&mut self, rhs: &Rhs, fail: Var) -> Expr {
        with_stack(|| match rhs {
            Rhs::Body(body) => self.expr(body),
            Rhs::Let(group, rest) => self.group(group, |this| this.rhs(rest, fail)),
            Rhs::Guard(pattern, value, rest) => {
                let mut bindings = Vec::new();
                let value = self.name(value, &mut bindings);
                let row =
                    Row { patterns: vec![Item::Source(pattern)], outcome: Outcome::Rhs(rest) };
                lets(bindings, self.rows(&[value], vec![row], fail))
            }
            Rhs::First(alternatives) => self.first(alternatives.iter().collect(), fail, Self::rhs),
            Rhs::At(node, rest) => {
                let rest = self.rhs(rest, fail);
                self.tick(*node, rest)
            }
        })
    }
}

fn literal_test<'t>(literal: Literal) -> Test<'t> {
    match literal.immediate() {
        Some(word) => Test::Arm(Family::Immediate, Pattern::Immediate(word), Vec::new()),
        None => Test::Equals(literal),
    }
}

/// If a lazy pattern's match only copies some fields of `value`, their positions.
fn plain_fields(record: &Expr, value: Var, count: usize) -> Option<Vec<u32>> {
    let Expr::Join(join) = record else { return None };
    let Expr::Case(case) = &join.body else { return None };
    let [Arm { fields, body: Expr::Con(_, copied), .. }] = &case.arms[..] else { return None };
    let position = |copy: &Expr| {
        fields.iter().position(|field| matches!(copy, Expr::Var(var) if var == field))
    };
    let positions: Vec<u32> =
        copied.iter().filter_map(|copy| Some(position(copy)? as u32)).collect();
    (matches!(case.scrutinee, Expr::Var(var) if var == value) && positions.len() == count)
        .then_some(positions)
}

fn bound_by(pattern: &Pat, locals: &mut Vec<LocalId>) {
    match pattern {
        Pat::Wild | Pat::Lit(_) => {}
        Pat::Bind(local, inner) => {
            locals.push(*local);
            bound_by(inner, locals);
        }
        Pat::Con(_, fields) => {
            fields.iter().for_each(|field| with_stack(|| bound_by(field, locals)))
        }
        Pat::View(_, inner) | Pat::Bang(inner) | Pat::Lazy(inner, _) | Pat::At(_, inner) => {
            bound_by(inner, locals)
        }
    }
}
