//! Minimising delta debugging: Zeller and Hildebrandt's `ddmin`.

use crate::search::{Parts, Subset};
use crate::{Outcome, Search};

impl<T: Sync, E: Send> Search<'_, T, E> {
    /// A failing subset from which no one item can go. All the items together must fail.
    pub fn minimise(&mut self) -> Result<Vec<usize>, E> {
        let (all, none) = (self.everything(), self.subset([]));
        Ok(self.shrink(all, &none, |outcome| outcome == Outcome::Fail)?.ones().collect())
    }

    /// Shrinks `changes` for as long as `base`, with those items toggled, has a `wanted` outcome.
    ///
    /// Past the first halving only complements are tried, and each round goes on from the part
    /// that last went. That keeps minimality, and saves most of the probes.
    pub(crate) fn shrink(
        &mut self,
        mut changes: Subset,
        base: &Subset,
        wanted: impl Fn(Outcome) -> bool + Copy,
    ) -> Result<Subset, E> {
        let (mut count, mut resume) = (2, 0);
        loop {
            let parts = Parts::new(&changes, count);
            let current = base ^ &changes;
            let part = |step: usize| (resume + step) % parts.count;
            let smaller = (0..parts.count).map(|step| parts.toggled(&current, part(step)));
            match self.first(smaller, wanted)? {
                Some((step, subset, _)) => {
                    changes = base ^ &subset;
                    (count, resume) = ((parts.count - 1).max(2), part(step));
                }
                None if parts.are_single() => return Ok(changes),
                None => (count, resume) = (parts.count * 2, 0),
            }
        }
    }
}
