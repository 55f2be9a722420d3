//! What the tests ask of a submission: its modules, and the names in them.

use std::collections::BTreeSet;

use hfl_load::{LoadError, Loader, Typing};
use hfl_syntax::ast::{self, DeclKind, Import, Item, NodeId, QualifiedName};
use hfl_syntax::{
    Class, Diagnostic, Extensions, Name, Package, Role, SourceFile, Span, parse_expression_at,
    parse_module,
};
use hfl_test::{GeneratedTest, List, Tests};
use hfl_types::{BinderSource, Use, Uses};

#[derive(Clone, Debug, Default)]
pub(super) struct Demands {
    /// The modules that the tests import from a submission, or else the reference's.
    pub modules: Vec<Name>,
    /// The tests' imports of them.
    pub imports: Vec<Import>,
    /// Where the tests use a name that only a submission can give.
    pub uses: Vec<Use>,
    /// Those names, and the functions that generated tests call.
    pub names: BTreeSet<Name>,
    /// The values and types that the tests have for themselves, whatever a submission exports.
    pub reserved: BTreeSet<Name>,
    /// Whether the tests' verdict may be the exit status of their `main`.
    pub ends_by_exit: bool,
}

impl Demands {
    pub fn of(
        tests: &Tests,
        reference: Option<&SourceFile>,
        generated: &[GeneratedTest],
    ) -> Result<Self, LoadError> {
        let mut demands = Self::default();
        for file in tests.files() {
            match tests {
                Tests::Outputs(_) => _ = demands.names.insert("main".into()),
                Tests::Suite(_) => demands.read_suite(file)?,
                _ => demands.read_list(file)?,
            }
        }
        demands.names.extend(demands.uses.iter().map(|it| it.name.name.clone()));
        demands.names.extend(generated.iter().map(|test| test.function().into()));
        if let (Some(reference), []) = (reference, &demands.modules[..]) {
            demands
                .modules
                .extend(parse(reference)?.name.map(|it| it.name).filter(|name| name != "Main"));
        }
        Ok(demands)
    }

    fn read_suite(&mut self, file: &SourceFile) -> Result<(), LoadError> {
        let syntax = parse(file)?;
        let uses = Uses::of_module(&syntax);
        let is_imported =
            |it: &&Use| it.binder.is_none_or(|at| uses.binders[at].source == BinderSource::Import);
        let mut defined: BTreeSet<Name> =
            syntax.decls.iter().flat_map(ast::Decl::defined_values).map(|it| it.name).collect();
        defined.extend(syntax.decls.iter().filter_map(|decl| match &decl.kind {
            DeclKind::Data(it) => Some(it.name.name.clone()),
            DeclKind::Synonym(it) => Some(it.name.name.clone()),
            DeclKind::Class(it) => Some(it.name.name.clone()),
            _ => None,
        }));
        let mut free: Vec<Use> = uses.uses.iter().filter(is_imported).cloned().collect();
        free.retain(|it| it.name.qualifier.is_some() || !defined.contains(&it.name.name));

        let imports = |name: &str| syntax.imports.iter().any(|it| it.module.name.starts_with(name));
        let expects_exit =
            free.iter().any(|it| it.name.name == "ExitSuccess") && imports("Test.Hspec");
        self.ends_by_exit = (imports("System.Exit") || !imports("Test.")) && !expects_exit;
        let borrowed = self.sort(file, &syntax.imports, free, |name| name.starts_with("Test."))?;
        // A suite that has only the libraries' names would test the libraries, if those won.
        if !self.uses.is_empty() {
            self.reserved = borrowed;
        }
        self.reserved.extend(defined);
        let listed =
            self.imports.iter().filter(|it| !it.hiding).flat_map(|it| it.items.iter().flatten());
        let listed = listed.map(|(Item::Value(it) | Item::Type(it, _))| &it.name.name);
        for name in listed.chain(self.uses.iter().map(|it| &it.name.name)) {
            self.reserved.remove(name);
        }
        Ok(())
    }

