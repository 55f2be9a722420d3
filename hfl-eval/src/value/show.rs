//! A [`Value`] as Haskell.

use std::fmt::{self, Display, Formatter, Write};

use super::Value;

impl Display for Value {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Value::Unevaluated => out.write_char('_'),
            Value::Crashed => out.write_char('⊥'),
            Value::Running => out.write_char('?'),
            Value::Omitted => out.write_char('…'),
            Value::Integer(digits) => out.write_str(digits),
            Value::Double(number) => double(*number, out),
            Value::Char(letter) => quoted(&letter.to_string(), '\'', out),
            Value::String(text) => quoted(text, '"', out),
            Value::List(items, None) => write!(out, "[{}]", joined(items, ",")),
            Value::List(items, Some(rest)) => unfinished_list(items, rest, out),
            Value::Tuple(fields) => write!(out, "({})", joined(fields, ",")),
            Value::Constructor(name, fields) => Value::call(name, fields).fmt(out),
            Value::Record(name, fields) => {
                let fields = fields.iter().map(|(label, value)| format!("{label} = {value}"));
                write!(out, "{name} {{{}}}", joined(fields, ", "))
            }
            Value::Function(pairs) => {
                let cases = pairs.iter().flat_map(|(argument, result)| cases(argument, result));
                write!(out, "{{{}}}", joined(cases.map(|case| format!("\\{case}")), "; "))
            }
            Value::Opaque(kind) => write!(out, "<{kind}>"),
        }
    }
}

impl Value {
    /// A function or an operator applied to some arguments, as it would be written.
    pub fn call(name: &str, arguments: &[Value]) -> impl Display {
        let is_operator = name.starts_with(|it: char| !it.is_alphabetic() && !"_(".contains(it));
        fmt::from_fn(move |out| {
            match arguments {
                [left, right] if is_operator => {
                    return write!(out, "{} {name} {}", left.argument(), right.argument());
                }
                _ if is_operator => write!(out, "({name})")?,
                _ => out.write_str(name)?,
            }
            arguments.iter().try_for_each(|it| write!(out, " {}", it.argument()))
        })
    }

    /// The value in brackets, if an argument would need them.
    fn argument(&self) -> impl Display {
        let needs_brackets = match self {
            Value::Integer(digits) => digits.starts_with('-'),
            Value::Double(number) => number.is_sign_negative(),
            Value::List(_, Some(rest)) => **rest != Value::Omitted,
            Value::Constructor(_, fields) => !fields.is_empty(),
            other => matches!(other, Value::Record(..)),
        };
        fmt::from_fn(
            move |out| if needs_brackets { write!(out, "({self})") } else { self.fmt(out) },
        )
    }
}

fn joined(parts: impl IntoIterator<Item: Display>, separator: &str) -> String {
    parts.into_iter().map(|part| part.to_string()).collect::<Vec<_>>().join(separator)
}

/// An application of a curried function, as `x y -> z` for each way that it went on.
fn cases(argument: &Value, result: &Value) -> Vec<String> {
    let argument = argument.argument();
    match result {
        Value::Function(pairs) if !pairs.is_empty() => {
            let inner = pairs.iter().flat_map(|(argument, result)| cases(argument, result));
            inner.map(|case| format!("{argument} {case}")).collect()
        }
        _ => vec![format!("{argument} -> {result}")],
    }
}

fn unfinished_list(items: &[Value], rest: &Value, out: &mut Formatter<'_>) -> fmt::Result {
    let letter = |item: &Value| if let Value::Char(letter) = item { Some(*letter) } else { None };
    match (items.iter().map(letter).collect::<Option<String>>(), rest) {
        _ if items.is_empty() => rest.fmt(out),
        (Some(text), Value::Omitted) => quoted(&(text + "…"), '"', out),
        (_, Value::Omitted) => write!(out, "[{},…]", joined(items, ",")),
        (Some(text), _) if items.len() > 1 => write!(out, "{} ++ {rest}", Value::String(text)),
        _ if items.len() > 3 => write!(out, "[{}] ++ {rest}", joined(items, ",")),
        _ => write!(out, "{} : {rest}", joined(items.iter().map(Value::argument), " : ")),
    }
}

fn double(number: f64, out: &mut Formatter<'_>) -> fmt::Result {
    if number.is_infinite() {
        out.write_str(if number > 0.0 { "Infinity" } else { "-Infinity" })
    } else if number == 0.0 || number.is_nan() || (0.1..1e7).contains(&number.abs()) {
        write!(out, "{number:?}")
    } else {
        let text = format!("{number:e}");
        out.write_str(&if text.contains('.') { text } else { text.replace('e', ".0e") })
    }
}

fn quoted(text: &str, quote: char, out: &mut Formatter<'_>) -> fmt::Result {
    out.write_char(quote)?;
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        match letter {
            '\n' => out.write_str("\\n"),
            '\t' => out.write_str("\\t"),
            '\r' => out.write_str("\\r"),
            _ if letter == quote || letter == '\\' => write!(out, "\\{letter}"),
            _ if letter.is_control() => {
                let runs_on = letters.peek().is_some_and(char::is_ascii_digit);
                write!(out, "\\{}{}", u32::from(letter), if runs_on { "\\&" } else { "" })
            }
            _ => out.write_char(letter),
        }?;
    }
    out.write_char(quote)
}
