//! From a checker's messages to the causes, by the chosen method.

use hfl_delta::Counts;
use hfl_eval::Monitor;
use hfl_syntax::ast::{DeclKind, Module};
use hfl_syntax::{Diagnostic, PackageFile, SourceFile, Span, parse_module};

use crate::lab::Lab;
use crate::oracle::{Monitored, Oracle};
use crate::rank::Ranked;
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
            by_holes(oracle, source, &mut module, &diagnostics, explain::explain)?
        }
    };
    errors.retain(|error| !error.causes.is_empty());
    scale_later_errors(&mut errors);
    Ok(IllTyped { file: source.clone(), diagnostics, errors, probes })
}

/// What `read` makes of each error that holes can remove, in the order to mend them.
pub(crate) fn by_holes<T>(
    oracle: &dyn Oracle,
    source: &SourceFile,
    module: &mut Module,
    diagnostics: &[Diagnostic],
    read: impl Fn(&Lab, &Ranked) -> T,
) -> Result<(Vec<T>, Counts), Stopped> {
    oracle.resolve_fixities(module)?;
    let holder = |span: Span| module.decls.iter().find(|decl| decl.span.contains(span));
    // Of a type that is ill formed in itself, the checker has said all that there is to say.
    let is_in_type = |it: &Diagnostic| matches!(holder(it.span()).map(|it| &it.kind), Some(DeclKind::Signature(signature)) if signature.ty.span.contains(it.span()));
    let code = source.code();
    let lab = if diagnostics.iter().all(is_in_type) {
        None
    } else {
        Lab::new(oracle, source, &code, module, diagnostics)?
    };
    let Some(lab) = lab else { return Ok(Default::default()) };
    let mut errors = rank::errors(&lab)?;
    // Source order, but missing instances come last, as GHC holds them back until types agree.
    errors.sort_by_cached_key(|error| {
        let span = lab.sites.all[error.all[error.lines[0].0].candidate.site].span;
        let mut there = diagnostics
            .iter()
            .filter(|it| holder(span).is_some_and(|decl| decl.span.contains(it.span())));
        (there.any(|it| it.code == "no-instance"), span)
    });
    Ok((errors.iter().map(|error| read(&lab, error)).collect(), lab.counts()))
}

fn scale_later_errors(errors: &mut [TypeError]) {
    let mut ceiling = 1.0;
    for error in errors {
        error.causes.iter_mut().for_each(|cause| cause.score *= ceiling);
        ceiling = error.causes[0].score / 2.0;
    }
}
