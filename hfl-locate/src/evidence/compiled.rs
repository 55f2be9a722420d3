//! Experiments under GHC, where a build takes seconds. So each phase of the search compiles its
//! likeliest edits into one build, and then chooses among them as it runs the tests.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use hfl_edit::{Edit, Switchboard};
use hfl_ghc::{Session, steps_in, time_for};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::baseline::Baseline;
use super::lab::Lab;
use super::mutation::{Depth, Trial};

/// With less time than this to run its edits, a phase is not worth a build.
const SHORTEST_PHASE: Duration = Duration::from_millis(1500);

/// The most edits in one build, and the most bytes that they add to it.
const MOST_EDITS: usize = 600;
const MOST_BYTES: usize = 60_000;

/// How often a build is tried, each time without the edits that GHC has refused.
const BUILDS: usize = 5;

/// After a repair this cheap, about one token, no further build is worth its time.
const CONCLUSIVE_COST: f64 = 1.5;

/// How many edits are checked at a time, until there are enough.
const CHECKED_TOGETHER: usize = 64;

impl Lab<'_, '_> {
    /// Tries edits in order, for the time that the steps before `limit` stand for. Builds do not count.
    ///
    /// Gives each trial with its edit's position. Once one is a repair, only the edits that cost at
    /// most `slack` more are tried.
    pub(super) fn try_compiled(
        &mut self,
        session: &Session,
        edits: &[Edit],
        depth: Depth,
        limit: u64,
        slack: f64,
    ) -> Vec<(usize, Trial)> {
        let (baseline, steps) = (self.baseline, self.steps_until(limit));
        let each: u64 = baseline.sample.iter().map(|&run| baseline.runs[run].steps).sum();
        let affordable = (steps / each.max(1)) as usize * rayon::current_num_threads();
        if time_for(steps) < SHORTEST_PHASE || session.is_interrupted() {
            return Vec::new();
        }
        let numbers = build(session, baseline.switchboard(edits, affordable.clamp(1, MOST_EDITS)));
        let (start, dearest) = (Instant::now(), Mutex::new(f64::INFINITY));
        let dearest = || dearest.lock().expect("no thread panics with it");
        let try_edit = |number: usize| {
            let edit = Some(&edits[number - 1]).filter(|edit| edit.cost <= *dearest())?;
            let mut variant = session.variant(Switchboard::VARIABLE, number);
            let trial = baseline.measure(&mut variant, edit, depth, &mut 0)?;
            if trial.is_repair && !baseline.touches_a_judge(edit) {
                let mut dearest = dearest();
                *dearest = dearest.min(edit.cost + slack);
            }
            Some((number - 1, trial))
        };
        let has_time = |_: &usize| start.elapsed() < time_for(steps) && !session.is_interrupted();
        let in_time = numbers.into_iter().take_while(has_time).par_bridge().filter_map(try_edit);
        // An interrupt makes the tests that are running fail.
        let mut trials: Vec<_> = in_time.filter(|_| !session.is_interrupted()).collect();
        trials.sort_by_key(|&(position, _)| position);
        let is_conclusive = |(_, it): &(usize, Trial)| {
            it.is_repair && it.edit.cost <= CONCLUSIVE_COST && !baseline.touches_a_judge(&it.edit)
        };
        let all = self.steps_until(self.limit(1.0));
        let spent = if trials.iter().any(is_conclusive) { all } else { steps_in(start.elapsed()) };
        self.spend(spent.min(all), trials.len());
        trials
    }
}

impl<'s> Baseline<'s> {
    /// The first few edits that GHC may accept, each under its position plus one.
    fn switchboard<'e>(&'e self, edits: &'e [Edit], most: usize) -> Switchboard<'e, 's> {
        let outline = &self.outline;
        let mut is_understood = FxHashMap::default();
        for unit in edits.iter().flat_map(|edit| edit.units(outline)) {
            let recheck = || outline.scope_of(unit).recheck(outline.units[unit].declaration);
            is_understood.entry(unit).or_insert_with(|| recheck().is_some());
        }
        // A binding that is beyond hfl's checker is left to GHC's.
        let may_build = |edit: &Edit| match edit.units(outline).iter().all(|it| is_understood[it]) {
            _ if edit.is_senseless(outline) => false,
            true => self.compile(edit).is_some(),
            false => edit.can_be_written(outline),
        };
        let verdicts = edits
            .chunks(CHECKED_TOGETHER)
            .flat_map(|chunk| chunk.par_iter().map(may_build).collect::<Vec<_>>());
        let (mut board, mut count, mut bytes) = (Switchboard::new(outline), 0, 0);
        for (number, edit) in (1..).zip(edits).zip(verdicts).filter_map(|(it, ok)| ok.then_some(it))
        {
            if let Some(size) = board.add(number, edit) {
                (count, bytes) = (count + 1, bytes + size);
            }
            if count == most || bytes > MOST_BYTES {
                break;
            }
        }
        board
    }
}

/// The numbers of the edits that are in the build, if one succeeds.
fn build(session: &Session, mut board: Switchboard) -> Vec<usize> {
    for _ in 0..BUILDS {
        let sources = board.sources();
        if sources.is_empty() {
            break;
        }
        let refusals = match session.rebuild(&sources) {
            Ok(Ok(())) => return board.numbers(),
            Ok(Err(refusals)) if !refusals.is_empty() => refusals,
            _ => break,
        };
        let blamed = refusals.iter().flat_map(|it| board.blamed(&sources[it.source], it.line));
        Vec::from_iter(blamed).into_iter().for_each(|number| board.remove(number));
    }
    Vec::new()
}
