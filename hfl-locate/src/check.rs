//! Type-checking a package.

use std::path::{Path, PathBuf};

use hfl_blame::Rejection;
use hfl_diagnose::Diagnosis;
use hfl_eval::Monitor;
use hfl_ghc::Driver;
use hfl_load::{LoadError, Loader, Typing};
use hfl_syntax::{Class, Diagnostic, Package, Role};

use crate::error::go_on;
use crate::{CheckMethod, Engine, Error, GhcError, Options};

/// The settings of [`check`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CheckOptions {
    /// Whose type checker is asked.
    pub engine: Engine,
    /// How the cause of a type error is found.
    pub method: CheckMethod,
    /// Hears of each variant that is checked in the search for a cause. Interrupting it gives
    /// [`Error::Interrupted`] before the next module or variant.
    pub monitor: Monitor,
    /// Have the built-in engine check only the file with this path, and what it imports.
    pub only: Option<PathBuf>,
    /// Have [`review`] give the checker's own errors at once, as [`Error::Load`], and seek no cause.
    pub skips_causes: bool,
}

impl CheckOptions {
    /// The indices of the files to check.
    fn files(&self, package: &Package) -> Vec<usize> {
        let is_chosen = |&file: &usize| self.chooses(package.files()[file].source.path());
        (0..package.files().len()).filter(is_chosen).collect()
    }

    fn chooses(&self, file: &Path) -> bool {
        self.only.as_ref().is_none_or(|only| only == file)
    }
}

/// The result for a package with no syntax, scope or type error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WellTyped {
    /// How many modules were checked.
    pub modules: usize,
}

/// Parses and type-checks every file of a package.
///
/// Type errors come with their causes as [`Error::IllTyped`], and the others as [`Error::Load`].
///
/// ```
/// use hfl_locate::{CheckOptions, Error, Package, SourceFile, check};
///
/// let source = "\
/// shout :: String -> String
/// shout text = text ++ mark
///   where mark = '!'
/// ";
/// let package = Package::from_sources([SourceFile::new("Shout.hs", source)]);
/// let Err(Error::IllTyped(found)) = check(&package, &CheckOptions::default()) else { panic!() };
/// let cause = &found.errors[0].causes[0];
/// assert_eq!((cause.place.line(), cause.place.text()), (3, "'!'"));
/// ```
pub fn check(package: &Package, options: &CheckOptions) -> Result<WellTyped, Error> {
    let files = options.files(package);
    let modules = files.len();
    match check_files(package, files, options) {
        Ok(()) => Ok(WellTyped { modules }),
        Err(error)
            if matches!(options.engine, Engine::Builtin)
                && options.method == CheckMethod::default() =>
        {
            Err(advised(package, error))
        }
        Err(error) => Err(error),
    }
}

/// The result of [`review`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reviewed {
    /// What [`check`] gives.
    pub checked: WellTyped,
    /// The well-known mistakes that the code alone shows, by module and then by place.
    pub warnings: Vec<Diagnosis>,
}

/// Does what [`check`] does, and also looks for well-known mistakes.
///
/// ```
/// use hfl_locate::{CheckOptions, Package, SourceFile, review};
///
/// let package = Package::from_sources([SourceFile::new("Down.hs", "down = [10 .. 1]")]);
/// assert_eq!(review(&package, &CheckOptions::default())?.warnings[0].code, "descending-range");
/// # Ok::<(), hfl_locate::Error>(())
/// ```
pub fn review(package: &Package, options: &CheckOptions) -> Result<Reviewed, Error> {
    let mut loader = Loader::new(package, Typing::Checked);
    loader.record_facts();
    if matches!(options.engine, Engine::Builtin) {
        let files = options.files(package);
        let loaded = files.iter().try_for_each(|&file| {
            go_on(&options.monitor)?;
            loader.load(file).map(drop).map_err(Error::from)
        });
        if loaded.is_ok() || options.skips_causes {
            loaded?;
            let mut warnings = hfl_diagnose::warnings(&loader);
            warnings.retain(|warning| options.chooses(warning.place.source.path()));
            return Ok(Reviewed { checked: WellTyped { modules: files.len() }, warnings });
        }
    }
    check(package, options).map(|checked| Reviewed { checked, warnings: Vec::new() })
}

