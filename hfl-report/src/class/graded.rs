//! One submission of a batch.

use hfl_locate::{Error, Located, Outcome, Resource};
use hfl_spectrum::{Ranked, Ranking};
use serde_json::{Value, json};

use crate::marks::{Mark, Marks, rounded};
use crate::results::stubs;
use crate::{Finding, Findings, Report, Status, Text, Tone};

/// How many characters of a wrong value a cause quotes.
const QUOTE_WIDTH: usize = 60;

/// A submission's result.
#[derive(Debug)]
#[non_exhaustive]
pub struct Graded {
    /// The name of its file or folder.
    pub name: String,
    /// The student's name, as far as that tells it.
    pub student: String,
    /// A hash of all that it depends on, if the submission could be read.
    pub fingerprint: Option<String>,
    /// If it fails tests, a label that it shares with all who fail the same ones, in any shard.
    pub group: Option<String>,
    /// What it earned.
    pub marks: Marks,
    /// Its errors that left some tests to run, such as a function that is missing or ill typed.
    pub errors: Vec<Error>,
    /// Which of its files were graded, where that was a choice.
    pub notes: Vec<String>,
    /// What [`locate`](hfl_locate::locate) gave.
    pub result: Result<Located, Error>,
}

impl Graded {
    /// A result with no marks yet.
    pub fn new(name: String, student: String, result: Result<Located, Error>) -> Self {
        let (fingerprint, group, marks, errors, notes) = Default::default();
        Self { name, student, fingerprint, group, marks, errors, notes, result }
    }
}

impl Report for Graded {
    fn status(&self) -> Status {
        self.errors.iter().map(Error::status).fold(self.result.status(), Status::max)
    }

    fn text(&self, text: &mut Text) {
        text.line(Tone::Strong, &self.name);
        self.notes.iter().for_each(|note| _ = text.line(Tone::Faint, note));
        self.errors.iter().for_each(|error| error.text(text));
        self.result.text(text);
    }

    fn findings(&self) -> Findings<'_> {
        let mut findings = self.result.findings();
        let mut failures =
            findings.run.into_iter().flat_map(|run| run.with_outcome(Outcome::Failed));
        findings.verdict = match failures.find_map(|test| test.exhausted) {
            Some(Resource::Time) => "out-of-steps",
            Some(Resource::Memory) => "out-of-memory",
            _ => findings.verdict,
        };
        let Mark { points, out_of } = self.marks.total();
        let (points, out_of) = (rounded(points), rounded(out_of));
        findings.heading = self.result.is_ok().then(|| {
            format!("{}: {points} of {out_of} points. {}", self.student, findings.message)
        });
        let errors: Vec<Findings> = self.errors.iter().map(Error::findings).collect();
        let messages: Vec<&str> = errors.iter().map(|error| &*error.message).collect();
        if let Some(first) = errors.first() {
            findings.verdict = first.verdict;
            findings.message = format!("{} {}", findings.message, first.message);
            put_first(&errors, &mut findings);
        }
        findings.message = format!("{}: {}", self.name, findings.message);
        findings.marks = Some(&self.marks);
        findings.notes.extend(self.notes.clone());

        let mark =
            |Mark { points, out_of }| json!({"points": rounded(points), "out_of": rounded(out_of)});
        let mut marks = mark(self.marks.total());
        let named = |(name, earned): &(String, Mark)| {
            let mut group = mark(*earned);
            group["name"] = name.as_str().into();
            group
        };
        marks["groups"] = self.marks.groups.iter().map(named).collect();
        marks["unmatched"] = self.marks.unmatched.clone().into();
        let fields: [(&str, Value); 7] = [
            ("submission", self.name.as_str().into()),
            ("student", self.student.as_str().into()),
            ("group", self.group.clone().into()),
            ("cause", cause(self).into()),
            ("fingerprint", self.fingerprint.clone().into()),
            ("marks", marks),
            ("errors", messages.into()),
        ];
        findings.extra.extend(fields.map(|(name, value)| (name.to_owned(), value)));
        findings
    }
}

/// An error is certain, so it comes before any guess at the other failures.
fn put_first<'a>(errors: &[Findings<'a>], findings: &mut Findings<'a>) {
    let (mut faults, mut suspects) = (Vec::new(), Vec::new());
    for error in errors {
        let first = faults.len();
        for Ranked { item, score, .. } in error.suspects.iter() {
            let fault = Some(first + item.fault.unwrap_or(0));
            suspects.push((Finding { fault, ..item.clone() }, *score));
        }
        let numbers = first + 1..=first + error.faults.len().max(1);
        faults.extend(numbers.map(|number| format!("Error {number}")));
    }
    let least = suspects.iter().map(|&(_, score)| score).fold(1.0, f64::min);
    for Ranked { item, score, .. } in findings.suspects.iter() {
        suspects.push((Finding { fault: None, ..item.clone() }, score.min(1.0) * least / 2.0));
    }
    (findings.faults, findings.suspects) = (faults, Ranking::new(suspects));
}

/// What went wrong, in words that name no file or line, so that those who erred alike share them.
fn cause(graded: &Graded) -> Option<String> {
    match (graded.errors.first(), &graded.result) {
        (Some(Error::Load(error)), _) => Some(error.diagnostics[0].to_string()),
        (Some(Error::IllTyped(error)), _) => Some(error.diagnostics[0].to_string()),
        (_, Err(Error::Submission { problem, .. })) => Some((*problem).to_owned()),
        (_, Ok(located)) => misbehaviour(located),
        _ => None,
    }
}

fn misbehaviour(located: &Located) -> Option<String> {
    let test = located.run.with_outcome(Outcome::Failed).min_by_key(|test| test.is_unwritten)?;
    if test.is_unwritten {
        return Some(format!("has not written {}", stubs(&located.run)));
    }
    if let Some(repair) = located.repairs.first() {
        let suspects = located.suspects.iter().map(|it| &it.item);
        let function = suspects
            .filter(|it| it.place.line() == repair.place.line())
            .find_map(|it| it.function.as_ref());
        let place = function.map(|name| format!(" in `{name}`")).unwrap_or_default();
        return Some(format!("mended by {}{place}", repair.summary));
    }
    let what = match (&test.actual, test.exhausted, &test.crash_site) {
        (_, Some(Resource::Time), _) => "does not finish".to_owned(),
        (_, Some(Resource::Memory), _) => "runs out of memory".to_owned(),
        (Some(actual), ..) => {
            format!("gives {}", actual.chars().take(QUOTE_WIDTH).collect::<String>())
        }
        (_, _, Some(_)) => "crashes".to_owned(),
        _ => "fails".to_owned(),
    };
    Some(format!("{what} in the test {}", test.name))
}
