//! Gathering the tests of a `main` without running any: each runner is told that all passed.

use hfl_eval::{Budget, Checkpoint, Handle, Machine};
use hfl_types::GlobalId;

use crate::handover::{self, Event, Exit};
use crate::verdict::Ending;

/// What a `main` does if all its tests pass and change nothing.
#[derive(Clone)]
pub(crate) struct Rehearsal {
    pub tests: Vec<(String, Handle)>,
    /// The state inside the last call of a runner, if there was one. The machine is left in it.
    pub last_call: Option<Checkpoint>,
    /// Whether `main` changed, between two calls, something that an earlier test might see.
    pub has_effects: bool,
    pub has_used_input: bool,
    pub exit: Exit,
}

impl Rehearsal {
    /// Runs `main` to its end, or until it has handed over `enough` tests.
    pub fn of(machine: &mut Machine, main: GlobalId, budget: Budget, enough: usize) -> Self {
        let (mut tests, mut last_call, mut has_effects) = (Vec::new(), None, false);
        let mut event = handover::start(machine, main, budget);
        let exit = loop {
            let call = match event {
                Event::Reached(call) => call,
                Event::Ended(exit) => break exit,
            };
            has_effects |= last_call.is_some() && machine.has_effects();
            last_call = Some(match last_call {
                Some(_) => machine.move_checkpoint(),
                None => machine.checkpoint(),
            });
            tests.extend_from_slice(&call.tests);
            if tests.len() >= enough {
                break Exit::Well;
            }
            event = call.answer(machine, &vec![Ending::Passed; call.tests.len()], budget);
        };
        let has_used_input = machine.host().has_used_input();
        last_call.inspect(|&checkpoint| machine.rewind(checkpoint));
        Self { tests, last_call, has_effects, has_used_input, exit }
    }
}
