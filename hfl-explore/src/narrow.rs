//! Running a call whose arguments are chosen only as evaluation demands them.

use hfl_compile::Mode;
use hfl_eval::{Budget, Checkpoint, Fault, Handle, Machine, Stop, View};
use hfl_load::{Program, Site};
use hfl_types::{Binding, GlobalId, known};

use crate::pages::Pages;
use crate::reader::Reader;
use crate::space::{Choice, Form, Purpose, Scalar, SortId, Space, Term};

/// What stopping at a hole, and saving or restoring the machine, are worth in steps.
const HOLE_WORK: u64 = 12;
const REWIND_WORK: u64 = 60;

/// The steps that working out one of the program's constants ahead of the tests may take.
const WARMING_STEPS: u64 = 200_000;

/// What a test may use at first. A search gives more steps to the functions that need them.
pub(crate) const TEST_BUDGET: Budget = Budget { steps: 20_000, stack: 16 << 20, heap: 32 << 20 };

/// The most parts that an input may have.
const CELL_LIMIT: usize = 2000;

/// What to do with a call, as helpers that give `True`, `False`, or unit if it is beside the point.
#[derive(Clone, Copy)]
pub(crate) enum Judge {
    /// A function of the call's value.
    Alone(GlobalId),
    /// Compares the [pages](Pages) that these give for the module's value and for the reference's.
    Against { pages: [GlobalId; 2], agrees: GlobalId },
}

impl Judge {
    /// The verdict on the module's value and the reference's, and their texts if those are compared.
    pub fn apply(
        self,
        machine: &mut Machine,
        values: [Handle; 2],
    ) -> (Handle, Option<[Handle; 2]>) {
        let mut call = |function, arguments: &[Handle]| {
            let function = machine.global(function);
            machine.apply(function, arguments)
        };
        match self {
            Judge::Alone(judge) => (call(judge, &values[..1]), None),
            Judge::Against { pages, agrees } => {
                let texts = [1, 0].map(|side| call(pages[side], &[values[side]]));
                (call(agrees, &texts), Some(texts))
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Outcome {
    Passed,
    /// A precondition was false, an argument could not be built, or the reference had no answer.
    Rejected,
    /// A budget ran out with nothing against the module: while the reference was working, or after
    /// some pages on which the two agree.
    Unfinished {
        agrees: bool,
    },
    Failed(Cause),
}

impl Outcome {
    pub fn ran_out(self) -> bool {
        matches!(self, Outcome::Unfinished { .. } | Outcome::Failed(Cause::Exhausted(_)))
    }

    /// Whether the result is right, as far as it was seen.
    pub fn is_right(self) -> bool {
        matches!(self, Outcome::Passed | Outcome::Unfinished { agrees: true })
    }
}

/// A call, and what came of it.
#[derive(Clone)]
pub(crate) struct Find {
    pub target: usize,
    pub call: Term,
    pub outcome: Outcome,
}

/// What tells one failure from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Cause {
    False,
    ThrewAt(Site),
    ThrewIn(Option<GlobalId>),
    /// A budget ran out while this function was running.
    Exhausted(Option<GlobalId>),
}

/// A machine that knows a space's helpers, and can start each test afresh.
#[derive(Clone)]
pub(crate) struct Bench<'s> {
    pub space: &'s Space,
    pub machine: Machine,
    start: Checkpoint,
    /// The steps that the next test may take.
    pub steps: u64,
    /// The steps taken in all tests, those that were rewound too.
    pub work: u64,
}

impl<'s> Bench<'s> {
    /// The `constants` are worked out first, so that no test has to.
    pub fn new(program: &Program, space: &'s Space, constants: &[GlobalId]) -> Self {
        let mut machine = Machine::sandboxed(program);
        space.helpers.iter().for_each(|helper| machine.replace(helper, Mode::PLAIN));
        let settle = program
            .world()
            .library_global("Hfl.Explore", "settle")
            .expect("the libraries define it");
        for &constant in constants {
            machine.set_budget(Budget { steps: WARMING_STEPS, ..TEST_BUDGET });
            let before = machine.checkpoint();
            let [settle, constant] = [settle, constant].map(|global| machine.global(global));
            let settled = machine.apply(settle, &[constant]);
            if machine.force(settled).is_err() {
                machine.rewind(before);
            }
        }
        Bench { space, start: machine.checkpoint(), machine, steps: TEST_BUDGET.steps, work: 0 }
    }

    /// A copy in which some of the user's bindings have other code.
    pub fn with_code(&self, bindings: impl Iterator<Item = Binding>) -> Self {
        let mut machine = self.machine.clone();
        machine.rewind(self.start);
        bindings.for_each(|binding| machine.replace(&binding, Mode::PLAIN));
        Bench { start: machine.checkpoint(), machine, work: 0, ..*self }
    }

    pub fn start<'r>(&'r mut self, judge: Judge, guide: &'r Term) -> Run<'r, 's> {
        self.machine.rewind(self.start);
        self.work += REWIND_WORK;
        self.machine.set_budget(Budget { steps: self.steps, ..TEST_BUDGET });
        let holes = [0, 1].map(|side| self.machine.hole(side));
        let (verdict, texts) = judge.apply(&mut self.machine, holes);
        let root =
            Cell { sort: guide.sort, guide: Some(guide), choice: None, first_part: 0, holes };
        Run { bench: self, cells: vec![root], trail: Vec::new(), verdict, texts, started: false }
    }
}

/// A place in the input.
pub(crate) struct Cell<'r> {
    pub sort: SortId,
    /// What to choose here, as far as that is not open.
    guide: Option<&'r Term>,
    pub choice: Option<Choice>,
    first_part: usize,
    /// Its value in the module, and in the reference. A hole's number is twice its cell's, plus its side.
    holes: [Handle; 2],
}

