//! `round` takes a half to the even number.

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::Finding;
use crate::subject::{Call, Subject};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "round-half-even",
        title: "`round` takes a half to the even number",
        text: "`round 2.5` is 2 and `round 3.5` is 4, so that errors cancel in the long run. To \
            round halves up, as at school, add a half and take the `floor`.",
        wrong: "
-- | >>> stars 2.5
-- 3
stars :: Double -> Int
stars rating = round rating
",
        right: "
-- | >>> stars 2.5
-- 3
stars :: Double -> Int
stars rating = floor (rating + 0.5)
",
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let upwards = |call: &Call| {
        let new = match call.arguments[..] {
            [number] => format!("floor ({} + 0.5)", subject.text(number.unparenthesised().span)),
            _ => subject.stage(call, "floor . (+ 0.5)".into()),
        };
        let message =
            "`round` takes an exact half to the even number, not upwards: `round 2.5` is 2.";
        Finding::hunch(call.span, message).rewrite(new)
    };
    subject.uses(&["round"]).map(upwards).collect()
}
