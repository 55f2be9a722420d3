//! The C preprocessor, in the traditional mode in which GHC runs it.

mod condition;
mod macros;
mod mapped;
mod scan;
mod setup;

use std::ops::Range;

pub(crate) use mapped::Mapped;
pub(crate) use setup::Setup;

use self::macros::Macros;
use self::scan::{Quotes, SEPARATOR, is_blank, logical_lines, next_word, split_word};
use crate::{Class, Diagnostic, MAX_SOURCE_BYTES, SourceFile, Span};

/// How deeply files may include files.
const MAX_INCLUDE_DEPTH: usize = 32;
/// What opening a file counts as, in bytes of text.
const INCLUDE_COST: usize = 4096;

/// Preprocesses `text`, which has the offsets of `source`. `options` are its own for GHC.
pub(crate) fn preprocess(
    source: &SourceFile,
    text: &str,
    options: &[String],
) -> Result<Mapped, Diagnostic> {
    let bare = Setup::bare(None);
    let setup = source.setup().unwrap_or(&bare);
    let mut preprocessor = Preprocessor { setup, macros: Macros::default(), depth: 0 };
    preprocessor.predefine(options).map_err(|fault| fault.at(Span::default()))?;
    preprocessor.file(source, text)
}

/// An error that has no place yet.
enum Fault {
    Malformed(String),
    /// The file may be right, where GHC has other headers or macros.
    Unsupported(String),
    TooLarge,
    TooDeep,
    InInclude(Box<Diagnostic>),
}

impl Fault {
    fn at(self, span: Span) -> Diagnostic {
        match self {
            Self::Malformed(message) => Diagnostic::syntax("bad-directive", span, message),
            Self::Unsupported(message) => {
                Diagnostic::new(Class::Unsupported, "unsupported", span, message)
            }
            Self::TooLarge => {
                let limit = MAX_SOURCE_BYTES >> 20;
                let message = format!("macros and includes add more than the limit of {limit} MiB");
                Diagnostic::new(Class::Limit, "too-large", span, message)
            }
            Self::TooDeep => {
                let message = "macros or includes are nested too deeply, or without end";
                Diagnostic::new(Class::Limit, "too-deep", span, message)
            }
            Self::InInclude(error) => Diagnostic::new(error.class, error.code, span, error.message)
                .here("in the file that is included here"),
        }
    }
}

/// An `#if` that has not met its `#endif`.
struct Conditional {
    start: Span,
    branch: Branch,
}

#[derive(Clone, Copy, PartialEq)]
enum Branch {
    /// No branch has been taken yet.
    Sought,
    Taken,
    /// One has been, or the whole conditional is skipped.
    Past,
}

struct Preprocessor<'a> {
    setup: &'a Setup,
    macros: Macros,
    depth: usize,
}

/// A file that is being read.
struct Reading<'a> {
    source: &'a SourceFile,
    lines: &'a Mapped,
    conditionals: Vec<Conditional>,
    output: Mapped,
}

impl Reading<'_> {
    fn is_skipping(&self) -> bool {
        self.conditionals.last().is_some_and(|it| it.branch != Branch::Taken)
    }

    /// Passes text on, without the traces of its comments.
    fn copy(&mut self, range: Range<usize>) {
        let mut start = range.start;
        for piece in self.lines.text[range].split(SEPARATOR) {
            self.output.copy(self.lines, start..start + piece.len());
            start += piece.len() + SEPARATOR.len();
        }
    }
}

