//! `hfl explain`

use std::io::{self, Write};
use std::process::ExitCode;

use clap::builder::PossibleValuesParser;
use hfl_locate::lessons;
use hfl_report::{Status, Text, Tone};

use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// The mistake's name, such as int-overflow
    #[arg(ignore_case = true, hide_possible_values = true, value_parser = PossibleValuesParser::new(lessons().map(|it| it.code)))]
    code: Option<String>,
}

impl Args {
    pub fn run(self) -> ExitCode {
        let mut text = Text::new(true);
        for lesson in lessons() {
            match &self.code {
                Some(code) if code.eq_ignore_ascii_case(lesson.code) => _ = text.lesson(lesson),
                Some(_) => {}
                None => {
                    _ = text
                        .put(Tone::Strong, format_args!("{:<23}", lesson.code))
                        .line(Tone::Plain, lesson.title)
                }
            }
        }
        let written = anstream::AutoStream::auto(io::stdout()).write_all(text.as_str().as_bytes());
        output::finish(written, Status::Clean)
    }
}
