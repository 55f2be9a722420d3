//! Which findings explain the failing tests.

use hfl_eval::Outcome;
use hfl_syntax::ast::{Decl, DeclKind};
use hfl_syntax::{SourceFile, Span, parse_module, resolve_fixities};
use hfl_test::{Bench, Case, Runner, Suite, TestResult};
use hfl_types::Binding;

use crate::diagnosis::{Diagnosis, Grounds, Lesson};
use crate::failure::{Failure, SharedBench, Trial};
use crate::finding::{Finding, Fix, Standing, Symptom};
use crate::kinds;
use crate::reading::subjects;
use crate::subject::{Function, Subject};

/// How many fixes are tried, of one kind and in all.
const TRIES_OF_A_KIND: usize = 8;
const TRIES: usize = 40;
/// How many failing tests are watched.
const WATCHED: usize = 2;
const MOST_DIAGNOSES: usize = 3;

/// With a fix, a test may take this many times its steps, and some more.
const SLOWDOWN: u64 = 4;
const SPARE_STEPS: u64 = 200_000;
/// What a test that never ended gets. It gets more if the fix is meant for that.
const RUNAWAY_STEPS: u64 = 2_000_000;

/// The well-known mistakes behind the failing tests, the best founded first.
pub fn of_failures(trial: Trial) -> Vec<Diagnosis> {
    let program = trial.suite.program();
    if program.untyped_because().is_some() {
        return Vec::new();
    }
    let bench = SharedBench::new(Bench::new(trial.suite).into());
    let failed = trial.results.iter().filter(|result| result.outcome == Outcome::Failed);
    let mut failures: Vec<_> =
        failed.filter_map(|it| Failure::new(trial, bench.clone(), it)).collect();
    failures.sort_by_key(|failure| failure.result.steps);
    let subjects: Vec<Subject> = subjects(program.world(), program.modules()).collect();
    let mut lab = Lab { trial, bench, tried: Vec::new(), found: Vec::new() };

    for subject in &subjects {
        for (lesson, finding) in kinds::read(subject) {
            lab.consider(subject, lesson, finding, &failures);
        }
    }
    for watched in 0..WATCHED.min(failures.len()) {
        for subject in &subjects {
            if lab.found.iter().all(|it| !it.grounds.is_borne_out())
                && let Some((lesson, finding)) = kinds::watch(subject, &mut failures[watched])
            {
                lab.consider(subject, lesson, finding, &failures);
            }
        }
    }
    best(lab.found)
}

struct Lab<'t> {
    trial: Trial<'t>,
    bench: SharedBench<'t>,
    /// The kind of each fix so far.
    tried: Vec<&'static str>,
    found: Vec<Diagnosis>,
}

