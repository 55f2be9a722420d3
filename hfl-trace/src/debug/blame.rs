//! From the chances of clauses to the code that is named.

use hfl_syntax::Place;

use super::Blame;
use super::belief::Suspect;
use crate::definitions::{DefinitionId, Definitions};

/// The first blame takes in more clauses of its function until it has this chance.
const ENOUGH: f64 = 0.95;
/// Lesser chances are not worth a mention.
const NEGLIGIBLE: f64 = 0.02;

pub(super) fn blame(definitions: &Definitions, chances: &[(Suspect, f64)]) -> Vec<Blame> {
    let clauses = chances.iter().filter_map(|&(suspect, chance)| match suspect {
        Suspect::Clause(id, clause) => Some((id, clause, chance)),
        Suspect::Unseen => None,
    });
    let outermost = |id| definitions.lineage(id).last();
    let mut blamed: Vec<(DefinitionId, Blame)> = Vec::new();
    for (id, clause, chance) in clauses {
        let definition = &definitions[id];
        let place = definition.clause(Some(clause));
        if let Some((first, blame)) = blamed.first_mut()
            && outermost(*first) == outermost(id)
            && (blame.place.span.contains(place.span)
                || blame.chance < ENOUGH && chance >= NEGLIGIBLE)
        {
            blame.place = Place::new(&place.source, blame.place.span.to(place.span));
            blame.chance += chance;
        } else if blamed.is_empty() || chance >= NEGLIGIBLE {
            let lacks_case = clause == definition.clauses.len();
            blamed
                .push((id, Blame { place, function: definition.name.clone(), chance, lacks_case }));
        }
    }
    blamed.into_iter().map(|(_, blame)| blame).collect()
}
