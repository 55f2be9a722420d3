//! An action does nothing until a `do` block runs it.

use hfl_syntax::ast::{Body, Decl, DeclKind, Expr, ExprKind, Statement, StatementKind};
use hfl_types::{Type, known};

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::{Finding, Standing};
use crate::subject::Subject;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "unrun-action",
        title: "An action does nothing until a `do` block runs it",
        text: "An action is a value. Naming it with `let`, wrapping it in `return`, or making it \
            with `fmap` does not run it. Write it as a statement of its own, and use `mapM_` \
            or `>>=` in place of `map` or `fmap`.",
        wrong: "
-- | >>> echo
-- 1
echo :: IO ()
echo = do
  print <$> pure 1
  pure ()
",
        right: "
-- | >>> echo
-- 1
echo :: IO ()
echo = do
  print =<< pure 1
",
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let blocks = subject.exprs.iter().filter_map(|expr| match &expr.kind {
        ExprKind::Do(statements) => {
            Some((subject.type_of(expr)?.head()?, statements.split_last()?.1))
        }
        _ => None,
    });
    let mut found = Vec::new();
    for (monad, statements) in blocks.filter(|it| it.0 != known::LIST) {
        let is_action = |ty: &Type| {
            ty.head() == Some(monad) || ty.element().and_then(Type::head) == Some(monad)
        };
        for statement in statements {
            match &statement.kind {
                StatementKind::Expr(action)
                    if subject
                        .type_of(action)
                        .and_then(|ty| ty.arguments().last())
                        .is_some_and(is_action) =>
                {
                    found.push(discarded(subject, action));
                }
                StatementKind::Let(decls) if let [decl] = &decls[..] => {
                    found.extend(named(subject, statement, decl, is_action))
                }
                _ => {}
            }
        }
    }
    found
}

/// A statement whose result is itself an action.
fn discarded(subject: &Subject, action: &Expr) -> Finding {
    let message =
        "This gives an action as its result, and that action is thrown away without being run.";
    let finding = Finding::new(Standing::Warning, action.span, message);
    if let Some([inner]) = subject.applies(action, &["return", "pure"]) {
        let inner = subject.text(inner.unparenthesised().span);
        finding
            .advice("Run it as a statement, without `return`.")
            .edits([(action.span, inner.into())])
            .edits([(action.span, format!("sequence_ ({inner})"))])
    } else if let Some(parts) = subject.applies::<2>(action, &["fmap", "<$>"]) {
        let [function, source] = parts.map(|it| subject.atom(it));
        finding.rewrite(format!("{function} =<< {source}"))
    } else {
        finding.advice("Bind the result with `<-`, and run it as a statement.")
    }
}

/// A `let` that only names an action.
fn named(
    subject: &Subject,
    statement: &Statement,
    decl: &Decl,
    is_action: impl Fn(&Type) -> bool,
) -> Option<Finding> {
    let rhs = match &decl.kind {
        DeclKind::Function(function) if let [clause] = &function.clauses[..] => &clause.rhs,
        DeclKind::Pattern(_, rhs) => rhs,
        _ => return None,
    };
    let Body::Plain(action) = &rhs.body else { return None };
    let ty = subject.type_of(action).filter(|ty| is_action(ty))?;
    let run = if ty.element().is_some() {
        format!("sequence_ {}", subject.atom(action))
    } else {
        subject.text(action.span).into()
    };
    let finding =
        Finding::hunch(statement.span, "`let` only names this action, and nothing runs it.");
    Some(finding.rewrite(run).reach(subject.unit(decl.span).map(|unit| unit.decl.span)))
}