    fn read_list(&mut self, file: &SourceFile) -> Result<(), LoadError> {
        let (list, mut free) = (List::of(file), Vec::new());
        for &line in &list.lines {
            let expression =
                parse_expression_at(file, line, Extensions::default(), &mut NodeId::default());
            let expression =
                expression.map_err(|error| LoadError::new(file, Role::Test, vec![error]))?;
            free.extend(Uses::of_expression(&expression).free().cloned());
        }
        // A list need not import the submission, so a name such as `Data.Lost` is a slip.
        let is_library = |name: &str| {
            let top = name.split_inclusive('.').next().filter(|top| top.ends_with('.'));
            top.is_some_and(|top| {
                hfl_library::world().library_names().any(|it| it.starts_with(top))
            })
        };
        let borrowed =
            self.sort(&list.imports, &parse(&list.imports)?.imports, free, is_library)?;
        if self.uses.is_empty() {
            self.names.extend(borrowed);
        }
        // A bare `insert` may be the task, but `Map.insert` lacks its import.
        let is_borrowed = |it: &&Use| {
            let has_it = |module: &&str| {
                hfl_library::world().library_global(module, &it.name.name).is_some()
            };
            it.name.qualifier.is_some()
                && self.modules.is_empty()
                && ["Data.List", "Data.Map", "Data.Set", "Data.Text"].iter().any(has_it)
        };
        let Some(Use { name, span, .. }) = self.uses.iter().find(is_borrowed) else {
            return Ok(());
        };
        let error = Diagnostic::new(
            Class::Scope,
            "not-in-scope",
            *span,
            format!("`{name}` is not in scope"),
        );
        Err(LoadError::new(
            file,
            Role::Test,
            vec![error.note("A list of tests may begin with `import` lines.")],
        ))
    }

    /// Notes the imports and uses that are a submission's to meet, and gives the libraries' names.
    fn sort(
        &mut self,
        file: &SourceFile,
        imports: &[Import],
        free: Vec<Use>,
        is_library: impl Fn(&str) -> bool,
    ) -> Result<BTreeSet<Name>, LoadError> {
        let world = hfl_library::world();
        let (libraries, own): (Vec<_>, Vec<_>) = imports.iter().partition(|it| {
            is_library(&it.module.name) || world.library_module(&it.module.name).is_some()
        });
        for import in own {
            if !self.modules.contains(&import.module.name) {
                self.modules.push(import.module.name.clone());
            }
            self.imports.push(import.clone());
        }
        // The same text with all else blanked, so that an error in an import is shown in its place.
        let mut text: Vec<u8> =
            file.text().bytes().map(|byte| if byte == b'\n' { byte } else { b' ' }).collect();
        let code = file.code();
        for import in libraries {
            text[import.span.range()].copy_from_slice(&code.as_bytes()[import.span.range()]);
        }
        let text = SourceFile::new("<imports>", String::from_utf8_lossy(&text));
        let mut header = hfl_syntax::PackageFile::new(text, Role::Test);
        header.extensions = parse(file)?.extensions;
        let package = Package::from_files(None, vec![header]);
        let mut loader = Loader::new(&package, Typing::Checked);
        let header =
            loader.load(0).map_err(|error| LoadError::new(file, Role::Test, error.diagnostics))?;
        let (scope, world) = (&loader.modules()[header].checked, loader.world());

        let mut borrowed = BTreeSet::new();
        for found in free {
            let QualifiedName { qualifier, name } = &found.name;
            let is_in_full =
                qualifier.as_ref().is_some_and(|module| world.library_module(module).is_some());
            if scope.lookup(world, &found.name).is_none() && !is_in_full {
                self.uses.push(found);
            } else if qualifier.is_none() && !name.starts_with(['(', '[']) && name != ":" {
                borrowed.insert(name.clone());
            }
        }
        Ok(borrowed)
    }

    /// An answer that has each function at every type.
    pub fn blank_answer(&self) -> SourceFile {
        let functions = self
            .names
            .iter()
            .filter(|name| !QualifiedName::plain((*name).clone()).is_constructor());
        let stubs = functions.map(|name| {
            let is_operator = QualifiedName::plain(name.clone()).is_operator();
            let name = if is_operator { format!("({name})") } else { name.to_string() };
            format!("{name} :: a\n{name} = Prelude.undefined\n")
        });
        SourceFile::new(
            "<answer>",
            format!("import qualified Prelude\n{}", stubs.collect::<String>()),
        )
    }

    /// The first function of the submission's that a line of a list names.
    pub fn first_in<'a>(&self, line: &'a str) -> Option<&'a str> {
        let mut words =
            line.split(|letter: char| !letter.is_alphanumeric() && !"_'".contains(letter));
        words.find(|word| !word.starts_with(char::is_uppercase) && self.names.contains(*word))
    }

    /// The value, type or module that is named at some place in the tests.
    pub fn name_at(&self, file: &SourceFile, span: Span) -> Name {
        let used = self.uses.iter().find(|it| it.span == span);
        used.map_or_else(
            || file.slice(span).trim_matches(['(', ')']).into(),
            |it| it.name.name.clone(),
        )
    }
}

fn parse(file: &SourceFile) -> Result<ast::Module, LoadError> {
    let parsed = parse_module(file, Extensions::default());
    match parsed.diagnostics[..] {
        [] => Ok(parsed.module),
        _ => Err(LoadError::new(file, Role::Test, parsed.diagnostics)),
    }
}
