//! Building a package's test programs with coverage.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use hfl_syntax::{Package, PackageFile};
use serde::Deserialize;
use walkdir::WalkDir;

use crate::scratch::{Scratch, project_of, root_of};
use crate::{BuildTool, Driver, GhcError};

/// Without yield points, a loop that allocates nothing cannot be interrupted for its coverage.
const COVERAGE_FLAGS: [&str; 4] = ["-fhpc", "-O0", "-fno-omit-yields", "-rtsopts"];

/// The first tool that the package has files for and that is installed.
pub(crate) fn choose_tool(package: &Package) -> io::Result<BuildTool> {
    if package.root().is_none() {
        return Ok(BuildTool::Ghc);
    }
    let root = root_of(package)?;
    let has_cabal_file = cabal_name(&root).is_some();
    let is_package = has_cabal_file || root.join("package.yaml").is_file();
    let has_project = |tool| project_of(&root, tool).is_some();
    let choices = [
        (BuildTool::Cabal, has_cabal_file && has_project(BuildTool::Cabal)),
        (BuildTool::Stack, is_package && has_project(BuildTool::Stack)),
        (BuildTool::Cabal, has_cabal_file),
    ];
    let usable = |(tool, called_for): &(BuildTool, bool)| {
        *called_for && which::which(tool.to_string()).is_ok()
    };
    Ok(choices.into_iter().find(usable).map_or(BuildTool::Ghc, |(tool, _)| tool))
}

/// The name of the package whose .cabal file is in `folder`.
fn cabal_name(folder: &Path) -> Option<String> {
    let paths = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path());
    let mut cabal_files = paths.filter(|p| p.is_file() && p.extension() == Some("cabal".as_ref()));
    Some(cabal_files.next()?.file_stem()?.to_string_lossy().into_owned())
}

pub(crate) struct Builder<'a> {
    pub ghc: Driver<'a>,
    pub tool: BuildTool,
    pub scratch: &'a Scratch,
}

