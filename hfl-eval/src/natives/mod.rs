//! The Rust functions behind `foreign import prim`.
//!
//! A native gets its arguments evaluated, at most eight of them. Nothing is collected while
//! it runs, so it may hold and build values freely. It must check what it is given.

pub(crate) mod arithmetic;
mod build;
mod clock;
mod floats;
mod integers;
mod io;
mod objects;
mod order;
mod random;
mod reflection;
mod sort;
mod trace;
mod trees;
mod unicode;

use dashu_int::IBig;
use hfl_compile::bytecode::Word;
use hfl_types::World;

use crate::handles::Handles;
use crate::heap::Heap;
use crate::{CallLog, Fault, Host, Resource};

pub(crate) type Native = fn(&mut Call) -> Result<Word, Fault>;

/// The native with this name, and whether it has nothing to do with the world outside the heap.
pub(crate) fn find(name: &str) -> Option<(Native, bool)> {
    let pure = [
        floats::find,
        integers::find,
        objects::find,
        random::find,
        reflection::find,
        sort::find,
        trees::find,
        unicode::find,
    ];
    let others = [clock::find, io::find, trace::find];
    let found = pure.into_iter().find_map(|find| Some((find(name)?, true)));
    found.or_else(|| others.into_iter().find_map(|find| Some((find(name)?, false))))
}

/// A call of a native.
pub(crate) struct Call<'a> {
    pub heap: &'a mut Heap,
    pub host: &'a mut Host,
    pub world: &'a World,
    /// The values of a match that is about to fail.
    pub noted: &'a mut Word,
    pub handles: &'a mut Handles,
    pub log: Option<&'a mut CallLog>,
    pub args: &'a [Word],
    pub fuel: &'a mut i64,
    /// The steps taken plus the fuel.
    pub granted: u64,
    /// The heap budget, in words.
    pub room: usize,
}

impl Call<'_> {
    pub fn arg(&self, index: usize) -> Result<Word, Fault> {
        self.args.get(index).copied().ok_or(Fault::IllTyped)
    }

    pub fn int(&self, index: usize) -> Result<i64, Fault> {
        self.heap.read_int(self.arg(index)?)
    }

    pub fn integer(&self, index: usize) -> Result<IBig, Fault> {
        self.heap.read_integer(self.arg(index)?)
    }

    pub fn double(&self, index: usize) -> Result<f64, Fault> {
        self.heap.read_double(self.arg(index)?)
    }

    pub fn char(&self, index: usize) -> Result<u32, Fault> {
        self.heap.read_char(self.arg(index)?)
    }

    /// A string that the caller has evaluated in full.
    pub fn string(&self, index: usize) -> Result<String, Fault> {
        self.heap.read_string(self.arg(index)?)
    }

    /// The steps that the machine has taken.
    pub fn steps(&self) -> u64 {
        self.granted.wrapping_sub(*self.fuel as u64)
    }

    /// Pays for work before it is done, at some nanoseconds a step.
    pub fn charge(&mut self, steps: usize) -> Result<(), Fault> {
        let affordable = i64::try_from(steps).ok().filter(|steps| steps <= self.fuel);
        *self.fuel -= affordable.unwrap_or((*self.fuel + 1).max(0));
        affordable.map(drop).ok_or(Fault::Exhausted(Resource::Steps))
    }

    /// Pays for an object of this many words before it is made.
    pub fn reserve(&mut self, words: usize) -> Result<(), Fault> {
        if words > self.room {
            return Err(Fault::Exhausted(Resource::Heap));
        }
        self.charge(words / 4)
    }
}
