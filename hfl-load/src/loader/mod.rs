//! Parsing and checking a package's modules, imports first.

mod boot;
mod cache;
mod downloads;
mod draft;
mod gaps;
mod imports;

use std::path::PathBuf;
use std::sync::OnceLock;

use hfl_syntax::ast::{self, Expr, NodeId};
use hfl_syntax::{Extensions, Package, PackageFile, Role, SourceFile, Span, with_stack};
use hfl_types::{Binding, Checked, GlobalId, Goal, Grain, ModuleId, Options, World};
use rustc_hash::FxHashMap;

use self::boot::Boots;
use self::downloads::Downloads;
use self::draft::Draft;
use crate::{Flows, LoadError, Program, UserModule, submitted};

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
enum Progress<T> {
    Waiting,
    Importing,
    Loaded(T),
}

impl<T> Progress<T> {
    fn stage(&self) -> Progress<()> {
        match self {
            Self::Waiting => Progress::Waiting,
            Self::Importing => Progress::Importing,
            Self::Loaded(_) => Progress::Loaded(()),
        }
    }
}

/// Builds a [`Program`] from the parts of a package that are asked for.
///
/// An error leaves it as it was, but for the imports that did load.
#[derive(Clone)]
pub struct Loader<'a> {
    package: &'a Package,
    options: Options,
    carries_on: bool,
    allows_gaps: bool,
    world: World,
    modules: Vec<UserModule>,
    /// The code of added expressions, and of dependencies.
    other_code: Vec<Binding>,
    progress: Vec<Progress<ModuleIndex>>,
    /// The modules of dependencies, which the rest of hfl takes no more notice of than of bundled ones.
    dependencies: FxHashMap<PathBuf, Progress<ModuleId>>,
    downloads: Downloads,
    boots: Boots,
    flows: Flows,
}

