//! Watching the comparisons in the user's code, to see how far each is from a tie.

use std::collections::BTreeMap;
use std::sync::Arc;

use hfl_eval::View;
use hfl_types::visit::VisitMut;
use hfl_types::{Binding, Expr, GlobalId, Literal, LocalId, Pat};

use crate::narrow::{Bench, Judge, TEST_BUDGET};
use crate::space::Term;
use crate::subject::Subject;

const OPERATORS: [&str; 7] = ["==", "/=", "<", "<=", ">", ">=", "compare"];

/// For each comparison of numbers or characters that a run made, the left side less the right.
pub(super) type Gaps = BTreeMap<usize, Vec<i128>>;

/// A bench whose code notes both sides of each comparison. A side's label is twice its
/// comparison's number, plus one on the right.
#[derive(Clone)]
pub(super) struct Watch<'s> {
    pub bench: Bench<'s>,
    /// The right side of each comparison that is a literal pattern.
    literals: Arc<[Option<i128>]>,
}

impl<'s> Watch<'s> {
    pub fn new(subject: &'s Subject, bench: &Bench<'s>) -> Self {
        let world = subject.program.world();
        let library =
            |module, name| world.library_global(module, name).expect("the libraries define it");
        let mut planter = Planter {
            operators: OPERATORS.map(|name| library("Prelude", name)),
            observed: library("Hfl.Test.Probe", "observed"),
            literals: Vec::new(),
            locals: 0,
        };
        let bindings = subject.program.code().bindings();
        let written = bindings.filter(|binding| !world.global(binding.global).generated);
        let bench = bench.with_code(written.filter_map(|binding| planter.plant(binding)));
        Watch { bench, literals: planter.literals.into() }
    }

    pub fn gaps(&mut self, judge: Judge, call: &Term) -> Gaps {
        let mut gaps = Gaps::new();
        if self.bench.start(judge, call).finish_plainly().ran_out() {
            return gaps;
        }
        let machine = &mut self.bench.machine;
        machine.set_budget(TEST_BUDGET);
        let mut lefts = BTreeMap::new();
        for (label, value) in hfl_test::notebook(machine).unwrap_or_default().into_iter().rev() {
            let number = match machine.peek(value) {
                View::Integer(number) => i64::try_from(number).ok().map(i128::from),
                View::Char(code) => Some(code.into()),
                _ => None,
            };
            let (Some(number), comparison) = (number, label as usize / 2) else { continue };
            let gap = match self.literals[comparison] {
                Some(literal) => Some(number - literal),
                None if label % 2 == 0 => {
                    lefts.insert(comparison, number);
                    None
                }
                None => lefts.remove(&comparison).map(|left| left - number),
            };
            gap.into_iter().for_each(|gap| gaps.entry(comparison).or_default().push(gap));
        }
        gaps
    }
}

struct Planter {
    operators: [GlobalId; OPERATORS.len()],
    observed: GlobalId,
    literals: Vec<Option<i128>>,
    /// How many variables the binding in hand has.
    locals: u32,
}

impl Planter {
    /// The binding with probes, if it compares anything.
    fn plant(&mut self, binding: &Binding) -> Option<Binding> {
        let (mut body, before) = (binding.body.clone(), self.literals.len());
        self.locals = binding.locals;
        self.visit_expr(&mut body);
        let planted = Binding { global: binding.global, body, locals: self.locals };
        (self.literals.len() > before).then_some(planted)
    }

    /// The functions that note the two sides of a new comparison.
    fn probes(&mut self, literal: Option<i128>) -> [Expr; 2] {
        let label = 2 * self.literals.len();
        self.literals.push(literal);
        [label, label + 1]
            .map(|it| Expr::call(self.observed, [Expr::Lit(Literal::Integer(it.into()))]))
    }
}

impl VisitMut for Planter {
    fn visit_expr(&mut self, expr: &mut Expr) {
        match *expr {
            Expr::Global(operator) if self.operators.contains(&operator) => {
                let locals = [0, 1, 2].map(|offset| LocalId(self.locals + offset));
                self.locals += 3;
                let [dictionary, left, right] = locals.map(Expr::Local);
                let [note_left, note_right] = self.probes(None);
                let sides = [dictionary, note_left.apply([left]), note_right.apply([right])];
                *expr = Expr::Lam(locals.into(), Box::new(Expr::call(operator, sides)));
            }
            _ => self.walk_expr(expr),
        }
    }

    fn visit_pat(&mut self, pat: &mut Pat) {
        let literal = match pat {
            Pat::Lit(Literal::Integer(number)) => i64::try_from(&*number).ok().map(i128::from),
            Pat::Lit(Literal::Char(code)) => Some((*code).into()),
            _ => return self.walk_pat(pat),
        };
        if literal.is_some() {
            let [note, _] = self.probes(literal);
            *pat = Pat::View(note, Box::new(std::mem::replace(pat, Pat::Wild)));
        }
    }
}
