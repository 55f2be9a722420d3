//! Tests written one a line in a text file.

use hfl_load::{LoadError, Loader, ModuleIndex};
use hfl_syntax::ast::{Expr, ExprKind, Fixity, NodeId, QualifiedName};
use hfl_syntax::{Role, SourceFile, Span, resolve_expression_fixities};
use hfl_types::{GlobalId, Goal, Value};

use crate::plan::{Expects, Plan, Single};

/// Which functions of `Hfl.Test.Expression` may make a test of a line, and from what arguments.
type Reading = fn(Expr) -> (&'static [&'static str], Vec<Expr>);

pub(crate) fn outcomes(
    loader: &mut Loader,
    pass: &SourceFile,
    fail: &SourceFile,
) -> Result<Plan, LoadError> {
    let value: Reading = |line| (&["value", "unshowable"], vec![line]);
    let mut singles = tests(loader, pass, value, Expects::Listed { passes: true })?;
    singles.extend(tests(loader, fail, value, Expects::Listed { passes: false })?);
    Ok(Plan { singles, ..Plan::default() })
}

pub(crate) fn equations(loader: &mut Loader, file: &SourceFile) -> Result<Plan, LoadError> {
    let equation: Reading = |line| match &line.unparenthesised().kind {
        ExprKind::Binary(sides) if matches!(&sides.operator.kind, ExprKind::Var(it) if it.name == "==") => {
            (&["equation"], vec![sides.left.clone(), sides.right.clone()])
        }
        _ => (&["holds"], vec![line]),
    };
    Ok(Plan { singles: tests(loader, file, equation, Expects::Verdict)?, ..Plan::default() })
}

fn tests(
    loader: &mut Loader,
    file: &SourceFile,
    reading: Reading,
    expects: Expects,
) -> Result<Vec<Single>, LoadError> {
    let code =
        loader.package().files().iter().enumerate().filter(|(_, entry)| entry.role == Role::Code);
    let mut scopes = code.map(|(index, _)| loader.load(index)).collect::<Result<Vec<_>, _>>()?;
    if scopes.is_empty() {
        scopes.push(loader.add_source(&SourceFile::new("<prelude>", ""))?);
    }
    let lines = (1..=file.line_count()).map(|line| file.line_span(line));
    let written =
        lines.filter(|&line| !matches!(file.slice(line).trim().as_bytes(), [] | [b'-', b'-', ..]));
    let single = |line| {
        // A line is read in the first module where it makes sense.
        let mut test = add(loader, scopes[0], file, line, reading);
        for &scope in &scopes[1..] {
            test = test.or_else(|error| add(loader, scope, file, line, reading).or(Err(error)));
        }
        Ok(Single {
            name: file.slice(line).trim().to_owned(),
            test: Ok(test?),
            expects: expects.clone(),
        })
    };
    written.map(single).collect()
}

fn add(
    loader: &mut Loader,
    scope: ModuleIndex,
    file: &SourceFile,
    line: Span,
    reading: Reading,
) -> Result<GlobalId, LoadError> {
    let (module, world) = (&loader.modules()[scope], loader.world());
    let mut next_id: NodeId = module.syntax.next_id;
    let mut expression = loader.parse_expression(scope, file, line, &mut next_id)?;
    let errors = resolve_expression_fixities(&mut expression, |name| {
        match module.checked.lookup(world, name) {
            Some(Value::Global(global)) => world.global(global).fixity,
            Some(Value::Con(con)) => world.con(con).fixity,
            None => Fixity::default(),
        }
    });
    if !errors.is_empty() {
        return Err(LoadError::new(file, Role::Test, errors));
    }
    let (names, arguments) = reading(expression);
    let mut call = |name: &str| {
        let mut node = |kind| Expr { id: next_id.fresh(), span: line, kind };
        let qualifier = Some("Hfl.Test.Expression".into());
        let function = node(ExprKind::Var(QualifiedName { qualifier, name: name.into() }));
        let test = node(ExprKind::App(Box::new(function), arguments.clone()));
        loader.add_expression(scope, file, test, &Goal::Value)
    };
    let first = call(names[0]);
    names[1..].iter().fold(first, |test, name| test.or_else(|_| call(name)))
}
