//! Experiments on the part of a module that its errors depend on.

use std::sync::Mutex;

use hfl_delta::{Counts, Outcome};
use hfl_edit::remedies::Remedy;
use hfl_edit::{Fragment, Rewrite, Rewriter, fragments};
use hfl_syntax::ast::{Module, Type};
use hfl_syntax::{Diagnostic, SourceFile, Span};

use crate::Stopped;
use crate::names::Names;
use crate::oracle::{Oracle, Question};
use crate::sites::{Site, SiteId, SiteKind, Sites};
use crate::units::{UnitId, UnitSet, Units};

/// The most ill-typed definitions that are looked into at once.
const MAX_FAILING: usize = 8;
/// About how much text a search may have checked, over all its probes.
const MAX_PROBED_BYTES: usize = 16 << 20;
/// With fewer probes, as for a slice of more than 256 KiB, a search would get nowhere.
const MIN_BUDGET: usize = 64;

/// What a probe that passed has to say.
pub(crate) struct Passed {
    pub answer: Option<Type>,
}

pub(crate) struct Lab<'a> {
    oracle: &'a dyn Oracle,
    /// About how many probes one search may make.
    pub budget: usize,
    pub source: &'a SourceFile,
    pub code: &'a str,
    pub module: &'a Module,
    pub units: Units<'a>,
    pub sites: Sites<'a>,
    pub names: Names<'a>,
    /// What the checker said of the whole module.
    pub diagnostics: &'a [Diagnostic],
    /// The units that it complained of.
    pub failing: UnitSet,
    /// The units whose bodies are searched.
    focus: UnitSet,
    /// Ill-typed units beyond [`MAX_FAILING`], which are always stubbed.
    set_aside: UnitSet,
    slice: Vec<Rewrite>,
    rewriter: Rewriter<'a>,
    counts: Mutex<Counts>,
}

impl<'a> Lab<'a> {
    /// Gives `None` if the errors are not of a kind that holes can remove, or lie in too much code.
    pub fn new(
        oracle: &'a dyn Oracle,
        source: &'a SourceFile,
        code: &'a str,
        module: &'a Module,
        diagnostics: &'a [Diagnostic],
    ) -> Result<Option<Self>, Stopped> {
        let units = Units::of(module, code);
        let holder = |error: Span| {
            units.all.iter().position(|unit| unit.holds(Span { end: error.start, ..error }))
        };
        let mut failing: UnitSet =
            diagnostics.iter().map(Diagnostic::span).filter_map(holder).collect();
        let first_aside = failing.iter().nth(MAX_FAILING).copied();
        let set_aside = first_aside.map(|id| failing.split_off(&id)).unwrap_or_default();
        let (sites, focus, slice, counts) = Default::default();
        let rewriter = Rewriter::exact(source, code, module);
        let mut lab = Self {
            oracle,
            budget: 0,
            names: Names::of(module),
            source,
            code,
            module,
            units,
            sites,
            diagnostics,
            failing,
            focus,
            set_aside,
            slice,
            rewriter,
            counts,
        };

        // The monomorphism restriction lets a definition be spoilt by its users.
        let with_users = || lab.failing.iter().flat_map(|&id| lab.units.with_dependants(id));
        let shared = lab.units.with_dependencies(lab.failing.clone(), &lab.set_aside);
        let with_fellow_users = shared.iter().flat_map(|&id| lab.units.with_dependants(id));
        for seeds in [lab.failing.clone(), with_users().chain(with_fellow_users).collect()] {
            lab.focus = lab.units.with_dependencies(seeds, &lab.set_aside);
            lab.slice = lab.units.slice(&lab.focus);
            let size = lab.rewriter.apply(&lab.slice).text.len();
            lab.budget = oracle.budget().min(MAX_PROBED_BYTES / size.max(1));
            if lab.budget < MIN_BUDGET {
                break;
            }
            if !lab.focus.is_empty() && lab.run(&lab.slice, &[], None)?.0 == Outcome::Fail {
                lab.sites = Sites::of(&lab.units, &lab.focus);
                return Ok(Some(lab));
            }
        }
        Ok(None)
    }