impl Lab<'_> {
    /// Keeps a finding if it explains some failure, with the grounds that its fixes give it.
    fn consider(
        &mut self,
        subject: &Subject,
        lesson: &Lesson,
        finding: Finding,
        failures: &[Failure],
    ) {
        let explained = failures.iter().filter(|failure| explains(subject, &finding, failure));
        let explained: Vec<usize> = explained.map(|failure| failure.case.test).collect();
        let is_settled = self.found.iter().any(|diagnosis| diagnosis.mended.is_some());
        if explained.is_empty() || is_settled || self.trial.options.monitor.is_interrupted() {
            return;
        }
        for fix in &finding.fixes {
            let of_its_kind = self.tried.iter().filter(|&&code| code == lesson.code).count();
            if self.tried.len() == TRIES || of_its_kind == TRIES_OF_A_KIND {
                break;
            }
            self.tried.push(lesson.code);
            let fixed = fix.applied(subject);
            if self.may_mend(subject, fix, &fixed, finding.symptom, &explained)
                && let Some(left) = self.still_failing(&fixed, finding.symptom, &explained)
            {
                let diagnosis = finding.diagnosis(lesson, subject, Grounds::Mended);
                return self
                    .found
                    .push(Diagnosis { mended: (left == 0).then_some(fixed), ..diagnosis });
            }
        }
        let grounds = match (finding.standing, finding.symptom) {
            (Standing::Hunch, _) => return,
            (Standing::Warning | Standing::Remark, Symptom::Any)
                if finding.fixes.is_empty() && explained.len() == failures.len() =>
            {
                Grounds::Suspected
            }
            // A crash is where a fault shows, which is often not where it is.
            (Standing::Warning | Standing::Remark, Symptom::Any | Symptom::CrashAt(_)) => {
                Grounds::Noticed
            }
            _ => Grounds::Observed,
        };
        self.found.push(finding.diagnosis(lesson, subject, grounds));
    }

    fn passes(&self, runner: &mut Runner, test: usize, symptom: Symptom) -> bool {
        let TestResult { crash, steps, .. } = &self.trial.results[test];
        let steps = match (crash.as_ref().and_then(|crash| crash.exhausted), symptom) {
            (None, _) => SLOWDOWN * steps + SPARE_STEPS,
            (_, Symptom::FillsMemory) => self.trial.options.budget.steps,
            (_, Symptom::NeverEnds) => 5 * RUNAWAY_STEPS,
            _ => RUNAWAY_STEPS,
        };
        runner.attempt(&Case::whole(test), steps).passed
    }

    /// A quick test of a fix inside one definition, which saves loading the package afresh.
    fn may_mend(
        &self,
        subject: &Subject,
        fix: &Fix,
        fixed: &SourceFile,
        symptom: Symptom,
        explained: &[usize],
    ) -> bool {
        // A change of its name makes it another definition.
        let holder =
            |extent: Span| subject.unit(extent).filter(|it| it.decl.span.start < extent.start);
        let Some(unit) = fix.extent().and_then(holder) else { return true };
        // New lines may be a new definition, which this one cannot be checked without.
        let Some(binding) = rechecked(subject, unit, fixed) else {
            return matches!(fix, Fix::Layout(_));
        };
        let mut bench = self.bench.borrow_mut();
        let runner = bench.runner();
        runner.install(&[binding]);
        let passes = symptom == Symptom::FillsMemory || self.passes(runner, explained[0], symptom);
        runner.install(&[]);
        passes
    }

    /// How many tests fail with a fix, if those that it explains pass and no other is broken.
    fn still_failing(
        &self,
        fixed: &SourceFile,
        symptom: Symptom,
        explained: &[usize],
    ) -> Option<usize> {
        let Trial { package, tests, options, results, .. } = self.trial;
        let suite = Suite::load(&package.with_source(fixed), tests, options.clone()).ok()?;
        let mut bench = Bench::new(&suite);
        let mut passes = |test| self.passes(bench.runner(), test, symptom);
        let had =
            |outcome| (0..results.len()).filter(move |&test| results[test].outcome == outcome);
        let holds = explained.iter().copied().chain(had(Outcome::Passed)).all(&mut passes);
        let others = had(Outcome::Failed).filter(|test| !explained.contains(test));
        holds.then(|| others.filter(|&test| !passes(test)).count())
    }
}

/// The code of a definition in a changed text of its module, unless it is ill formed there.
fn rechecked(subject: &Subject, unit: Function, fixed: &SourceFile) -> Option<Binding> {
    let mut module = parse_module(fixed, subject.module.syntax.extensions).module;
    resolve_fixities(&mut module, |name| subject.scope.fixity_of(name));
    let decls = module.decls.iter().flat_map(|decl| match &decl.kind {
        DeclKind::Instance(instance) => &instance.body[..],
        DeclKind::Class(class) => &class.body[..],
        _ => std::slice::from_ref(decl),
    });
    let changed = decls.into_iter().find(|decl| decl.span.start == unit.decl.span.start)?;
    let changed = Decl { id: unit.decl.id, ..changed.clone() };
    subject.world.recheck(&subject.module.checked, fixed, &changed).ok()
}

fn explains(subject: &Subject, finding: &Finding, failure: &Failure) -> bool {
    let is_reached = || finding.reach.iter().any(|&span| failure.reaches(subject, span));
    finding.symptom.fits(subject, failure.crash())
        && (matches!(finding.symptom, Symptom::CrashAt(_)) || is_reached())
}

/// The first few, one of each kind and one for each place. Mere remarks give way to any that is proved.
fn best(mut found: Vec<Diagnosis>) -> Vec<Diagnosis> {
    found.sort_by_key(|diagnosis| (diagnosis.grounds, diagnosis.mended.is_none()));
    let mut kept: Vec<Diagnosis> = Vec::new();
    for diagnosis in found {
        let is_outdone = |earlier: &Diagnosis| {
            earlier.mended.is_some()
                || earlier.code == diagnosis.code
                || earlier.place == diagnosis.place
                || earlier.grounds.is_borne_out() && !diagnosis.grounds.is_borne_out()
        };
        if kept.len() < MOST_DIAGNOSES && !kept.iter().any(is_outdone) {
            kept.push(diagnosis);
        }
    }
    kept
}
