//! The lazy register machine.

mod checkpoint;
mod counters;
mod execute;
mod interpreter;
mod link;
mod liveness;
mod loops;
mod raw;
mod roots;
mod sampler;
mod stack;
mod stop;
mod threads;
mod tracing;
mod unwind;
mod values;

use std::sync::Arc;

use hfl_compile::Code;
use hfl_compile::bytecode::Word;
use hfl_load::Program;
use hfl_types::{GlobalId, ModuleId, known};

pub use checkpoint::Checkpoint;
pub use sampler::{Cost, Samples};
pub use stop::{Budget, Fault, Resource, Stop};
pub(crate) use tracing::CUT_OFF;
pub use unwind::Throw;
pub use values::View;

use crate::handles::Handles;
use crate::heap::Heap;
use crate::{CallLog, Handle, Host, Monitor};

/// Evaluates the values of one program. A clone is independent, and can run on another thread.
pub struct Machine {
    code: Arc<Code>,
    host: Host,
    pub(crate) heap: Heap,
    stack: stack::Stack,
    linker: link::Linker,
    liveness: liveness::Liveness,
    counters: counters::Counters,
    /// Room for the interpreter's notes of its writes.
    journal: Vec<(usize, Word)>,
    handles: Handles,
    log: Option<Box<CallLog>>,
    sampler: Option<Box<sampler::Sampler>>,
    loops: loops::Loops,
    /// How often the host or the scheduler has been called on.
    consultations: u64,
    /// The slots that hold a top-level constant.
    constants: Vec<u32>,
    thrown: unwind::Thrown,
    checkpoints: Vec<checkpoint::Saved>,
    patches: Vec<checkpoint::Patch>,
    monitor: Monitor,
    budget: Budget,
    /// The steps left.
    fuel: i64,
    /// The steps taken plus the steps left.
    granted: u64,
}

impl Machine {
    /// A machine with the default budget.
    pub fn new(code: Arc<Code>, host: Host) -> Machine {
        let mut machine = Machine {
            code,
            host,
            heap: Heap::new(),
            stack: stack::Stack::new(),
            linker: link::Linker::new(),
            liveness: liveness::Liveness::default(),
            counters: counters::Counters::new(),
            journal: vec![Default::default(); interpreter::JOURNAL],
            handles: Handles::default(),
            log: None,
            loops: loops::Loops::default(),
            consultations: 0,
            sampler: None,
            constants: Vec::new(),
            thrown: unwind::Thrown::default(),
            checkpoints: Vec::new(),
            patches: Vec::new(),
            monitor: Monitor::default(),
            budget: Budget::default(),
            fuel: 0,
            granted: 0,
        };
        machine.set_budget(Budget::default());
        machine
    }

    /// A machine for a program, in a sandbox that reads only inside the package's folder.
    pub fn sandboxed(program: &Program) -> Machine {
        Machine::new(program.code().clone(), Host::sandbox_of(program, None))
    }

    /// Starts the sandbox afresh, in the folder where cabal would run this `main`.
    pub fn enter_folder_of(&mut self, program: &Program, main: GlobalId) {
        *self.host() = Host::sandbox_of(program, Some(main));
    }

    /// The program.
    pub fn code(&self) -> &Arc<Code> {
        &self.code
    }

    /// What the program can see of the world, and what it has written.
    pub fn host(&mut self) -> &mut Host {
        &mut self.host
    }

    /// Sets the limits. The steps are counted from now.
    pub fn set_budget(&mut self, budget: Budget) {
        let fuel = budget.steps.min(i64::MAX as u64 / 2);
        (self.granted, self.fuel, self.budget) = (self.steps() + fuel, fuel as i64, budget);
        self.loops.restart(self.steps());
        // With no limit, a program may loop as it does under GHC.
        self.loops.due.take_if(|_| budget.steps == u64::MAX);
    }

    /// Makes every run stop with [`Fault::Interrupted`] once the monitor is interrupted.
    pub fn set_monitor(&mut self, monitor: Monitor) {
        self.monitor = monitor;
    }

    /// The steps taken so far. A rewind takes them back.
    pub fn steps(&self) -> u64 {
        self.granted.wrapping_sub(self.fuel as u64)
    }

    /// Evaluates a value as far as its outermost constructor.
    pub fn force(&mut self, value: Handle) -> Result<(), Stop> {
        self.evaluate(self.word(value)).map(drop)
    }

