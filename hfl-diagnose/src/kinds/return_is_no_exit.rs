//! `return` does not leave a `do` block.

use hfl_syntax::Span;
use hfl_syntax::ast::{Expr, ExprKind, StatementKind};

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::{Edits, Finding, Standing};
use crate::spelling::at;
use crate::subject::{Subject, results};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "return-is-no-exit",
        title: "`return` does not leave a `do` block",
        text: "`return` only makes an action that does nothing and gives a value. The statements \
            after it still run. To skip them, put them in the other branch of an `if`, or under \
            `unless`.",
        wrong: r#"
import Control.Monad

-- | >>> half 3
-- odd
half :: Int -> IO ()
half n = do
  when (odd n) $ do
    putStrLn "odd"
    return ()
  print (n `div` 2)
"#,
        right: r#"
-- | >>> half 3
-- odd
half :: Int -> IO ()
half n =
  if odd n
    then putStrLn "odd"
    else print (n `div` 2)
"#,
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let mut found = Vec::new();
    for block in &subject.exprs {
        let ExprKind::Do(statements) = &block.kind else { continue };
        for (index, pair) in statements.windows(2).enumerate() {
            let StatementKind::Expr(action) = &pair[0].kind else { continue };
            let Some(exit) = exit(subject, action, true) else { continue };
            let line = subject.line(pair[1].span);
            let message =
                format!("This `return` does not leave the block: line {line} still runs after it.");
            let advice = "To skip what follows, put it in the other branch of an `if`.";
            let rest = Span { start: statements[index + 1].span.start, ..block.span };
            let finding = Finding::new(Standing::Warning, exit.span, message).advice(advice);
            found.push(
                finding.layout(branched(subject, action, rest).unwrap_or_default()).reach([rest]),
            );
        }
    }
    found
}

/// A `return` that an action ends in to no purpose. A lone `return ()` in one branch of a choice
/// has a purpose, since the branch must be something.
fn exit<'a>(subject: &Subject<'a>, action: &'a Expr, may_be_empty: bool) -> Option<&'a Expr> {
    if let Some([value]) = subject.applies(action, &["return", "pure"]) {
        let is_unit = subject.has_type(value, &["()"]);
        return (may_be_empty || !is_unit).then(|| action.unparenthesised());
    }
    if let Some([_, body]) = subject.applies(action, &["when", "unless"]) {
        return exit(subject, body, true);
    }
    match &action.unparenthesised().kind {
        ExprKind::If(parts) => parts[1..].iter().find_map(|branch| exit(subject, branch, false)),
        ExprKind::Case(_, clauses) => {
            clauses.iter().flat_map(results).find_map(|it| exit(subject, it, false))
        }
        ExprKind::Do(statements) => match &statements[..] {
            // After a statement that binds or gives something, `return ()` is how a block ends.
            [.., before, last]
                if let (StatementKind::Expr(before), StatementKind::Expr(last)) =
                    (&before.kind, &last.kind) =>
            {
                let gives = subject.type_of(before).and_then(|ty| ty.arguments().last()?.head());
                exit(subject, last, may_be_empty && gives == Some(hfl_types::known::UNIT))
            }
            _ => None,
        },
        _ => None,
    }
}

/// Makes the rest of a block the `else` of a statement.
fn branched(subject: &Subject, action: &Expr, rest: Span) -> Option<Edits> {
    let mut edits = subject.shifted(rest, 2);
    if let ExprKind::If(parts) = &action.kind {
        subject.applies::<1>(&parts[2], &["return", "pure"])?;
        let depth = if subject.line(parts[2].span) > subject.line(action.span) { 4 } else { 2 };
        edits = subject.shifted(rest, depth);
        edits.push((parts[2].span, "do".into()));
        return Some(edits);
    }
    let call = subject.call(action)?;
    let [test, body] = call.arguments[..] else { return None };
    let test = match subject.library_name(call.function) {
        "when" => subject.text(test.unparenthesised().span).into(),
        _ => format!("not {}", subject.atom(test)),
    };
    let margin = " ".repeat(subject.column(action.span) as usize - 1);
    edits.push((Span { end: body.span.start, ..action.span }, format!("if {test} then ")));
    edits.push((at(action.span.end), format!("\n{margin}else do")));
    Some(edits)
}
