//! Moieties: runs of lines that parse only together (Sharrad and Chitil).
//!
//! A search over moieties never cuts between such lines, so fewer of its probes are unresolved.

use std::ops::Range;

/// Asks a black box, of each of `length` lines but the first, whether it can start a moiety:
/// typically, whether the line parses when all the others are blank.
pub fn moieties<E>(
    length: usize,
    mut can_start: impl FnMut(usize) -> Result<bool, E>,
) -> Result<Vec<Range<usize>>, E> {
    let mut starts = Vec::new();
    for line in 1..length {
        if can_start(line)? {
            starts.push(line);
        }
    }
    Ok(moieties_from_starts(length, starts))
}

/// The moieties of `length` lines, from the lines, in any order, at which a parser says they start.
pub fn moieties_from_starts(
    length: usize,
    starts: impl IntoIterator<Item = usize>,
) -> Vec<Range<usize>> {
    let mut bounds: Vec<_> =
        starts.into_iter().filter(|&start| start < length).chain([0, length]).collect();
    bounds.sort_unstable();
    bounds.dedup();
    bounds.windows(2).map(|pair| pair[0]..pair[1]).collect()
}
