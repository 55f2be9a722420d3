//! Which packages are built together, and by what.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use hfl_syntax::{Component, Package, PackageFile};

use crate::BuildTool;

/// One component of each package of the project.
pub(crate) fn packages(package: &Package) -> Vec<Component> {
    let any = package.files().iter().find_map(PackageFile::component);
    any.into_iter().flat_map(Component::project_packages).collect()
}

/// The names of the packages that have files here, and so are ranked.
pub(crate) fn own_packages(package: &Package) -> BTreeSet<&str> {
    package.files().iter().filter_map(PackageFile::component).map(Component::package).collect()
}

/// The names of the packages whose suites are to run.
pub(crate) fn tested_packages(package: &Package) -> BTreeSet<String> {
    let name = |file: &PackageFile| Some(file.component()?.package().to_owned());
    let files = || package.files().iter();
    let mut names: BTreeSet<_> = files().filter(|it| it.is_test_main).filter_map(name).collect();
    // A suite whose `main` is generated is not among the files.
    for broken in package.broken_suites() {
        let path = Path::new(".").join(broken.package_file.path());
        names.extend(path.parent().and_then(cabal_name));
    }
    if names.is_empty() {
        names.extend(files().filter(|it| !it.is_elsewhere()).filter_map(name));
    }
    names
}

/// The first tool that the package has files for and that is installed.
pub(crate) fn choose_tool(package: &Package) -> io::Result<BuildTool> {
    if package.root().is_none() {
        return Ok(BuildTool::Ghc);
    }
    let root = root_of(package)?;
    let mut folders = package.files().iter().filter_map(|it| Some(it.component()?.folder()));
    let is_declared = folders.clone().next().is_some();
    let has_cabal_file = cabal_name(&root).is_some()
        || is_declared && folders.all(|it| cabal_name(&Path::new(".").join(it)).is_some());
    let has_project = |tool| project_of(&root, tool).is_some();
    let suits_stack = (has_cabal_file || is_declared) && has_project(BuildTool::Stack);
    let choices = [
        (BuildTool::Cabal, has_cabal_file && has_project(BuildTool::Cabal)),
        (BuildTool::Stack, suits_stack && has_used_stack(&root)),
        (BuildTool::Cabal, has_cabal_file),
        (BuildTool::Stack, suits_stack),
    ];
    let usable = |(tool, called_for): &(BuildTool, bool)| {
        *called_for && which::which(tool.to_string()).is_ok()
    };
    Ok(choices.into_iter().find(usable).map_or(BuildTool::Ghc, |(tool, _)| tool))
}

/// Many packages have a `stack.yaml`, and Stack would begin by downloading another GHC.
fn has_used_stack(root: &Path) -> bool {
    let named = env::var_os("STACK_ROOT").map(PathBuf::from);
    let home = named.or_else(|| Some(env::home_dir()?.join(".stack")));
    root.ancestors().any(|folder| folder.join(".stack-work").is_dir())
        || home.is_some_and(|home| home.join("snapshots").is_dir())
}

/// The name of the package whose .cabal file is in `folder`.
pub(crate) fn cabal_name(folder: &Path) -> Option<String> {
    let paths = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path());
    let mut cabal_files = paths.filter(|p| p.is_file() && p.extension() == Some("cabal".as_ref()));
    Some(cabal_files.next()?.file_stem()?.to_string_lossy().into_owned())
}

pub(crate) fn root_of(package: &Package) -> io::Result<PathBuf> {
    Path::new(".").join(package.root().unwrap_or(Path::new(""))).canonicalize()
}

/// The nearest folder, from `root` upwards, that has the tool's project file.
pub(crate) fn project_of(root: &Path, tool: BuildTool) -> Option<&Path> {
    let marker = match tool {
        BuildTool::Ghc => return None,
        BuildTool::Cabal => "cabal.project",
        BuildTool::Stack => "stack.yaml",
    };
    root.ancestors().find(|folder| folder.join(marker).is_file())
}
