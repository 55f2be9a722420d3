//! From a job to its suspects and repairs, with GHC running the tests.
//!
//! hfl's own checker reads what it can of the code, to make edits and to weigh the evidence.

use hfl_edit::{Outline, Switchboard};
use hfl_ghc::{Session, steps_in, time_for};
use hfl_spectrum::{Ranking, Score};
use hfl_test::Suite;

use crate::effects::first_hazard;
use crate::evidence::{Apparatus, Baseline, Lab, Translation};
use crate::investigate::SearchLimits;
use crate::job::Job;
use crate::{Error, Formula, Ghc, Located, Method, Oracle, Outcome, Suspect, TestRun};

/// Tests may run alone, for their coverage, for this share of the experiments' time.
const ISOLATION_SHARE: f64 = 0.2;

/// GHC does far fewer experiments than the built-in engine, so each may take this many times more
/// of the effort.
const GENEROSITY: u64 = 8;

impl Job<'_> {
    pub fn experiment_under_ghc(
        &self,
        settings: &Ghc,
        method: Method,
        limits: SearchLimits,
    ) -> Result<Located, Error> {
        let effort = self.options.effort.unwrap_or(limits.effort);
        let mut session =
            self.found_by_ghc(self.driver(settings).open(&self.package, &self.tests))?;
        let more_time = time_for(effort).mul_f64(ISOLATION_SHARE);
        let run = self.with_tests(self.found_by_ghc(session.run(true, more_time))?)?;
        if !run.has_failures() {
            return Ok(Located::new(run, method, Vec::new()));
        }
        let suite = Suite::to_read(&self.package);
        let outline = Outline::new(suite.program(), |_| false);
        let translation = Translation::new(&outline, &run);
        let (unread, best_read) = unread_suspects(&run, &translation);
        let evaluated = translation.evaluated_units();
        let hazard = first_hazard(&self.package, &outline, |unit| evaluated.contains(&unit));
        let obstacle = if let Some(hazard) = hazard.filter(|_| !settings.allows_effects) {
            Some(format!(
                "{hazard}, and edited code would run unsandboxed. --allow-effects lets it"
            ))
        } else if session.is_interrupted() {
            Some("it was interrupted".to_owned())
        } else if !can_repeat_a_failure(&session, &run) {
            Some("no test fails alone".to_owned())
        } else {
            let is_unread = unread.iter().any(|&(_, score)| score > best_read);
            is_unread.then(|| "it cannot read the most suspicious code".to_owned())
        };
        if let Some(obstacle) = obstacle {
            let mut located = Located::by_spectrum(run, Formula::Ochiai);
            located.run.notes.push(format!("hfl did no experiments, as {obstacle}."));
            return Ok(located);
        }

        let results = translation.results(|test| session.time_alone(test).map(steps_in));
        let mut unchanged = session.variant(Switchboard::VARIABLE, 0);
        let generous = effort.saturating_mul(GENEROSITY);
        let baseline = Baseline::new(&suite, &results, &mut unchanged, Oracle::Values, generous);
        let apparatus = Apparatus::Ghc(&session);
        let findings =
            Lab::new(&baseline, apparatus, effort, &self.options.monitor).investigate(method);
        // Checking a repair needs the build.
        drop(session);
        let mut located = self.conclude(run, &baseline, &findings, None, method, limits);
        if self.go_on().is_err() {
            located.run.notes.push("The experiments were interrupted.".to_owned());
        }
        let least = located.suspects.iter().map(|it| it.score).fold(1.0, f64::min);
        let read = located.suspects.iter().map(|it| (it.item.clone(), it.score));
        let unread = unread.into_iter().map(|(suspect, score)| (suspect, least * score));
        located.suspects = Ranking::new(Vec::from_iter(read.chain(unread)));
        Ok(located)
    }
}

fn can_repeat_a_failure(session: &Session, run: &TestRun) -> bool {
    let mut tests = run.tests.iter().enumerate();
    tests.any(|(at, test)| test.outcome == Outcome::Failed && session.time_alone(at).is_some())
}

/// What failing tests evaluate and hfl's parser could not read, by Ochiai; and the best score of the rest.
fn unread_suspects(run: &TestRun, translation: &Translation) -> (Vec<(Suspect, f64)>, f64) {
    let (mut unread, mut best) = (Vec::new(), 0.0_f64);
    for (element, counts) in
        run.spectrum.counts().into_iter().enumerate().filter(|it| it.1.failed > 0)
    {
        let score = Formula::Ochiai.score(counts);
        match translation.knows(element) {
            true => best = best.max(score),
            false => unread.push((Suspect::new(&run.elements[element], counts), score)),
        }
    }
    (unread, best)
}
