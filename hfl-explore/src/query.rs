//! Expressions with free variables, as in `reverse xs where xs free`.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::time::Instant;

use hfl_load::{Loader, Typing};
use hfl_syntax::{Package, SourceFile};
use hfl_types::{Expr, Goal, Type, Value, known};
use rustc_hash::FxHashSet;

use crate::narrow::{Bench, Judge, Outcome, Run};
use crate::reader::Reader;
use crate::search::{Extent, Pools, exhaust};
use crate::space::{Builder, Constants, Form, Names, Renderer, SortId, Spelling, Term};
use crate::targets::exports;
use crate::typing;
use crate::{Error, Options, Progress};

/// The steps that one way of choosing the variables may take.
const STEPS: u64 = 1_000_000;

/// An expression, and the variables in it whose values are to be found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    expression: String,
    variables: Vec<String>,
}

/// Values for a query's variables. A part that may be anything is `_a`, `_b` and so on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Solution {
    /// Each variable, with its value.
    pub bindings: Vec<(String, String)>,
    /// The value that the expression then has.
    pub value: String,
}

/// As `{x = 1, y = 2} value`.
impl std::fmt::Display for Solution {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let bindings = self.bindings.iter().map(|(name, value)| format!("{name} = {value}"));
        write!(f, "{{{}}} {}", bindings.collect::<Vec<_>>().join(", "), self.value)
    }
}

impl Query {
    /// Reads `EXPRESSION where x, y free`. Any other text is no query.
    pub fn parse(text: &str) -> Option<Query> {
        let rest = text
            .trim_end()
            .strip_suffix("free")
            .filter(|rest| rest.ends_with(char::is_whitespace))?;
        let (expression, names) = rest.rsplit_once(" where ")?;
        let variables: Vec<String> = names.split(',').map(|name| name.trim().to_owned()).collect();
        let is_variable = |name: &String| {
            name.starts_with(|first: char| first.is_lowercase() || first == '_')
                && name.chars().all(|letter| letter.is_alphanumeric() || "_'".contains(letter))
        };
        variables
            .iter()
            .all(is_variable)
            .then(|| Query { expression: expression.to_owned(), variables })
    }

