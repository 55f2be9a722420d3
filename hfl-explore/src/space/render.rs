//! Terms as Haskell expressions.

use std::collections::BTreeSet;
use std::fmt::Write;

use hfl_syntax::ast::QualifiedName;
use hfl_types::{Checked, Type, Value, World, known};
use rustc_hash::FxHashMap;

use super::Term;
use super::{Scalar, Space, Spelling, Wrapper, home};

/// The shortest way to write each value in a module.
pub(crate) struct Names(FxHashMap<Value, QualifiedName>);

impl Names {
    pub fn new(world: &World, scope: &Checked) -> Names {
        let mut names = scope.names(world);
        names.retain(|(name, value)| scope.lookup(world, name) == Some(*value));
        names.sort_by_cached_key(|(name, _)| {
            std::cmp::Reverse((name.to_string().len(), name.to_string()))
        });
        Names(names.into_iter().map(|(name, value)| (value, name)).collect())
    }

    /// Only what has this name without a qualifier.
    pub fn only(names: impl IntoIterator<Item = (hfl_syntax::Name, Value)>) -> Names {
        Names(names.into_iter().map(|(name, value)| (value, QualifiedName::plain(name))).collect())
    }
}

/// Where an expression stands, which decides whether it needs brackets.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    Alone,
    Operand,
    Argument,
    Atom,
}

pub(crate) struct Renderer<'a> {
    world: &'a World,
    space: &'a Space,
    names: &'a Names,
    /// Gives the text of each open part, from left to right.
    pub open: Box<dyn FnMut() -> String + 'a>,
    /// The modules whose names were used as qualifiers.
    pub qualifiers: BTreeSet<String>,
}

impl<'a> Renderer<'a> {
    pub fn new(world: &'a World, space: &'a Space, names: &'a Names, open: &'a str) -> Self {
        Renderer {
            world,
            space,
            names,
            open: Box::new(|| open.to_owned()),
            qualifiers: BTreeSet::new(),
        }
    }

    pub fn expression(&mut self, term: &Term) -> String {
        self.at(Level::Alone, term)
    }

    /// A call whose function has its type written out.
    pub fn annotated(&mut self, call: &Term, ty: &str) -> String {
        let Some(Spelling::Name(function)) = self.spelling(call) else {
            return self.expression(call);
        };
        let function = format!("({} :: {ty})", prefix(self.name(*function, None)));
        self.application(function, &call.parts).0
    }

