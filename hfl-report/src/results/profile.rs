//! Where a test spent its steps and its memory.

use hfl_locate::{Cost, Profile, Site};
use serde_json::json;

use super::trace::{about_test, draw_test, status};
use crate::formats::flame::{bytes, conclusions, share};
use crate::{Findings, Report, Status, Text, Tone};

/// So many rows of each table fit a screen.
const MOST_ROWS: usize = 8;

impl Report for Profile {
    fn status(&self) -> Status {
        status(&self.test)
    }

    fn text(&self, text: &mut Text) {
        draw_test(text, &self.test);
        let total = self.flame.cost;
        let whole =
            format!("{} steps, which allocated {}.", self.test.steps, bytes(total.allocated));
        text.gap().line(Tone::Strong, whole);
        for (sentence, site) in conclusions(self) {
            text.gap().line(Tone::Strong, sentence).underline(&site.place);
        }
        for (title, sites) in [("function", &self.functions), ("line", &self.lines)] {
            text.gap()
                .line(Tone::Faint, format_args!("   steps   allocated    retained   {title}"));
            for Site { place, function, cost, .. } in sites.iter().take(MOST_ROWS) {
                let [allocated, retained] = [cost.allocated, cost.retained].map(bytes);
                let steps = share(cost.steps, total.steps);
                text.put(
                    Tone::Plain,
                    format_args!("{steps:>7.1}% {allocated:>11} {retained:>11}   {function}"),
                );
                text.line(
                    Tone::Faint,
                    format_args!("  {}:{}", place.path().display(), place.line()),
                );
            }
        }
    }

    fn findings(&self) -> Findings<'_> {
        let mut findings = about_test(&self.test);
        findings.add("total", cost(self.flame.cost));
        findings.add("functions", self.functions.iter().map(site).collect());
        findings.add("lines", self.lines.iter().map(site).collect());
        let notes = conclusions(self).map(|(sentence, _)| sentence).collect();
        Findings { profile: Some(self), notes, ..findings }
    }
}

fn cost(Cost { steps, allocated, retained, retained_thunks, .. }: Cost) -> serde_json::Value {
    json!({"steps": steps, "allocated": allocated, "retained": retained, "retained_thunks": retained_thunks})
}

fn site(site: &Site) -> serde_json::Value {
    let mut row = cost(site.cost);
    row["function"] = site.function.clone().into();
    row["file"] = site.place.path().display().to_string().into();
    row["line"] = site.place.line().into();
    row
}
