//! What the formats for machines and for browsers are made from.

use std::borrow::Cow;

use hfl_locate::{Evidence, Place, TestRun};
use hfl_spectrum::{Rank, Ranked, Ranking};
use hfl_syntax::Position;
use rustc_hash::FxHashSet;

/// The contents of a result.
#[derive(Clone, Debug, Default)]
pub struct Findings<'a> {
    /// The outcome in a word, such as `failed` or `ill-typed`.
    pub verdict: &'static str,
    /// The outcome in a sentence.
    pub message: String,
    /// What may be at fault, best first.
    pub suspects: Ranking<Finding<'a>>,
    /// A title for each fault, if there are several and the suspects are not all rivals.
    pub faults: Vec<String>,
    /// The tests, if any were run.
    pub run: Option<&'a TestRun>,
    /// Fixes as unified diffs, best first.
    pub repairs: Vec<String>,
    /// Reasons to doubt the first of them.
    pub doubts: Vec<String>,
    /// The calls of some tests.
    pub traces: &'a [hfl_locate::Trace],
    /// What a test spent, which has a page of its own.
    pub profile: Option<&'a hfl_locate::Profile>,
    /// The heading of its page, if that is not the message.
    pub heading: Option<String>,
    /// What the tests earned, in a batch.
    pub marks: Option<&'a crate::marks::Marks>,
    /// What a reader should know, beyond the run's own notes.
    pub notes: Vec<String>,
    /// Further fields of the JSON object.
    pub extra: serde_json::Map<String, serde_json::Value>,
}

/// One suspect.
#[derive(Clone, Debug)]
pub struct Finding<'a> {
    /// The path of its file.
    pub file: Cow<'a, str>,
    /// Where its first character is.
    pub start: Position,
    /// Where the character after its last is.
    pub end: Position,
    /// Its text, if the source is at hand.
    pub place: Option<Place>,
    /// The top-level function that it is part of.
    pub function: Option<&'a str>,
    /// Why it is a suspect, in a sentence.
    pub reason: Cow<'a, str>,
    /// Other lines that bear on it, a sentence each.
    pub support: Vec<String>,
    /// Its position in [`Findings::faults`].
    pub fault: Option<usize>,
    /// What experiments found against it.
    pub evidence: Evidence,
}

impl<'a> Finding<'a> {
    /// A suspect at a place in a source file.
    pub fn at(place: Place, reason: impl Into<Cow<'a, str>>) -> Self {
        Self {
            file: place.path().display().to_string().into(),
            start: place.start(),
            end: place.end(),
            place: Some(place),
            function: None,
            support: Vec::new(),
            fault: None,
            reason: reason.into(),
            evidence: Evidence::default(),
        }
    }
}

impl<'a> Findings<'a> {
    /// A result with no suspects, tests or repairs.
    pub fn new(verdict: &'static str, message: impl Into<String>) -> Self {
        Self { verdict, message: message.into(), ..Self::default() }
    }

    pub(crate) fn all_notes(&self) -> Vec<&str> {
        let runs = self.run.iter().flat_map(|run| &run.notes);
        runs.chain(&self.notes).map(String::as_str).collect()
    }

    /// Adds a field to the JSON object.
    pub fn add(&mut self, field: &str, value: serde_json::Value) {
        self.extra.insert(field.to_owned(), value);
    }

    /// The best suspect that starts on each line, ranked among those lines.
    pub(crate) fn lines(&self) -> Ranking<&Finding<'a>> {
        let mut seen = FxHashSet::default();
        let suspects = self.suspects.iter().map(|Ranked { item, score, .. }| (item, *score));
        Ranking::new(
            suspects.filter(|(finding, _)| seen.insert((&finding.file, finding.start.line))),
        )
    }
}

/// `3`, or `3=` for a tie.
pub(crate) fn rank_label(Rank { best, worst }: Rank) -> String {
    format!("{best}{}", if best == worst { "" } else { "=" })
}

/// `1 test`, `2 tests`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
