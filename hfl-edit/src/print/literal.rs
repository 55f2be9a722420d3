//! Literals as Haskell.

use hfl_syntax::ast::Literal;

pub(super) fn literal(value: &Literal) -> String {
    // `\&` keeps a numeric escape apart from a digit that follows it.
    let escaped = |code: u32, quote: char, next: Option<u32>| match char::from_u32(code) {
        Some(c) if c == quote || c == '\\' => format!("\\{c}"),
        Some('\n') => "\\n".to_owned(),
        Some('\t') => "\\t".to_owned(),
        Some(c) if c == ' ' || c.is_ascii_graphic() || c.is_alphanumeric() => c.to_string(),
        _ if next.and_then(char::from_u32).is_some_and(|c| c.is_ascii_digit()) => {
            format!("\\{code}\\&")
        }
        _ => format!("\\{code}"),
    };
    match value {
        Literal::Integer(n) => n.to_string(),
        Literal::Fractional { mantissa, exponent } => format!("{mantissa}e{exponent}"),
        Literal::Char(code) => format!("'{}'", escaped(*code, '\'', None)),
        Literal::String(codes) => {
            let all = codes
                .iter()
                .enumerate()
                .map(|(at, &code)| escaped(code, '"', codes.get(at + 1).copied()));
            format!("\"{}\"", all.collect::<String>())
        }
    }
}
