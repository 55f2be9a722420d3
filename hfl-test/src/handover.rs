//! Driving a suite's `main` from one call of a runner to the next, through `Hfl.Test.HandOver`.

use hfl_eval::{Budget, Handle, Machine, Stop, View};
use hfl_types::{GlobalId, known};

use crate::verdict::{Ending, fields, write_numbers};

/// Why `main` has stopped.
pub(crate) enum Event {
    Reached(Call),
    Ended(Exit),
}

/// One call of a runner, inside which `main` waits.
#[derive(Clone)]
pub(crate) struct Call {
    pub tests: Vec<(String, Handle)>,
    resume: Handle,
}

/// How `main` ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Well,
    /// By a failing status, an exception, or a budget.
    Badly,
    /// It asked for something that hfl lacks.
    Declined(String),
}

/// Runs `main` as far as its first call of a runner.
pub(crate) fn start(machine: &mut Machine, main: GlobalId, budget: Budget) -> Event {
    let main = machine.global(main);
    let supervised = machine.library_call("Hfl.Test.HandOver", "supervise", &[main]);
    next_event(machine, supervised, budget)
}

impl Call {
    /// Tells `main` how its tests ended, and runs it as far as its next call.
    pub fn answer(&self, machine: &mut Machine, endings: &[Ending], budget: Budget) -> Event {
        let endings: Vec<_> = endings.iter().map(|&ending| ending as u32).collect();
        let endings = write_numbers(machine, &endings);
        let rest = machine.apply(self.resume, &[endings]);
        next_event(machine, rest, budget)
    }
}

fn next_event(machine: &mut Machine, action: Handle, budget: Budget) -> Event {
    machine.set_budget(budget);
    let event = machine.perform(action).and_then(|event| read_event(machine, event));
    event.unwrap_or(Event::Ended(Exit::Badly))
}

fn read_event(machine: &mut Machine, event: Handle) -> Result<Event, Stop> {
    if let Ok([list, resume]) = fields(machine, event) {
        let mut tests = Vec::new();
        for entry in machine.read_list(list)? {
            let [name, test] = fields(machine, entry)?;
            tests.push((machine.read_string(name)?, test));
        }
        return Ok(Event::Reached(Call { tests, resume }));
    }
    let [detail] = fields(machine, event)?;
    Ok(Event::Ended(match machine.view(detail)? {
        View::Con(known::TRUE, _) => Exit::Well,
        View::Con(known::FALSE, _) => Exit::Badly,
        _ => Exit::Declined(machine.read_string(detail)?),
    }))
}
