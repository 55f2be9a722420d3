//! A program's output as its test.

use std::path::Path;
use std::sync::Arc;

use hfl_eval::{Difference, Host, Value};
use hfl_load::{LoadError, Loader};
use hfl_syntax::{Class, Diagnostic, PackageFile, ReadError, Role, SourceFile, Span};
use hfl_types::{GlobalId, Goal, known};

use crate::mentions::top_level;
use crate::plan::{Expects, Plan, Single};

/// The extensions of a file of expected output, in a folder of them.
const OUTPUTS: [&str; 2] = ["out", "ans"];

/// A test that `main` prints a text. Line ends and a last newline make no difference.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OutputTest {
    /// What it is to print. The test has this file's name.
    pub output: SourceFile,
    /// Its own standard input.
    pub input: Option<SourceFile>,
}

impl OutputTest {
    /// A test with no input.
    pub fn new(output: SourceFile) -> Self {
        Self { output, input: None }
    }

    /// A test for each `NAME.out` or `NAME.ans` of a folder, whose input is any `NAME.in`.
    pub fn read_folder(folder: impl AsRef<Path>) -> Result<Vec<Self>, ReadError> {
        let folder = folder.as_ref();
        let unreadable = |path: &Path, cause| ReadError::Io { path: path.into(), cause };
        let entries = folder.read_dir().and_then(|all| all.map(|it| Ok(it?.path())).collect());
        let mut paths: Vec<_> = entries.map_err(|cause| unreadable(folder, cause))?;
        paths
            .retain(|it| !it.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b".")));
        paths.sort_by_key(|path| (path.as_os_str().len(), path.clone()));
        let is = |path: &Path, kinds: &[&str]| {
            path.extension()
                .is_some_and(|it| kinds.iter().any(|kind| it.eq_ignore_ascii_case(kind)))
        };
        let partner = |of: &Path, kinds: &[&str]| {
            paths.iter().find(|path| path.file_stem() == of.file_stem() && is(path, kinds))
        };
        let mut tests = Vec::new();
        for path in &paths {
            if is(path, &OUTPUTS) {
                let input = partner(path, &["in"]).map(SourceFile::read).transpose()?;
                tests.push(Self { input, ..Self::new(SourceFile::read(path)?) });
            } else if is(path, &["in"]) && partner(path, &OUTPUTS).is_none() {
                return Err(unreadable(
                    &path.with_extension("out"),
                    std::io::ErrorKind::NotFound.into(),
                ));
            }
        }
        Ok(tests)
    }

    /// Gives a sandbox this test's input and expectation.
    pub(crate) fn stage(&self, host: Host) -> Host {
        let host = if self.input.is_some() { with_input(host, self.input.as_ref()) } else { host };
        host.expecting(self.output.text())
    }
}

/// The program finds plain line ends, as it would on Windows.
pub(crate) fn with_input(host: Host, input: Option<&SourceFile>) -> Host {
    host.with_input(&input.map_or("", SourceFile::text).replace("\r\n", "\n"))
}

pub(crate) fn plan(loader: &mut Loader, tests: &[OutputTest]) -> Result<Plan, LoadError> {
    let main = program(loader)?;
    let single = |test: &OutputTest| Single {
        name: test.output.path().display().to_string(),
        test: Ok(main),
        expects: Expects::Program(Some(Arc::new(test.clone()))),
    };
    Ok(Plan { singles: tests.iter().map(single).collect(), ..Plan::default() })
}

/// One test: that GHCi would evaluate an expression without a crash, in the first file's scope.
pub(crate) fn expression(loader: &mut Loader, text: &str) -> Result<Plan, LoadError> {
    let scope = loader.prompt()?;
    let test = loader.add_text(scope, &SourceFile::new("<expression>", text), &Goal::Prompt)?;
    let single = Single { name: text.to_owned(), test: Ok(test), expects: Expects::Program(None) };
    Ok(Plan { singles: vec![single], ..Plan::default() })
}

/// The position of the file with the program's `main`: the first that is no test suite, if any is.
pub(crate) fn main_file(files: &[PackageFile]) -> usize {
    let has_main = |entry: &PackageFile| {
        entry.source.code().lines().any(|line| line.trim_start().starts_with("main"))
    };
    let is_program = |entry: &PackageFile| entry.role == Role::Code && has_main(entry);
    files.iter().position(is_program).or_else(|| files.iter().position(has_main)).unwrap_or(0)
}

fn program(loader: &mut Loader) -> Result<GlobalId, LoadError> {
    let module = match loader.package().files() {
        [] => loader.prompt()?,
        files => loader.load(main_file(files))?,
    };
    let is_action =
        |&main: &GlobalId| loader.world().global(main).scheme.ty.head() == Some(known::IO);
    top_level(loader, module, "main").filter(is_action).ok_or_else(|| {
        let message = "there is no `main :: IO ()` whose output could be tested";
        let error = Diagnostic::new(Class::Scope, "bad-main", Span::default(), message);
        LoadError::new(&loader.modules()[module].source, Role::Code, vec![error])
    })
}

/// The expected line and the actual one, quoted so that their spaces show.
pub(crate) fn sides(difference: &Difference) -> [Option<String>; 2] {
    let quoted = |line: &Option<String>| match line {
        Some(line) => Value::String(line.clone()).to_string(),
        None => "the end of the output".to_owned(),
    };
    [&difference.expected, &difference.actual].map(|line| Some(quoted(line)))
}
