//! Results, as remarks on pieces of source.

use hfl_locate::{
    Diagnosis, Diagnostic, Dispute, Error, Located, Outcome, Place, Repair, SourceFile, Test,
    TypeCause,
};

use crate::analysis::{Snapshot, Suite};
use crate::project::Texts;
use crate::test_places;

/// How many lines are suspected at once, and the least chance that earns a later one its mark.
const MOST_SUSPECTS: usize = 3;
const LEAST_CHANCE: f64 = 0.05;
/// How many characters of a value a message holds.
const LONGEST_VALUE: usize = 300;

/// The protocol's numbers.
#[derive(Clone, Copy, PartialEq)]
pub enum Severity {
    Error = 1,
    Warning,
    Information,
    Hint,
}

#[derive(Clone)]
pub struct Mark {
    pub place: Place,
    pub severity: Severity,
    pub code: &'static str,
    pub message: String,
    pub related: Vec<(Place, String)>,
    pub fixes: Vec<Fix>,
}

#[derive(Clone)]
pub struct Fix {
    pub title: String,
    /// Each file that it changes, before and after.
    pub files: Vec<(SourceFile, SourceFile)>,
}

impl Mark {
    fn new(severity: Severity, code: &'static str, place: Place, message: String) -> Self {
        Self { place, severity, code, message, related: Vec::new(), fixes: Vec::new() }
    }
}

/// The marks for an error that was met on behalf of `module`.
pub fn of_error(error: &Error, module: &SourceFile, snapshot: &Snapshot) -> Vec<Mark> {
    let note = |place, what: &dyn std::fmt::Display| {
        let message = format!("hfl cannot run this code, which may well be right: {what}");
        vec![Mark::new(Severity::Hint, "unsupported", place, message)]
    };
    let top = Place::new(module, module.line_span(1));
    let is_real =
        |file: &SourceFile| file.path().is_absolute() || snapshot.texts.contains_key(file.path());
    match error {
        Error::Interrupted | Error::NoTests => Vec::new(),
        Error::Load(error) if error.class().is_ours() || !is_real(&error.file) => {
            let first = &error.diagnostics[0];
            match snapshot.texts.contains_key(error.file.path()) {
                true => note(Place::new(&error.file, first.span()), first),
                false => note(top, error),
            }
        }
        Error::Load(_) | Error::IllTyped(_) if !snapshot.settings.errors => Vec::new(),
        Error::Load(error) => of_diagnostics(&error.file, &error.diagnostics),
        Error::IllTyped(found) if found.errors.is_empty() => {
            of_diagnostics(&found.file, &found.diagnostics)
        }
        Error::IllTyped(found) => {
            let causes = found.errors.iter().flat_map(|error| error.causes.iter().enumerate());
            causes.map(|(rank, cause)| of_cause(cause, rank == 0)).collect()
        }
        other => note(top, other),
    }
}

fn of_diagnostics(file: &SourceFile, diagnostics: &[Diagnostic]) -> Vec<Mark> {
    let mark = |Diagnostic { code, message, labels, notes, .. }: &Diagnostic| {
        let lines = [message, &labels[0].message].into_iter().chain(notes);
        let lines: Vec<_> = lines.map(String::as_str).filter(|line| !line.is_empty()).collect();
        let related = labels[1..].iter().map(|it| (Place::new(file, it.span), it.message.clone()));
        let mark =
            Mark::new(Severity::Error, code, Place::new(file, labels[0].span), lines.join("\n"));
        Mark { related: related.collect(), ..mark }
    };
    diagnostics.iter().map(mark).collect()
}

fn of_cause(cause: &TypeCause, is_likeliest: bool) -> Mark {
    let (severity, mut message) = match is_likeliest {
        true => (Severity::Error, cause.reason.clone()),
        false => {
            (Severity::Information, format!("Or else the type error is here. {}", cause.reason))
        }
    };
    message.extend(cause.fix.iter().map(|fix| format!("\nFix: {}.", fix.advice)));
    let related = cause.witnesses.iter().map(|witness| {
        let ty = witness.ty.as_ref().map(|ty| format!(" :: {ty}")).unwrap_or_default();
        (witness.place.clone(), format!("{}{ty}", witness.place.text()))
    });
    let fixes = cause.fix.iter().filter_map(|fix| {
        let (Place { source, span }, new) = fix.replacement.as_ref()?;
        let mut text = source.text().to_owned();
        text.replace_range(span.range(), new);
        let files = vec![(source.clone(), SourceFile::new(source.path(), text))];
        Some(Fix { title: format!("{}: {}", capitalised(fix.advice), shortened(new, 60)), files })
    });
    let mark = Mark::new(severity, "type-error", cause.place.clone(), message);
    Mark { related: related.collect(), fixes: fixes.collect(), ..mark }
}

