//! Reading the control flow and data flow that a traced run recorded.

use hfl_load::{Flows, Program, Site};
use hfl_syntax::ast::NodeId;
use hfl_types::ModuleId;
use rustc_hash::FxHashMap;

use crate::{Budget, Machine, View};

/// A link between two places of the code under test that a run made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Flow {
    /// A call used an equation.
    Control {
        /// Where the function is named, unless the call came from other code.
        call: Option<Site>,
        /// The equation.
        equation: Site,
    },
    /// A pattern matched a value.
    ///
    /// A constructor with no fields has no identity, so it flows only to the first pattern that
    /// matches it after it is built. `Bool` and unit do not flow.
    Data {
        /// Where the value was built.
        constructor: Site,
        /// The pattern.
        pattern: Site,
    },
}

impl Flow {
    /// The call or the constructor, unless that is outside the code under test.
    pub fn start(self) -> Option<Site> {
        match self {
            Flow::Control { call, .. } => call,
            Flow::Data { constructor, .. } => Some(constructor),
        }
    }
}

impl Machine {
    /// The traced flows among the first 30,000 events of the run, in order.
    ///
    /// This runs the machine, so read coverage first.
    pub fn flows(&mut self, program: &Program) -> Vec<Flow> {
        if program.flows() == Flows::default() {
            return Vec::new();
        }
        self.set_budget(Budget::default());
        let events = self.library_call("Hfl.Flow", "events", &[]);
        let events = self.perform(events).and_then(|list| self.read_list(list));
        let (mut flows, mut origins) = (Vec::new(), FxHashMap::default());
        for event in events.unwrap_or_default().into_iter().rev() {
            let View::Con(kind, fields) = self.peek(event) else { continue };
            let [first, second] = [0, 1].map(|index| self.peek(fields[index]));
            let identity = self.identity(fields[1]);
            match (kind.0 - program.world().con(kind).first.0, site(&first)) {
                (0, call) => {
                    flows.extend(site(&second).map(|equation| Flow::Control { call, equation }))
                }
                (1, Some(constructor)) => _ = origins.insert(identity, constructor),
                (_, Some(pattern)) => {
                    let is_bare = matches!(second, View::Con(_, fields) if fields.is_empty());
                    let origin = if is_bare {
                        origins.remove(&identity)
                    } else {
                        origins.get(&identity).copied()
                    };
                    flows.extend(origin.map(|constructor| Flow::Data { constructor, pattern }));
                }
                _ => {}
            }
        }
        flows.sort_unstable();
        flows.dedup();
        flows
    }
}

fn site(number: &View) -> Option<Site> {
    let View::Integer(number) = number else { return None };
    let number = u64::try_from(number).ok()?;
    Some(Site { module: ModuleId((number >> 32) as u32), node: NodeId(number as u32) })
}
