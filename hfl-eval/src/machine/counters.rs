//! Counts which source expressions a run evaluates.

use hfl_compile::bytecode::Stretch;
use hfl_load::Site;
use rustc_hash::FxHashMap;

use super::Machine;
use super::link::Linker;

#[derive(Clone)]
pub(super) struct Counters {
    pub counts: Vec<u64>,
    /// Starts with the counters that are not zero, so that resetting costs what the run did.
    pub order: Vec<u32>,
    /// How many those are.
    pub touched: usize,
    /// How many frames were dropped at each instruction, before their function could count.
    interrupted: FxHashMap<usize, u64>,
}

#[derive(Clone)]
pub(super) struct SavedCounts {
    counts: Vec<u64>,
    interrupted: FxHashMap<usize, u64>,
}

impl Counters {
    pub fn new() -> Counters {
        Counters { counts: vec![1], order: vec![0], touched: 0, interrupted: FxHashMap::default() }
    }

    pub fn resize(&mut self, counters: usize) {
        self.counts.resize(counters, 0);
        self.order.resize(counters, 0);
    }

    /// Credits a frame that will never get past this instruction.
    pub fn interrupt(&mut self, pc: usize) {
        *self.interrupted.entry(pc).or_default() += 1;
    }

    /// Takes that credit back from a frame that goes on after all.
    pub fn reprieve(&mut self, pc: usize) {
        self.interrupted.entry(pc).and_modify(|count| *count = count.saturating_sub(1));
    }

    pub fn save(&self) -> SavedCounts {
        let counts = self.order[..self.touched]
            .iter()
            .map(|&counter| self.counts[counter as usize])
            .collect();
        SavedCounts { counts, interrupted: self.interrupted.clone() }
    }

    pub fn restore(&mut self, saved: &SavedCounts) {
        for (index, &counter) in self.order[..self.touched].iter().enumerate() {
            self.counts[counter as usize] = saved.counts.get(index).copied().unwrap_or(0);
        }
        self.touched = saved.counts.len();
        self.interrupted.clone_from(&saved.interrupted);
    }

    /// Each stretch of a unit's trail that was walked, and how often.
    fn walks<'a>(&'a self, linker: &'a Linker) -> impl Iterator<Item = (usize, Stretch, u64)> {
        let counted = self.order[..self.touched].iter().map(|&counter| {
            let (unit, stretch) = stretch_of(linker, counter);
            (unit, stretch, self.counts[counter as usize])
        });
        counted
            .chain(self.interrupted.iter().filter_map(|(&pc, &count)| pending(linker, pc, count)))
    }
}

/// The unit of a counter, and the stretch of its trail that is counted.
fn stretch_of(linker: &Linker, counter: u32) -> (usize, Stretch) {
    let unit = linker.units.partition_point(|linked| linked.first_counter <= counter as usize) - 1;
    let linked = &linker.units[unit];
    (unit, linked.unit.counters[counter as usize - linked.first_counter])
}

fn pending(linker: &Linker, pc: usize, count: u64) -> Option<(usize, Stretch, u64)> {
    let origin = linker.origin(pc)?;
    Some((origin.unit, *origin.function.pending.get(origin.index)?, count))
}

impl Machine {
    /// The expression that an instruction of counted code is part of.
    pub(super) fn site_of(&self, pc: usize) -> Option<Site> {
        let origin = self.linker.origin(pc)?;
        let ahead = origin.function.pending.get(origin.index..)?;
        self.site_at(origin.unit, ahead.iter().find(|stretch| stretch.to > 0)?.to)
    }

    /// The latest expression to have been evaluated for the first time.
    pub(super) fn newest_site(&self) -> Option<Site> {
        let newest = *self.counters.order[..self.counters.touched].last()?;
        let (unit, stretch) = stretch_of(&self.linker, newest);
        self.site_at(unit, stretch.to)
    }

    fn site_at(&self, unit: usize, place: u32) -> Option<Site> {
        let step = self.linker.units[unit].unit.trail.get(place.checked_sub(1)? as usize)?;
        Some(Site { module: self.module_of(unit), node: step.node })
    }

    /// A quick stand-in for [`coverage`](Self::coverage), to tell this machine's runs apart: the
    /// stretches of code that were walked, by numbers that mean nothing elsewhere, and how often.
    pub fn footprint(&self) -> impl Iterator<Item = (u64, u64)> {
        let Counters { counts, order, touched, interrupted } = &self.counters;
        let walked =
            order[..*touched].iter().map(|&counter| (counter.into(), counts[counter as usize]));
        let stopped =
            interrupted.keys().copied().filter(|&pc| pending(&self.linker, pc, 1).is_some());
        walked.chain(stopped.map(|pc| (!(pc as u64), 1)))
    }

    /// The expressions of counted modules that have been evaluated so far, in order, and how often.
    ///
    /// Which expressions are listed is exactly what lazy evaluation demands. The count of a
    /// cheap argument, once it has been demanded at all, includes the times it was only passed.
    pub fn coverage(&self) -> Vec<(Site, u64)> {
        let mut waiting = FxHashMap::<usize, u64>::default();
        self.stack.instructions().for_each(|pc| *waiting.entry(pc).or_default() += 1);
        let waiting =
            waiting.into_iter().filter_map(|(pc, count)| pending(&self.linker, pc, count));

        // A walk is added at its end and taken off at its start; summing towards the root fills in the rest.
        let mut totals = FxHashMap::<usize, Vec<u64>>::default();
        for (unit, Stretch { from, to }, count) in self.counters.walks(&self.linker).chain(waiting)
        {
            let places = totals
                .entry(unit)
                .or_insert_with(|| vec![0; self.linker.units[unit].unit.trail.len() + 1]);
            places[to as usize] = places[to as usize].wrapping_add(count);
            places[from as usize] = places[from as usize].wrapping_sub(count);
        }
        let mut covered = Vec::new();
        for (unit, mut places) in totals {
            let module = self.module_of(unit);
            for (index, step) in self.linker.units[unit].unit.trail.iter().enumerate().rev() {
                let count = places[index + 1];
                places[step.after as usize] = places[step.after as usize].wrapping_add(count);
                if count > 0 {
                    covered.push((Site { module, node: step.node }, count));
                }
            }
        }
        covered.sort_unstable();
        covered.dedup_by(|later, first| {
            let same = later.0 == first.0;
            first.1 += if same { later.1 } else { 0 };
            same
        });
        covered
    }
}
