//! Random narrowing: a random choice at each hole, taken back when it breaks a precondition.

use fastrand::Rng;
use hfl_types::{Value, known};

use super::Pools;
use crate::narrow::{Hole, Mark, Outcome, Run};
use crate::space::{Choice, Maker, Purpose, Scalar, SortId, Space, Spelling};

/// Past this many parts, an input is finished as soon as it can be.
const CROWDED: usize = 300;
/// How often one hole is chosen afresh before the search goes further back.
const ATTEMPTS: u32 = 3;

/// The habits of one test. Tests differ in them, since no one distribution suits every program.
#[derive(Default)]
pub(crate) struct Style {
    /// About how many constructors an open part gets.
    pub size: u32,
    /// How many choices may be taken back.
    pub retries: u32,
    /// The chance of a shortcut, where there is one.
    pub shortcuts: f32,
    /// Decides which makers this test favours.
    pub taste: u64,
    /// Whether a list has just as many elements as its size.
    pub has_exact_lists: bool,
    /// Whether numbers are positive and differ from each other, so that no two can be confused.
    pub has_distinct_numbers: bool,
    /// Whether the whole input is chosen first. Code that wrongly ignores a part never asks for it.
    pub is_eager: bool,
    /// Whether texts are mostly made of the ready-made ones.
    pub is_wordy: bool,
    /// The only letters to use, unless it is empty.
    pub palette: Vec<Choice>,
}

impl Style {
    fn weight(&self, sort: SortId, choice: Choice) -> f32 {
        let hash = std::hash::BuildHasher::hash_one(
            &rustc_hash::FxBuildHasher,
            (self.taste, sort, choice),
        );
        [0.2, 1.0, 1.0, 3.0][(hash >> 20) as usize % 4]
    }
}

/// A choice that may be made again.
struct Fork {
    mark: Mark,
    hole: Hole,
    tried: Vec<Choice>,
}

struct Chooser<'a> {
    space: &'a Space,
    style: &'a Style,
    rng: &'a mut Rng,
    /// The size that each cell aims at.
    sizes: Vec<u32>,
}

/// Runs a test to its end.
pub(crate) fn narrow<'r>(
    run: &mut Run<'r, '_>,
    style: &Style,
    pools: &'r Pools,
    rng: &mut Rng,
) -> Outcome {
    let mut chooser = Chooser { space: run.bench.space, style, rng, sizes: Vec::new() };
    let (mut forks, mut retries) = (Vec::<Fork>::new(), style.retries);
    loop {
        let open = if style.is_eager { run.first_open() } else { None };
        match open.map_or_else(|| run.advance(), Err) {
            Err(hole) => {
                // A small abstract value is one of those known to be distinct.
                let pool = pools.of(run.sort(hole));
                if !pool.is_empty() && chooser.size(run, hole.cell()) < 2 {
                    let (term, _) =
                        &pool[chooser.rng.usize(..pool.len()).min(chooser.rng.usize(..pool.len()))];
                    run.follow(hole, term, term.choice.unwrap_or_default());
                    continue;
                }
                let Some(choice) = chooser.pick(run, hole, &[]) else { return Outcome::Rejected };
                if retries > 0 && chooser.space[run.sort(hole)].makers.len() != 1 {
                    forks.push(Fork { mark: run.mark(), hole, tried: vec![choice] });
                }
                chooser.commit(run, hole, choice);
            }
            Ok(Outcome::Rejected) if retries > 0 => loop {
                let Some(fork) = forks.last_mut() else { return Outcome::Rejected };
                let is_spent = fork.tried.len() as u32 >= ATTEMPTS;
                let Some(choice) =
                    (!is_spent).then(|| chooser.pick(run, fork.hole, &fork.tried)).flatten()
                else {
                    forks.pop();
                    continue;
                };
                fork.tried.push(choice);
                run.undo(fork.mark);
                chooser.commit(run, fork.hole, choice);
                retries -= 1;
                break;
            },
            Ok(outcome) => return outcome,
        }
    }
}

