//! Trying an edit on the tests, and what the trials say about each node.

use hfl_edit::{Edit, NodeIndex};
use hfl_test::{Attempts, Runner};
use rustc_hash::FxHashMap;

use super::baseline::{Baseline, Effect, RunIndex};
use super::lab::{Apparatus, Lab, STARTING_STEPS};

/// How many passing runs a mutant meets before it is judged, unless it might be a repair.
const SAMPLED_PASSES: usize = 12;

/// A mutant that breaks this many passing runs is not tried on more.
const ENOUGH_BROKEN: usize = 3;

/// A mutant that has done all that was asked of it may take this many times the budget, since
/// the right program is often slower than the wrong one.
const PATIENCE: u64 = 10;

/// A dearer edit more often fits the tests by chance than undoes the fault.
pub(super) const PLAUSIBLE_COST: f64 = 3.0;

/// What a mutant keeps of its worth for each passing run that it breaks.
const EACH_BROKEN: f64 = 0.4;

/// How much is learnt about a mutant that is no repair.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Depth {
    /// It meets only the sampled failing runs.
    Glance,
    /// It is dropped unless it improves a failing run.
    Screen,
    /// It meets the passing runs if it changes any failing one.
    Measure,
    /// It always meets them.
    Complete,
}

/// What one edit did to the tests.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub edit: Edit,
    /// The failing runs that it put right.
    pub fixed: Vec<RunIndex>,
    /// The shares of the sampled failing runs that it put right, and that it changed at all.
    pub mended: f64,
    pub changed: f64,
    /// How much of the way to their expected values it brought them, on average.
    pub gain: f64,
    /// How many passing runs it broke, as estimated from those that it met.
    pub broken: f64,
    /// Whether it met every affordable run that it could affect, and all now pass.
    pub is_repair: bool,
    /// Whether a program that counts as mended had not finished when its steps ran out.
    pub is_cut_short: bool,
}

impl Trial {
    /// Whether a person might make its edit.
    pub fn is_plausible(&self) -> bool {
        self.edit.cost <= PLAUSIBLE_COST
    }

    /// Whether it mends some failing run, and breaks no passing one.
    pub fn is_sound(&self) -> bool {
        self.broken == 0.0 && !self.fixed.is_empty()
    }

    /// 1 if it breaks no passing run, and falling quickly as it does.
    pub fn harmlessness(&self) -> f64 {
        EACH_BROKEN.powf(self.broken)
    }
}

pub(super) fn cheapest_repair<'t>(trials: impl IntoIterator<Item = &'t Trial>) -> Option<f64> {
    trials.into_iter().filter(|it| it.is_repair).map(|it| it.edit.cost).reduce(f64::min)
}

impl Lab<'_, '_> {
    /// Tries edits in order, skipping the ill-typed ones. Once one is a repair, only those that
    /// cost at most `slack` more are tried.
    pub fn try_edits(
        &mut self,
        mut edits: Vec<Edit>,
        depth: Depth,
        limit: u64,
        slack: f64,
    ) -> Vec<Trial> {
        let baseline = self.baseline;
        let outline = &baseline.outline;
        edits.retain(|edit| !(baseline.touches_a_judge(edit) && edit.is_constant(outline)));
        if let Apparatus::Ghc(session) = self.apparatus {
            let trials = self.try_compiled(session, &edits, depth, limit, slack);
            return trials.into_iter().map(|(_, trial)| trial).collect();
        }
        let batches = match depth {
            Depth::Screen => baseline.batches(edits),
            _ => edits.into_iter().map(|edit| vec![edit]).collect(),
        };
        let experiment = |runner: &mut Runner, batch: &Vec<Edit>, steps: &mut u64| {
            let left = baseline.sift(runner, batch, steps).into_iter();
            let sensible = left.filter(|edit| !edit.is_senseless(outline));
            sensible.filter_map(|edit| baseline.try_edit(runner, edit, depth, steps)).collect()
        };
        let review = |round: &[Vec<Trial>], waiting: &mut Vec<Vec<Edit>>| {
            let trusted = round.iter().flatten().filter(|it| !baseline.touches_a_judge(&it.edit));
            if let Some(cost) = cheapest_repair(trusted) {
                waiting.iter_mut().for_each(|batch| batch.retain(|it| it.cost <= cost + slack));
                waiting.retain(|batch| !batch.is_empty());
            }
        };
        self.run(batches, limit, experiment, review).into_iter().flatten().collect()
    }
}

