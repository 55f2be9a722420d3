//! `ord` gives the code of a digit, not its value.

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::Finding;
use crate::subject::{Call, Subject};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "character-code",
        title: "`ord` gives the code of a digit, not its value",
        text: "`ord '7'` and `fromEnum '7'` are 55, the character's place in Unicode. `digitToInt \
            '7'` is 7, and `intToDigit` goes back.",
        wrong: r#"
import Data.Char

-- | >>> digitSum "12"
-- 3
digitSum :: String -> Int
digitSum = sum . map ord
"#,
        right: r#"
import Data.Char

-- | >>> digitSum "12"
-- 3
digitSum :: String -> Int
digitSum = sum . map digitToInt
"#,
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let coded = |call: &Call| {
        let name = subject.library_name(call.function);
        let (from, to) = subject.type_of(call.function)?.as_function()?;
        let (message, new) = match [from, to].map(|ty| subject.type_name(Some(ty))) {
            ["Char", _] => (
                format!(
                    "`{name}` gives a character's code, not a digit's value: `{name} '7'` is 55."
                ),
                "digitToInt",
            ),
            [_, "Char"] => (
                format!(
                    "`{name}` takes a character's code, not a digit's value: `'7'` is `{name} 55`."
                ),
                "intToDigit",
            ),
            _ => return None,
        };
        Some(Finding::hunch(call.function.span, message).rewrite(new.into()).importing(
            subject,
            "Data.Char",
            new,
        ))
    };
    subject.uses(&["ord", "fromEnum", "chr", "toEnum"]).filter_map(coded).collect()
}
