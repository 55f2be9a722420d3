//! Finds every value that the machine holds, for the collector.

use hfl_compile::bytecode::{Reg, Word};

use super::Machine;
use super::stack::{Link, Stack};
use crate::heap::{Collection, Collector};
use crate::{Fault, Resource};

impl Machine {
    /// Collects garbage, and fails if what is left is over the budget.
    pub(super) fn collect(&mut self, collection: Collection) -> Result<(), Fault> {
        let Machine { heap, stack, linker, liveness, .. } = self;
        let mut collector = heap.collector(collection);

        // What a checkpoint saw is frozen.
        let (handles, constants) =
            self.checkpoints.last().map_or((0, 0), |saved| (saved.handles, saved.constants.len()));
        for value in self.handles[handles..].iter_mut().chain(self.thrown.values()) {
            *value = collector.keep(*value);
        }
        let mut codes = self.constants[constants..].to_vec();
        codes.sort_unstable();
        codes.dedup();
        for code in codes {
            let slot = &mut linker.slots[code as usize];
            slot.value = collector.keep(slot.value);
        }

        let mut base = stack.base;
        let running = liveness.at(linker, stack.pc).iter().copied();
        keep_registers(&mut collector, stack, base, running);
        // The highest link with only old values below it.
        let mut settled = base;
        while let Some(link) =
            stack.link(base).filter(|link| collector.is_major() || !link.has(Link::SETTLED))
        {
            base -= link.depth();
            if keep_registers(&mut collector, stack, base, liveness.below(linker, link)) {
                settled = base;
            }
        }
        while settled > base {
            stack.words[settled - 1] |= Link::SETTLED;
            settled -= Link(stack.words[settled - 1]).depth();
        }

        match collector.finish() {
            Some(live) if live > self.budget.heap_words() => Err(Fault::Exhausted(Resource::Heap)),
            _ => Ok(()),
        }
    }
}

/// Keeps some registers of a frame, and says whether any of them is still young.
fn keep_registers(
    collector: &mut Collector,
    stack: &mut Stack,
    base: usize,
    live: impl Iterator<Item = Reg>,
) -> bool {
    live.fold(false, |young, register| {
        let word = &mut stack.words[base + usize::from(register)];
        *word = collector.keep(Word(*word)).0;
        young | Collector::stays_young(Word(*word))
    })
}
