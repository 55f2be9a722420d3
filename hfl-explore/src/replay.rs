//! Checking a failure by running its text as an ordinary expression.

use std::sync::OnceLock;

use hfl_compile::Mode;
use hfl_eval::{Budget, Fault, Handle, Machine, Resource, Stop, View};
use hfl_load::ModuleIndex;
use hfl_syntax::{SourceFile, parse_expression};
use hfl_types::{GlobalId, Goal, Type, TypePrinter, known};

use crate::narrow::{Bench, Cause, Outcome};
use crate::search::Find;
use crate::space::{Names, Renderer};
use crate::subject::{Kind, Subject, Target};
use crate::term::Term;
use crate::{Failure, FailureKind};

/// A call that needs more than this loops, if it is small.
const BUDGET: Budget = Budget { steps: 30_000_000, stack: 128 << 20, heap: 128 << 20 };
const SMALL_COST: u32 = 12;
const SMALL_NUMBER: u64 = 10;

/// Writes calls down, and runs them afresh.
pub(crate) struct Replayer<'s> {
    pub subject: &'s Subject,
    /// Nothing has been evaluated on it.
    bench: Bench<'s>,
    names: Vec<OnceLock<Names>>,
}

impl<'s> Replayer<'s> {
    pub fn new(subject: &'s Subject) -> Self {
        let mut bench = Bench::new(&subject.program, &subject.space, &[]);
        bench.steps = BUDGET.steps / 10;
        Replayer {
            subject,
            bench,
            names: subject.program.modules().iter().map(|_| OnceLock::new()).collect(),
        }
    }

    pub fn bench(&self) -> Bench<'s> {
        self.bench.clone()
    }

    /// Writes terms as a module would, with this text for their open parts.
    pub fn renderer<'a>(&'a self, module: ModuleIndex, open: &'a str) -> Renderer<'a> {
        let program = &self.subject.program;
        let names = self.names[module]
            .get_or_init(|| Names::new(program.world(), &program.modules()[module].checked));
        Renderer::new(program.world(), &self.subject.space, names, open)
    }

    /// The ways to write a call: as it is, and with its function's type.
    pub fn spellings(&self, target: &Target, call: &Term, open: &str) -> [String; 2] {
        let mut renderer = self.renderer(target.module, open);
        let ty = TypePrinter::new(self.subject.program.world(), &[]).ty(&target.ty);
        [renderer.expression(call), renderer.annotated(call, &ty)]
    }

    /// The call with the values of its generators and shortcuts written out.
    pub fn described(&self, bench: &mut Bench, find: &Find) -> Term {
        let mut run = bench.start(self.subject.targets[find.target].judge, &find.call);
        run.finish_plainly();
        run.plain_term(true)
    }

    /// The report of a failure, unless its text does not fail.
    pub fn failure(&self, find: &Find) -> Option<Failure> {
        let (space, target) = (&self.subject.space, &self.subject.targets[find.target]);
        let may_loop = matches!(find.outcome, Outcome::Failed(Cause::Exhausted(_)));
        let mut numbers = find
            .call
            .subterms()
            .filter(|part| space.is_whole(part.sort))
            .filter_map(|part| part.choice);
        if may_loop
            && (find.call.cost(space) > SMALL_COST
                || numbers.any(|number| number.unsigned_abs() > SMALL_NUMBER))
        {
            return None;
        }
        let call =
            if may_loop { find.call.clone() } else { self.described(&mut self.bench(), find) };
        let expressions = self.spellings(target, &call.closed(space), "undefined");
        let mut texts = expressions.into_iter().zip(self.spellings(target, &call, "_"));
        texts.find_map(|(expression, pattern)| self.run(target, expression, pattern))
    }

    /// An expression's value in a module, as a new global of the machine.
    pub fn load(
        &self,
        machine: &mut Machine,
        module: ModuleIndex,
        text: &str,
        goal: Goal,
        side: usize,
    ) -> Option<Handle> {
        let (program, source) = (&self.subject.program, SourceFile::new("<expression>", text));
        let (world, module) = (program.world(), &program.modules()[module]);
        let mut next_id = module.syntax.next_id;
        let mut syntax = parse_expression(text, module.syntax.extensions, &mut next_id).ok()?;
        let mut binding =
            world.check_expression(&module.checked, &source, &mut syntax, &goal).ok()?.binding;
        binding.global =
            GlobalId((world.global_count() + self.subject.space.helpers.len() + side) as u32);
        machine.replace(&binding, Mode::PLAIN);
        Some(machine.global(binding.global))
    }

    fn run(&self, target: &Target, expression: String, pattern: String) -> Option<Failure> {
        let (program, machine) = (&self.subject.program, &mut self.bench.machine.clone());
        let at = |ty: &Type| {
            if target.kind == Kind::Function { Goal::Value } else { Goal::Type(ty.clone()) }
        };
        let own = self.load(machine, target.module, &expression, at(target.result()), 0)?;
        let other = match &self.subject.reference {
            Some((module, twin)) => {
                self.load(machine, *module, &expression, at(&twin.ty(target.result())?), 1)?
            }
            None => own,
        };
        let (verdict, texts) = target.judge.apply(machine, [own, other]);
        machine.set_budget(BUDGET);
        let expected = match texts {
            Some([expected, _]) => Some(machine.read_string(expected).ok()?),
            None => None,
        };
        let failure = |kind, message: String| Failure {
            kind,
            function: program.world().global(target.function).name.to_string(),
            expression,
            pattern,
            message,
            explanation: None,
            place: None,
            expected: expected.clone(),
            actual: None,
        };
        match (machine.view(verdict), texts) {
            (Ok(View::Con(known::FALSE, _)), None) => {
                Some(failure(FailureKind::Counterexample, "False".to_owned()))
            }
            (Ok(View::Con(known::FALSE, _)), Some([_, actual])) => {
                let actual = machine.read_string(actual).ok()?;
                let message =
                    format!("gives {actual}, but the reference gives {}", expected.as_deref()?);
                Some(Failure { actual: Some(actual), ..failure(FailureKind::Difference, message) })
            }
            (Err(stop @ Stop::Exception(_)), _) => {
                let crash = machine.explain(program, &stop);
                let message = crash.message.trim_end().to_owned();
                Some(Failure {
                    place: crash.place,
                    explanation: crash.explanation,
                    ..failure(FailureKind::Crash, message)
                })
            }
            (Err(Stop::Fault(Fault::Exhausted(resource))), _) if target.kind != Kind::Property => {
                let name = &program
                    .world()
                    .global(looping(machine, resource).unwrap_or(target.function))
                    .name;
                let message = match resource {
                    Resource::Steps => {
                        format!("no result after {} million steps", BUDGET.steps / 1_000_000)
                    }
                    _ => format!("ran out of {resource}"),
                };
                Some(Failure {
                    explanation: Some(format!("`{name}` was still running")),
                    ..failure(FailureKind::Loop, message)
                })
            }
            _ => None,
        }
    }
}

/// The innermost function that is there whenever the machine is looked at. Those that a loop calls come and go.
fn looping(machine: &mut Machine, resource: Resource) -> Option<GlobalId> {
    let mut always = machine.running();
    for steps in (1..24).filter(|_| resource == Resource::Steps) {
        machine.set_budget(Budget { steps: 7 * steps, ..BUDGET });
        _ = machine.resume();
        let now = machine.running();
        if always.iter().any(|function| now.contains(function)) {
            always.retain(|function| now.contains(function));
        }
    }
    always.first().copied()
}
