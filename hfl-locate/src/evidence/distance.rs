//! How far a shown value is from the expected one.

/// Above this many pairs of tokens they are not aligned, so that the cost stays linear.
const ALIGNED_PAIRS: usize = 2500;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Token {
    Number(f64),
    Symbol(char),
}

fn tokens(text: &str) -> Vec<Token> {
    let (mut tokens, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let sign = usize::from(first == '-');
        let digits =
            rest[sign..].bytes().take_while(|&it| it.is_ascii_digit() || it == b'.').count();
        let (token, length) = match rest[..sign + digits].parse() {
            Ok(number) => (Token::Number(number), sign + digits),
            Err(_) => (Token::Symbol(first), first.len_utf8()),
        };
        tokens.push(token);
        rest = &rest[length..];
    }
    tokens
}

/// A wrong number costs less the nearer it is, but never next to nothing.
fn substitution(a: Token, b: Token) -> f64 {
    match (a, b) {
        _ if a == b => 0.0,
        (Token::Number(a), Token::Number(b)) => {
            0.7 + 0.3 * ((a - b).abs() / (a.abs() + b.abs())).min(1.0)
        }
        _ => 1.0,
    }
}

/// The edit distance between two texts, in which a number is one token.
pub(super) fn distance(expected: &str, actual: &str) -> f64 {
    let (mut a, mut b) = (tokens(expected), tokens(actual));
    let start = a.iter().zip(&b).take_while(|(x, y)| x == y).count();
    let end =
        a[start..].iter().rev().zip(b[start..].iter().rev()).take_while(|(x, y)| x == y).count();
    let (a_end, b_end) = (a.len() - end, b.len() - end);
    let (a, b) = (&mut a[start..a_end], &mut b[start..b_end]);
    if a.len() * b.len() > ALIGNED_PAIRS { estimated(a, b) } else { aligned(a, b) }
}

fn aligned(a: &[Token], b: &[Token]) -> f64 {
    let mut row: Vec<f64> = (0..=b.len()).map(|length| length as f64).collect();
    for &x in a {
        let mut diagonal = row[0];
        row[0] += 1.0;
        for (at, &y) in b.iter().enumerate() {
            let best = (diagonal + substitution(x, y)).min(row[at].min(row[at + 1]) + 1.0);
            diagonal = std::mem::replace(&mut row[at + 1], best);
        }
    }
    row[b.len()]
}

/// Between the tokens that one text lacks, which is a lower bound, and those out of place, which is an upper one.
fn estimated(a: &mut [Token], b: &mut [Token]) -> f64 {
    let longest = a.len().max(b.len());
    let in_place = a.iter().zip(&*b).filter(|(x, y)| x == y).count();
    for tokens in [&mut *a, &mut *b] {
        tokens.sort_by(|x, y| x.partial_cmp(y).expect("digits never spell a NaN"));
    }
    let (mut rest, mut shared) = (b.iter().peekable(), 0);
    for token in &*a {
        while rest.next_if(|other| *other < token).is_some() {}
        shared += usize::from(rest.next_if_eq(&token).is_some());
    }
    0.9 * (longest - shared) as f64 + 0.1 * (longest - in_place) as f64
}

#[cfg(test)]
mod tests {
    use super::distance;

    #[test]
    fn counts_edits_and_prefers_nearer_numbers() {
        assert_eq!(distance("[1,2,3]", "[1,2,3]"), 0.0);
        assert_eq!(distance("\"kitten\"", "\"sitting\""), 3.0);
        assert!(distance("Just 100", "Just 99") < distance("Just 100", "Just 10"));
        assert!(distance("(-5,1)", "(5,1)") <= 1.0);
    }

    #[test]
    fn long_texts_are_still_told_apart() {
        let list = |wrong: usize| {
            format!(
                "{:?}",
                (0..200).map(|n| if n % wrong == 0 { 1000 + n } else { n }).collect::<Vec<_>>()
            )
        };
        let expected = format!("{:?}", (0..200).collect::<Vec<_>>());
        assert!(distance(&expected, &list(50)) < distance(&expected, &list(5)));
    }
}
