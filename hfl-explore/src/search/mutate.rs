//! Making a new input from one that was interesting. What it leaves open, narrowing chooses.

use fastrand::Rng;

use crate::space::Term;
use crate::space::{Purpose, Space};

/// Changes a call's arguments in one place, perhaps with a part of the `donor`'s.
pub(crate) fn mutate(space: &Space, call: &Term, donor: &Term, rng: &mut Rng) -> Term {
    if call.size == 1 {
        return call.clone();
    }
    let position = rng.usize(1..call.size);
    let old = call.at(position);
    let alike = |term: &Term, rng: &mut Rng| {
        let found: Vec<&Term> =
            term.subterms().skip(1).filter(|part| part.sort == old.sort).collect();
        rng.choice(found).cloned()
    };
    let new = match rng.u8(..20) {
        0 => return make_room(space, call, old, rng),
        1..=3 => alike(call, rng),
        4..=7 => alike(donor, rng),
        8 => alike(old, rng),
        9..=14 => remake(space, old, std::slice::from_ref(old), rng),
        15..=16 => remake(space, old, &old.parts, rng),
        _ => None,
    };
    call.replace(position, new.unwrap_or_else(|| Term::open(old.sort)))
}

/// Moves up the numbers from some point on, which keeps their order and leaves a gap.
fn make_room(space: &Space, call: &Term, from: &Term, rng: &mut Rng) -> Term {
    let least = from.choice.filter(|_| space.is_whole(from.sort)).unwrap_or_else(|| rng.i64(-1..3));
    call.renumber(space, &|number| number.saturating_add((number >= least).into()))
}

/// Another maker in a term's place, over as many of the given parts as fit it.
fn remake(space: &Space, old: &Term, parts: &[Term], rng: &mut Rng) -> Option<Term> {
    let purpose = if rng.u8(..4) == 0 { Purpose::Shortcut } else { Purpose::Basic };
    let fits = |arguments: &[_]| {
        parts.is_empty() || parts.iter().any(|part| arguments.contains(&part.sort))
    };
    let makers: Vec<_> =
        space.makers(old.sort, purpose).filter(|(_, maker)| fits(&maker.arguments)).collect();
    let (choice, maker) = rng.choice(makers)?;
    let mut arguments: Vec<Term> = maker.arguments.iter().map(|&sort| Term::open(sort)).collect();
    for part in parts {
        let free: Vec<&mut Term> =
            arguments.iter_mut().filter(|it| it.sort == part.sort && it.choice.is_none()).collect();
        let place = if parts.len() == 1 { rng.choice(free) } else { free.into_iter().next() };
        place.into_iter().for_each(|place| *place = part.clone());
    }
    Some(Term::new(old.sort, choice, arguments))
}
