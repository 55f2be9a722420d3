//! A derived `Ord` knows nothing of a hand-written `==`.

use hfl_syntax::ast::{Decl, DeclKind, Expr};
use hfl_types::{Instance, Resolution, Value, known};

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::{Finding, Standing};
use crate::subject::Subject;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "derived-order",
        title: "A derived `Ord` knows nothing of a hand-written `==`",
        text: "Sets, maps and `sort` use only `compare`. If `Ord` is derived, it compares every \
            field as it stands, whatever your `Eq` instance says. Write the two instances \
            together, so that they agree.",
        wrong: r#"
import Data.Char
import qualified Data.Set as Set

newtype Tag = Tag String deriving (Ord)

instance Eq Tag where
  Tag a == Tag b = map toLower a == map toLower b

-- | >>> distinct ["a", "A"]
-- 1
distinct :: [String] -> Int
distinct = Set.size . Set.fromList . map Tag
"#,
        right: r#"
import Data.Char
import qualified Data.Set as Set

newtype Tag = Tag String

instance Eq Tag where
  Tag a == Tag b = map toLower a == map toLower b

instance Ord Tag where
  compare (Tag a) (Tag b) = compare (map toLower a) (map toLower b)

-- | >>> distinct ["a", "A"]
-- 1
distinct :: [String] -> Int
distinct = Set.size . Set.fromList . map Tag
"#,
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let decls = &subject.module.syntax.decls;
    let equalities = decls.iter().filter_map(|decl| {
        Some((decl, subject.instance(decl).filter(|it| it.head.class == known::EQ_CLASS)?))
    });
    let disagreeing = |(equality, instance): (&Decl, &Instance)| {
        let tycon = instance.head.arguments[0].head()?;
        let name = subject.world.type_name(tycon);
        let derived = decls.iter().find_map(|decl| match &decl.kind {
            DeclKind::Data(data) if data.name.name == *name => {
                data.deriving.iter().find(|it| subject.text(it.class.span) == "Ord")
            }
            _ => None,
        })?;
        let orders_it = |expr: &&&Expr| {
            let Some(Resolution::Value(Value::Global(global))) = subject.resolution(expr) else {
                return false;
            };
            subject.world.global(global).scheme.context.iter().any(|it| it.class == known::ORD)
                && subject
                    .type_of(expr)
                    .is_some_and(|ty| ty.parts().any(|part| part.head() == Some(tycon)))
        };
        let line = subject.line(equality.span);
        let message = format!(
            "`Ord` is derived for `{name}`, so sets, maps and `sort` compare every field as it stands, and never use the `==` of line {line}."
        );
        let finding = Finding::new(Standing::Remark, derived.class.span, message)
            .advice("Write an `Ord` instance that agrees with `==`.");
        Some(finding.reach(subject.exprs.iter().filter(orders_it).map(|expr| expr.span)))
    };
    equalities.filter_map(disagreeing).collect()
}
