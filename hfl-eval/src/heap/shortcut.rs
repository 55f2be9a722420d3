//! What a collection evaluates by itself: thunks that only pick a field of a finished constructor.
//!
//! Without this, the unused half of a lazily built pair, such as `span` gives, would keep alive all
//! of the half that has been consumed.

use hfl_compile::bytecode::{Kind, Word};

use super::Heap;

/// Knows which code does nothing but return a field of its one argument.
pub(crate) trait Selectors {
    /// The field that some code returns, and the constructor's head if the code tests it.
    fn selection(&self, code: u32) -> Option<(usize, Option<u32>)>;
}

impl Heap {
    /// The end of a chain of evaluated and selecting thunks, each of which then points straight to it.
    pub(super) fn shortcut(
        &mut self,
        start: Word,
        selectors: &impl Selectors,
        is_writable: impl Fn(Word) -> bool,
    ) -> Word {
        let mut end = start;
        while end.is_thunk() && is_writable(end) {
            let first = self.get(end.address());
            let next = if first.is_mark() { self.selected(end, selectors) } else { Some(first) };
            let Some(next) = next else { break };
            self.words[end.address()] = next.0;
            end = next;
        }
        let mut link = start;
        while link != end {
            link = Word(std::mem::replace(&mut self.words[link.address()], end.0));
        }
        end
    }

    /// The field that a thunk would return, if that is all it would do.
    #[inline(always)]
    pub(super) fn selected(&self, thunk: Word, selectors: &impl Selectors) -> Option<Word> {
        let first = self.get(thunk.address());
        if !first.is(Kind::Suspended) || first.count() != 1 {
            return None;
        }
        let (index, head) = selectors.selection(first.payload())?;
        let record = self.current(self.get(thunk.address() + 1));
        let fits = record.is_con() && head.is_none_or(|head| head == record.head());
        (fits && index < record.width())
            .then(|| self.current(self.get(record.address() + index)))
            // A thunk that selects itself is a loop, which only running it can report.
            .filter(|&field| field != thunk)
    }

    /// Like [`resolve`](Self::resolve), in the middle of a collection.
    fn current(&self, mut value: Word) -> Word {
        while value.is_thunk() || value.is_con() && value.width() > 0 {
            match self.get(value.address()) {
                first if first.is(Kind::Moved) => value = value.at(first.address()),
                first if value.is_thunk() && !first.is_mark() => value = first,
                _ => break,
            }
        }
        value
    }
}
