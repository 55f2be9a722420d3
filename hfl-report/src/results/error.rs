//! Errors: in the user's program, or in the way of the job.

use hfl_eval::LoadError;
use hfl_locate::{Error, Place};
use hfl_spectrum::Ranking;
use hfl_syntax::{Class, Diagnostic, SourceFile};

use crate::findings::counted;
use crate::{Finding, Findings, Report, Status, Text, Tone};

/// How many of a file's errors are drawn.
const MOST_DIAGNOSTICS: usize = 10;

impl Report for LoadError {
    fn status(&self) -> Status {
        match self.class() {
            Class::Syntax | Class::Scope | Class::Type => Status::Fault,
            Class::Unsupported | Class::Limit => Status::Undone,
        }
    }

    fn text(&self, text: &mut Text) {
        draw_diagnostics(text, &self.file, &self.diagnostics);
        if self.class() == Class::Unsupported {
            text.gap().line(Tone::Plain, TRY_GHC);
        }
    }

    fn findings(&self) -> Findings<'_> {
        let verdict = match self.class() {
            Class::Syntax | Class::Scope => "invalid",
            Class::Type => "ill-typed",
            Class::Unsupported => {
                return Findings::new("unsupported", format!("{self}. {TRY_GHC}"));
            }
            Class::Limit => return Findings::new("error", self.to_string()),
        };
        let suspects = rank_diagnostics(&self.file, &self.diagnostics);
        Findings { suspects, ..Findings::new(verdict, self.to_string()) }
    }
}

pub(super) fn draw_diagnostics(text: &mut Text, file: &SourceFile, diagnostics: &[Diagnostic]) {
    for diagnostic in diagnostics.iter().take(MOST_DIAGNOSTICS) {
        text.gap().diagnostic(file, diagnostic);
    }
    if let more @ 1.. = diagnostics.len().saturating_sub(MOST_DIAGNOSTICS) {
        text.gap().line(Tone::Faint, format_args!("and {}", counted(more, "more error")));
    }
}

pub(super) fn rank_diagnostics(
    file: &SourceFile,
    diagnostics: &[Diagnostic],
) -> Ranking<Finding<'static>> {
    let suspect = |(earlier, diagnostic): (u32, &Diagnostic)| {
        let place = Place::new(file, diagnostic.span());
        (Finding::at(place, diagnostic.message.clone()), 1.0 / f64::from(earlier + 1))
    };
    let shown = (0..).zip(diagnostics).take(MOST_DIAGNOSTICS);
    Ranking::new(shown.map(suspect))
}

const TRY_GHC: &str = "With --ghc, `hfl locate`, `hfl test` and `hfl check` use the installed GHC.";

const WHERE_TESTS_ARE: &str = "\
hfl looks for Hspec, HUnit and tasty suites, `>>>` examples and `prop_` functions.
Or write one `expression == expected` a line in a text file, and pass it with --tests.";

impl Report for Error {
    fn status(&self) -> Status {
        match self {
            Self::Load(error) => error.status(),
            Self::IllTyped(error) => error.status(),
            _ => Status::Undone,
        }
    }

    fn text(&self, text: &mut Text) {
        match self {
            Self::Load(error) => error.text(text),
            Self::IllTyped(error) => error.text(text),
            _ => _ = text.error(self),
        }
        if let Self::NoTests = self {
            WHERE_TESTS_ARE.lines().for_each(|line| _ = text.line(Tone::Plain, line));
        }
    }

    fn findings(&self) -> Findings<'_> {
        match self {
            Self::Load(error) => error.findings(),
            Self::IllTyped(error) => error.findings(),
            _ => Findings::new("error", self.to_string()),
        }
    }
}
