//! From a job to its suspects and repairs.

use hfl_diagnose::Trial;
use hfl_test::{Bench, Columns, Runner, SuiteOptions, TestRun};

use crate::evidence::{Apparatus, Baseline, Findings, Lab};
use crate::job::Job;
use crate::vetting::Vetted;
use crate::{Engine, Error, Flows, Located, Method, Options, Oracle, Outcome};

/// How often repairs are sought again, with the tests that refuted the last ones.
const ROUNDS: usize = 3;

/// How much a search may do.
#[derive(Clone, Copy)]
pub(crate) struct SearchLimits {
    /// The steps of all its experiments, unless the options say otherwise.
    pub effort: u64,
    /// How many repairs it reports.
    repairs: usize,
}

impl SearchLimits {
    pub const LOCATE: Self = Self { effort: 250_000_000, repairs: 1 };
    pub const REPAIR: Self = Self { effort: 1_000_000_000, repairs: 3 };
}

impl Job<'_> {
    pub fn rank(&self) -> Result<Located, Error> {
        let Options { method, engine, flows, .. } = self.options;
        let by_spectrum = |formula| Ok(Located::by_spectrum(self.run_tests(true)?, formula));
        match (*method, engine) {
            (_, Engine::Ghc(_)) if *flows != Flows::default() => {
                Err(Error::NeedsBuiltinEngine("tracing flows"))
            }
            (Method::Spectrum(formula), _) => by_spectrum(formula),
            (Method::Provenance, Engine::Ghc(_)) => Err(Error::NeedsBuiltinEngine("provenance")),
            _ => self.investigate(*method, SearchLimits::LOCATE),
        }
    }

    /// Ranks by experiment, and keeps only the repairs that agree with any reference solution.
    pub fn investigate(&self, method: Method, limits: SearchLimits) -> Result<Located, Error> {
        if let Engine::Ghc(settings) = &self.options.engine {
            return self.experiment_under_ghc(settings, method, limits);
        }
        let mut located = self.experiment(method, limits)?;
        let Some(reference) = &self.reference else { return Ok(located) };
        let mut job = self.clone();
        for round in 1..=ROUNDS {
            let proposed = std::mem::take(&mut located.repairs);
            let had_some = !proposed.is_empty();
            for repair in proposed {
                let suite =
                    hfl_explore::explore(&repair.applied_to(&job.package), reference)?.suite;
                if suite.examples.iter().any(|example| example.fails) {
                    job.add_tests(suite.tests());
                } else {
                    located.repairs.push(repair);
                }
            }
            if !had_some || !located.repairs.is_empty() || round == ROUNDS {
                break;
            }
            located = job.experiment(method, limits)?;
        }
        self.go_on().map(|()| located)
    }

    fn experiment(&self, method: Method, limits: SearchLimits) -> Result<Located, Error> {
        let Options { tests, effort, monitor, flows, .. } = self.options;
        let wanted =
            SuiteOptions { coverage: true, facts: true, flows: *flows, ..Default::default() };
        let suite = self.load(wanted)?;
        let mut bench = Bench::new(&suite);
        let mut results = bench.run();
        self.go_on()?;
        let mut run = Columns::of(&suite).tabulate(suite.program(), &results);
        if run.is_empty() {
            return Err(Error::NoTests);
        }
        run.set_aside_unwritten(&self.options.stubs);
        for (result, _) in
            results.tests.iter_mut().zip(&run.tests).filter(|(_, test)| test.is_unwritten)
        {
            (result.outcome, result.rows) = (Outcome::Skipped, Vec::new());
        }
        if run.with_outcome(Outcome::Failed).all(|test| test.is_unwritten) {
            return Ok(Located::new(run, method, Vec::new()));
        }

        let (effort, oracle) = (effort.unwrap_or(limits.effort), Oracle::from(tests));
        let baseline = Baseline::new(&suite, &results.tests, bench.runner(), oracle, effort);
        let mut lab = Lab::new(&baseline, Apparatus::Builtin(bench), effort, monitor);
        lab.has_referee = self.reference.is_some();
        let findings = lab.investigate(method);
        let mut located = self.conclude(run, &baseline, &findings, lab.runner(), method, limits);
        if oracle == Oracle::Values && method == Method::Fused {
            let options = &self.settings(SuiteOptions::default());
            let trial = Trial {
                package: &self.package,
                tests: &self.tests,
                options,
                suite: &suite,
                results: &results.tests,
            };
            located.adopt(hfl_diagnose::of_failures(trial));
            located.repairs.truncate(limits.repairs);
        }
        self.go_on().map(|()| located)
    }

    /// The suspects and the repairs that some findings point to. A runner adds values to the reasons.
    pub fn conclude<'s>(
        &self,
        run: TestRun,
        baseline: &Baseline<'s>,
        findings: &Findings,
        runner: Option<&mut Runner<'s>>,
        method: Method,
        limits: SearchLimits,
    ) -> Located {
        let mut vetted = Vetted::default();
        if baseline.oracle == Oracle::Values && !self.options.hints {
            // A reference solution can vouch for any edit, however unusual.
            let candidates = findings.candidates(baseline, self.reference.is_none());
            vetted = self.vet(candidates, &baseline.outline, &run, limits.repairs);
        }
        let suspects = findings.suspects(baseline, runner, method, vetted.first);
        let Vetted { repairs, dispute, refusal, .. } = vetted;
        let causes = findings.causes(baseline);
        let mut located =
            Located { repairs, dispute, causes, ..Located::new(run, method, suspects) };
        located.caveats.extend(refusal);
        located.caveats.extend(located.why_the_repair_is_elsewhere());
        located
    }
}
