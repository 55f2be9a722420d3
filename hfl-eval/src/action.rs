//! Running a program's `main`, or an expression as GHCi would.

use hfl_load::{LoadError, Loader, NodeKind, Program, Site, Typing};
use hfl_spectrum::lcov::Trace;
use hfl_syntax::{Class, Diagnostic, Package, Role, SourceFile, Span};
use hfl_types::{GlobalId, Goal, TypePrinter, Value};
use rustc_hash::FxHashMap;

use crate::{Budget, Crash, Host, Machine, Monitor, View};

/// An `IO` action with the program that it belongs to.
///
/// ```
/// use hfl_eval::{Action, Budget};
/// use hfl_syntax::{Package, SourceFile};
///
/// let package = Package::from_sources([SourceFile::new("A.hs", "double x = 2 * x")]);
/// let action = Action::expression(&package, "map double [1, 2]")?;
/// let ending = action.run(action.sandbox(), Budget::default());
/// assert_eq!(ending.host.output(), "[2,4]\n");
/// # Ok::<(), hfl_eval::LoadError>(())
/// ```
pub struct Action {
    program: Program,
    global: GlobalId,
    is_counted: bool,
    monitor: Monitor,
}

/// What a run records of the code that it evaluates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Coverage {
    /// Nothing.
    #[default]
    Off,
    /// How often each line ran, in [`Ending::coverage`].
    Lines,
}

impl From<bool> for Coverage {
    fn from(is_wanted: bool) -> Self {
        if is_wanted { Self::Lines } else { Self::Off }
    }
}

/// How a run ended.
#[derive(Debug)]
#[non_exhaustive]
pub struct Ending {
    /// The exit status that the program asked for, or why it crashed.
    pub status: Result<u8, Crash>,
    /// The steps that it took.
    pub steps: u64,
    /// The host, with whatever was written to it.
    pub host: Host,
    /// How often each line ran, if that was counted: as often as its commonest expression.
    pub coverage: Option<Trace>,
}

impl Action {
    /// The `main` of a package's first file.
    pub fn main(package: &Package, coverage: impl Into<Coverage>) -> Result<Self, LoadError> {
        let counting = coverage.into() == Coverage::Lines;
        let (mut loader, module) = prompt(package)?;
        let file = &loader.modules()[module].source.clone();
        // Whatever is wrong with this expression is wrong with the file's `main`.
        let call =
            SourceFile::new(file.path(), "main Prelude.>> (Prelude.return () :: Prelude.IO ())");
        let global = loader.add_text(module, &call, &Goal::Value).map_err(|error| {
            let message = match error.class() {
                Class::Scope => "there is no `main` to run",
                _ => "`main` is not an `IO` action",
            };
            let diagnostic = Diagnostic::new(error.class(), "bad-main", Span::default(), message);
            LoadError::new(file, Role::Code, vec![diagnostic])
        })?;
        // Run through another global, `main` would keep alive all that it has consumed.
        let world = loader.world();
        let global = match world.module(loader.modules()[module].id).exports.values.get("main") {
            Some(&Value::Global(main)) if world.global(main).scheme.context.is_empty() => main,
            _ => global,
        };
        let program = if counting { loader.finish() } else { loader.finish_uncounted() };
        Ok(Self { program, global, is_counted: counting, monitor: Monitor::default() })
    }

    /// What GHCi does with an expression in the scope of a package's first file: it runs an
    /// action, and prints any other value.
    pub fn expression(package: &Package, text: &str) -> Result<Self, LoadError> {
        let (mut loader, module) = prompt(package)?;
        let global =
            loader.add_text(module, &SourceFile::new("<expression>", text), &Goal::Prompt)?;
        let program = loader.finish_uncounted();
        Ok(Self { program, global, is_counted: false, monitor: Monitor::default() })
    }

    /// Makes a run end in a [`Crash`] as soon as the monitor is interrupted.
    pub fn monitored_by(self, monitor: Monitor) -> Self {
        Self { monitor, ..self }
    }

    /// A host that reads only inside the package's folder, and whose writes stay in memory.
    pub fn sandbox(&self) -> Host {
        Host::sandbox_of(&self.program, None)
    }

