//! Numbers, characters and strings.

use dashu_int::{IBig, UBig};

use super::{Kind, Lexer, continues_word};
use crate::ast::Literal;
use crate::{Class, Diagnostic, Extension, Span};

/// The largest power of ten in a literal; its exact value must be cheap to compute.
const MAX_EXPONENT: i32 = 100_000;

/// The names of the characters from 0 to 32.
const CONTROL_NAMES: &str = "NUL SOH STX ETX EOT ENQ ACK BEL BS HT LF VT FF CR SO SI DLE \
                             DC1 DC2 DC3 DC4 NAK SYN ETB CAN EM SUB ESC FS GS RS US SP";

impl Lexer<'_> {
    pub(super) fn literal(&mut self, kind: Kind, value: Literal) -> Result<Kind, Diagnostic> {
        self.hashes();
        self.detail = self.found.literals.len();
        self.found.literals.push(value);
        Ok(kind)
    }

    /// Reads a number; a minus sign that belongs to it has been read already.
    pub(super) fn number(&mut self) -> Result<Kind, Diagnostic> {
        let negative = self.at > self.start;
        let value = |digits: &str, radix: u32| {
            let size = IBig::from_str_radix(digits, radix).expect("only digits were read");
            if negative { -size } else { size }
        };
        for (prefixes, radix) in [(["0x", "0X"], 16), (["0o", "0O"], 8), (["0b", "0B"], 2)] {
            if let Some(digits) = self.digits_after(&prefixes, radix) {
                let is_float = radix == 16 && self.has(Extension::HexFloatLiterals);
                let (fraction, power) = if is_float { self.scale(16, 'p')? } else { (None, None) };
                if fraction.is_none() && power.is_none() {
                    return self.literal(Kind::Number, Literal::Integer(value(&digits, radix)));
                }
                let fraction = fraction.unwrap_or_default();
                let power = power.unwrap_or(0) - 4 * fraction.len() as i32;
                return self.literal(
                    Kind::Number,
                    times_power_of_two(value(&(digits + &fraction), 16), power),
                );
            }
        }
        let whole = self.digits_after(&[""], 10).unwrap_or_default();
        let (fraction, power) = self.scale(10, 'e')?;
        if fraction.is_none() && power.is_none() {
            return self.literal(Kind::Number, Literal::Integer(value(&whole, 10)));
        }
        let fraction = fraction.unwrap_or_default();
        let exponent = power.unwrap_or(0) - fraction.len() as i32;
        let mantissa = value(&(whole + &fraction), 10);
        let integer = self.has(Extension::NumDecimals).then(|| as_integer(&mantissa, exponent));
        let fractional = Literal::Fractional { mantissa, exponent };
        self.literal(Kind::Number, integer.flatten().map_or(fractional, Literal::Integer))
    }

    /// Reads the digits after a point, and the power after `letter`, where there are any.
    fn scale(
        &mut self,
        radix: u32,
        letter: char,
    ) -> Result<(Option<String>, Option<i32>), Diagnostic> {
        let fraction =
            if self.rest().starts_with("._") { None } else { self.digits_after(&["."], radix) };
        let [down, up]: [&[&str]; 2] = match letter {
            'e' => [&["e-", "E-"], &["e", "E", "e+", "E+"]],
            _ => [&["p-", "P-"], &["p", "P", "p+", "P+"]],
        };
        let negative = self.digits_after(down, 10).map(|digits| format!("-{digits}"));
        let Some(digits) = negative.or_else(|| self.digits_after(up, 10)) else {
            return Ok((fraction, None));
        };
        match digits.parse() {
            Ok(power) if (-MAX_EXPONENT..=MAX_EXPONENT).contains(&power) => {
                Ok((fraction, Some(power)))
            }
            _ => {
                let message = format!("this exponent is past the limit of {MAX_EXPONENT}");
                Err(Diagnostic::new(Class::Limit, "huge-exponent", self.span(), message))
            }
        }
    }

    /// Reads one of `prefixes` and at least one digit, and drops separating underscores.
    fn digits_after(&mut self, prefixes: &[&str], radix: u32) -> Option<String> {
        prefixes.iter().find_map(|prefix| {
            let rest = self.rest().strip_prefix(prefix)?;
            let run = rest.split(|c: char| !c.is_digit(radix) && c != '_').next()?;
            let digits = Some(run.trim_end_matches('_')).filter(|digits| !digits.is_empty())?;
            self.at += prefix.len() + digits.len();
            Some(digits.replace('_', ""))
        })
    }

    pub(super) fn character(&mut self) -> Result<Kind, Diagnostic> {
        self.at += 1;
        let value = match self.peek() {
            None | Some('\'' | '\n' | '\r') => None,
            Some(c) => Some(self.element(c).inspect_err(|_| _ = self.eat("'"))?),
        };
        if let Some(value) = value.filter(|_| self.eat("'")) {
            return self.literal(Kind::Char, Literal::Char(value));
        }
        let promotes =
            !self.text[self.start + 1..].starts_with(|c: char| c.is_lowercase() || c == '\'');
        if self.has(Extension::TemplateHaskellQuotes) || self.has(Extension::DataKinds) && promotes
        {
            self.at = self.start + 1;
            return Ok(Kind::Tick);
        }
        self.take_while(continues_word);
        let message = "single quotes must hold exactly one character";
        Err(Diagnostic::syntax("bad-character", self.span(), message).note(
            "A string takes double quotes, as in \"text\", and a function between its \
             arguments takes backticks, as in x `mod` 2.",
        ))
    }

    pub(super) fn string(&mut self) -> Result<Kind, Diagnostic> {
        self.at += 1;
        let mut value = Vec::new();
        let mut first_error = None;
        while !self.eat("\"") {
            let Some(c) = self.peek().filter(|c| !matches!(c, '\n' | '\r')) else {
                let message = "this string is not closed on its line";
                return Err(Diagnostic::syntax("unclosed-string", self.span(), message)
                    .note("End it with \". A line break inside a string is written \\n."));
            };
            if self.eat("\\&") || self.eat_gap() {
                continue;
            }
            match self.element(c) {
                Ok(code) => value.push(code),
                Err(error) => _ = first_error.get_or_insert(error),
            }
        }
        first_error.map_or_else(|| self.literal(Kind::String, Literal::String(value.into())), Err)
    }

    /// Skips white space between two backslashes.
    pub(super) fn eat_gap(&mut self) -> bool {
        let before = self.at;
        let found =
            self.eat("\\") && !self.take_while(char::is_whitespace).is_empty() && self.eat("\\");
        self.at = if found { self.at } else { before };
        found
    }

    /// Reads one character of a literal, which starts with `first`.
    pub(super) fn element(&mut self, first: char) -> Result<u32, Diagnostic> {
        let start = self.at;
        self.at += first.len_utf8();
        match first {
            '\\' => self.escape().ok_or_else(|| {
                let end = self.text.ceil_char_boundary(self.at.max(start + 2));
                let message = "this is not an escape that Haskell knows";
                Diagnostic::syntax("bad-escape", Span::from(start..end), message)
                    .note("A backslash itself is written \\\\.")
            }),
            char::REPLACEMENT_CHARACTER => Err(self.stray(first)),
            _ => Ok(first as u32),
        }
    }

    fn escape(&mut self) -> Option<u32> {
        for (prefixes, radix) in [(["", ""], 10), (["x", "X"], 16), (["o", "O"], 8)] {
            let digits = prefixes.iter().find_map(|prefix| self.rest().strip_prefix(prefix));
            if let Some(digits) =
                digits.filter(|rest| rest.starts_with(|c: char| c.is_digit(radix)))
            {
                self.at = self.text.len() - digits.len();
                let code = u32::from_str_radix(self.take_while(|c| c.is_digit(radix)), radix);
                return code.ok().filter(|&code| code <= char::MAX as u32);
            }
        }
        let first = self.peek()?;
        if let Some(index) = "abfnrtv\\\"'".find(first) {
            self.at += 1;
            return Some(b"\x07\x08\x0c\n\r\t\x0b\\\"'"[index].into());
        }
        if self.eat("^") {
            let letter = self.peek().filter(|c| ('@'..='_').contains(c))?;
            self.at += 1;
            return Some(letter as u32 - '@' as u32);
        }
        // SOH comes before SO, so the longer name wins.
        let mut names = CONTROL_NAMES.split(' ').zip(0..).chain([("DEL", 127)]);
        names.find(|(name, _)| self.eat(name)).map(|(_, code)| code)
    }
}

/// The exact decimal, since a half is five tenths.
fn times_power_of_two(digits: IBig, power: i32) -> Literal {
    let factor = UBig::from(if power < 0 { 5u8 } else { 2 }).pow(power.unsigned_abs() as usize);
    Literal::Fractional { mantissa: digits * IBig::from(factor), exponent: power.min(0) }
}

fn as_integer(mantissa: &IBig, exponent: i32) -> Option<IBig> {
    let scale = IBig::from(UBig::from(10u8).pow(exponent.unsigned_abs() as usize));
    if exponent >= 0 {
        Some(mantissa * scale)
    } else {
        (mantissa % &scale).is_zero().then(|| mantissa / scale)
    }
}
