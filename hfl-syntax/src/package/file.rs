//! One source of a package, with the settings under which it is built.

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

use super::Component;
use super::manifest::Stanza;
use super::outline::{Outline, operands};
use super::project::Standing;
use crate::lexer::expand;
use crate::{Compiler, Extensions, Name, SourceFile};

/// The options of GHC that let through, or rewrite, what hfl would refuse.
const UNMODELLED_OPTIONS: [&str; 5] = ["-fplugin", "-fdefer-", "-pgmL", "-pgmP", "-optP-include"];

/// Why a file belongs to its package.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// It is code under test.
    Code,
    /// It is part of a test suite.
    Test,
}

/// One source of a [`Package`](super::Package).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PackageFile {
    /// Its path and text.
    pub source: SourceFile,
    /// Why it is there.
    pub role: Role,
    /// The extensions that the package turns on for it.
    pub extensions: Extensions,
    /// The same as the package file spells them, those that hfl ignores included.
    pub extension_names: Vec<String>,
    /// Whether its [entry point](Self::entry_point) runs tests. Code under test may hold its own.
    pub is_test_main: bool,
    /// Whether it asks hspec-discover to write its text.
    pub discovers_specs: bool,
    /// How to load it, if it is a student's.
    pub submitted: Option<super::Submitted>,
    pub(super) component: Option<Component>,
    pub(super) outline: Arc<Outline>,
}

impl PackageFile {
    /// A file with the default extensions. Its text decides whether it is a test main.
    pub fn new(source: SourceFile, role: Role) -> Self {
        let mut file = Self::with_settings(source, role, None);
        file.is_test_main = file.seems_test_main();
        file
    }

    pub(super) fn with_settings(
        source: SourceFile,
        role: Role,
        component: Option<Component>,
    ) -> Self {
        let extension_names =
            component.as_ref().map(|it| it.stanza().extension_names.clone()).unwrap_or_default();
        let mut extensions = Extensions::default();
        extension_names.iter().for_each(|name| extensions.apply(name));
        let mut file = Self {
            outline: Outline::of(&source, extensions).into(),
            source,
            role,
            extensions,
            extension_names,
            is_test_main: false,
            discovers_specs: false,
            submitted: None,
            component,
        };
        file.discovers_specs = file.preprocessor() == Some("hspec-discover");
        file
    }

    /// Whether it would be taken for a suite where no package file names one.
    pub(super) fn seems_test_main(&self) -> bool {
        let has_main = self.outline.defines_main || self.main_is().is_some();
        self.discovers_specs
            || has_main && (self.role == Role::Test || self.outline.imports_runner())
    }

    /// The library, executable or suite that it is built for, if a package file says.
    pub fn component(&self) -> Option<&Component> {
        self.component.as_ref()
    }

    /// The `.hs-boot` file beside it, if there is one.
    pub fn boot_file(&self) -> Option<Self> {
        let mut path = self.source.path().as_os_str().to_owned();
        path.push("-boot");
        let source = self.source.setup()?.tree.read(Path::new(&path)).ok()?;
        Some(Self { source: source.preprocessed_like(&self.source), ..self.clone() })
    }

    /// Its code, followed by what the C preprocessor makes of that, includes and all.
    pub fn expanded_code(&self) -> Cow<'_, str> {
        let code = self.source.code();
        let expanded = expand(&self.source, &code, self.extensions).ok().flatten();
        expanded.map_or(code, |(code, mapped)| (code + &mapped.text).into())
    }

    /// The modules that it imports, as far as its tokens tell.
    pub fn imports(&self) -> &[Name] {
        &self.outline.imports
    }

    /// The release of GHC that its package asks for.
    pub fn compiler(&self) -> Compiler {
        self.component().map_or(Compiler::default(), Component::compiler)
    }

    /// Whether it is from another package of the project, whose own tests are not to be run.
    pub fn is_elsewhere(&self) -> bool {
        self.component().is_some_and(|it| it.standing != Standing::Chosen)
    }

    /// The name of the action that a program starts with: `main`, unless `-main-is` says otherwise.
    pub fn entry_point(&self) -> &str {
        self.main_is().map_or("main", |(_, function)| function)
    }

    /// The module and the function that `-main-is` names.
    pub(super) fn main_is(&self) -> Option<(&str, &str)> {
        let named = *operands(self.options(), "-main-is").last()?;
        let (module, last) = named.rsplit_once('.').unwrap_or(("Main", named));
        Some(if last.starts_with(char::is_uppercase) { (named, "main") } else { (module, last) })
    }

    /// Whether it may have tests that no suite calls: examples, properties or a `main` of its own.
    pub fn may_hold_tests(&self) -> bool {
        let Outline { has_tests, defines_main, .. } = *self.outline;
        let has_suite = self.role == Role::Code && defines_main && self.outline.imports_runner();
        !self.is_elsewhere() && (has_tests || has_suite)
    }

    /// Whether it is a program that does nothing but run doctest.
    pub fn only_runs_doctest(&self) -> bool {
        self.preprocessor().is_some_and(|program| program.starts_with("doctest-"))
            || self.outline.imports_any(&["Test.DocTest"]) && !self.outline.imports_runner()
    }

    /// A setting that hfl does not follow, and without which the file may seem wrong when it is not.
    pub fn unmodelled_setting(&self) -> Option<String> {
        let is_unmodelled =
            |option: &&String| UNMODELLED_OPTIONS.iter().any(|it| option.starts_with(it));
        let option = self.options().find(is_unmodelled).map(|it| format!("GHC's option `{it}`"));
        option.or_else(|| self.stanza()?.unmodelled.clone())
    }

    /// The program that GHC passes its text through, as `-F -pgmF` asks.
    pub fn preprocessor(&self) -> Option<&str> {
        let program = *operands(self.options(), "-pgmF").last()?;
        let is_on = self.options().any(|option| option == "-F");
        Path::new(program).file_name().filter(|_| is_on)?.to_str()
    }

    pub(super) fn options(&self) -> impl Iterator<Item = &String> {
        self.stanza().into_iter().flat_map(|stanza| &stanza.options).chain(&self.outline.options)
    }

    pub(super) fn stanza(&self) -> Option<&Stanza> {
        self.component().map(Component::stanza)
    }
}
