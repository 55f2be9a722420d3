//! `show` puts quotes round a string.

use hfl_syntax::ast::ExprKind;

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::Finding;
use crate::subject::{Call, Subject};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "shown-string",
        title: "`show` puts quotes round a string",
        text: "`show` writes a value as Haskell source, so a string gets quotes and backslashes. \
            `print` is `putStrLn . show`. A string is text already: use it as it is.",
        wrong: r#"
-- | >>> greet "Ada"
-- "Hello, Ada"
greet :: String -> String
greet name = "Hello, " ++ show name
"#,
        right: r#"
-- | >>> greet "Ada"
-- "Hello, Ada"
greet :: String -> String
greet name = "Hello, " ++ name
"#,
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let quoting = |call: &Call| {
        let (name, given) = (subject.library_name(call.function), subject.parameter_type(call, 0)?);
        let is_string = subject.type_name(given.element()) == "Char";
        let new = match (name, &call.arguments[..]) {
            ("show", [text]) if is_string => match &text.unparenthesised().kind {
                ExprKind::App(..) => subject.text(text.unparenthesised().span).into(),
                _ => subject.atom(text),
            },
            ("show", []) if is_string => "id".into(),
            ("show", [letter]) if subject.has_type(letter, &["Char"]) => {
                format!("[{}]", subject.text(letter.span))
            }
            ("print", _) if is_string => subject.text(call.span).replacen("print", "putStrLn", 1),
            _ => return None,
        };
        let message = format!(
            "`{name}` writes its argument as Haskell source, so this text gets quotes round it."
        );
        Some(Finding::hunch(call.span, message).rewrite(new))
    };
    subject.uses(&["show", "print"]).filter_map(quoting).collect()
}
