//! Tells tests from the code under test.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::manifest::Component;
use super::outline::Outline;
use super::{Package, PackageFile, Role};
use crate::{Name, SourceFile};

/// A source whose role is still open.
pub(super) struct Found {
    /// Its path from the package's root.
    pub relative: PathBuf,
    pub source: SourceFile,
    pub outline: Outline,
}

impl Found {
    pub fn new(relative: PathBuf, source: SourceFile) -> Self {
        Self { relative, outline: Outline::of(&source), source }
    }

    fn is_under(&self, names: &[&str]) -> bool {
        let top = self.relative.parent().and_then(|folder| folder.iter().next());
        top.is_some_and(|top| names.iter().any(|name| top.eq_ignore_ascii_case(name)))
    }

    /// Whether it is a test by the usual conventions; `modules` are those of its package.
    fn looks_like_test(&self, modules: &FxHashSet<Name>) -> bool {
        let Outline { imports, defines_main, discovers_specs, .. } = &self.outline;
        let stem = self.relative.file_stem().unwrap_or_default().to_string_lossy();
        let named_so = ["Spec", "Test", "Tests"].iter().any(|suffix| stem.ends_with(suffix));
        let uses_runner = self.outline.imports_runner();
        let tests_another =
            uses_runner && *defines_main && imports.iter().any(|it| modules.contains(it));
        self.is_under(&TEST_FOLDERS)
            || !self.is_under(&CODE_FOLDERS)
                && (named_so && (uses_runner || *defines_main) || tests_another || *discovers_specs)
    }

    fn role(&self, components: &[Component], modules: &FxHashSet<Name>) -> Role {
        let depth = |role| {
            components
                .iter()
                .filter(|it| it.role == role)
                .filter_map(|it| it.depth_of(&self.relative))
                .max()
        };
        let is_test = match (depth(Role::Code), depth(Role::Test)) {
            _ if self.is_declared_main(components) => true,
            // A suite may list the code's own folder among its sources.
            (code, test @ Some(1..)) if test > code => !self.is_under(&CODE_FOLDERS),
            (code @ Some(1..), test) if code > test => false,
            _ => self.looks_like_test(modules),
        };
        if is_test { Role::Test } else { Role::Code }
    }

    fn is_declared_main(&self, components: &[Component]) -> bool {
        components.iter().any(|it| it.role == Role::Test && it.has_main(&self.relative))
    }

    fn into_file(self, role: Role, components: &[Component]) -> PackageFile {
        let owner = (components.iter().rev())
            .filter_map(|it| Some((it, it.depth_of(&self.relative)?)))
            .max_by_key(|(it, depth)| (it.has_main(&self.relative), *depth, it.role == role));
        let is_declared_main = self.is_declared_main(components);
        let mut file = PackageFile::outlined(&self.outline, self.source, role);
        if components.iter().any(|it| it.role == Role::Test && it.main.is_some()) {
            file.is_test_main = is_declared_main;
        }
        file.extension_names = owner.map(|(it, _)| it.extension_names.clone()).unwrap_or_default();
        file.extension_names.iter().for_each(|name| file.extensions.apply(name));
        file
    }
}

pub(super) const TEST_FOLDERS: [&str; 3] = ["test", "tests", "spec"];
pub(super) const CODE_FOLDERS: [&str; 3] = ["src", "lib", "app"];

pub(super) fn is_spec(path: &Path) -> bool {
    path.file_stem().is_some_and(|stem| stem.to_string_lossy().ends_with("Spec"))
}

pub(super) fn assemble(
    root: Option<PathBuf>,
    found: Vec<Found>,
    components: &[Component],
) -> Package {
    let names: Vec<Name> = found.iter().map(|it| it.outline.name.clone()).collect();
    let modules = names.iter().cloned().collect();
    let mut roles: Vec<_> = found.iter().map(|it| it.role(components, &modules)).collect();
    if !roles.contains(&Role::Code) {
        // Tests with nothing else to test hold their own code.
        roles.fill(Role::Code);
    }
    let files = found.into_iter().zip(roles).map(|(it, role)| it.into_file(role, components));
    Package::indexed(root, files.collect(), names)
}
