//! Which of the edits that pass the experiments are fit to show as repairs.

use std::path::Path;

use hfl_edit::{Edit, Outline};
use hfl_explore::{Bound, Failure, Goal, explore};
use hfl_syntax::{Package, Role, SourceFile};

use crate::evidence::Candidate;
use crate::job::Job;
use crate::{Dispute, Outcome, Repair, TestRun, Tests};

/// How many edits are tried as text for each repair that is wanted.
const TRIES: usize = 4;

/// The steps of one search for a crash or a difference.
const SEARCH_STEPS: u64 = 400_000;

/// The steps in which the unchanged code must answer, for a crash to count as new.
const ANSWERING_STEPS: u64 = 200_000;

/// An edit is a rival of the best if it costs at most this much more, on a line that has at least
/// this share of the chance of the best's.
const RIVAL_COST: f64 = 0.1;
const RIVAL_CHANCE: f64 = 0.5;
const MOST_RIVALS: usize = 3;

#[derive(Default)]
pub(crate) struct Vetted<'e> {
    pub repairs: Vec<Repair>,
    /// The edit behind the first of them.
    pub first: Option<&'e Edit>,
    /// If so, the second repair is the first's rival.
    pub dispute: Option<Dispute>,
    /// Why a likelier edit is not among them.
    pub refusal: Option<String>,
}

impl Job<'_> {
    /// The best few edits as repairs: those of the likeliest line first, and of those the cheapest.
    pub fn vet<'e>(
        &self,
        mut candidates: Vec<Candidate<'e>>,
        outline: &Outline,
        before: &TestRun,
        wanted: usize,
    ) -> Vetted<'e> {
        candidates.sort_by(|a, b| {
            b.chance.total_cmp(&a.chance).then(a.edit.cost.total_cmp(&b.edit.cost))
        });
        let (mut vetted, mut diffs) = (Vetted::default(), Vec::new());
        let (mut best, mut rivals): (Option<Candidate>, _) = (None, 0);
        for candidate in candidates {
            let is_rival = best.is_some_and(|best| {
                candidate.edit.cost <= best.edit.cost + RIVAL_COST
                    && candidate.chance >= best.chance * RIVAL_CHANCE
            });
            let may_dispute = is_rival
                && rivals < MOST_RIVALS
                && vetted.dispute.is_none()
                && self.reference.is_none();
            let is_wanted = vetted.repairs.len() < wanted && diffs.len() < TRIES * wanted;
            if !(is_wanted || may_dispute) {
                continue;
            }
            let repair = Repair::new(candidate.edit, outline);
            if diffs.contains(&repair.diff()) {
                continue;
            }
            diffs.push(repair.diff());
            rivals += usize::from(may_dispute);
            let dispute = may_dispute.then(|| self.dispute(&vetted.repairs[0], &repair)).flatten();
            if !(is_wanted || dispute.is_some()) || !self.passes(&repair, before) {
                continue;
            }
            if let Some(call) = self.new_crash(&repair) {
                let refusal = format!(
                    "Not offered: {} passes every test, but breaks `{call}`.",
                    repair.summary
                );
                vetted.refusal = vetted.refusal.or(best.is_none().then_some(refusal));
                continue;
            }
            best = best.or(Some(candidate));
            let position = if dispute.is_some() { 1 } else { vetted.repairs.len() };
            vetted.repairs.insert(position, repair);
            vetted.dispute = vetted.dispute.or(dispute);
        }
        Vetted { first: best.map(|it| it.edit), ..vetted }
    }

    /// Loads the new text afresh and runs the whole suite, as experiments see only a tree and some inputs.
    fn passes(&self, repair: &Repair, before: &TestRun) -> bool {
        let repaired = Job { package: repair.applied_to(&self.package), ..self.clone() };
        let Ok(after) = repaired.run_tests(false) else { return false };
        let wanted = before.tests.iter().map(|test| {
            if test.outcome == Outcome::Skipped || test.is_unwritten {
                test.outcome
            } else {
                Outcome::Passed
            }
        });
        let outcomes = || after.tests.iter().map(|test| test.outcome);
        // A `main` that failed may now go on to more tests.
        let has_grown = after.tests.len() > before.tests.len();
        outcomes().eq(wanted) || has_grown && outcomes().all(|it| it == Outcome::Passed)
    }

    /// A generated call that has a value now, and none after the repair.
    fn new_crash(&self, repair: &Repair) -> Option<String> {
        // A reference solution says which crashes are right.
        if self.reference.is_some() {
            return None;
        }
        let (old, new) = repair.files.first()?;
        let crashes = self.search(&repair.applied_to(&self.package), new, Goal::Everything);
        let calls: Vec<_> = crashes
            .into_iter()
            .filter(|it| !it.function.starts_with("prop_"))
            .map(|it| it.expression)
            .collect();
        if calls.is_empty() {
            return None;
        }
        let mut options = self.options.clone();
        let [pass, fail] =
            [calls.join("\n"), String::new()].map(|it| SourceFile::new("<calls>", it));
        options.generated.clear();
        options.matching = None;
        options.engine = crate::Engine::Builtin;
        (options.tests, options.budget.steps) = (Tests::Lists { pass, fail }, ANSWERING_STEPS);
        let run =
            Job::as_written(&code_from(&self.package, old), &options).run_tests(false).ok()?;
        run.tests.into_iter().find(|test| test.actual.is_some()).map(|test| test.name)
    }

    /// A generated call to which two repairs of one file give different results.
    fn dispute(&self, first: &Repair, second: &Repair) -> Option<Dispute> {
        let ([(_, ours)], [(_, theirs)]) = (&first.files[..], &second.files[..]) else {
            return None;
        };
        // The same addition in another place is the same idea.
        let letters = |file: &SourceFile| {
            let mut letters = Vec::from_iter(file.text().chars());
            letters.sort_unstable();
            letters
        };
        if ours.path() != theirs.path() || letters(ours) == letters(theirs) {
            return None;
        }
        let rival =
            SourceFile::new(Path::new("<rival>").join(theirs.path().file_name()?), theirs.text());
        let differences = self.search(&first.applied_to(&self.package), ours, Goal::Against(rival));
        differences.into_iter().find_map(|Failure { expression, actual, expected, .. }| {
            Some(Dispute { call: expression, results: [actual?, expected?] })
        })
    }

    /// The failures of a short search through one file's exports. Code whose inputs cannot be
    /// generated has none.
    fn search(&self, package: &Package, file: &SourceFile, goal: Goal) -> Vec<Failure> {
        let mut options = hfl_explore::Options::default();
        (options.goal, options.bound) = (goal, Bound::Steps(SEARCH_STEPS));
        // The caller's listener follows the job as a whole.
        options.monitor = self.options.monitor.clone().listening(|_| ());
        explore(&code_from(package, file), &options).map(|it| it.failures).unwrap_or_default()
    }
}

/// A package's code without its tests, with one file first.
fn code_from(package: &Package, first: &SourceFile) -> Package {
    let mut files: Vec<_> =
        package.files().iter().filter(|it| it.role == Role::Code).cloned().collect();
    files.sort_by_key(|it| it.source.path() != first.path());
    Package::from_files(None, files)
}
