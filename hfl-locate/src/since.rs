//! Preferring the lines that have changed since a revision, and trying what undoing them does.

use std::collections::BTreeMap;

use hfl_spectrum::{Counts, Ranking};

use crate::changes::Hunk;
use crate::job::Job;
use crate::{Element, Engine, Error, Located, Method, Outcome, Repair, Suspect, Tests};

/// The odds, before any evidence, that the fault is in a changed line and not in another.
const CHANGED_ODDS: f64 = 4.0;

/// How many hunks are undone, each for a run of all the tests.
const UNDONE_HUNKS: usize = 6;

/// What the tests say once a hunk is undone.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Undoing {
    /// It was not tried, or the code then does not build.
    Unknown,
    MendsNone,
    MendsSome,
    PassesAll,
}

impl Undoing {
    /// What it does to the odds of the hunk's lines.
    fn factor(self) -> f64 {
        match self {
            Self::Unknown => 1.0,
            Self::MendsNone => 0.25,
            Self::MendsSome => 5.0,
            Self::PassesAll => 50.0,
        }
    }

    fn sentence(self, revision: &str) -> String {
        match self {
            Self::PassesAll => format!("Every test passes if this is as it was at {revision}."),
            Self::MendsSome => format!("Failing tests pass if this is as it was at {revision}."),
            Self::Unknown | Self::MendsNone => format!("It has changed since {revision}."),
        }
    }
}

impl Job<'_> {
    /// Does a search, and weighs in the changes since the options' revision if they name one.
    pub fn with_changes(
        &self,
        search: impl FnOnce(&Self) -> Result<Located, Error>,
    ) -> Result<Located, Error> {
        let Some(revision) = &self.options.since else { return search(self) };
        let mut hunks = crate::changes::since(revision, &self.package, &self.options.monitor)?;
        let mut located = search(self)?;
        if !located.run.has_failures() {
            return Ok(located);
        }
        if hunks.is_empty() {
            located.run.notes.push(format!("No code under test has changed since {revision}."));
        }
        hunks.sort_by_cached_key(|hunk| {
            located.suspects.iter().take_while(|it| !hunk.contains(&it.item.place)).count()
        });
        let undo = |(at, hunk)| {
            if at < UNDONE_HUNKS { self.undo(hunk, &located) } else { Undoing::Unknown }
        };
        let undoings: Vec<_> = hunks.iter().enumerate().map(undo).collect();
        if matches!(self.options.engine, Engine::Builtin) {
            self.go_on()?;
        }
        let tried: Vec<_> = hunks.into_iter().zip(undoings).collect();
        for (hunk, _) in tried.iter().rev().filter(|(_, it)| *it == Undoing::PassesAll) {
            add_repair(&mut located, hunk, revision);
        }
        located.suspects = reweighed(&located, &tried, revision);
        Ok(located)
    }

    fn undo(&self, hunk: &Hunk, before: &Located) -> Undoing {
        let can_tell = !matches!(self.options.tests, Tests::Lists { .. }) && self.go_on().is_ok();
        let Some(source) = hunk.undone().filter(|_| can_tell) else { return Undoing::Unknown };
        let job = Job { package: self.package.with_source(&source), ..self.clone() };
        let Ok(run) = job.run_tests(false) else { return Undoing::Unknown };
        let passes = |name: &String| run.with_outcome(Outcome::Passed).any(|it| it.name == *name);
        let mended =
            Vec::from_iter(before.run.with_outcome(Outcome::Failed).map(|it| passes(&it.name)));
        match (mended.contains(&true), mended.contains(&false) || run.has_failures()) {
            (false, _) => Undoing::MendsNone,
            (true, true) => Undoing::MendsSome,
            (true, false) => Undoing::PassesAll,
        }
    }
}

/// A repair inside the hunk keeps the rest of the change, so it comes first.
fn add_repair(located: &mut Located, hunk: &Hunk, revision: &str) {
    let Some(undone) = hunk.undone() else { return };
    let repair = Repair {
        summary: format!("undoing the change since {revision}"),
        place: hunk.place(),
        files: vec![(hunk.source.clone(), undone)],
    };
    // What was there before is better than either of two guesses.
    if located.dispute.take().is_some() {
        located.repairs.clear();
    }
    located.caveats.clear();
    let repairs = &mut located.repairs;
    repairs.sort_by_key(|it| !hunk.contains(&it.place));
    if repairs.iter().all(|it| it.diff() != repair.diff()) {
        repairs.insert(repairs.partition_point(|it| hunk.contains(&it.place)), repair);
    }
}

fn reweighed(located: &Located, tried: &[(Hunk, Undoing)], revision: &str) -> Ranking<Suspect> {
    let mut scored = Vec::from_iter(located.suspects.iter().map(|it| (it.item.clone(), it.score)));
    let best = scored.first().map_or(1.0, |&(_, score)| score);
    // What was removed, or is only a pattern or a type, may have no suspect yet.
    for (hunk, _) in tried.iter().filter(|(_, undoing)| undoing.factor() > 1.0) {
        if scored.iter().all(|(suspect, _)| !hunk.contains(&suspect.place)) {
            let counts = Counts { failed: 0, passed: 0, total_failed: 0, total_passed: 0 };
            scored.push((Suspect::new(&Element::new(hunk.place(), None), counts), best));
        }
    }
    let undoing =
        |suspect: &Suspect| Some(tried.iter().find(|it| it.0.contains(&suspect.place))?.1);
    let mut lines = BTreeMap::new();
    for (suspect @ Suspect { place, .. }, score) in &scored {
        lines.entry((place.path(), place.line())).or_insert((*score, undoing(suspect)));
    }
    let changed = lines.values().filter(|(_, undoing)| undoing.is_some()).count();
    let prior = (CHANGED_ODDS * (lines.len() - changed) as f64 / changed.max(1) as f64).max(1.0);
    let factor = |undoing: Option<Undoing>| undoing.map_or(1.0, |it| prior * it.factor());
    let total: f64 = lines.values().map(|&(chance, _)| chance).sum();
    let scale = match located.method {
        // Chances must still add up to 1 at most.
        Method::Fused => {
            let weighed: f64 = lines.values().map(|&(chance, it)| chance * factor(it)).sum();
            weighed + (1.0 - total).max(0.0)
        }
        // Other scores only shrink, where they are less favoured.
        _ => lines.values().map(|&(_, it)| factor(it)).fold(1.0, f64::max),
    };
    let reweigh = |(mut suspect, score): (Suspect, f64)| {
        let undoing = undoing(&suspect);
        if let Some(sentence) = undoing.map(|it| it.sentence(revision)) {
            let before = suspect.reason.map_or_else(String::new, |reason| reason + " ");
            suspect.reason = Some(before + &sentence);
        }
        let factor = factor(undoing) / scale;
        (suspect, if score > 0.0 { score * factor } else { score / factor })
    };
    Ranking::new(scored.into_iter().map(reweigh))
}
