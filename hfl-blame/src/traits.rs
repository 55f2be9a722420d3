//! What makes a candidate more or less likely to be the slip, and by how much.
//!
//! The costs are fitted by the example `fit_costs`.

use hfl_edit::remedies::{Remedy, is_useless, sides};
use hfl_syntax::Span;
use hfl_syntax::ast::{ExprKind, PatternKind};

use crate::lab::Lab;
use crate::search::Candidate;
use crate::sites::{Site, SiteKind};

/// Something that can be measured of a candidate.
pub struct Trait {
    /// What it is.
    pub name: &'static str,
    /// What each unit of it adds to the candidate's cost.
    pub cost: f64,
    measure: fn(&Accused) -> f64,
}

const fn row(cost: f64, name: &'static str, measure: fn(&Accused) -> f64) -> Trait {
    Trait { name, cost, measure }
}

/// All that the ranking takes into account.
#[rustfmt::skip]
pub static TRAITS: &[Trait] = &[
    row(4.24, "no remedy", |it| it.remedy.is_none().into()),
    row(0.88, "cost of its remedy", |it| it.remedy.map_or(0.0, |remedy| remedy.edit.cost)),
    row(0.37, "signature", |it| it.site.is_signature().into()),
    row(0.60, "signature that hides the error", |it| it.hides_the_error().into()),
    row(-0.14, "signature that its definition fits", |it| it.is_confirmed().into()),
    row(-0.18, "pattern", |it| matches!(it.site.kind, SiteKind::Pattern(_)).into()),
    row(0.39, "variable pattern", |it| matches!(it.site.kind, SiteKind::Pattern(pattern) if matches!(pattern.kind, PatternKind::Var(_))).into()),
    row(-0.29, "literal", |it| matches!(it.expr(), Some(ExprKind::Literal(_))).into()),
    row(-0.51, "empty list", |it| matches!(it.expr(), Some(ExprKind::List(parts)) if parts.is_empty()).into()),
    row(0.10, "function of a call", |it| it.lab.sites.is_called(it.candidate.site).into()),
    row(0.40, "block", |it| it.site.is_block().into()),
    row(1.38, "round a smaller candidate, with no remedy", |it| (it.has_smaller() && it.remedy.is_none()).into()),
    row(-0.57, "unsound in itself, with no remedy", |it| (!it.candidate.is_sound && it.remedy.is_none()).into()),
    row(1.17, "further lines, with no remedy", |it| if it.remedy.is_none() { ln(it.further_lines()) } else { 0.0 }),
    row(0.63, "differs in its number of arguments", |it| it.differs_in_arity().into()),
    row(1.00, "passes on another candidate's value", |it| it.is_second_hand().into()),
    row(0.66, "on a line where the checker complains", |it| it.complaints().any(|span| it.line_of(span) == it.line()).into()),
    row(0.42, "lines from the nearest complaint", |it| ln(it.complaints().map(|span| it.line_of(span).abs_diff(it.line())).min().unwrap_or(0) as usize)),
    row(0.67, "in a definition with no signature", |it| (!it.lab.units.all[it.site.unit].is_annotated()).into()),
    row(0.76, "candidates on its line", |it| ln(it.others().filter(|other| it.line_of(other.span) == it.line()).count())),
    row(-0.45, "on the last line with a candidate", |it| it.others().all(|other| it.line_of(other.span) <= it.line()).into()),
];

/// A count, on a scale where each doubling weighs the same.
fn ln(count: usize) -> f64 {
    (count as f64).ln_1p()
}

/// A candidate, among the others for its error.
pub(crate) struct Accused<'a> {
    pub lab: &'a Lab<'a>,
    pub site: &'a Site<'a>,
    pub candidate: &'a Candidate,
    /// The cheapest change there that type-checks.
    pub remedy: Option<&'a Remedy>,
    pub found: &'a [Candidate],
}

impl Accused<'_> {
    pub fn traits(&self) -> Vec<f64> {
        TRAITS.iter().map(|it| (it.measure)(self)).collect()
    }

    fn expr(&self) -> Option<&ExprKind> {
        if let SiteKind::Expr(expr) = self.site.kind { Some(&expr.kind) } else { None }
    }

    fn line_of(&self, span: Span) -> u32 {
        self.lab.source.line_of(span.start)
    }

    fn line(&self) -> u32 {
        self.line_of(self.site.span)
    }

    fn further_lines(&self) -> usize {
        (self.lab.source.line_of(self.site.span.end) - self.line()) as usize
    }

    fn complaints(&self) -> impl Iterator<Item = Span> {
        self.lab.diagnostics.iter().map(|it| it.span())
    }

    fn others(&self) -> impl Iterator<Item = &Site<'_>> {
        self.found.iter().map(|other| &self.lab.sites.all[other.site])
    }

    fn has_smaller(&self) -> bool {
        self.others().any(|other| other.parent == Some(self.candidate.site))
    }

    fn hides_the_error(&self) -> bool {
        self.site.is_signature()
            && self.remedy.is_none()
            && self.candidate.inferred.as_ref().is_some_and(is_useless)
    }

    fn is_confirmed(&self) -> bool {
        matches!(self.site.kind, SiteKind::Signature(_, definition) if !self.complaints().any(|it| definition.span.contains(it)))
    }

    /// Whether just one of what it is and what its context needs is a function.
    fn differs_in_arity(&self) -> bool {
        let bridge = sides(self.candidate.inferred.as_ref()).filter(|_| self.expr().is_some());
        bridge
            .is_some_and(|(has, needs)| sides(Some(has)).is_some() != sides(Some(needs)).is_some())
    }

    /// Whether it is a variable whose definition has a candidate.
    fn is_second_hand(&self) -> bool {
        self.lab.names.definition(self.site.span).is_some_and(|definition| {
            !definition.contains(self.site.span)
                && self.others().any(|other| definition.contains(other.span))
        })
    }
}
