//! Where an expected value and an actual one differ.

/// The most letters by which a difference is drawn out to the end of its word.
const SHORT_WORD: usize = 8;

/// A value, cut where it parts from the other and where it joins it again.
#[derive(Clone, Copy)]
pub(crate) struct Parts<'a> {
    pub before: &'a str,
    pub own: &'a str,
    pub after: &'a str,
}

pub(crate) fn parts<'a>(expected: &'a str, actual: &'a str) -> [Parts<'a>; 2] {
    fn shared(pairs: impl Iterator<Item = (char, char)>) -> usize {
        pairs.take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
    }
    let start = shared(expected.chars().zip(actual.chars()));
    let end = shared(expected[start..].chars().rev().zip(actual[start..].chars().rev()));
    // `True` and `False` do not share an `e` in any sense that helps.
    let (own, after) = expected.split_at(expected.len() - end);
    let rest_of_word = after.len() - after.trim_start_matches(char::is_alphabetic).len();
    let is_in_word = own.ends_with(char::is_alphabetic) && rest_of_word <= SHORT_WORD;
    let end = if is_in_word { end - rest_of_word } else { end };
    [expected, actual].map(|value| {
        let (before, rest) = value.split_at(start);
        let (own, after) = rest.split_at(rest.len() - end);
        Parts { before, own, after }
    })
}

/// The first characters of a text, with `…` for any others.
pub(crate) fn start_of(text: &str, length: usize) -> String {
    text.char_indices()
        .nth(length)
        .map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// The last characters of a text, with `…` for any others.
pub(crate) fn end_of(text: &str, length: usize) -> String {
    let cut = text.char_indices().nth_back(length).map(|(at, letter)| at + letter.len_utf8());
    cut.map_or_else(|| text.to_owned(), |start| format!("…{}", &text[start..]))
}