    fn spelling(&self, term: &Term) -> Option<&'a Spelling> {
        Some(&self.space.maker(term.sort, term.choice?)?.spelling)
    }

    fn at(&mut self, level: Level, term: &Term) -> String {
        let (text, own) = hfl_syntax::with_stack(|| self.text(term));
        if own <= level && level > Level::Alone { format!("({text})") } else { text }
    }

    /// The text, and the first place where it needs brackets.
    fn text(&mut self, term: &Term) -> (String, Level) {
        let Some(choice) = term.choice else { return ((self.open)(), Level::Atom) };
        let Some(spelling) = self.spelling(term) else {
            let text = match self.space[term.sort].scalar {
                Some(Scalar::Real) => real(f64::from_bits(choice as u64)),
                Some(Scalar::Letter) => quoted('\'', [choice as u32]),
                _ => choice.to_string(),
            };
            let is_compound = text.starts_with('-') || text.contains(" / ");
            return (text, if is_compound { Level::Operand } else { Level::Atom });
        };
        let parts = &term.parts[..];
        match spelling {
            Spelling::Name(Value::Con(known::CONS | known::NIL)) | Spelling::Text(_) => {
                self.list(&term.spelt_out(self.space))
            }
            Spelling::Name(Value::Con(con))
                if known::tuple_size(self.world.con(*con).tycon).is_some() =>
            {
                (format!("({})", self.each(Level::Alone, parts).join(", ")), Level::Atom)
            }
            Spelling::Name(value) => self.named(*value, None, parts),
            Spelling::Qualified(value, name) => self.named(*value, Some(name), parts),
            Spelling::Unwrapped(value, wrapper) => {
                let unwrap = match wrapper {
                    Wrapper::Just => self.library("Data.Maybe", "fromJust"),
                    Wrapper::Right => self.library("Data.Either", "fromRight") + " undefined",
                };
                let (call, level) = self.named(*value, None, parts);
                (
                    if level == Level::Atom {
                        format!("{unwrap} {call}")
                    } else {
                        format!("{unwrap} ({call})")
                    },
                    Level::Argument,
                )
            }
            Spelling::Literal => self.text(&parts[0]),
            Spelling::Identity => ("\\x -> x".to_owned(), Level::Operand),
            Spelling::Constant => {
                (format!("\\_ -> {}", self.expression(&parts[0])), Level::Operand)
            }
            Spelling::Step => (format!("\\x -> {}", self.steps(term)), Level::Operand),
        }
    }

    /// The body of a function of `x`.
    fn steps(&mut self, term: &Term) -> String {
        match (self.spelling(term), &term.parts[..]) {
            (Some(Spelling::Step), [point, value, rest]) => {
                let (point, value) = (self.at(Level::Operand, point), self.expression(value));
                format!("if x == {point} then {value} else {}", self.steps(rest))
            }
            (Some(Spelling::Constant), [value]) => self.expression(value),
            (Some(Spelling::Identity), _) => "x".to_owned(),
            _ => format!("{} x", self.at(Level::Operand, term)),
        }
    }

    fn each(&mut self, level: Level, terms: &[Term]) -> Vec<String> {
        terms.iter().map(|term| self.at(level, term)).collect()
    }

    fn library(&mut self, module: &str, name: &str) -> String {
        let global = self.world.library_global(module, name).expect("the libraries define it");
        self.name(Value::Global(global), Some(&format!("{module}.{name}"))).to_string()
    }

    fn name(&mut self, value: Value, full: Option<&str>) -> QualifiedName {
        if let Some(name) = self.names.0.get(&value) {
            return name.clone();
        }
        let (name, module) =
            (self.world.value_name(value).clone(), self.world.module(home(self.world, value)));
        let module = full
            .and_then(|full| full.strip_suffix(name.as_str())?.strip_suffix('.'))
            .unwrap_or(&module.name);
        self.qualifiers.insert(module.to_owned());
        QualifiedName { qualifier: Some(module.into()), name }
    }

    fn named(&mut self, value: Value, full: Option<&str>, parts: &[Term]) -> (String, Level) {
        let name = self.name(value, full);
        if name.is_operator() && parts.len() == 2 {
            return (self.each(Level::Operand, parts).join(&format!(" {name} ")), Level::Operand);
        }
        self.application(prefix(name), parts)
    }

    fn application(&mut self, function: String, parts: &[Term]) -> (String, Level) {
        let words: Vec<String> =
            [function].into_iter().chain(self.each(Level::Argument, parts)).collect();
        (words.join(" "), if parts.is_empty() { Level::Atom } else { Level::Argument })
    }

    fn list(&mut self, mut rest: &Term) -> (String, Level) {
        let is_text = self.space[rest.sort].ty == Type::list(Type::constant(known::CHAR));
        let mut elements = Vec::new();
        while let (Some(Spelling::Name(Value::Con(known::CONS))), [head, tail]) =
            (self.spelling(rest), &rest.parts[..])
        {
            elements.push(head.clone());
            rest = tail;
        }
        let has_ended = self.spelling(rest) == Some(&Spelling::Name(Value::Con(known::NIL)));
        let letters: Option<Vec<u32>> =
            elements.iter().map(|letter| Some(letter.choice? as u32)).collect();
        match (has_ended, letters.filter(|_| is_text)) {
            (true, Some(letters)) => (quoted('"', letters), Level::Atom),
            (false, Some(letters)) if letters.len() > 2 => {
                let rest = self.at(Level::Operand, rest);
                (format!("{} ++ {rest}", quoted('"', letters)), Level::Operand)
            }
            (true, _) => {
                (format!("[{}]", self.each(Level::Alone, &elements).join(", ")), Level::Atom)
            }
            _ => {
                elements.push(rest.clone());
                (self.each(Level::Operand, &elements).join(" : "), Level::Operand)
            }
        }
    }
}

fn prefix(name: QualifiedName) -> String {
    if name.is_operator() { format!("({name})") } else { name.to_string() }
}

fn real(number: f64) -> String {
    if number.is_finite() {
        format!("{number:?}")
    } else {
        format!("{} / 0", if number.is_nan() { 0.0 } else { number.signum() })
    }
}

/// A character or string literal, in ASCII.
pub(crate) fn quoted(quote: char, codes: impl IntoIterator<Item = u32>) -> String {
    let (mut text, mut after_number) = (String::from(quote), false);
    for code in codes {
        let plain =
            char::from_u32(code).filter(|&letter| matches!(letter, ' '..='~' | '\n' | '\t'));
        match plain {
            Some('\n') => text.push_str("\\n"),
            Some('\t') => text.push_str("\\t"),
            Some(digit @ '0'..='9') if after_number => text.extend(['\\', '&', digit]),
            Some(letter) if letter == quote || letter == '\\' => text.extend(['\\', letter]),
            Some(letter) => text.push(letter),
            None => _ = write!(text, "\\{code}"),
        }
        after_number = plain.is_none();
    }
    text.push(quote);
    text
}
