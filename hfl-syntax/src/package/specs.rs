//! The module that hspec-discover writes.

use std::fmt::Write;
use std::path::Path;

use super::outline::operands;
use super::{PackageFile, generated, walk};
use crate::tree::parent;
use crate::{Name, SourceFile};

const HOOK: &str = "SpecHook";
const END_OF_HOOK: &str = "  return () });\n";

/// The name of the module that a file's text gives way to.
pub(super) fn module_name(driver: &PackageFile) -> Name {
    let options = operands(driver.options(), "-optF");
    let named = options.iter().find_map(|option| option.strip_prefix("--module-name="));
    let stem = driver.source.path().file_stem().and_then(|stem| stem.to_str());
    named.or(stem.filter(|_| options.contains(&"--no-main"))).unwrap_or("Main").into()
}

/// Whether hspec-discover, run on `driver`, takes the file at `path` for a spec or a hook.
pub(super) fn is_found_by(driver: &PackageFile, path: &Path) -> bool {
    let relative = path.strip_prefix(parent(driver.source.path())).ok();
    path != driver.source.path()
        && relative.and_then(walk::module_name).is_some()
        && (is_spec(path) || is_hook(path))
}

pub(super) fn is_spec(path: &Path) -> bool {
    path.file_stem().is_some_and(|stem| stem != "Spec" && stem.to_string_lossy().ends_with("Spec"))
}

pub(super) fn is_hook(path: &Path) -> bool {
    path.file_stem().is_some_and(|stem| stem == HOOK)
}

/// The text of a driver, given the specs and hooks that it finds.
pub(super) fn driver_text(driver: &PackageFile, found: Vec<&PackageFile>) -> SourceFile {
    let has_main = !operands(driver.options(), "-optF").contains(&"--no-main");
    let path = format!("{} (as hspec-discover writes it)", driver.source.path().display());
    SourceFile::new(path, text(&module_name(driver), has_main, found))
}

/// A module whose `spec` has that of each file, inside the hooks of the folders round it.
pub(super) fn text(name: &str, has_main: bool, mut files: Vec<&PackageFile>) -> String {
    files.sort_by_cached_key(|file| order(file.source.path()));
    let mut text = format!("module {name} where\nimport Test.Hspec (Spec, describe, hspec)\n");
    let (mut spec, mut hooked) = (String::new(), Vec::new());
    for file in files {
        let (path, module) = (file.source.path(), &file.outline.name);
        while hooked.pop_if(|folder| !path.starts_with(folder)).is_some() {
            spec += END_OF_HOOK;
        }
        writeln!(text, "import qualified {module}").expect("a string has room");
        if is_hook(path) {
            hooked.push(parent(path));
            writeln!(spec, "  {module}.hook (do {{").expect("a string has room");
        } else {
            let title = generated::string(module.strip_suffix("Spec").unwrap_or(module));
            writeln!(spec, "  describe {title} {module}.spec;").expect("a string has room");
        }
    }
    spec += &END_OF_HOOK.repeat(hooked.len());
    if has_main {
        text += "main :: IO ()\nmain = hspec spec\n";
    }
    text + "spec :: Spec\nspec = do {\n" + &spec + "  return () }\n"
}

/// A folder's hook comes first, then its files and folders by name, with numbers by value.
fn order(path: &Path) -> Vec<Vec<(String, usize, String)>> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let name = if is_hook(path) { "" } else { stem.strip_suffix("Spec").unwrap_or(&stem) };
    let natural = |name: &str| -> Vec<_> {
        let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        let key = |run: &[u8]| match String::from_utf8_lossy(run).into_owned() {
            digits if run[0].is_ascii_digit() => (String::new(), digits.len(), digits),
            letters => (letters.to_lowercase(), 0, letters),
        };
        runs.map(key).collect()
    };
    let folders = parent(path).iter().map(|folder| natural(&folder.to_string_lossy()));
    folders.chain([natural(name)]).collect()
}
