//! Building and reading Haskell values.

use std::ops::Range;

use dashu_int::{IBig, Sign, UBig};
use hfl_compile::bytecode::{Kind, Word};
use hfl_types::{ConId, known};

use super::Heap;
use crate::Fault;

impl Heap {
    /// The value of a thunk that has been evaluated. Anything else is returned as it is.
    pub fn resolve(&self, mut value: Word) -> Word {
        while value.is_thunk() && !self.get(value.address()).is_mark() {
            value = self.get(value.address());
        }
        value
    }

    #[inline]
    pub fn con(&mut self, id: ConId, fields: &[Word]) -> Word {
        let address =
            if fields.is_empty() { 0 } else { self.allocate(fields.len(), fields.iter().copied()) };
        Word::con(id, fields.len() as u8).at(address)
    }

    pub fn tuple(&mut self, components: &[Word]) -> Word {
        self.con(known::tuple_con(components.len()), components)
    }

    /// A call of some code that has not run yet.
    pub fn thunk(&mut self, code: u32, arguments: &[Word]) -> Word {
        let mark = Word::mark(Kind::Suspended, code, arguments.len() as u8);
        Word::thunk(
            self.allocate(1 + arguments.len(), [mark].into_iter().chain(arguments.iter().copied())),
        )
    }

    /// These elements in front of another list.
    pub fn prepend(&mut self, elements: impl DoubleEndedIterator<Item = Word>, tail: Word) -> Word {
        elements.rfold(tail, |tail, head| self.con(known::CONS, &[head, tail]))
    }

    pub fn list(&mut self, elements: impl DoubleEndedIterator<Item = Word>) -> Word {
        self.prepend(elements, Word::con(known::NIL, 0))
    }

    pub fn string(&mut self, text: &str) -> Word {
        self.list(text.chars().map(|character| Word::char(character.into())))
    }

    pub fn int(&mut self, value: i64) -> Word {
        self.wide(value.into())
    }

    pub fn wide(&mut self, value: i128) -> Word {
        i64::try_from(value).ok().and_then(Word::int).unwrap_or_else(|| {
            let limbs = [value.unsigned_abs() as u64, (value.unsigned_abs() >> 64) as u64];
            self.raw(
                Kind::Big,
                value.is_negative().into(),
                &limbs[..1 + usize::from(limbs[1] != 0)],
            )
        })
    }

    pub fn integer(&mut self, value: &IBig) -> Word {
        i64::try_from(value).ok().and_then(Word::int).unwrap_or_else(|| {
            let (sign, limbs) = value.as_sign_words();
            self.raw(Kind::Big, (sign == Sign::Negative).into(), limbs)
        })
    }

    pub fn double(&mut self, value: f64) -> Word {
        self.raw(Kind::Double, 0, &[value.to_bits()])
    }

    fn raw(&mut self, kind: Kind, flag: u8, contents: &[u64]) -> Word {
        let address = self.claim(1 + contents.len());
        self.words[address] = Word::mark(Kind::Raw, contents.len() as u32, flag).0;
        self.words[address + 1..][..contents.len()].copy_from_slice(contents);
        Word::object(kind, address)
    }

    /// An array or a continuation.
    pub fn slots(
        &mut self,
        kind: Kind,
        length: usize,
        contents: impl IntoIterator<Item = Word>,
    ) -> Word {
        let contents = [Word::small(length as i64)].into_iter().chain(contents);
        Word::object(kind, self.allocate(1 + length, contents))
    }

    /// The addresses of the slots of an array or a continuation.
    pub fn read_slots(&self, kind: Kind, value: Word) -> Result<Range<usize>, Fault> {
        require(value.is(kind))?;
        let first = value.address() + 1;
        Ok(first..first + self.get(value.address()).as_int() as usize)
    }

    /// The fields of a constructor, evaluated or not.
    pub fn fields(&self, value: Word) -> impl DoubleEndedIterator<Item = Word> + ExactSizeIterator {
        let count = if value.is_con() { value.width() } else { 0 };
        (0..count).map(move |index| self.resolve(self.get(value.address() + index)))
    }

    /// The head and tail of a list's first cell, if the value is one.
    pub fn uncons(&self, list: Word) -> Option<(Word, Word)> {
        let field = |index| self.resolve(self.get(list.address() + index));
        (list.head() == Word::con(known::CONS, 2).head()).then(|| (field(0), field(1)))
    }

    /// The elements of a list, as far as its spine is evaluated. A cyclic list has no end.
    pub fn elements(&self, list: Word) -> impl Iterator<Item = Word> {
        let cells =
            std::iter::successors(self.uncons(self.resolve(list)), |&(_, tail)| self.uncons(tail));
        cells.map(|(head, _)| head)
    }

    /// The sign and magnitude of an integer that is not immediate.
    fn limbs(&self, value: Word) -> Result<(Sign, &[u64]), Fault> {
        require(value.is(Kind::Big))?;
        let header = self.get(value.address());
        let sign = if header.count() == 0 { Sign::Positive } else { Sign::Negative };
        Ok((sign, &self.words[value.address() + 1..][..header.payload() as usize]))
    }

    /// How many words an integer takes.
    pub fn magnitude(&self, value: Word) -> usize {
        self.limbs(value).map_or(1, |(_, limbs)| limbs.len())
    }

    /// The low 64 bits of an integer.
    pub fn read_int(&self, value: Word) -> Result<i64, Fault> {
        if value.is_int() {
            return Ok(value.as_int());
        }
        let (sign, limbs) = self.limbs(value)?;
        Ok(if sign == Sign::Negative { limbs[0].wrapping_neg() } else { limbs[0] } as i64)
    }

    /// An integer, if it is well within 128 bits.
    pub fn read_wide(&self, value: Word) -> Option<i128> {
        if value.is_int() {
            return Some(value.as_int().into());
        }
        let (sign, magnitude) = match self.limbs(value).ok()? {
            (sign, &[low]) => (sign, i128::from(low)),
            (sign, &[low, high]) if high < 1 << 62 => {
                (sign, i128::from(high) << 64 | i128::from(low))
            }
            _ => return None,
        };
        Some(if sign == Sign::Negative { -magnitude } else { magnitude })
    }

    pub fn read_integer(&self, value: Word) -> Result<IBig, Fault> {
        if value.is_int() {
            return Ok(value.as_int().into());
        }
        let (sign, limbs) = self.limbs(value)?;
        Ok(IBig::from_parts(sign, UBig::from_words(limbs)))
    }

    pub fn read_double(&self, value: Word) -> Result<f64, Fault> {
        require(value.is(Kind::Double))?;
        Ok(f64::from_bits(self.words[value.address() + 1]))
    }

    pub fn read_char(&self, value: Word) -> Result<u32, Fault> {
        require(value.is(Kind::Char))?;
        Ok(value.as_char())
    }

    /// A string that has been evaluated in full.
    pub fn read_string(&self, value: Word) -> Result<String, Fault> {
        let printable = |code| char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER);
        self.elements(value).map(|element| self.read_char(element).map(printable)).collect()
    }
}

fn require(well_typed: bool) -> Result<(), Fault> {
    if well_typed { Ok(()) } else { Err(Fault::IllTyped) }
}
