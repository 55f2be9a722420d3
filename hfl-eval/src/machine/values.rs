//! The embedder's view of Haskell values.

use dashu_int::IBig;
use hfl_compile::bytecode::{Kind, Word};
use hfl_types::{ConId, GlobalId};

use super::Machine;
use super::link::fixed;
use crate::Handle;

/// What a value is, as far as it has been evaluated.
#[derive(Clone, Debug, PartialEq)]
pub enum View {
    /// Not evaluated yet, or its evaluation failed.
    Thunk,
    /// The hole with this number, not yet filled.
    Hole(u32),
    /// An `Int` or `Integer`.
    Integer(IBig),
    /// A `Double`.
    Double(f64),
    /// A code point.
    Char(u32),
    /// A constructor with its dictionaries and fields. Newtypes are not there at run time.
    Con(ConId, Vec<Handle>),
    /// A function or an action.
    Function,
    /// An array, a reference or a dictionary.
    Opaque,
}

impl Machine {
    pub(crate) fn hold(&mut self, value: Word) -> Handle {
        self.handles.hold(value)
    }

    pub(crate) fn word(&self, handle: Handle) -> Word {
        self.heap.resolve(self.handles.get(handle))
    }

    fn words(&self, handles: &[Handle]) -> Vec<Word> {
        handles.iter().map(|&handle| self.word(handle)).collect()
    }

    fn build(&mut self, make: impl FnOnce(&mut crate::heap::Heap) -> Word) -> Handle {
        let value = make(&mut self.heap);
        self.hold(value)
    }

    /// A top-level value, unevaluated. It takes its dictionaries as arguments.
    pub fn global(&mut self, global: GlobalId) -> Handle {
        let code = self.linker.code(&global.into());
        self.build(|heap| heap.thunk(code, &[]))
    }

    /// A call, unevaluated.
    pub fn apply(&mut self, function: Handle, arguments: &[Handle]) -> Handle {
        let (function, arguments) = (self.word(function), self.words(arguments));
        self.build(|heap| {
            arguments.into_iter().fold(function, |function, argument| {
                heap.thunk(fixed::APPLY_CODE, &[argument, function])
            })
        })
    }

    /// A call of a bundled function, unevaluated.
    ///
    /// # Panics
    /// If the libraries do not define it.
    pub fn library_call(&mut self, module: &str, name: &str, arguments: &[Handle]) -> Handle {
        let global = self.code.world().library_global(module, name);
        let function = self.global(global.expect("the libraries define it"));
        self.apply(function, arguments)
    }

    /// An `Int` or `Integer`.
    pub fn integer(&mut self, value: impl Into<IBig>) -> Handle {
        self.build(|heap| heap.integer(&value.into()))
    }

    /// A `Double`.
    pub fn double(&mut self, value: f64) -> Handle {
        self.build(|heap| heap.double(value))
    }

    /// A `Char`.
    pub fn char(&mut self, value: char) -> Handle {
        self.hold(Word::char(value.into()))
    }

    /// A `String`.
    pub fn string(&mut self, text: &str) -> Handle {
        self.build(|heap| heap.string(text))
    }

    /// A list.
    pub fn list(&mut self, elements: &[Handle]) -> Handle {
        let elements = self.words(elements);
        self.build(|heap| heap.list(elements.into_iter()))
    }

    /// A constructor, not a newtype's, with all its dictionaries and fields.
    pub fn construct(&mut self, con: ConId, fields: &[Handle]) -> Handle {
        let fields = self.words(fields);
        self.build(|heap| heap.con(con, &fields))
    }

    /// A value that stops the machine when it is demanded. The number must be below 2³¹.
    pub fn hole(&mut self, number: u32) -> Handle {
        self.build(|heap| Word::thunk(heap.allocate(1, [Word::mark(Kind::Hole, number, 0)])))
    }

    /// Gives a hole its value.
    ///
    /// # Panics
    /// If it is no hole, or is the value itself.
    pub fn fill(&mut self, hole: Handle, value: Handle) {
        let (hole, value) = (self.word(hole), self.word(value));
        assert!(
            hole.is_thunk() && self.heap.get(hole.address()).is(Kind::Hole) && hole != value,
            "not an open hole"
        );
        self.heap.set(hole.address(), value);
    }

    /// Whether two handles lead to one object, or to equal immediates.
    pub fn same(&self, a: Handle, b: Handle) -> bool {
        self.word(a) == self.word(b)
    }

    /// A number that is the same for two handles just if they are the [`same`](Self::same), until the machine next runs.
    pub fn identity(&self, handle: Handle) -> u64 {
        self.word(handle).0
    }

    /// Whether a value is evaluated as far as its outermost constructor.
    pub fn is_evaluated(&self, handle: Handle) -> bool {
        !self.word(handle).is_thunk()
    }

    /// Looks at a value without evaluating anything.
    pub fn peek(&mut self, handle: Handle) -> View {
        let value = self.word(handle);
        if value.is_thunk() {
            let state = self.heap.get(value.address());
            if state.is(Kind::Hole) { View::Hole(state.payload()) } else { View::Thunk }
        } else if value.is_con() && (value.id() as usize) < self.code.world().con_count() {
            let fields: Vec<Word> = self.heap.fields(value).collect();
            View::Con(ConId(value.id()), fields.into_iter().map(|field| self.hold(field)).collect())
        } else if value.is_function() {
            View::Function
        } else {
            let heap = &self.heap;
            let number = heap
                .read_integer(value)
                .map(View::Integer)
                .or_else(|_| heap.read_double(value).map(View::Double));
            number.or_else(|_| heap.read_char(value).map(View::Char)).unwrap_or(View::Opaque)
        }
    }
}