/// An error in other words, if a well-known mistake is behind it.
fn advised(package: &Package, error: Error) -> Error {
    match error {
        Error::Load(mut load) => {
            if let Some(advice) = hfl_diagnose::advise(package, &load, None) {
                // Names that are missing on other lines are other mistakes.
                let line = |it: &Diagnostic| load.file.line_of(it.span().start);
                let others = load.diagnostics.iter().filter(|it| {
                    it.class == Class::Scope && line(it) != line(&load.diagnostics[0])
                });
                load.diagnostics = [advice].into_iter().chain(others.cloned()).collect();
            }
            load.into()
        }
        Error::IllTyped(mut found) if found.errors.len() <= 1 => {
            let load = LoadError::new(&found.file, Role::Code, found.diagnostics.clone());
            let blamed = found.errors.first().map(|error| error.causes[0].place.span);
            match hfl_diagnose::advise(package, &load, blamed) {
                Some(advice) if advice.class != Class::Type => {
                    return LoadError::new(&found.file, Role::Code, vec![advice]).into();
                }
                Some(advice) => (found.errors, found.diagnostics) = (Vec::new(), vec![advice]),
                None => {}
            }
            Error::IllTyped(found)
        }
        other => other,
    }
}

/// Checks at least the files with these indices.
fn check_files(
    package: &Package,
    files: impl IntoIterator<Item = usize>,
    options: &CheckOptions,
) -> Result<(), Error> {
    let CheckOptions { engine, method, monitor, .. } = options;
    let rejection = match engine {
        Engine::Builtin => Ok(hfl_blame::check(package, files, *method, monitor)),
        Engine::Ghc(settings) => Driver::new(settings, monitor).check(package, *method),
    };
    go_on(monitor)?;
    match rejection? {
        None => Ok(()),
        Some(Rejection::Load(error)) => Err(error.into()),
        Some(Rejection::IllTyped(found)) => Err(Error::IllTyped(found)),
    }
}

/// If a type error in one of the package's files is why its tests did not run, finds the cause.
pub(crate) fn with_cause(package: &Package, options: &Options, error: Error) -> Error {
    let file = match &error {
        Error::Load(load) if load.class() == Class::Type => {
            package.files().iter().position(|file| file.source.path() == load.file.path())
        }
        Error::Ghc(GhcError::Build { .. }) => None,
        Error::Load(_) => return advised(package, error),
        _ => return error,
    };
    let (engine, monitor) = (options.engine.clone(), options.monitor.clone());
    match check_files(package, file, &CheckOptions { engine, monitor, ..CheckOptions::default() }) {
        Err(found @ (Error::IllTyped(_) | Error::Interrupted)) => advised(package, found),
        _ => error,
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicU64, Ordering};

    use hfl_syntax::SourceFile;

    use super::*;

    #[test]
    fn a_monitor_hears_of_each_probe_and_can_stop_the_search() {
        let package = Package::from_sources([SourceFile::new("A.hs", "x = not 'a'\n")]);
        for method in CheckMethod::all() {
            let trials = Arc::new(AtomicU64::new(0));
            let heard = trials.clone();
            let monitor = Monitor::default()
                .listening(move |progress| _ = heard.fetch_max(progress.trials, Ordering::Relaxed));
            let mut options = CheckOptions { method, monitor, ..CheckOptions::default() };
            let Err(Error::IllTyped(found)) = check(&package, &options) else { panic!() };
            assert_eq!(trials.load(Ordering::Relaxed), found.probes.total() as u64);

            let stopper = options.monitor.clone();
            options.monitor = options.monitor.listening(move |_| stopper.interrupt());
            let is_stopped = matches!(check(&package, &options), Err(Error::Interrupted));
            assert_eq!(is_stopped, found.probes.total() > 0);
        }
    }
}
