//! Rust values as the results of natives.

use hfl_compile::bytecode::Word;

use super::Call;
use crate::Fault;

/// A Rust value that has a Haskell form.
pub(super) trait Build {
    fn build(self, call: &mut Call) -> Result<Word, Fault>;
}

impl Build for () {
    fn build(self, _: &mut Call) -> Result<Word, Fault> {
        Ok(Word::UNIT)
    }
}

impl Build for bool {
    fn build(self, _: &mut Call) -> Result<Word, Fault> {
        Ok(Word::bool(self))
    }
}

impl Build for char {
    fn build(self, _: &mut Call) -> Result<Word, Fault> {
        Ok(Word::char(self.into()))
    }
}

impl Build for i64 {
    fn build(self, call: &mut Call) -> Result<Word, Fault> {
        Ok(call.heap.int(self))
    }
}

impl Build for String {
    fn build(self, call: &mut Call) -> Result<Word, Fault> {
        call.reserve(2 * self.len())?;
        Ok(call.heap.string(&self))
    }
}

impl Build for [bool; 4] {
    fn build(self, call: &mut Call) -> Result<Word, Fault> {
        Ok(call.heap.tuple(&self.map(Word::bool)))
    }
}

impl<A: Build, B: Build> Build for (A, B) {
    fn build(self, call: &mut Call) -> Result<Word, Fault> {
        let components = [self.0.build(call)?, self.1.build(call)?];
        Ok(call.heap.tuple(&components))
    }
}

impl<T: Build> Build for Vec<T> {
    fn build(self, call: &mut Call) -> Result<Word, Fault> {
        let elements: Vec<Word> =
            self.into_iter().map(|element| element.build(call)).collect::<Result<_, _>>()?;
        Ok(call.heap.list(elements.into_iter()))
    }
}
