//! Why a node is a suspect, as facts about the program's values that a reader can check.

use hfl_edit::build::name_of;
use hfl_edit::{Edit, NodeIndex, is_constant};
use hfl_syntax::ast::QualifiedName;
use hfl_test::{Call, Runner};

use super::baseline::{Baseline, RunIndex};
use super::findings::{Dossier, Ground};
use super::inputs::Distinction;
use super::mutation::Trial;
use super::quoting::{bare, contrasted, sentence, value};
use super::substitution::Overruling;
use crate::Signal;

/// A weaker signal is not worth a sentence.
const TELLING_STRENGTH: f64 = 0.2;

/// How many of a run's calls are looked through for one to quote.
const CALLS_READ: usize = 60;

/// The signals that have a sentence, from the most telling to the least.
pub(super) const TELLING: &[Signal] = {
    use Signal::*;
    &[Repair, Unmatched, Mending, Crash, Missed, Condition, Result, FallThrough, Origin]
};

/// Words the reasons. With a runner it runs the program again, for the values to quote.
pub(super) struct Narrator<'a, 's> {
    pub baseline: &'a Baseline<'s>,
    pub runner: Option<&'a mut Runner<'s>>,
}

impl Narrator<'_, '_> {
    /// The most telling of some signals against a node, in a sentence or two.
    pub fn reason(
        &mut self,
        node: NodeIndex,
        dossier: &Dossier,
        signals: &[Signal],
    ) -> Option<String> {
        let is_ranking_by_mutants = signals != TELLING || self.baseline.lacks_expected();
        let telling = signals.iter().find_map(|&signal| {
            let ground = dossier.ground(signal)?;
            let is_worth_saying = match ground {
                Ground::Trial(trial) if !is_ranking_by_mutants => {
                    trial.is_sound() && trial.is_plausible()
                }
                _ => dossier.evidence[signal] >= TELLING_STRENGTH,
            };
            is_worth_saying.then_some((signal, ground))
        });
        let sentences = match telling {
            Some((_, Ground::Trial(trial))) => self.of_trial(trial),
            Some((_, Ground::Overruling(overruling))) => vec![self.of_overruling(overruling)],
            Some((signal, Ground::Itself)) => self.of_signal(node, signal),
            None => vec![self.value_at(node)?],
        };
        Some(sentences.iter().map(|it| sentence(it)).collect::<Vec<_>>().join(" "))
    }

    fn of_trial(&mut self, trial: &Trial) -> Vec<String> {
        let baseline = self.baseline;
        let change = trial.edit.describe(&baseline.outline);
        let others = |kind| match trial.broken == 0.0 {
            true => format!("no {kind} one"),
            false => format!("some {kind} ones"),
        };
        let effect = match trial.fixed.len() {
            _ if baseline.lacks_expected() => {
                format!("alters wrong values, and {}", others("right"))
            }
            _ if trial.is_cut_short => "keeps the output right as far as it was run".to_owned(),
            _ if trial.is_repair && baseline.skips_runs() => {
                "passes every test that is quick enough to try".to_owned()
            }
            _ if trial.is_repair => "makes every test pass".to_owned(),
            0 if trial.gain > 0.0 => "brings wrong values closer to the expected ones".to_owned(),
            0 => format!("affects failing tests, and {}", others("passing")),
            1 => format!("mends a failing test while breaking {}", others("passing")),
            count => format!("mends {count} failing tests while breaking {}", others("passing")),
        };
        let witness = trial.fixed.iter().find(|&&run| baseline.depends(run, trial.edit.site));
        match witness.and_then(|&run| self.changed_call(&trial.edit, run)) {
            Some((before, after)) => {
                vec![before, format!("{change} turns that into {after}, and {effect}")]
            }
            None => vec![format!("{change} {effect}")],
        }
    }

