//! Going back in time, and trying other code meanwhile.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use hfl_compile::bytecode::{Kind, Word};
use hfl_compile::{Definition, Mode};
use hfl_types::{Binding, GlobalId};

use super::Machine;
use super::counters::SavedCounts;
use super::link::{Extent, Slot};
use super::liveness::frame_size;
use super::loops::Loops;
use super::unwind::Thrown;
use crate::Host;
use crate::heap::{Collection, Frozen};

/// A state that its machine, and any later clone of it, can [`rewind`](Machine::rewind) to.
#[derive(Clone, Copy, Debug)]
pub struct Checkpoint {
    depth: usize,
    serial: u64,
}

#[derive(Clone)]
pub(super) struct Saved {
    serial: u64,
    heap: Frozen,
    stack: Vec<u64>,
    base: usize,
    pc: usize,
    pub handles: usize,
    pub constants: Vec<Word>,
    thrown: Thrown,
    loops: Loops,
    counts: SavedCounts,
    host: Host,
    steps: u64,
    fuel: i64,
    patches: usize,
}

/// A binding that stands in for the program's own.
#[derive(Clone)]
pub(super) struct Patch {
    pub global: GlobalId,
    pub definition: Arc<Definition>,
    /// What had been linked before.
    extent: Extent,
    displaced: Vec<(u32, Slot)>,
}

impl Machine {
    /// Saves the heap, stack, handles, counters, budget and host. Checkpoints nest.
    ///
    /// It costs as much as the stack and the young objects alive, however large the heap.
    pub fn checkpoint(&mut self) -> Checkpoint {
        static SERIAL: AtomicU64 = AtomicU64::new(0);
        // Being over the heap budget is the next run's to report.
        self.collect(Collection::Tenure).ok();
        let registers = frame_size(self.liveness.at(&self.linker, self.stack.pc));
        self.host.share_handles();
        let serial = SERIAL.fetch_add(1, Ordering::Relaxed);
        self.checkpoints.push(Saved {
            serial,
            heap: self.heap.freeze(),
            stack: self.stack.words[..self.stack.base + registers].to_vec(),
            base: self.stack.base,
            pc: self.stack.pc,
            handles: self.handles.len(),
            constants: self
                .constants
                .iter()
                .map(|&code| self.linker.slots[code as usize].value)
                .collect(),
            thrown: self.thrown.clone(),
            loops: self.loops.clone(),
            counts: self.counters.save(),
            host: self.host.clone(),
            steps: self.steps(),
            fuel: self.fuel,
            patches: self.patches.len(),
        });
        Checkpoint { depth: self.checkpoints.len() - 1, serial }
    }

    /// Gives up the latest checkpoint for a new one.
    pub fn move_checkpoint(&mut self) -> Checkpoint {
        let new = self.checkpoint();
        self.checkpoints.remove(new.depth - 1);
        Checkpoint { depth: new.depth - 1, ..new }
    }

    /// Whether later code could tell that the machine has run since the latest checkpoint: a
    /// reference, an array, a file or a handle from before has changed. Output does not count.
    pub fn has_effects(&self) -> bool {
        let saved = self.checkpoints.last();
        saved.is_some_and(|saved| saved.host.effects != self.host.effects) || self.heap.is_mutated()
    }

    /// Goes back to a checkpoint, which stays valid. Later checkpoints, handles and replacements do not.
    ///
    /// # Panics
    /// If the checkpoint is another machine's, or was made after one that has since been rewound to.
    pub fn rewind(&mut self, to: Checkpoint) {
        let valid = self.checkpoints.get(to.depth).is_some_and(|saved| saved.serial == to.serial);
        assert!(valid, "the checkpoint is no longer part of this machine's past");
        self.checkpoints.truncate(to.depth + 1);
        let saved = &self.checkpoints[to.depth];

        self.counters.restore(&saved.counts);
        for code in self.constants.drain(saved.constants.len()..) {
            self.linker.slots[code as usize].set_constant(Slot::NO_VALUE);
        }
        for patch in self.patches.drain(saved.patches..).rev() {
            self.linker.truncate(patch.extent);
            self.liveness.truncate(patch.extent.ops);
            for (code, slot) in patch.displaced {
                self.linker.slots[code as usize] = slot;
            }
        }
        for (&code, &value) in self.constants.iter().zip(&saved.constants) {
            self.linker.slots[code as usize].set_constant(value);
        }

        self.heap.rewind(saved.heap);
        self.stack.reach(saved.base);
        self.stack.words[..saved.stack.len()].copy_from_slice(&saved.stack);
        (self.stack.base, self.stack.pc) = (saved.base, saved.pc);
        self.handles.truncate(saved.handles);
        // An open log may hold handles from after the checkpoint.
        self.log.take_if(|log| log.is_open);
        self.thrown.clone_from(&saved.thrown);
        self.host.clone_from(&saved.host);
        self.loops.clone_from(&saved.loops);
        self.fuel = saved.fuel;
        self.granted = saved.steps.wrapping_add_signed(saved.fuel);
    }

    /// Gives a global of the user's other code, until a rewind to an earlier checkpoint.
    ///
    /// Every later call reaches the new code, also from values built before. What the old code
    /// has already computed stays as it is. The id may be one that the world does not have.
    pub fn replace(&mut self, binding: &Binding, mode: Mode) {
        let global = binding.global;
        let definition = Arc::new(Definition::new(self.code.world(), binding, mode));
        let symbols = self.linker.symbols().filter(|(_, symbol)| symbol.global == global);
        let codes: Vec<u32> = symbols.map(|(code, _)| code).collect();
        let displaced = codes.into_iter().map(|code| (code, self.displace(code))).collect();
        self.patches.push(Patch { global, definition, extent: self.linker.extent(), displaced });
    }

    /// Unlinks a slot, and returns what a rewind must put back.
    fn displace(&mut self, code: u32) -> Slot {
        let mut slot = std::mem::replace(&mut self.linker.slots[code as usize], Slot::UNLINKED);
        if slot.value.is_thunk() && self.heap.get(slot.value.address()).is(Kind::Suspended) {
            self.heap.set(slot.value.address(), Word::mark(Kind::Suspended, code, 0));
        }
        slot.set_constant(Slot::NO_VALUE);
        slot
    }
}
