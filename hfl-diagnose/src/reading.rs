//! Diagnoses that need no test to be run.

use hfl_eval::Crash;
use hfl_load::{Loader, Typing, UserModule};
use hfl_syntax::{Package, Role};
use hfl_types::World;

use crate::diagnosis::{Diagnosis, Grounds};
use crate::finding::{Finding, Standing, Symptom};
use crate::kinds;
use crate::subject::Subject;

pub fn subjects<'a>(
    world: &'a World,
    modules: &'a [UserModule],
) -> impl Iterator<Item = Subject<'a>> {
    let own = modules.iter().filter(|module| module.role == Role::Code && module.file.is_some());
    own.map(|module| Subject::new(world, module))
}

fn read(
    loader: &Loader,
    grounds: Grounds,
    keep: impl Fn(&Subject, &Finding) -> bool,
) -> Vec<Diagnosis> {
    let mut all = Vec::new();
    for subject in subjects(loader.world(), loader.modules()) {
        let mut found: Vec<Diagnosis> = Vec::new();
        for (lesson, finding) in kinds::read(&subject).filter(|it| keep(&subject, &it.1)) {
            found.push(finding.diagnosis(lesson, &subject, grounds));
        }
        // The kinds are in order from the particular to the general.
        found.sort_by_key(|diagnosis| diagnosis.place.span.start);
        found.dedup_by_key(|diagnosis| diagnosis.place.span.start);
        all.extend(found);
    }
    all
}

/// The mistakes that the code alone shows, in source order. The loader must have recorded facts.
pub fn warnings(loader: &Loader) -> Vec<Diagnosis> {
    read(loader, Grounds::Noticed, |_, finding| finding.standing == Standing::Warning)
}

/// The mistake behind the crash of a package's program, if it is a well-known one.
pub fn of_crash(package: &Package, crash: &Crash) -> Option<Diagnosis> {
    let mut loader = Loader::new(package, Typing::Checked);
    loader.record_facts();
    loader.load_all().ok()?;
    // With no coverage, only a symptom that names its cause is evidence.
    let explains = |subject: &Subject, finding: &Finding| {
        finding.standing != Standing::Hunch
            && matches!(finding.symptom, Symptom::CrashAt(_) | Symptom::Says(_))
            && finding.symptom.fits(subject, Some(crash))
    };
    read(&loader, Grounds::Observed, explains).into_iter().next()
}
