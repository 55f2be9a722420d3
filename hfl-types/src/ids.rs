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