impl Chooser<'_> {
    fn size(&self, run: &Run, cell: usize) -> u32 {
        if run.cells.len() > CROWDED {
            0
        } else {
            self.sizes.get(cell).copied().unwrap_or(self.style.size)
        }
    }

    fn pick(&mut self, run: &Run, hole: Hole, tried: &[Choice]) -> Option<Choice> {
        let (space, sort, size) = (self.space, run.sort(hole), self.size(run, hole.cell()));
        if space[sort].scalar == Some(Scalar::Letter)
            && tried.is_empty()
            && !self.style.palette.is_empty()
        {
            return self.rng.choice(&self.style.palette).copied();
        }
        if let Some(scalar) = space[sort].scalar {
            let wholes =
                run.cells.iter().filter(|cell| scalar == Scalar::Whole && cell.sort == sort);
            let used: Vec<Choice> = wholes.filter_map(|cell| cell.choice).collect();
            if scalar == Scalar::Whole && self.style.has_distinct_numbers {
                let most = (3 * self.style.size as usize / 2).max(used.len() + tried.len()) + 1;
                let unused =
                    (1..=most as Choice).filter(|it| !used.contains(it) && !tried.contains(it));
                return self.rng.choice(Vec::from_iter(unused));
            }
            let scale = self.style.size + used.len() as u32;
            let values =
                std::iter::repeat_with(|| space.constants.random(scalar, scale, &used, self.rng));
            return values.take(8).find(|choice| !tried.contains(choice));
        }
        if run.cells.len() > CROWDED && tried.is_empty() {
            return space.plainest(sort);
        }
        if self.style.has_exact_lists && space.is_list(sort) && tried.is_empty() {
            let wanted =
                Spelling::Name(Value::Con(if size > 0 { known::CONS } else { known::NIL }));
            let mut makers = space.makers(sort, Purpose::Basic);
            return makers.find(|(_, maker)| maker.spelling == wanted).map(|(choice, _)| choice);
        }
        let wants_shortcut = size > 0 && self.rng.f32() < self.style.shortcuts;
        let shortcut =
            wants_shortcut.then(|| self.weighted(sort, Purpose::Shortcut, size, tried)).flatten();
        shortcut.or_else(|| self.weighted(sort, Purpose::Basic, size, tried))
    }

    /// The makers with parts share a chance that grows with the size, and the others share the rest.
    fn weighted(
        &mut self,
        sort: SortId,
        purpose: Purpose,
        size: u32,
        tried: &[Choice],
    ) -> Option<Choice> {
        let makers =
            || self.space.makers(sort, purpose).filter(|(choice, _)| !tried.contains(choice));
        let is_text = |maker: &Maker| matches!(maker.spelling, Spelling::Text(_));
        let grows = |maker: &Maker| {
            !is_text(maker) && maker.arguments.iter().any(|&part| self.space[part].scalar.is_none())
        };
        let growing = makers().filter(|(_, maker)| grows(maker)).count() as f32;
        let constants =
            makers().filter(|(_, maker)| maker.cost > 1 && !grows(maker)).count() as f32;
        let weight = |choice, maker: &Maker| {
            let share = match (grows(maker), maker.cost > 1) {
                (true, _) => (1.5 * size as f32 + 0.05) / growing,
                (false, true) if self.style.is_wordy && is_text(maker) => {
                    (1.0 + 2.0 * size as f32) / constants
                }
                (false, true) => (0.5 + 0.2 * size as f32) / constants,
                (false, false) => 1.0,
            };
            share * self.style.weight(sort, choice)
        };
        let mut left =
            self.rng.f32() * makers().map(|(choice, maker)| weight(choice, maker)).sum::<f32>();
        let chosen = makers().find(|&(choice, maker)| {
            left -= weight(choice, maker);
            left <= 0.0
        });
        chosen.map(|(choice, _)| choice)
    }

    /// Makes a choice, and shares its cell's size among the parts.
    fn commit(&mut self, run: &mut Run, hole: Hole, choice: Choice) {
        let (sort, size) = (run.sort(hole), self.size(run, hole.cell()));
        run.choose(hole, choice);
        let parts = self.space.arguments(sort, choice);
        let space = self.space;
        // A child may stand in a `Maybe` or a list.
        let is_recursive = |part: SortId| {
            part == sort
                || space.makers(part, Purpose::Basic).any(|(_, it)| it.arguments.contains(&sort))
        };
        let recursive = parts.iter().filter(|&&part| is_recursive(part)).count() as u32;
        let is_square = self.style.has_exact_lists && self.style.size <= 4;
        self.sizes.resize(run.parts(hole.cell()).start, self.style.size);
        self.sizes.extend(parts.iter().map(|&part| match recursive {
            _ if is_recursive(part) => {
                (size.saturating_sub(1) + self.rng.u32(..recursive)) / recursive
            }
            // A short list of lists is a square.
            1 if is_square => self.style.size,
            0 => size.saturating_sub(u32::from(self.rng.bool())),
            _ => self.rng.u32(..=size.div_ceil(2)),
        }));
    }
}
