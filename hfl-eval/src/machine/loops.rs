//! Proving that a run will never end, without waiting for its budget.
//!
//! Now and then the machine watches every step for a while. If a call that has not returned is made
//! again with equal arguments, and nothing else has changed, it will go on being made for ever.

use hfl_compile::bytecode::{Kind, Word};

use super::Machine;
use super::stack::Link;
use crate::heap::{Collection, is_young};
use crate::{Fault, Resource};

/// The steps before the first watch. Each later one waits this many times as long as the last.
const FIRST_WATCH: u64 = 200_000;
const BACK_OFF: u64 = 8;
/// A watch lasts one step for this many before it, and no longer than eden can hold its objects.
const STEPS_PER_WATCHED: u64 = 400;
const LONGEST_WATCH: u64 = 8000;
/// The most words in which a call's new arguments are described.
const DESCRIPTION: usize = 96;

#[derive(Clone, Default)]
pub(super) struct Loops {
    /// The step at which the budget was set.
    origin: u64,
    /// The step after which to look again, unless no watch is to come.
    pub due: Option<u64>,
    watch: Option<Watch>,
    pub is_proved: bool,
}

#[derive(Clone)]
struct Watch {
    last_step: u64,
    /// [`Machine::changes`] when it began.
    changes: u64,
    /// The calls that may not have returned, outermost first.
    open: Vec<Entry>,
}

#[derive(Clone)]
struct Entry {
    base: usize,
    link: u64,
    /// The instruction, then the arguments.
    description: Vec<u64>,
}

impl Loops {
    pub fn restart(&mut self, origin: u64) {
        (self.origin, self.due, self.watch) = (origin, Some(origin + FIRST_WATCH), None);
    }

    fn rest(&mut self, step: u64) {
        self.watch = None;
        self.due = Some(self.origin.saturating_add((step - self.origin).saturating_mul(BACK_OFF)));
    }
}

impl Machine {
    /// Whether the last run was stopped because it was sure to use up any budget.
    pub fn has_proved_loop(&self) -> bool {
        self.loops.is_proved
    }

    /// To be called as a function is entered.
    pub(super) fn watch_for_loop(&mut self) -> Result<(), Fault> {
        let step = self.steps();
        if self.loops.due.is_none_or(|due| due >= step) {
            return Ok(());
        }
        let mut watch = match self.loops.watch.take() {
            Some(watch) => watch,
            None => {
                // Old objects are known by their addresses, and every write to one is seen.
                self.collect(Collection::Tenure)?;
                let length = ((step - self.loops.origin) / STEPS_PER_WATCHED).min(LONGEST_WATCH);
                Watch { last_step: step + length, changes: self.changes(), open: Vec::new() }
            }
        };
        // An alarm would interrupt the loop, and the program may be counting on that.
        if step > watch.last_step || watch.changes != self.changes() || self.host.alarm.is_some() {
            self.loops.rest(step);
            return Ok(());
        }
        let base = self.stack.base;
        watch.open.truncate(watch.open.partition_point(|entry| entry.base <= base));
        if let (Some(description), Some(link)) = (self.describe_call(), self.stack.link(base)) {
            let earlier = watch.open.iter().rfind(|entry| entry.description == description);
            if earlier.is_some_and(|entry| self.is_open(entry)) {
                self.loops.is_proved = true;
                self.loops.rest(step);
                return Err(Fault::Exhausted(Resource::Steps));
            }
            watch.open.push(Entry { base, link: link.0 | Link::SETTLED, description });
        }
        (self.loops.watch, self.loops.due) = (Some(watch), Some(step));
        Ok(())
    }

    /// Grows whenever objects move, one is mutated, or the world outside is consulted.
    fn changes(&self) -> u64 {
        self.heap.changes + self.consultations
    }

    /// To come back to the same place anew, the caller would have entered a frame below it.
    fn is_open(&self, entry: &Entry) -> bool {
        let frame = self.stack.frames().find(|&(base, _)| base <= entry.base);
        frame.is_some_and(|(base, link)| (base, link.0 | Link::SETTLED) == (entry.base, entry.link))
    }

    /// The running call as words, which are equal only for calls that mean the same. There are none
    /// if it can reach a new array, whose writes go unseen.
    fn describe_call(&mut self) -> Option<Vec<u64>> {
        let live = self.liveness.at(&self.linker, self.stack.pc);
        let mut pending: Vec<Word> =
            live.iter().map(|&register| self.stack.get(register)).collect();
        let mut description = vec![self.stack.pc as u64];
        while let Some(value) = pending.pop() {
            let value = self.heap.resolve(value);
            if value.is(Kind::Array) && is_young(value) {
                return None;
            }
            let inside = self.new_contents(value);
            description.push(if inside.is_empty() { value.0 } else { value.at(0).0 });
            if value.is(Kind::Double) || value.is(Kind::Big) {
                description.extend(inside.map(|slot| self.heap.get(slot).0));
            } else {
                pending.extend(inside.map(|slot| self.heap.get(slot)));
            }
            if description.len() + pending.len() > DESCRIPTION {
                return None;
            }
        }
        Some(description)
    }

    /// The words of an immutable object that was made during the watch.
    fn new_contents(&self, value: Word) -> std::ops::Range<usize> {
        if !is_young(value) {
            return 0..0;
        }
        let first = self.heap.get(value.address());
        let size = if value.is_con() || value.is_function() {
            value.width()
        } else if value.is_thunk() && first.is(Kind::Suspended) {
            1 + first.count()
        } else if value.is(Kind::Double) || value.is(Kind::Big) {
            1 + first.payload() as usize
        } else {
            0
        };
        value.address()..value.address() + size
    }
}
