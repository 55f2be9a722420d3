//! The candidates of an error as numbers, to fit their costs on.

use hfl_syntax::{Package, parse_module};

use crate::builtin::at_first_error;
use crate::investigate::by_holes;
use crate::lab::Lab;
use crate::rank::Ranked;

/// The first type error of a package.
pub struct Measured {
    /// The line on which the checker notices it.
    pub noticed: u32,
    /// The line of each candidate, and how much it has of each of the [`TRAITS`](crate::TRAITS).
    pub candidates: Vec<(u32, Vec<f64>)>,
}

/// Searches as [`check`](crate::check) does, unless the package has no type error.
pub fn measure(package: &Package) -> Option<Measured> {
    let read = |lab: &Lab, ranked: &Ranked| {
        let line = |site: usize| lab.source.line_of(lab.sites.all[site].span.start);
        ranked.all.iter().map(|it| (line(it.candidate.site), it.traits.clone())).collect()
    };
    let measured =
        at_first_error(package, 0..package.files().len(), |oracle, file, diagnostics| {
            let mut module = parse_module(&file.source, file.extensions).module;
            let (errors, _) =
                by_holes(oracle, &file.source, &mut module, &diagnostics, read).ok()?;
            let noticed = file.source.line_of(diagnostics[0].span().start);
            Some(Measured { noticed, candidates: errors.into_iter().next().unwrap_or_default() })
        });
    measured?.ok()?
}
