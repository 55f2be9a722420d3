//! Parsing and checking a package's modules, imports first.

use std::sync::OnceLock;

use hfl_syntax::ast::{self, Expr, NodeId};
use hfl_syntax::{
    Class, Diagnostic, Extensions, Package, Parsed, Role, SourceFile, Span, parse_module,
    with_stack,
};
use hfl_types::{Binding, GlobalId, Goal, Grain, Options, World};

use crate::{Flows, LoadError, Program, UserModule};

/// Whether types are checked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Typing {
    /// GHC's rules hold.
    #[default]
    Checked,
    /// Types are ignored, a module's own and first definitions win, and `Eq`, `Ord`, `Show` and
    /// the numeric classes look at the values that they are given.
    Untyped,
}

/// A loaded module's position in [`Program::modules`].
pub type ModuleIndex = usize;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Waiting,
    Importing,
    Loaded(ModuleIndex),
}

/// Builds a [`Program`] from the parts of a package that are asked for.
///
/// An error leaves it as it was, but for the imports that did load.
#[derive(Clone)]
pub struct Loader<'a> {
    package: &'a Package,
    options: Options,
    carries_on: bool,
    world: World,
    modules: Vec<UserModule>,
    expressions: Vec<Binding>,
    progress: Vec<Progress>,
    flows: Flows,
}

impl<'a> Loader<'a> {
    /// A loader that has only the bundled libraries so far.
    pub fn new(package: &'a Package, typing: Typing) -> Self {
        Self {
            package,
            options: Options { untyped: typing == Typing::Untyped, ..Options::default() },
            carries_on: false,
            world: hfl_library::world().clone(),
            modules: Vec::new(),
            expressions: Vec::new(),
            flows: Flows::default(),
            progress: vec![Progress::Waiting; package.files().len()],
        }
    }

    /// From now on, keeps the type of each node and the meaning of each name in code under test.
    pub fn record_facts(&mut self) {
        self.options.record = true;
    }

    /// From now on, loads a module in spite of its errors, which [`UserModule::error`] then gives.
    ///
    /// In code under test, a definition with an error stops the program if it is reached. In tests,
    /// only the expression that has the error does, such as the use of a name that the code lacks.
    pub fn carry_on(&mut self) {
        self.carries_on = true;
    }

    /// Has the code under test record these flows.
    pub fn trace_flows(&mut self, flows: Flows) {
        self.flows = flows;
    }