impl Baseline<'_> {
    fn try_edit(
        &self,
        runner: &mut Runner,
        edit: &Edit,
        depth: Depth,
        steps: &mut u64,
    ) -> Option<Trial> {
        *steps += self.compiling_steps(edit);
        runner.install(&self.compile(edit)?);
        self.measure(runner, edit, depth, steps)
    }

    /// What an edit does to the tests, given an engine that has the edit in place.
    pub(super) fn measure(
        &self,
        runner: &mut impl Attempts,
        edit: &Edit,
        depth: Depth,
        steps: &mut u64,
    ) -> Option<Trial> {
        // The effect on a run, and whether the mutant used up its budget.
        let (start, mut is_cut_short, mut spoils) = (*steps, false, false);
        let mut meet = |run: RunIndex, is_promising: bool, steps: &mut u64| {
            let budget = self.runs[run].budget * if is_promising { PATIENCE } else { 1 };
            let budget = budget.min(self.most_steps);
            let attempt = runner.attempt(&self.runs[run].case, budget);
            *steps += attempt.steps + STARTING_STEPS;
            let (effect, ran_away) = (self.effect(run, &attempt), attempt.steps >= budget);
            // The right program may have far more to print than the wrong one came to.
            let is_unrefuted = ran_away && attempt.agreed > 0 && effect.gain() > 0.0;
            if !is_unrefuted {
                return (effect, ran_away);
            }
            let attempt = runner.attempt(&self.runs[run].case, self.most_steps);
            *steps += attempt.steps;
            let is_unfinished = attempt.steps >= self.most_steps;
            is_cut_short |= is_unfinished;
            (if is_unfinished { Effect::Fixed } else { self.effect(run, &attempt) }, false)
        };

        let (mut fixed, mut changed, mut gain) = (Vec::new(), 0.0, 0.0);
        for (met, &run) in self.sample.iter().filter(|&&run| self.affects(edit, run)).enumerate() {
            let (effect, ran_away) = meet(run, fixed.len() == met && met > 0, steps);
            gain += effect.gain();
            spoils |= effect == Effect::Worse;
            let is_dear = *steps - start > self.compiling_steps(edit);
            let is_new_loop = ran_away && !self.runs[run].ran_away();
            if gain == 0.0 && (is_new_loop || (is_dear && (ran_away || depth == Depth::Screen))) {
                return None;
            }
            fixed.extend((effect == Effect::Fixed).then_some(run));
            changed += f64::from(effect != Effect::Same);
        }
        if gain == 0.0 && depth == Depth::Screen {
            return None;
        }
        let sampled = self.sample.len() as f64;
        let (mended, changed, gain) =
            (fixed.len() as f64 / sampled, changed / sampled, gain / sampled);
        let mut trial = Trial {
            edit: edit.clone(),
            fixed,
            mended,
            changed,
            gain,
            broken: 0.0,
            is_repair: false,
            is_cut_short: false,
        };
        if depth == Depth::Glance || changed == 0.0 && depth != Depth::Complete {
            return Some(trial);
        }

        let all = |passed: bool| {
            (0..self.runs.len())
                .filter(move |&run| self.runs[run].passed == passed && self.is_affordable(run))
        };
        let exposed = |passed: bool| all(passed).filter(|&run| self.affects(edit, run));
        let passing: Vec<_> = exposed(true).collect();
        let (mut met, mut broken) = (0, 0);
        for run in self.spread(&passing) {
            if broken >= ENOUGH_BROKEN || (met >= SAMPLED_PASSES && (broken > 0 || mended < 1.0)) {
                break;
            }
            met += 1;
            let may_be_repair = mended == 1.0 && broken == 0;
            let (effect, _) = meet(run, may_be_repair, steps);
            if effect != Effect::Same {
                broken += 1;
            }
        }
        trial.broken = (broken * passing.len()) as f64 / met.max(1) as f64;
        if spoils {
            // The right lines of a wrong output serve as passing tests.
            trial.broken += ENOUGH_BROKEN as f64;
        }

        if broken == 0 && mended > 0.0 {
            let mut misses = 0;
            for run in exposed(false).filter(|run| !self.sample.contains(run)) {
                if misses == ENOUGH_BROKEN {
                    break;
                }
                if meet(run, mended == 1.0 && misses == 0, steps).0 == Effect::Fixed {
                    trial.fixed.push(run)
                } else {
                    misses += 1
                }
            }
            trial.is_repair = trial.fixed.len() == all(false).count();
        }
        Some(Trial { is_cut_short, ..trial })
    }

    /// Runs in an order whose first few come from all over the suite, with the slow ones last.
    pub(super) fn spread(&self, runs: &[RunIndex]) -> Vec<RunIndex> {
        let affordable =
            self.sample.iter().map(|&run| self.runs[run].steps).max().unwrap_or(0) * 4 + 20_000;
        let mut order: Vec<_> = runs.iter().copied().enumerate().collect();
        order.sort_by_key(|&(at, run)| (self.runs[run].steps / affordable, at.reverse_bits()));
        order.into_iter().map(|(_, run)| run).collect()
    }

    /// Ochiai's formula over the runs that a mutant changed, as Metallaxis has it.
    pub fn metallaxis(&self, trial: &Trial) -> f64 {
        let all = f64::from(self.counts(trial.edit.site).total_failed);
        let failed = trial.changed * all;
        if failed == 0.0 { 0.0 } else { failed / (all * (failed + trial.broken)).sqrt() }
    }
}

/// MUSE: what a node's mutants mend on average, less what they break, with the two in balance overall.
pub(super) fn muse(trials: &[Trial]) -> FxHashMap<NodeIndex, f64> {
    let balance = trials.iter().map(|it| it.gain).sum::<f64>()
        / trials.iter().map(|it| it.broken).sum::<f64>().max(1.0);
    let mut sums = FxHashMap::<NodeIndex, (f64, f64)>::default();
    for trial in trials {
        let (sum, count) = sums.entry(trial.edit.site).or_default();
        (*sum, *count) = (*sum + trial.gain - balance * trial.broken, *count + 1.0);
    }
    sums.into_iter().map(|(node, (sum, count))| (node, sum / count)).collect()
}
