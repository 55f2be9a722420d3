//! Puts the likeliest candidates into words.

use hfl_edit::remedies::{Remedy, is_variable, moral, sides, whole_signature};
use hfl_edit::type_text;
use hfl_syntax::ast::{Decl, DeclKind};
use hfl_syntax::{Place, Span};

use crate::lab::Lab;
use crate::rank::{Ranked, Weighed};
use crate::sites::SiteKind;
use crate::{Fix, TypeCause, TypeError, Witness};

/// A line is shown if it is at least this likely, compared with the likeliest.
const SHOWN_RATIO: f64 = 0.4;
const MAX_CAUSES: usize = 3;
const MAX_WITNESSES: usize = 3;

pub(crate) fn explain(lab: &Lab, ranked: &Ranked) -> TypeError {
    let best = ranked.lines[0].1;
    let shown = ranked
        .lines
        .iter()
        .take(MAX_CAUSES)
        .take_while(|(_, chance)| *chance >= best * SHOWN_RATIO);
    TypeError {
        causes: shown
            .map(|&(index, chance)| cause(lab, ranked, &ranked.all[index], chance))
            .collect(),
    }
}

fn cause(lab: &Lab, ranked: &Ranked, weighed: &Weighed, chance: f64) -> TypeCause {
    let site = &lab.sites.all[weighed.candidate.site];
    let inferred = weighed.candidate.inferred.as_ref();
    let remedy = weighed.remedy.clone().or_else(|| match (site.kind, inferred) {
        (
            SiteKind::Signature(Decl { kind: DeclKind::Signature(declared), .. }, _),
            Some(inferred),
        ) => {
            let works = |it: &Remedy| {
                lab.is_mended_by(weighed.candidate.site, it, &ranked.held).unwrap_or(false)
            };
            whole_signature(&declared.ty, inferred).filter(works)
        }
        _ => None,
    });
    let fix = remedy.as_ref().map(|remedy| {
        let shown = remedy.shown(lab.sites.holder(weighed.candidate.site));
        let replacement =
            shown.map(|it| (Place::new(lab.source, it.span), it.replacement(lab.code)));
        Fix { advice: remedy.advice, replacement }
    });
    let reason = match (site.kind, sides(inferred)) {
        (SiteKind::Signature(..), _) if weighed.remedy.is_some() => {
            "This signature does not fit the definition or its uses.".into()
        }
        (SiteKind::Signature(..), _) => {
            "This signature does not fit; without it, the definition and its uses agree.".into()
        }
        (SiteKind::Operator(_), Some((_, needs)))
            if let Some((left, rest)) = sides(Some(needs))
                && let Some((right, result)) = sides(Some(rest)) =>
        {
            let [left, right, result] = [left, right, result].map(type_text);
            format!(
                "This operator cannot make `{result}` from `{left}` on its left and `{right}` on its right."
            )
        }
        (SiteKind::Pattern(_), Some((given, matched))) => {
            let [given, matched] = [given, matched].map(type_text);
            format!("This pattern matches `{matched}`, but it is given `{given}`.")
        }
        (SiteKind::Pattern(_), None) => {
            "This pattern does not fit the value that it is given.".into()
        }
        // Only a class's constraint, which the type does not show, can make a variable not fit.
        (_, Some((has, needs))) if is_variable(needs) => {
            format!(
                "This has type `{}`, which does not suit the way that it is used.",
                type_text(has)
            )
        }
        (_, Some((has, needs))) if is_variable(has) => {
            format!("Its context needs `{}`, which this cannot be.", type_text(needs))
        }
        (_, Some((has, needs))) => {
            let [has, needs] = [has, needs].map(type_text);
            format!("This has type `{has}`, but its context needs `{needs}`.")
        }
        (_, None) if weighed.candidate.is_sound => {
            "This does not have the type that its context needs.".into()
        }
        (_, None) => "The parts of this do not fit together.".into(),
    };
    let of_types =
        || matches!(site.kind, SiteKind::Expr(_)).then(|| moral(inferred, lab.module))?;
    let moral = remedy.and_then(|it| it.moral).or_else(of_types);
    let first_line = lab.source.line_span(lab.source.line_of(site.span.start));
    let place =
        Place::new(lab.source, Span { end: site.span.end.min(first_line.end), ..site.span });
    TypeCause {
        place,
        score: chance,
        reason,
        moral,
        fix,
        witnesses: witnesses(lab, ranked, site.span),
    }
}

/// The other ends of the conflict: signatures, names and literals outside the suspect.
fn witnesses(lab: &Lab, ranked: &Ranked, suspect: Span) -> Vec<Witness> {
    let mut found = Vec::new();
    for weighed in &ranked.all {
        let site = &lab.sites.all[weighed.candidate.site];
        let has = sides(weighed.candidate.inferred.as_ref()).map(|(has, _)| type_text(has));
        let is_leaf = site.children.is_empty()
            && matches!(site.kind, SiteKind::Expr(_) | SiteKind::Signature(..));
        if is_leaf && !suspect.contains(site.span) && (has.is_some() || site.is_signature()) {
            let order = (!site.is_signature(), site.span.start.abs_diff(suspect.start));
            found.push((
                order,
                Witness {
                    place: Place::new(lab.source, site.span),
                    ty: has.filter(|_| !site.is_signature()),
                },
            ));
        }
    }
    found.sort_by_key(|(order, _)| *order);
    let mut nearest: Vec<_> =
        found.into_iter().take(MAX_WITNESSES).map(|(_, witness)| witness).collect();
    nearest.sort_by_key(|witness| witness.place.span);
    nearest
}
