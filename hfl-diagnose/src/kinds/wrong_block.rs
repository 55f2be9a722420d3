//! Indentation decides which `do` a statement belongs to.

use hfl_syntax::Span;
use hfl_syntax::ast::{ExprKind, Statement};

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::Finding;
use crate::subject::Subject;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "wrong-block",
        title: "Indentation decides which `do` a statement belongs to",
        text: "A block goes on for as long as its lines start in the column of its first statement. \
            A statement that is indented too far runs inside the loop or condition above it, and \
            one that is not indented enough runs after it.",
        wrong: r#"
import Control.Monad

-- | >>> report [1, 2]
-- 1
-- 2
-- done
report :: [Int] -> IO ()
report items = do
  forM_ items $ \item -> do
    print item
    putStrLn "done"
"#,
        right: r#"
import Control.Monad

-- | >>> report [1, 2]
-- 1
-- 2
-- done
report :: [Int] -> IO ()
report items = do
  forM_ items $ \item -> do
    print item
  putStrLn "done"
"#,
    },
    detectors: &[Detector::Reads(find)],
};

/// How many statements at the end of a block are tried outside it.
const MOST_MOVED: usize = 2;

fn find(subject: &Subject) -> Vec<Finding> {
    let mut found = Vec::new();
    for block in &subject.exprs {
        let ExprKind::Do(outer) = &block.kind else { continue };
        for (index, holder) in outer.iter().enumerate() {
            let inner = subject.within(holder.span).find_map(|expr| match &expr.kind {
                ExprKind::Do(inner) if expr.span.end == holder.span.end => Some(inner),
                _ => None,
            });
            if let Some(inner) =
                inner.filter(|inner| subject.line(inner[0].span) > subject.line(holder.span))
            {
                found.extend(misplaced(subject, holder, inner, outer.get(index + 1)));
            }
        }
    }
    found
}

/// The other ways to share statements between a block and the one that it ends a statement of.
fn misplaced(
    subject: &Subject,
    holder: &Statement,
    inner: &[Statement],
    next: Option<&Statement>,
) -> Vec<Finding> {
    let line = subject.line(holder.span);
    let depth = subject.column(inner[0].span) as i32 - subject.column(holder.span) as i32;
    let mut found = Vec::new();
    for kept in (inner.len().saturating_sub(MOST_MOVED).max(1)..inner.len()).rev() {
        let stay = inner[0].span.to(inner[kept - 1].span);
        let leave = Span { start: inner[kept].span.start, ..holder.span };
        let finding = if depth == 0 {
            let message = format!(
                "The `do` on line {line} is not indented further than the block round it, so it swallows every later statement, this one included."
            );
            let finding =
                Finding::hunch(inner[kept].span, message).layout(subject.shifted(stay, 2));
            finding.advice("Indent the statements that belong to the inner `do`.")
        } else {
            let message =
                format!("By its indentation, this statement is inside the `do` on line {line}.");
            let finding =
                Finding::hunch(inner[kept].span, message).layout(subject.shifted(leave, -depth));
            finding
                .advice(format!("To run it afterwards, line it up with the start of line {line}."))
        };
        found.push(finding.reach([holder.span]));
    }
    if let Some(next) = next.filter(|_| depth > 0) {
        let message =
            format!("By its indentation, this statement is outside the `do` on line {line}.");
        let finding = Finding::hunch(next.span, message).layout(subject.shifted(next.span, depth));
        found.push(finding.advice("Line it up with the statement above it."));
    }
    found
}
