//! Checking a failure by running its text as an ordinary expression.

use std::sync::OnceLock;

use hfl_compile::Mode;
use hfl_eval::{Budget, Fault, Handle, Machine, Resource, Stop, View};
use hfl_load::ModuleIndex;
use hfl_syntax::{SourceFile, parse_expression};
use hfl_types::{GlobalId, Goal, Type, TypePrinter, known};

use crate::loops::{self, LARGE_NUMBER, SMALL_NUMBER};
use crate::narrow::{Bench, Cause, Find, Outcome};
use crate::pages::Pages;
use crate::space::Term;
use crate::space::{Names, Renderer};
use crate::subject::Subject;
use crate::targets::{Kind, Target};
use crate::{Failure, FailureKind};

/// What a call gets before it may be called a loop.
pub(crate) const BUDGET: Budget = Budget { steps: 30_000_000, stack: 128 << 20, heap: 128 << 20 };
/// A call with more parts than this may well be slow.
const MOST_PARTS: usize = 16;

/// What running a call afresh showed.
pub(crate) enum Replayed {
    Fails(Box<Failure>),
    /// This call outlasts the budget, but may have an end.
    Slow(String),
}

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
    pub fn failure(&self, find: &Find) -> Option<Replayed> {
        let (space, target) = (&self.subject.space, &self.subject.targets[find.target]);
        let call = match find.outcome {
            Outcome::Failed(Cause::Exhausted(_)) => self.least_runaway(find)?,
            _ => self.described(&mut self.bench(), find),
        };
        let expressions = self.spellings(target, &call.closed(space), "undefined");
        let patterns = self.spellings(target, &call, "_");
        let mut texts = expressions.into_iter().zip(patterns);
        texts.find_map(|(expression, pattern)| self.run(target, &call, expression, pattern))
    }

    /// A call like this that runs out too, and whose size is not why: it is small, its loop is
    /// proved, or its largest number is the first that is not quick.
    fn least_runaway(&self, Find { target, call, .. }: &Find) -> Option<Term> {
        let space = &self.subject.space;
        let largest = call.largest_number(space);
        let (judge, mut bench) = (self.subject.targets[*target].judge, self.bench());
        bench.steps = BUDGET.steps / 100;
        let mut is_proved = || {
            bench.start(judge, call).finish_plainly().ran_out() && bench.machine.has_proved_loop()
        };
        if loops::is_small(call, space) || call.is_endless(space) || is_proved() {
            return Some(call.clone());
        } else if call.size > MOST_PARTS || !(SMALL_NUMBER + 1..LARGE_NUMBER).contains(&largest) {
            return None;
        }
        let capped = |most: i64| call.renumber(space, &|number| number.clamp(-most, most));
        let sizes = Vec::from_iter(0..largest as i64);
        let quick = sizes
            .partition_point(|&most| !bench.start(judge, &capped(most)).finish_plainly().ran_out());
        Some(capped(quick as i64))
    }

    /// An expression's value in a module, as a new global of the machine.
    fn load(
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

    fn run(
        &self,
        target: &Target,
        call: &Term,
        expression: String,
        pattern: String,
    ) -> Option<Replayed> {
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
        let ending = machine.view(verdict);
        let pages = texts.map(|texts| texts.map(|text| Pages::so_far(machine, text)));
        let function = program.world().global(target.function).name.to_string();
        let mut failure = Failure {
            kind: FailureKind::Counterexample,
            function,
            expression,
            pattern,
            message: "False".to_owned(),
            explanation: None,
            place: None,
            expected: None,
            actual: None,
        };
        match ending {
            Ok(View::Con(known::FALSE, _)) => {}
            Err(stop @ Stop::Exception(_)) => {
                let crash = machine.explain(program, &stop);
                failure.kind = FailureKind::Crash;
                failure.message = crash.message.trim_end().to_owned();
                (failure.place, failure.explanation) = (crash.place, crash.explanation);
            }
            Err(Stop::Fault(Fault::Exhausted(resource))) if target.kind != Kind::Property => {
                if pages
                    .as_ref()
                    .is_some_and(|[expected, actual]| expected.count() == 0 || actual.count() > 0)
                {
                    return None;
                }
                let evaluated = machine.coverage().into_iter().map(|(site, _)| site).collect();
                let is_proved = machine.has_proved_loop();
                let running = looping(machine, resource).unwrap_or(target.function);
                let space = &self.subject.space;
                if !is_proved
                    && !call.is_endless(space)
                    && loops::may_end(program, (call, space), &evaluated, running)
                {
                    return Some(Replayed::Slow(failure.pattern));
                }
                failure.kind = FailureKind::Loop;
                failure.message = match resource {
                    Resource::Steps => {
                        format!("no result after {} million steps", BUDGET.steps / 1_000_000)
                    }
                    _ => format!("ran out of {resource}"),
                };
                let name = &program.world().global(running).name;
                failure.explanation = Some(format!("`{name}` was still running"));
            }
            _ => return None,
        }
        if let Some(pages) = pages {
            machine.set_budget(BUDGET);
            add_texts(&mut failure, machine, pages)?;
        }
        Some(Replayed::Fails(failure.into()))
    }
}

/// Adds the page on which the module parts from the reference, unless it is the reference that stopped.
fn add_texts(
    failure: &mut Failure,
    machine: &mut Machine,
    [expected, actual]: [Pages; 2],
) -> Option<()> {
    let differs = failure.kind == FailureKind::Counterexample;
    if !differs && !expected.has_ended && expected.count() <= actual.count() {
        return None;
    }
    let page = expected.count().max(actual.count()).saturating_sub(1);
    let expected = expected.excerpt(machine, page)?;
    if differs {
        let actual = actual.excerpt(machine, page)?;
        failure.kind = FailureKind::Difference;
        failure.message = format!("gives {actual}, but the reference gives {expected}");
        failure.actual = Some(actual);
    }
    failure.expected = Some(expected);
    Some(())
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
