//! Why a search could not start.

use hfl_eval::LoadError;

/// Why a search could not start.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The code, the reference or the query does not load.
    #[error(transparent)]
    Load(#[from] LoadError),
    /// No function of the module can be called.
    #[error("there is no function to explore")]
    NothingToExplore,
    /// The module has no such property.
    #[error("there is no property named `{0}`")]
    UnknownProperty(String),
    /// The function does not say whether something holds.
    #[error(
        "`{name}` has type `{ty}`, but a property must give a `Bool` or a QuickCheck `Property`"
    )]
    NotAProperty {
        /// The function.
        name: String,
        /// Its type.
        ty: String,
    },
    /// The module and the reference have nothing to compare.
    #[error("the reference has no function with the name and type of one in the module")]
    NothingInCommon,
    /// A test suite cannot import the module.
    #[error(
        "a test suite cannot import `Main`: give the file a header such as `module Solution where`"
    )]
    NotImportable,
}
