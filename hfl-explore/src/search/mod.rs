//! The search: enumeration by size, random narrowing, solving comparisons, and changes to inputs
//! that covered something new.
//!
//! Lanes work apart for a round and then share what they found, so the result does not depend on timing.

mod ample;
mod comparisons;
mod exhaust;
mod lane;
mod mutate;
mod niches;
mod random;
mod second_look;
mod shrink;
mod solve;

use std::collections::BTreeMap;
use std::time::Instant;

pub(crate) use ample::READABLE_PARTS;
use comparisons::Watch;
pub(crate) use exhaust::{Extent, Pools, exhaust};
use lane::{Lane, TRACE_LIMIT};
use rayon::prelude::*;
use solve::Solver;

use crate::narrow::{Bench, Cause, Find, Judge, Outcome};
use crate::replay::{Replayed, Replayer};
use crate::space::Term;
use crate::subject::Subject;
use crate::targets::Kind;
use crate::{Bound, Failure, FailureKind, Keep, Options, Progress};

/// How many lanes a search bounded by steps has, whatever the number of cores.
const REPEATABLE_LANES: usize = 8;
/// The steps of one lane's first round, and of its longest.
const ROUNDS: (u64, u64) = (60_000, 2_000_000);

/// What is reported once.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fault {
    /// The property is false, or the function is unlike the reference's.
    Of(usize),
    Crash(Cause),
    /// This function left the rest of its work to a library, where a budget ran out.
    Runaway(usize),
}

impl Fault {
    fn of(kind: Kind, target: usize, outcome: Outcome) -> Option<Fault> {
        match (kind, outcome) {
            (_, Outcome::Passed | Outcome::Rejected | Outcome::Unfinished { .. }) => None,
            (Kind::Property, Outcome::Failed(Cause::Exhausted(_))) => None,
            (_, Outcome::Failed(Cause::Exhausted(None))) => Some(Fault::Runaway(target)),
            (Kind::Function, Outcome::Failed(cause))
            | (_, Outcome::Failed(cause @ Cause::Exhausted(_))) => Some(Fault::Crash(cause)),
            _ => Some(Fault::Of(target)),
        }
    }
}

/// What all lanes know during a round.
struct Shared<'a> {
    options: &'a Options,
    started: Instant,
    traces: bool,
    /// Whether each function needs no more tests.
    settled: Vec<bool>,
    /// The cost that a call must beat to be worth reporting.
    least: BTreeMap<Fault, u32>,
}

impl Shared<'_> {
    fn is_over(&self) -> bool {
        matches!(self.options.bound, Bound::Time(limit) if self.started.elapsed() >= limit)
            || self.options.monitor.is_interrupted()
    }
}

/// Everything that a search turned up.
#[derive(Default)]
pub(crate) struct SearchLog {
    pub failures: Vec<(Find, Failure)>,
    /// The calls that outlasted the budget, but may have an end.
    pub slow: BTreeMap<usize, String>,
    /// The calls that covered something new.
    pub novel: Vec<Find>,
    /// Further calls that pass, if a suite is wanted.
    pub ample: Vec<Find>,
    pub trace: Vec<Find>,
    pub pruned: Vec<(Term, Term)>,
    pub tests: u64,
    /// For each function, how many inputs it gave a verdict on.
    pub verdicts: Vec<u64>,
    pub is_complete: bool,
}

impl SearchLog {
    pub fn reports(&self, find: &Find) -> bool {
        self.failures.iter().any(|(reported, _)| reported.call == find.call)
    }
}

