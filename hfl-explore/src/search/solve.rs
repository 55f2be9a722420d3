//! Solving for the number or character that brings a comparison to a tie, by the secant method.

use rustc_hash::FxHashMap;

use super::comparisons::Watch;
use crate::narrow::Judge;
use crate::space::{Choice, Scalar, Term};

/// How many calls one comparison is solved from, and how many of a call's values are tried.
const ATTEMPTS: u32 = 6;
const MOST_UNKNOWNS: usize = 8;
/// The first changes to a value. A division hides the small one.
const NUDGES: [Choice; 2] = [1, 1000];
const MOST_GUESSES: usize = 24;
/// Beyond this, a right program may well overflow.
const LARGEST: i128 = 1 << 31;

#[derive(Clone)]
pub(super) struct Solver<'s> {
    pub watch: Watch<'s>,
    /// The attempts on each comparison. One that has been tied has had them all.
    attempts: FxHashMap<usize, u32>,
}

impl<'s> Solver<'s> {
    pub fn new(watch: Watch<'s>) -> Self {
        Solver { watch, attempts: FxHashMap::default() }
    }

    /// Variations of a call at, and on each side of, the ties that no call has reached yet.
    pub fn boundaries(&mut self, judge: Judge, call: &Term) -> Vec<Term> {
        let space = self.watch.bench.space;
        let is_unknown = |(_, part): &(usize, &Term)| {
            part.choice.is_some()
                && matches!(space[part.sort].scalar, Some(Scalar::Whole | Scalar::Letter))
        };
        let unknowns = call.subterms().enumerate().filter(is_unknown).take(MOST_UNKNOWNS);
        let unknowns: Vec<Unknown> =
            unknowns.map(|(position, _)| Unknown { call, position, judge }).collect();
        if unknowns.is_empty() {
            return Vec::new();
        }
        let (mut open, mut calls) = (self.watch.gaps(judge, call), Vec::new());
        open.retain(|&comparison, gaps| {
            let attempts = self.attempts.entry(comparison).or_default();
            *attempts += if gaps.contains(&0) { ATTEMPTS + 1 } else { 1 };
            *attempts <= ATTEMPTS
        });
        for (unknown, nudge) in
            NUDGES.iter().flat_map(|nudge| unknowns.iter().map(move |it| (it, nudge)))
        {
            let start = call.at(unknown.position).choice.unwrap_or_default();
            let next = start.saturating_add(*nudge);
            let Some(nudged) = self.with(unknown, next).filter(|_| !open.is_empty()) else {
                continue;
            };
            let nudged = self.watch.gaps(judge, &nudged);
            open.retain(|&comparison, gaps| {
                let Some(after) = nudged.get(&comparison) else { return true };
                let root = self.root(unknown, comparison, [(start, gaps[0]), (next, after[0])]);
                let near = root.into_iter().flat_map(|root| [root, root - 1, root + 1]);
                calls.extend(near.filter_map(|value| self.with(unknown, value)));
                root.is_none()
            });
        }
        calls
    }

    /// The value nearest to a tie, from two values and their gaps.
    fn root(
        &mut self,
        unknown: &Unknown,
        comparison: usize,
        mut points: [(Choice, i128); 2],
    ) -> Option<Choice> {
        for _ in 0..MOST_GUESSES {
            let [(old, old_gap), (new, gap)] = points;
            let run = i128::from(new) - i128::from(old);
            let step = gap.checked_mul(run)?.checked_div(gap - old_gap)?;
            let guess = (i128::from(new) - step).clamp(-LARGEST, LARGEST) as Choice;
            if step == 0 {
                return Some(guess);
            }
            let gaps =
                self.with(unknown, guess).map(|call| self.watch.gaps(unknown.judge, &call))?;
            match gaps.get(&comparison) {
                Some(gaps) if gaps[0] != 0 => points = [(new, gap), (guess, gaps[0])],
                _ => return Some(guess),
            }
        }
        None
    }

    /// The call with another value for an unknown, if its type has that value.
    fn with(&self, Unknown { call, position, .. }: &Unknown, value: Choice) -> Option<Term> {
        let sort = call.at(*position).sort;
        let is_letter = u32::try_from(value).ok().and_then(char::from_u32).is_some();
        let exists = is_letter || self.watch.bench.space.is_whole(sort);
        exists.then(|| call.replace(*position, Term::new(sort, value, [])))
    }
}

/// A number or character in a call.
struct Unknown<'c> {
    call: &'c Term,
    position: usize,
    judge: Judge,
}