    pub fn counts(&self) -> Counts {
        *self.counts.lock().expect("counting cannot panic")
    }

    fn run(
        &self,
        slice: &[Rewrite],
        changes: &[Rewrite],
        ask: Option<fn(u32) -> Question>,
    ) -> Result<(Outcome, Option<Type>), Stopped> {
        let variant = self.rewriter.apply(changes.iter().chain(slice));
        let verdict =
            self.oracle.check(&variant.text, ask.map(|question| question(variant.mark)))?;
        self.counts.lock().expect("counting cannot panic").record(verdict.outcome);
        Ok((verdict.outcome, verdict.answer))
    }

    fn passes(
        &self,
        slice: &[Rewrite],
        changes: &[Rewrite],
        ask: Option<fn(u32) -> Question>,
    ) -> Result<Option<Passed>, Stopped> {
        let (outcome, answer) = self.run(slice, changes, ask)?;
        Ok((outcome == Outcome::Pass).then_some(Passed { answer }))
    }

    /// Takes the sites out. A top-level signature goes with its body, which leaves any type.
    fn holes(&self, sites: &[SiteId]) -> Vec<Rewrite> {
        let mut holes = Vec::new();
        for site in sites.iter().map(|&id| &self.sites.all[id]) {
            let unit = &self.units.all[site.unit];
            holes.push(site.hole());
            if unit.signature.is_some_and(|it| it.span == site.span) && !unit.is_method {
                holes.extend(unit.stubs());
            }
        }
        holes
    }

    /// Whether the errors go when `sites` and `held` are taken out.
    pub fn hole(&self, sites: &[SiteId], held: &[SiteId]) -> Result<bool, Stopped> {
        Ok(self.passes(&self.slice, &self.holes(&[sites, held].concat()), None)?.is_some())
    }

    /// Whether they go when the site is parted from its context; the answer is the parting's type.
    pub fn cut(&self, site: SiteId, held: &[SiteId]) -> Result<Option<Passed>, Stopped> {
        let site = &self.sites.all[site];
        let mut changes = [vec![site.cut()], self.holes(held)].concat();
        let SiteKind::Signature(_, definition) = site.kind else {
            return self.passes(&self.slice, &changes, Some(Question::Hole));
        };
        changes.push(Rewrite {
            span: definition.span,
            fragments: fragments![Fragment::Mark, definition.span],
        });
        self.passes(&self.slice_changing(site, None), &changes, Some(Question::Binding))
    }

    /// Whether they go with this change, and nothing else that could notice it breaks.
    pub fn is_mended_by(
        &self,
        site: SiteId,
        remedy: &Remedy,
        held: &[SiteId],
    ) -> Result<bool, Stopped> {
        let brought = remedy.uses.as_ref().and_then(|name| self.units.named(name));
        let slice = self.slice_changing(&self.sites.all[site], brought);
        let changes = [vec![remedy.tested()], self.holes(held)].concat();
        let is_whole = held.is_empty() && self.set_aside.is_empty() && !remedy.has_hole();
        Ok(self.passes(&slice, &changes, is_whole.then_some(|_| Question::Exactly))?.is_some())
    }

    /// A slice with all that would notice a change at `site`, and with the unit that it brings in.
    fn slice_changing(&self, site: &Site, brought: Option<UnitId>) -> Vec<Rewrite> {
        let unit = &self.units.all[site.unit];
        let keeps_type = unit.is_method || unit.signature.is_some_and(|it| it.span != site.span);
        if keeps_type && brought.is_none() {
            return self.slice.clone();
        }
        let users = if keeps_type { UnitSet::new() } else { self.units.with_dependants(site.unit) };
        let seeds = users.into_iter().chain(brought).chain(self.focus.iter().copied());
        self.units.slice(&self.units.with_dependencies(seeds, &self.set_aside))
    }
}
