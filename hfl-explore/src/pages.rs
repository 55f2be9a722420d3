//! The text of a result, which `Hfl.Explore.pages` gives a page at a time since it may have no end.

use hfl_eval::{Handle, Machine, View};

/// How many characters a full page has.
pub(crate) const PAGE_LENGTH: usize = 2000;

/// The pages that have been evaluated.
pub(crate) struct Pages {
    pages: Vec<Handle>,
    /// Whether evaluation has seen that there are no more.
    pub has_ended: bool,
}

impl Pages {
    pub fn so_far(machine: &mut Machine, mut rest: Handle) -> Self {
        let mut pages = Vec::new();
        while let View::Con(_, cell) = machine.peek(rest) {
            let [page, others] = cell[..] else { return Pages { pages, has_ended: true } };
            pages.push(page);
            rest = others;
        }
        Pages { pages, has_ended: false }
    }

    pub fn count(&self) -> usize {
        self.pages.len()
    }

    /// Their text, and whether that is all of it.
    pub fn text(&self, machine: &mut Machine) -> Option<(String, bool)> {
        let pages = self.pages.iter().map(|&page| machine.read_string(page).ok());
        let text: String = pages.collect::<Option<_>>()?;
        let is_whole = self.has_ended || text.chars().count() < self.count() * PAGE_LENGTH;
        (is_whole || !text.is_empty()).then_some((text, is_whole))
    }

    /// One page, with `…` for any others.
    pub fn excerpt(&self, machine: &mut Machine, index: usize) -> Option<String> {
        let page = self.pages.get(index).map(|&page| machine.read_string(page));
        let page = page.transpose().ok()?.unwrap_or_default();
        let before = if index > 0 { "…" } else { "" };
        let after = if page.chars().count() == PAGE_LENGTH { "…" } else { "" };
        Some(format!("{before}{page}{after}"))
    }
}
