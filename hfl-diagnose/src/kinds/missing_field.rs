//! A record is built without one of its fields.

use hfl_syntax::Name;
use hfl_syntax::ast::{Expr, ExprKind};
use hfl_types::{Resolution, Value};

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::{Finding, Standing, Symptom};
use crate::spelling::listed;
use crate::subject::Subject;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "missing-field",
        title: "A record is built without one of its fields",
        text: "Leaving a field out of `Point {x = 1}` is no error when the program is compiled. \
            The field has no default: whatever looks at it later crashes.",
        wrong: "
data Order = Order {price :: Int, count :: Int}

-- | >>> total
-- 30
total :: Int
total = price order * count order
  where
    order = Order {price = 30}
",
        right: "
data Order = Order {price :: Int, count :: Int}

-- | >>> total
-- 30
total :: Int
total = price order * count order
  where
    order = Order {price = 30, count = 1}
",
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let incomplete = |record: &&Expr| {
        let ExprKind::Record(name, fields) = &record.kind else { return None };
        let Some(Resolution::Value(Value::Con(con))) = subject.resolution(name) else {
            return None;
        };
        let labels =
            subject.world.con(con).fields.iter().filter_map(|it| Some(&it.label.as_ref()?.0));
        let absent: Vec<&Name> = labels
            .filter(|&label| fields.named.iter().all(|it| it.name.name.name != *label))
            .collect();
        if absent.is_empty() || fields.wildcard.is_some() {
            return None;
        }
        let message = format!(
            "This record has no value for {}, and whatever looks there crashes.",
            listed(&absent, "or")
        );
        let finding = Finding::new(Standing::Warning, record.span, message)
            .advice("Give every field a value.");
        Some(finding.symptom(Symptom::Says("Missing field in record construction")))
    };
    subject.exprs.iter().filter_map(incomplete).collect()
}
