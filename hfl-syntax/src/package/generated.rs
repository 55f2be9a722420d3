//! The modules that cabal writes for a package.

use super::manifest::Manifest;
use crate::SourceFile;
use crate::tree::canonical;

/// The text of `module`, if it is the package's `Paths_*` or `PackageInfo_*`.
pub(super) fn module(manifest: &Manifest, module: &str) -> Option<SourceFile> {
    let (kind, package) = module.split_once('_')?;
    if package != manifest.name.replace('-', "_") {
        return None;
    }
    let definitions = match kind {
        "Paths" => paths(manifest),
        "PackageInfo" => format!("name :: String\nname = {}\n", string(package)),
        _ => return None,
    };
    let text = format!(
        "module {module} where\nimport Data.Version\n\
         version :: Version\nversion = makeVersion {:?}\n{definitions}",
        manifest.version
    );
    Some(SourceFile::new(format!("<{module}>"), text))
}

/// Nothing is installed, so every folder is that of the data files.
fn paths(manifest: &Manifest) -> String {
    let folder = canonical(manifest.folder()).unwrap_or_default().join(&manifest.data_folder);
    let folder = string(folder.to_string_lossy().trim_end_matches('/'));
    let getters = ["Bin", "Lib", "DynLib", "Data", "Libexec", "Sysconf"]
        .map(|it| format!("get{it}Dir :: IO FilePath\nget{it}Dir = return {folder}\n"));
    getters.concat()
        + "getDataFileName :: FilePath -> IO FilePath\n\
           getDataFileName name = fmap (++ '/' : name) getDataDir\n"
}

/// A Haskell string with any text in it.
pub(super) fn string(text: &str) -> String {
    let escaped = text.chars().map(|c| match c {
        _ if c.is_ascii_alphanumeric() || "/._-".contains(c) => c.to_string(),
        _ => format!("\\{}\\&", u32::from(c)),
    });
    format!("\"{}\"", escaped.collect::<String>())
}