    /// Hands over the solutions in the scope of a package's first file, smallest first, until
    /// `found` has enough or the bound is reached. Says whether there are no others.
    ///
    /// Of the options, only the bound and the monitor count. A [`Bound`](crate::Bound) alone will do.
    ///
    /// The solutions of a `Bool` are those that make it `True`. Choices that crash or loop are none.
    pub fn solve(
        &self,
        package: &Package,
        options: impl Into<Options>,
        mut found: impl FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<bool, Error> {
        let Options { bound, monitor, .. } = options.into();
        let started = Instant::now();
        let mut loader = Loader::new(package, Typing::Checked);
        let scope = match package.files() {
            [] => loader.add_source(&SourceFile::new("<prompt>", ""))?,
            _ => loader.load(0)?,
        };
        let source = SourceFile::new(
            "<query>",
            format!("\\{} -> {}", self.variables.join(" "), self.expression),
        );
        let mut next_id = loader.modules()[scope].syntax.next_id;
        let syntax = loader.parse_expression(
            scope,
            &source,
            (0..source.text().len()).into(),
            &mut next_id,
        )?;
        let constants = Constants::of(loader.modules(), Some(&syntax));
        let function = loader.add_expression(scope, &source, syntax, &Goal::Value)?;
        let program = loader.finish_uncounted();
        let world = program.world();

        let functions =
            program.modules().iter().flat_map(|module| exports(world, module)).collect();
        let mut builder = Builder::new(&program, None, functions, constants);
        let ty = typing::ground(&world.global(function).scheme.ty);
        let parameters = &ty.uncurried().0[..self.variables.len()];
        let result =
            parameters.iter().fold(&ty, |ty, _| ty.as_function().map_or(ty, |(_, result)| result));
        let form = Form::Helper(function);
        let maker = builder.plain_maker(
            [form.clone(), form],
            parameters,
            Spelling::Name(Value::Global(function)),
        );
        let (calls, results) = (builder.calls(result, vec![maker]), builder.sort(result));
        let summary = Expr::Global(builder.library("Hfl.Explore", "summary"));
        let structural = Expr::Global(builder.library("Hfl.Base.Untyped", "showAny"));
        let show =
            world.dictionary(known::SHOW_CLASS, result).map(|it| Expr::call(known::SHOW, [it]));
        let [display, fingerprint] = [show.unwrap_or(structural.clone()), structural]
            .map(|show| builder.helper(summary.clone().apply([show]), 0));
        let [decide, settle] = [("Prelude", "id"), ("Hfl.Explore", "settleOpen")]
            .map(|(module, name)| builder.library(module, name));
        let space = builder.finish();

        let is_readable = space.is_transparent(results);
        let judge = if *result == Type::constant(known::BOOL) {
            decide
        } else if is_readable {
            settle
        } else {
            display
        };
        let mut bench = Bench::new(&program, &space, &[]);
        let pools = Pools::new(&mut bench, Judge::Alone(fingerprint));
        bench.steps = STEPS;
        let names = Names::new(world, &program.modules()[scope].checked);
        let (open, mut seen) = (Term::chosen(&space, calls, 0), FxHashSet::default());
        let (mut is_decisive, has_enough) = (true, Cell::new(false));
        let goes_on = |run: &Run| {
            bound.share(started, run.bench.work) < 1.0
                && !has_enough.get()
                && !monitor.is_interrupted()
        };
        let mut tried = 0;
        for cost in 0.. {
            let extent = exhaust(
                &mut bench.start(Judge::Alone(judge), &open),
                &pools,
                cost,
                &goes_on,
                &mut |run, outcome| {
                    tried += 1;
                    is_decisive &= !outcome.ran_out();
                    let is_new = outcome == Outcome::Passed && seen.insert(run.term());
                    let renderer = Renderer::new(world, &space, &names, "_");
                    let solution = is_new
                        .then(|| self.solution(run, renderer, is_readable.then_some(results)))
                        .flatten();
                    has_enough.set(solution.is_some_and(|solution| found(solution).is_break()));
                },
            );
            monitor.report(Progress::new(bound.share(started, bench.work), tried));
            if extent != Extent::WithinCost {
                return Ok(extent == Extent::Everything && is_decisive);
            }
        }
        Ok(false)
    }

    /// `results` is the sort of the value, if that can be read by its constructors.
    fn solution(
        &self,
        run: &mut Run,
        mut renderer: Renderer,
        results: Option<SortId>,
    ) -> Option<Solution> {
        let arguments: Vec<Term> = run.term().parts.to_vec();
        let mut holes: Vec<Option<u32>> =
            run.parts(0).flat_map(|cell| run.open_holes(cell)).map(Some).collect();
        let (space, value) = (run.bench.space, run.value(0));
        let value = match results {
            Some(sort) => {
                let mut reader = Reader::new(&mut run.bench.machine, space, false);
                let term = reader.term(sort, value)?;
                holes.extend(reader.holes);
                Ok(term)
            }
            None => Err(run.bench.machine.read_string(run.verdict).ok()?),
        };
        let (mut holes, mut named) = (holes.into_iter(), Vec::new());
        renderer.open = Box::new(move || {
            let Some(hole) = holes.next().flatten() else { return "…".to_owned() };
            let index = named.iter().position(|&it| it == hole).unwrap_or_else(|| {
                named.push(hole);
                named.len() - 1
            });
            format!("_{}{}", char::from(b'a' + (index % 26) as u8), "'".repeat(index / 26))
        });
        let values = arguments.iter().map(|argument| renderer.expression(argument));
        let bindings = self.variables.iter().cloned().zip(values).collect();
        Some(Solution {
            bindings,
            value: value.map_or_else(|text| text, |term| renderer.expression(&term)),
        })
    }
}
