//! From GHC's counters to the elements of the code under test.

use std::fs;
use std::path::PathBuf;

use hfl_syntax::{Name, Package, Place, Role, SourceFile, Span};
use hfl_test::Element;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::GhcError;
use crate::framework::Invocation;
use crate::hpc::{CounterKind, Mix, ModuleTicks, read_mix};
use crate::scratch::Scratch;

pub(crate) struct Counters<'a> {
    scratch: &'a Scratch,
    code: FxHashMap<PathBuf, &'a SourceFile>,
    /// For each module of the current test program, the element that each counter stands for.
    modules: FxHashMap<String, Vec<Option<usize>>>,
    /// Two test programs may each compile the same file.
    known: FxHashMap<(PathBuf, Span), usize>,
    pub elements: Vec<Element>,
}

impl<'a> Counters<'a> {
    pub fn new(package: &'a Package, scratch: &'a Scratch) -> Result<Self, GhcError> {
        let mut code = FxHashMap::default();
        for file in package.files().iter().filter(|file| file.role == Role::Code) {
            code.insert(scratch.path_of(&file.source)?.canonicalize()?, &file.source);
        }
        let (modules, known, elements) = Default::default();
        Ok(Self { scratch, code, modules, known, elements })
    }

    /// Turns to another test program, given its tests and what listing them evaluated.
    pub fn start(&mut self, listing: &[ModuleTicks], tests: &[Invocation]) -> Result<(), GhcError> {
        self.modules.clear();
        for module in listing {
            let path = self.scratch.root.join(".hpc").join(format!("{}.mix", module.name));
            // Modules of other packages have their files elsewhere.
            let Ok(text) = fs::read_to_string(path) else { continue };
            let damaged = || GhcError::Coverage(format!("the module {}", module.name));
            let mix = read_mix(&text).ok_or_else(damaged)?;
            let path = self.scratch.root.join(&mix.source_path).canonicalize().unwrap_or_default();
            // Every program has a `Main`, and only the last one's file is left.
            let Some(source) = self.code.get(&path).filter(|_| mix.hash == module.hash) else {
                continue;
            };
            let elements = self.add_module(source, &mix, &module.ticked, tests);
            self.modules.insert(module.name.clone(), elements);
        }
        Ok(())
    }

    /// The elements that one run covered.
    pub fn covered(&self, run: &[ModuleTicks]) -> Vec<usize> {
        let ours = run.iter().filter_map(|ticks| Some((self.modules.get(&ticks.name)?, ticks)));
        ours.flat_map(|(elements, ticks)| ticks.ticked.iter().filter_map(|&i| *elements.get(i)?))
            .collect()
    }

    fn add_module(
        &mut self,
        source: &SourceFile,
        mix: &Mix,
        listed: &[usize],
        tests: &[Invocation],
    ) -> Vec<Option<usize>> {
        let spans: Vec<Option<Span>> = mix.counters.iter().map(|c| c.span(source)).collect();
        let mut definitions: Vec<(Span, &Name)> = (mix.counters.iter().zip(&spans))
            .filter_map(|(counter, span)| match &counter.kind {
                CounterKind::TopLevel(name) => Some(((*span)?, name)),
                _ => None,
            })
            .collect();
        definitions.sort();
        let definition_of = |span: Span| {
            let after = definitions.partition_point(|(outer, _)| outer.start <= span.start);
            definitions[..after].last().filter(|(outer, _)| outer.contains(span))
        };

        // Some libraries keep tests beside their code. A constant that spells out the name of a
        // test while the tests are being listed is such a test, and no suspect.
        let is_constant = |(span, name): &&(Span, &Name)| {
            let after_name = source.slice(*span).strip_prefix(name.as_str());
            after_name.is_some_and(|rest| rest.trim_start().starts_with('='))
        };
        let inline_tests: FxHashSet<Span> = (listed.iter().filter_map(|&i| *spans.get(i)?))
            .filter(|&span| names_a_test(source.slice(span), tests))
            .filter_map(|span| Some(definition_of(span).filter(is_constant)?.0))
            .collect();

        let element = |(counter, span): (&crate::hpc::Counter, &Option<Span>)| {
            let span = span.filter(|_| counter.kind == CounterKind::Expression)?;
            let definition = definition_of(span);
            if definition.is_some_and(|(outer, _)| inline_tests.contains(outer)) {
                return None;
            }
            Some(*self.known.entry((source.path().to_owned(), span)).or_insert_with(|| {
                let function = definition.map(|&(_, name)| name.clone());
                self.elements.push(Element::new(Place::new(source, span), function));
                self.elements.len() - 1
            }))
        };
        mix.counters.iter().zip(&spans).map(element).collect()
    }
}

fn names_a_test(expression: &str, tests: &[Invocation]) -> bool {
    let literal = expression.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    literal.is_some_and(|literal| {
        let mut groups = tests.iter().filter_map(|test| test.name.strip_suffix(literal));
        groups.any(|groups| groups.ends_with(['/', '.']))
    })
}
