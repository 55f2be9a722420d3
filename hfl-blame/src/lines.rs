//! Isolating delta debugging over lines, after Sharrad and Chitil's Gramarye and Elucidate.

use std::ops::Range;

use hfl_delta::{Counts, Search, moieties_from_starts};
use hfl_syntax::ast::{DeclKind, Module};
use hfl_syntax::{Place, SourceFile, Span};

use crate::Stopped;
use crate::oracle::Oracle;
use crate::{TypeCause, TypeError};

/// Every line on its own. Lines are counted from 0.
pub(crate) fn single_lines(source: &SourceFile) -> Vec<Range<usize>> {
    moieties_from_starts(source.line_count() as usize, 0..source.line_count() as usize)
}

/// The runs of lines that parse only together: each import, declaration and equation.
pub(crate) fn moieties(source: &SourceFile, module: &Module) -> Vec<Range<usize>> {
    let items = module.decls.iter().flat_map(|decl| match &decl.kind {
        DeclKind::Function(function) => function.clauses.iter().map(|clause| clause.span).collect(),
        _ => vec![decl.span],
    });
    let starts = module.imports.iter().map(|import| import.span).chain(items);
    moieties_from_starts(
        source.line_count() as usize,
        starts.map(|span| source.line_of(span.start) as usize - 1),
    )
}

/// Blanks runs of lines until as little as possible parts a well-typed variant from an ill-typed one.
pub(crate) fn isolate(
    oracle: &dyn Oracle,
    source: &SourceFile,
    code: &str,
    mut runs: Vec<Range<usize>>,
) -> Result<(TypeError, Counts), Stopped> {
    let lines: Vec<&str> = code.split_inclusive('\n').collect();
    let has_code = |line: &usize| {
        !lines[*line].trim().is_empty() && !lines[*line].trim_start().starts_with("-- ")
    };
    runs.retain(|run| run.clone().any(|line| has_code(&line)));
    let mut search = Search::new(&runs, |kept| {
        let text: String = kept.iter().flat_map(|&run| &lines[run.clone()]).copied().collect();
        oracle.check(&text, None).map(|verdict| verdict.outcome)
    });
    let difference = search.isolate()?.difference;
    let cause = |&index: &usize| {
        let mut held =
            runs[index].clone().filter(has_code).map(|line| source.line_span(line as u32 + 1));
        let first = held.next()?;
        let indentation = code[first.range()].len() - code[first.range()].trim_start().len();
        let span = Span {
            start: first.start + indentation as u32,
            end: held.next_back().unwrap_or(first).end,
        };
        let reason = "Adding this to a well-typed part of the module makes it ill typed.".into();
        Some(TypeCause {
            moral: None,
            place: Place::new(source, span),
            score: 1.0 / difference.len() as f64,
            reason,
            fix: None,
            witnesses: Vec::new(),
        })
    };
    Ok((TypeError { causes: difference.iter().filter_map(cause).collect() }, search.counts()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_cases_round_a_signed_definition_split_after_lines_3_4_and_5() {
        let text = "\
a n = case n of
  0 -> 1
  _ -> 2
b :: Int
b = 3
c n = case n of
  0 -> a n
  1 -> b
  _ -> c b
";
        let source = SourceFile::new("Nine.hs", text);
        let module = hfl_syntax::parse_module(&source, Default::default()).module;
        assert_eq!(moieties(&source, &module), [0..3, 3..4, 4..5, 5..9]);
    }
}
