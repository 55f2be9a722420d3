//! The server, as an editor talks to it.

mod client;
mod errors;
mod session;
mod suites;
