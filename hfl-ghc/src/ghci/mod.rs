//! Type-checking a package with the installed GHC.

mod oracle;
mod session;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use hfl_blame::{CheckMethod, Rejection, investigate};
use hfl_eval::{LoadError, Monitor};
use hfl_syntax::{Class, Diagnostic, Package, PackageFile, Role, parse_module};
use hfl_system::same_file;
use tempfile::TempDir;

use self::oracle::Ghci;
use self::session::Session;
use crate::messages::messages;
use crate::project::choose_tool;
use crate::scratch::Scratch;
use crate::{BuildTool, Driver, Ghc, GhcError, sources};

/// Checks without making code, and prints each message plainly with its whole range.
const FLAGS: &str = "-v0 -w -fno-code -fwrite-interface -ferror-spans -fdiagnostics-color=never \
                     -fno-diagnostics-show-caret -dppr-cols=10000";

/// Lets a `Main` have no `main`, which GHCi allows of itself only when it makes code.
const NO_MAIN: &str = ":set -main-is NoSuchModule";

impl Driver<'_> {
    /// Checks every file, and explains the errors of the first that has any.
    pub fn check(
        self,
        package: &Package,
        method: CheckMethod,
    ) -> Result<Option<Rejection>, GhcError> {
        let project = Project::new(package, self, method)?;
        // The files of one component have the same settings, and share a GHCi.
        let mut components = BTreeMap::<_, Vec<usize>>::new();
        for (index, file) in package.files().iter().enumerate() {
            components
                .entry((file.role == Role::Test, &file.extension_names))
                .or_default()
                .push(index);
        }
        components.values().find_map(|files| project.check(files).transpose()).transpose()
    }
}

struct Project<'a> {
    package: &'a Package,
    ghc: &'a Ghc,
    monitor: &'a Monitor,
    method: CheckMethod,
    tool: BuildTool,
    scratch: TempDir,
    /// Stack builds beside the sources, so it is given a copy of them.
    copy: Option<Scratch>,
    /// Each file's absolute path, and its module's name.
    modules: Vec<(PathBuf, String)>,
}

impl<'a> Project<'a> {
    fn new(
        package: &'a Package,
        driver: Driver<'a>,
        method: CheckMethod,
    ) -> Result<Self, GhcError> {
        let Driver { settings: ghc, monitor, .. } = driver;
        let scratch = tempfile::tempdir()?;
        let tool = ghc.tool.map_or_else(|| choose_tool(package), Ok)?;
        let copy =
            (tool == BuildTool::Stack).then(|| Scratch::new(package, tool, driver)).transpose()?;
        if let Some(copy) = &copy {
            copy.fill(&sources::overlay(package.files(), Default::default(), tool, copy)?)?;
        }
        let locate = |(index, file): (usize, &PackageFile)| {
            let name = parse_module(&file.source, file.extensions).module.name().to_owned();
            if let Some(copy) = &copy {
                return Ok((copy.path_of(&file.source)?, name));
            }
            let is_plain = fs::read(file.source.path())
                .is_ok_and(|bytes| bytes == file.source.text().as_bytes());
            if package.root().is_some() && is_plain {
                return Ok((file.source.path().canonicalize()?, name));
            }
            // GHC needs a file, and reads only UTF-8.
            let path = scratch.path().join(format!("{index}/{}.hs", name.replace('.', "/")));
            fs::create_dir_all(path.parent().unwrap_or(scratch.path()))?;
            fs::write(&path, &*file.source.code())?;
            Ok((path, name))
        };
        let modules = package.files().iter().enumerate().map(locate).collect::<io::Result<_>>()?;
        Ok(Self { package, ghc, monitor, method, tool, scratch, copy, modules })
    }