impl Preprocessor<'_> {
    fn predefine(&mut self, own_options: &[String]) -> Result<(), Fault> {
        self.setup.definitions().iter().try_for_each(|it| self.macros.define(it))?;
        for option in self.setup.options.iter().chain(own_options) {
            let option = option.strip_prefix("-optP").unwrap_or(option);
            if let Some(definition) = option.strip_prefix("-D") {
                let (name, value) = definition.split_once('=').unwrap_or((definition, "1"));
                self.macros.define(&format!("{name} {value}"))?;
            } else if let Some(name) = option.strip_prefix("-U") {
                self.macros.undefine(name);
            }
        }
        Ok(())
    }

    fn file(&mut self, source: &SourceFile, text: &str) -> Result<Mapped, Diagnostic> {
        let lines = &logical_lines(text)?;
        let mut file =
            Reading { source, lines, conditionals: Vec::new(), output: Mapped::default() };
        // The arguments of a macro may span lines, so text is read up to the next directive.
        let (mut text_start, mut at) = (0, 0);
        for line in lines.text.split_inclusive('\n') {
            if let Some((name, operand)) = directive(line) {
                self.text(&mut file, text_start..at)?;
                let span = lines.origin(at..at + line.trim_end().len());
                self.directive(&mut file, name, operand, span).map_err(|fault| fault.at(span))?;
                text_start = at + line.len();
            }
            at += line.len();
        }
        self.text(&mut file, text_start..at)?;
        match file.conditionals.pop() {
            Some(open) => Err(Fault::Malformed("this has no `#endif`".into()).at(open.start)),
            None => Ok(file.output),
        }
    }

    fn text(&mut self, file: &mut Reading, range: Range<usize>) -> Result<(), Diagnostic> {
        if file.is_skipping() {
            return Ok(());
        }
        let (lines, mut quotes) = (file.lines, Quotes::default());
        let (text, mut kept, mut at) = (&lines.text[..range.end], range.start, range.start);
        self.macros.file = file.source.path().display().to_string();
        while let Some(word) = next_word(text, at, Some(&mut quotes)) {
            let place = lines.origin(word.clone());
            self.macros.line = file.source.line_of(place.start);
            at = word.end;
            let call = self.macros.call(text, word.clone()).map_err(|fault| fault.at(place))?;
            if let Some((replacement, end)) = call {
                file.copy(kept..word.start);
                file.output.replace(lines.origin(word.start..end), &replacement);
                (kept, at) = (end, end);
            }
        }
        file.copy(kept..range.end);
        Ok(())
    }

    fn directive(
        &mut self,
        file: &mut Reading,
        name: &str,
        operand: &str,
        span: Span,
    ) -> Result<(), Fault> {
        let stray = || Fault::Malformed(format!("this `#{name}` has no `#if`"));
        match name {
            "if" | "ifdef" | "ifndef" => {
                let branch =
                    if file.is_skipping() { Branch::Past } else { self.branch(name, operand)? };
                file.conditionals.push(Conditional { start: span, branch });
            }
            "elif" | "else" => {
                let open = file.conditionals.last_mut().ok_or_else(stray)?;
                open.branch = match open.branch {
                    Branch::Sought => self.branch(name, operand)?,
                    _ => Branch::Past,
                };
            }
            "endif" => _ = file.conditionals.pop().ok_or_else(stray)?,
            _ if file.is_skipping() => {}
            "define" => self.macros.define(operand)?,
            "undef" => self.macros.undefine(split_word(operand).0),
            "include" => file.output.replace(span, &self.include(operand, file.source)?),
            "error" => {
                let message = format!("the module refuses the compiler that hfl is: {operand}");
                return Err(Fault::Unsupported(message));
            }
            _ => {}
        }
        Ok(())
    }

    fn branch(&mut self, directive: &str, operand: &str) -> Result<Branch, Fault> {
        let holds = match directive {
            "else" => true,
            "ifdef" => self.macros.has(split_word(operand).0),
            "ifndef" => !self.macros.has(split_word(operand).0),
            _ => {
                self.macros.in_condition = true;
                let expanded = self.macros.expand(operand);
                self.macros.in_condition = false;
                let expanded = expanded?;
                condition::value(&expanded).ok_or_else(|| unreadable(&expanded))? != 0
            }
        };
        Ok(if holds { Branch::Taken } else { Branch::Sought })
    }

    fn include(&mut self, operand: &str, includer: &SourceFile) -> Result<String, Fault> {
        let quoted =
            if operand.starts_with('<') { operand.into() } else { self.macros.expand(operand)? };
        let name = (quoted.split(['"', '<', '>']).nth(1))
            .ok_or_else(|| Fault::Malformed("this `#include` names no file in quotes".into()))?;
        let included = self.setup.include(name, includer.path()).ok_or_else(|| {
            Fault::Unsupported(format!("`{name}` is not among the package's own files"))
        })?;
        if self.depth == MAX_INCLUDE_DEPTH {
            return Err(Fault::TooDeep);
        }
        self.macros.spend(INCLUDE_COST + included.text().len())?;
        self.depth += 1;
        let output = self.file(&included, included.text());
        self.depth -= 1;
        Ok(output.map_err(|error| Fault::InInclude(error.into()))?.text + "\n")
    }
}

/// A line's directive and its operand. Other lines that start with `#`, such as `#-}`, are text.
fn directive(line: &str) -> Option<(&str, &str)> {
    const NAMES: [&str; 13] = [
        "if", "ifdef", "ifndef", "elif", "else", "endif", "define", "undef", "include", "error",
        "warning", "pragma", "line",
    ];
    let (name, operand) = split_word(line.strip_prefix('#')?.trim_start_matches(is_blank));
    let operand = operand.trim_matches(is_blank);
    let is_line_marker = name.parse::<u32>().is_ok();
    let is_empty = name.is_empty() && operand.is_empty();
    (NAMES.contains(&name) || is_line_marker || is_empty).then_some((name, operand))
}

/// A name that is still called is a macro that GHC may know.
fn unreadable(condition: &str) -> Fault {
    let called = condition.split('(').rev().skip(1).find_map(|before| {
        let name = before.trim_end().rsplit(|c: char| !c.is_alphanumeric() && c != '_').next()?;
        name.starts_with(|c: char| !c.is_numeric()).then_some(name)
    });
    match called {
        Some(name) => Fault::Unsupported(format!("hfl does not know the macro `{name}`")),
        None => Fault::Malformed("this condition is not arithmetic on whole numbers".into()),
    }
}
