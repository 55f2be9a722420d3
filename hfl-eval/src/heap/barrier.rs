//! What the heap must know about writes to old and frozen objects.

use hfl_compile::bytecode::Word;

use super::{OLD, is_young};

/// How long the records may grow before they are first searched for repeats.
const PATIENCE: usize = 1 << 16;

#[derive(Clone)]
pub(super) struct Barrier {
    /// Old slots that may point to young objects.
    pub(super) remembered: Vec<u32>,
    /// Frozen slots that have been written, with what they held.
    pub(super) trail: Vec<(u32, Word)>,
    /// Where the entries since the last checkpoint start.
    recent: usize,
    /// The end of the frozen objects.
    pub(super) frozen: usize,
    compact_at: usize,
}

impl Barrier {
    pub(super) fn new() -> Barrier {
        Barrier {
            remembered: Vec::new(),
            trail: Vec::new(),
            recent: 0,
            frozen: OLD,
            compact_at: PATIENCE,
        }
    }

    pub(super) fn restart(&mut self, frozen: usize) {
        self.remembered.clear();
        self.recent = self.trail.len();
        self.frozen = frozen;
        self.compact_at = self.recent + PATIENCE;
    }

    /// Notes a write to a slot outside the young generation.
    pub fn record(&mut self, address: usize, before: Word, after: Word) {
        if address < self.frozen {
            self.trail.push((address as u32, before));
        }
        if is_young(after) && !is_young(before) {
            self.remembered.push(address as u32);
        }
        if self.trail.len() + self.remembered.len() > self.compact_at {
            self.compact();
        }
    }

    /// The frozen slots written since the last checkpoint, each once.
    pub(super) fn written(&self) -> Vec<usize> {
        let recent = self.trail[self.recent..].iter();
        let mut slots: Vec<_> = recent.map(|&(address, _)| address as usize).collect();
        slots.sort_unstable();
        slots.dedup();
        slots
    }

    /// The same slots, with what they held at the checkpoint.
    pub(super) fn originals(&self) -> Vec<(u32, Word)> {
        first_writes(self.trail[self.recent..].to_vec())
    }

    /// Keeps a loop that writes the same slots again and again in constant space.
    fn compact(&mut self) {
        let mut recent = first_writes(self.trail.split_off(self.recent));
        self.remembered.sort_unstable();
        self.remembered.dedup();
        self.compact_at = self.recent + 2 * (recent.len() + self.remembered.len()) + PATIENCE;
        self.trail.append(&mut recent);
    }
}

/// The sort is stable, so each slot keeps the value it had before any of the writes.
fn first_writes(mut writes: Vec<(u32, Word)>) -> Vec<(u32, Word)> {
    writes.sort_by_key(|&(address, _)| address);
    writes.dedup_by_key(|&mut (address, _)| address);
    writes
}
