//! One thread's share of a search. What it does depends only on its seed and on what it is told between rounds.

use std::collections::{BTreeMap, VecDeque};

use fastrand::Rng;

use super::exhaust::{Extent, Pools, exhaust};
use super::mutate::mutate;
use super::niches::Niches;
use super::random::{Style, narrow};
use super::shrink::shrink;
use super::solve::Solver;
use super::{Fault, Shared};
use crate::narrow::{Bench, Cause, Find, Outcome, Run, TEST_BUDGET};
use crate::space::Term;
use crate::subject::Subject;
use crate::targets::Kind;

/// The steps that a function gets before it is another's turn.
const TURN: u64 = 30_000;
/// Enumeration gets one step in so many, and so does solving.
const ENUMERATION_SHARE: u64 = 12;
const SOLVING_SHARE: u64 = 8;
/// The most steps that one enumeration, and one test, may take.
const ENUMERATION_LIMIT: u64 = 4_000_000;
const STEP_LIMIT: u64 = 2_000_000;
/// An input with more parts than this is reason enough for a test to run out of steps.
const RUNAWAY_PARTS: usize = 64;
/// The most calls of one function that a lane reports as new.
const NOVELTY_LIMIT: usize = 3000;
/// How many calls a trace lists.
pub(super) const TRACE_LIMIT: usize = 1000;

/// How the search of one function is going.
#[derive(Clone, Default)]
pub(super) struct State {
    work: u64,
    /// The steps that its tests have needed.
    steps: u64,
    /// The cost to enumerate next, unless that is over or another lane's job, and the work of it so far.
    enumeration: Option<u32>,
    enumerated: u64,
    novelties: usize,
    pub verdicts: u64,
    rejections: u64,
    /// The cheapest call whose comparison was cut short, with its cost.
    pub unfinished: Option<(u32, Find)>,
}

/// What a lane has to tell the others.
#[derive(Default)]
pub(super) struct News {
    pub tests: u64,
    pub novel: Vec<Find>,
    pub failures: BTreeMap<Fault, Find>,
    /// The functions that every input was tried on.
    pub exhausted: Vec<usize>,
    pub trace: Vec<Find>,
}

pub(super) struct Lane<'s> {
    pub bench: Bench<'s>,
    solver: Solver<'s>,
    /// The steps that solving has taken.
    solved: u64,
    rng: Rng,
    pub notes: Notes<'s>,
}

/// All that a lane learns from its tests.
pub(super) struct Notes<'s> {
    subject: &'s Subject,
    pub states: Vec<State>,
    niches: Niches,
    rng: Rng,
    /// New calls whose comparisons are yet to be solved.
    unsolved: VecDeque<Find>,
    /// Failures that are yet to be shrunk.
    unshrunk: BTreeMap<Fault, (u32, Find)>,
    pub news: News,
}

impl<'s> Lane<'s> {
    pub fn new(
        subject: &'s Subject,
        bench: Bench<'s>,
        solver: Solver<'s>,
        seed: u64,
        enumerates: impl Fn(usize) -> bool,
    ) -> Self {
        let state = |target| State {
            // Lanes start with different functions.
            work: (!enumerates(target)).into(),
            steps: TEST_BUDGET.steps,
            enumeration: enumerates(target).then_some(0),
            ..State::default()
        };
        let states = (0..subject.targets.len()).map(state).collect();
        let (unsolved, unshrunk, news) = Default::default();
        let (mut rng, niches) = (Rng::with_seed(seed), Niches::new(subject.targets.len()));
        Lane {
            bench,
            solver,
            solved: 0,
            rng: rng.fork(),
            notes: Notes { subject, states, niches, rng, unsolved, unshrunk, news },
        }
    }

    /// Works for about so many steps, on whichever function has had least.
    pub fn run(&mut self, quota: u64, shared: &Shared, pools: &Pools) {
        let end = self.bench.work + quota;
        while self.bench.work < end && !shared.is_over() {
            let is_open =
                |&target: &usize| !shared.settled[target] && !self.notes.is_settled(target);
            let open = (0..self.notes.states.len()).filter(is_open);
            let Some(target) = open.min_by_key(|&target| self.notes.states[target].work) else {
                break;
            };
            let (before, state) = (self.bench.work, &self.notes.states[target]);
            self.bench.steps = state.steps;
            match state
                .enumeration
                .filter(|_| state.enumerated <= TURN.max(state.work / ENUMERATION_SHARE))
            {
                Some(cost) => self.enumerate(target, cost, shared, pools),
                None => {
                    while self.bench.work < before + TURN {
                        self.sample(target, shared, pools);
                    }
                }
            }
            self.solve(shared);
            self.shrink_failures(shared);
            self.notes.states[target].work += self.bench.work - before;
        }
    }

