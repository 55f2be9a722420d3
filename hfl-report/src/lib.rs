//! hfl's results as text, JSON, SARIF, JUnit XML and HTML.
//!
//! ```
//! use hfl_locate::{CheckOptions, Package, SourceFile, check};
//! use hfl_report::{Format, Report, Status};
//!
//! let package = Package::from_sources([SourceFile::new("A.hs", "x = not 'a'")]);
//! let result = check(&package, &CheckOptions::default());
//! assert_eq!(result.status(), Status::Fault);
//!
//! let mut json = Vec::new();
//! result.write(Format::Json, &mut json)?;
//! assert!(json.starts_with(br#"{"version":1,"verdict":"ill-typed""#));
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! Each kind of result implements [`Report`]. So does each error, and a `Result` of the two.

pub mod class;
mod difference;
mod findings;
mod formats;
mod marks;
mod results;
mod text;

use std::io::{self, Write};

pub use results::haskellfl::{ScoreRows, ValueRows};
pub use text::{Text, Tone};

use findings::{Finding, Findings};

/// What a result means for whoever asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Nothing is wrong.
    Clean,
    /// A fault was found.
    Fault,
    /// The job could not be done.
    Undone,
}

/// A way to write a [`Report`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// For a terminal.
    Text {
        /// Whether to use ANSI colours.
        colour: bool,
    },
    /// One JSON object, on one line.
    Json,
    /// SARIF 2.1.0, for code-scanning tools.
    Sarif,
    /// JUnit XML, for CI servers.
    Junit,
    /// One self-contained web page.
    Html,
    /// A `file:line:column: message` for each of the first suspects, which editors jump to.
    Editor,
    /// The workflow commands with which GitHub Actions annotates a change.
    Github,
    /// The `results.json` of a Gradescope autograder, on one line.
    Gradescope,
    /// The `results.json` of an Exercism test runner, on one line.
    Exercism,
}

/// A result that can be shown. Only this crate implements it.
pub trait Report {
    /// What it means.
    fn status(&self) -> Status;

    /// Draws it for a terminal.
    fn text(&self, text: &mut Text);

    /// Its contents, for the other formats.
    #[doc(hidden)]
    fn findings(&self) -> Findings<'_>;

    /// Writes it in a format.
    fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        match format {
            Format::Text { colour } => {
                let mut text = Text::new(colour);
                self.text(&mut text);
                out.write_all(text.as_str().as_bytes())
            }
            Format::Json => formats::json::write(&self.findings(), out),
            Format::Sarif => formats::sarif::write(&self.findings(), self.status(), out),
            Format::Junit => formats::junit::write(&self.findings(), out),
            Format::Gradescope | Format::Exercism => {
                class::Record::of(&self.findings()).write_for(format, out)
            }
            Format::Html => formats::html::write(&self.findings(), out),
            Format::Editor => formats::remarks::for_editors(&self.findings(), self.status(), out),
            Format::Github => formats::remarks::for_github(&self.findings(), self.status(), out),
        }
    }
}

impl<T: Report, E: Report> Report for Result<T, E> {
    fn status(&self) -> Status {
        self.as_ref().map_or_else(E::status, T::status)
    }

    fn text(&self, text: &mut Text) {
        match self {
            Ok(result) => result.text(text),
            Err(error) => error.text(text),
        }
    }

    fn findings(&self) -> Findings<'_> {
        self.as_ref().map_or_else(E::findings, T::findings)
    }
}