    /// The smallest call of a run to which an edit gives another result, and that result.
    fn changed_call(&mut self, edit: &Edit, run: RunIndex) -> Option<(String, String)> {
        let (baseline, runner) = (self.baseline, self.runner.as_deref_mut()?);
        let unit = baseline.outline[edit.site].unit;
        let before = baseline.calls_of(runner, unit, None, run, CALLS_READ)?;
        let after = baseline.calls_of(runner, unit, Some(edit), run, CALLS_READ)?;
        let changed = before.iter().filter(|old| is_readable(old)).filter_map(|old| {
            let new = after.iter().find(|new| new.arguments == old.arguments)?.result.as_ref()?;
            (Some(new) != old.result.as_ref()).then_some((old, new))
        });
        let (old, new) = changed.min_by_key(|(old, _)| old.arguments.concat().len())?;
        let call = self.call(edit.site, old);
        Some(match old.result.as_deref().filter(|_| !self.is_cut_short(old, run)) {
            Some(result) => {
                let [result, new] = contrasted([result, new]);
                (format!("{call} gives {result}"), new)
            }
            None => (format!("{call} {}", self.outcome(old, run)?), value(new)),
        })
    }

    fn of_overruling(&mut self, overruling: &Overruling) -> String {
        let Overruling { node, value: wanted, run, moment, .. } = overruling;
        let wanted = self.baseline.outline.scope(*node).quote(&wanted.expr);
        let differs = |call: &&Call| call.result.as_deref().is_none_or(|it| value(it) != wanted);
        let fact =
            self.evaluation(*node, *run, |calls| calls.iter().skip(*moment as usize).find(differs));
        match fact {
            Some(fact) => format!("{fact}; a failing test passes if it gives {wanted}"),
            None if self.baseline.lacks_expected() => {
                format!("wrong values change if this sometimes gives {wanted}")
            }
            None => match self.call_around(*node, *run) {
                Some(call) => format!("{call}; the test passes if this can give {wanted}"),
                None => format!("a failing test passes if this sometimes gives {wanted}"),
            },
        }
    }

    fn of_signal(&mut self, node: NodeIndex, signal: Signal) -> Vec<String> {
        let baseline = self.baseline;
        let mut crashes = baseline.runs.iter().filter_map(|run| Some((run, run.crash.as_ref()?)));
        let text = match signal {
            Signal::Unmatched => {
                let here = crashes.find(|(run, _)| baseline.missing_case_of(run) == Some(node));
                let values = here.and_then(|(_, it)| it.explanation.as_deref()?.strip_prefix("no clause takes "));
                return vec![match values {
                    Some(values) => format!("a case is missing after this one: none takes `{values}`"),
                    None => "a case is missing: failing inputs get past this one".to_owned(),
                }];
            }
            Signal::Crash => {
                let here = crashes.find(|(run, _)| baseline.crashing_nodes(run).contains(&node));
                let message = here.and_then(|(_, it)| it.message.lines().next()).unwrap_or_default();
                format!("a failing test stops here, with `{}`", message.replace('`', "'"))
            }
            Signal::Missed => "failing inputs pass this case by, and get their wrong value from the next".into(),
            Signal::FallThrough => "a case may be missing: failing inputs fall through to here, and need another result".into(),
            Signal::Choice => "this was tested just before the wrong part of the result was built".into(),
            _ => "the first wrong part of the result, or the value behind the crash, comes from here".into(),
        };
        [text].into_iter().chain(self.value_at(node)).collect()
    }

    /// What a node gave in the cheapest failing run that needs it, or else what its function did.
    fn value_at(&mut self, node: NodeIndex) -> Option<String> {
        let baseline = self.baseline;
        let run = *baseline.sample.iter().find(|&&run| baseline.depends(run, node))?;
        let is_computed = baseline.outline.expr(node).is_some_and(|it| {
            !is_constant(it) && name_of(it).is_none() && !baseline.outline.is_result(node)
        });
        let own = is_computed.then(|| self.evaluation(node, run, |calls| calls.last())).flatten();
        own.map(|fact| format!("in a failing test, {fact}")).or_else(|| self.call_around(node, run))
    }

