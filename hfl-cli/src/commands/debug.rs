//! `hfl debug`

use std::io::{IsTerminal, stdin};
use std::process::ExitCode;

use hfl_locate::{Answer, Debugged, Error, Question};
use hfl_report::Tone;

use crate::flags::Subject;
use crate::output::{Format, remark};

#[derive(clap::Args)]
#[command(mut_arg("against", |arg| arg.help("Let this correct version of one module answer, by running it")))]
pub struct Args {
    /// How to write the report; questions go to standard error
    #[arg(long, default_value = "text", value_parser = Format::among(&[Format::Text, Format::Json]))]
    format: Format,
    #[command(flatten)]
    subject: Subject,
}

impl Args {
    pub fn run(self) -> ExitCode {
        self.format.print(&self.debug())
    }

    fn debug(&self) -> Result<Debugged, Error> {
        let (package, options) = self.subject.open_run()?;
        hfl_locate::debug(&package, &options, &mut ask)
    }
}

/// Answers come a line at a time, so a script can give them too. Their end stops the questions.
fn ask(question: &Question) -> Answer {
    remark(|text| _ = text.question(question));
    loop {
        remark(|text| {
            text.put(Tone::Strong, "Is that right? ");
            text.put(Tone::Faint, "[y]es, [n]o, [d]on't know, [u]ndo, [q]uit: ");
        });
        let Some(Ok(line)) = stdin().lines().next() else {
            remark(|text| _ = text.line(Tone::Plain, ""));
            return Answer::Stop;
        };
        // A terminal has shown what was typed.
        let echo = if stdin().is_terminal() { "" } else { line.trim() };
        remark(|text| _ = text.line(Tone::Plain, echo));
        return match line.trim().to_lowercase().as_str() {
            "y" | "yes" => Answer::Right,
            "n" | "no" => Answer::Wrong,
            "d" | "?" | "don't know" => Answer::Unknown,
            "u" | "undo" => Answer::Undo,
            "q" | "quit" => Answer::Stop,
            _ => continue,
        };
    }
}
