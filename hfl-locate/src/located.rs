//! Ranked suspects.

use std::cmp::Reverse;
use std::path::Path;

use hfl_diagnose::Diagnosis;
use hfl_spectrum::{Counts, Formula, Ranking, Score};
use hfl_syntax::Name;

use crate::{Element, Evidence, Method, Place, Repair, TestRun, WriteError};

/// A piece of code that may be the fault.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Suspect {
    /// Its text.
    pub place: Place,
    /// The top-level function or method that it is part of.
    pub function: Option<Name>,
    /// How many failing and passing runs evaluated it.
    pub counts: Counts,
    /// Why it is a suspect, in a sentence, if there is more to say than `counts`.
    pub reason: Option<String>,
    /// What experiments found against it, if the method did any.
    pub evidence: Evidence,
}

impl Suspect {
    pub(crate) fn new(Element { place, function, is_gap, .. }: &Element, counts: Counts) -> Self {
        let reason =
            is_gap.then(|| "A case is missing: a value gets past this last clause.".to_owned());
        Self {
            place: place.clone(),
            function: function.clone(),
            counts,
            reason,
            evidence: Evidence::default(),
        }
    }
}

/// Failing tests that one edit mends, when no edit mends them all.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cause {
    /// Where the edit is.
    pub place: Place,
    /// The tests, as positions in [`TestRun::tests`](crate::TestRun::tests).
    pub tests: Vec<usize>,
}

/// An input that tells two repairs apart.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Dispute {
    /// A call, ready to evaluate in the repaired module.
    pub call: String,
    /// What it gives after each repair.
    pub results: [String; 2],
}

/// The result of [`locate`](crate::locate).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Located {
    /// The tests and what they evaluated.
    pub run: TestRun,
    /// How the suspects were ranked.
    pub method: Method,
    /// Every candidate, best first. Those that tie are in source order, outermost first.
    pub suspects: Ranking<Suspect>,
    /// Edits that make every test pass, that a person might make, and that were not found to add
    /// a crash, best first.
    pub repairs: Vec<Repair>,
    /// How the first two repairs disagree, if the tests give no reason to prefer either.
    pub dispute: Option<Dispute>,
    /// Why a repair was withheld, or is not at the first suspect.
    pub caveats: Vec<String>,
    /// The failing tests in groups, if there seem to be several faults.
    pub causes: Vec<Cause>,
    /// The calls of the first failing tests, if [asked for](crate::Options::traces).
    pub traces: Vec<crate::Trace>,
    /// The well-known mistakes that failing tests meet, the best founded first.
    pub diagnoses: Vec<Diagnosis>,
}

impl Located {
    pub(crate) fn new(run: TestRun, method: Method, mut scored: Vec<(Suspect, f64)>) -> Self {
        fn order(Suspect { place, .. }: &Suspect) -> impl Ord {
            (place.path().as_os_str(), place.span.start, Reverse(place.span.end))
        }
        scored.sort_by(|(a, _), (b, _)| {
            let [a, b] = [a, b].map(order);
            a.cmp(&b)
        });
        Self {
            run,
            method,
            suspects: Ranking::new(scored),
            repairs: Vec::new(),
            dispute: None,
            caveats: Vec::new(),
            causes: Vec::new(),
            traces: Vec::new(),
            diagnoses: Vec::new(),
        }
    }

    /// Ranks a run that has coverage by that alone.
    pub fn by_spectrum(run: TestRun, formula: Formula) -> Self {
        let mut scored: Vec<_> = (run.elements.iter().zip(run.spectrum.counts()))
            .filter(|(_, counts)| counts.failed > 0)
            .map(|(element, counts)| (Suspect::new(element, counts), formula.score(counts)))
            .collect();
        // An expression is an element once more for each flow that it is an end of. Its best score counts.
        scored.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        let mut seen = rustc_hash::FxHashSet::default();
        scored.retain(|(Suspect { place, .. }, _)| {
            seen.insert((place.path().to_owned(), place.span.start, place.span.end))
        });
        Self::new(run, Method::Spectrum(formula), scored)
    }

    pub(crate) fn why_the_repair_is_elsewhere(&self) -> Option<String> {
        let (first, repair) =
            (&self.suspects.iter().next()?.item.place, &self.repairs.first()?.place);
        let is_elsewhere = (first.path(), first.line()) != (repair.path(), repair.line());
        is_elsewhere.then(|| {
            format!("No repair was found at the first suspect, so the one at {repair} may only make up for the fault.")
        })
    }

    /// The ranking by file and line. A line scores as the best suspect that starts on it.
    pub fn lines(&self) -> Ranking<(&Path, u32)> {
        self.suspects.group_by(|suspect| (suspect.place.path(), suspect.place.line()))
    }

    /// The ranking by file and top-level function. A function scores as its best suspect.
    pub fn functions(&self) -> Ranking<(&Path, Option<&Name>)> {
        self.suspects.group_by(|suspect| (suspect.place.path(), suspect.function.as_ref()))
    }
}

/// The result of [`repair`](crate::repair()).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Repaired {
    /// The tests, the suspects and the repairs.
    pub located: Located,
    /// Whether the first repair has been saved.
    pub is_written: bool,
}

impl Repaired {
    /// Saves the first repair, if there is one and it is not in [dispute](Located::dispute).
    pub fn write(mut self) -> Result<Self, WriteError> {
        let first = self.located.repairs.first().filter(|_| self.located.dispute.is_none());
        self.is_written = first.map(Repair::write).transpose()?.is_some();
        Ok(self)
    }
}
