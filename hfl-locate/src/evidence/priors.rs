//! Where faults tend to be, whatever the experiments say.

use hfl_edit::build::name_of;
use hfl_edit::{Line, NodeIndex, UnitIndex, is_constant};
use hfl_syntax::ast::ExprKind;
use rustc_hash::{FxHashMap, FxHashSet};

use super::baseline::Baseline;

/// A line with this many names is as large as any.
const MOST_NAMES: f64 = 15.0;

/// A binding with this many lines is as long as any.
const MOST_LINES: f64 = 20.0;

impl Baseline<'_> {
    /// The bindings that failing runs reach, and that no other of those names. A step or a check
    /// that was left out belongs there more often than anywhere.
    pub fn entries(&self) -> FxHashSet<UnitIndex> {
        let outline = &self.outline;
        let mut used = FxHashSet::default();
        for unit in self.reached_units() {
            used.extend(
                outline.globals_used_by(unit).filter(|&it| it != outline.units[unit].global),
            );
        }
        self.reached_units().filter(|&unit| !used.contains(&outline.units[unit].global)).collect()
    }

    /// From 0 to 1, by the logarithm of the number of variables and operators that failing runs use.
    pub fn line_sizes(&self) -> FxHashMap<Line, f64> {
        let mut sizes = FxHashMap::<Line, f64>::default();
        for node in (0..self.outline.nodes.len()).filter(|&it| self.counts(it).failed > 0) {
            let kind = self.outline.expr(node).map(|it| &it.kind);
            if matches!(kind, Some(ExprKind::Var(it)) if it.name != "otherwise") {
                *sizes.entry(self.outline.line(node)).or_default() += 1.0;
            }
        }
        sizes
            .values_mut()
            .for_each(|size| *size = size.min(MOST_NAMES).ln_1p() / MOST_NAMES.ln_1p());
        sizes
    }

    /// From 1 for a binding of which failing runs depend on one line, to 0 for a long one.
    pub fn brevity(&self, unit: UnitIndex) -> f64 {
        let nodes = self.outline.units[unit].nodes.clone().skip(1);
        let exposed = nodes.filter(|&it| self.exposure(it).failed > 0);
        let lines: FxHashSet<_> = exposed.map(|it| self.outline.line(it)).collect();
        1.0 - (lines.len() as f64).clamp(1.0, MOST_LINES).ln() / MOST_LINES.ln()
    }

    /// Whether a node is a condition that can go either way.
    pub fn is_decision(&self, node: NodeIndex) -> bool {
        let is_open = |expr| !is_constant(expr) && name_of(expr) != Some("otherwise");
        self.outline.is_condition(node) && self.outline.expr(node).is_some_and(is_open)
    }
}