pub(crate) fn search(
    subject: &Subject,
    replayer: &Replayer,
    options: &Options,
    started: Instant,
) -> SearchLog {
    let mut bench = Bench::new(&subject.program, &subject.space, &subject.constants());
    let pools = Pools::new(&mut bench, Judge::Alone(subject.fingerprint));
    let count = if let Bound::Steps(_) = options.bound {
        REPEATABLE_LANES
    } else {
        rayon::current_num_threads()
    };
    let mut seeds = fastrand::Rng::with_seed(options.seed);
    let solver = Solver::new(Watch::new(subject, &bench));
    let mut lanes = Vec::new();
    for index in 0..count {
        let enumerates = |target| target % count == index;
        lanes.push(Lane::new(subject, bench.clone(), solver.clone(), seeds.u64(..), enumerates));
    }

    let settled = vec![false; subject.targets.len()];
    let mut shared =
        Shared { options, started, traces: options.trace, settled, least: BTreeMap::new() };
    let (mut log, mut failures) = (SearchLog::default(), BTreeMap::new());
    let (mut quota, mut imported, mut exhausted) = (ROUNDS.0, 0, 0);
    loop {
        lanes.par_iter_mut().for_each(|lane| {
            lane.import(&log.novel[imported..], &shared);
            lane.run(quota, &shared, &pools);
        });
        imported = log.novel.len();
        let mut found = BTreeMap::new();
        for news in lanes.iter_mut().map(|lane| std::mem::take(&mut lane.notes.news)) {
            log.tests += news.tests;
            log.novel.extend(news.novel);
            log.trace.extend(news.trace);
            exhausted += news.exhausted.len();
            news.exhausted.into_iter().for_each(|target| shared.settled[target] = true);
            for (fault, find) in news.failures {
                let cost = find.call.cost(&subject.space);
                if shared.least.get(&fault).is_none_or(|&least| cost < least) {
                    shared.least.insert(fault, cost);
                    found.insert(fault, find);
                }
            }
        }
        shared.traces &= log.trace.len() < TRACE_LIMIT;
        let replay = |(fault, find): (Fault, Find)| {
            // Telling a loop from slow work takes time that an ended search does not have.
            if find.outcome.ran_out() && shared.is_over() {
                return None;
            }
            Some((fault, replayer.failure(&find)?, find))
        };
        for (fault, replayed, find) in found.into_par_iter().filter_map(replay).collect::<Vec<_>>()
        {
            match replayed {
                Replayed::Slow(call) => _ = log.slow.insert(find.target, call),
                Replayed::Fails(failure) => {
                    if let Fault::Of(target) = fault {
                        let is_property = subject.targets[target].kind == Kind::Property;
                        shared.settled[target] |= is_property || options.keep == Keep::Failing;
                    }
                    failures.insert(fault, (find, *failure));
                }
            }
        }

        let work: u64 = lanes.iter().map(|lane| lane.bench.work - bench.work).sum();
        let done = options.bound.share(started, work);
        options.monitor.report(Progress::new(done, log.tests));
        if done >= 1.0 || shared.is_over() || !shared.settled.contains(&false) {
            break;
        }
        quota = (quota + quota / 2).min(ROUNDS.1);
    }

    log.failures = failures.into_values().collect();
    for target in 0..subject.targets.len() {
        let states = || lanes.iter().map(|lane| &lane.notes.states[target]);
        log.verdicts.push(states().map(|state| state.verdicts).sum());
        let is_sound = log.failures.iter().all(|(find, _)| find.target != target);
        if is_sound
            && subject.targets[target].kind == Kind::Compared
            && !options.monitor.is_interrupted()
        {
            let unfinished = states().filter_map(|state| state.unfinished.as_ref());
            let cheapest = unfinished.min_by_key(|(cost, _)| cost).map(|(_, find)| find);
            second_look::look(replayer, &mut log, target, cheapest, options);
        }
    }
    if !matches!(options.keep, Keep::Nothing | Keep::Failing) {
        log.ample = ample::draw(subject, bench, &pools, &mut seeds);
    }
    SearchLog {
        failures: distinct(subject, log.failures),
        is_complete: exhausted == subject.targets.len(),
        pruned: pools.pruned,
        ..log
    }
}

/// Keeps the cheapest of the failures that turned out alike, in the order of their functions.
fn distinct(subject: &Subject, mut failures: Vec<(Find, Failure)>) -> Vec<(Find, Failure)> {
    failures.sort_by_key(|(find, _)| find.call.cost(&subject.space));
    let mut seen = rustc_hash::FxHashSet::default();
    failures.retain(|(find, failure)| {
        let place = failure.place.as_ref().map(|place| (place.path().to_owned(), place.span));
        let target = &subject.targets[find.target];
        seen.insert(match (target.kind, failure.kind) {
            (Kind::Function, FailureKind::Loop) => (None, None, failure.explanation.clone()),
            (Kind::Function, _) => (None, place, Some(failure.message.clone())),
            _ => (Some(target.function), None, None),
        })
    });
    failures.sort_by_key(|(find, _)| find.target);
    failures
}
