//! Results that say where to look, and give away neither the tests nor the answer.

use hfl_syntax::{Diagnostic, Role, SourceFile, Span};

use crate::{Error, Located, Resource, Test};

/// Reduces a result to what [`Options::hints`](crate::Options::hints) would have left of it.
pub fn as_hints(result: Result<Located, Error>) -> Result<Located, Error> {
    result.map(conceal_result).map_err(conceal_error)
}

fn conceal_result(mut located: Located) -> Located {
    located.repairs.clear();
    located.traces.clear();
    (located.dispute, located.caveats) = (None, Vec::new());
    located.diagnoses.clear();
    located.run.notes.clear();
    located.suspects = located.suspects.map(|suspect| crate::Suspect { reason: None, ..suspect });
    // Even a test's name may be its contents, and an exception's message may quote its input.
    for (number, test) in (1..).zip(&mut located.run.tests) {
        let reason = match test.exhausted {
            Some(Resource::Time) => Some("did not finish"),
            Some(Resource::Memory) => Some("ran out of memory"),
            _ => test.crash_site.is_some().then_some("crashed"),
        };
        let mut concealed = Test::new(format!("test {number}"), test.outcome);
        concealed.reason = reason.map(str::to_owned);
        concealed.crash_site = test.crash_site.take();
        (concealed.exhausted, concealed.steps) = (test.exhausted, test.steps);
        (concealed.rows, concealed.is_unwritten) = (test.rows.clone(), test.is_unwritten);
        *test = concealed;
    }
    located
}

/// A diagnostic is drawn over its source, so one in a test is reduced to its kind.
fn conceal_error(mut error: Error) -> Error {
    match &mut error {
        Error::Load(load) if load.role == Role::Test => {
            let message = "the tests cannot be built with this code";
            let advice = "check the module's name, its exports and their types against the task";
            let hidden = Diagnostic::new(load.class(), "hidden-test", Span::default(), message);
            load.diagnostics = vec![hidden.note(advice)];
            load.file = SourceFile::new(load.file.path(), "");
        }
        Error::Ghc(crate::GhcError::Build { output: text, .. }) => {
            *text = "(hidden, since it may quote the tests)".to_owned();
        }
        _ => {}
    }
    error
}
