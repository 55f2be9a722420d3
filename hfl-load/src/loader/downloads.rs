//! The sources of dependencies, from the archives that cabal has downloaded.

use std::env;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;
use hfl_syntax::{Component, Dependency, SourceFile};
use hfl_system::cache_home;
use rustc_hash::FxHashMap;

/// The most bytes that one archive may unpack to.
const MAX_UNPACKED_BYTES: u64 = 256 << 20;
/// How many packages in a row may re-export a module.
const MAX_REEXPORTS: usize = 3;
/// The other files of an archive cannot be part of a library.
const SOURCE_KINDS: [&str; 11] =
    ["cabal", "hs", "lhs", "hs-boot", "h", "inc", "incl", "x", "y", "hsc", "chs"];

/// The archives that have been looked for.
#[derive(Clone, Default)]
pub(super) struct Downloads(FxHashMap<Dependency, Download>);

#[derive(Clone)]
enum Download {
    Library(Component),
    /// hfl has its own version of the package, with whose types this one's would not mix.
    Unwanted,
    Absent,
}

impl Downloads {
    /// The dependency of a component that exposes a module, and the module's file in it.
    pub fn locate(
        &mut self,
        importer: &Component,
        module: &str,
    ) -> Result<Option<(Component, PathBuf)>, String> {
        let mut importer = importer.clone();
        for _ in 0..MAX_REEXPORTS {
            let Some(library) = self.exposing(&importer, module)? else { break };
            match library.locate(module) {
                None => importer = library,
                found => return Ok(found),
            }
        }
        Ok(None)
    }

    fn exposing(
        &mut self,
        importer: &Component,
        module: &str,
    ) -> Result<Option<Component>, String> {
        // An archive that cannot be read matters only if no other has the module.
        let mut outcome = Ok(None);
        for dependency in importer.dependencies() {
            if !self.0.contains_key(&dependency) {
                match open(importer, &dependency) {
                    Ok(download) => _ = self.0.insert(dependency.clone(), download),
                    Err(cause) => outcome = Err(cause),
                }
            }
            if let Some(Download::Library(library)) = self.0.get(&dependency)
                && (library.reexports(module) || library.exposed_modules().any(|it| it == module))
            {
                return Ok(Some(library.clone()));
            }
        }
        outcome
    }

    /// The command that fetches the sources which a component lacks, if it lacks any.
    pub fn advice(&self, importer: &Component) -> Option<String> {
        let is_absent = |it: &Dependency| matches!(self.0.get(it), Some(Download::Absent));
        let absent: Vec<_> = importer.dependencies().filter(is_absent).collect();
        let names: Vec<_> = absent.iter().map(|it| format!("`{}`", it.package)).collect();
        let release = |it: &Dependency| Some(format!("{}-{}", it.package, it.version.as_ref()?));
        let command = match absent.iter().map(release).collect::<Option<Vec<_>>>() {
            _ if absent.is_empty() => return None,
            Some(releases) => format!("cabal fetch --no-dependencies {}", releases.join(" ")),
            None => "cabal build --enable-tests --only-download".into(),
        };
        let names = names.join(" or ");
        Some(format!("It may be from {names}, whose source hfl can use once you run `{command}`."))
    }
}

fn open(importer: &Component, dependency: &Dependency) -> Result<Download, String> {
    let Some(path) = archive_of(dependency) else { return Ok(Download::Absent) };
    let files = unpack(&path).map_err(|cause| {
        format!("cannot read {}: {cause}; delete it and fetch it again", path.display())
    })?;
    let library = importer.open_dependency(dependency, files).map_err(|it| it.to_string())?;
    let is_bundled = |module: &str| hfl_library::world().library_module(module).is_some();
    let library = library.filter(|library| !library.exposed_modules().any(is_bundled));
    Ok(library.map_or(Download::Unwanted, Download::Library))
}

fn archive_of(Dependency { package, version, .. }: &Dependency) -> Option<PathBuf> {
    let version = version.as_ref()?;
    let inside = Path::new(package).join(version).join(format!("{package}-{version}.tar.gz"));
    let listings = download_folders().into_iter().filter_map(|folder| fs::read_dir(folder).ok());
    let repositories = listings.flatten().flatten();
    repositories.map(|repository| repository.path().join(&inside)).filter(|it| it.is_file()).min()
}

/// Where cabal keeps one folder of archives for each repository.
fn download_folders() -> Vec<PathBuf> {
    let variable = |name| env::var_os(name).filter(|it| !it.is_empty()).map(PathBuf::from);
    if let Some(chosen) = variable("CABAL_DIR") {
        return vec![chosen.join("packages")];
    }
    let modern = cache_home().into_iter().chain(variable("APPDATA")).map(|it| it.join("cabal"));
    let folders = modern.chain(env::home_dir().map(|home| home.join(".cabal")));
    folders.map(|folder| folder.join("packages")).collect()
}

/// Nothing is written to disk, so no path in an archive can do harm.
fn unpack(archive: &Path) -> io::Result<Vec<SourceFile>> {
    let unpacked = GzDecoder::new(File::open(archive)?).take(MAX_UNPACKED_BYTES);
    let mut archive = tar::Archive::new(unpacked);
    let mut files = Vec::new();
    for entry in archive.entries()? {
        let mut entry = entry?;
        let path: PathBuf = entry.path()?.iter().filter(|step| *step != ".").collect();
        if path.extension().is_some_and(|kind| SOURCE_KINDS.iter().any(|it| kind == *it)) {
            let mut bytes = Vec::new();
            entry.read_to_end(&mut bytes)?;
            files.push(SourceFile::new(path, String::from_utf8_lossy(&bytes)));
        }
    }
    // The checksum comes last.
    let mut rest = archive.into_inner();
    io::copy(&mut rest, &mut io::sink())?;
    if rest.limit() == 0 {
        let limit = MAX_UNPACKED_BYTES >> 20;
        return Err(io::Error::other(format!("it holds more than the limit of {limit} MiB")));
    }
    Ok(files)
}
