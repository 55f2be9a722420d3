//! Dense ids, shared by the libraries and the user's code.

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u32);

        impl $name {
            /// The id as a position in a table.
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

ids! {
    /// A module.
    ModuleId
    /// A top-level value: anything that has a [`Binding`](crate::Binding).
    GlobalId
    /// A data constructor. The constructors of one type are consecutive.
    ConId
    /// A name at the level of types: a data type, a synonym or a class.
    TyConId
    /// A class.
    ClassId
    /// An instance of a class.
    InstanceId
    /// A variable, bound once within its [`Binding`](crate::Binding).
    LocalId
}

/// Two ranges of [`TyConId`] have no rows: promoted constructors, and the letters of literals.
const PROMOTED: u32 = 1 << 31;
const LETTER: u32 = 1 << 30;

impl TyConId {
    /// A constructor, as a type.
    pub const fn promoted(con: ConId) -> TyConId {
        TyConId(PROMOTED | con.0)
    }

    /// The constructor that it promotes, if any.
    pub fn as_promoted(self) -> Option<ConId> {
        self.0.checked_sub(PROMOTED).map(ConId)
    }

    pub(crate) fn letter(letter: char) -> TyConId {
        TyConId(LETTER | u32::from(letter))
    }

    pub(crate) fn as_letter(self) -> Option<char> {
        char::from_u32(self.0.checked_sub(LETTER)?)
    }

    pub(crate) fn has_row(self) -> bool {
        self.0 < LETTER
    }
}
