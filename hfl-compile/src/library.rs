//! The bundled libraries, compiled ahead of time and opened a binding at a time.

use std::cell::{Cell, OnceCell};
use std::fs;
use std::path::Path;
use std::sync::Arc;

use hfl_syntax::{Extension, Extensions, Name, SourceFile, ast, parse_module, with_stack};
use hfl_types::{Binding, GlobalId, Options, Table, World};
use rustc_hash::FxHashMap;
use thiserror::Error;
use walkdir::WalkDir;

use crate::bytecode::Unit;
use crate::core::Body;
use crate::definition::optimise;
use crate::desugar::{Tracing, desugar};
use crate::emit::emit;
use crate::summary::{Knowledge, Summary};

/// The libraries are optimised once, so they get more passes than the user's code.
const PASSES: u32 = 4;

/// The types and code of every bundled module. A clone shares them.
#[derive(Clone)]
pub struct Library {
    world: World,
    pub(crate) summaries: Table<Option<Summary>>,
    pub(crate) bodies: Table<Option<Body>>,
    pub(crate) units: Table<Option<Arc<Unit>>>,
}

/// What is wrong with the sources of the libraries, drawn for a terminal.
#[derive(Debug, Error)]
#[error("{0}")]
pub struct LibraryError(String);

impl Library {
    /// Checks and compiles every module under a folder.
    pub fn from_folder(folder: &Path) -> Result<Library, LibraryError> {
        let sources = read(folder).map_err(|error| LibraryError(error.to_string()))?;
        let Checker { world, bindings, errors, .. } = check(&sources);
        if !errors.is_empty() {
            return Err(LibraryError(errors));
        }
        let mut by_global: Vec<Option<&Binding>> = vec![None; world.global_count()];
        bindings.iter().for_each(|binding| by_global[binding.global.index()] = Some(binding));
        let entry =
            |binding| Entry { binding, started: Cell::new(false), optimised: OnceCell::new() };
        let builder =
            Builder { world: &world, entries: by_global.into_iter().map(entry).collect() };

        let compile = |global: GlobalId| {
            let unit = builder
                .optimised(global)
                .map(|(body, _)| emit(&global.into(), body, true, &builder).map(Arc::new));
            unit.transpose()
                .map_err(|error| LibraryError(format!("{}: {error}", world.global(global).name)))
        };
        let units = (0..world.global_count() as u32)
            .map(GlobalId)
            .map(compile)
            .collect::<Result<_, _>>()?;
        let (bodies, summaries): (Vec<_>, Vec<_>) =
            builder.entries.into_iter().map(|entry| entry.optimised.into_inner().unzip()).unzip();
        Ok(Library {
            world,
            summaries: summaries.into_iter().collect(),
            bodies: bodies.into_iter().collect(),
            units,
        })
    }

    /// The bytes that [`from_image`](Self::from_image) opens. Only the same build can read them.
    pub fn to_image(&self) -> Vec<u8> {
        let mut image = Vec::new();
        self.summaries.write(&mut image);
        self.bodies.write(&mut image);
        self.units.write(&mut image);
        image.extend(self.world.to_image());
        image
    }

    /// Opens an image without decoding any of it.
    pub fn from_image(mut image: &'static [u8]) -> Library {
        let (summaries, bodies, units) =
            (Table::open(&mut image), Table::open(&mut image), Table::open(&mut image));
        Library { world: World::from_image(image), summaries, bodies, units }
    }

    /// The modules, as the checker sees them.
    pub fn world(&self) -> &World {
        &self.world
    }
}

fn read(folder: &Path) -> Result<Vec<SourceFile>, Box<dyn std::error::Error>> {
    let mut sources = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "hs") {
            sources.push(SourceFile::new(path.display().to_string(), with_includes(&path)?));
        }
    }
    Ok(sources)
}

/// A line `#include "FILE"` stands for that file, so that strict and lazy modules share one text.
fn with_includes(path: &Path) -> std::io::Result<String> {
    let expand = |line: &str| match line.strip_prefix("#include ") {
        Some(name) => fs::read_to_string(path.with_file_name(name.trim().trim_matches('"'))),
        None => Ok(line.to_owned()),
    };
    fs::read_to_string(path)?.split_inclusive('\n').map(expand).collect()
}

/// Checks each module after its imports. Every module that can be checked is, to report all errors at once.
fn check(sources: &[SourceFile]) -> Checker<'_> {
    let mut checker = Checker {
        world: World::new(),
        waiting: FxHashMap::default(),
        bindings: Vec::new(),
        errors: String::new(),
    };
    let mut names = Vec::new();
    for source in sources {
        let parsed = parse_module(source, Extensions::default());
        checker.errors.extend(parsed.diagnostics.iter().map(|error| error.render(source, false)));
        if parsed.diagnostics.is_empty() {
            names.push(Name::from(parsed.module.name()));
            checker.waiting.insert(parsed.module.name().into(), (source, parsed.module));
        }
    }
    for name in names {
        checker.check(&name);
    }
    checker
}

struct Checker<'a> {
    world: World,
    waiting: FxHashMap<Name, (&'a SourceFile, ast::Module)>,
    bindings: Vec<Binding>,
    errors: String,
}

impl Checker<'_> {
    /// Whether the module is now in the world.
    fn check(&mut self, name: &str) -> bool {
        let Some((source, mut module)) = self.waiting.remove(name) else {
            return self.world.library_module(name).is_some();
        };
        let implicit = module.extensions.has(Extension::ImplicitPrelude).then(|| "Prelude".into());
        let imports: Vec<Name> = module
            .imports
            .iter()
            .map(|import| import.module.name.clone())
            .chain(implicit)
            .collect();
        if let Some(missing) = imports.iter().find(|import| !self.check(import)) {
            self.errors += &format!("{name} needs {missing}\n");
            return false;
        }
        match self.world.check_module(
            source,
            &mut module,
            Options { library: true, internal: true, ..Options::default() },
        ) {
            Ok(checked) => self.bindings.extend(checked.bindings),
            Err(errors) => {
                self.errors.extend(errors.iter().map(|error| error.render(source, false)))
            }
        }
        self.world.library_module(name).is_some()
    }
}

/// Optimises each binding when another first asks about it.
struct Builder<'a> {
    world: &'a World,
    entries: Vec<Entry<'a>>,
}

struct Entry<'a> {
    binding: Option<&'a Binding>,
    started: Cell<bool>,
    optimised: OnceCell<(Body, Summary)>,
}

impl Builder<'_> {
    /// Nothing is known of a binding while it is being optimised, which breaks cycles.
    fn optimised(&self, global: GlobalId) -> Option<&(Body, Summary)> {
        let entry = &self.entries[global.index()];
        if entry.started.replace(true) {
            return entry.optimised.get();
        }
        let binding = entry.binding?;
        Some(entry.optimised.get_or_init(|| {
            let body = with_stack(|| {
                optimise(&desugar(self.world, binding, Tracing::Off), &[], PASSES, self)
            });
            let summary = Summary::new(global, &body, self);
            (body, summary)
        }))
    }
}

impl Knowledge for Builder<'_> {
    fn world(&self) -> &World {
        self.world
    }

    fn summary(&self, global: GlobalId) -> Option<&Summary> {
        self.optimised(global).map(|(_, summary)| summary)
    }

    fn body(&self, global: GlobalId) -> &Body {
        &self.optimised(global).expect("the binding has a summary").0
    }
}
