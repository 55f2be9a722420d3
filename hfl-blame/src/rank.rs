//! Weighs the candidates, and decides how many errors there are.
//!
//! Each candidate gets a cost, which is minus the logarithm of how likely it is to be the slip.
//! The chances of those that start on one line add up.

use std::collections::BTreeMap;

use hfl_edit::remedies::{self, Misfit, ORPHANING, Remedy};
use hfl_syntax::ast::{DeclKind, ExprKind};
use rayon::prelude::*;

use crate::Stopped;
use crate::lab::Lab;
use crate::search::{Candidate, candidates, correction_set};
use crate::sites::{SiteId, SiteKind};
use crate::traits::{Accused, TRAITS};

/// The most errors that are told apart in one module.
const MAX_ERRORS: usize = 8;

/// Added for each error, where there are taken to be several.
const ANOTHER_ERROR: f64 = 1.0;

pub(crate) struct Weighed {
    pub candidate: Candidate,
    /// The cheapest change there that type-checks.
    pub remedy: Option<Remedy>,
    /// How much it has of each of the [`TRAITS`].
    pub traits: Vec<f64>,
    cost: f64,
}

/// The explanations of one error.
pub(crate) struct Ranked {
    pub all: Vec<Weighed>,
    /// For each line, likeliest first: its best candidate's index, and its share of the chance.
    pub lines: Vec<(usize, f64)>,
    /// The sites of other errors, which stay out.
    pub held: Vec<SiteId>,
    /// The cost of there being this error at all.
    cost: f64,
}

/// The errors of the module, taken as one or as several, whichever is likelier.
pub(crate) fn errors(lab: &Lab) -> Result<Vec<Ranked>, Stopped> {
    let budget = lab.budget;
    let one = rank(lab, &[], budget)?;
    let is_convincing = |it: &Weighed| {
        let site = &lab.sites.all[it.candidate.site];
        it.remedy.is_some() || site.children.is_empty() && matches!(site.kind, SiteKind::Expr(_))
    };
    let set = if one.all.iter().any(is_convincing) { None } else { correction_set(lab)? };
    let Some(set) = set.filter(|set| set.len() > 1) else {
        return Ok(Vec::from_iter((!one.all.is_empty()).then_some(one)));
    };

    let mut several = Vec::new();
    for &site in set.iter().take(MAX_ERRORS) {
        let held: Vec<_> = set.iter().copied().filter(|&other| other != site).collect();
        several.push(rank(lab, &held, budget / set.len().min(3))?);
    }
    several.retain(|error| !error.all.is_empty());
    let cost: f64 = several.iter().map(|error| error.cost + ANOTHER_ERROR).sum();
    Ok(if cost < one.cost { several } else { vec![one] })
}

fn rank(lab: &Lab, held: &[SiteId], budget: usize) -> Result<Ranked, Stopped> {
    let found = candidates(lab, held, budget)?;
    let remedies = working_remedies(lab, &found, held, budget / 2)?;
    let weigh = |(candidate, remedy): (&Candidate, Option<Remedy>)| {
        let site = &lab.sites.all[candidate.site];
        // Only an edit can make a candidate of a signature that cannot simply go.
        (remedy.is_some() || candidate.is_sound || !site.is_signature()).then_some(())?;
        let traits =
            Accused { lab, site, candidate, remedy: remedy.as_ref(), found: &found }.traits();
        let cost = traits.iter().zip(TRAITS).map(|(amount, it)| amount * it.cost).sum();
        Some(Weighed { candidate: candidate.clone(), remedy, traits, cost })
    };
    let all: Vec<_> = found.iter().zip(remedies).filter_map(weigh).collect();

    let mut by_line = BTreeMap::<u32, (usize, f64)>::new();
    for (index, weighed) in all.iter().enumerate() {
        let line = lab.source.line_of(lab.sites.all[weighed.candidate.site].span.start);
        let (best, chance) = by_line.entry(line).or_insert((index, 0.0));
        *chance += (-weighed.cost).exp();
        if weighed.cost <= all[*best].cost {
            *best = index;
        }
    }
    let total: f64 = by_line.values().map(|(_, chance)| chance).sum();
    let mut lines: Vec<_> =
        by_line.into_values().map(|(best, chance)| (best, chance / total)).collect();
    lines.sort_by(|a, b| b.1.total_cmp(&a.1));
    Ok(Ranked { all, lines, held: held.to_vec(), cost: -total.ln() })
}

/// For each candidate, its cheapest remedy that type-checks, of the `budget` cheapest of all.
fn working_remedies(
    lab: &Lab,
    found: &[Candidate],
    held: &[SiteId],
    budget: usize,
) -> Result<Vec<Option<Remedy>>, Stopped> {
    let mut tries: Vec<_> = found.iter().map(|it| remedies_at(lab, it, found)).collect();
    let mut order: Vec<_> = (tries.iter().enumerate())
        .flat_map(|(index, remedies)| remedies.iter().map(move |it| (it.edit.cost, index)))
        .collect();
    order.sort_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(&a.1)));
    order.into_iter().skip(budget).for_each(|(_, index)| _ = tries[index].pop());
    let first_working = |(candidate, remedies): (&Candidate, Vec<Remedy>)| {
        for remedy in remedies {
            if lab.is_mended_by(candidate.site, &remedy, held)? {
                return Ok(Some(remedy));
            }
        }
        Ok(None)
    };
    found.par_iter().zip(tries).map(first_working).collect()
}

/// The changes worth trying at a candidate, cheapest first.
fn remedies_at(lab: &Lab, candidate: &Candidate, found: &[Candidate]) -> Vec<Remedy> {
    let inferred = candidate.inferred.as_ref();
    let mut remedies = match lab.sites.all[candidate.site].kind {
        SiteKind::Expr(expr) => {
            let is_callee = |it: &&Candidate| matches!(&expr.kind, ExprKind::App(callee, _) if lab.sites.all[it.site].span == callee.span);
            let misfit = Misfit {
                expr,
                module: lab.module,
                is_sound: candidate.is_sound,
                bridge: inferred,
                is_called: lab.sites.is_called(candidate.site),
                callee_bridge: found.iter().find(is_callee).and_then(|it| it.inferred.as_ref()),
                idle: lab.names.idle(expr.span).collect(),
                is_in_scope: &|name| lab.names.is_in_scope(name, expr.span),
            };
            misfit.remedies()
        }
        SiteKind::Operator(binary) => remedies::for_operator(binary),
        SiteKind::Pattern(pattern) => remedies::for_pattern(pattern),
        SiteKind::Signature(decl, _) if let DeclKind::Signature(declared) = &decl.kind => {
            remedies::for_signature(&declared.ty, inferred, lab.code, lab.diagnostics)
        }
        SiteKind::Signature(..) => Vec::new(),
    };
    remedies.retain(|it| it.uses.as_ref().is_none_or(|name| !lab.names.is_hidden(name)));
    for remedy in remedies.iter_mut().filter(|it| lab.names.is_orphaned_by(&it.tested())) {
        remedy.edit.cost += ORPHANING;
    }
    remedies.sort_by(|a, b| a.edit.cost.total_cmp(&b.edit.cost));
    remedies
}
