//! The tests that a search leaves behind: their coverage, and which of them make a suite.

mod selection;
mod writer;

use hfl_load::{NodeKind, Site};
use hfl_syntax::Role;
use hfl_types::known;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::narrow::{Bench, Cause, Find, Outcome};
use crate::replay::{BUDGET, Replayer};
use crate::search::SearchLog;
use crate::space::Term;
use crate::subject::Subject;
use crate::targets::Kind;
use crate::{Coverage, GeneratedSuite, Keep, Options};
use selection::{Row, select};
use writer::Writer;

/// How many calls of one function with an endless result are run again. Each takes all its steps.
const ENDLESS_RESULTS: usize = 4;

/// Runs again, each from a fresh start, the calls that a search kept.
pub(crate) fn conclude(
    replayer: &Replayer,
    log: &SearchLog,
    options: &Options,
) -> (Coverage, GeneratedSuite) {
    let subject = replayer.subject;
    let mut finds: Vec<&Find> =
        log.failures.iter().map(|(find, _)| find).chain(&log.novel).chain(&log.ample).collect();
    finds.sort_by_cached_key(|find| find.call.cost(&subject.space));
    let (mut seen, mut endless) = (FxHashSet::default(), vec![0; subject.targets.len()]);
    finds.retain(|find| {
        let is_endless = matches!(find.outcome, Outcome::Unfinished { .. });
        endless[find.target] += usize::from(is_endless);
        seen.insert(&find.call) && (!is_endless || endless[find.target] <= ENDLESS_RESULTS)
    });
    let share = finds.len().div_ceil(rayon::current_num_threads()).max(1);
    let rows = finds.par_chunks(share).flat_map_iter(|finds| {
        let mut bench = replayer.bench();
        finds.iter().map(move |find| row(subject, &mut bench, find, log))
    });
    let mut rows: Vec<Row> = rows.collect();
    let coverage = coverage(subject, &rows);
    if options.keep == Keep::Nothing {
        return (coverage, GeneratedSuite::default());
    }

    // An action has no result to expect, and nor has a loop, unless the reference ends where it does not.
    rows.retain(|row| {
        let target = &subject.targets[row.find.target];
        match row.find.outcome {
            Outcome::Rejected | Outcome::Unfinished { agrees: false } => false,
            Outcome::Failed(Cause::Exhausted(_)) => {
                target.kind == Kind::Compared && row.is_reported
            }
            _ => target.result().head() != Some(known::IO),
        }
    });
    let mut writer = Writer::new(replayer);
    let chosen = select(&rows, options).into_iter().map(|index| &rows[index]);
    let examples = chosen.filter_map(|row| writer.example(&row.find, row.steps)).collect();
    (coverage, GeneratedSuite { examples, imports: writer.imports })
}

fn row(subject: &Subject, bench: &mut Bench, find: &Find, log: &SearchLog) -> Row {
    let is_reported = log.reports(find);
    bench.steps = match find.outcome {
        Outcome::Failed(Cause::Exhausted(_)) if !is_reported => BUDGET.steps / 300,
        outcome if outcome.ran_out() => BUDGET.steps / 15,
        _ => BUDGET.steps,
    };
    let as_written = Term::new(find.call.sort, 0, find.call.parts.iter().cloned());
    let outcome = bench.start(subject.targets[find.target].judge, &as_written).finish_plainly();
    Row {
        find: Find { outcome, ..find.clone() },
        is_reported,
        steps: bench.steps,
        sites: bench.machine.coverage(),
        flows: bench.machine.flows(&subject.program),
    }
}

fn coverage(subject: &Subject, rows: &[Row]) -> Coverage {
    let evaluated: FxHashSet<Site> =
        rows.iter().flat_map(|row| &row.sites).map(|&(site, _)| site).collect();
    let mut coverage = Coverage::default();
    for module in subject.program.modules().iter().filter(|module| module.role == Role::Code) {
        for node in module.nodes() {
            if node.kind == NodeKind::Expression && node.function.as_deref() != Some("main") {
                coverage.total += 1;
                coverage.covered +=
                    usize::from(evaluated.contains(&Site { module: module.id, node: node.id }));
            }
        }
    }
    coverage
}
