//! Well-known mistakes, among the suspects and the repairs.

use hfl_diagnose::{Diagnosis, Grounds};
use hfl_spectrum::Ranking;

use crate::{Located, Repair, Suspect};

/// The least score of a diagnosis that a run bears out, and of one that is only suspected.
const BORNE_OUT: f64 = 0.9;
const SUSPECTED: f64 = 0.55;

impl Located {
    /// Puts a diagnosis that is more than noticed before the other suspects, and its fix before the
    /// other repairs.
    pub(crate) fn adopt(&mut self, diagnoses: Vec<Diagnosis>) {
        if let Some(first) = diagnoses.first().filter(|first| first.grounds != Grounds::Noticed) {
            self.promote(first);
            // Repairs that contradict each other are no match for a cause that was seen.
            if first.grounds.is_borne_out() && self.dispute.take().is_some() {
                self.repairs.clear();
            }
            if first.mended.is_some() {
                // These were doubts about the repair that came first until now.
                (self.dispute, self.caveats) = (None, Vec::new());
            }
            self.repairs.splice(..0, repair(first));
            let mut seen = Vec::new();
            self.repairs.retain(|repair| {
                seen.push(repair.diff());
                !seen[..seen.len() - 1].contains(&seen[seen.len() - 1])
            });
        }
        self.diagnoses = diagnoses;
    }

    fn promote(&mut self, Diagnosis { place, function, message, grounds, .. }: &Diagnosis) {
        let least = if grounds.is_borne_out() { BORNE_OUT } else { SUSPECTED };
        let is_on_its_line =
            |it: &Suspect| (it.place.path(), it.place.line()) == (place.path(), place.line());
        let known = self.suspects.iter().find(|it| is_on_its_line(&it.item));
        let (before, score) = known.map_or((0.0, least), |it| (it.score, it.score.max(least)));
        let suspect = Suspect {
            place: place.clone(),
            function: function.clone(),
            counts: known.map(|it| it.item.counts).unwrap_or_default(),
            reason: Some(message.clone()),
            evidence: known.map(|it| it.item.evidence).unwrap_or_default(),
        };
        // The other lines share the chance that is left.
        let share = ((1.0 - score) / (1.0 - before)).min(1.0);
        let others = self.suspects.iter().filter(|it| it.item.place != *place);
        let others = others.map(|it| (it.item.clone(), it.score * share));
        self.suspects = Ranking::new([(suspect, score)].into_iter().chain(others));
    }
}

fn repair(diagnosis: &Diagnosis) -> Option<Repair> {
    let Diagnosis { code, place, mended, .. } = diagnosis;
    let files = vec![(place.source.clone(), mended.clone()?)];
    Some(Repair {
        summary: format!("mending a known mistake, {code}"),
        place: place.clone(),
        files,
    })
}
