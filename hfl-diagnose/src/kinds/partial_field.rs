//! A field is read from a constructor that does not have it.

use hfl_syntax::Name;
use hfl_types::{GlobalKind, Resolution, Value};

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::{Finding, Standing, Symptom};
use crate::spelling::listed;
use crate::subject::{Call, Subject};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "partial-field",
        title: "A field is read from a constructor that does not have it",
        text: "A field's name is a function on the whole type, but it crashes on any constructor \
            that lacks the field. Match on the constructor instead.",
        wrong: "
data Shape = Circle {radius :: Int} | Dot

-- | >>> width Dot
-- 0
width :: Shape -> Int
width shape = 2 * radius shape
",
        right: "
data Shape = Circle {radius :: Int} | Dot

-- | >>> width Dot
-- 0
width :: Shape -> Int
width (Circle r) = 2 * r
width Dot = 0
",
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let world = subject.world;
    let partial = |call: &Call| {
        let Some(Resolution::Value(Value::Global(field))) = subject.resolution(call.function)
        else {
            return None;
        };
        let GlobalKind::Field(tycon) = world.global(field).kind else { return None };
        let constructors = world.tycon(tycon).constructors().map(|con| world.con(con));
        let lacking: Vec<&Name> = constructors
            .filter(|con| con.selectors().all(|it| it != field))
            .map(|con| &con.name)
            .collect();
        lacking.first()?;
        let (name, lacking) = (&world.global(field).name, listed(&lacking, "or"));
        let finding = Finding::new(
            Standing::Seen,
            call.span,
            format!("`{name}` is no field of {lacking}, and crashes on such a value."),
        );
        let finding = finding.advice("Match on the constructor, and say what each one gives.");
        Some(
            [call.function.span, call.span]
                .map(|span| finding.clone().symptom(Symptom::CrashAt(span))),
        )
    };
    let decls = subject.module.syntax.decls.iter();
    decls.flat_map(|decl| subject.calls_within(decl.span)).filter_map(partial).flatten().collect()
}