    /// The package that is being loaded.
    pub fn package(&self) -> &'a Package {
        self.package
    }

    /// Everything checked so far.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The modules loaded so far, each after those that it imports.
    pub fn modules(&self) -> &[UserModule] {
        &self.modules
    }

    /// Loads every file of the package.
    pub fn load_all(&mut self) -> Result<(), LoadError> {
        (0..self.package.files().len()).try_for_each(|file| self.load(file).map(drop))
    }

    /// Loads the package's file with this index, and whatever it imports.
    pub fn load(&mut self, file: usize) -> Result<ModuleIndex, LoadError> {
        if let Progress::Loaded(index) = self.progress[file] {
            return Ok(index);
        }
        let entry = &self.package.files()[file];
        // The text of an hspec-discover driver is replaced before GHC sees it.
        let blank = entry.discovers_specs.then(|| SourceFile::new(entry.source.path(), ""));
        let source = blank.as_ref().unwrap_or(&entry.source);
        let mut parsed = self.parse(source, entry.role, entry.extensions)?;

        self.progress[file] = Progress::Importing;
        let loaded = with_stack(|| self.load_imports(file, &mut parsed))
            .and_then(|()| self.check(source, entry.role, Some(file), parsed));
        self.progress[file] = loaded.as_ref().map_or(Progress::Waiting, |&i| Progress::Loaded(i));
        loaded
    }

    /// Adds generated test code. It may import `Hfl.*`, and the modules that are already loaded.
    pub fn add_source(&mut self, source: &SourceFile) -> Result<ModuleIndex, LoadError> {
        let parsed = self.parse(source, Role::Test, Extensions::default())?;
        self.check(source, Role::Test, None, parsed)
    }

    /// Adds another version of the package's file with this index, as test code that nothing imports.
    pub fn add_reference(
        &mut self,
        source: &SourceFile,
        file: usize,
    ) -> Result<ModuleIndex, LoadError> {
        let mut parsed = self.parse(source, Role::Test, self.package.files()[file].extensions)?;
        self.load_imports(file, &mut parsed)?;
        // Under its own name it would hide the original.
        if let Some(header) = &mut parsed.module.name {
            header.name = format!("{}'", header.name).into();
        }
        let index = self.check(source, Role::Test, Some(file), parsed)?;
        self.modules[index].file = None;
        Ok(index)
    }

    /// Parses the expression at `span` of `source`, to be used in a module's scope.
    ///
    /// Its nodes are numbered from `next_id`, which should start past the module's own.
    pub fn parse_expression(
        &self,
        scope: ModuleIndex,
        source: &SourceFile,
        span: Span,
        next_id: &mut NodeId,
    ) -> Result<Expr, LoadError> {
        let extensions = self.modules[scope].syntax.extensions;
        hfl_syntax::parse_expression_at(source, span, extensions, next_id)
            .map_err(|diagnostic| LoadError::new(source, Role::Test, vec![diagnostic]))
    }

    /// Makes an expression from `source` a new global, in a module's top-level scope.
    pub fn add_expression(
        &mut self,
        scope: ModuleIndex,
        source: &SourceFile,
        mut expression: Expr,
        goal: &Goal,
    ) -> Result<GlobalId, LoadError> {
        let scope = &self.modules[scope];
        let checked = (self.world.check_expression(&scope.checked, source, &mut expression, goal))
            .map_err(|diagnostics| LoadError::new(source, Role::Test, diagnostics))?;
        let binding = self.world.add_expression(scope.id, checked);
        let global = binding.global;
        self.expressions.push(binding);
        Ok(global)
    }

    /// The program, whose code under test counts what it evaluates.
    pub fn finish(self) -> Program {
        Program::new(self.package, self.world, self.modules, self.expressions, true, self.flows)
    }

    /// The program, without counters.
    pub fn finish_uncounted(self) -> Program {
        Program::new(
            self.package,
            self.world,
            self.modules,
            self.expressions,
            false,
            Flows::default(),
        )
    }

    fn load_imports(&mut self, file: usize, parsed: &mut Parsed) -> Result<(), LoadError> {
        let Parsed { module: syntax, diagnostics, broken } = parsed;
        for ast::Import { module, span, .. } in syntax.imports.clone() {
            let Some(imported) = self.package.resolve(file, &module.name) else { continue };
            if self.progress[imported] == Progress::Importing {
                let entry = &self.package.files()[file];
                let cycle = import_cycle(syntax.name(), &module, imported == file);
                if !self.carries_on {
                    return Err(LoadError::new(&entry.source, entry.role, vec![cycle]));
                }
                diagnostics.push(cycle);
                broken.push(ast::Broken { span, is_import: true, variable: None });
                syntax.imports.retain(|import| import.span != span);
                continue;
            }
            self.load(imported)?;
        }
        Ok(())
    }

    fn check(
        &mut self,
        source: &SourceFile,
        role: Role,
        file: Option<usize>,
        mut parsed: Parsed,
    ) -> Result<ModuleIndex, LoadError> {
        let record = self.options.record && role == Role::Code;
        let options = Options { internal: file.is_none(), record, ..self.options };
        let checked = if self.carries_on {
            let grain = if role == Role::Code { Grain::Definition } else { Grain::Expression };
            self.world.salvage_module(source, &mut parsed, options, grain)
        } else {
            (self.world.check_module(source, &mut parsed.module, options))
                .map_err(|diagnostics| LoadError::new(source, role, diagnostics))?
        };
        let (id, source) = (checked.module, source.clone());
        self.modules.push(UserModule {
            id,
            source,
            role,
            file,
            syntax: parsed.module,
            checked,
            spans: OnceLock::new(),
        });
        Ok(self.modules.len() - 1)
    }

    fn parse(
        &self,
        source: &SourceFile,
        role: Role,
        defaults: Extensions,
    ) -> Result<Parsed, LoadError> {
        let parsed = parse_module(source, defaults);
        if parsed.diagnostics.is_empty() || self.carries_on {
            return Ok(parsed);
        }
        Err(LoadError::new(source, role, parsed.diagnostics))
    }
}

fn import_cycle(importer: &str, imported: &ast::Ident, is_itself: bool) -> Diagnostic {
    let error = |message| Diagnostic::new(Class::Scope, "import-cycle", imported.span, message);
    if is_itself {
        return error(format!("`{importer}` imports itself"));
    }
    error(format!("`{importer}` and `{}` depend on each other", imported.name))
        .here(format!("this module's own imports lead back to `{importer}`"))
        .note("move what both need into a third module")
}
