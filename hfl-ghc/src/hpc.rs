//! GHC's coverage files. A .mix file says where each of a module's counters is, and a .tix file
//! holds one run's counts. Both are Haskell values as `show` prints them.

use hfl_syntax::{Name, SourceFile, Span};

/// A module that has counters.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Module {
    /// `unit/Module`, or `Module` in a program's own unit.
    pub name: String,
    /// Ties the counts to one build of the module.
    pub hash: u64,
    /// How many counters it has.
    pub size: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Mix {
    pub hash: u64,
    pub counters: Vec<Counter>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Counter {
    /// The line and column of the first and of the last character.
    pub ends: [(u32, u32); 2],
    pub kind: CounterKind,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum CounterKind {
    Expression,
    TopLevel(Name),
    Other,
}

impl Counter {
    /// `None` if the file has no such line, as may happen after preprocessing.
    pub fn span(&self, source: &SourceFile) -> Option<Span> {
        let [(line, column), (last_line, last_column)] = self.ends;
        let start = offset(source, line, column)?;
        let end = offset(source, last_line, last_column.saturating_add(1))?;
        (start < end).then_some(Span { start, end })
    }
}

/// GHC's columns count characters, with a tab stop every eight.
pub(crate) fn offset(source: &SourceFile, line: u32, column: u32) -> Option<u32> {
    let span = (1..=source.line_count()).contains(&line).then(|| source.line_span(line))?;
    let mut reached = 1_u32;
    for (at, character) in source.slice(span).char_indices() {
        if reached >= column {
            return Some(span.start + at as u32);
        }
        reached = 1 + if character == '\t' { reached.next_multiple_of(8) } else { reached };
    }
    Some(span.end)
}

/// Each module, and its counters that are not zero.
pub(crate) fn read_tix(text: &str) -> Option<Vec<(Module, Vec<usize>)>> {
    let mut input = Input(text);
    input.eat("Tix")?;
    input.list(|input| {
        input.eat("TixModule")?;
        let (name, hash, size) = (input.string()?, input.number()?, input.number()?);
        let counts = input.list(Input::number)?;
        let ticked = (0..).zip(counts).filter(|&(_, count)| count > 0).map(|(i, _)| i).collect();
        Some((Module { name, hash, size: size.try_into().ok()? }, ticked))
    })
}

/// The file that a .mix file is about.
pub(crate) fn source_path(mix: &str) -> Option<String> {
    let mut input = Input(mix);
    input.eat("Mix")?;
    input.string()
}

pub(crate) fn read_mix(text: &str) -> Option<Mix> {
    let mut input = Input(text);
    input.eat("Mix")?;
    input.string()?;
    input.skip_past("UTC")?;
    let (hash, _tab_stop) = (input.number()?, input.number()?);
    let counters = input.list(|input| {
        input.eat("(")?;
        let ends = [input.position("-")?, input.position(",")?];
        let kind = if input.eat("ExpBox").is_some() {
            CounterKind::Expression
        } else if input.eat("TopLevelBox").is_some() {
            CounterKind::TopLevel(input.list(Input::string)?.pop()?.into())
        } else {
            if input.eat("LocalBox").is_some() {
                input.list(Input::string)?;
            }
            CounterKind::Other
        };
        input.skip_past(")")?;
        Some(Counter { ends, kind })
    })?;
    Some(Mix { hash, counters })
}

/// The text that is left to read.
struct Input<'a>(&'a str);

impl Input<'_> {
    fn eat(&mut self, token: &str) -> Option<()> {
        self.0 = self.0.trim_ascii_start().strip_prefix(token)?;
        Some(())
    }

    fn skip_past(&mut self, token: &str) -> Option<()> {
        self.0 = self.0.split_once(token)?.1;
        Some(())
    }

    fn number(&mut self) -> Option<u64> {
        let text = self.0.trim_ascii_start();
        let digits;
        (digits, self.0) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        digits.parse().ok()
    }

    fn position(&mut self, end: &str) -> Option<(u32, u32)> {
        let (line, (), column, ()) =
            (self.number()?, self.eat(":")?, self.number()?, self.eat(end)?);
        Some((line.try_into().ok()?, column.try_into().ok()?))
    }

    /// A string literal, with the escapes that names and paths can need.
    fn string(&mut self) -> Option<String> {
        self.eat("\"")?;
        let mut value = String::new();
        loop {
            if self.0.starts_with("\\&") {
                self.0 = &self.0[2..];
                continue;
            }
            value.push(match self.character()? {
                '"' => return Some(value),
                '\\' if self.0.starts_with(|c: char| c.is_ascii_digit()) => {
                    char::from_u32(self.number()?.try_into().ok()?).unwrap_or('\u{FFFD}')
                }
                '\\' => self.character()?,
                plain => plain,
            });
        }
    }

    fn character(&mut self) -> Option<char> {
        let mut characters = self.0.chars();
        let first = characters.next();
        self.0 = characters.as_str();
        first
    }

    fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        self.eat("[")?;
        let mut items = Vec::new();
        while self.eat("]").is_none() {
            if !items.is_empty() {
                self.eat(",")?;
            }
            items.push(item(self)?);
        }
        Some(items)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counters_are_placed_past_tabs_and_accents() {
        let source = SourceFile::new("é.hs", "é x =\tx + 1\n");
        let mix = r#"Mix "\233\&1.hs" 2027-01-02 16:35:51.8 UTC 42 8 [(1:9-1:13,ExpBox False),
            (1:1-1:1,LocalBox ["f",")"]),(9:1-9:2,BinBox GuardBinBox True),(1:1-1:13,TopLevelBox ["\233"])]"#;
        assert_eq!(source_path(mix).unwrap(), "é1.hs");
        let mix = read_mix(mix).unwrap();
        assert_eq!(mix.hash, 42);
        let texts: Vec<_> =
            mix.counters.iter().map(|c| Some(source.slice(c.span(&source)?))).collect();
        assert_eq!(texts, [Some("x + 1"), Some("é"), None, Some("é x =\tx + 1")]);
        assert_eq!(mix.counters[3].kind, CounterKind::TopLevel("é".into()));
    }

    #[test]
    fn a_file_that_was_cut_short_is_refused() {
        let tix = r#"Tix [ TixModule "p-0/A" 7 3 [0,12,1]]"#;
        let expected = (Module { name: "p-0/A".into(), hash: 7, size: 3 }, vec![1, 2]);
        assert_eq!(read_tix(tix), Some(vec![expected]));
        assert!((0..tix.len()).all(|end| read_tix(&tix[..end]).is_none()));
    }
}
