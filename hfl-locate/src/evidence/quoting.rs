//! Values as they stand in a sentence.

use hfl_syntax::ast::ExprKind;
use hfl_syntax::parse_expression;

/// How many characters of a value are quoted, and how many of those may precede a difference.
const WIDTH: usize = 70;
const LEAD: usize = 20;

/// A value without the brackets that it needs as an argument.
pub(super) fn bare(text: &str) -> &str {
    let Some(inside) = text.strip_prefix('(').and_then(|it| it.strip_suffix(')')) else {
        return text;
    };
    let parsed = parse_expression(text, Default::default(), &mut Default::default());
    if parsed.is_ok_and(|it| matches!(it.kind, ExprKind::Paren(_))) { inside } else { text }
}

/// A value in backquotes, cut short if it is long.
pub(super) fn value(text: &str) -> String {
    excerpt(bare(text), 0)
}

/// Two values, each cut so as to show where they first differ.
pub(super) fn contrasted(texts: [&str; 2]) -> [String; 2] {
    let [a, b] = texts.map(bare);
    let shared = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count();
    let skipped = if shared + LEAD > WIDTH { shared - LEAD } else { 0 };
    [a, b].map(|text| excerpt(text, skipped))
}

fn excerpt(text: &str, skipped: usize) -> String {
    let kept: String = text.chars().skip(skipped).take(WIDTH).collect();
    let gap = |is_cut| if is_cut { "…" } else { "" };
    format!("`{}{kept}{}`", gap(skipped > 0), gap(text.chars().count() > skipped + WIDTH))
}

/// Some words with a capital letter and a full stop.
pub(super) fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().unwrap_or_default();
    format!("{}{}.", first.to_uppercase(), letters.as_str())
}

#[cfg(test)]
mod tests {
    use super::{contrasted, value};

    #[test]
    fn only_a_tuple_keeps_its_brackets() {
        assert_eq!([value("(Just 1)"), value("(1,2)")], ["`Just 1`", "`(1,2)`"]);
    }

    #[test]
    fn long_values_are_cut_to_where_they_differ() {
        let [a, b] = ["1]", "2]"].map(|end| format!("[{}{end}", "0,".repeat(50)));
        let lead = "0,".repeat(10);
        assert_eq!(contrasted([&a, &b]), [format!("`…{lead}1]`"), format!("`…{lead}2]`")]);
    }
}
