//! Ruling out many edits for the price of compiling one.

use hfl_edit::{Edit, Schema, build};
use hfl_syntax::ast::Expr;
use hfl_test::{Runner, Substitution};
use rustc_hash::FxHashMap;

use super::baseline::{Baseline, Effect, RunIndex};
use super::lab::STARTING_STEPS;

/// The fewest and the most edits that are compiled together.
const SMALLEST_BATCH: usize = 3;
const LARGEST_BATCH: usize = 24;

/// What one more alternative adds to compiling, in steps of about the same time.
const ALTERNATIVE_STEPS: u64 = 3_000;

/// Choosing among alternatives can make a run this many times slower.
const SLOWDOWN: u64 = 3;

/// How many passing runs an alternative meets, of those that take fewer than so many steps.
const SIFTING_PASSES: usize = 12;
const QUICK_STEPS: u64 = 20_000;

/// The function that gives an original value, or the alternative that a run asks for.
pub(super) fn chooser() -> Expr {
    build::from_module("Hfl.Test.Probe", "substituted")
}

impl Baseline<'_> {
    /// Edits in groups that can be sifted together, in the order of their first members.
    pub(super) fn batches(&self, edits: Vec<Edit>) -> Vec<Vec<Edit>> {
        let running: u64 = self.sample.iter().map(|&run| self.runs[run].steps).sum();
        let (mut batches, mut open) = (Vec::<Vec<Edit>>::new(), FxHashMap::default());
        for edit in edits {
            let is_worthwhile = SLOWDOWN * running < self.compiling_steps(&edit);
            let schema = Schema::of(&edit, &self.outline).filter(|_| is_worthwhile);
            match schema.as_ref().and_then(|it| open.get(it)).map(|&at: &usize| &mut batches[at]) {
                Some(batch) if batch.len() < LARGEST_BATCH => batch.push(edit),
                _ => {
                    open.extend(schema.map(|it| (it, batches.len())));
                    batches.push(vec![edit]);
                }
            }
        }
        batches
    }

    /// The edits of a batch that may improve a sampled failing run, and spare the passing ones.
    pub(super) fn sift<'e>(
        &self,
        runner: &mut Runner,
        batch: &'e [Edit],
        steps: &mut u64,
    ) -> Vec<&'e Edit> {
        if batch.len() < SMALLEST_BATCH {
            return batch.iter().collect();
        }
        *steps += self.compiling_steps(&batch[0]) + ALTERNATIVE_STEPS * batch.len() as u64;
        let combined = Schema::combine(batch, chooser(), &self.outline);
        let Some(bindings) = combined.and_then(|edit| self.compile(&edit)) else {
            // One of them is ill typed.
            let (left, right) = batch.split_at(batch.len() / 2);
            return [self.sift(runner, left, steps), self.sift(runner, right, steps)].concat();
        };
        runner.install(&bindings);
        let mut meet = |alternative, run: RunIndex| {
            let (case, budget) = (&self.runs[run].case, SLOWDOWN * self.runs[run].budget);
            let always = Substitution { alternative, moments: None };
            let (attempt, _) = runner.substituting(case, budget, always);
            *steps += attempt.steps + STARTING_STEPS;
            (self.effect(run, &attempt), attempt.steps >= budget)
        };
        let exposed = |&run: &RunIndex| self.affects(&batch[0], run);
        let is_quick =
            |run: &RunIndex| self.runs[*run].passed && self.runs[*run].steps < QUICK_STEPS;
        let passing: Vec<_> = (0..self.runs.len()).filter(is_quick).filter(exposed).collect();
        let mut passing = self.spread(&passing);
        passing.truncate(SIFTING_PASSES);
        let mut helps = |alternative| {
            let mut improves = false;
            for run in self.sample.iter().copied().filter(exposed) {
                let (effect, ran_away) = meet(alternative, run);
                improves = effect.gain() > 0.0;
                if improves || (ran_away && !self.runs[run].ran_away()) {
                    break;
                }
            }
            // A run that is only slowed by the choosing is left for the trial to judge.
            let breaks = |at: &RunIndex| meet(alternative, *at) == (Effect::Changed, false);
            let broken = improves.then(|| passing.iter().position(breaks));
            if let Some(Some(at)) = broken {
                // The run that stops one alternative is likely to stop the next.
                passing[..=at].rotate_right(1);
            }
            broken == Some(None)
        };
        (0..).zip(batch).filter(|&(at, _)| helps(at)).map(|(_, edit)| edit).collect()
    }
}
