//! hfl's own type checker as an oracle.

use hfl_delta::Outcome;
use hfl_eval::Monitor;
use hfl_load::{LoadError, Loader, Typing};
use hfl_syntax::ast::{Expr, ExprKind, Module, NodeId, Type};
use hfl_syntax::visit::Visit;
use hfl_syntax::{Class, Diagnostic, Extension, Package, PackageFile, SourceFile, parse_module};
use hfl_types::{Checked, Options, World};

use crate::oracle::{Oracle, Question, Verdict};
use crate::spelling::Speller;
use crate::{CheckMethod, Rejection, Stopped, investigate};

/// Checks the files with these indices, and explains the errors of the first that has any.
/// Once the monitor is interrupted, the result means nothing.
pub fn check(
    package: &Package,
    files: impl IntoIterator<Item = usize>,
    method: CheckMethod,
    monitor: &Monitor,
) -> Option<Rejection> {
    let files = files.into_iter().take_while(|_| !monitor.is_interrupted());
    let search =
        |oracle: &dyn Oracle, file: &_, errors| investigate(oracle, file, errors, method, monitor);
    match at_first_error(package, files, search)? {
        Ok(found) => Some(Rejection::IllTyped(found.ok()?.into())),
        Err(error) => Some(Rejection::Load(error)),
    }
}

/// Searches the first of some files that does not load, if that is for a type error.
pub(crate) fn at_first_error<T>(
    package: &Package,
    mut files: impl Iterator<Item = usize>,
    search: impl FnOnce(&dyn Oracle, &PackageFile, Vec<Diagnostic>) -> T,
) -> Option<Result<T, LoadError>> {
    let mut loader = Loader::new(package, Typing::Checked);
    let error = files.find_map(|file| loader.load(file).err())?;
    let file = package.files().iter().find(|file| file.source.path() == error.file.path());
    Some(match file.filter(|_| error.class() == Class::Type) {
        Some(file) => Ok(search(&Builtin { world: loader.world(), file }, file, error.diagnostics)),
        None => Err(error),
    })
}

struct Builtin<'a> {
    /// Has the module's imports, and not the module.
    world: &'a World,
    file: &'a PackageFile,
}

impl Oracle for Builtin<'_> {
    fn check(&self, text: &str, question: Option<Question>) -> Result<Verdict, Stopped> {
        let source = SourceFile::new("Variant.hs", text).preprocessed_like(&self.file.source);
        let mut parsed = parse_module(
            &source,
            self.file.extensions.with(&[Extension::ViewPatterns, Extension::FlexibleContexts]),
        );
        if !parsed.diagnostics.is_empty() {
            return Ok(rejected(&parsed.diagnostics));
        }
        let mut world = self.world.clone();
        let probe = !matches!(question, Some(Question::Exactly));
        let options = Options { probe, record: probe && question.is_some(), ..Options::default() };
        Ok(match world.check_module(&source, &mut parsed.module, options) {
            Err(diagnostics) => rejected(&diagnostics),
            Ok(checked) => {
                let answer = question.and_then(|it| answer(it, &world, &parsed.module, &checked));
                Verdict { outcome: Outcome::Pass, answer }
            }
        })
    }

    fn resolve_fixities(&self, module: &mut Module) -> Result<(), Stopped> {
        let options = Options { probe: true, ..Options::default() };
        // The checker resolves them on its way to the errors that are already known.
        let _ = self.world.clone().check_module(&self.file.source, module, options);
        Ok(())
    }

    fn budget(&self) -> usize {
        600
    }
}

fn rejected(diagnostics: &[Diagnostic]) -> Verdict {
    let ill_typed = diagnostics.iter().all(|diagnostic| diagnostic.class == Class::Type);
    let outcome = if ill_typed { Outcome::Fail } else { Outcome::Unresolved };
    Verdict { outcome, answer: None }
}

fn answer(question: Question, world: &World, module: &Module, checked: &Checked) -> Option<Type> {
    let mut speller = Speller::new(world, checked.facts.type_variables());
    match question {
        Question::Exactly => None,
        Question::Hole(offset) => {
            let mut hole = HoleAt { offset, id: None };
            hole.walk_module(module);
            Some(speller.ty(checked.facts.type_of(hole.id?)?))
        }
        Question::Binding(offset) => {
            let local = checked.facts.variables().iter().find(|it| it.span.start == offset);
            let global =
                || checked.defined_by(module.decls.iter().find(|it| it.span.start == offset)?.id);
            let scheme =
                local.map(|it| &it.scheme).or_else(|| Some(&world.global(global()?).scheme))?;
            Some(speller.scheme(scheme))
        }
    }
}

struct HoleAt {
    offset: u32,
    id: Option<NodeId>,
}

impl Visit<'_> for HoleAt {
    fn visit_expr(&mut self, expr: &Expr) {
        match expr.kind {
            ExprKind::Hole if expr.span.start == self.offset => self.id = Some(expr.id),
            _ if expr.span.range().contains(&(self.offset as usize)) => self.walk_expr(expr),
            _ => {}
        }
    }
}
