//! Sorting by keys whose order is structural.

use hfl_compile::bytecode::Word;
use hfl_types::known;

use super::order::Structural;
use super::{Call, Native};
use crate::Fault;
use crate::heap::Heap;

pub(super) fn find(name: &str) -> Option<Native> {
    (name == "sortByFirst").then_some(sort_by_first)
}

/// A key and what it sorts.
type Entry = (Word, Word);

/// Takes a list of pairs with an evaluated spine, and gives `Just` their second components.
fn sort_by_first(call: &mut Call) -> Result<Word, Fault> {
    let heap = &*call.heap;
    let entry = |pair| heap.fields(pair).next().zip(heap.fields(pair).next_back());
    let entries: Option<Vec<Entry>> = heap.elements(call.arg(0)?).map(entry).collect();
    let mut order = Structural { steps: 0 };
    let sorted = entries.and_then(|entries| merge_sort(heap, &mut order, entries));
    call.charge(order.steps)?;
    let Some(sorted) = sorted else { return Ok(call.heap.con(known::NOTHING, &[])) };
    let list = call.heap.list(sorted.into_iter().map(|(_, value)| value));
    Ok(call.heap.con(known::JUST, &[list]))
}

/// A stable sort that can give up, which the standard library's cannot.
fn merge_sort(heap: &Heap, order: &mut Structural, mut entries: Vec<Entry>) -> Option<Vec<Entry>> {
    let mut merged = Vec::with_capacity(entries.len());
    let mut width = 1;
    while width < entries.len() {
        for pair in entries.chunks(2 * width) {
            let (mut left, mut right) = pair.split_at(width.min(pair.len()));
            while let ([a, ..], [b, ..]) = (left, right) {
                let next =
                    if order.compare(heap, a.0, b.0)?.is_le() { &mut left } else { &mut right };
                merged.extend(next.split_off_first());
            }
            merged.extend(left.iter().chain(right));
        }
        std::mem::swap(&mut entries, &mut merged);
        merged.clear();
        width *= 2;
    }
    Some(entries)
}