    fn start(&self, first: usize) -> Result<Session<'a>, GhcError> {
        let (file, (path, name)) = (&self.package.files()[first], &self.modules[first]);
        // Cabal finds a component from a module or a file, but takes no path with a space.
        let target = if name == "Main" { path.as_os_str() } else { name.as_ref() };
        // GHCi shows no prompt unless it starts with some verbosity.
        let options =
            self.ghc.options.iter().map(String::as_str).chain(["-ignore-dot-ghci", "-v1"]);
        let mut command = Command::new(self.tool.to_string());
        match self.tool {
            BuildTool::Ghc => command
                .arg("--interactive")
                .args(file.extension_names.iter().map(|name| format!("-X{name}")))
                .args(options),
            BuildTool::Cabal => (command
                .args(["v2-repl", "--repl-options=-fno-code", "--builddir"])
                .arg(self.scratch.path().join("dist")))
            .args(options.map(|option| format!("--repl-options={option}")))
            .arg(target),
            BuildTool::Stack => command
                .args(["ghci", "--no-load"])
                .args(options.map(|option| format!("--ghci-options={option}")))
                .arg(path),
        };
        if let Some(copy) = &self.copy {
            command.current_dir(&copy.root);
        } else if self.tool != BuildTool::Ghc {
            command.current_dir(self.package.root().unwrap_or(Path::new(".")));
        }
        let mut session = Session::start(self.tool, command, self.monitor.flag())?;
        let folders: BTreeSet<_> = self
            .modules
            .iter()
            .filter_map(|(path, name)| path.ancestors().nth(name.split('.').count()))
            .collect();
        let search_path: Vec<_> =
            folders.into_iter().map(|folder| quoted(format!("-i{}", folder.display()))).collect();
        let products = quoted(self.scratch.path());
        session.ask(
            &format!(":set {FLAGS} -outputdir {products} {}", search_path.join(" ")),
            self.ghc.time_limit,
        )?;
        Ok(session)
    }

    fn check(&self, files: &[usize]) -> Result<Option<Rejection>, GhcError> {
        let files: Vec<_> =
            files.iter().copied().filter(|&it| !self.package.files()[it].discovers_specs).collect();
        let Some(&first) = files.first() else { return Ok(None) };
        let mut session = self.start(first)?;
        if files.iter().any(|&index| is_script(&self.package.files()[index])) {
            session.ask(NO_MAIN, self.ghc.time_limit)?;
        }
        // Two modules of one name, such as two `Main`s, cannot be loaded together.
        let mut loads: Vec<BTreeMap<&str, String>> = Vec::new();
        for (path, name) in files.iter().map(|&index| &self.modules[index]) {
            let free = loads
                .iter()
                .position(|load| !load.contains_key(name.as_str()))
                .unwrap_or(loads.len());
            loads.resize_with(loads.len().max(free + 1), BTreeMap::new);
            loads[free].insert(name, quoted(path));
        }
        for load in loads {
            // An interface left by another module of the same name must not be taken for this one's.
            let _ = fs::remove_file(self.scratch.path().join("Main.hi"));
            let output = session.ask(
                &format!(":load {}", Vec::from_iter(load.into_values()).join(" ")),
                Duration::MAX,
            )?;
            let errors: Vec<_> =
                messages(&output).into_iter().filter(|message| message.is_error()).collect();
            let Some(error) = errors.first() else { continue };
            let index = self.modules.iter().position(|(path, _)| same_file(path, error.file));
            let file =
                &self.package.files()[index.ok_or_else(|| session.failed(output.clone()))?];
            let diagnostics = errors
                .iter()
                .filter(|it| it.file == error.file)
                .map(|it| it.diagnostic(&file.source));
            return self.explain(session, file, diagnostics.collect()).map(Some);
        }
        Ok(None)
    }

    fn explain(
        &self,
        mut session: Session,
        file: &PackageFile,
        diagnostics: Vec<Diagnostic>,
    ) -> Result<Rejection, GhcError> {
        if diagnostics.iter().any(|diagnostic| diagnostic.class != Class::Type) {
            return Ok(Rejection::Load(LoadError::new(&file.source, file.role, diagnostics)));
        }
        session.ask(NO_MAIN, self.ghc.time_limit)?;
        let oracle = Ghci::new(
            session,
            self.scratch.path().join("Variant.hs"),
            &file.source,
            self.ghc.time_limit,
        );
        let found = investigate(&oracle, file, diagnostics, self.method, self.monitor);
        found.map(|it| Rejection::IllTyped(it.into())).map_err(|_| oracle.failure())
    }
}

/// Whether the file has neither a header nor a `main`.
fn is_script(file: &PackageFile) -> bool {
    let module = parse_module(&file.source, file.extensions).module;
    let mut defined = module.decls.iter().flat_map(|decl| decl.defined_values());
    module.header.is_none() && defined.all(|it| it.name != "main")
}

/// GHCi reads an argument as a Haskell string, and would run what followed a line break.
fn quoted(argument: impl AsRef<Path>) -> String {
    let escape = |c: char| {
        if matches!(c, '"' | '\\') || c.is_control() {
            format!("\\{}\\&", c as u32)
        } else {
            c.into()
        }
    };
    format!("\"{}\"", argument.as_ref().to_string_lossy().chars().map(escape).collect::<String>())
}
