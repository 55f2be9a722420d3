//! `hfl explore`

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use hfl_explore::{Exploration, Goal, Keep, Monitor, Options, explore};
use hfl_locate::{Error, Package, SourceFile};
use indicatif::{ProgressBar, ProgressStyle};

use crate::flags::{Criterion, Jobs, SearchBound, relative_path};
use crate::output::{Format, fail};

#[derive(clap::Args)]
pub struct Args {
    /// A module, or a package's folder
    #[arg(value_name = "FILE", value_parser = relative_path())]
    path: PathBuf,

    /// Search only for counterexamples to this function; may be repeated
    #[arg(long, value_name = "NAME")]
    property: Vec<String>,

    /// Search only for counterexamples to the `prop_` functions
    #[arg(long, conflicts_with = "property")]
    properties: bool,

    /// Search for differences from this reference solution
    #[arg(long, value_name = "FILE", value_parser = relative_path(), conflicts_with_all = ["property", "properties"])]
    against: Option<PathBuf>,

    /// Write a small suite that covers all that the search did, to a file that is not there yet
    #[arg(long, value_name = "FILE")]
    hspec: Option<PathBuf>,

    /// What tells one test from another
    #[arg(long, value_name = "CRITERIA", value_delimiter = ',', default_value = "expression")]
    cover: Vec<Criterion>,

    /// List the first calls that were tried
    #[arg(long)]
    trace: bool,

    /// How to write the report
    #[arg(long, default_value = "text", value_parser = Format::among(&[Format::Text, Format::Json]))]
    format: Format,

    #[command(flatten)]
    bound: SearchBound,

    /// Picks the random inputs
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    #[command(flatten)]
    jobs: Jobs,
}

impl Args {
    pub fn run(self) -> ExitCode {
        if let Some(path) = self.hspec.as_ref().filter(|path| path.exists()) {
            return fail(format_args!(
                "{} is there already; remove it, or name another file",
                path.display()
            ));
        }
        self.jobs.apply();
        let result = self.explore();
        let status = self.format.print(&result);
        match (&self.hspec, result) {
            (Some(path), Ok(exploration)) => {
                write_suite(path, &exploration).map_or_else(fail, |()| status)
            }
            _ => status,
        }
    }

    fn explore(&self) -> Result<Exploration, Error> {
        let goal = match &self.against {
            Some(reference) => Goal::Against(SourceFile::read(reference)?),
            None if self.properties || !self.property.is_empty() => {
                Goal::Properties(self.property.clone())
            }
            None => Goal::Everything,
        };
        let style = ProgressStyle::with_template("{bar:30} {msg}").expect("the template is valid");
        let bar = ProgressBar::new(100)
            .with_style(style)
            .with_finish(indicatif::ProgressFinish::AndClear);
        let monitor = Monitor::default().listening(move |progress| {
            bar.set_message(format!("{} tests", progress.trials));
            bar.set_position((100.0 * progress.share) as u64);
        });
        let mut options = Options::default();
        options.goal = goal;
        options.bound = self.bound.get();
        options.seed = self.seed;
        options.criteria = Criterion::combine(&self.cover);
        options.keep = if self.hspec.is_some() { Keep::CoveringAndFailing } else { Keep::Nothing };
        options.trace = self.trace;
        options.monitor = monitor.interrupted_by(crate::interrupt::flag());
        Ok(explore(&Package::open(&[&self.path])?, &options)?)
    }
}

fn write_suite(path: &Path, exploration: &Exploration) -> Result<(), String> {
    let text = exploration.suite.hspec().map_err(|error| error.to_string())?;
    let written = File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
    written.map_err(|error| format!("cannot write {}: {error}", path.display()))
}
