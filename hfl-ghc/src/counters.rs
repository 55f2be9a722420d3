//! From GHC's counters to the elements of the code under test.

use std::fs;
use std::path::{Path, PathBuf};

use hfl_syntax::{Name, Package, Place, Role, SourceFile, Span};
use hfl_test::Element;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::GhcError;
use crate::hpc::{Counter, CounterKind, Mix, Module, read_mix};
use crate::messages::place;
use crate::program::Run;
use crate::project::packages;
use crate::protocol::Entry;
use crate::scratch::Scratch;

pub(crate) struct Counters<'a> {
    /// The folders in which GHC has run.
    folders: Vec<PathBuf>,
    code: FxHashMap<PathBuf, &'a SourceFile>,
    /// Two test programs may each compile the same file.
    known: FxHashMap<(&'a Path, Span), usize>,
    pub elements: Vec<Element>,
}

/// The element that each counter of one program stands for.
#[derive(Default)]
pub(crate) struct Numbering {
    /// In the driver's order.
    elements: Vec<Option<usize>>,
    /// Where among those each module's start.
    modules: FxHashMap<Module, usize>,
}

impl Numbering {
    /// What a test evaluated. What `main` did before the first test counts for every one.
    pub fn of_test(&self, run: &Run, entry: &Entry) -> Vec<usize> {
        self.covered(entry.moved.iter().chain(&run.account.opening).map(|&it| it as usize))
    }

    /// What a program evaluated outside its tests.
    pub fn of_main(&self, run: &Run) -> Vec<usize> {
        let told = run.account.opening.iter().chain(&run.account.between).map(|&it| it as usize);
        let untold = run.untold.iter().filter_map(|(module, moved)| {
            let first = *self.modules.get(module)?;
            Some(moved.iter().map(move |counter| first + counter))
        });
        self.covered(told.chain(untold.flatten()))
    }

    fn covered(&self, counters: impl Iterator<Item = usize>) -> Vec<usize> {
        let mut covered = Vec::from_iter(counters.filter_map(|it| *self.elements.get(it)?));
        covered.sort_unstable();
        covered.dedup();
        covered
    }
}

impl<'a> Counters<'a> {
    pub fn new(package: &'a Package, scratch: &Scratch) -> Result<Self, GhcError> {
        let mut code = FxHashMap::default();
        for file in package.files().iter().filter(|file| file.role == Role::Code) {
            code.insert(scratch.path_of(&file.source)?.canonicalize()?, &file.source);
        }
        let mut folders = vec![scratch.root.clone()];
        for component in packages(package) {
            folders.push(scratch.folder_of(component.folder())?);
        }
        Ok(Self { folders, code, known: FxHashMap::default(), elements: Vec::new() })
    }

    /// Adds the modules of a program, given its first run.
    pub fn number(&mut self, run: &Run) -> Result<Numbering, GhcError> {
        let mut numbering = Numbering::default();
        let opening: FxHashSet<usize> = run.account.opening.iter().map(|&it| it as usize).collect();
        let names = Vec::from_iter(run.account.entries.iter().map(|entry| &*entry.test.name));
        for module in run.account.modules.iter().chain(run.untold.iter().map(|(it, _)| it)) {
            let first = numbering.elements.len();
            if *numbering.modules.entry(module.clone()).or_insert(first) != first {
                continue;
            }
            if let Some((source, mix)) = self.mix_of(module)? {
                let is_early = |counter: usize| opening.contains(&(first + counter));
                numbering.elements.extend(self.add_module(source, &mix, is_early, &names));
            }
            numbering.elements.resize(first + module.size, None);
        }
        Ok(numbering)
    }

    /// The first place in the code under test that an exception's message names.
    pub fn crash_site(&self, message: &str) -> Option<Place> {
        let words = message.split_whitespace().map(|word| word.trim_end_matches(':'));
        words.filter_map(place).find_map(|(file, ends)| {
            let copy = |folder: &PathBuf| self.code.get(&folder.join(file).canonicalize().ok()?);
            let source = self.folders.iter().find_map(copy)?;
            Some(Place::new(source, Counter { ends, kind: CounterKind::Other }.span(source)?))
        })
    }

    /// Where a module's counters are, if it is code under test.
    fn mix_of(&self, module: &Module) -> Result<Option<(&'a SourceFile, Mix)>, GhcError> {
        let damaged = || GhcError::Coverage(format!("the module {}", module.name));
        // Every program has a `Main`, and only the last one's file is left.
        let mut is_known = module.name == "Main";
        for folder in &self.folders {
            let path = folder.join(".hpc").join(format!("{}.mix", module.name));
            let Ok(text) = fs::read_to_string(path) else { continue };
            // A suite's own modules may be large, and are of no interest.
            let source = crate::hpc::source_path(&text).ok_or_else(damaged)?;
            let source = folder.join(source).canonicalize().ok();
            is_known = true;
            if let Some(&source) = source.and_then(|path| self.code.get(&path)) {
                let mix = read_mix(&text).ok_or_else(damaged)?;
                if mix.hash == module.hash {
                    return Ok(Some((source, mix)));
                }
            }
        }
        // A dependency may have counters of its own.
        let is_foreign = module.name.contains('/') && !module.name.contains("-inplace");
        if is_known || is_foreign { Ok(None) } else { Err(damaged()) }
    }

    fn add_module(
        &mut self,
        source: &'a SourceFile,
        mix: &Mix,
        is_early: impl Fn(usize) -> bool,
        tests: &[&str],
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
        // test before any test has run is such a test, and no suspect.
        let is_constant = |(span, name): &&(Span, &Name)| {
            let after_name = source.slice(*span).strip_prefix(name.as_str());
            after_name.is_some_and(|rest| rest.trim_start().starts_with('='))
        };
        let inline_tests: FxHashSet<Span> = (spans.iter().enumerate())
            .filter_map(|(counter, span)| span.filter(|_| is_early(counter)))
            .filter(|&span| names_a_test(source.slice(span), tests))
            .filter_map(|span| Some(definition_of(span).filter(is_constant)?.0))
            .collect();

        let element = |(counter, span): (&Counter, &Option<Span>)| {
            let span = span.filter(|_| counter.kind == CounterKind::Expression)?;
            let definition = definition_of(span);
            if definition.is_some_and(|(outer, _)| inline_tests.contains(outer)) {
                return None;
            }
            Some(*self.known.entry((source.path(), span)).or_insert_with(|| {
                let function = definition.map(|&(_, name)| name.clone());
                self.elements.push(Element::new(Place::new(source, span), function));
                self.elements.len() - 1
            }))
        };
        mix.counters.iter().zip(&spans).map(element).collect()
    }
}

fn names_a_test(expression: &str, tests: &[&str]) -> bool {
    let literal = expression.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    literal.is_some_and(|literal| {
        tests.iter().filter_map(|test| test.strip_suffix(literal)).any(|it| it.ends_with('/'))
    })
}
