//! The type of the code at one place, and its values in a test.

use std::path::Path;

use hfl_edit::{Rewrite, Rewriter, fragments};
use hfl_load::{Loader, Typing, UserModule};
use hfl_syntax::ast::{Decl, DeclKind, Expr, ExprKind, Pattern};
use hfl_syntax::visit::Visit;
use hfl_syntax::{Name, Package, Place, Role, SourceFile, Span};
use hfl_types::{Resolution, Type, TypePrinter, Value, World};

use crate::{Call, Error, Options, Trace, View, trace};

/// The local constant whose evaluations stand for those of an expression.
const PROBE: &str = "hfl'probe";

/// The result of [`inspect`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Inspected {
    /// An expression, a pattern, or the name of a definition.
    pub place: Place,
    /// Its type there.
    pub ty: String,
    watched: Option<Watched>,
}

#[derive(Clone, Debug)]
enum Watched {
    /// The calls of the functions with this name.
    Calls(Name),
    /// The file, with the expression bound to the probe.
    Probed(SourceFile),
}

/// The innermost piece of code at a byte of one of a package's files, with its type.
///
/// An operator stands for its whole expression. Errors in other definitions do not matter.
///
/// ```
/// use hfl_locate::{Options, Package, SourceFile, Tests, inspect};
///
/// let source = "mean xs = sum xs `div` length xs";
/// let package = Package::from_sources([SourceFile::new("Mean.hs", source)]);
/// let divided = inspect(&package, "Mean.hs".as_ref(), 18).unwrap();
/// assert_eq!((divided.place.text(), &*divided.ty), ("sum xs `div` length xs", "Int"));
///
/// let mut options = Options::default();
/// options.tests = Tests::Equations(SourceFile::new("tests.txt", "mean [1, 6] == 4"));
/// assert_eq!(divided.values(&package, &options, "mean [1, 6] == 4")?, ["3"]);
/// # Ok::<(), hfl_locate::Error>(())
/// ```
pub fn inspect(package: &Package, file: &Path, offset: u32) -> Option<Inspected> {
    let index = package.files().iter().position(|it| it.source.path() == file)?;
    // Types are kept only for code under test.
    let mut files = package.files().to_vec();
    let role = std::mem::replace(&mut files[index].role, Role::Code);
    let package = Package::from_files(package.root().map(Into::into), files);
    let mut loader = Loader::new(&package, Typing::Checked);
    loader.record_facts();
    loader.carry_on();
    let module = loader.load(index).ok()?;
    let (world, module) = (loader.world(), &loader.modules()[module]);
    let mut finder = Finder { world, module, offset, function: None, found: None };
    finder.walk_module(&module.syntax);
    let (span, ty, watch) = finder.found?;
    let watched = match watch {
        Watch::Calls(function) => function.map(Watched::Calls),
        Watch::Itself if role == Role::Code => Some(Watched::Probed(probed(module, span))),
        Watch::Itself => None,
    };
    Some(Inspected { place: Place::new(&module.source, span), ty, watched })
}

impl Inspected {
    /// What it came to in one test, as Haskell, as far as the test evaluated it and without repeats.
    ///
    /// A function gives its calls as equations, and a pattern those of its function.
    pub fn values(
        &self,
        package: &Package,
        options: &Options,
        test: &str,
    ) -> Result<Vec<String>, Error> {
        let (package, function) = match &self.watched {
            Some(Watched::Calls(function)) => (package.clone(), &**function),
            Some(Watched::Probed(source)) => (package.with_source(source), PROBE),
            None => return Ok(Vec::new()),
        };
        let options = Options { matching: Some(test.into()), ..options.clone() };
        let mut view = View::default();
        view.function = Some(function.into());
        let mut values = Vec::new();
        let Trace { calls, .. } = trace(&package, &options, &view)?;
        for call in calls.iter().flat_map(Call::descendants).filter(|it| it.function == function) {
            let value = if function == PROBE { call.result.to_string() } else { call.to_string() };
            if !values.contains(&value) {
                values.push(value);
            }
        }
        Ok(values)
    }
}

fn probed(UserModule { source, syntax, .. }: &UserModule, span: Span) -> SourceFile {
    let bound = fragments![format!("(let {{ {PROBE} = ("), span, format!(") }} in {PROBE})")];
    let text = Rewriter::tidy(source, syntax).apply([&Rewrite::new(span, bound)]).text;
    SourceFile::new(source.path(), text)
}

enum Watch {
    Itself,
    Calls(Option<Name>),
}

struct Finder<'a> {
    world: &'a World,
    module: &'a UserModule,
    offset: u32,
    /// The innermost function that is being defined.
    function: Option<Name>,
    found: Option<(Span, String, Watch)>,
}

impl Finder<'_> {
    fn holds(&self, span: Span) -> bool {
        (span.start..span.end).contains(&self.offset)
    }

    fn printer(&self) -> TypePrinter<'_> {
        TypePrinter::new(self.world, self.module.checked.facts.type_variables())
    }

    /// A function of the user's is watched through its calls, and no other function is.
    fn watch(&self, expr: &Expr, ty: &Type) -> Watch {
        let is_own = match self.module.checked.facts.resolution(expr.id) {
            Some(Resolution::Value(Value::Global(it))) => {
                !self.world.is_library(self.world.global(it).module)
            }
            other => matches!(other, Some(Resolution::Local(_))),
        };
        match &expr.kind {
            _ if ty.as_function().is_none() => Watch::Itself,
            ExprKind::Var(name) if is_own => Watch::Calls(Some(name.name.clone())),
            _ => Watch::Calls(None),
        }
    }
}

impl Visit<'_> for Finder<'_> {
    fn visit_decl(&mut self, decl: &Decl) {
        if !self.holds(decl.span) {
            return;
        }
        if let DeclKind::Function(function) = &decl.kind {
            let (name, checked) = (&function.name.name, &self.module.checked);
            self.function = Some(name.clone());
            let starts = function.clauses.iter().map(|it| it.span.start);
            let starts = starts.map(|start| Span { start, end: start + name.len() as u32 });
            let is_name = |it: &Span| self.module.source.text().get(it.range()) == Some(name);
            let mut names = [function.name.span].into_iter().chain(starts.filter(is_name));
            let local = checked.facts.variables().iter().find(|it| it.binder == decl.id);
            let global = || Some(&self.world.global(checked.defined_by(decl.id)?).scheme);
            let scheme = local.map(|it| &it.scheme).or_else(global);
            if let Some((span, scheme)) = names.find(|&span| self.holds(span)).zip(scheme) {
                self.found =
                    Some((span, self.printer().scheme(scheme), Watch::Calls(Some(name.clone()))));
            }
        }
        self.walk_decl(decl);
    }

    fn visit_pattern(&mut self, pattern: &Pattern) {
        if self.holds(pattern.span) {
            if let Some(ty) = self.module.checked.facts.type_of(pattern.id) {
                self.found = Some((
                    pattern.span,
                    self.printer().ty(ty),
                    Watch::Calls(self.function.clone()),
                ));
            }
            self.walk_pattern(pattern);
        }
    }

    fn visit_expr(&mut self, expr: &Expr) {
        if !self.holds(expr.span) {
            return;
        }
        if let Some(ty) = self.module.checked.facts.type_of(expr.id) {
            self.found = Some((expr.span, self.printer().ty(ty), self.watch(expr, ty)));
        }
        if !matches!(&expr.kind, ExprKind::Binary(binary) if self.holds(binary.operator.span)) {
            self.walk_expr(expr);
        }
    }
}
