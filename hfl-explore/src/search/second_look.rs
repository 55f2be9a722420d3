//! Two kinds of comparison that cost too much to make at every test: of long results, and on endless inputs.

use hfl_types::known;

use super::SearchLog;
use crate::Options;
use crate::narrow::{Find, Outcome};
use crate::replay::{BUDGET, Replayed, Replayer};
use crate::space::{Purpose, Space, Term};

/// How many calls get an endless list, and the steps in which the reference must give a page for one.
const ENDLESS_CALLS: usize = 12;
const ENDLESS_STEPS: u64 = 300_000;

/// Looks again at a function in which the search found no difference. `unfinished` is its cheapest
/// call whose comparison was cut short.
pub(super) fn look(
    replayer: &Replayer,
    log: &mut SearchLog,
    target: usize,
    unfinished: Option<&Find>,
    options: &Options,
) {
    let function = &replayer.subject.targets[target];
    let mut bench = replayer.bench();
    let mut run = |call: &Term, steps| {
        bench.steps = steps;
        let mut run = bench.start(function.judge, call);
        let outcome = run.finish_plainly();
        Find { target, call: run.term(), outcome }
    };
    let mut suspect = None;
    // Where the reference had not answered at all, it most likely loops.
    if let Some(find) = unfinished.filter(|it| it.outcome.is_right() || log.verdicts[target] == 0) {
        let find = run(&find.call, BUDGET.steps);
        if find.outcome.is_right() {
            log.verdicts[target] += 1;
            log.novel.push(find);
        } else if let Outcome::Failed(_) = find.outcome {
            suspect = Some(find);
        }
    }
    if suspect.is_none() && !options.finite_inputs && function.result().head() == Some(known::LIST)
    {
        let space = &replayer.subject.space;
        let passed =
            log.novel.iter().filter(|it| it.target == target && it.outcome == Outcome::Passed);
        let mut calls: Vec<Term> = passed.flat_map(|find| endless(space, &find.call)).collect();
        calls.sort_by_cached_key(|call| call.cost(space));
        calls.dedup();
        let mut finds = calls.iter().take(ENDLESS_CALLS).map(|call| run(call, ENDLESS_STEPS));
        suspect = finds.find(|find| matches!(find.outcome, Outcome::Failed(_)));
    }
    let Some(find) = suspect else { return };
    match replayer.failure(&find) {
        // Where the reference merely stops reading early, the task seldom asks for that.
        Some(Replayed::Fails(failure))
            if find.call.is_endless(&replayer.subject.space)
                && !failure.expected.as_ref().is_some_and(|text| text.ends_with('…')) => {}
        Some(Replayed::Fails(failure)) => log.failures.push((find, *failure)),
        Some(Replayed::Slow(call)) => _ = log.slow.insert(target, call),
        None => {}
    }
}

/// The call with each of its lists in turn repeated for ever.
fn endless(space: &Space, call: &Term) -> Vec<Term> {
    let (call, mut calls) = (call.closed(space), Vec::new());
    for (index, list) in call.parts.iter().enumerate().filter(|(_, it)| !it.parts.is_empty()) {
        for (cycle, _) in space.makers(list.sort, Purpose::Endless) {
            let mut arguments = call.parts.to_vec();
            arguments[index] = Term::new(list.sort, cycle, [list.clone()]);
            calls.push(Term::new(call.sort, 0, arguments));
        }
    }
    calls
}
