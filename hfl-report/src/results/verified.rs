//! Proofs of refinement types, and their failures.

use hfl_locate::Place;
use hfl_refine::{Error, Failure, Verification};
use hfl_spectrum::Ranking;
use hfl_syntax::Class;
use serde_json::{Value, json};

use crate::findings::counted;
use crate::{Finding, Findings, Report, Status, Text, Tone};

const ARITHMETIC: &str =
    "`Int` is taken to be unbounded, and floating point to be exact and never NaN.";
/// How many names a note lists.
const MOST_NAMES: usize = 5;

fn listed(places: &[Place]) -> String {
    let names =
        places.iter().take(MOST_NAMES).map(|it| format!("`{}` (line {})", it.text(), it.line()));
    let more =
        places.len().checked_sub(MOST_NAMES + 1).map(|more| format!("and {} more", more + 1));
    names.chain(more).collect::<Vec<_>>().join(", ")
}

/// What the verdict rests on.
fn assumptions(verification: &Verification) -> Vec<String> {
    let Verification { trusted, overloaded, may_diverge, waivers, .. } = verification;
    let notes = [
        Some(ARITHMETIC.to_owned()),
        (!trusted.is_empty()).then(|| format!("Taken on trust: {}.", listed(trusted))),
        (!overloaded.is_empty()).then(|| {
            let names = listed(overloaded);
            format!("Callers' instances are taken to be lawful and never to crash, for {names}.")
        }),
        (!waivers.is_empty())
            .then(|| format!("Waived by the program's pragmas: {}.", waivers.join(", "))),
        (!may_diverge.is_empty()).then(|| {
            format!(
                "Not shown to terminate, so their results count only once evaluated: {}.",
                listed(may_diverge)
            )
        }),
    ];
    notes.into_iter().flatten().collect()
}

fn draw_failure(text: &mut Text, failure: &Failure) {
    let failed = &failure.place;
    text.gap().put(Tone::Strong, failed).line(Tone::Plain, format_args!(": {}", failure.message));
    text.underline(failed);
    let mut row = |label: &str, content: &str| {
        _ = text.put(Tone::Faint, format_args!("      {label:<10}")).line(Tone::Plain, content)
    };
    failure.required.iter().for_each(|required| row("required", required));
    for (index, fact) in failure.known.iter().enumerate() {
        row(if index == 0 { "known" } else { "" }, fact);
    }
    match &failure.witness {
        Some(witness) => row("a bug", &format!("`{}` {}", witness.call, witness.outcome)),
        None => row("no input", "was seen to break it, so an annotation may be missing"),
    }
    if failure.suspects.len() < 2
        && failure.suspects.iter().all(|suspect| suspect.place.span == failure.place.span)
    {
        return;
    }
    text.gap().line(Tone::Strong, "  Most likely cause first:");
    for (rank, suspect) in (1..).zip(&failure.suspects) {
        let suspected = &suspect.place;
        text.put(Tone::Strong, format_args!("{rank:>4}  {}", suspected));
        text.line(Tone::Plain, format_args!("  {}", suspect.reason));
        if suspect.place.span != failure.place.span {
            text.underline(suspected);
        }
    }
}

fn failure_json(failure: &Failure) -> Value {
    let failed = &failure.place;
    json!({
        "file": failed.path().display().to_string(),
        "line": failed.line(),
        "column": failed.start().column,
        "message": failure.message,
        "required": failure.required,
        "known": failure.known,
        "expression": failure.witness.as_ref().map(|witness| &witness.call),
        "outcome": failure.witness.as_ref().map(|witness| &witness.outcome),
    })
}

impl Report for Verification {
    fn status(&self) -> Status {
        if self.is_safe() { Status::Clean } else { Status::Fault }
    }

    fn text(&self, text: &mut Text) {
        text.line(if self.is_safe() { Tone::Good } else { Tone::Bad }, self.findings().message);
        self.failures.iter().for_each(|failure| draw_failure(text, failure));
        if !self.discovered.is_empty() {
            text.gap().line(Tone::Strong, "The proof uses these types, which you can paste in:");
            self.discovered.iter().for_each(|annotation| {
                _ = text.line(Tone::Plain, format_args!("    {annotation}"))
            });
        }
        text.gap();
        assumptions(self).iter().for_each(|note| _ = text.line(Tone::Faint, note));
    }

    fn findings(&self) -> Findings<'_> {
        let obligations = counted(self.obligations, "obligation");
        let (verdict, message) = match self.obligations {
            _ if self.is_safe() && !self.trusted.is_empty() => {
                ("safe", format!("Safe if what is taken on trust holds: {obligations} proved."))
            }
            0 => ("safe", "Safe: nothing here can crash or break a refinement.".into()),
            _ if self.is_safe() => ("safe", format!("Safe: {obligations} proved.")),
            _ => ("unsafe", format!("Unsafe: {} of {obligations} not proved.", self.unproved)),
        };
        let suspects = self.failures.iter().flat_map(|failure| {
            failure.suspects.iter().zip(1..).map(|(suspect, rank)| {
                let reason = format!(
                    "{} Line {}: {}.",
                    suspect.reason,
                    failure.place.line(),
                    failure.message
                );
                let function = Some(suspect.function.as_str()).filter(|name| !name.is_empty());
                (
                    Finding { function, ..Finding::at(suspect.place.clone(), reason) },
                    1.0 / f64::from(rank),
                )
            })
        });
        let extra = [
            ("failures", self.failures.iter().map(failure_json).collect()),
            ("discovered", json!(self.discovered)),
            ("assumptions", json!(assumptions(self))),
        ];
        let extra = extra.into_iter().map(|(name, value)| (name.to_owned(), value)).collect();
        Findings { suspects: Ranking::new(suspects), extra, ..Findings::new(verdict, message) }
    }
}

impl Report for Error {
    fn status(&self) -> Status {
        match self {
            Self::Load(error) => error.status(),
            Self::Refinement { diagnostic, .. } if diagnostic.class < Class::Unsupported => {
                Status::Fault
            }
            _ => Status::Undone,
        }
    }

    fn text(&self, text: &mut Text) {
        match self {
            Self::Load(error) => error.text(text),
            Self::Refinement { file, diagnostic } => _ = text.diagnostic(file, diagnostic),
            _ => _ = text.error(self),
        }
    }

    fn findings(&self) -> Findings<'_> {
        let (file, diagnostic) = match self {
            Self::Load(error) => return error.findings(),
            Self::Refinement { file, diagnostic } => (file, diagnostic),
            _ => return Findings::new("error", self.to_string()),
        };
        let verdict = match diagnostic.class {
            Class::Syntax | Class::Scope => "invalid",
            Class::Type => "ill-typed",
            Class::Unsupported => return Findings::new("unsupported", self.to_string()),
            Class::Limit => return Findings::new("error", self.to_string()),
        };
        let suspect = Finding::at(Place::new(file, diagnostic.span()), diagnostic.message.clone());
        Findings {
            suspects: Ranking::new([(suspect, 1.0)]),
            ..Findings::new(verdict, self.to_string())
        }
    }
}
