//! A failing test, and ways to watch it run again.

use std::cell::RefCell;
use std::rc::Rc;

use hfl_eval::{Crash, Handle, Machine, View};
use hfl_load::Site;
use hfl_syntax::ast::{Expr, NodeId};
use hfl_syntax::{Package, Span};
use hfl_test::{Bench, Case, Row, Selection, Suite, SuiteOptions, TestResult};
use hfl_types::{Binding, known};
use rustc_hash::FxHashMap;

use crate::probe::{BEGINS, Probe};
use crate::subject::{Call, Function, Subject};

/// The steps for which a run that never ends is watched.
pub const WATCHED_STEPS: u64 = 3_000_000;
/// How many characters of a value are shown.
const VALUE_WIDTH: usize = 60;
pub const LONGEST_LIST: usize = 5000;
/// How many passing runs a failing one is compared with.
const MOST_COMPARED: usize = 3;

/// A package's tests, as they have been run with coverage and facts.
#[derive(Clone, Copy)]
pub struct Trial<'t> {
    /// The package.
    pub package: &'t Package,
    /// Which tests.
    pub tests: &'t Selection,
    /// How to load a variant of it.
    pub options: &'t SuiteOptions,
    /// The loaded suite.
    pub suite: &'t Suite,
    /// What each test gave.
    pub results: &'t [TestResult],
}

/// Where all the runs are watched, and fixes are screened, one at a time.
pub type SharedBench<'t> = Rc<RefCell<Bench<'t>>>;

/// One failing run.
pub struct Failure<'t> {
    pub trial: Trial<'t>,
    pub result: &'t TestResult,
    pub case: &'t Case,
    pub covered: &'t [Site],
    bench: SharedBench<'t>,
    counts: Option<FxHashMap<Site, u64>>,
}

/// The calls of a function just before a run was stopped.
pub struct Calls {
    /// The arguments of each, first first. A text ends in `…` if there was more.
    pub arguments: Vec<Vec<String>>,
    /// How many calls gave a result in that time.
    pub returns: usize,
}

/// A value as an argument, evaluated as far as it is shown.
pub fn shown(machine: &mut Machine, value: Handle) -> String {
    let text = machine.library_call("Hfl.Base.Untyped", "showArgument", &[value]);
    machine.read_prefix(text, VALUE_WIDTH)
}

/// The length of a list, unless it is very long or cannot be had.
pub fn length(machine: &mut Machine, mut list: Handle) -> Option<usize> {
    for length in 0..LONGEST_LIST {
        match machine.view(list).ok()? {
            View::Con(known::CONS, cell) => list = cell[1],
            View::Con(known::NIL, _) => return Some(length),
            _ => break,
        }
    }
    None
}

/// The first elements of a list, as far as they can be had.
pub fn elements(machine: &mut Machine, mut list: Handle) -> Vec<Handle> {
    let next = || {
        let View::Con(known::CONS, cell) = machine.view(list).ok()? else { return None };
        list = cell[1];
        Some(cell[0])
    };
    std::iter::from_fn(next).take(LONGEST_LIST).collect()
}

impl<'t> Failure<'t> {
    pub fn new(trial: Trial<'t>, bench: SharedBench<'t>, result: &'t TestResult) -> Option<Self> {
        let Row { case, covered, .. } = result.rows.iter().find(|row| !row.passed)?;
        Some(Self { trial, result, case, covered, bench, counts: None })
    }

