//! Which registers an instruction still needs, worked out only where a collection finds a frame.

use fixedbitset::FixedBitSet;
use hfl_compile::bytecode::{Op, Reg};
use rustc_hash::FxHashMap;

use super::link::Linker;
use super::stack::Link;

#[derive(Clone, Default)]
pub(super) struct Liveness(FxHashMap<usize, Box<[Reg]>>);

impl Liveness {
    /// The registers that may be read from this instruction on, in order.
    pub fn at(&mut self, linker: &Linker, pc: usize) -> &[Reg] {
        self.0.entry(pc).or_insert_with(|| live_registers(linker.rest_of_function(pc)))
    }

    /// The registers that the frame below a link will need, and the one with the thunk to update.
    pub fn below(&mut self, linker: &Linker, link: Link) -> impl Iterator<Item = Reg> {
        let thunk = link.has(Link::UPDATE).then(|| (link.depth() - 2) as Reg);
        self.at(linker, link.pc())
            .iter()
            .copied()
            .filter(move |&register| register != link.dst())
            .chain(thunk)
    }

    /// Forgets the instructions from this one on.
    pub fn truncate(&mut self, end: usize) {
        self.0.retain(|&pc, _| pc < end);
    }
}

/// How many words of a frame a copy must take to include these live registers.
pub(super) fn frame_size(live: &[Reg]) -> usize {
    live.last().map_or(0, |&last| usize::from(last) + 1)
}

/// Jumps only go forward, so one backward pass is exact.
pub(super) fn live_registers(ops: &[Op]) -> Box<[Reg]> {
    let targets = |index: usize| {
        let successors = ops[index].successors();
        (1..successors.following)
            .chain(successors.jump)
            .map(move |offset| index + 1 + offset as usize)
    };
    let mut at_targets: FxHashMap<usize, FixedBitSet> =
        (0..ops.len()).flat_map(targets).map(|target| (target, FixedBitSet::new())).collect();
    let mut live = FixedBitSet::new();
    for (index, op) in ops.iter().enumerate().rev() {
        if op.successors().following == 0 {
            live.clear();
        }
        live.grow(op.writes().end.into());
        op.writes().for_each(|register| live.remove(register.into()));
        targets(index).for_each(|target| live.union_with(&at_targets[&target]));
        op.reads(|register| live.grow_and_insert(register.into()));
        if let Some(saved) = at_targets.get_mut(&index) {
            saved.clone_from(&live);
        }
    }
    live.ones().map(|register| register as Reg).collect()
}
