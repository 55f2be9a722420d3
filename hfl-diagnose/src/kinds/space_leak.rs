//! Unevaluated sums pile up until memory runs out.

use hfl_syntax::Span;
use hfl_syntax::ast::{Clause, ExprKind, Pattern};

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::{Finding, Symptom};
use crate::spelling::at;
use crate::subject::{Call, Function, Subject, results, variable};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "space-leak",
        title: "Unevaluated sums pile up until memory runs out",
        text: "An accumulator is not computed until it is needed, so each step only adds another \
            suspended step, a thunk. `foldl'`, `modify'`, `modifyIORef'` and a bang or `seq` \
            compute it as they go.",
        wrong: "
-- | >>> total 10000000
-- 50000005000000
total :: Integer -> Integer
total n = snd (go (0, 0))
  where
    go (i, soFar) = if i > n then (i, soFar) else go (i + 1, soFar + i)
",
        right: "
-- | >>> total 10000000
-- 50000005000000
total :: Integer -> Integer
total n = snd (go (0, 0))
  where
    go (i, soFar) = if i > n then (i, soFar) else soFar `seq` go (i + 1, soFar + i)
",
    },
    detectors: &[Detector::Reads(find)],
};

const LAZY: &[&str] =
    &["foldl", "foldr", "modify", "modifyIORef", "modifySTRef", "scanl", "iterate"];
const SUMS: &[&str] = &["+", "-", "*", "max", "min"];
const PILES_UP: &str = "an unevaluated thunk, and they pile up until memory runs out";

fn find(subject: &Subject) -> Vec<Finding> {
    let calls = subject.uses(LAZY).map(|call| lazy_call(subject, call));
    let folds = subject.uses(&["foldl", "foldl'"]).filter_map(|call| lazy_parts(subject, call));
    let loops =
        subject.clauses().filter_map(|(function, clause)| accumulator(subject, function, clause));
    calls
        .chain(folds)
        .chain(loops)
        .chain(lazy_map(subject))
        .map(|finding| finding.symptom(Symptom::FillsMemory))
        .collect()
}

fn lazy_call(subject: &Subject, call: &Call) -> Finding {
    let name = subject.library_name(call.function);
    let strict = if name == "foldr" { "foldl'".into() } else { format!("{name}'") };
    let message = format!("`{name}` is lazy here: each step leaves {PILES_UP}.");
    let finding = Finding::hunch(call.span, message)
        .advice(format!("Use `{strict}`, which computes as it goes."));
    let (span, written) = subject.renamed(call, &strict);
    let home = match name {
        "modify" => "Control.Monad.State",
        "modifyIORef" => "Data.IORef",
        "modifySTRef" => "Data.STRef",
        _ => "Data.List",
    };
    let is_plain = written == strict;
    let finding = finding.edits([(span, written)]);
    if is_plain { finding.importing(subject, home, &strict) } else { finding }
}

/// A fold whose accumulator is a tuple or a record of sums.
fn lazy_parts(subject: &Subject, call: &Call) -> Option<Finding> {
    let step = call.arguments.first()?.unparenthesised();
    let (patterns, result) = match (&step.kind, subject.definition(step)) {
        (ExprKind::Lambda(patterns, body), _) => (patterns, &**body),
        (_, Some(Function { clauses: [clause], .. })) => {
            (&clause.patterns, *results(clause).last()?)
        }
        _ => return None,
    };
    let whole = patterns.first().filter(|it| variable(it).is_none())?;
    let forced = forcing(subject, std::slice::from_ref(whole), result.span)?;
    let message = format!(
        "Even `foldl'` evaluates only the outside of this accumulator. Each step leaves each of its parts as {PILES_UP}."
    );
    let finding = Finding::hunch(result.span, message)
        .advice("Evaluate the parts at each step, with `seq` or bang patterns.");
    Some(finding.edits([subject.renamed(call, "foldl'"), forced]).importing(
        subject,
        "Data.List",
        "foldl'",
    ))
}

/// A clause that ends by calling itself with numbers that it computes from its own.
fn accumulator(subject: &Subject, function: Function, clause: &Clause) -> Option<Finding> {
    let is_last =
        |call: &&Call| results(clause).iter().any(|result| result.span.end == call.span.end);
    let call = subject.recursions(function, clause.span).find(is_last)?;
    let message =
        format!("Nothing evaluates the running total on the way, so each call adds {PILES_UP}.");
    let finding = Finding::hunch(call.span, message)
        .advice("Evaluate it at each step, with `seq` or a bang pattern.");
    Some(finding.edits([forcing(subject, &clause.patterns, call.span)?]))
}

/// Evaluates, before some code, the variables of these patterns that it computes with.
fn forcing(subject: &Subject, patterns: &[Pattern], code: Span) -> Option<(Span, String)> {
    let sums =
        subject.calls_within(code).filter(|it| SUMS.contains(&subject.library_name(it.function)));
    let operands: Vec<&str> =
        sums.flat_map(|it| &it.arguments).map(|it| subject.text(it.span)).collect();
    let piled = patterns
        .iter()
        .flat_map(Pattern::variables)
        .filter(|it| operands.contains(&it.name.as_str()));
    let forced: String = piled.map(|it| format!("{} `seq` ", it.name)).collect();
    (!forced.is_empty()).then_some((at(code.start), forced))
}

fn lazy_map(subject: &Subject) -> Option<Finding> {
    let import = subject.module.syntax.imports.iter().find(|it| {
        matches!(it.module.name.as_str(), "Data.Map" | "Data.IntMap") && it.alias.is_some()
    })?;
    let call =
        subject.uses(&["insertWith", "fromListWith", "adjust", "alter", "unionWith"]).next()?;
    let (module, strict) = (&import.module.name, format!("{}.Strict", import.module.name));
    let finding = Finding::hunch(
        call.span,
        format!("`{module}` is lazy in its values: each update leaves {PILES_UP}."),
    );
    let finding = finding.advice(format!("Import `{strict}`, and fold with `foldl'`."));
    let folds = subject.uses(&["foldl"]).map(|fold| subject.renamed(fold, "foldl'"));
    Some(finding.edits(folds.chain([(import.module.span, strict)])).importing(
        subject,
        "Data.List",
        "foldl'",
    ))
}