    /// A few passing runs that reach a span, to be watched in the same way.
    pub fn passing_runs(&self, subject: &Subject, span: Span) -> Vec<Self> {
        let runs = self.trial.results.iter().flat_map(|result| {
            let run = move |Row { case, covered, .. }: &'t Row| Self {
                trial: self.trial,
                result,
                case,
                covered,
                bench: self.bench.clone(),
                counts: None,
            };
            result.rows.iter().filter(|row| row.passed).map(run)
        });
        runs.filter(|run| run.reaches(subject, span)).take(MOST_COMPARED).collect()
    }

    pub fn crash(&self) -> Option<&'t Crash> {
        self.result.crash.as_ref()
    }

    pub fn ran_away(&self) -> bool {
        self.crash().is_some_and(|crash| crash.exhausted.is_some())
    }

    /// Whether it evaluated any part of a span.
    pub fn reaches(&self, subject: &Subject, span: Span) -> bool {
        let is_covered = |expr: &Expr| {
            self.covered.binary_search(&Site { module: subject.module.id, node: expr.id }).is_ok()
        };
        subject.within(span).any(is_covered)
    }

    /// How often a node is evaluated in the first part of the run.
    pub fn count(&mut self, subject: &Subject, node: NodeId) -> u64 {
        let count = || {
            self.bench.borrow_mut().runner().counts(self.case, WATCHED_STEPS).into_iter().collect()
        };
        let site = Site { module: subject.module.id, node };
        self.counts.get_or_insert_with(count).get(&site).copied().unwrap_or(0)
    }

    /// The expression, of some, that is evaluated most often.
    pub fn most_evaluated(
        &mut self,
        subject: &Subject,
        spans: impl Iterator<Item = Span>,
    ) -> Option<Span> {
        spans.max_by_key(|&span| {
            subject.within(span).next().map(|expr| self.count(subject, expr.id))
        })
    }

    /// The functions that are called in the first part of the run, most often first.
    pub fn busiest<'a>(&mut self, subject: &Subject<'a>) -> Vec<(Function<'a>, u64)> {
        let calls = |function: &Function<'a>| {
            (*function, function.clauses.iter().map(|it| self.count(subject, it.id)).sum())
        };
        let mut busiest: Vec<(Function, u64)> = subject.functions.iter().map(calls).collect();
        busiest.retain(|it| it.1 > 0);
        busiest.sort_by_key(|it| std::cmp::Reverse(it.1));
        busiest
    }

    /// The last few calls of a function, in the first part of the run.
    pub fn calls(&mut self, subject: &Subject, function: Function, most: usize) -> Calls {
        let read = |machine: &mut Machine, arguments: &[Handle]| -> Vec<String> {
            arguments.iter().map(|&argument| shown(machine, argument)).collect()
        };
        let notes = self.entries(subject, function, most, read);
        let returns = notes.iter().filter(|note| note.is_none()).count();
        Calls { arguments: notes.into_iter().flatten().rev().collect(), returns }
    }

    /// The last few events of a function, last first: what `read` makes of the arguments of a
    /// call, and nothing for a return.
    pub fn entries<T>(
        &mut self,
        subject: &Subject,
        function: Function,
        most: usize,
        mut read: impl FnMut(&mut Machine, &[Handle]) -> T,
    ) -> Vec<Option<T>> {
        let probe = Probe::Clauses(function.clauses[0].id);
        self.watch(subject, [function.decl.span], &probe, most, |machine, label, value| {
            let arguments = (label == BEGINS).then(|| machine.read_list(value).ok())??;
            Some(read(machine, &arguments))
        })
    }

    /// What `read` makes of the last few times that any of these calls was made, last first. It is
    /// given the arguments and then the result.
    pub fn sightings<'c, 'a, T>(
        &mut self,
        subject: &Subject,
        calls: impl IntoIterator<Item = &'c Call<'a>>,
        most: usize,
        mut read: impl FnMut(&mut Machine, &'c Call<'a>, &[Handle]) -> Option<T>,
    ) -> Vec<T>
    where
        'a: 'c,
    {
        let is_made = |call: &&Call| subject.arity(call) > 0 && self.reaches(subject, call.span);
        let calls: Vec<&Call> = calls.into_iter().filter(is_made).collect();
        let probe =
            Probe::Names(calls.iter().map(|it| (it.function.id, subject.arity(it))).collect());
        let spans = calls.iter().map(|call| call.span);
        let notes = self.watch(subject, spans, &probe, most, |machine, label, value| {
            let values = machine.read_list(value).ok()?;
            read(machine, calls[label as usize], &values)
        });
        notes.into_iter().flatten().collect()
    }

    /// Runs the test with a probe in the definitions that hold some spans, and reads its last notes.
    fn watch<T>(
        &mut self,
        subject: &Subject,
        spans: impl IntoIterator<Item = Span>,
        probe: &Probe,
        most: usize,
        read: impl FnMut(&mut Machine, u32, Handle) -> T,
    ) -> Vec<T> {
        let mut units: Vec<Function> =
            spans.into_iter().filter_map(|it| subject.unit(it)).collect();
        units.sort_by_key(|unit| unit.decl.span);
        units.dedup_by_key(|unit| unit.decl.span);
        let planted =
            |unit: &Function| probe.planted(subject.world, subject.scope.recheck(unit.decl)?);
        let bindings: Vec<Binding> = units.iter().filter_map(planted).collect();
        if bindings.is_empty() {
            return Vec::new();
        }
        let steps = WATCHED_STEPS + if self.ran_away() { 0 } else { 4 * self.result.steps };
        let mut bench = self.bench.borrow_mut();
        let runner = bench.runner();
        runner.install(&bindings);
        let notes = runner.last_observed(self.case, steps, most, read);
        runner.install(&[]);
        notes
    }
}
