//! What to learn from a mismatch between two well-known kinds of type.

use hfl_syntax::ast::{Module, Type};

use super::shape::{self, Shape};

const WHOLE: &[&str] = &["Int", "Integer"];
const FRACTIONAL: &[&str] = &["Double", "Float"];

/// The idea behind a mismatch, given the type of a function that would bridge it.
pub fn moral(bridge: Option<&Type>, module: &Module) -> Option<&'static str> {
    let (has, needs) = shape::of_sides(bridge, module);
    let is_number = |name| WHOLE.contains(&name) || FRACTIONAL.contains(&name);
    let needs_string = needs == Shape::string();
    Some(match (has.name(), needs.name()) {
        (from, to) if from == to && from != "->" || from.is_empty() => return None,
        ("->", "->") => return None,
        (from, to) if is_number(from) && is_number(to) => {
            "Haskell never converts between types of numbers by itself."
        }
        (from, _) if is_number(from) && needs_string => {
            "A number is not turned into text by itself."
        }
        ("IO", to) if to != "->" => {
            "An action is not its result. Only `<-` gets that, in a `do` block whose own type is `IO`."
        }
        ("Maybe", to) if !to.is_empty() && has.may_wrap(&needs) => {
            "A `Maybe` may be `Nothing`, so say what happens then."
        }
        (from, "Maybe") if from != "->" && needs.may_wrap(&has) => {
            "Every result must be a `Just` or `Nothing`."
        }
        ("Char", _) if needs_string => {
            "A `Char` is one character, and a `String` is a list of them."
        }
        (_, "Char") if has == Shape::string() => {
            "A `Char` is one character, in single quotes. A `String` is a list of them."
        }
        ("Text", "[]") | ("[]", "Text") => "`Text` and `String` are different types.",
        ("->", _) => "It is still a function, so it has been given too few arguments.",
        _ => return None,
    })
}
