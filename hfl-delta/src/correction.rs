//! Minimal correction sets: what must go for the rest to pass.

use std::collections::BTreeSet;

use crate::search::Subset;
use crate::{Outcome, Search};

impl<T: Sync, E: Send> Search<'_, T, E> {
    /// One set whose removal passes, and of which no one item can stay. Keeping no items must pass.
    pub fn correction_set(&mut self) -> Result<Vec<usize>, E> {
        let all = self.everything();
        Ok(self.shrink(all.clone(), &all, |outcome| outcome == Outcome::Pass)?.ones().collect())
    }

    /// Every minimal correction set of up to `max_size` items, the smallest first. Removing more
    /// from a subset that passes must still pass.
    ///
    /// A correction takes an item from every conflict, which is a minimal subset that does not
    /// pass, so the sets are grown one conflict at a time (Reiter's hitting-set tree).
    pub fn correction_sets(&mut self, max_size: usize) -> Result<Vec<Vec<usize>>, E> {
        let (all, none) = (self.everything(), self.subset([]));
        let mut conflicts: Vec<Subset> = Vec::new();
        let mut corrections: Vec<Vec<usize>> = Vec::new();
        let mut level = BTreeSet::from([Vec::new()]);
        while !level.is_empty() {
            for members in std::mem::take(&mut level) {
                let removed = self.subset(members.iter().copied());
                if corrections.iter().any(|found| found.iter().all(|&item| removed[item])) {
                    continue;
                }
                let rest = &all ^ &removed;
                let missed = conflicts.iter().position(|conflict| conflict.is_disjoint(&removed));
                if missed.is_none() && self.outcome(&rest)? == Outcome::Pass {
                    corrections.push(members);
                } else if members.len() < max_size {
                    if missed.is_none() {
                        conflicts
                            .push(self.shrink(rest, &none, |outcome| outcome != Outcome::Pass)?);
                    }
                    let conflict = &conflicts[missed.unwrap_or(conflicts.len() - 1)];
                    level.extend(conflict.ones().map(|item| {
                        let mut grown = members.clone();
                        grown.insert(members.partition_point(|&member| member < item), item);
                        grown
                    }));
                }
            }
        }
        Ok(corrections)
    }
}
