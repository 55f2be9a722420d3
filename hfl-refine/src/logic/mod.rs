//! Quantifier-free formulas over numbers, sets and uninterpreted functions.

mod print;
mod term;
mod vocabulary;

pub use print::Dialect;
pub use term::{Fun, Op, Sym, Term, Unknown};
pub use vocabulary::{Meaning, Sort, Vocabulary};