impl Builder<'_> {
    /// Builds every test suite, and gives the programs.
    pub fn build(&self, package: &Package) -> Result<Vec<PathBuf>, GhcError> {
        let mut programs = match self.tool {
            BuildTool::Ghc => {
                let mains = package.files().iter().filter(|file| file.is_test_main);
                (0..).zip(mains).map(|(n, main)| self.with_ghc(package, main, n)).collect()
            }
            BuildTool::Cabal => self.with_cabal(),
            BuildTool::Stack => self.with_stack(),
        }?;
        programs.sort();
        Ok(programs)
    }

    fn flags(&self) -> impl Iterator<Item = &str> {
        COVERAGE_FLAGS.into_iter().chain(self.ghc.settings.options.iter().map(String::as_str))
    }

    /// Cabal and Stack both split a line of options at spaces outside double quotes.
    fn quoted_flags(&self) -> String {
        let quote = |flag: &str| format!("\"{}\"", flag.replace('\\', "\\\\").replace('"', "\\\""));
        self.flags().map(quote).collect::<Vec<_>>().join(" ")
    }

    fn run(
        &self,
        arguments: impl FnOnce(&mut Command) -> &mut Command,
    ) -> Result<String, GhcError> {
        let mut command = Command::new(self.tool.to_string());
        arguments(command.current_dir(&self.scratch.root));
        let finished = self.ghc.run_program(command, Duration::MAX)?;
        if finished.succeeded() {
            return Ok(finished.output);
        }
        Err(GhcError::Build {
            tool: self.tool,
            output: self.scratch.conceal(&finished.last_words()),
        })
    }

    fn with_ghc(&self, package: &Package, main: &PackageFile, n: u32) -> Result<PathBuf, GhcError> {
        // Any folder above a source may be where its module's name starts.
        let mut search_path = BTreeSet::new();
        for file in package.files() {
            let path = self.scratch.path_of(&file.source)?;
            let folders =
                path.ancestors().skip(1).map_while(|f| f.strip_prefix(&self.scratch.root).ok());
            search_path.extend(folders.map(|folder| Path::new(".").join(folder)));
        }
        let source = self.scratch.path_of(&main.source)?;
        let objects = self.scratch.work(format!("objects-{n}"));
        let program = objects.join(source.file_stem().unwrap_or_default());
        fs::create_dir_all(&objects)?;
        let extensions: BTreeSet<String> = package
            .files()
            .iter()
            .flat_map(|file| file.extension_names.iter())
            .map(|name| format!("-X{name}"))
            .collect();
        self.run(|ghc| {
            ghc.args(["--make", "-j", "-v0", "-w", "-outputdir"])
                .arg(&objects)
                .arg("-o")
                .arg(&program);
            ghc.args(search_path.iter().map(|folder| format!("-i{}", folder.display())));
            ghc.args(extensions).args(self.flags()).arg(source)
        })?;
        Ok(program.with_added_extension(std::env::consts::EXE_EXTENSION))
    }

    fn with_cabal(&self) -> Result<Vec<PathBuf>, GhcError> {
        #[derive(Deserialize)]
        #[serde(rename_all = "kebab-case")]
        struct Plan {
            install_plan: Vec<Component>,
        }
        #[derive(Deserialize)]
        #[serde(rename_all = "kebab-case")]
        struct Component {
            pkg_name: String,
            component_name: Option<String>,
            bin_file: Option<PathBuf>,
            /// A package with a custom Setup is one entry, with its components inside.
            #[serde(default)]
            components: std::collections::BTreeMap<String, Part>,
        }
        #[derive(Deserialize)]
        #[serde(rename_all = "kebab-case")]
        struct Part {
            bin_file: Option<PathBuf>,
        }

        let name = cabal_name(&self.scratch.root).ok_or_else(|| GhcError::Build {
            tool: self.tool,
            output: "there is no .cabal file".to_owned(),
        })?;
        // Options on the command line would also rebuild every dependency.
        let settings = self.scratch.project().join("cabal.project.local");
        let mut settings = fs::File::options().create(true).append(true).open(settings)?;
        let flags = self.quoted_flags();
        writeln!(
            settings,
            "\npackage {name}\n  tests: True\n  optimization: False\n  ghc-options: {flags}"
        )?;
        let products = self.scratch.work("dist");
        self.run(|cabal| {
            cabal.args(["v2-build", "--builddir"]).arg(&products).arg(format!("{name}:tests"))
        })?;

        let plan = fs::read(products.join("cache").join("plan.json"))?;
        let plan: Plan = serde_json::from_slice(&plan).map_err(io::Error::from)?;
        let ours = plan.install_plan.into_iter().filter(|entry| entry.pkg_name == name);
        let parts = ours.flat_map(|entry| {
            let inner = entry.components.into_iter().map(|(name, part)| (name, part.bin_file));
            inner.chain(entry.component_name.map(|name| (name, entry.bin_file)))
        });
        Ok(parts
            .filter(|(name, _)| name.starts_with("test:"))
            .filter_map(|(_, file)| file)
            .collect())
    }

    fn with_stack(&self) -> Result<Vec<PathBuf>, GhcError> {
        let options = format!("--ghc-options={}", self.quoted_flags());
        self.run(|stack| {
            stack.args(["build", ".", "--test", "--no-run-tests", "--fast", &options])
        })?;
        let targets = self.run(|stack| stack.args(["ide", "targets"]))?;
        let suites: Vec<&str> =
            targets.lines().filter_map(|line| Some(line.split_once(":test:")?.1.trim())).collect();
        // Cabal, which Stack drives, links a suite at build/NAME/NAME.
        let is_suite = |path: &PathBuf| {
            let is_named = |name| {
                let file = Path::new(name).with_added_extension(std::env::consts::EXE_EXTENSION);
                path.ends_with(Path::new("build").join(name).join(file))
            };
            suites.iter().any(is_named)
        };
        let products = WalkDir::new(self.scratch.root.join(".stack-work")).into_iter().flatten();
        Ok(products.map(walkdir::DirEntry::into_path).filter(is_suite).collect())
    }
}
