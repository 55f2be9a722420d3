//! `hfl run`

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use hfl_eval::{Action, Budget, Ending, Host};
use hfl_locate::{Error, Options, Package, SourceFile, Tests, Trace, View};
use hfl_report::{Report, Status, Tone};
use hfl_syntax::ReadError;

use crate::flags::relative_path;
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// Count the lines that run, and write them here as LCOV
    #[arg(long, value_name = "FILE")]
    coverage: Option<PathBuf>,
    /// The most stack that the program may use
    #[arg(long, value_name = "MIB", default_value_t = 512, value_parser = clap::value_parser!(u16).range(1..))]
    stack: u16,
    /// The module that defines `main`
    #[arg(value_parser = relative_path())]
    file: PathBuf,
    /// The program's arguments; put `--` before any that starts with a dash
    arguments: Vec<String>,
}

impl Args {
    pub fn run(self) -> ExitCode {
        let (package, action) = match self.load() {
            Ok(loaded) => loaded,
            Err(error) => return refuse(&error),
        };
        let sources = package.files().iter().map(|file| file.source.path());
        let inputs = sources.chain(self.arguments.iter().map(Path::new));
        if let Some(Err(status)) = self.coverage.as_ref().map(|path| output::spare(path, inputs)) {
            return status;
        }
        let budget = Budget { stack: usize::from(self.stack) << 20, ..Budget::UNLIMITED };
        let name = self.file.file_name().unwrap_or_default().to_string_lossy();
        let ending = action.run(Host::system(&name, self.arguments.clone()), budget);
        let status = conclude(&name, &ending);
        replay_crash(&package, "main", self.arguments, &ending);
        if let Err(crash) = &ending.status
            && let Some(diagnosis) = hfl_diagnose::of_crash(&package, crash)
        {
            output::remark(|text| _ = text.diagnosis("The cause is", &diagnosis));
        }
        if let Some((path, trace)) = self.coverage.zip(ending.coverage)
            && let Err(error) = hfl_system::replace_file(&path, trace.to_string().as_bytes())
        {
            return output::fail(format_args!("cannot write {}: {error}", path.display()));
        }
        status
    }

    fn load(&self) -> Result<(Package, Action), Error> {
        let package = open_module(&self.file)?;
        let action = Action::main(&package, self.coverage.is_some())?;
        Ok((package, action))
    }
}

/// Shows the calls that led to a crash, if the same crash comes again in the sandbox.
///
/// Nothing is written or printed twice. A run that read outside its folder may go another way.
pub fn replay_crash(package: &Package, expression: &str, arguments: Vec<String>, ending: &Ending) {
    let Err(crash) = &ending.status else { return };
    let mut options = Options::default();
    if crash.exhausted.is_some() || ending.steps > options.budget.steps {
        return;
    }
    (options.tests, options.arguments) = (Tests::Expression(expression.into()), arguments);
    options.input = ending.host.input_so_far().map(|text| SourceFile::new("<input>", text));
    let is_of_use = |trace: &Trace| {
        let is_telling = trace.chain.links.iter().flatten().any(|it| !it.arguments.is_empty());
        is_telling
            && trace.test.reason.as_ref().is_some_and(|it| it.contains(crash.message.trim_end()))
    };
    if let Some(trace) =
        hfl_locate::trace(package, &options, &View::default()).ok().filter(is_of_use)
    {
        output::remark(|text| _ = text.line(Tone::Plain, "").chain(&trace.chain));
    }
}

/// A file with the modules that it imports.
pub fn open_module(file: &Path) -> Result<Package, Error> {
    if file.is_dir() {
        return Err(
            ReadError::Io { path: file.into(), cause: ErrorKind::IsADirectory.into() }.into()
        );
    }
    Ok(Package::open(&[file])?)
}

/// Standard output is the program's, so even a type error goes to standard error.
pub fn refuse(error: &Error) -> ExitCode {
    output::remark(|text| error.text(text));
    output::exit_code(error.status())
}

/// Reports a crash as GHC does, adds what hfl knows, and gives the exit status.
pub fn conclude(name: &str, ending: &Ending) -> ExitCode {
    let crash = match &ending.status {
        Ok(status) => return ExitCode::from(*status),
        Err(crash) => crash,
    };
    output::remark(|text| {
        for line in format!("{name}: {}", crash.message).lines() {
            text.line(Tone::Plain, line);
        }
        if let Some(explanation) = &crash.explanation {
            text.line(Tone::Plain, format_args!("  {explanation}"));
        }
        if let Some(place) = &crash.place {
            text.put(Tone::Faint, "  at ").line(Tone::Strong, place).underline(place);
        }
    });
    let is_ours = crash.is_too_large || crash.is_unsupported;
    output::exit_code(if is_ours { Status::Undone } else { Status::Fault })
}