impl<'a> Loader<'a> {
    /// A loader that has only the bundled libraries and the package's dependencies so far.
    pub fn new(package: &'a Package, typing: Typing) -> Self {
        let mut loader = Self {
            package,
            options: Options { untyped: typing == Typing::Untyped, ..Options::default() },
            carries_on: package.files().iter().any(|file| file.submitted.is_some()),
            allows_gaps: false,
            world: hfl_library::world().clone(),
            modules: Vec::new(),
            other_code: Vec::new(),
            dependencies: FxHashMap::default(),
            downloads: Downloads::default(),
            boots: Boots::default(),
            flows: Flows::default(),
            progress: vec![Progress::Waiting; package.files().len()],
        };
        if typing == Typing::Checked {
            loader.preload_dependencies();
        }
        loader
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

    /// From now on, lets a name or an instance that the bundled libraries lack stop only the code
    /// that reaches it, as it always does in a dependency.
    pub fn allow_gaps(&mut self) {
        self.allows_gaps = true;
    }

    /// From now on, makes code to read and not to run: see [`Options::erased`].
    pub fn erase_dictionaries(&mut self) {
        self.options.erased = true;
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
        let index = self.load_file(file)?;
        self.keep_promises().map(|()| index)
    }

    fn load_file(&mut self, file: usize) -> Result<ModuleIndex, LoadError> {
        if let Progress::Loaded(index) = self.progress[file] {
            return Ok(index);
        }
        let mut entry = self.package.files()[file].clone();
        if let Some(written) = self.package.discovered_text(file) {
            (entry.source, entry.extensions) = (written, Extensions::default());
        }
        self.progress[file] = Progress::Importing;
        let record = self.options.record && entry.role == Role::Code;
        let loaded = self.parse_with_imports(&entry, self.carries_on).and_then(|mut draft| {
            submitted::prepare(&mut draft.parsed.module, self.package, file);
            let mut checked =
                self.check_against_boot(&mut draft, Options { record, ..self.options })?;
            if let Some(terms) = &entry.submitted {
                submitted::restrain(&mut self.world, &mut checked, terms);
            }
            Ok(self.keep(draft, Some(file), checked))
        });
        self.progress[file] = loaded.as_ref().map_or(Progress::Waiting, |&i| Progress::Loaded(i));
        loaded
    }

    /// Adds generated test code. It may import `Hfl.*`, and the package's modules.
    pub fn add_source(&mut self, source: &SourceFile) -> Result<ModuleIndex, LoadError> {
        let entry = PackageFile::new(source.clone(), Role::Test);
        let mut draft = Draft::parse(&entry, self.carries_on)?;
        for ast::Import { module, .. } in &draft.parsed.module.imports {
            let is_loaded = self.modules.iter().any(|it| it.syntax.name() == module.name);
            if let Some(file) =
                self.package.resolve_from(&entry, &module.name).filter(|_| !is_loaded)
            {
                self.load(file)?;
            }
        }
        let options = Options { internal: true, record: false, ..self.options };
        let checked = self.check(&mut draft, options)?;
        Ok(self.keep(draft, None, checked))
    }

    /// Adds generated imports and settings, to be a scope that also has all of a module's.
    pub fn add_prompt(
        &mut self,
        inside: ModuleIndex,
        source: &SourceFile,
    ) -> Result<ModuleIndex, LoadError> {
        let index = self.add_source(source)?;
        let [prompt, module] =
            self.modules.get_disjoint_mut([index, inside]).expect("the prompt is new");
        prompt.checked.look_inside(&module.checked);
        let added = Vec::from_iter(prompt.syntax.extensions.iter());
        prompt.syntax.extensions = module.syntax.extensions.with(&added);
        Ok(index)
    }

    /// Adds another version of the package's file with this index, as test code that nothing imports.
    pub fn add_reference(
        &mut self,
        source: &SourceFile,
        file: usize,
    ) -> Result<ModuleIndex, LoadError> {
        let original = &self.package.files()[file];
        let mut entry = original.clone();
        (entry.source, entry.role) =
            (source.clone().preprocessed_like(&original.source), Role::Test);
        let mut draft = self.parse_with_imports(&entry, self.carries_on)?;
        // Under its own name it would hide the original.
        if let Some(header) = &mut draft.parsed.module.name {
            header.name = format!("{}'", header.name).into();
        }
        let checked = self.check(&mut draft, self.options)?;
        let index = self.keep(draft, None, checked);
        self.keep_promises().map(|()| index)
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
        expression: Expr,
        goal: &Goal,
    ) -> Result<GlobalId, LoadError> {
        let scope = self.modules[scope].checked.without_code();
        self.add_expression_in(&scope, source, expression, goal)
    }

    /// The same in some view of a module's scope.
    pub fn add_expression_in(
        &mut self,
        scope: &Checked,
        source: &SourceFile,
        mut expression: Expr,
        goal: &Goal,
    ) -> Result<GlobalId, LoadError> {
        let checked = (self.world.check_expression(scope, source, &mut expression, goal))
            .map_err(|diagnostics| LoadError::new(source, Role::Test, diagnostics))?;
        let binding = self.world.add_expression(scope.module, checked);
        let global = binding.global;
        self.other_code.push(binding);
        Ok(global)
    }

    /// The same for an expression that is the whole of `source`.
    pub fn add_text(
        &mut self,
        scope: ModuleIndex,
        source: &SourceFile,
        goal: &Goal,
    ) -> Result<GlobalId, LoadError> {
        let (mut next_id, all) = (self.modules[scope].syntax.next_id, 0..source.text().len());
        let expression = self.parse_expression(scope, source, all.into(), &mut next_id)?;
        self.add_expression(scope, source, expression, goal)
    }

    /// Loads the scope that GHCi would start in: the first file's, or else the Prelude's.
    pub fn prompt(&mut self) -> Result<ModuleIndex, LoadError> {
        match self.package.files() {
            [] => self.add_source(&SourceFile::new("<prompt>", "")),
            _ => self.load(0),
        }
    }

    /// The program, whose code under test counts what it evaluates.
    pub fn finish(self) -> Program {
        Program::new(self.package, self.world, self.modules, self.other_code, true, self.flows)
    }

    /// The program, without counters.
    pub fn finish_uncounted(self) -> Program {
        Program::new(
            self.package,
            self.world,
            self.modules,
            self.other_code,
            false,
            Flows::default(),
        )
    }

    fn parse_with_imports<'f>(
        &mut self,
        entry: &'f PackageFile,
        carries_on: bool,
    ) -> Result<Draft<'f>, LoadError> {
        let mut draft = Draft::parse(entry, carries_on)?;
        with_stack(|| self.load_imports(&mut draft))?;
        Ok(draft)
    }

    fn check(&mut self, draft: &mut Draft, options: Options) -> Result<Checked, LoadError> {
        let PackageFile { source, role, .. } = draft.entry;
        if draft.carries_on {
            let grain = if *role == Role::Code { Grain::Definition } else { Grain::Expression };
            let mut checked = self.world.salvage_module(source, &mut draft.parsed, options, grain);
            checked.errors = draft.excuse(std::mem::take(&mut checked.errors));
            return Ok(checked);
        }
        let checked = match &draft.parsed.diagnostics[..] {
            [] => self.world.check_module(source, &mut draft.parsed.module, options),
            syntax_errors => Err(syntax_errors.to_vec()),
        };
        let mut errors = match checked {
            Ok(checked) => return Ok(checked),
            Err(errors) => errors,
        };
        if self.may_have_gaps(draft, &errors) {
            let mut parsed = draft.parsed.clone();
            let checked =
                self.world.check_round_gaps(source, &mut parsed, options, draft.is_dependency);
            if let Some(checked) = checked {
                draft.parsed = parsed;
                return Ok(checked);
            }
        }
        self.explain_missing_modules(draft, &mut errors);
        Err(draft.error(errors))
    }

    fn keep(&mut self, draft: Draft, file: Option<usize>, checked: Checked) -> ModuleIndex {
        let (id, source, role) = (checked.module, draft.entry.source.clone(), draft.entry.role);
        let (syntax, spans) = (draft.parsed.module, OnceLock::new());
        self.modules.push(UserModule { id, source, role, file, syntax, checked, spans });
        self.modules.len() - 1
    }
}
