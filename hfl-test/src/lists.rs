//! Tests written one a line in a text file.

use hfl_load::{LoadError, Loader, ModuleIndex};
use hfl_syntax::ast::{Expr, ExprKind, Fixity, NodeId};
use hfl_syntax::{Class, Diagnostic, Name, Role, SourceFile, Span, resolve_expression_fixities};
use hfl_types::{Checked, GlobalId, Goal, Use, Uses, Value, World};

use crate::misfit::{self, Misfit};
use crate::plan::{Expects, Plan, Single};

/// A text file of `import` lines, and then of tests.
#[derive(Clone, Debug)]
pub struct List {
    /// The file with everything but its imports blanked.
    pub imports: SourceFile,
    /// Its tests.
    pub lines: Vec<Span>,
}

impl List {
    /// Tells the imports from the tests, and leaves out comments.
    pub fn of(file: &SourceFile) -> Self {
        let (mut imports, mut lines) = (String::new(), Vec::new());
        for line in (1..=file.line_count()).map(|line| file.line_span(line)) {
            let text = file.slice(line).trim();
            if text.split_whitespace().next() == Some("import") {
                imports += text;
            } else if !text.is_empty() && !text.starts_with("--") {
                lines.push(line);
            }
            imports.push('\n');
        }
        Self { imports: SourceFile::new(file.path(), imports), lines }
    }
}

/// Which functions of `Hfl.Test.Expression` may make a test of a line, and from what arguments.
type Reading = fn(Expr) -> (&'static [&'static str], Vec<Expr>);

pub(crate) fn outcomes(
    loader: &mut Loader,
    pass: &SourceFile,
    fail: &SourceFile,
) -> Result<Plan, LoadError> {
    let value: Reading = |line| (&["value", "unshowable"], vec![line]);
    let mut plan = tests(loader, pass, value, Expects::Listed { passes: true })?;
    plan.singles.extend(tests(loader, fail, value, Expects::Listed { passes: false })?.singles);
    Ok(plan)
}

pub(crate) fn equations(loader: &mut Loader, file: &SourceFile) -> Result<Plan, LoadError> {
    let equation: Reading = |line| match &line.unparenthesised().kind {
        ExprKind::Binary(sides) if matches!(&sides.operator.kind, ExprKind::Var(it) if it.name == "==") => {
            (&["equation"], vec![sides.left.clone(), sides.right.clone()])
        }
        _ => (&["holds"], vec![line]),
    };
    tests(loader, file, equation, Expects::Verdict)
}

/// Loads the code under test, and says whether it is a student's.
pub(crate) fn code(loader: &mut Loader) -> Result<(Vec<ModuleIndex>, bool), LoadError> {
    let files = loader.package().files();
    let code = (0..files.len()).filter(|&file| files[file].role == Role::Code);
    let mut modules = code.map(|file| loader.load(file)).collect::<Result<Vec<_>, _>>()?;
    if modules.is_empty() {
        modules.push(loader.add_source(&SourceFile::new("<prelude>", ""))?);
    }
    Ok((modules, files.iter().any(|file| file.submitted.is_some())))
}

/// The scope of a module that has only these imports.
pub(crate) fn outside(loader: &mut Loader, imports: &SourceFile) -> Result<Checked, LoadError> {
    let module = loader.add_source(imports)?;
    Ok(loader.modules()[module].checked.without_code())
}

fn tests(
    loader: &mut Loader,
    file: &SourceFile,
    reading: Reading,
    expects: Expects,
) -> Result<Plan, LoadError> {
    let (list, (modules, is_submitted)) = (List::of(file), code(loader)?);
    let outside = outside(loader, &list.imports)?;
    let reader = Reader { file, reading, outside, is_submitted };
    let mut plan = Plan::default();
    for line in list.lines {
        // A line is read in the first module where it makes sense.
        let mut test = reader.add(loader, modules[0], line);
        for &module in &modules[1..] {
            test = test.or_else(|error| reader.add(loader, module, line).or(Err(error)));
        }
        let test = match test {
            Ok(test) => test,
            Err((error, Some(name))) if is_submitted => {
                plan.refuse(loader, &reader.outside, Misfit { name, error })
            }
            Err((error, _)) => return Err(error),
        };
        let name = file.slice(line).trim().to_owned();
        plan.singles.push(Single { name, test: Ok(test), expects: expects.clone() });
    }
    Ok(plan)
}

struct Reader<'a> {
    file: &'a SourceFile,
    reading: Reading,
    /// What the list itself imports.
    outside: Checked,
    is_submitted: bool,
}

impl Reader<'_> {
    /// Makes a test of a line. An error comes with the module's name that is most likely at fault.
    fn add(
        &self,
        loader: &mut Loader,
        index: ModuleIndex,
        line: Span,
    ) -> Result<GlobalId, (LoadError, Option<Name>)> {
        let (module, world) = (&loader.modules()[index], loader.world());
        let mut next_id: NodeId = module.syntax.next_id;
        let expression = loader.parse_expression(index, self.file, line, &mut next_id);
        let mut expression = expression.map_err(|error| (error, None))?;
        let (mut own, borrowed): (Vec<Use>, Vec<Use>) =
            (Uses::of_expression(&expression).free().cloned())
                .partition(|it| self.outside.lookup(world, &it.name).is_none());
        let mut scope = module.checked.with_imports_of(&self.outside);
        if self.is_submitted {
            // A line that has only the libraries' names is about the module's own versions of them.
            let is_about_namesakes = own.is_empty();
            scope = module.checked.seen_from(world, &self.outside, |_| is_about_namesakes);
            if is_about_namesakes {
                own = self.namesakes(world, &scope, borrowed)?;
            }
        }
        let errors =
            resolve_expression_fixities(&mut expression, |name| match scope.lookup(world, name) {
                Some(Value::Global(global)) => world.global(global).fixity,
                Some(Value::Con(con)) => world.con(con).fixity,
                None => Fixity::default(),
            });
        let blame = |error: LoadError| {
            let nearest = misfit::nearest(&own, error.diagnostics[0].span()).next();
            (error, nearest.cloned())
        };
        if !errors.is_empty() {
            return Err(blame(LoadError::new(self.file, Role::Test, errors)));
        }
        let (names, arguments) = (self.reading)(expression);
        let mut call = |name: &str| {
            let test = misfit::call(name, arguments.clone(), line, &mut next_id);
            loader.add_expression_in(&scope, self.file, test, &Goal::Value)
        };
        let first = call(names[0]);
        names[1..].iter().fold(first, |test, name| test.or_else(|_| call(name))).map_err(blame)
    }

    /// The module's own among some library names. With none, the line would test the library.
    fn namesakes(
        &self,
        world: &World,
        scope: &Checked,
        mut uses: Vec<Use>,
    ) -> Result<Vec<Use>, (LoadError, Option<Name>)> {
        let functions =
            uses.iter().filter(|it| !it.name.is_operator() && !it.name.is_constructor());
        let first = functions.min_by_key(|it| it.span).cloned();
        uses.retain(|it| scope.lookup(world, &it.name) != self.outside.lookup(world, &it.name));
        match first.filter(|_| uses.is_empty()) {
            Some(Use { name, span, .. }) => {
                let message = format!("`{name}` is the library's");
                let error = Diagnostic::new(Class::Scope, "not-defined", span, message);
                Err((LoadError::new(self.file, Role::Test, vec![error]), Some(name.name)))
            }
            None => Ok(uses),
        }
    }
}
