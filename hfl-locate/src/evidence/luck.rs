//! Edits that mend a test by luck. If a checksum should not match and does, nearly any change to
//! its arithmetic mends that test, and one of hundreds will also spare the few that pass.

use hfl_edit::build::name_of;
use hfl_edit::{Clues, Mutator, NodeIndex, UnitIndex};
use hfl_syntax::ast::ExprKind;
use rustc_hash::{FxHashMap, FxHashSet};

use super::baseline::Baseline;
use super::mutation::Trial;

/// Luck is suspected if at least this many edits of a binding's arithmetic, and half of all that
/// were tried, mend every sampled failing run.
const LEAST_MENDING: usize = 5;

/// What is added to the cost of such an edit.
const LUCKY: f64 = 2.1;

/// The bindings in which arithmetic mends failing tests by luck.
#[derive(Default)]
pub(crate) struct Luck(FxHashSet<UnitIndex>);

impl Luck {
    pub fn find(baseline: &Baseline, trials: &[Trial]) -> Self {
        let mut tallies = FxHashMap::<UnitIndex, (usize, usize)>::default();
        for trial in trials.iter().filter(|it| scrambles(baseline, it.edit.site)) {
            let (mending, all) = tallies.entry(baseline.outline[trial.edit.site].unit).or_default();
            *mending += usize::from(trial.mended == 1.0);
            *all += 1;
        }
        tallies.retain(|_, &mut (mending, all)| mending >= LEAST_MENDING && 2 * mending >= all);
        Self(tallies.into_keys().collect())
    }

    /// What it adds to the cost of an edit of a node.
    pub fn cost(&self, baseline: &Baseline, site: NodeIndex) -> f64 {
        let is_lucky = self.0.contains(&baseline.outline[site].unit) && scrambles(baseline, site);
        if is_lucky { LUCKY } else { 0.0 }
    }
}

/// Whether a node is arithmetic, and no part of a bound. Many wrong bounds mend what the right one does.
fn scrambles(baseline: &Baseline, node: NodeIndex) -> bool {
    let (outline, clues) = (&baseline.outline, Clues::default());
    let is_arithmetic = |at| Mutator::new(outline, &clues, at).is_arithmetic();
    let is_ordering = |operator| matches!(name_of(operator), Some("<" | "<=" | ">" | ">="));
    let user = outline.ancestors(node).find(|&at| !is_arithmetic(at));
    let is_bound = match user.and_then(|at| outline.expr(at)).map(|it| &it.kind) {
        Some(ExprKind::Binary(it)) => is_ordering(&it.operator),
        Some(ExprKind::RightSection(operator, _) | ExprKind::LeftSection(_, operator)) => {
            is_ordering(operator)
        }
        Some(ExprKind::Range { .. }) => true,
        _ => false,
    };
    is_arithmetic(node) && !is_bound
}
