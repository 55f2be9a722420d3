//! The machine's side of a [`CallLog`]: reading it, and keeping its values from filling the heap.

use hfl_compile::bytecode::{Kind, Word};
use rustc_hash::FxHashMap;

use super::Machine;
use crate::{CallLog, Handle};

/// The number of the hole that stands for the rest of a long value.
pub(crate) const CUT_OFF: u32 = (1 << 31) - 1;
/// How many constructors of one call's values are kept when memory is short.
const ABRIDGED: usize = 60;

impl Machine {
    /// Has traced code write to a log. While the log is open, a rewind discards it.
    pub fn start_log(&mut self, log: CallLog) {
        self.log = Some(Box::new(log));
    }

    /// Stops the log from taking more, and gives it.
    pub fn close_log(&mut self) -> Option<&CallLog> {
        self.log.iter_mut().for_each(|log| log.is_open = false);
        self.log.as_deref()
    }

    /// The elements of a list, as far as its spine is evaluated.
    pub fn peek_list(&mut self, list: Handle) -> Vec<Handle> {
        let elements: Vec<Word> = self.heap.elements(self.word(list)).collect();
        elements.into_iter().map(|element| self.hold(element)).collect()
    }

    /// The arguments and results of a function's applications, if it was observed.
    pub(crate) fn applications(&self, function: Word) -> Option<Vec<(Word, Word)>> {
        let log = self.log.as_ref().filter(|log| log.observer.head() == function.head())?;
        let observer = self.heap.resolve(self.heap.get(function.address())).as_int();
        let read = |&values: &Handle| {
            let (result, rest) = self.heap.uncons(self.word(values))?;
            Some((self.heap.uncons(rest)?.0, result))
        };
        Some(log.applications.get(observer as usize)?.iter().filter_map(read).collect())
    }

    /// Cuts the log's long values short if the heap has grown large, and says whether it did.
    ///
    /// A list that the program consumes as it goes would otherwise be kept whole.
    pub(super) fn lighten_log(&mut self, alive: usize) -> bool {
        let Some(log) = self.log.as_mut().filter(|log| log.is_open && alive > log.heap_allowance)
        else {
            return false;
        };
        // Cutting data has not been enough, so closures may be what holds on to it.
        let cuts_closures = alive > 2 * log.heap_allowance;
        let is_the_programs = alive > 4 * log.heap_allowance;
        let held: Vec<Handle> = log.handles().rev().collect();
        let hole = self.hole(CUT_OFF);
        let mut abridger =
            Abridger { hole: self.word(hole), cuts_closures, copies: Default::default() };
        for list in held {
            let values: Vec<Word> = self.heap.elements(self.word(list)).collect();
            let shorter: Vec<Word> =
                values.into_iter().map(|it| abridger.copy(self, it, &mut { ABRIDGED })).collect();
            let shorter = self.heap.list(shorter.into_iter());
            self.handles.set(list, shorter);
        }
        !is_the_programs
    }
}

struct Abridger {
    hole: Word,
    cuts_closures: bool,
    copies: FxHashMap<u64, Word>,
}

impl Abridger {
    fn copy(&mut self, machine: &mut Machine, value: Word, room: &mut usize) -> Word {
        let is_waiting = value.is_thunk() && machine.heap.get(value.address()).is(Kind::Suspended);
        if self.cuts_closures && (is_waiting || value.is_function()) {
            return self.hole;
        }
        if !value.is_con() || value.width() == 0 {
            return value;
        }
        if let Some(&copy) = self.copies.get(&value.0) {
            return copy;
        }
        let Some(left) = room.checked_sub(1) else { return self.hole };
        *room = left;
        let fields: Vec<Word> = machine.heap.fields(value).collect();
        let fields: Vec<Word> = fields.into_iter().map(|it| self.copy(machine, it, room)).collect();
        let copy = value.at(machine.heap.allocate(fields.len(), fields));
        self.copies.insert(value.0, copy);
        copy
    }
}
