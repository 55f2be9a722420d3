//! Building a package's test programs with coverage.

use std::ffi::OsString;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, io};

use hfl_syntax::{Component, Package, PackageFile};
use walkdir::WalkDir;

use crate::plan::Plan;
use crate::program::Program;
use crate::project::{cabal_name, own_packages, packages, tested_packages};
use crate::scratch::{Overlay, Scratch};
use crate::{BuildTool, Driver, GhcError, sources};

/// Without yield points, a loop that allocates nothing cannot be interrupted for its coverage.
/// The driver and the variants are not Safe Haskell, and would be warned of.
const FLAGS: &str = "-fhpc -O0 -fno-omit-yields -rtsopts -fno-safe-haskell -w -Wwarn \
                     -fdiagnostics-color=never";

/// The options of a suite that say how it is linked.
const LINKING: [&str; 2] = ["-threaded", "-with-rtsopts="];

pub(crate) struct Builder<'a> {
    pub ghc: Driver<'a>,
    pub tool: BuildTool,
    pub scratch: &'a Scratch,
    pub package: &'a Package,
}

impl Builder<'_> {
    /// Builds every suite. A [`GhcError::Build`] has all that the tool printed.
    pub fn build(&self, with_driver: bool) -> Result<Vec<Program>, GhcError> {
        let Self { package, tool, scratch, .. } = *self;
        let files = sources::files(package, tool);
        let driver = with_driver.then(|| sources::driver(package, tool, scratch)).transpose()?;
        let overlay = sources::overlay(&files, driver.unwrap_or_default(), tool, scratch)?;
        let mut programs = match tool {
            BuildTool::Ghc => self.with_ghc(&overlay, &files),
            BuildTool::Cabal => self.with_cabal(overlay),
            BuildTool::Stack => self.with_stack(&overlay),
        }?;
        programs.sort_by(|a, b| (&a.folder, &a.name).cmp(&(&b.folder, &b.name)));
        Ok(programs)
    }

    /// A suite of one package, that finds every package's data files and the tools in `tools`.
    fn program(&self, path: PathBuf, package: &str, tools: Vec<PathBuf>) -> io::Result<Program> {
        let inherited = env::var_os("PATH").unwrap_or_default();
        let search_path = env::join_paths(tools.into_iter().chain(env::split_paths(&inherited)));
        let mut environment = vec![("PATH".into(), search_path.map_err(io::Error::other)?)];
        for component in packages(self.package) {
            let data = self.scratch.folder_of(&component.data_folder())?;
            let name = component.package().replace('-', "_");
            environment.push((format!("{name}_datadir"), data.into()));
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let name = name.trim_end_matches(".exe").to_owned();
        let command = Program::command_for(path);
        Ok(Program { name, command, folder: self.folder_of(package)?, environment })
    }

    fn folder_of(&self, package: &str) -> io::Result<PathBuf> {
        match packages(self.package).iter().find(|it| it.package() == package) {
            Some(component) => self.scratch.folder_of(component.folder()),
            None => Ok(self.scratch.root.clone()),
        }
    }

    fn failure(&self, output: impl Into<String>) -> GhcError {
        GhcError::Build { tool: self.tool, output: output.into() }
    }

    fn flags(&self) -> impl Iterator<Item = &str> {
        FLAGS.split(' ').chain(self.ghc.settings.options.iter().map(String::as_str))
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
        let finished = hfl_system::run(command, Stdio::null(), self.ghc.limits(Duration::MAX))?;
        if finished.succeeded() { Ok(finished.output) } else { Err(self.failure(finished.output)) }
    }

    fn with_ghc(&self, overlay: &Overlay, files: &[PackageFile]) -> Result<Vec<Program>, GhcError> {
        if let Some(broken) = self.package.broken_suites().first() {
            return Err(self.failure(&*broken.error.message));
        }
        self.scratch.fill(overlay)?;
        let mains = files.iter().filter(|it| it.is_test_main && !it.only_runs_doctest());
        mains.map(|main| self.suite_with_ghc(main, files)).collect()
    }

    fn suite_with_ghc(
        &self,
        main: &PackageFile,
        files: &[PackageFile],
    ) -> Result<Program, GhcError> {
        let source = self.scratch.path_of(&main.source)?;
        let in_copy = source.strip_prefix(self.scratch.work("copy")).unwrap_or(&source);
        let objects = self.scratch.work("objects").join(in_copy);
        fs::create_dir_all(&objects)?;
        let own_name = main.component().map(Component::name).map(Path::new);
        let program =
            objects.join(own_name.or(source.file_stem().map(Path::new)).unwrap_or(&source));
        let options = main.component().map_or(&[][..], Component::options);
        let entry_point = options.windows(2).filter(|pair| pair[0] == "-main-is").flatten();
        let linking = options.iter().filter(|it| LINKING.iter().any(|start| it.starts_with(start)));
        let search_path = self.search_path([main].into_iter().chain(files))?;
        self.run(|ghc| {
            ghc.args(["--make", "-j", "-v0", "-outputdir"]).arg(&objects);
            ghc.arg("-o").arg(&program).arg("-i");
            ghc.args(search_path.iter().map(|folder| format!("-i{}", folder.display())));
            ghc.args(entry_point).args(linking).args(self.flags()).arg(&source)
        })?;
        let package = main.component().map_or("", Component::package);
        let path = program.with_added_extension(env::consts::EXE_EXTENSION);
        Ok(self.program(path, package, Vec::new())?)
    }

    fn search_path<'f>(
        &self,
        files: impl Iterator<Item = &'f PackageFile>,
    ) -> io::Result<Vec<PathBuf>> {
        let (mut search_path, top) = (Vec::new(), self.scratch.work(""));
        for file in files {
            let folders: Vec<_> = match file.component() {
                Some(component) => (component.source_folders())
                    .map(|folder| self.scratch.folder_of(&folder))
                    .collect::<io::Result<_>>()?,
                // Any folder above a source may be where its module's name starts.
                None => (self.scratch.path_of(&file.source)?.ancestors().skip(1))
                    .take_while(|folder| *folder != top)
                    .map(PathBuf::from)
                    .collect(),
            };
            for folder in folders {
                if !search_path.contains(&folder) {
                    search_path.push(folder);
                }
            }
        }
        search_path.push(self.scratch.work(sources::ADDED));
        Ok(search_path)
    }

    fn with_cabal(&self, mut overlay: Overlay) -> Result<Vec<Program>, GhcError> {
        let mut tested = tested_packages(self.package);
        let (original, copy) = self.scratch.project_file("cabal.project.local");
        if tested.is_empty() {
            let name = self.package.root().and_then(|root| cabal_name(&Path::new(".").join(root)));
            tested.insert(name.ok_or_else(|| self.failure("there is no .cabal file"))?);
        }
        // Options on the command line would also rebuild every dependency.
        let mut settings = fs::read_to_string(original).unwrap_or_default();
        let (mut own, flags) = (own_packages(self.package), self.quoted_flags());
        own.extend(tested.iter().map(String::as_str));
        for name in own {
            let tests = if tested.contains(name) { "\n  tests: True" } else { "" };
            // With its own coverage on, cabal would move the files that say where counters are.
            let fixed = "optimization: False\n  coverage: False\n  library-coverage: False";
            _ = writeln!(settings, "\npackage {name}{tests}\n  {fixed}\n  ghc-options: {flags}");
        }
        overlay.insert(copy, settings);
        self.scratch.fill(&overlay)?;
        let products = self.scratch.work("dist");
        self.run(|cabal| {
            cabal.args(["v2-build", "--builddir"]).arg(&products);
            cabal.args(tested.iter().map(|name| format!("pkg:{name}:tests")))
        })?;
        let (plan, mut programs) = (Plan::read(&products)?, Vec::new());
        for package in &tested {
            for (path, tools) in plan.suites(package) {
                let is_program = path.is_file();
                let mut program = self.program(path, package, tools)?;
                // Only cabal knows how to start a suite of the type `detailed`.
                if !is_program {
                    let target = format!("{package}:test:{}", program.name);
                    let words = ["cabal", "v2-test", &target, "--builddir"].map(OsString::from);
                    program.command = [&words[..], &[products.clone().into()]].concat();
                }
                programs.push(program);
            }
        }
        Ok(programs)
    }

    fn with_stack(&self, overlay: &Overlay) -> Result<Vec<Program>, GhcError> {
        self.scratch.fill(overlay)?;
        let tested = tested_packages(self.package);
        // These options reach every local package that is built.
        let options = format!("--ghc-options={}", self.quoted_flags());
        self.run(|stack| {
            stack.arg("build").args(&tested).args(["--test", "--no-run-tests", "--fast", &options])
        })?;
        let search_path = self.run(|stack| stack.args(["path", "--bin-path"]))?;
        let tools: Vec<_> =
            env::split_paths(search_path.lines().last().unwrap_or_default()).collect();
        let targets = self.run(|stack| stack.args(["ide", "targets"]))?;
        let suites = targets.lines().filter_map(|line| line.trim().split_once(":test:"));
        let mut programs = Vec::new();
        for (package, suite) in suites.filter(|(package, _)| tested.contains(*package)) {
            // Cabal, which Stack drives, links a suite at build/NAME/NAME.
            let file = Path::new(suite).with_added_extension(env::consts::EXE_EXTENSION);
            let ending = Path::new("build").join(suite).join(file);
            let products = WalkDir::new(self.folder_of(package)?.join(".stack-work"));
            let found = products.into_iter().flatten().filter(|it| it.path().ends_with(&ending));
            // Another compiler may have left one too.
            let newest =
                found.max_by_key(|it| it.metadata().ok().and_then(|it| it.modified().ok()));
            if let Some(entry) = newest {
                programs.push(self.program(entry.into_path(), package, tools.clone())?);
            }
        }
        Ok(programs)
    }
}
