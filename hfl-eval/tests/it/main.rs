//! The engine and its libraries, tested from outside. Tests that need GHC are ignored by default.

mod calls;
mod docs;
mod exports;
mod fixture;
mod ghc;
mod machine;
mod newest;
mod optimiser;
mod programs;
mod salvage;
