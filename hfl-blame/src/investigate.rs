//! From a checker's messages to the causes, by the chosen method.

use hfl_eval::Monitor;
use hfl_syntax::ast::Module;
use hfl_syntax::{Diagnostic, PackageFile, parse_module};

use crate::lab::Lab;
use crate::oracle::{Monitored, Oracle};
use crate::{CheckMethod, IllTyped, Stopped, TypeError, explain, lines, rank};

/// Looks for the causes of the type errors that `oracle` found in a file.
pub fn investigate(
    oracle: &dyn Oracle,
    PackageFile { source, extensions, .. }: &PackageFile,
    diagnostics: Vec<Diagnostic>,
    method: CheckMethod,
    monitor: &Monitor,
) -> Result<IllTyped, Stopped> {
    let (oracle, code) = (&Monitored::new(oracle, monitor), source.code());
    // A declaration that does not parse is left out of the tree, and so stays as it is written.
    let mut module = parse_module(source, *extensions).module;
    let isolate = |runs| {
        lines::isolate(oracle, source, &code, runs).map(|(error, probes)| (vec![error], probes))
    };
    let (mut errors, probes) = match method {
        CheckMethod::Gramarye => isolate(lines::single_lines(source))?,
        CheckMethod::Elucidate => isolate(lines::moieties(source, &module))?,
        CheckMethod::Holes => {
            oracle.resolve_fixities(&mut module)?;
            match Lab::new(oracle, source, &code, &module, &diagnostics)? {
                Some(lab) => (
                    rank::errors(&lab)?.iter().map(|it| explain::explain(&lab, it)).collect(),
                    lab.counts(),
                ),
                None => Default::default(),
            }
        }
    };
    errors.retain(|error| !error.causes.is_empty());
    put_in_order(&mut errors, &diagnostics, &module);
    Ok(IllTyped { file: source.clone(), diagnostics, errors, probes })
}

/// Source order, but missing instances come last, as GHC holds them back until types agree.
fn put_in_order(errors: &mut [TypeError], diagnostics: &[Diagnostic], module: &Module) {
    errors.sort_by_cached_key(|error| {
        let span = error.causes[0].place.span;
        let decl = module.decls.iter().find(|decl| decl.span.contains(span));
        let mut there =
            diagnostics.iter().filter(|it| decl.is_some_and(|decl| decl.span.contains(it.span())));
        (there.any(|it| it.code == "no-instance"), span)
    });
    let mut ceiling = 1.0;
    for error in errors {
        error.causes.iter_mut().for_each(|cause| cause.score *= ceiling);
        ceiling = error.causes[0].score / 2.0;
    }
}
