//! The one-word values that bytecode computes with.
//!
//! ```text
//!               63        32 31     11 10     3 2   0
//! integer       |              63 bits            | 1
//! constructor   |  address  |   id    | fields | 000
//! function      |  address  |  code   |  held  | 010
//! thunk         |  address  |        0         | 100
//! other         |  address  |  payload  |  kind  110
//! ```
//!
//! A value says which constructor or function it is, so a `case` or a call
//! loads nothing to find out, and neither kind of object needs a header.

use hfl_types::ConId;
use serde::{Deserialize, Serialize};

/// A Haskell value, or a mark on a heap object.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Word(pub u64);

/// The most fields of a constructor, or arguments and free variables of a function.
pub const MAX_WIDTH: usize = u8::MAX as usize;

/// How many constructors, and how many functions, a word can tell apart.
pub const MAX_IDS: u32 = 1 << 20;

/// Stands for the constructor of dictionaries and other records that have no source.
pub const ANONYMOUS: ConId = ConId(MAX_IDS - 1);

/// The low byte of a word that is no integer, constructor, function or thunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Kind {
    /// A code point.
    Char = 0x06,
    /// Points to a `Raw` header and the bits of a double.
    Double = 0x0e,
    /// Points to a `Raw` header and the limbs of an integer too large to be immediate.
    Big = 0x16,
    /// Points to a length and that many mutable slots.
    Array = 0x1e,
    /// Points to a length and a suspended stack.
    Continuation = 0x26,
    /// Starts a thunk that has not run: the code, and how many arguments follow.
    Suspended = 0x86,
    /// Starts a thunk that is running.
    Blackhole = 0x8e,
    /// Starts a thunk that threw, and points to the exception.
    Failed = 0x96,
    /// Starts a thunk whose value the embedder has yet to give.
    Hole = 0x9e,
    /// Starts words that are not values.
    Raw = 0xa6,
    /// Starts an object that the collector has moved, and points to the copy.
    Moved = 0xae,
}

const TAG: u64 = 0b111;
const FUNCTION: u64 = 0b010;
const THUNK: u64 = 0b100;
const MARK: u64 = 0x87;
/// Puts a mark's payload outside every heap, so that it is never taken for an address.
const NOWHERE: u64 = 1 << 63;

impl Word {
    /// `()`.
    pub const UNIT: Word = Word::con(hfl_types::known::UNIT_CON, 0);

    /// An integer, if it fits in 63 bits.
    #[inline(always)]
    pub const fn int(value: i64) -> Option<Word> {
        match value.checked_mul(2) {
            Some(doubled) => Some(Word(doubled as u64 | 1)),
            None => None,
        }
    }

    /// An integer that is known to fit in 63 bits.
    #[inline(always)]
    pub const fn small(value: i64) -> Word {
        Word((value << 1) as u64 | 1)
    }

    /// A character.
    #[inline(always)]
    pub const fn char(code: u32) -> Word {
        Word((code as u64 & 0x1f_ffff) << 8 | Kind::Char as u64)
    }

    /// `True` or `False`.
    pub const fn bool(value: bool) -> Word {
        Word::con(if value { hfl_types::known::TRUE } else { hfl_types::known::FALSE }, 0)
    }

    /// A constructor, which needs an address if it has fields.
    #[inline(always)]
    pub const fn con(id: ConId, fields: u8) -> Word {
        Word((id.0 as u64) << 11 | (fields as u64) << 3)
    }

    /// A function, which needs an address if it holds arguments.
    #[inline(always)]
    pub const fn function(code: u32, held: u8) -> Word {
        Word((code as u64) << 11 | (held as u64) << 3 | FUNCTION)
    }

    /// The thunk at an address.
    #[inline(always)]
    pub const fn thunk(address: usize) -> Word {
        Word(THUNK).at(address)
    }

    /// The object of this kind at an address.
    #[inline(always)]
    pub const fn object(kind: Kind, address: usize) -> Word {
        Word(kind as u64).at(address)
    }

    /// A mark with a payload below 2³¹ and a count.
    #[inline(always)]
    pub const fn mark(kind: Kind, payload: u32, count: u8) -> Word {
        Word(NOWHERE | (payload as u64) << 32 | (count as u64) << 8 | kind as u64)
    }

    /// The same value at another address.
    #[inline(always)]
    pub const fn at(self, address: usize) -> Word {
        Word(self.head() as u64 | (address as u64) << 32)
    }

    /// Everything but the address.
    #[inline(always)]
    pub const fn head(self) -> u32 {
        self.0 as u32
    }

    /// Where the object is. Zero if there is none, and meaningless for an integer.
    #[inline(always)]
    pub const fn address(self) -> usize {
        (self.0 >> 32) as usize
    }

    /// Whether this is an immediate integer.
    #[inline(always)]
    pub const fn is_int(self) -> bool {
        self.0 & 1 == 1
    }

    /// Whether this is a constructor.
    #[inline(always)]
    pub const fn is_con(self) -> bool {
        self.0 & TAG == 0
    }

    /// Whether this is a function.
    #[inline(always)]
    pub const fn is_function(self) -> bool {
        self.0 & TAG == FUNCTION
    }

    /// Whether this is a thunk, evaluated or not.
    #[inline(always)]
    pub const fn is_thunk(self) -> bool {
        self.0 & TAG == THUNK
    }

    /// Whether this is of the given kind.
    #[inline(always)]
    pub const fn is(self, kind: Kind) -> bool {
        self.0 as u8 == kind as u8
    }

    /// Whether this is a mark. An evaluated thunk starts with its value instead.
    #[inline(always)]
    pub const fn is_mark(self) -> bool {
        self.0 & MARK == Kind::Suspended as u64
    }

    /// The value of an immediate integer.
    #[inline(always)]
    pub const fn as_int(self) -> i64 {
        self.0 as i64 >> 1
    }

    /// The code point of a character.
    #[inline(always)]
    pub const fn as_char(self) -> u32 {
        self.head() >> 8
    }

    /// The id of a constructor, or the code of a function.
    #[inline(always)]
    pub const fn id(self) -> u32 {
        self.head() >> 11
    }

    /// How many words a constructor or function points to.
    #[inline(always)]
    pub const fn width(self) -> usize {
        (self.0 >> 3) as u8 as usize
    }

    /// The payload of a mark.
    #[inline(always)]
    pub const fn payload(self) -> u32 {
        ((self.0 & !NOWHERE) >> 32) as u32
    }

    /// The count of a mark.
    #[inline(always)]
    pub const fn count(self) -> usize {
        (self.0 >> 8) as u8 as usize
    }
}
