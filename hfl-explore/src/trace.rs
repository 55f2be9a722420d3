//! The list of what a search tried.

use crate::Trial;
use crate::narrow::{Cause, Outcome};
use crate::replay::Replayer;
use crate::search::SearchLog;

/// The expressions that were pruned, then each function's calls, smallest first.
pub(crate) fn trials(replayer: &Replayer, log: &SearchLog) -> Vec<Trial> {
    let subject = replayer.subject;
    let text = |target: usize, term| {
        replayer.renderer(subject.targets[target].module, "_").expression(term)
    };
    let pruned = (log.pruned.iter()).map(|(term, earlier)| Trial {
        pattern: text(0, term),
        result: format!("same as {}", text(0, earlier)),
    });
    let mut finds: Vec<_> = log.trace.iter().collect();
    finds.sort_by_cached_key(|find| (find.target, find.call.cost(&subject.space)));
    let calls = finds.into_iter().map(|find| {
        let result = match find.outcome {
            Outcome::Passed | Outcome::Unfinished { agrees: true } => "ok",
            Outcome::Rejected => "does not apply",
            Outcome::Failed(Cause::False) => "fails",
            Outcome::Unfinished { .. } | Outcome::Failed(Cause::Exhausted(_)) => "takes too long",
            Outcome::Failed(_) => "crashes",
        };
        Trial { pattern: text(find.target, &find.call), result: result.to_owned() }
    });
    let mut seen = rustc_hash::FxHashSet::default();
    pruned.chain(calls).filter(|trial| seen.insert(trial.pattern.clone())).collect()
}
