//! A tree of calls for the web page.

use askama::Template;
use hfl_locate::{Call, Trace};

/// How many levels are unfolded at first.
const OPEN_DEPTH: usize = 3;

#[derive(Template)]
#[template(path = "calls.html")]
pub(super) struct Calls<'a> {
    calls: &'a [Call],
    omitted: usize,
    depth: usize,
}

impl<'a> Calls<'a> {
    pub fn of(trace: &'a Trace) -> Self {
        Self { calls: &trace.calls, omitted: trace.omitted, depth: 0 }
    }

    fn inside(&self, call: &'a Call) -> Self {
        Self { calls: &call.calls, omitted: call.omitted, depth: self.depth + 1 }
    }
}
