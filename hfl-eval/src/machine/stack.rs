//! The explicit stack: frames of registers, each above the word that says where it returns.

use hfl_compile::bytecode::{Reg, Word};

use super::link::fixed;

/// How many words the interpreter may touch above the start of a frame.
pub(super) const RESERVE: usize = (1 << 16) + 2048;
const INITIAL: usize = 32 << 10;

/// Where a frame's result goes.
#[derive(Clone, Copy)]
pub(super) struct Link(pub u64);

impl Link {
    /// The instruction returned to is the one that was interrupted, not the next.
    pub const RETRY: u64 = 1;
    /// The word below is a thunk to overwrite with the result.
    pub const UPDATE: u64 = 2;
    /// No frame below points to a young object.
    pub const SETTLED: u64 = 4;

    /// `depth` is how far below the caller's frame starts.
    #[inline(always)]
    pub fn new(pc: usize, depth: usize, dst: Reg, flags: u64) -> Link {
        Link(u64::from(dst) << 48 | (depth as u64) << 32 | (pc as u64) << 4 | flags)
    }

    /// A link that runs an instruction again, and whose result overwrites only the link itself.
    pub fn retrying(pc: usize, depth: usize) -> Link {
        Link::new(pc, depth, (depth - 1) as Reg, Link::RETRY)
    }

    #[inline(always)]
    pub fn pc(self) -> usize {
        self.0 as u32 as usize >> 4
    }

    #[inline(always)]
    pub fn depth(self) -> usize {
        (self.0 >> 32) as u16 as usize
    }

    #[inline(always)]
    pub fn dst(self) -> Reg {
        (self.0 >> 48) as Reg
    }

    #[inline(always)]
    pub fn has(self, flag: u64) -> bool {
        self.0 & flag != 0
    }

    /// The instruction of the caller that is waiting.
    pub fn waiting(self) -> usize {
        self.pc() - usize::from(!self.has(Link::RETRY))
    }
}

pub(super) struct Stack {
    pub words: Vec<u64>,
    /// Where the running function's registers start.
    pub base: usize,
    /// Its next instruction.
    pub pc: usize,
}

impl Stack {
    pub fn new() -> Stack {
        Stack { words: vec![0; INITIAL + RESERVE], base: 0, pc: fixed::HALT }
    }

    /// A copy with `registers` words of the running frame.
    pub fn duplicate(&self, registers: usize) -> Stack {
        let mut words = vec![0; self.base + INITIAL + RESERVE];
        let used = ..self.base + registers;
        words[used].copy_from_slice(&self.words[used]);
        Stack { words, ..*self }
    }

    /// Drops every frame, and starts an empty one that returns to the embedder.
    pub fn restart(&mut self) {
        self.base = 0;
        self.push(1, Link::new(fixed::HALT, 2, 0, Link::RETRY));
    }

    /// Starts a frame just above a register, which takes the link.
    pub fn push(&mut self, top: Reg, link: Link) {
        self.set(top, Word(link.0));
        self.base += usize::from(top) + 1;
    }

    /// Makes the running frame evaluate a value and return it.
    pub fn evaluate(&mut self, value: Word) {
        self.set(0, value);
        self.pc = fixed::RETURN;
    }

    /// Makes the running frame call a value and return the result.
    pub fn apply(&mut self, function: Word, arguments: &[Word]) {
        for (register, &value) in (0..).zip(arguments.iter().chain([&function])) {
            self.set(register, value);
        }
        self.pc = fixed::APPLY + arguments.len();
    }

    pub fn get(&self, register: Reg) -> Word {
        Word(self.words[self.base + usize::from(register)])
    }

    pub fn set(&mut self, register: Reg, value: Word) {
        self.words[self.base + usize::from(register)] = value.0;
    }

    /// The highest place where a frame may start.
    pub fn capacity(&self) -> usize {
        self.words.len() - RESERVE
    }

    /// Makes sure that a frame can start at `base`.
    pub fn reach(&mut self, base: usize) {
        if base > self.capacity() {
            self.words.resize(base + base / 4 + RESERVE, 0);
        }
    }

    /// The link of the frame that starts at `base`, unless that is the embedder's.
    pub fn link(&self, base: usize) -> Option<Link> {
        base.checked_sub(1).map(|below| Link(self.words[below]))
    }

    /// The start and link of each frame, from the running one down.
    pub fn frames(&self) -> impl Iterator<Item = (usize, Link)> {
        let frame = |base| Some((base, self.link(base)?));
        std::iter::successors(frame(self.base), move |&(base, link)| frame(base - link.depth()))
    }

    /// The instruction that each frame is at, from the running one down.
    pub fn instructions(&self) -> impl Iterator<Item = usize> {
        [self.pc].into_iter().chain(self.frames().map(|(_, link)| link.waiting()))
    }
}
