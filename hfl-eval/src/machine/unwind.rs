//! Leaving frames by an exception.

use hfl_compile::bytecode::{Kind, Reg, Word};
use hfl_load::Site;
use hfl_types::GlobalId;

use super::Machine;
use super::link::fixed;
use super::stack::Link;
use crate::{Handle, Stop};

/// How far down the stack to look for the user's code.
const HORIZON: usize = 256;

/// Where the last exception was thrown, even if it was then caught or thrown again.
#[derive(Clone, Debug)]
pub struct Throw {
    /// The user's call or match that failed.
    pub site: Option<Site>,
    /// The user's bindings that were being evaluated, innermost first.
    pub bindings: Vec<GlobalId>,
    /// For a failed match, the values that no clause took.
    pub unmatched: Vec<Handle>,
}

#[derive(Clone, Default)]
pub(super) struct Thrown {
    exception: Word,
    unmatched: Word,
    /// The values of a match that is about to throw.
    pub noted: Word,
    site: Option<Site>,
    bindings: Vec<GlobalId>,
}

impl Thrown {
    pub fn values(&mut self) -> [&mut Word; 3] {
        [&mut self.exception, &mut self.unmatched, &mut self.noted]
    }
}

impl Machine {
    /// Where the last exception was thrown.
    pub fn last_throw(&mut self) -> Throw {
        let unmatched: Vec<Word> = self.heap.elements(self.thrown.unmatched).collect();
        let unmatched = unmatched.into_iter().map(|value| self.hold(value)).collect();
        Throw { site: self.thrown.site, bindings: self.thrown.bindings.clone(), unmatched }
    }

    /// The user's bindings on the stack, innermost first. After a budget ran out, they name the loop.
    pub fn running(&self) -> Vec<GlobalId> {
        let mut bindings = Vec::new();
        for origin in
            self.stack.instructions().take(HORIZON).filter_map(|pc| self.linker.origin(pc))
        {
            let global = self.global_of(origin.unit);
            if self.code.is_users(global) && !bindings.contains(&global) {
                bindings.push(global);
            }
        }
        bindings
    }

    /// The call that the user's innermost frame is waiting for, if it is of a partial function.
    fn blame(&self) -> Option<Site> {
        let mut origins =
            self.stack.instructions().take(HORIZON).filter_map(|pc| self.linker.origin(pc));
        let origin = origins.find(|origin| self.code.is_users(self.global_of(origin.unit)))?;
        let blame = &origin.function.blame;
        let found = blame.binary_search_by_key(&(origin.index as u32), |&(index, _)| index).ok()?;
        Some(Site { module: self.module_of(origin.unit), node: blame[found].1 })
    }

    /// Passes an exception to the nearest handler. Each thunk on the way will throw it again.
    pub(super) fn raise(&mut self, exception: Word, again: bool) -> Result<(), Stop> {
        let noted = std::mem::take(&mut self.thrown.noted);
        let same = self.heap.resolve(exception) == self.heap.resolve(self.thrown.exception);
        let site = if same && !again { None } else { self.blame() };
        if !same {
            self.thrown = Thrown {
                exception,
                unmatched: noted,
                noted: Word::UNIT,
                site,
                bindings: self.running(),
            };
        } else if site.is_some() {
            self.thrown.site = site;
        }

        let failed = Word::object(Kind::Failed, self.heap.allocate(1, [exception]));
        self.counters.interrupt(self.stack.pc);
        while let Some(link) = self.stack.link(self.stack.base) {
            if link.has(Link::UPDATE) {
                self.heap.set(Word(self.stack.words[self.stack.base - 2]).address(), failed);
            }
            self.stack.base -= link.depth();
            if link.pc() == fixed::CATCH {
                self.stack.apply(self.stack.get(0), &[exception, Word::UNIT]);
                return Ok(());
            }
            self.counters.interrupt(link.waiting());
        }
        self.stack.set(0, Word::UNIT);
        self.stack.pc = fixed::HALT;
        Err(Stop::Exception(self.hold(exception)))
    }

    /// Runs an action above a frame that holds its handler.
    pub(super) fn catch(&mut self, dst: Reg, action: Word, handler: Word) {
        self.push_call(dst);
        self.stack.set(0, handler);
        self.stack.push(1, Link::new(fixed::CATCH, 2, 1, Link::RETRY));
        self.stack.apply(action, &[Word::UNIT]);
    }

    pub(super) fn push_call(&mut self, dst: Reg) {
        self.stack.push(dst, Link::new(self.stack.pc + 1, usize::from(dst) + 1, dst, 0));
    }

    /// Credits the frames of a stack that is about to be dropped.
    pub(super) fn abandon(&mut self) {
        if self.stack.base > 0 {
            self.stack.instructions().for_each(|pc| self.counters.interrupt(pc));
        }
    }
}
