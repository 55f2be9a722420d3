//! The files that are built: the package's as they were read, and the driver's beside its suites.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};

use hfl_syntax::{Component, Package, PackageFile, Role};
use rustc_hash::FxHashSet;

use crate::scratch::{Overlay, Scratch};
use crate::{BuildTool, stand_ins};

/// Where plain GHC finds the modules that hfl adds.
pub(crate) const ADDED: &str = "copy/.hfl";

/// The package's files, and for plain GHC those of the project's dependencies that they import.
pub(crate) fn files(package: &Package, tool: BuildTool) -> Vec<PackageFile> {
    let mut files = package.files().to_vec();
    let mut seen: FxHashSet<PathBuf> = files.iter().map(|it| it.source.path().into()).collect();
    let mut next = 0;
    while let Some(file) = files.get(next).filter(|_| tool == BuildTool::Ghc) {
        let homes = file.imports().iter().filter_map(|module| file.component()?.locate(module));
        let new = homes.filter(|(_, path)| seen.insert(path.clone()));
        files.extend(Vec::from_iter(new.filter_map(|(home, path)| home.read(&path).ok())));
        next += 1;
    }
    files
}

/// What is built is what was read: the text may have been UTF-16, or never on disk.
pub(crate) fn overlay(
    files: &[PackageFile],
    driver: Overlay,
    tool: BuildTool,
    scratch: &Scratch,
) -> io::Result<Overlay> {
    let mut tests = DefaultHasher::new();
    driver.hash(&mut tests);
    for file in files.iter().filter(|file| file.role == Role::Test) {
        file.source.text().hash(&mut tests);
    }
    let mut overlay = driver;
    for file in files {
        let path = scratch.path_of(&file.source)?;
        let mut text = file.source.text().to_owned();
        if let (BuildTool::Ghc, Some(component)) = (tool, file.component()) {
            text.insert_str(0, &own_settings(file, component, &path, scratch)?);
            for module in file.imports() {
                let path = scratch.work(ADDED).join(format!("{module}.hs"));
                overlay.extend(component.generated(module).map(|it| (path, it.text().to_owned())));
            }
        }
        if file.is_test_main {
            // cabal would overlook a change to a module that the suite does not list.
            text += &format!("\n\n-- {:x}\n", tests.finish());
        }
        overlay.insert(path, text);
    }
    Ok(overlay)
}

/// The driver, where each suite will find it.
pub(crate) fn driver(package: &Package, tool: BuildTool, scratch: &Scratch) -> io::Result<Overlay> {
    let mut overlay = Overlay::new();
    for main in package.files().iter().filter(|file| file.is_test_main) {
        let folders =
            Vec::from_iter(main.component().into_iter().flat_map(Component::source_folders));
        let own = folders.first().filter(|_| tool != BuildTool::Ghc);
        // A file that two suites share has only the one's component.
        let is_in_suite = |file: &&PackageFile| {
            let is_near = folders.iter().any(|it| file.source.path().starts_with(it));
            file.component() == main.component() || file.role == Role::Test && is_near
        };
        let is_neighbour = |file: &&PackageFile| {
            let mut theirs = file.component().into_iter().flat_map(Component::source_folders);
            !is_in_suite(file) && file.role == Role::Code && theirs.any(|it| Some(&it) == own)
        };
        let suite = Vec::from_iter(package.files().iter().filter(is_in_suite));
        let neighbours = Vec::from_iter(package.files().iter().filter(is_neighbour));
        let folder = own.map_or_else(|| Ok(scratch.work(ADDED)), |it| scratch.folder_of(it))?;
        let files = stand_ins::files(package, &suite, &neighbours).into_iter();
        overlay.extend(files.map(|(path, text)| (folder.join(path), text)));
    }
    Ok(overlay)
}

/// GHC takes one set of options for all modules, so each file is given its component's in a header.
fn own_settings(
    file: &PackageFile,
    component: &Component,
    copy: &Path,
    scratch: &Scratch,
) -> io::Result<String> {
    let macros = component.options().iter().filter(|it| it.starts_with("-D"));
    let mut options: Vec<_> = file.extension_names.iter().map(|name| format!("-X{name}")).collect();
    options.extend(macros.map(|it| format!("{it:?}")));
    for folder in component.include_folders() {
        options.push(format!("{:?}", format!("-I{}", scratch.folder_of(&folder)?.display())));
    }
    let pragma = format!("{{-# OPTIONS_GHC {} #-}}\n", options.join(" "));
    let pragma = if file.source.is_literate() { format!("> {pragma}\n") } else { pragma };
    Ok(format!("{pragma}#line 1 \"{}\"\n", copy.display().to_string().replace('\\', "\\\\")))
}
