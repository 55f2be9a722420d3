//! Isolating delta debugging: Zeller and Hildebrandt's `dd`.

use crate::search::Parts;
use crate::{Outcome, Search};

/// A passing subset and a failing one that holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Isolated {
    /// The items of the passing subset.
    pub passing: Vec<usize>,
    /// The items that the failing subset has besides.
    pub difference: Vec<usize>,
}

impl<T: Sync, E: Send> Search<'_, T, E> {
    /// Grows a passing subset and shrinks a failing one until moving any one item between them is
    /// unresolved. All the items together must fail, and none at all pass.
    pub fn isolate(&mut self) -> Result<Isolated, E> {
        let (mut passing, mut failing) = (self.subset([]), self.everything());
        let mut count = 2;
        loop {
            let difference = &failing ^ &passing;
            let parts = Parts::new(&difference, count);
            let moves = (0..parts.count)
                .filter(|_| parts.count > 1)
                .flat_map(|part| [parts.toggled(&passing, part), parts.toggled(&failing, part)]);
            match self.first(moves, |outcome| outcome != Outcome::Unresolved)? {
                Some((position, subset, outcome)) => {
                    let was_added = position % 2 == 0;
                    let only_part_is_left = was_added == (outcome == Outcome::Fail);
                    count = if only_part_is_left { 2 } else { (parts.count - 1).max(2) };
                    *(if outcome == Outcome::Fail { &mut failing } else { &mut passing }) = subset;
                }
                None if parts.are_single() => {
                    let [passing, difference] = [passing, difference].map(|it| it.ones().collect());
                    return Ok(Isolated { passing, difference });
                }
                None => count = parts.count * 2,
            }
        }
    }
}
