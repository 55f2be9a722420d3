//! Which of a module's variables are idle, and which an edit would leave so.
//!
//! Programmers seldom define or import what they do not need. So an edit is likelier if it uses
//! an idle name, and less likely if it leaves one idle.

use hfl_edit::{Fragment, Rewrite};
use hfl_syntax::ast::{Export, Import, Item, Module};
use hfl_syntax::{Name, Span};
use hfl_types::{Binder, BinderSource, Uses};
use rustc_hash::FxHashMap;

pub(crate) struct Names<'a> {
    module: &'a Module,
    binders: Vec<Binder>,
    use_counts: Vec<usize>,
    /// Each use and its binder, in source order.
    uses: Vec<(Span, usize)>,
}

impl<'a> Names<'a> {
    pub fn of(module: &'a Module) -> Self {
        let Uses { binders, uses } = Uses::of_module(module);
        let mut uses: Vec<_> = uses.iter().filter_map(|it| Some((it.span, it.binder?))).collect();
        uses.sort_unstable();
        let mut use_counts = vec![0; binders.len()];
        uses.iter().for_each(|&(_, binder)| use_counts[binder] += 1);
        Self { module, binders, use_counts, uses }
    }

    /// The names in scope at `place` that were defined or imported for nothing, innermost first.
    pub fn idle(&self, place: Span) -> impl Iterator<Item = &Name> {
        let unused = self.around(place).filter(|&it| self.use_counts[it] == 0);
        unused.map(|it| &self.binders[it]).filter(|it| self.is_meant_for_use(it)).map(|it| &it.name)
    }

    /// Whether it is there only to be used in this module, unlike an export or a pattern's variable.
    fn is_meant_for_use(&self, binder: &Binder) -> bool {
        let may_export = |export: &Export| match export {
            Export::Item(Item::Value(it)) => it.name.name == binder.name,
            Export::Item(_) => false,
            Export::Module(_) => true,
        };
        let is_listed = self.module.exports.as_ref().map(|it| it.iter().any(may_export));
        match binder.source {
            BinderSource::Import => is_listed != Some(true),
            BinderSource::TopLevel(_) => is_listed == Some(false),
            BinderSource::Local(_) => true,
            BinderSource::Statement(_) | BinderSource::Pattern => false,
        }
    }

    pub fn is_in_scope(&self, name: &str, place: Span) -> bool {
        self.around(place).any(|it| self.binders[it].name == name)
    }

    /// Whether the module neither defines the name nor would get it from the Prelude.
    /// Constructors and qualified names are taken to be there.
    pub fn is_hidden(&self, name: &Name) -> bool {
        let imports = self.module.imports.iter();
        let mut preludes =
            imports.filter(|it| it.module.name == "Prelude" && !it.qualified).peekable();
        let leaves_out = |import: &Import| {
            let mut items = import.items.iter().flatten();
            let is_listed =
                items.any(|item| matches!(item, Item::Value(it) if it.name.name == *name));
            is_listed == (import.hiding || import.items.is_none())
        };
        !name.starts_with(|c: char| c.is_uppercase() || c == ':')
            && preludes.peek().is_some()
            && preludes.all(leaves_out)
            && self.binders.iter().all(|it| it.name != *name)
    }

    /// Where the variable that is used at exactly this span gets its value.
    pub fn definition(&self, used: Span) -> Option<Span> {
        use BinderSource::*;
        let index = self.uses.binary_search_by_key(&used, |&(span, _)| span).ok()?;
        match self.binders[self.uses[index].1].source {
            TopLevel(span) | Local(span) | Statement(span) => Some(span),
            Import | Pattern => None,
        }
    }

    fn around(&self, place: Span) -> impl Iterator<Item = usize> {
        let sees = move |scope: Span| scope.contains(place) && scope != place;
        (0..self.binders.len()).rev().filter(move |&it| sees(self.binders[it].scope))
    }

    /// Whether the rewrite takes away every use of some variable.
    pub fn is_orphaned_by(&self, Rewrite { span, fragments }: &Rewrite) -> bool {
        // A name is printed without the backticks or brackets that its use spans.
        let is_kept = |used: Span| {
            let overlaps = |kept: Span| kept.start < used.end && used.start < kept.end;
            fragments.iter().any(|it| matches!(it, &Fragment::Source(kept) if overlaps(kept)))
        };
        let later = &self.uses[self.uses.partition_point(|(used, _)| used.start < span.start)..];
        let inside = later.iter().take_while(|(used, _)| span.contains(*used));
        let mut lost = FxHashMap::<usize, usize>::default();
        for &(_, binder) in inside.filter(|(used, _)| !is_kept(*used)) {
            *lost.entry(binder).or_default() += 1;
        }
        lost.into_iter().any(|(binder, count)| {
            self.use_counts[binder] == count && !span.contains(self.binders[binder].scope)
        })
    }
}