/// One test in progress.
pub(crate) struct Run<'r, 's> {
    pub bench: &'r mut Bench<'s>,
    pub cells: Vec<Cell<'r>>,
    /// The holes that have been filled, and whether that was when their cell was chosen.
    trail: Vec<(u32, bool)>,
    pub verdict: Handle,
    /// The reference's text and the module's, if there is a reference.
    pub texts: Option<[Handle; 2]>,
    started: bool,
}

/// A state that a run can go back to, to choose otherwise without evaluating again what came before.
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    checkpoint: Checkpoint,
    cells: usize,
    trail: usize,
}

impl<'r> Run<'r, '_> {
    /// Evaluates until a choice is needed that no guide makes.
    pub fn advance(&mut self) -> Result<Outcome, Hole> {
        loop {
            let machine = &mut self.bench.machine;
            let before = machine.steps();
            let result = match std::mem::replace(&mut self.started, true) {
                true => machine.resume().map(drop),
                false => machine.force(self.verdict),
            };
            self.bench.work += HOLE_WORK + machine.steps().saturating_sub(before);
            let hole = match result {
                Err(Stop::Hole(number)) if self.cells.len() < CELL_LIMIT => Hole(number),
                result => return Ok(self.outcome(&result)),
            };
            let cell = &self.cells[hole.cell()];
            match cell.choice.or(cell.guide.and_then(|guide| guide.choice)) {
                Some(choice) => self.choose(hole, choice),
                None => return Err(hole),
            }
        }
    }

    /// The first part that no guide chooses, whether or not evaluation would demand it.
    pub fn first_open(&mut self) -> Option<Hole> {
        loop {
            let cell = self.cells.iter().position(|cell| cell.choice.is_none())?;
            let hole = Hole(2 * cell as u32);
            match self.cells[cell].guide.and_then(|guide| guide.choice) {
                Some(choice) => self.choose(hole, choice),
                None => return Some(hole),
            }
        }
    }

    /// Runs to the end, with the plainest value wherever one is needed.
    pub fn finish_plainly(&mut self) -> Outcome {
        loop {
            match self.advance() {
                Ok(outcome) => return outcome,
                Err(hole) => match self.bench.space.plainest(self.sort(hole)) {
                    Some(choice) => self.choose(hole, choice),
                    None => return Outcome::Rejected,
                },
            }
        }
    }

    pub fn sort(&self, hole: Hole) -> SortId {
        self.cells[hole.cell()].sort
    }

    /// Gives a hole the value of a term.
    pub fn follow(&mut self, hole: Hole, guide: &'r Term, choice: Choice) {
        let open = self.cells[hole.cell()].guide.replace(guide);
        self.choose(hole, choice);
        self.cells[hole.cell()].guide = open;
    }

    /// Gives a hole its outermost constructor or function, with new holes for the parts.
    pub fn choose(&mut self, hole: Hole, choice: Choice) {
        let (index, side, space) = (hole.cell(), hole.0 as usize % 2, self.bench.space);
        let Cell { sort, guide, holes, .. } = self.cells[index];
        let is_new = self.cells[index].choice.replace(choice).is_none();
        self.trail.push((hole.0, is_new));
        if is_new {
            self.cells[index].first_part = self.cells.len();
            let guides = guide.map_or(&[][..], |guide| &guide.parts);
            self.cells.extend(space.arguments(sort, choice).iter().enumerate().map(
                |(part, &sort)| Cell {
                    sort,
                    guide: guides.get(part),
                    choice: None,
                    first_part: 0,
                    holes,
                },
            ));
        }
        let machine = &mut self.bench.machine;
        let value = match (space[sort].scalar, space.maker(sort, choice)) {
            (_, Some(maker)) => {
                let first = self.cells[index].first_part;
                let parts = self.cells[first..][..maker.arguments.len()].iter_mut().zip(first..);
                let parts: Vec<Handle> = parts
                    .map(|(cell, part)| {
                        cell.holes[side] = machine.hole((2 * part + side) as u32);
                        cell.holes[side]
                    })
                    .collect();
                match maker.forms[side] {
                    Form::Con(con) => machine.construct(con, &parts),
                    Form::Same => parts[0],
                    Form::Helper(helper) => {
                        let function = machine.global(helper);
                        machine.apply(function, &parts)
                    }
                }
            }
            (Some(Scalar::Real), _) => machine.double(f64::from_bits(choice as u64)),
            (Some(Scalar::Letter), _) => {
                machine.char(char::from_u32(choice as u32).unwrap_or_default())
            }
            _ => machine.integer(choice),
        };
        machine.fill(holes[side], value);
    }

    pub fn mark(&mut self) -> Mark {
        self.bench.work += REWIND_WORK;
        Mark {
            checkpoint: self.bench.machine.checkpoint(),
            cells: self.cells.len(),
            trail: self.trail.len(),
        }
    }

    pub fn undo(&mut self, mark: Mark) {
        self.bench.work += REWIND_WORK;
        self.bench.machine.rewind(mark.checkpoint);
        for (hole, _) in self.trail.drain(mark.trail..).filter(|&(_, was_new)| was_new) {
            self.cells[Hole(hole).cell()].choice = None;
        }
        self.cells.truncate(mark.cells);
    }

    fn outcome(&mut self, result: &Result<(), Stop>) -> Outcome {
        let cause = match result {
            Ok(()) => {
                return match self.bench.machine.peek(self.verdict) {
                    View::Con(known::FALSE, _) => Outcome::Failed(Cause::False),
                    View::Con(known::UNIT_CON, _) => Outcome::Rejected,
                    _ => Outcome::Passed,
                };
            }
            Err(_) if self.has_unfinished_input() => return Outcome::Rejected,
            Err(stop) if let Some(outcome) = self.excuse(stop) => return outcome,
            Err(Stop::Fault(Fault::Exhausted(_))) => {
                Cause::Exhausted(self.bench.machine.running().first().copied())
            }
            Err(Stop::Exception(_)) => {
                let throw = self.bench.machine.last_throw();
                throw.site.map_or(Cause::ThrewIn(throw.bindings.first().copied()), Cause::ThrewAt)
            }
            Err(_) => return Outcome::Rejected,
        };
        Outcome::Failed(cause)
    }

    /// The outcome of a comparison that stopped through no fault of the module's.
    fn excuse(&mut self, stop: &Stop) -> Option<Outcome> {
        let [expected, actual] =
            self.texts?.map(|text| Pages::so_far(&mut self.bench.machine, text));
        let is_references_turn = !expected.has_ended && expected.count() <= actual.count();
        let agrees = actual.count() > 0;
        match stop {
            Stop::Fault(Fault::Exhausted(_)) if is_references_turn || agrees => {
                Some(Outcome::Unfinished { agrees })
            }
            _ => is_references_turn.then_some(Outcome::Rejected),
        }
    }

    /// Whether the run stopped while it was building an argument.
    fn has_unfinished_input(&mut self) -> bool {
        let filled = self.trail.iter().filter(|&&(hole, _)| Hole(hole).cell() > 0);
        let mut values =
            filled.map(|&(hole, _)| self.cells[Hole(hole).cell()].holes[hole as usize % 2]);
        values.any(|value| !self.bench.machine.is_evaluated(value))
    }

    /// The input, as far as it was demanded.
    pub fn term(&self) -> Term {
        self.term_at(0)
    }

    fn term_at(&self, index: usize) -> Term {
        let Cell { sort, choice, .. } = self.cells[index];
        let Some(choice) = choice else { return Term::open(sort) };
        Term::new(sort, choice, self.parts(index).map(|part| self.term_at(part)))
    }

    /// The cells of a cell's parts.
    pub fn parts(&self, cell: usize) -> std::ops::Range<usize> {
        let Cell { sort, choice, first_part, .. } = self.cells[cell];
        let count = choice.map_or(0, |choice| self.bench.space.arguments(sort, choice).len());
        first_part..first_part + count
    }

    /// The numbers of the holes in a cell's value, from left to right.
    pub fn open_holes(&self, cell: usize) -> Vec<u32> {
        match self.cells[cell].choice {
            Some(_) => self.parts(cell).flat_map(|part| self.open_holes(part)).collect(),
            None => vec![2 * cell as u32],
        }
    }

    /// The cost of [`Self::term`].
    pub fn cost(&self) -> u32 {
        self.cells
            .iter()
            .filter_map(|cell| Some(self.bench.space.cost(cell.sort, cell.choice?)))
            .sum()
    }

    pub fn value(&self, cell: usize) -> Handle {
        self.cells[cell].holes[0]
    }

    /// The reference's result.
    pub fn expected_value(&self) -> Handle {
        self.cells[0].holes[1]
    }

    /// The input, with constructors in place of the calls that made them wherever that is possible.
    /// The values of generators are written out only if `describe` is set.
    pub fn plain_term(&mut self, describe: bool) -> Term {
        self.plain_term_at(0, describe)
    }

    fn plain_term_at(&mut self, index: usize, describe: bool) -> Term {
        let (Cell { sort, choice, first_part, holes, .. }, space) =
            (&self.cells[index], self.bench.space);
        let (sort, first_part, value) = (*sort, *first_part, holes[0]);
        let Some((choice, maker)) =
            choice.and_then(|choice| Some((choice, space.maker(sort, choice)?)))
        else {
            return self.term_at(index);
        };
        let is_drawn = space.makers(sort, Purpose::Description).next().is_some();
        let was_built = self.trail.iter().any(|&(hole, _)| hole as usize == 2 * index);
        if was_built
            && (maker.purpose == Purpose::Shortcut || (describe && is_drawn))
            && let Some(term) =
                Reader::new(&mut self.bench.machine, space, describe).term(sort, value)
        {
            return term;
        }
        let parts: Vec<Term> = (0..maker.arguments.len())
            .map(|part| self.plain_term_at(first_part + part, describe))
            .collect();
        Term::new(sort, choice, parts)
    }
}

/// A hole that evaluation has demanded.
#[derive(Clone, Copy)]
pub(crate) struct Hole(u32);

impl Hole {
    pub fn cell(self) -> usize {
        self.0 as usize / 2
    }
}