    /// Evaluates a value as far as its outermost constructor, and looks at it.
    pub fn view(&mut self, value: Handle) -> Result<View, Stop> {
        self.force(value).map(|()| self.peek(value))
    }

    /// Runs an `IO` action, and returns its result unevaluated.
    pub fn perform(&mut self, action: Handle) -> Result<Handle, Stop> {
        let action = self.word(action);
        self.start().apply(action, &[Word::UNIT]);
        self.finish_action()
    }

    /// Runs the action `runner main`. Nothing holds on to `main`, so what it has consumed is freed.
    pub fn perform_main(&mut self, runner: GlobalId, main: GlobalId) -> Result<Handle, Stop> {
        let [runner, main] = [runner, main].map(|global| self.linker.code(&global.into()));
        let slot = self.link(main)?;
        let main = if slot.arity == link::Slot::CONSTANT {
            self.heap.thunk(slot.entry, &[])
        } else {
            slot.value
        };
        self.start().apply(Word::function(runner, 0), &[main, Word::UNIT]);
        self.finish_action()
    }

    /// Goes on with the run that stopped at a hole or for want of steps, and returns its value.
    pub fn resume(&mut self) -> Result<Handle, Stop> {
        self.run().map(|value| self.hold(value))
    }

    /// Evaluates the spine of a list.
    pub fn read_list(&mut self, list: Handle) -> Result<Vec<Handle>, Stop> {
        let mut elements = Vec::new();
        self.walk(list, |machine, element| {
            elements.push(machine.hold(element));
            Ok(())
        })?;
        Ok(elements)
    }

    /// Evaluates a `String`.
    pub fn read_string(&mut self, string: Handle) -> Result<String, Stop> {
        self.walk(string, |machine, character| machine.evaluate(character).map(drop))?;
        Ok(self.heap.read_string(self.word(string))?)
    }

    /// GHC's text for an exception.
    pub fn describe(&mut self, exception: Handle) -> Result<String, Stop> {
        let describe = self.global(known::DESCRIBE_EXCEPTION);
        let text = self.apply(describe, &[exception]);
        self.read_string(text)
    }

    fn walk(
        &mut self,
        list: Handle,
        mut visit: impl FnMut(&mut Self, Word) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        // The rest of the list is a root while an element is visited.
        let rest = self.hold(self.word(list));
        loop {
            let cell = self.evaluate(self.handles.get(rest))?;
            let Some((head, tail)) = self.heap.uncons(cell) else { return Ok(()) };
            self.handles.set(rest, tail);
            // A cyclic list takes no other steps.
            self.fuel -= 1;
            if self.fuel < 0 {
                return Err(Fault::Exhausted(Resource::Steps).into());
            }
            visit(self, head)?;
        }
    }

    fn evaluate(&mut self, value: Word) -> Result<Word, Stop> {
        if !value.is_thunk() {
            return Ok(value);
        }
        self.start().evaluate(value);
        self.run()
    }

    fn start(&mut self) -> &mut stack::Stack {
        self.abandon();
        self.consultations += 1;
        self.stack.restart();
        &mut self.stack
    }

    fn finish_action(&mut self) -> Result<Handle, Stop> {
        let done = self.run()?;
        let result = self.heap.fields(done).next().ok_or(Fault::IllTyped)?;
        Ok(self.hold(result))
    }

    fn global_of(&self, unit: usize) -> GlobalId {
        self.linker.symbol(self.linker.units[unit].code).global
    }

    fn module_of(&self, unit: usize) -> ModuleId {
        self.code.world().global(self.global_of(unit)).module
    }
}

impl Clone for Machine {
    fn clone(&self) -> Machine {
        let registers = liveness::live_registers(self.linker.rest_of_function(self.stack.pc));
        Machine {
            code: self.code.clone(),
            host: self.host.clone(),
            heap: self.heap.clone(),
            stack: self.stack.duplicate(liveness::frame_size(&registers)),
            linker: self.linker.clone(),
            liveness: self.liveness.clone(),
            counters: self.counters.clone(),
            journal: self.journal.clone(),
            handles: self.handles.clone(),
            log: self.log.clone(),
            loops: self.loops.clone(),
            sampler: None,
            constants: self.constants.clone(),
            thrown: self.thrown.clone(),
            checkpoints: self.checkpoints.clone(),
            patches: self.patches.clone(),
            monitor: self.monitor.clone(),
            ..*self
        }
    }
}
