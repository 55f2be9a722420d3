//! Can a failing test pass if one expression gives another value, at the right moments?

use hfl_edit::{Clues, Mutator, Term};
use hfl_edit::{Edit, NodeIndex, Piece, build};
use hfl_ghc::Session;
use hfl_syntax::ast::Expr;
use hfl_test::{Runner, Substitution};

use super::baseline::{Baseline, RunIndex};
use super::lab::{Apparatus, Lab, STARTING_STEPS};
use super::mutation::{Depth, Trial};
use super::sieve::chooser;

/// How many values are tried at a node, on how many failing runs, and at how many moments of each.
const VALUES: usize = 5;
const RUNS: usize = 3;
const MOMENTS: u32 = 16;

/// A value that makes failing runs pass if a node gives it.
pub(crate) struct Overruling {
    pub node: NodeIndex,
    pub value: Term,
    /// The value, if it is a truth value.
    pub truth: Option<bool>,
    /// The share of the runs tried that it puts right.
    pub mended: f64,
    /// One of those, and the first evaluation in it that had to give the value.
    pub run: RunIndex,
    pub moment: u32,
}

impl Lab<'_, '_> {
    /// Overrules each condition and each result among some nodes.
    pub fn overrule(&mut self, nodes: &[NodeIndex], clues: &Clues, limit: u64) -> Vec<Overruling> {
        let baseline = self.baseline;
        let outline = &baseline.outline;
        let is_target = |&&node: &&NodeIndex| {
            let is_open = outline.expr(node).is_some() && outline.place(node).text() != "otherwise";
            is_open && (outline.is_condition(node) || outline.is_result(node))
        };
        let targets: Vec<_> = nodes.iter().filter(is_target).copied().collect();
        if let Apparatus::Ghc(session) = self.apparatus {
            return self.overrule_always(session, &targets, clues, limit);
        }
        let experiment = |runner: &mut Runner, &node: &NodeIndex, steps: &mut u64| {
            baseline.overrule(runner, node, clues, steps)
        };
        self.run(targets, limit, experiment, |_, _| ()).into_iter().flatten().flatten().collect()
    }

    /// Without probes, a value stands in a node's place at every evaluation.
    fn overrule_always(
        &mut self,
        session: &Session,
        nodes: &[NodeIndex],
        clues: &Clues,
        limit: u64,
    ) -> Vec<Overruling> {
        let baseline = self.baseline;
        let (mut edits, mut values) = (Vec::new(), Vec::new());
        for &node in nodes {
            for (alternative, value) in baseline.other_values(node, clues).into_iter().enumerate() {
                let Some(constant) = baseline.constant_at(node, &value) else { continue };
                edits.push(Edit::new(node, Piece::Expr(constant), 0.0));
                values
                    .push((value, baseline.outline.is_condition(node).then_some(alternative == 1)));
            }
        }
        let overruling = |(position, trial): (usize, Trial)| {
            let ((value, truth), run) = (values[position].clone(), *trial.fixed.first()?);
            Some(Overruling {
                node: trial.edit.site,
                value,
                truth,
                mended: trial.mended,
                run,
                moment: 0,
            })
        };
        let trials = self.try_compiled(session, &edits, Depth::Glance, limit, f64::INFINITY);
        trials.into_iter().filter_map(overruling).collect()
    }
}

impl Baseline<'_> {
    fn other_values(&self, node: NodeIndex, clues: &Clues) -> Vec<Term> {
        let mut values = Mutator::new(&self.outline, clues, node).other_results();
        values.truncate(if self.outline.is_condition(node) { 2 } else { VALUES });
        values
    }

    /// A value in the place of a node, which may be a function.
    fn constant_at(&self, node: NodeIndex, value: &Term) -> Option<Expr> {
        let parameters = vec![build::wildcard(); self.outline.type_of(node)?.uncurried().0.len()];
        Some(build::lambda(parameters, value.expr.clone()))
    }

    fn overrule(
        &self,
        runner: &mut Runner,
        node: NodeIndex,
        clues: &Clues,
        steps: &mut u64,
    ) -> Option<Vec<Overruling>> {
        let is_condition = self.outline.is_condition(node);
        let values = self.other_values(node, clues);
        if values.is_empty() {
            return None;
        }
        let constants = values.iter().map(|value| self.constant_at(node, value));
        let alternatives = build::list(constants.collect::<Option<Vec<_>>>()?);
        let probe = build::apply(chooser(), [self.outline.expr(node)?.clone(), alternatives]);
        let edit = Edit::new(node, Piece::Expr(probe), 0.0);
        *steps += self.compiling_steps(&edit);
        runner.install(&self.compile(&edit)?);

        let runs = &self.sample[..self.sample.len().min(RUNS)];
        let found = (0..).zip(values).filter_map(|(alternative, value)| {
            let exposed = runs.iter().filter(|&&run| self.depends(run, node));
            let mend = |&run| Some((run, self.mending_moment(runner, run, alternative, steps)?));
            let mended: Vec<_> = exposed.filter_map(mend).collect();
            let (&(run, moment), mended) =
                (mended.first()?, mended.len() as f64 / runs.len() as f64);
            // `False` is declared before `True`.
            let truth = is_condition.then_some(alternative == 1);
            Some(Overruling { node, value, truth, mended, run, moment })
        });
        Some(found.collect())
    }

    /// Tries a value at every evaluation, and then at one after another, keeping those that help.
    /// If the run then passes, gives the first of them.
    fn mending_moment(
        &self,
        runner: &mut Runner,
        run: RunIndex,
        alternative: u32,
        steps: &mut u64,
    ) -> Option<u32> {
        let mut gain_at = |moments: Option<&[u32]>| {
            if *steps > self.most_steps {
                return (0.0, 0);
            }
            let (case, budget) = (&self.runs[run].case, self.runs[run].budget);
            let (attempt, count) =
                runner.substituting(case, budget, Substitution { alternative, moments });
            *steps += attempt.steps + STARTING_STEPS;
            (self.effect(run, &attempt).gain(), count)
        };
        if gain_at(None).0 == 1.0 {
            return Some(0);
        }
        let count = gain_at(Some(&[])).1;
        let (mut kept, mut best) = (Vec::new(), 0.0);
        // The last evaluations are the nearest to the failure, and the first are the nearest to the input.
        for moment in (0..count)
            .filter(|&it| count > 1 && (it < MOMENTS / 4 || count - it <= MOMENTS * 3 / 4))
        {
            kept.push(moment);
            match gain_at(Some(&kept)).0 {
                1.0 => return Some(kept[0]),
                gain if gain > best => best = gain,
                _ => drop(kept.pop()),
            }
        }
        None
    }
}
