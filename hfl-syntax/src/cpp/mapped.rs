//! Text that remembers where each part of it came from.

use std::ops::Range;

use crate::Span;

#[derive(Default)]
pub(crate) struct Mapped {
    pub text: String,
    /// In the order of the text, which is also that of their origins. None is empty.
    pieces: Vec<Piece>,
}

struct Piece {
    /// Where it starts in the text.
    at: usize,
    origin: Span,
    /// Whether it is its origin byte for byte, and not what a macro or an `#include` stands for.
    is_copy: bool,
}

impl Mapped {
    /// Appends part of the original.
    pub fn keep(&mut self, original: &str, range: Range<usize>) {
        self.push(&original[range.clone()], range.into(), true);
    }

    /// Appends a part of another text that is copied from the same original.
    pub fn copy(&mut self, from: &Mapped, mut range: Range<usize>) {
        while !range.is_empty() {
            let index = from.index_of(range.start);
            let end = from.pieces.get(index + 1).map_or(range.end, |next| next.at.min(range.end));
            self.push(&from.text[range.start..end], from.origin(range.start..end), true);
            range.start = end;
        }
    }

    /// Appends what stands for a part of the original.
    pub fn replace(&mut self, origin: Span, text: &str) {
        self.push(text, origin, false);
    }

    fn push(&mut self, text: &str, origin: Span, is_copy: bool) {
        match self.pieces.last_mut() {
            _ if text.is_empty() => {}
            Some(last) if is_copy && last.is_copy && last.origin.end == origin.start => {
                last.origin.end = origin.end;
            }
            _ => self.pieces.push(Piece { at: self.text.len(), origin, is_copy }),
        }
        self.text.push_str(text);
    }

    fn index_of(&self, offset: usize) -> usize {
        self.pieces.partition_point(|piece| piece.at <= offset) - 1
    }

    /// The part of the original that gave a part of the text.
    pub fn origin(&self, range: Range<usize>) -> Span {
        let byte = |offset: usize| {
            let piece = &self.pieces[self.index_of(offset)];
            let start = piece.origin.start + (offset - piece.at) as u32;
            if piece.is_copy { Span { start, end: start + 1 } } else { piece.origin }
        };
        let start = if range.start < self.text.len() {
            byte(range.start).start
        } else {
            self.pieces.last().map_or(0, |last| last.origin.end)
        };
        Span { start, end: if range.is_empty() { start } else { byte(range.end - 1).end } }
    }

    /// Whether both ends of a range that is not empty stand in the original as they do here.
    pub fn is_copy(&self, range: Range<usize>) -> bool {
        [range.start, range.end - 1].iter().all(|&end| self.pieces[self.index_of(end)].is_copy)
    }

    /// The parts of an original of this length that were removed or replaced.
    pub fn changes(&self, length: usize) -> Vec<Span> {
        let copies = || self.pieces.iter().filter(|piece| piece.is_copy).map(|piece| piece.origin);
        let starts = [0].into_iter().chain(copies().map(|copy| copy.end));
        let ends = copies().map(|copy| copy.start).chain([length as u32]);
        let gaps = starts.zip(ends).map(|(start, end)| Span { start, end });
        gaps.filter(|gap| gap.start < gap.end).collect()
    }
}
