//! The search: enumeration by size, random narrowing, and changes to inputs that covered something new.
//!
//! Lanes work apart for a round and then share what they found, so the result does not depend on timing.

mod exhaust;
mod lane;
mod mutate;
mod niches;
mod random;
mod shrink;

use std::collections::BTreeMap;
use std::time::Instant;

pub(crate) use exhaust::{Extent, Pools, exhaust};
use lane::{Lane, TRACE_LIMIT};
use rayon::prelude::*;

use crate::narrow::{Bench, Cause, Judge, Outcome};
use crate::replay::Replayer;
use crate::subject::{Kind, Subject};
use crate::term::Term;
use crate::{Bound, Failure, FailureKind, Options, Progress};

/// How many lanes a search bounded by steps has, whatever the number of cores.
const REPEATABLE_LANES: usize = 8;
/// The steps of one lane's first round, and of its longest.
const ROUNDS: (u64, u64) = (60_000, 2_000_000);

/// A call, and what came of it.
#[derive(Clone)]
pub(crate) struct Find {
    pub target: usize,
    pub call: Term,
    pub outcome: Outcome,
}

/// What is reported once.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fault {
    /// The property is false, or the function is unlike the reference's.
    Of(usize),
    Crash(Cause),
}

impl Fault {
    fn of(kind: Kind, target: usize, outcome: Outcome) -> Option<Fault> {
        match (kind, outcome) {
            (_, Outcome::Passed | Outcome::Rejected) => None,
            (Kind::Property, Outcome::Failed(Cause::Exhausted(_))) => None,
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
pub(crate) struct Harvest {
    pub failures: Vec<(Find, Failure)>,
    /// The calls that covered something new.
    pub novel: Vec<Find>,
    pub trace: Vec<Find>,
    pub pruned: Vec<(Term, Term)>,
    pub tests: u64,
    /// For each function, how many inputs it gave a verdict on.
    pub verdicts: Vec<u64>,
    pub is_complete: bool,
}

impl Harvest {
    pub fn reports(&self, find: &Find) -> bool {
        self.failures.iter().any(|(reported, _)| reported.call == find.call)
    }
}

pub(crate) fn search(
    subject: &Subject,
    replayer: &Replayer,
    options: &Options,
    started: Instant,
) -> Harvest {
    let mut bench = Bench::new(&subject.program, &subject.space, &subject.constants());
    let pools = Pools::new(&mut bench, Judge::Alone(subject.fingerprint));
    let count = if let Bound::Steps(_) = options.bound {
        REPEATABLE_LANES
    } else {
        rayon::current_num_threads()
    };
    let mut seeds = fastrand::Rng::with_seed(options.seed);
    let lane =
        |index| Lane::new(subject, bench.clone(), seeds.u64(..), |target| target % count == index);
    let mut lanes: Vec<Lane> = (0..count).map(lane).collect();

    let settled = vec![false; subject.targets.len()];
    let mut shared =
        Shared { options, started, traces: options.trace, settled, least: BTreeMap::new() };
    let (mut harvest, mut failures) = (Harvest::default(), BTreeMap::new());
    let (mut quota, mut imported, mut exhausted) = (ROUNDS.0, 0, 0);
    loop {
        lanes.par_iter_mut().for_each(|lane| {
            lane.import(&harvest.novel[imported..], &shared);
            lane.run(quota, &shared, &pools);
        });
        imported = harvest.novel.len();
        let mut found = BTreeMap::new();
        for news in lanes.iter_mut().map(|lane| std::mem::take(&mut lane.notes.news)) {
            harvest.tests += news.tests;
            harvest.novel.extend(news.novel);
            harvest.trace.extend(news.trace);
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
        shared.traces &= harvest.trace.len() < TRACE_LIMIT;
        let replay = |(fault, find): (Fault, Find)| {
            // Telling a loop from slow work takes time that an ended search does not have.
            let may_loop = matches!(fault, Fault::Crash(Cause::Exhausted(_)));
            let failure = (!may_loop || !shared.is_over()).then(|| replayer.failure(&find))??;
            Some((fault, (find, failure)))
        };
        for (fault, confirmed) in found.into_par_iter().filter_map(replay).collect::<Vec<_>>() {
            if let Fault::Of(target) = fault {
                shared.settled[target] |= subject.targets[target].kind == Kind::Property;
            }
            failures.insert(fault, confirmed);
        }

        let done = match options.bound {
            Bound::Time(limit) => started.elapsed().div_duration_f64(limit),
            Bound::Steps(limit) => {
                lanes.iter().map(|lane| lane.bench.work - bench.work).sum::<u64>() as f64
                    / limit as f64
            }
        };
        options.monitor.report(Progress::new(done, harvest.tests));
        if done >= 1.0 || shared.is_over() || !shared.settled.contains(&false) {
            break;
        }
        quota = (quota + quota / 2).min(ROUNDS.1);
    }

    harvest.failures = distinct(subject, failures.into_values().collect());
    let verdicts =
        |target: usize| lanes.iter().map(|lane| lane.notes.states[target].verdicts).sum();
    let verdicts = (0..subject.targets.len()).map(verdicts).collect();
    Harvest {
        verdicts,
        is_complete: exhausted == subject.targets.len(),
        pruned: pools.pruned,
        ..harvest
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
