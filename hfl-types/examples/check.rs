//! Checks the libraries under a folder from source, then each of some files or packages.
//!
//! `cargo run -p hfl-types --example check -- hfl-eval/haskell [--types] [--untyped] [PATH]...`

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use hfl_syntax::{Diagnostic, Extension, Extensions, SourceFile, parse_module};
use hfl_types::{GlobalKind, Options, TypePrinter, World};

type Failure = Box<dyn std::error::Error>;

struct Run {
    world: World,
    options: Options,
    print_types: bool,
    lines: u32,
    checking: Duration,
}

fn haskell_files(path: &Path, found: &mut Vec<PathBuf>) -> std::io::Result<()> {
    if path.is_dir() {
        path.read_dir()?.try_for_each(|entry| haskell_files(&entry?.path(), found))?;
    } else if path.extension().is_some_and(|extension| extension == "hs" || extension == "lhs") {
        found.push(path.to_owned());
    }
    Ok(())
}

impl Run {
    /// Checks the files under a path, imports first. A file whose import failed is skipped.
    fn check_all(&mut self, path: &Path) -> Result<bool, Failure> {
        let mut paths = Vec::new();
        haskell_files(path, &mut paths)?;
        paths.sort();
        let mut waiting = Vec::new();
        for path in paths {
            let source = SourceFile::read(path)?;
            waiting.push((parse_module(&source, Extensions::default()), source));
        }
        let mut passed: HashMap<String, bool> =
            waiting.iter().map(|(parsed, _)| (parsed.module.name().to_owned(), false)).collect();
        let mut clean = true;
        while let Some(next) = waiting.iter().position(|(parsed, _)| {
            let prelude =
                parsed.module.extensions.has(Extension::ImplicitPrelude).then_some("Prelude");
            let mut imports = parsed
                .module
                .imports
                .iter()
                .map(|import| import.module.name.as_str())
                .chain(prelude);
            imports.all(|name| passed.get(name) != Some(&false))
        }) {
            let (mut parsed, source) = waiting.remove(next);
            let errors = if parsed.diagnostics.is_empty() {
                self.check(&source, &mut parsed.module)
            } else {
                parsed.diagnostics
            };
            errors.iter().for_each(|error| print!("{}", error.render(&source, false)));
            passed.insert(parsed.module.name().to_owned(), errors.is_empty());
            clean &= errors.is_empty();
        }
        println!(
            "{} {}: {} skipped",
            if clean && waiting.is_empty() { "passed" } else { "failed" },
            path.display(),
            waiting.len()
        );
        Ok(clean && waiting.is_empty())
    }

    fn check(
        &mut self,
        source: &SourceFile,
        syntax: &mut hfl_syntax::ast::Module,
    ) -> Vec<Diagnostic> {
        let start = Instant::now();
        let checked = self.world.check_module(source, syntax, self.options);
        (self.lines, self.checking) =
            (self.lines + source.line_count(), self.checking + start.elapsed());
        let bindings =
            checked.iter().flat_map(|checked| &checked.bindings).filter(|_| self.print_types);
        for global in bindings
            .map(|binding| self.world.global(binding.global))
            .filter(|global| global.kind == GlobalKind::Value)
        {
            println!(
                "{} :: {}",
                global.name,
                TypePrinter::new(&self.world, &[]).scheme(&global.scheme)
            );
        }
        checked.err().unwrap_or_default()
    }
}

fn main() -> Result<ExitCode, Failure> {
    let (flags, paths): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with("--"));
    let has = |flag: &str| flags.iter().any(|given| given == flag);
    let (libraries, programs) =
        paths.split_first().ok_or("usage: check LIBRARIES [--types] [--untyped] [PATH]...")?;
    let options = Options { library: true, ..Options::default() };
    let mut run = Run {
        world: World::new(),
        options,
        print_types: false,
        lines: 0,
        checking: Duration::ZERO,
    };
    let mut clean = run.check_all(libraries.as_ref())?;

    let library = run.world.clone();
    (run.options, run.print_types) =
        (Options { untyped: has("--untyped"), ..Options::default() }, has("--types"));
    for program in programs {
        run.world = library.clone();
        clean &= run.check_all(program.as_ref())?;
    }
    println!("checked {} lines in {:.0?}", run.lines, run.checking);
    Ok(if clean { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
