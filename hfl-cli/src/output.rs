//! Writing reports, and choosing the exit status.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use anstream::{AutoStream, ColorChoice};
use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use hfl_report::{Report, Status, Text};

/// The value of `--format`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Sarif,
    Html,
    Junit,
    Editor,
    Github,
    Gradescope,
    Exercism,
}

impl Format {
    /// The formats of a command that ranks suspects.
    pub const FOR_SUSPECTS: &[Self] =
        &[Self::Text, Self::Json, Self::Sarif, Self::Html, Self::Editor, Self::Github];

    /// A parser that takes only some formats.
    pub fn among(formats: &[Self]) -> impl TypedValueParser<Value = Self> + use<> {
        PossibleValuesParser::new(formats.iter().filter_map(Self::to_possible_value))
            .try_map(|name| Self::from_str(&name, false))
    }

    /// The library's name for it.
    pub fn of_report(self) -> hfl_report::Format {
        match self {
            Self::Text => hfl_report::Format::Text { colour: is_coloured(&io::stdout()) },
            Self::Json => hfl_report::Format::Json,
            Self::Sarif => hfl_report::Format::Sarif,
            Self::Html => hfl_report::Format::Html,
            Self::Junit => hfl_report::Format::Junit,
            Self::Editor => hfl_report::Format::Editor,
            Self::Github => hfl_report::Format::Github,
            Self::Gradescope => hfl_report::Format::Gradescope,
            Self::Exercism => hfl_report::Format::Exercism,
        }
    }

    /// Writes a report to standard output; or, if it only says in words why the job could not be
    /// done, to standard error.
    pub fn print(self, report: &impl Report) -> ExitCode {
        let status = report.status();
        if self == Self::Text && status == Status::Undone {
            remark(|text| report.text(text));
            return exit_code(status);
        }
        let mut out = BufWriter::new(io::stdout().lock());
        finish(report.write(self.of_report(), &mut out).and_then(|()| out.flush()), status)
    }
}

/// The exit status once standard output has been written. A reader may stop early, as `head` does.
pub fn finish(written: io::Result<()>, status: Status) -> ExitCode {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            fail(format_args!("cannot write the report: {error}"))
        }
        _ => exit_code(status),
    }
}

/// Writes to standard error.
pub fn remark(draw: impl FnOnce(&mut Text)) {
    let mut text = Text::new(is_coloured(&io::stderr()));
    draw(&mut text);
    // There is nowhere left to report a failure.
    let _ = io::stderr().write_all(text.as_str().as_bytes());
}

/// Says why the job could not be done.
pub fn fail(message: impl Display) -> ExitCode {
    remark(|text| _ = text.error(message));
    exit_code(Status::Undone)
}

/// Refuses an output that is one of the inputs, however either is spelt.
pub fn spare(
    output: &Path,
    inputs: impl IntoIterator<Item = impl AsRef<Path>>,
) -> Result<(), ExitCode> {
    let is_input = inputs.into_iter().any(|input| hfl_system::same_file(input, output));
    if is_input && output.is_file() {
        return Err(fail(format_args!("will not write {}: it is also an input", output.display())));
    }
    Ok(())
}

pub fn exit_code(status: Status) -> ExitCode {
    ExitCode::from(match status {
        Status::Clean => 0,
        Status::Fault => 1,
        Status::Undone => 2,
    })
}

/// Follows NO_COLOR, CLICOLOR_FORCE and TERM.
fn is_coloured<S: anstream::stream::RawStream>(stream: &S) -> bool {
    AutoStream::choice(stream) != ColorChoice::Never
}
