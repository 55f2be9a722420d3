//! Finds every site whose removal alone ends the errors.
//!
//! Removing a site removes all inside it, so the search goes down only through sites that pass,
//! and tries many neighbours at once before it tries any alone.

use hfl_delta::{Outcome, Search};
use hfl_syntax::ast::Type;
use rayon::prelude::*;

use crate::Stopped;
use crate::lab::Lab;
use crate::sites::{SiteId, SiteKind};

/// A site whose removal ends the errors.
#[derive(Clone)]
pub(crate) struct Candidate {
    pub site: SiteId,
    /// Whether it is right in itself, and only at odds with its context.
    pub is_sound: bool,
    /// If so, the type of the function that would bridge the two; for a signature, the inferred type.
    pub inferred: Option<Type>,
}

/// Neighbouring sites, of which any may be a candidate.
struct Group {
    sites: Vec<SiteId>,
    /// Whether they are inside a sound candidate, and so sound themselves.
    are_sound: bool,
}

#[derive(Default)]
struct Step {
    found: Option<Candidate>,
    next: Vec<Group>,
}

/// The candidates while the sites of `held` stay out, outermost first.
pub(crate) fn candidates(
    lab: &Lab,
    held: &[SiteId],
    budget: usize,
) -> Result<Vec<Candidate>, Stopped> {
    let limit = lab.counts().total() + budget;
    let mut found = Vec::new();
    let mut level = groups(lab, &lab.sites.roots, false, held);
    while !level.is_empty() && lab.counts().total() < limit {
        let affordable = level.len().min(limit - lab.counts().total());
        let steps: Vec<Step> = (level.par_drain(..affordable))
            .map(|group| step(lab, &group, held))
            .collect::<Result<_, _>>()?;
        for step in steps {
            found.extend(step.found);
            level.extend(step.next);
        }
    }
    Ok(found)
}

/// Taking out more expressions never adds an error. That may not hold of a pattern or a local
/// signature, so those do not share a probe with expressions.
fn groups(lab: &Lab, sites: &[SiteId], are_sound: bool, held: &[SiteId]) -> Vec<Group> {
    let (mut expressions, mut patterns, mut signatures, mut alone) =
        (vec![], vec![], vec![], vec![]);
    for &id in sites.iter().filter(|id| !held.contains(id)) {
        let site = &lab.sites.all[id];
        let is_own = || lab.failing.contains(&site.unit) || site.parent.is_some();
        match site.kind {
            SiteKind::Expr(_) | SiteKind::Operator(_) => expressions.push(id),
            SiteKind::Pattern(_) => patterns.push(id),
            SiteKind::Signature(..) if is_own() => alone.push(vec![id]),
            SiteKind::Signature(..) => signatures.push(id),
        }
    }
    // Some expression is likely to pass, and most likely no pattern or signature will.
    let parts = split(&expressions).into_iter().chain([patterns, signatures]).chain(alone);
    parts.filter(|sites| !sites.is_empty()).map(|sites| Group { sites, are_sound }).collect()
}

fn split(sites: &[SiteId]) -> Vec<Vec<SiteId>> {
    let size = if sites.len() <= 3 { 1 } else { sites.len().div_ceil(2) };
    sites.chunks(size).map(<[_]>::to_vec).collect()
}

fn step(
    lab: &Lab,
    &Group { ref sites, are_sound }: &Group,
    held: &[SiteId],
) -> Result<Step, Stopped> {
    let &[id] = &sites[..] else {
        let parts = if lab.hole(sites, held)? { split(sites) } else { Vec::new() };
        return Ok(Step {
            found: None,
            next: parts.into_iter().map(|sites| Group { sites, are_sound }).collect(),
        });
    };
    let site = &lab.sites.all[id];
    let may_be_unsound =
        !are_sound && matches!(site.kind, SiteKind::Expr(_)) && !site.children.is_empty();
    if may_be_unsound && !lab.hole(sites, held)? {
        return Ok(Step::default());
    }
    let cut = lab.cut(id, held)?;
    // A signature that cannot simply go may still be mended by an edit.
    if cut.is_none() && !may_be_unsound && !site.is_signature() {
        return Ok(Step::default());
    }
    let is_sound = cut.is_some();
    let found =
        Some(Candidate { site: id, is_sound, inferred: cut.and_then(|passed| passed.answer) });
    Ok(Step { found, next: groups(lab, &site.children, is_sound, held) })
}

/// A minimal set of small sites whose removal ends the errors, if one is soon found.
pub(crate) fn correction_set(lab: &Lab) -> Result<Option<Vec<SiteId>>, Stopped> {
    let mut holds_block = vec![false; lab.sites.all.len()];
    for (id, site) in lab.sites.all.iter().enumerate().rev() {
        holds_block[id] = site.is_block() || site.children.iter().any(|&child| holds_block[child]);
    }
    let (mut waiting, mut small) = (lab.sites.roots.clone(), Vec::new());
    while let Some(id) = waiting.pop() {
        let site = &lab.sites.all[id];
        if holds_block[id] {
            waiting.extend(&site.children);
        } else if !site.is_signature() {
            small.push(id);
        }
    }
    if !lab.hole(&small, &[])? {
        return Ok(None);
    }
    // If the places that the checker complained of suffice, the set is chosen among them.
    let is_blamed = |id: &SiteId| {
        let span = lab.sites.all[*id].span;
        lab.diagnostics.iter().any(|it| span.contains(it.span()) || it.span().contains(span))
    };
    let blamed: Vec<_> = small.iter().copied().filter(is_blamed).collect();
    if !blamed.is_empty() && lab.hole(&blamed, &[])? {
        small = blamed;
    }
    small.sort_unstable();
    let limit = lab.counts().total() + lab.budget;
    let mut search = Search::new(&small, |kept| {
        let removed: Vec<_> =
            small.iter().copied().filter(|id| kept.binary_search(&id).is_err()).collect();
        // `None` ends a search that has used up its budget.
        if lab.counts().total() >= limit {
            return Err(None);
        }
        Ok(if lab.hole(&removed, &[]).map_err(Some)? { Outcome::Pass } else { Outcome::Fail })
    });
    match search.correction_set() {
        Ok(set) => Ok(Some(set.into_iter().map(|index| small[index]).collect())),
        Err(error) => error.map_or(Ok(None), Err),
    }
}
