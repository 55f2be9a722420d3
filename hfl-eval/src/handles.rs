//! The values that are held from outside the heap.

use hfl_compile::bytecode::Word;

use crate::heap::is_young;

/// A value that its machine keeps alive, until a rewind to a checkpoint from before it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handle(u32);

#[derive(Clone, Default)]
pub(crate) struct Handles {
    words: Vec<Word>,
    /// How many of the first are known to be old, so that a minor collection can skip them.
    settled: usize,
}

impl Handles {
    pub fn hold(&mut self, value: Word) -> Handle {
        self.words.push(value);
        Handle(self.words.len() as u32 - 1)
    }

    pub fn get(&self, handle: Handle) -> Word {
        self.words[handle.0 as usize]
    }

    pub fn set(&mut self, handle: Handle, value: Word) {
        self.words[handle.0 as usize] = value;
        self.settled = self.settled.min(handle.0 as usize);
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn truncate(&mut self, len: usize) {
        self.words.truncate(len);
        self.settled = self.settled.min(len);
    }

    /// Those from a position on.
    pub fn from(&mut self, first: usize) -> &mut [Word] {
        &mut self.words[first..]
    }

    /// The position of the first that may be young.
    pub fn first_unsettled(&mut self) -> usize {
        self.settled += self.words[self.settled..].iter().take_while(|&&it| !is_young(it)).count();
        self.settled
    }
}
