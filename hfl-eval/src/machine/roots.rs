//! Finds every value that the machine holds, for the collections.

use hfl_compile::bytecode::{Reg, Word};

use super::Machine;
use super::link::Linker;
use super::liveness::Liveness;
use super::stack::{Link, Stack};
use super::unwind::Thrown;
use crate::heap::{Collection, is_young};
use crate::{Fault, Resource};

/// The values outside the heap, less those that a checkpoint saw, which are frozen.
struct Roots<'a> {
    stack: &'a mut Stack,
    linker: &'a Linker,
    liveness: &'a mut Liveness,
    thrown: &'a mut Thrown,
    handles: &'a mut [Word],
    /// How many of them are old.
    settled_handles: usize,
    /// Top-level constants, each once, with their slots.
    constants: Vec<(u32, Word)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Frames {
    All,
    /// Those that may point to young objects.
    Unsettled,
}

impl Machine {
    /// Collects garbage, and fails if what is left is over the budget.
    pub(super) fn collect(&mut self, collection: Collection) -> Result<(), Fault> {
        let Machine { heap, stack, linker, liveness, thrown, .. } = self;
        let (handles, constants) =
            self.checkpoints.last().map_or((0, 0), |saved| (saved.handles, saved.constants.len()));
        let settled_handles = self.handles.first_unsettled().saturating_sub(handles);
        let handles = self.handles.from(handles);
        let mut constants = self.constants[constants..].to_vec();
        constants.sort_unstable();
        constants.dedup();
        let constants =
            constants.into_iter().map(|code| (code, linker.slots[code as usize].value)).collect();
        let mut roots =
            Roots { stack, linker, liveness, thrown, handles, settled_handles, constants };

        let alive = heap.marker(roots.linker).map(|mut marker| {
            roots.update(Frames::All, |value| marker.keep(value));
            let compactor = marker.finish();
            roots.update(Frames::All, |value| compactor.moved(value));
            compactor.finish()
        });
        let mut collector = heap.collector(collection, roots.linker);
        roots.update(Frames::Unsettled, |value| collector.keep(value));
        collector.finish();
        for (code, value) in roots.constants {
            linker.slots[code as usize].value = value;
        }

        self.sample_survivors(alive);
        if alive.is_some_and(|words| self.lighten_log(words)) {
            return Ok(());
        }
        if alive.is_some_and(|words| words > self.budget.heap_words()) {
            return Err(Fault::Exhausted(Resource::Heap));
        }
        Ok(())
    }
}

impl Roots<'_> {
    fn update(&mut self, frames: Frames, mut update: impl FnMut(Word) -> Word) {
        let Roots { stack, linker, liveness, .. } = self;
        let constants = self.constants.iter_mut().map(|(_, value)| value);
        let skipped = if frames == Frames::All { 0 } else { self.settled_handles };
        for value in self.handles[skipped..].iter_mut().chain(self.thrown.values()).chain(constants)
        {
            *value = update(*value);
        }

        let mut base = stack.base;
        let running = liveness.at(linker, stack.pc).iter().copied();
        update_registers(&mut stack.words[base..], running, &mut update);
        // The highest link with only old values below it.
        let mut settled = base;
        while let Some(link) =
            stack.link(base).filter(|link| frames == Frames::All || !link.has(Link::SETTLED))
        {
            base -= link.depth();
            if update_registers(&mut stack.words[base..], liveness.below(linker, link), &mut update)
            {
                settled = base;
            }
        }
        while frames == Frames::Unsettled && settled > base {
            stack.words[settled - 1] |= Link::SETTLED;
            settled -= Link(stack.words[settled - 1]).depth();
        }
    }
}

/// Updates some registers of a frame, and says whether any of them is then young.
fn update_registers(
    frame: &mut [u64],
    live: impl Iterator<Item = Reg>,
    update: &mut impl FnMut(Word) -> Word,
) -> bool {
    live.fold(false, |young, register| {
        let word = &mut frame[usize::from(register)];
        *word = update(Word(*word)).0;
        young | is_young(Word(*word))
    })
}