    /// The call of a node's function that a failing run ends in, or else its first.
    fn call_around(&mut self, node: NodeIndex, run: RunIndex) -> Option<String> {
        let (baseline, unit) = (self.baseline, self.baseline.outline[node].unit);
        let calls = baseline.calls_of(self.runner.as_deref_mut()?, unit, None, run, CALLS_READ)?;
        let ran_away = baseline.runs[run].ran_away();
        let mut unfinished = calls.iter().filter(|it| it.result.is_none());
        let last_words = if ran_away { unfinished.next() } else { unfinished.next_back() };
        let call = last_words.or(calls.first()).filter(|it| is_readable(it))?;
        let attempt = baseline.runs[run].attempt.as_ref()?;
        let name = self.call(node, call);
        Some(match (&call.result, &attempt.actual, &attempt.expected) {
            (Some(result), Some(actual), Some(expected)) if bare(result) == actual => {
                let [actual, expected] = contrasted([actual, expected]);
                format!("{name} gives {actual}, where a test expects {expected}")
            }
            _ => format!("in a failing test, {name} {}", self.outcome(call, run)?),
        })
    }

    /// One evaluation of a node, with the variables behind it.
    fn evaluation(
        &mut self,
        node: NodeIndex,
        run: RunIndex,
        choose: impl FnOnce(&[Call]) -> Option<&Call>,
    ) -> Option<String> {
        let (names, calls) =
            self.baseline.evaluations(self.runner.as_deref_mut()?, node, run, CALLS_READ)?;
        let call = choose(&calls).filter(|it| is_readable(it))?;
        let bindings = names
            .iter()
            .zip(&call.arguments)
            .map(|(name, it)| format!("`{name}` is {}", value(it)));
        let bindings = bindings.collect::<Vec<_>>().join(" and ");
        let outcome = self.outcome(call, run)?;
        Some(match names.len() {
            0 => format!("this {outcome}"),
            _ => format!("this {outcome} when {bindings}"),
        })
    }

    fn call(&self, node: NodeIndex, call: &Call) -> String {
        let name = QualifiedName::plain(self.baseline.outline.function(node).clone());
        let name = if name.is_operator() { format!("({name})") } else { name.to_string() };
        format!("`{}`", [&[name], &call.arguments[..]].concat().join(" "))
    }

    /// Whether a run's crash or loop struck while the result of a call was being shown.
    fn is_cut_short(&self, call: &Call, run: RunIndex) -> bool {
        let is_partial = |text: &String| text.ends_with('…') && text.chars().count() < Call::WIDTH;
        self.baseline.runs[run].crash.is_some() && call.result.as_ref().is_some_and(is_partial)
    }

    /// A call without a result may only have been too slow to read, unless the run ended so.
    fn outcome(&self, call: &Call, run: RunIndex) -> Option<String> {
        let result = call.result.as_ref().filter(|_| !self.is_cut_short(call, run));
        Some(match (result, &self.baseline.runs[run].crash) {
            (Some(result), _) => format!("gives {}", value(result)),
            (None, Some(crash)) if crash.exhausted.is_some() => "does not finish".to_owned(),
            (None, Some(_)) => "crashes".to_owned(),
            (None, None) => return None,
        })
    }
}

impl Distinction {
    pub(super) fn sentence(&self, baseline: &Baseline) -> String {
        let unit = &baseline.outline.units[self.function];
        let function = baseline.outline.function(unit.nodes.start);
        let world = baseline.outline.scope_of(self.function).world;
        let which = match world.global(unit.global).scheme.ty.uncurried().0.len() {
            1 => "the argument".to_owned(),
            _ => format!("argument {}", self.argument + 1),
        };
        format!(
            "In every failing test, and in no passing one, {which} of `{function}` {}.",
            self.what
        )
    }
}

fn is_readable(call: &Call) -> bool {
    let is_whole = |text: &String| !text.ends_with('…');
    let mut texts = call.arguments.iter().chain(&call.result);
    call.arguments.iter().all(is_whole) && texts.all(|text| !text.contains("<function>"))
}
