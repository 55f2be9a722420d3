//! The calls of a Haskell run: as a tree, as questions, and as a profile.
//!
//! This crate is internal to hfl, and any release may change it. `hfl_locate::trace`, `debug` and
//! `profile` are the stable ways in, and that crate exports the types of their results.
//!
//! A [`Subject`] is a suite that has run. To trace one of its tests, its code is rewritten to log
//! each call, and the test is run again. The parent of a call is the call whose code names the
//! function, so the tree follows the source and not the order of demand.

mod call;
mod debug;
mod definitions;
mod instrument;
mod point_free;
mod profile;
mod reference;
mod stuck;
mod subject;
mod tree;
mod view;

pub use call::{Call, Chain, Trace};
pub use debug::{Answer, Blame, Dialogue, Exchange, Judge, Question, Source};
pub use profile::{Cost, Flame, Profile, Site};
pub use subject::Subject;
pub use view::View;