    /// Runs it to its end.
    pub fn run(&self, host: Host, budget: Budget) -> Ending {
        let mut machine = Machine::new(self.program.code().clone(), host);
        machine.set_budget(budget);
        machine.set_monitor(self.monitor.clone());
        let runner = self.program.world().library_global("Hfl.Base.Main", "runMain");
        let result = machine.perform_main(runner.expect("the libraries define it"), self.global);
        let result = result.and_then(|status| machine.view(status));
        let coverage = self.is_counted.then(|| line_coverage(&self.program, &machine.coverage()));
        let steps = machine.steps();
        machine.host().flush();
        let status = match result {
            Ok(View::Integer(status)) => Ok(u8::try_from(status).unwrap_or(u8::MAX)),
            Ok(other) => unreachable!("runMain gives an Int, not {other:?}"),
            Err(stop) => Err(machine.explain(&self.program, &stop)),
        };
        Ending { status, steps, host: std::mem::take(machine.host()), coverage }
    }
}

/// The type of an expression in the scope of a package's first file, as GHCi's `:type` gives it.
///
/// ```
/// use hfl_syntax::{Package, SourceFile};
///
/// let package = Package::from_sources([SourceFile::new("A.hs", "double x = 2 * x")]);
/// assert_eq!(hfl_eval::type_of(&package, "map double")?, "Num a => [a] -> [a]");
/// # Ok::<(), hfl_eval::LoadError>(())
/// ```
pub fn type_of(package: &Package, expression: &str) -> Result<String, LoadError> {
    let (mut loader, module) = prompt(package)?;
    let source = SourceFile::new("<expression>", expression);
    let global = loader.add_text(module, &source, &Goal::General)?;
    let world = loader.world();
    Ok(TypePrinter::new(world, &[]).scheme(&world.global(global).scheme))
}

/// The first 10,000 parts of the value of an expression in the scope of a package's first file.
///
/// A part that throws is [`Crashed`](crate::Value::Crashed), and one that uses up the budget is
/// [`Running`](crate::Value::Running).
///
/// ```
/// use hfl_eval::{Budget, Value};
/// use hfl_syntax::{Package, SourceFile};
///
/// let package = Package::from_sources([SourceFile::new("A.hs", "data Shape = Circle Int")]);
/// let value = hfl_eval::value_of(&package, "Circle (1 + 2)", Budget::default())?;
/// assert_eq!(value, Value::Constructor("Circle".into(), vec![Value::Integer("3".into())]));
/// assert_eq!(value.to_string(), "Circle 3");
/// # Ok::<(), hfl_eval::LoadError>(())
/// ```
pub fn value_of(
    package: &Package,
    expression: &str,
    budget: Budget,
) -> Result<crate::Value, LoadError> {
    const ROOM: usize = 10_000;
    let (mut loader, module) = prompt(package)?;
    let source = SourceFile::new("<expression>", expression);
    let global = loader.add_text(module, &source, &Goal::Value)?;
    let program = loader.finish_uncounted();
    let mut machine = Machine::sandboxed(&program);
    machine.set_budget(budget);
    let value = machine.global(global);
    // A list takes two parts for each element. What stops the machine shows in the value.
    let _ = machine.force_deeply(value, 2 * ROOM);
    Ok(machine.snapshot(value, Some(&program.world().global(global).scheme.ty), ROOM))
}

/// A loader, and the module in whose scope an expression is read.
fn prompt(package: &Package) -> Result<(Loader<'_>, usize), LoadError> {
    let mut loader = Loader::new(package, Typing::Checked);
    let module = loader.prompt()?;
    Ok((loader, module))
}

fn line_coverage(program: &Program, coverage: &[(Site, u64)]) -> Trace {
    let counts: FxHashMap<Site, u64> = coverage.iter().copied().collect();
    let mut trace = Trace::default();
    for module in program.modules().iter().filter(|module| module.role == Role::Code) {
        let mut lines = FxHashMap::<u32, u64>::default();
        for node in module.nodes().iter().filter(|node| node.kind == NodeKind::Expression) {
            let count = counts.get(&Site { module: module.id, node: node.id });
            let line = lines.entry(module.source.line_of(node.span.start)).or_default();
            *line = count.copied().unwrap_or(0).max(*line);
        }
        trace.add(&module.source.path().to_string_lossy(), lines);
    }
    trace
}
