//! A class at a glance: a row for each submission, and those that went wrong alike.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::record::{Group, Record};
use crate::findings::counted;
use crate::marks::rounded;
use crate::{Status, Text, Tone};

const MOST_CAUSES: usize = 5;
const MOST_NAMES: usize = 5;

/// A graded class at a glance.
#[derive(Clone, Debug)]
pub struct Summary {
    /// In order of name.
    pub(super) rows: Vec<Record>,
    /// The groups of tests, with what each is worth.
    pub(super) groups: Vec<Group>,
    /// What the teacher should know.
    pub notes: Vec<String>,
}

impl Summary {
    /// Sums up the results of a class, in any order.
    pub fn new(mut rows: Vec<Record>) -> Self {
        rows.sort_by(|a, b| a.submission.cmp(&b.submission));
        let mut groups: Vec<Group> = Vec::new();
        for group in rows.iter().flat_map(|row| &row.marks.groups) {
            match groups.iter_mut().find(|it| it.name == group.name) {
                Some(known) => known.out_of = known.out_of.max(group.out_of),
                None => groups.push(group.clone()),
            }
        }
        let mut run = rows.iter().filter(|row| !row.tests.is_empty());
        let mut unmatched = run.next().map(|row| row.marks.unmatched.clone()).unwrap_or_default();
        run.for_each(|row| unmatched.retain(|key| row.marks.unmatched.contains(key)));
        let note = |key| format!("The assignment names `{key}`, which is no test or group.");
        Self { notes: unmatched.iter().map(note).collect(), rows, groups }
    }

    /// The names of the submissions that passed.
    pub fn passed(&self) -> Vec<&str> {
        self.rows.iter().filter(|row| row.verdict == "ok").map(|row| &*row.submission).collect()
    }

    /// [`Status::Clean`] if every submission passed.
    pub fn status(&self) -> Status {
        if self.rows.iter().all(|row| row.verdict == "ok") { Status::Clean } else { Status::Fault }
    }

    /// Each submission's name, with the points that it earned.
    pub fn points(&self) -> impl Iterator<Item = (&str, f64)> {
        self.rows.iter().map(|row| (&*row.submission, row.marks.points))
    }

    /// The points that were to be had.
    pub fn out_of(&self) -> f64 {
        rounded(self.groups.iter().fold(0.0, |sum, group| sum + group.out_of))
    }

    /// Draws the number with each verdict, and the commonest causes.
    pub fn text(&self, text: &mut Text) {
        text.line(Tone::Strong, self.headline());
        for (cause, rows) in
            self.causes().iter().filter(|(_, rows)| rows.len() > 1).take(MOST_CAUSES)
        {
            text.gap()
                .put(Tone::Strong, format_args!("{} alike: ", rows.len()))
                .line(Tone::Plain, cause);
            let more = (rows.len() > MOST_NAMES).then_some("…");
            let names: Vec<&str> =
                rows.iter().take(MOST_NAMES).map(|row| &*row.student).chain(more).collect();
            text.line(Tone::Plain, format_args!("  {}", names.join(", ")));
        }
        for note in &self.notes {
            text.gap().line(Tone::Bad, note);
        }
    }

    pub(super) fn headline(&self) -> String {
        let verdicts = self.grouped(|row| Some(&row.verdict));
        let tally: Vec<_> =
            verdicts.iter().map(|(verdict, rows)| format!("{} {verdict}", rows.len())).collect();
        let total = self.points().map(|(_, points)| points).fold(0.0, |sum, it| sum + it);
        let mean = rounded(total / self.rows.len().max(1) as f64);
        let count = counted(self.rows.len(), "submission");
        format!("{count}: {}. The mean mark is {mean} of {}.", tally.join(", "), self.out_of())
    }

    pub(super) fn causes(&self) -> Vec<(&str, Vec<&Record>)> {
        self.grouped(|row| row.cause.as_ref())
    }

    /// The rows that share a key, the largest set first.
    fn grouped(&self, key: impl Fn(&Record) -> Option<&String>) -> Vec<(&str, Vec<&Record>)> {
        let mut groups = BTreeMap::<&str, Vec<_>>::new();
        for (key, row) in self.rows.iter().filter_map(|row| Some((key(row)?, row))) {
            groups.entry(key).or_default().push(row);
        }
        let mut groups: Vec<_> = groups.into_iter().collect();
        groups.sort_by_key(|(_, rows)| Reverse(rows.len()));
        groups
    }
}
