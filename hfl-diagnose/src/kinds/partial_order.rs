//! `compare` says `EQ` of values that `==` tells apart.

use hfl_syntax::ast::{Body, Clause, DeclKind, Expr, ExprKind, PatternKind, TypeKind};
use hfl_types::{GlobalKind, Resolution, Value, known};

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::{Finding, Standing};
use crate::spelling::listed;
use crate::subject::{Subject, bare, variable};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "partial-order",
        title: "`compare` says `EQ` of values that `==` tells apart",
        text: "Sets and maps use `compare` alone, and take two values that compare as `EQ` to be \
            the same one. An `Ord` instance that ignores a field therefore loses elements. Break \
            ties with the other fields, or sort with `sortOn` and derive `Ord`.",
        wrong: r#"
import qualified Data.Set as Set

data Book = Book {year :: Int, title :: String} deriving (Eq)

instance Ord Book where
  compare a b = compare (year a) (year b)

-- | >>> count [Book 1990 "A", Book 1990 "B"]
-- 2
count :: [Book] -> Int
count = Set.size . Set.fromList
"#,
        right: r#"
import qualified Data.Set as Set

data Book = Book {year :: Int, title :: String} deriving (Eq)

instance Ord Book where
  compare a b = compare (year a) (year b) <> compare (title a) (title b)

-- | >>> count [Book 1990 "A", Book 1990 "B"]
-- 2
count :: [Book] -> Int
count = Set.size . Set.fromList
"#,
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let mut found = Vec::new();
    for decl in &subject.module.syntax.decls {
        let DeclKind::Instance(instance) = &decl.kind else { continue };
        let TypeKind::App(class, _) = &instance.head.kind else { continue };
        let methods = subject
            .functions
            .iter()
            .filter(|it| subject.text(class.span) == "Ord" && decl.span.contains(it.decl.span));
        let compare = methods.filter(|it| it.name == "compare" && it.clauses.len() == 1);
        found.extend(compare.filter_map(|it| ignoring(subject, &it.clauses[0])));
    }
    found
}

fn ignoring(subject: &Subject, clause: &Clause) -> Option<Finding> {
    let (world, Body::Plain(body)) = (subject.world, &clause.rhs.body) else { return None };
    let facts = &subject.module.checked.facts;
    let ty = clause
        .patterns
        .first()
        .map_or_else(|| Some(subject.type_of(body)?.as_function()?.0), |it| facts.type_of(it.id))?;
    let equality = world.instance(*world.instances_at(known::EQ_CLASS, ty.head()).first()?);
    let con = world.con(world.tycon(ty.head()?).constructors().next()?);
    if con.siblings > 1 || !equality.members.iter().all(|&member| world.global(member).generated) {
        return None;
    }
    let field = |expr: &Expr| match subject.resolution(expr)? {
        Resolution::Value(Value::Global(global))
            if matches!(world.global(global).kind, GlobalKind::Field(_)) =>
        {
            Some(global)
        }
        _ => None,
    };
    let read: Vec<_> = subject.within(clause.span).filter_map(field).collect();
    let unread =
        con.selectors().filter(|it| !read.contains(it)).map(|it| world.global(it).name.as_str());
    let unread: Vec<&str> = unread.collect();
    let (ignored, tie_breaks) = match &clause.patterns[..] {
        [left, right] if let Some((a, b)) = variable(left).zip(variable(right)) => {
            let is_parameter =
                |expr: &Expr| subject.is_bound_by(expr, left) || subject.is_bound_by(expr, right);
            let is_selection = |expr: &&Expr| matches!(&expr.kind, ExprKind::App(it, parts) if field(it).is_some() && is_parameter(&parts[0]));
            let uses = subject.within(clause.span).filter(|it| is_parameter(it)).count();
            (uses == subject.within(clause.span).filter(is_selection).count()
                && !unread.is_empty())
            .then_some(())?;
            (
                listed(&unread, "and"),
                unread.iter().map(|it| format!(" <> compare ({it} {a}) ({it} {b})")).collect(),
            )
        }
        [left, right]
            if let (PatternKind::Con(_, left), PatternKind::Con(_, right)) =
                (&bare(left).kind, &bare(right).kind) =>
        {
            let is_skipped = |at: &usize| {
                [&left[*at], &right[*at]].iter().all(|it| matches!(it.kind, PatternKind::Wildcard))
            };
            (
                format!("field {} of `{}`", (0..left.len()).find(is_skipped)? + 1, con.name),
                String::new(),
            )
        }
        [] if let Some([key]) = subject.applies(body, &["comparing"])
            && field(key).is_some()
            && !unread.is_empty() =>
        {
            (
                listed(&unread, "and"),
                unread.iter().map(|it| format!(" <> comparing {it}")).collect(),
            )
        }
        _ => return None,
    };
    let message = format!(
        "`compare` ignores {ignored}, so it says `EQ` of values that `==` tells apart. A set or a map keeps only one of them."
    );
    let is_operation = matches!(body.kind, ExprKind::App(..));
    let old = if is_operation { subject.text(body.span).into() } else { subject.atom(body) };
    let edits = (!tie_breaks.is_empty()).then(|| (body.span, old + &tie_breaks));
    Some(
        Finding::new(Standing::Warning, body.span, message)
            .advice("Break ties with the other fields, using `<>`.")
            .edits(edits),
    )
}
