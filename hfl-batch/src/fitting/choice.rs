//! Which of a submission's files are its answer.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::Path;

use hfl_syntax::ast::{self, Decl};
use hfl_syntax::{Name, PackageFile, Submitted, parse_module};

use super::Demands;

struct Candidate {
    file: PackageFile,
    syntax: ast::Module,
    /// Its path within the submission.
    label: String,
    /// What it defines of the names that the tests use.
    answers: BTreeSet<Name>,
}

impl Candidate {
    /// Whether GHC would look here for a module.
    fn is_named_after(&self, module: &str) -> bool {
        let stem = self.file.source.path().file_stem().unwrap_or_default();
        module.rsplit('.').next().is_some_and(|last| stem.eq_ignore_ascii_case(last))
    }

    /// Which of two files that are otherwise alike is less likely to be a copy.
    fn plainness(&self) -> impl Ord + use<> {
        let path = self.file.source.path();
        Reverse((path.components().count(), path.as_os_str().len(), path.to_owned()))
    }
}

/// The files that the tests need, the main answer first, with notes on the choice.
pub(super) fn choose(
    files: Vec<PackageFile>,
    demands: &Demands,
) -> (Vec<PackageFile>, Vec<String>) {
    let mut folders = files[0].source.path().ancestors().skip(1);
    let shared = folders.find(|folder| files.iter().all(|it| it.source.path().starts_with(folder)));
    let shared = shared.map(Path::to_owned).unwrap_or_default();
    let candidate = |file: PackageFile| {
        let path = file.source.path();
        let label = path.strip_prefix(&shared).unwrap_or(path).display().to_string();
        let syntax = parse_module(&file.source, file.extensions).module;
        let defined = syntax.decls.iter().flat_map(Decl::defined_values).map(|it| it.name);
        Candidate {
            answers: defined.filter(|name| demands.names.contains(name)).collect(),
            label,
            file,
            syntax,
        }
    };
    let mut choice =
        Choice { left: files.into_iter().map(candidate).collect(), ..Choice::default() };
    for is_needed in [false, true] {
        demands.modules.iter().for_each(|module| choice.take_module(module, is_needed));
    }
    choice.follow_imports();
    if demands.imports.is_empty() {
        while choice.take_further_answers() {
            choice.follow_imports();
        }
    }
    let Choice { taken, left, mut notes } = choice;
    let path = |it: &Candidate| it.label.clone();
    let rivals: Vec<String> = left.iter().filter(|it| !it.answers.is_empty()).map(path).collect();
    if !rivals.is_empty() {
        let graded: Vec<String> = taken.iter().map(|(_, it)| path(it)).collect();
        notes.push(format!("Graded {}, and not {}.", graded.join(" and "), rivals.join(" or ")));
    }
    let submit = |(module, it): (Name, Candidate)| {
        let (mut file, mut terms) = (it.file, Submitted::default());
        terms.module = (it.syntax.name() != module).then_some(module);
        terms.reserved = demands.reserved.iter().cloned().collect();
        file.submitted = Some(terms);
        file
    };
    (taken.into_iter().map(submit).collect(), notes)
}

#[derive(Default)]
struct Choice {
    /// Each with the name that it is imported by.
    taken: Vec<(Name, Candidate)>,
    left: Vec<Candidate>,
    notes: Vec<String>,
}

impl Choice {
    fn has(&self, module: &str) -> bool {
        self.taken.iter().any(|(name, _)| name == module)
    }

    /// Takes the file that GHC would find, or else one with that header, or else if `is_needed` the likeliest.
    fn take_module(&mut self, module: &Name, is_needed: bool) {
        let is_found = |it: &Candidate| {
            it.is_named_after(module) && (it.syntax.name() == module || !it.answers.is_empty())
        };
        let rank = |it: &Candidate| {
            (is_found(it), it.syntax.name() == module, it.answers.len(), it.plainness())
        };
        let may_be = |it: &Candidate| is_needed || it.syntax.name() == module || is_found(it);
        let possible = (0..self.left.len()).filter(|&index| may_be(&self.left[index]));
        if let Some(best) =
            possible.max_by_key(|&index| rank(&self.left[index])).filter(|_| !self.has(module))
        {
            self.take(best, module.clone());
        }
    }

    fn take(&mut self, index: usize, module: Name) {
        let chosen = self.left.remove(index);
        if chosen.syntax.name() != module {
            let path = &chosen.label;
            self.notes.push(format!(
                "Took {path} for the module `{module}`, though it has no such header."
            ));
        }
        self.taken.push((module, chosen));
    }

    fn follow_imports(&mut self) {
        let mut next = 0;
        while let Some((_, importer)) = self.taken.get(next) {
            let imports: Vec<Name> =
                importer.syntax.imports.iter().map(|it| it.module.name.clone()).collect();
            imports.iter().for_each(|module| self.take_module(module, false));
            next += 1;
        }
    }

    /// A list of tests names no module, so takes the file with the most names that are still wanted.
    fn take_further_answers(&mut self) -> bool {
        let is_new = |name: &&Name| self.taken.iter().all(|(_, it)| !it.answers.contains(*name));
        let news = |it: &Candidate| it.answers.iter().filter(is_new).count();
        let open = self.left.iter().filter(|it| !self.has(it.syntax.name()));
        let best =
            open.max_by_key(|it| (news(it), it.is_named_after(it.syntax.name()), it.plainness()));
        let Some(best) = best.filter(|it| news(it) > 0 || self.taken.is_empty()) else {
            return false;
        };
        let module = Name::from(best.syntax.name());
        self.take_module(&module, false);
        true
    }
}
