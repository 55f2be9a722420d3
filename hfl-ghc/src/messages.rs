//! The little that is read of GHC's messages: their places, their flags, and a few words.

use hfl_syntax::ast::Type;
use hfl_syntax::visit::VisitMut;
use hfl_syntax::{Class, Diagnostic, SourceFile, Span, parse_type};

use crate::hpc::offset;

/// Words, in lower case, that only the type checker uses.
const TYPE_WORDS: [&str; 7] = [
    "couldn't match",
    "no instance",
    "could not deduce",
    "occurs check",
    "ambiguous type",
    "kind ",
    "numbers of arguments",
];

pub(crate) struct Message<'a> {
    /// The file, or a word in angle brackets.
    pub file: &'a str,
    /// The line and column of its first and last characters.
    pub range: Option<[(u32, u32); 2]>,
    /// Whether it stopped the compilation.
    pub is_fatal: bool,
    /// All that follows `error:` or `warning:`.
    text: &'a str,
}

/// A message starts at a line that is not indented, and goes on while lines are.
pub(crate) fn messages(output: &str) -> Vec<Message<'_>> {
    let is_start = |&at: &usize| output[at..].starts_with(|c: char| !c.is_whitespace());
    let after_breaks = output.match_indices('\n').map(|(at, _)| at + 1);
    let starts: Vec<_> =
        [0].into_iter().chain(after_breaks).filter(is_start).chain([output.len()]).collect();
    starts.windows(2).filter_map(|pair| Message::read(&output[pair[0]..pair[1]])).collect()
}

impl<'a> Message<'a> {
    fn read(block: &'a str) -> Option<Self> {
        let head = block.lines().next()?;
        let found = [(": error", true), (": warning", false)]
            .map(|(word, is_fatal)| Some((head.find(word)?, word, is_fatal)));
        let (at, word, is_fatal) = found.into_iter().flatten().min()?;
        let (file, range) =
            place(&head[..at]).map_or((&head[..at], None), |(file, range)| (file, Some(range)));
        Some(Self { file, range, is_fatal, text: block[at + word.len()..].trim_start_matches(':') })
    }

    pub fn mentions(&self, words: &str) -> bool {
        self.text.contains(words)
    }

    pub fn is_error(&self) -> bool {
        self.is_fatal || self.text.contains("-Wdeferred-type-errors")
    }

    /// The type checker sets its points out with bullets, unless it has only one; the parser and
    /// the renamer never do.
    pub fn class(&self) -> Class {
        let first_point = self.first_point().to_lowercase();
        if first_point.contains("not in scope") {
            Class::Scope
        } else if !self.is_fatal
            || self.text.contains('•')
            || TYPE_WORDS.iter().any(|it| first_point.contains(it))
        {
            Class::Type
        } else {
            Class::Syntax
        }
    }

    pub fn is_ambiguity(&self) -> bool {
        let first_point = self.first_point();
        !self.is_fatal
            && !first_point.starts_with("Couldn't match")
            && first_point.contains("mbiguous")
    }

    /// The text up to the second bullet, without flags and error codes.
    fn first_point(&self) -> &'a str {
        let mut text = self.text.trim_start();
        while let Some((_, rest)) = text.strip_prefix('[').and_then(|it| it.split_once(']')) {
            text = rest.trim_start();
        }
        text.trim_start_matches(['•', ' ']).split('•').next().unwrap_or_default().trim_end()
    }

    /// The type in a warning of this kind that a hole or a binding has one.
    pub fn stated_type(&self, flag: &str) -> Option<Type> {
        let (_, rest) =
            self.first_point().split_once(" :: ").filter(|_| self.text.contains(flag))?;
        let ty = rest.split("Where:").next()?;
        let ty = ty
            .strip_prefix("forall ")
            .and_then(|it| it.split_once('.'))
            .map_or(ty, |(_, body)| body);
        let text = ty.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut ty = parse_type(&text, Default::default(), &mut Default::default()).ok()?;
        ForgetSpans.visit_type(&mut ty);
        Some(ty)
    }

    pub fn span(&self, source: &SourceFile) -> Option<Span> {
        let [first, last] = self.range?;
        // A parse error at the end of the file is placed after its last line.
        let end_of_text = source.text().trim_end().len() as u32;
        let offset = |(line, column)| offset(source, line, column).unwrap_or(end_of_text);
        let start = offset(first);
        Some(Span { start, end: offset((last.0, last.1.saturating_add(1))).max(start) })
    }

    pub fn diagnostic(&self, source: &SourceFile) -> Diagnostic {
        let mut lines = self.first_point().lines().map(str::trim);
        let span = self.span(source).unwrap_or_default();
        let diagnostic =
            Diagnostic::new(self.class(), "ghc", span, lines.next().unwrap_or_default());
        let rest = lines.collect::<Vec<_>>().join(" ");
        if rest.is_empty() { diagnostic } else { diagnostic.note(rest) }
    }
}

struct ForgetSpans;

impl VisitMut for ForgetSpans {
    fn visit_type(&mut self, ty: &mut Type) {
        ty.span = Span::default();
        self.walk_type(ty);
    }
}

/// Reads `file:1:2`, `file:1:2-5` or `file:(1,2)-(3,4)`.
pub(crate) fn place(text: &str) -> Option<(&str, [(u32, u32); 2])> {
    let numbers = |text: &str| {
        text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect::<Vec<u32>>()
    };
    let (before, last) = text.rsplit_once(':')?;
    if let [line, column, end_line, end_column] = numbers(last)[..] {
        return Some((before, [(line, column), (end_line, end_column)]));
    }
    let (file, line) = before.rsplit_once(':')?;
    let (line, columns) = (line.parse().ok()?, numbers(last));
    Some((file, [(line, *columns.first()?), (line, *columns.last()?)]))
}
