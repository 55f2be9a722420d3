//! Behaviour of the public API.

mod examples;
mod laws;
mod tracefiles;
