//! Natives on characters.

use hfl_compile::bytecode::Word;
use unicode_case_mapping::{to_lowercase, to_titlecase, to_uppercase};
use unicode_general_category::{GeneralCategory, get_general_category};

use super::{Call, Native};
use crate::Fault;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "generalCategory" => |call| {
            let category = char::from_u32(call.char(0)?)
                .map_or(GeneralCategory::Surrogate, get_general_category);
            Ok(Word::small(place(category)))
        },
        // Where the upper case is several characters, a title case of one stands in for it.
        "toUpper" => |call| {
            recase(call, |letter| match to_uppercase(letter) {
                [_, (1..), _] => single(&to_titlecase(letter)),
                upper => single(&upper),
            })
        },
        "isLowerCase" => {
            |call| Ok(Word::bool(char::from_u32(call.char(0)?).is_some_and(char::is_lowercase)))
        }
        "isUpperCase" => {
            |call| Ok(Word::bool(char::from_u32(call.char(0)?).is_some_and(char::is_uppercase)))
        }
        "toTitle" => |call| recase(call, |letter| single(&to_titlecase(letter))),
        "toLower" => |call| recase(call, |letter| single(&to_lowercase(letter)[..1])),
        _ => return None,
    })
}

fn recase(call: &Call, mapping: fn(char) -> Option<u32>) -> Result<Word, Fault> {
    let code = call.char(0)?;
    Ok(Word::char(char::from_u32(code).and_then(mapping).unwrap_or(code)))
}

/// The character of a mapping that has exactly one. Mappings are padded with zeros.
fn single(mapping: &[u32]) -> Option<u32> {
    matches!(mapping, [(1..)] | [(1..), 0, ..]).then(|| mapping[0])
}

/// The category's place in Haskell's `GeneralCategory`.
fn place(category: GeneralCategory) -> i64 {
    use GeneralCategory::*;
    match category {
        UppercaseLetter => 0,
        LowercaseLetter => 1,
        TitlecaseLetter => 2,
        ModifierLetter => 3,
        OtherLetter => 4,
        NonspacingMark => 5,
        SpacingMark => 6,
        EnclosingMark => 7,
        DecimalNumber => 8,
        LetterNumber => 9,
        OtherNumber => 10,
        ConnectorPunctuation => 11,
        DashPunctuation => 12,
        OpenPunctuation => 13,
        ClosePunctuation => 14,
        InitialPunctuation => 15,
        FinalPunctuation => 16,
        OtherPunctuation => 17,
        MathSymbol => 18,
        CurrencySymbol => 19,
        ModifierSymbol => 20,
        OtherSymbol => 21,
        SpaceSeparator => 22,
        LineSeparator => 23,
        ParagraphSeparator => 24,
        Control => 25,
        Format => 26,
        Surrogate => 27,
        PrivateUse => 28,
        _ => 29,
    }
}
