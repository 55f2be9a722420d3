//! A package that type-checks.

use hfl_locate::WellTyped;

use crate::findings::counted;
use crate::{Findings, Report, Status, Text, Tone};

impl Report for WellTyped {
    fn status(&self) -> Status {
        Status::Clean
    }

    fn text(&self, text: &mut Text) {
        text.line(Tone::Good, self.findings().message);
    }

    fn findings(&self) -> Findings<'_> {
        Findings::new("ok", format!("No errors in {}.", counted(self.modules, "module")))
    }
}
