//! Going through the tests of a `main` in order, each where `main` really runs it.

use hfl_eval::{Budget, Checkpoint, Fault, Handle, Machine, Stop};
use hfl_types::GlobalId;

use crate::handover::{self, Call, Event, Exit};
use crate::verdict::Ending;

/// What going past a test involves.
#[derive(Clone, Copy)]
pub(crate) struct Passage {
    /// What `main` is told.
    pub ending: Ending,
    /// The steps for which the test is run, if later code could tell that it was.
    pub steps: Option<u64>,
}

/// A place among the tests of a `main`, which can be moved.
#[derive(Clone)]
pub(crate) struct Walk {
    pub main: GlobalId,
    budget: Budget,
    /// One for each test that can be gone past.
    pub passages: Vec<Passage>,
    place: Option<Place>,
}

#[derive(Clone)]
struct Place {
    position: usize,
    /// The state just before the test at that position.
    checkpoint: Checkpoint,
    call: Call,
    /// The position of the call's first test.
    first: usize,
}

impl Walk {
    pub fn new(main: GlobalId, budget: Budget) -> Self {
        Self { main, budget, passages: Vec::new(), place: None }
    }

    /// To be called when the machine has been rewound to before the walk.
    pub fn forget_place(&mut self) {
        self.place = None;
    }

    /// Puts the machine just before a test, unless `main` ends sooner. `main` begins at `start`.
    pub fn go_to(
        &mut self,
        machine: &mut Machine,
        start: Checkpoint,
        position: usize,
    ) -> Result<&(String, Handle), Exit> {
        let mut place = match self.place.take().filter(|place| place.position <= position) {
            Some(place) => place,
            None => {
                machine.rewind(start);
                let event = handover::start(machine, self.main, self.budget);
                let call = self.next_tests(machine, event)?;
                Place { position: 0, checkpoint: machine.checkpoint(), call, first: 0 }
            }
        };
        machine.rewind(place.checkpoint);
        while place.position < position {
            place = self.pass(machine, place)?;
        }
        let place = self.place.insert(place);
        Ok(&place.call.tests[place.position - place.first])
    }

    fn pass(&self, machine: &mut Machine, mut place: Place) -> Result<Place, Exit> {
        if let Some(steps) = self.passages[place.position].steps {
            let (_, test) = place.call.tests[place.position - place.first];
            let whole = machine.list(&[]);
            let action = machine.apply(test, &[whole]);
            machine.set_budget(Budget { steps, ..self.budget });
            match machine.perform(action) {
                Err(Stop::Fault(Fault::Exhausted(_))) => machine.rewind(place.checkpoint),
                _ => place.checkpoint = machine.move_checkpoint(),
            }
        }
        place.position += 1;
        if place.position == place.first + place.call.tests.len() {
            let passed = &self.passages[place.first..place.position];
            let endings: Vec<_> = passed.iter().map(|passage| passage.ending).collect();
            let event = place.call.answer(machine, &endings, self.budget);
            place.call = self.next_tests(machine, event)?;
            (place.first, place.checkpoint) = (place.position, machine.move_checkpoint());
        }
        Ok(place)
    }

    /// The first call from here on that has any tests.
    fn next_tests(&self, machine: &mut Machine, mut event: Event) -> Result<Call, Exit> {
        loop {
            event = match event {
                Event::Ended(exit) => return Err(exit),
                Event::Reached(call) if call.tests.is_empty() => {
                    call.answer(machine, &[], self.budget)
                }
                Event::Reached(call) => return Ok(call),
            };
        }
    }
}
