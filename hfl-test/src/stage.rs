//! A machine that can be put just before any of some tests.

use hfl_compile::Mode;
use hfl_eval::{Budget, Checkpoint, Handle, Machine};
use hfl_types::{Binding, GlobalId};

use crate::handover::Exit;
use crate::rehearsal::Rehearsal;
use crate::walk::Walk;

#[derive(Clone)]
pub(crate) struct Stage {
    pub machine: Machine,
    /// Where variants branch off.
    base: Checkpoint,
    /// Where every test starts, or else the walk.
    start: Checkpoint,
    course: Course,
}

#[derive(Clone)]
enum Course {
    /// The tests are values that no variant changes.
    Fixed(Vec<Handle>),
    /// Gathering them runs code under test, so it is done again for each variant.
    Gathered {
        main: GlobalId,
        budget: Budget,
        count: usize,
        tests: Vec<Handle>,
    },
    InOrder(Walk),
}

impl Stage {
    /// For tests that need nothing to be run first.
    pub fn of_values(mut machine: Machine, tests: Vec<Handle>) -> Self {
        let start = machine.checkpoint();
        Self { machine, base: start, start, course: Course::Fixed(tests) }
    }

    /// For the tests of a `main`, each by itself inside the last call of a runner.
    pub fn rehearsed(mut machine: Machine, main: GlobalId, budget: Budget) -> (Self, Rehearsal) {
        let untouched = machine.checkpoint();
        let rehearsal = Rehearsal::of(&mut machine, main, budget, usize::MAX);
        let (start, tests) = (rehearsal.last_call.unwrap_or(untouched), handles(&rehearsal));
        let (base, course) = if tests.is_empty() || machine.coverage().is_empty() {
            (start, Course::Fixed(tests))
        } else {
            (untouched, Course::Gathered { main, budget, count: tests.len(), tests })
        };
        (Self { machine, base, start, course }, rehearsal)
    }

    /// For the tests of a `main`, each after those before it.
    pub fn in_order(mut machine: Machine, walk: Walk) -> Self {
        let start = machine.checkpoint();
        Self { machine, base: start, start, course: Course::InOrder(walk) }
    }

    /// The walk of a stage that was made [in order](Self::in_order).
    pub fn walk(&mut self) -> &mut Walk {
        let Course::InOrder(walk) = &mut self.course else { panic!("the stage has no order") };
        walk
    }

    /// The name of the test at a position of such a stage, or how `main` ends before it.
    pub fn name_at(&mut self, position: usize) -> Result<String, Exit> {
        let Course::InOrder(walk) = &mut self.course else { panic!("the stage has no order") };
        walk.go_to(&mut self.machine, self.start, position).map(|(name, _)| name.clone())
    }

    /// Puts some bindings in place of the program's own, and takes any earlier ones out.
    pub fn install(&mut self, bindings: &[Binding]) {
        let Self { machine, base, start, course } = self;
        machine.rewind(*base);
        bindings.iter().for_each(|binding| machine.replace(binding, Mode::PLAIN));
        let mut last_call = None;
        match course {
            Course::Fixed(_) => {}
            Course::Gathered { main, budget, count, tests } => {
                let rehearsal = Rehearsal::of(machine, *main, *budget, *count);
                (*tests, last_call) = (handles(&rehearsal), rehearsal.last_call);
            }
            Course::InOrder(walk) => walk.forget_place(),
        }
        *start = last_call.unwrap_or_else(|| machine.checkpoint());
    }

    /// Puts the machine just before a test, unless the program as it stands does not have it.
    pub fn prepare(&mut self, position: usize) -> Option<Handle> {
        let tests = match &mut self.course {
            Course::InOrder(walk) => {
                return Some(walk.go_to(&mut self.machine, self.start, position).ok()?.1);
            }
            Course::Gathered { count, tests, .. } if tests.len() != *count => return None,
            Course::Gathered { tests, .. } | Course::Fixed(tests) => tests,
        };
        self.machine.rewind(self.start);
        tests.get(position).copied()
    }

    /// The steps that it took to reach the test that has been prepared.
    pub fn approach(&self) -> u64 {
        if matches!(self.course, Course::InOrder(_)) { self.machine.steps() } else { 0 }
    }
}

fn handles(rehearsal: &Rehearsal) -> Vec<Handle> {
    rehearsal.tests.iter().map(|&(_, test)| test).collect()
}
