//! Making a failing input as small as it can be.

use crate::narrow::{Bench, Find, Judge, Outcome};
use crate::space::{Purpose, Space, Term};

/// The steps that shrinking one input may take, and for how many tests if each uses up its budget.
const WORK_LIMIT: u64 = 6_000_000;
const RUNAWAY_TESTS: u64 = 40;

/// The cheapest call that small changes lead to, of those whose outcome is still `wanted`.
///
/// There is none if the call fails only because a shortcut gave the module and the reference
/// different arguments.
pub(crate) fn shrink(
    bench: &mut Bench,
    judge: Judge,
    find: &Find,
    wanted: impl Fn(Outcome) -> bool,
) -> Option<Term> {
    let most = if find.outcome.ran_out() { RUNAWAY_TESTS * bench.steps } else { WORK_LIMIT };
    let (space, limit) = (bench.space, bench.work + most.min(WORK_LIMIT));
    let attempt = |bench: &mut Bench, call: &Term| {
        let mut run = bench.start(judge, call);
        let plain = wanted(run.finish_plainly()).then(|| run.plain_term(false))?;
        (plain == run.term() || wanted(bench.start(judge, &plain).finish_plainly()))
            .then_some(plain)
    };
    let is_repeated = wanted(bench.start(judge, &find.call).finish_plainly());
    // It may have had more steps when it was found.
    let mut best = if is_repeated { attempt(bench, &find.call)? } else { find.call.clone() };
    // Of two calls that cost the same, the one that leaves more open, or has smaller numbers, says more.
    let measure = |term: &Term| {
        let chosen = || term.subterms().filter_map(|part| Some((part.sort, part.choice?)));
        let numbers = chosen().filter(|&(sort, _)| space.is_whole(sort));
        (
            term.cost(space),
            chosen().count(),
            numbers.map(|(_, it)| i128::from(it).abs()).sum::<i128>(),
        )
    };
    let mut position = 0;
    let mut unchanged = 0;
    while unchanged < best.size && bench.work < limit {
        let smaller =
            candidates(space, &best, position % best.size).into_iter().find_map(|candidate| {
                let term = (bench.work < limit).then(|| attempt(bench, &candidate))?;
                term.filter(|term| measure(term) < measure(&best))
            });
        match smaller {
            Some(term) => (best, unchanged) = (term, 0),
            None => (position, unchanged) = (position % best.size + 1, unchanged + 1),
        }
    }
    Some(best)
}

/// The call with something smaller at a position. At the top, all its numbers change together.
fn candidates(space: &Space, call: &Term, position: usize) -> Vec<Term> {
    if position == 0 {
        return renumberings(space, call);
    }
    let old = call.at(position);
    let Some(choice) = old.choice else { return Vec::new() };
    let mut new = vec![Term::open(old.sort)];
    if let Some(scalar) = space[old.sort].scalar {
        let cheaper = space.constants.within(scalar, space.cost(old.sort, choice).min(3));
        let nearer = (1..8)
            .map(|shift| choice - (choice >> shift))
            .chain([choice - choice.signum(), choice.saturating_abs()]);
        let values = cheaper.into_iter().chain(nearer.filter(|_| space.is_whole(old.sort)));
        new.extend(values.map(|value| Term::new(old.sort, value, [])));
    }
    new.extend(old.subterms().skip(1).filter(|part| part.sort == old.sort).cloned());
    for (other, maker) in
        space.makers(old.sort, Purpose::Basic).filter(|&(other, _)| other != choice).take(12)
    {
        let mut unused = old.parts.to_vec();
        let reuse = |&sort| match unused.iter().position(|part| part.sort == sort) {
            Some(index) => unused.remove(index),
            None => Term::open(sort),
        };
        new.push(Term::new(old.sort, other, maker.arguments.iter().map(reuse)));
    }
    new.into_iter().map(|term| call.replace(position, term)).collect()
}

/// Changes that keep the order of the numbers, or at least which of them are equal.
fn renumberings(space: &Space, call: &Term) -> Vec<Term> {
    let wholes = call.subterms().filter(|part| space.is_whole(part.sort));
    let mut numbers: Vec<i64> = wholes.filter_map(|part| part.choice).collect();
    numbers.sort_unstable();
    numbers.dedup();
    let mut terms = vec![
        call.renumber(space, &|number| numbers.partition_point(|&other| other < number) as i64),
    ];
    for &moved in &numbers {
        let closer = |number: i64| number - number.signum();
        terms.push(call.renumber(space, &|number| {
            if number >= moved && moved > 0 { closer(number) } else { number }
        }));
        terms.push(
            call.renumber(space, &|number| if number == moved { closer(number) } else { number }),
        );
    }
    terms
}