    /// Learns what other lanes found, by trying it.
    pub fn import(&mut self, finds: &[Find], shared: &Shared) {
        let (reported, unsolved) = (self.notes.news.novel.len(), self.notes.unsolved.len());
        for find in finds.iter().filter(|find| !shared.settled[find.target] && !shared.is_over()) {
            self.bench.steps = STEP_LIMIT;
            let mut run =
                self.bench.start(self.notes.subject.targets[find.target].judge, &find.call);
            let outcome = run.finish_plainly();
            self.notes.learn(find.target, &mut run, outcome);
        }
        self.notes.news.novel.truncate(reported);
        self.notes.unsolved.truncate(unsolved);
    }

    fn enumerate(&mut self, target: usize, cost: u32, shared: &Shared, pools: &Pools) {
        let Lane { bench, notes, .. } = self;
        let (function, before) = (&notes.subject.targets[target], bench.work);
        let (call, mut is_decisive) = (function.open_call(bench.space), true);
        let goes_on = |run: &Run| run.bench.work < before + ENUMERATION_LIMIT && !shared.is_over();
        let extent = exhaust(
            &mut bench.start(function.judge, &call),
            pools,
            cost,
            &goes_on,
            &mut |run, outcome| {
                if shared.traces && notes.news.trace.len() < TRACE_LIMIT {
                    notes.news.trace.push(Find { target, call: run.term(), outcome });
                }
                notes.record(target, run, outcome, shared);
                is_decisive &= !outcome.ran_out();
            },
        );
        let state = &mut notes.states[target];
        state.enumerated += bench.work - before;
        state.enumeration = (extent == Extent::WithinCost).then_some(cost + 1);
        if extent == Extent::Everything && (is_decisive || state.steps == STEP_LIMIT) {
            notes.news.exhausted.push(target);
        } else if extent == Extent::Everything {
            (state.steps, state.enumeration) = (STEP_LIMIT, Some(cost));
        }
    }

    /// Tries the boundaries of the comparisons that new calls made.
    fn solve(&mut self, shared: &Shared) {
        while self.solved <= TURN.max(self.bench.work / SOLVING_SHARE)
            && let Some(Find { target, call, .. }) = self.notes.unsolved.pop_front()
        {
            let (judge, before) = (self.notes.subject.targets[target].judge, self.bench.work);
            let boundaries = self.solver.boundaries(judge, &call);
            self.bench.work += std::mem::take(&mut self.solver.watch.bench.work);
            for call in boundaries {
                let mut run = self.bench.start(judge, &call);
                let outcome = run.finish_plainly();
                self.notes.record(target, &mut run, outcome, shared);
            }
            self.solved += self.bench.work - before;
        }
    }

    fn sample(&mut self, target: usize, shared: &Shared, pools: &Pools) {
        let function = &self.notes.subject.targets[target];
        let (guide, style) = self.plan(target);
        let mut run = self.bench.start(function.judge, &guide);
        let outcome = narrow(&mut run, &style, pools, &mut self.rng);
        self.notes.record(target, &mut run, outcome, shared);
        if outcome.ran_out() && self.rng.u8(..16) == 0 {
            let call = run.term();
            self.try_for_longer(target, &call, shared);
        }
    }

    /// Gives a function more steps from now on, if a small call needs them or none has ever finished.
    fn try_for_longer(&mut self, target: usize, call: &Term, shared: &Shared) {
        self.bench.steps = (4 * self.bench.steps).min(STEP_LIMIT);
        let mut run = self.bench.start(self.notes.subject.targets[target].judge, call);
        let outcome = run.finish_plainly();
        self.notes.record(target, &mut run, outcome, shared);
        let state = &mut self.notes.states[target];
        if state.verdicts == 0 || (!outcome.ran_out() && call.cost(self.bench.space) <= 8) {
            state.steps = self.bench.steps;
        }
        self.bench.steps = state.steps;
    }

