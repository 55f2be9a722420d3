//! The packages that are built together.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::PackageError;
use super::layout::Layout;
use super::manifest::{self, Manifest, PackageText, Range, Version};
use crate::tree::{Tree, canonical, parent};
use crate::{Compiler, SourceFile};

/// The version of base that came with GHC 9.6.
const FIRST_RECENT_BASE: [u32; 2] = [4, 18];

#[derive(Debug)]
pub(super) struct Project {
    pub layout: Layout,
    pub compiler: Compiler,
    pub members: Vec<Member>,
}

#[derive(Debug)]
pub(super) struct Member {
    pub manifest: Arc<Manifest>,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    /// The user asked for it.
    Chosen,
    /// Another of the project's own packages.
    Sibling,
    Dependency,
}

impl Project {
    /// The project of the package in `folder`, or the one that the folder holds, if either is there.
    pub fn open(folder: &Path) -> Result<Option<Self>, PackageError> {
        let (layout, chosen) = match manifest::find(folder) {
            Some(file) => (Layout::around(folder)?, vec![file]),
            None => {
                let layout = Layout::at(folder)?;
                let chosen = layout.own.clone();
                (layout, chosen)
            }
        };
        if chosen.is_empty() {
            return Ok(None);
        }
        let texts = chosen.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let mut project = Self { layout, compiler: Compiler::default(), members: Vec::new() };
        texts.iter().try_for_each(|text| project.add(text, Standing::Chosen))?;
        if project.wants_old_compiler() {
            project.compiler = Compiler::Ghc90;
            project.members.clear();
            texts.iter().try_for_each(|text| project.add(text, Standing::Chosen))?;
        }
        project.add_others(&chosen);
        Ok(Some(project))
    }

    fn add(&mut self, text: &PackageText, standing: Standing) -> Result<(), PackageError> {
        let flags = self.layout.flags_of(text.name(), standing != Standing::Dependency);
        let manifest = text.configure(self.compiler, &flags, &Tree::Disk)?.into();
        self.members.push(Member { manifest, standing });
        Ok(())
    }

    /// A package that cannot be read is left out: it stops only what imports its modules.
    fn add_others(&mut self, chosen: &[PathBuf]) {
        let taken: Vec<_> = chosen.iter().map(|file| canonical(parent(file))).collect();
        let own = self.layout.own.iter().map(|file| (file.clone(), Standing::Sibling));
        let vendored = self.layout.vendored.iter().map(|file| (file.clone(), Standing::Dependency));
        for (file, standing) in own.chain(vendored).collect::<Vec<_>>() {
            if !taken.contains(&canonical(parent(&file))) {
                _ = read(&file).and_then(|text| self.add(&text, standing));
            }
        }
    }

    /// The bounds on base decide where they can, and otherwise the project's files do.
    fn wants_old_compiler(&self) -> bool {
        let stanzas = self.members.iter().flat_map(|member| member.manifest.built());
        let on_base = stanzas.flat_map(|stanza| &stanza.needs).filter(|it| it.package == "base");
        let bounds = Range::All(on_base.map(|need| need.range.clone()).collect());
        let admits_old = Compiler::Ghc90.library("base").is_some_and(|base| bounds.admits(base));
        bounds.ceiling()[..] <= FIRST_RECENT_BASE[..]
            || admits_old && self.layout.compiler == Some(Compiler::Ghc90)
    }

    /// Chooses all its own packages if the folder is the project's and those chosen have no tests.
    pub fn widen_to_find_tests(&mut self, folder: &Path) {
        let has_tests = self.chosen().any(|manifest| manifest.has_suites());
        if !has_tests && self.layout.folder == folder {
            let siblings = self.members.iter_mut().filter(|it| it.standing == Standing::Sibling);
            siblings.for_each(|member| member.standing = Standing::Chosen);
        }
    }

    pub fn chosen(&self) -> impl Iterator<Item = &Arc<Manifest>> {
        let chosen = self.members.iter().filter(|member| member.standing == Standing::Chosen);
        chosen.map(|member| &member.manifest)
    }

    pub fn member(&self, package: &str) -> Option<&Member> {
        self.members.iter().find(|member| member.manifest.name == package)
    }

    /// The version of a package that hfl would use, if that is known.
    pub fn version_of(&self, package: &str) -> Option<Version> {
        let own = self.member(package).map(|member| &member.manifest.version[..]);
        let planned = || self.layout.versions.get(package).map(Vec::as_slice);
        own.or_else(|| self.compiler.library(package)).or_else(planned).map(Version::from)
    }
}

fn read(file: &PathBuf) -> Result<PackageText, PackageError> {
    PackageText::new(SourceFile::read(file)?)
}