pub fn of_diagnosis(Diagnosis { code, place, message, advice, .. }: &Diagnosis) -> Mark {
    let message = format!("{message}\n{advice}").trim_end().to_owned();
    Mark::new(Severity::Warning, code, place.clone(), message)
}

pub fn of_failures(suite: &Suite) -> Vec<Mark> {
    let texts = Texts::new();
    let tests = test_places::of(suite, &texts).into_iter();
    let failed = tests.filter(|(test, _)| test.outcome == Outcome::Failed);
    let mark = |(test, place): (&Test, Place)| {
        let crash =
            test.crash_site.iter().map(|site| (site.clone(), "It crashes here.".to_owned()));
        let lines = [format!("`{}` fails.", test.name)].into_iter().chain(facts(test));
        let message = lines.collect::<Vec<_>>().join("\n");
        Mark {
            related: crash.collect(),
            ..Mark::new(Severity::Error, "failing-test", place, message)
        }
    };
    failed.map(mark).collect()
}

/// How a test went wrong, a line for each thing that is known.
pub fn facts(test: &Test) -> impl Iterator<Item = String> {
    let facts = [("", &test.reason), ("expected ", &test.expected), ("but got ", &test.actual)];
    facts.into_iter().filter_map(|(label, fact)| {
        Some(format!("{label}{}", shortened(fact.as_ref()?, LONGEST_VALUE)))
    })
}

/// The failing tests and their first suspects, any of which offers the repairs.
pub fn of_located(located: &Located, suite: &Suite) -> Vec<Mark> {
    let (mut failures, mut suspects) = (of_failures(suite), suspects(located));
    for failure in &mut failures {
        let first =
            suspects.first().map(|it| (it.place.clone(), "The likeliest fault.".to_owned()));
        failure.related.extend(first);
    }
    let fix = |(position, Repair { summary, files, .. }): (usize, &Repair)| {
        let mut title = format!("Make every test pass by {summary}");
        // The user must choose between rivals, knowing how they differ.
        if let Some(Dispute { call, results, .. }) = &located.dispute {
            title.extend(results.get(position).map(|it| format!(", if `{call}` should be {it}")));
        }
        Fix { title, files: files.clone() }
    };
    let fixes: Vec<_> = located.repairs.iter().enumerate().map(fix).collect();
    if let Some(first) = suspects.first_mut() {
        first.message.extend(located.caveats.iter().map(|caveat| format!("\n{caveat}")));
    }
    suspects.extend(failures);
    suspects.iter_mut().for_each(|mark| mark.fixes.clone_from(&fixes));
    suspects
}

fn suspects(located: &Located) -> Vec<Mark> {
    if let Some(cause) = located.diagnoses.iter().find(|it| it.grounds.is_borne_out()) {
        return vec![of_diagnosis(cause)];
    }
    let mut marks: Vec<Mark> = Vec::new();
    for ranked in located.suspects.iter() {
        if marks.len() == MOST_SUSPECTS || !marks.is_empty() && ranked.score < LEAST_CHANCE {
            break;
        }
        let place = &ranked.item.place;
        if marks.iter().any(|it| (it.place.path(), it.place.line()) == (place.path(), place.line()))
        {
            continue;
        }
        let severity = if marks.is_empty() { Severity::Warning } else { Severity::Information };
        let reason = ranked.item.reason.as_deref().unwrap_or("A failing test evaluates it.");
        let message =
            format!("Suspect {} ({:.0}%). {reason}", marks.len() + 1, 100.0 * ranked.score);
        marks.push(Mark::new(severity, "suspect", place.clone(), message));
    }
    marks
}

fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

pub fn shortened(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