    /// A fresh call, or a change to an earlier one, and how to fill in what it leaves open.
    fn plan(&mut self, target: usize) -> (Term, Style) {
        let (space, rng, Notes { subject, states, niches, .. }) =
            (self.bench.space, &mut self.rng, &self.notes);
        let retries = if states[target].rejections == 0 { 0 } else { 1 << rng.u32(..4) };
        let shortcuts = [0.0, 0.0, 0.3, 1.0][rng.usize(..4)];
        let mut style = Style {
            size: rng.u32(0..=2),
            retries,
            shortcuts,
            taste: rng.u64(..),
            is_wordy: rng.u8(..4) == 0,
            ..Style::default()
        };
        let Some(mut call) = niches.pick(target, rng).filter(|_| rng.u8(..10) > 0).cloned() else {
            let most = 4 << rng.u32(..4);
            style.size = rng.u32(1..=most);
            if rng.u8(..3) == 0 {
                style.palette = space.constants.palette(rng);
                style.has_exact_lists = rng.bool();
            }
            if style.has_exact_lists {
                style.size = space.constants.length(rng);
                style.has_distinct_numbers = rng.bool();
            }
            return (subject.targets[target].open_call(space), style);
        };
        if rng.u8(..3) == 0 {
            call = call.spelt_out(space);
        }
        for _ in 0..1 + rng.usize(..3).min(rng.usize(..3)) {
            let donor = if rng.bool() { target } else { rng.usize(..states.len()) };
            call = mutate(space, &call, niches.pick(donor, rng).unwrap_or(&call), rng);
        }
        (call, style)
    }

    fn shrink_failures(&mut self, shared: &Shared) {
        for (fault, (_, find)) in std::mem::take(&mut self.notes.unshrunk) {
            let function = &self.notes.subject.targets[find.target];
            let same = |outcome| Fault::of(function.kind, find.target, outcome) == Some(fault);
            let call = shrink(&mut self.bench, function.judge, &find, same);
            if let Some(call) = call
                && self.notes.improves(fault, call.cost(self.bench.space), shared)
            {
                self.notes.news.failures.insert(fault, Find { call, ..find });
            }
        }
    }
}

impl Notes<'_> {
    fn is_settled(&self, target: usize) -> bool {
        let is_refuted = self.subject.targets[target].kind == Kind::Property
            && self.news.failures.contains_key(&Fault::Of(target));
        is_refuted || self.news.exhausted.contains(&target)
    }

    fn improves(&self, fault: Fault, cost: u32, shared: &Shared) -> bool {
        let own = self.news.failures.get(&fault).map(|find| find.call.cost(&self.subject.space));
        own.into_iter().chain(shared.least.get(&fault).copied()).all(|least| cost < least)
    }

    fn record(&mut self, target: usize, run: &mut Run, outcome: Outcome, shared: &Shared) {
        self.news.tests += 1;
        let state = &mut self.states[target];
        match outcome {
            Outcome::Rejected => state.rejections += 1,
            Outcome::Failed(Cause::Exhausted(_)) => {}
            Outcome::Unfinished { agrees } => {
                state.verdicts += u64::from(agrees);
                if state.unfinished.as_ref().is_none_or(|(least, _)| run.cost() < *least) {
                    state.unfinished =
                        Some((run.cost(), Find { target, call: run.term(), outcome }));
                }
            }
            _ => state.verdicts += 1,
        }
        self.learn(target, run, outcome);
        if let Some(fault) = Fault::of(self.subject.targets[target].kind, target, outcome) {
            let cost = run.cost();
            if self.improves(fault, cost, shared)
                && (!outcome.ran_out() || run.cells.len() <= RUNAWAY_PARTS)
                && self.unshrunk.get(&fault).is_none_or(|(least, _)| cost < *least)
            {
                self.unshrunk.insert(fault, (cost, Find { target, call: run.term(), outcome }));
            }
        }
    }

    /// Keeps an input that covers something in a new way.
    fn learn(&mut self, target: usize, run: &mut Run, outcome: Outcome) {
        let kind = match (outcome, self.subject.targets[target].kind) {
            (Outcome::Rejected | Outcome::Unfinished { agrees: false }, _) => return,
            (Outcome::Failed(Cause::Exhausted(_)), _) => (0, 0),
            (_, Kind::Function) => (1, 0),
            (outcome, _) => (2 + u8::from(outcome.is_right()), target),
        };
        let is_usable = kind.0 > 0;
        for (place, count) in run.bench.machine.footprint() {
            let often = if count < 4 { count } else { 2 + u64::from(count.min(16).ilog2()) };
            self.niches.note(target, (kind, place, often * u64::from(is_usable)));
        }
        for flow in run.bench.machine.flows(&self.subject.program) {
            self.niches.note(target, (kind, flow));
        }
        self.niches.note(target, (kind, target));
        let state = &mut self.states[target];
        if self.niches.settle(target, run, is_usable, &mut self.rng)
            && state.novelties < NOVELTY_LIMIT
        {
            // A function that is still turning up new things gets more turns.
            state.work -= state.work / 16;
            state.novelties += 1;
            let find = Find { target, call: run.term(), outcome };
            self.unsolved.extend((!outcome.ran_out()).then(|| find.clone()));
            self.news.novel.push(find);
        }
    }
}
