//! Delta debugging, for any language.
//!
//! A [`Search`] asks an oracle about subsets of some items. It can [minimise](Search::minimise) a
//! failing input, [isolate](Search::isolate) the difference between a passing and a failing one,
//! or find the [smallest removals](Search::correction_sets) that make it pass.
//!
//! ```
//! use hfl_delta::{Outcome, Search};
//!
//! let letters: Vec<char> = "delta debugging".chars().collect();
//! let mut search = Search::new(&letters, |kept| {
//!     let crashes = kept.contains(&&'l') && kept.contains(&&'n');
//!     Ok::<_, std::convert::Infallible>(if crashes { Outcome::Fail } else { Outcome::Pass })
//! });
//! assert_eq!(search.minimise(), Ok(vec![2, 13]));
//! ```
//!
//! [`moieties`] groups lines that make no sense apart, [`Quality`] scores a debugger's answer,
//! and [`Reducer`] shrinks a file against a command.

mod correction;
mod isolate;
mod metrics;
mod minimise;
mod moiety;
mod reduce;
mod search;

pub use hfl_system::ProcessError;
pub use isolate::Isolated;
pub use metrics::Quality;
pub use moiety::{moieties, moieties_from_starts};
pub use reduce::{Behaviour, Grain, ReduceError, Reducer, Reduction};
pub use search::{Counts, Outcome, Progress, Search};

/// Callers keep these on other threads.
const _: () = {
    const fn is_shared<T: Send + Sync>() {}
    is_shared::<(Reducer, Reduction, ReduceError)>();
};
