//! Type-checking a package.

use hfl_eval::{Loader, Typing};
use hfl_syntax::{Class, Package};

use crate::type_error::{check_with_ghc, diagnose};
use crate::{CheckMethod, Engine, Error, GhcError};

/// The settings of [`check_with`].
#[derive(Clone, Debug, Default)]
pub struct CheckOptions {
    /// Whose type checker is asked.
    pub engine: Engine,
    /// How the cause of a type error is found.
    pub method: CheckMethod,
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
/// use hfl_locate::{Error, Package, SourceFile, check};
///
/// let source = "\
/// shout :: String -> String
/// shout text = text ++ mark
///   where mark = '!'
/// ";
/// let package = Package::from_sources([SourceFile::new("Shout.hs", source)]);
/// let Err(Error::IllTyped(found)) = check(&package) else { panic!() };
/// let cause = &found.errors[0].causes[0];
/// assert_eq!((cause.place.line(), cause.place.text()), (3, "'!'"));
/// ```
pub fn check(package: &Package) -> Result<WellTyped, Error> {
    check_with(package, &CheckOptions::default())
}

/// [`check`], with another engine or method.
pub fn check_with(package: &Package, options: &CheckOptions) -> Result<WellTyped, Error> {
    match &options.engine {
        Engine::Ghc(ghc) => check_with_ghc(package, ghc, options.method)?,
        Engine::Builtin => {
            let mut loader = Loader::new(package, Typing::Checked);
            loader
                .load_all()
                .map_err(|error| diagnose(package, loader.world(), error, options.method))?;
        }
    }
    Ok(WellTyped { modules: package.files().len() })
}

/// If a type error in one of the package's files is why its tests did not run, finds the cause.
pub(crate) fn with_cause(package: &Package, engine: &Engine, error: Error) -> Error {
    let method = CheckMethod::default();
    let explained = match (&error, engine) {
        (Error::Load(load), _) if load.class() == Class::Type => {
            let mut loader = Loader::new(package, Typing::Checked);
            let file =
                package.files().iter().position(|file| file.source.path() == load.file.path());
            file.and_then(|file| loader.load(file).err())
                .map(|again| diagnose(package, loader.world(), again, method))
        }
        (Error::Ghc(GhcError::Build { .. }), Engine::Ghc(ghc)) => {
            check_with_ghc(package, ghc, method).err()
        }
        _ => None,
    };
    explained.filter(|it| matches!(it, Error::IllTyped(_))).unwrap_or(error)
}
