//! Tells tests from the code under test.

use std::path::Path;

use rustc_hash::FxHashSet;

use super::manifest::{Kind, Manifest, Stanza};
use super::{PackageFile, Role};
use crate::Name;

pub(super) const TEST_FOLDERS: [&str; 3] = ["test", "tests", "spec"];
pub(super) const CODE_FOLDERS: [&str; 3] = ["src", "lib", "app"];

/// A source, and its path from its package's folder.
#[derive(Clone, Copy)]
pub(super) struct Placed<'a> {
    pub file: &'a PackageFile,
    pub relative: &'a Path,
}

impl Placed<'_> {
    fn is_under(self, names: &[&str]) -> bool {
        let top = self.relative.parent().and_then(|folder| folder.iter().next());
        top.is_some_and(|top| names.iter().any(|name| top.eq_ignore_ascii_case(name)))
    }

    /// Its role by the usual conventions. `is_local` knows the modules of its package.
    pub fn conventional_role(self, is_local: impl Fn(&Name) -> bool) -> Role {
        let outline = &self.file.outline;
        let stem = self.relative.file_stem().unwrap_or_default().to_string_lossy();
        let named_so = ["Spec", "SpecHook", "Test", "Tests"].iter().any(|it| stem.ends_with(it));
        let (uses_runner, has_main) = (outline.imports_runner(), outline.defines_main);
        let tests_another = || uses_runner && has_main && outline.imports.iter().any(&is_local);
        let is_test = self.is_under(&TEST_FOLDERS)
            || !self.is_under(&CODE_FOLDERS)
                && (named_so && (uses_runner || has_main)
                    || self.file.discovers_specs
                    || tests_another());
        if is_test { Role::Test } else { Role::Code }
    }

    /// Its role by its package file, as far as that tells.
    pub fn declared_role(self, manifest: &Manifest) -> Option<Role> {
        let suites = || manifest.stanzas.iter().filter(|it| it.kind == Kind::Suite);
        let code = || manifest.stanzas.iter().filter(|it| it.is_code());
        let depth = |it: &Stanza| it.depth_of(self.relative);
        let lists = |it: &Stanza| depth(it).is_some() && it.lists(&self.file.outline.name);
        let has_library = code().any(|it| it.kind == Kind::Library && !it.infers_modules);
        match (code().filter_map(depth).max(), suites().filter_map(depth).max()) {
            _ if suites().any(|it| it.has_main(self.relative)) => Some(Role::Test),
            _ if code().any(lists) => Some(Role::Code),
            // A suite may list the code's own folder among its sources.
            _ if self.is_under(&CODE_FOLDERS) => Some(Role::Code),
            (code, test @ Some(1..)) if test > code => Some(Role::Test),
            (code @ Some(1..), test) if code > test => Some(Role::Code),
            _ if has_library && suites().any(lists) => Some(Role::Test),
            _ => None,
        }
    }
}

/// Gives roles to files that no package file describes, each with its path from their folder.
pub(super) fn by_convention(found: Vec<(PackageFile, impl AsRef<Path>)>) -> Vec<PackageFile> {
    let modules: FxHashSet<Name> = found.iter().map(|(it, _)| it.outline.name.clone()).collect();
    let with_role = found.into_iter().map(|(file, relative)| {
        let placed = Placed { file: &file, relative: relative.as_ref() };
        PackageFile { role: placed.conventional_role(|it| modules.contains(it)), ..file }
    });
    let mut files: Vec<_> = with_role.collect();
    ensure_code(&mut files);
    guess_test_mains(&mut files);
    files
}

/// Tests with nothing else to test hold their own code.
pub(super) fn ensure_code(files: &mut [PackageFile]) {
    if files.iter().all(|file| file.role != Role::Code) {
        files.iter_mut().for_each(|file| file.role = Role::Code);
    }
}

/// Marks the suites where no package file names them.
pub(super) fn guess_test_mains(files: &mut [PackageFile]) {
    let drivers: Vec<_> = files.iter().filter(|file| file.discovers_specs).cloned().collect();
    // A spec that has a `main` for GHCi, or a driver that another imports, would run twice.
    let is_imported = |driver: &PackageFile| {
        let name = super::specs::module_name(driver);
        files.iter().any(|file| file.outline.imports.contains(&name))
    };
    let is_part = |file: &PackageFile| {
        file.discovers_specs && is_imported(file)
            || drivers.iter().any(|driver| super::specs::is_found_by(driver, file.source.path()))
    };
    let mains: Vec<_> = files.iter().map(|it| it.seems_test_main() && !is_part(it)).collect();
    for (file, is_main) in files.iter_mut().zip(mains) {
        file.is_test_main = is_main && !file.is_elsewhere();
    }
}
