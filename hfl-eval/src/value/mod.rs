//! Haskell values as plain data.

mod compare;
mod read;
mod show;

pub use compare::Likeness;

/// A Haskell value, as far as it has been evaluated. It displays as Haskell, and needs no `Show`.
///
/// Maps, sets and other abstract types of the libraries appear as the calls that would build
/// them, such as `fromList [(1,"a")]`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// Nothing needed it. Shown as `_`.
    Unevaluated,
    /// Its evaluation threw an exception. Shown as `⊥`.
    Crashed,
    /// Its evaluation had not ended. Shown as `?`.
    Running,
    /// It is left out for lack of room. Shown as `…`.
    Omitted,
    /// An integer of any type, in decimal.
    Integer(String),
    /// A `Double` or a `Float`.
    Double(f64),
    /// A character.
    Char(char),
    /// A whole string or text.
    String(String),
    /// Some elements, and the rest of the list unless they are all of it.
    List(Vec<Value>, Option<Box<Value>>),
    /// A tuple, or `()`.
    Tuple(Vec<Value>),
    /// A constructor and its fields.
    Constructor(String, Vec<Value>),
    /// A constructor and its named fields.
    Record(String, Vec<(String, Value)>),
    /// A function, by the arguments and results of the applications that were seen.
    Function(Vec<(Value, Value)>),
    /// A function that was not watched, an action or a mutable reference, with a word for it.
    Opaque(&'static str),
}

impl Value {
    /// The value itself and every value inside it.
    pub fn parts(&self) -> impl Iterator<Item = &Value> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let value = pending.pop()?;
            match value {
                Value::List(items, rest) => pending.extend(items.iter().chain(rest.as_deref())),
                Value::Tuple(fields) | Value::Constructor(_, fields) => pending.extend(fields),
                Value::Record(_, fields) => pending.extend(fields.iter().map(|(_, it)| it)),
                Value::Function(pairs) => pending.extend(pairs.iter().flat_map(|(x, y)| [x, y])),
                _ => {}
            }
            Some(value)
        })
    }

    /// Whether all of it is known, so that an equal value is the same value.
    pub fn is_whole(&self) -> bool {
        use Value::*;
        !self.parts().any(|part| {
            matches!(part, Unevaluated | Crashed | Running | Omitted | Function(_) | Opaque(_))
        })
    }
}
