//! Runs Haskell programs and their tests.
