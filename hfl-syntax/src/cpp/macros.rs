//! Defining and expanding macros.

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Fault;
use super::scan::{Quotes, SEPARATOR, arguments, is_blank, next_word, split_word};
use crate::MAX_SOURCE_BYTES;

/// How deeply macros may call macros.
const MAX_DEPTH: usize = 100;

struct Macro {
    /// Present if it is called with arguments.
    parameters: Option<Vec<String>>,
    body: String,
}

#[derive(Default)]
pub(super) struct Macros {
    defined: FxHashMap<String, Rc<Macro>>,
    /// The macros that are being expanded.
    calling: Vec<Rc<Macro>>,
    /// The bytes that macros and includes have added so far.
    added: usize,
    /// Whether `defined` is an operator, as it is after `#if`.
    pub in_condition: bool,
    pub file: String,
    pub line: u32,
}

impl Macros {
    /// Reads what follows `#define`.
    pub fn define(&mut self, definition: &str) -> Result<(), Fault> {
        let (name, rest) = split_word(definition);
        let malformed = || Fault::Malformed("this `#define` has no name, or lacks a `)`".into());
        let (parameters, body) = match rest.strip_prefix('(') {
            _ if name.is_empty() => return Err(malformed()),
            None => (None, rest),
            Some(rest) => {
                let (list, body) = rest.split_once(')').ok_or_else(malformed)?;
                let names = list.split(',').map(|name| name.trim_matches(is_blank).to_owned());
                (Some(names.collect()), body)
            }
        };
        let body = body.trim_matches(is_blank).to_owned();
        self.defined.insert(name.into(), Rc::new(Macro { parameters, body }));
        Ok(())
    }

    pub fn undefine(&mut self, name: &str) {
        self.defined.remove(name);
    }

    pub fn has(&self, name: &str) -> bool {
        self.defined.contains_key(name)
    }

    /// Counts text that was not in the file, so that no file can ask for unbounded work.
    pub fn spend(&mut self, bytes: usize) -> Result<(), Fault> {
        self.added += bytes + 1;
        if self.added > MAX_SOURCE_BYTES { Err(Fault::TooLarge) } else { Ok(()) }
    }

    /// The text with every macro expanded.
    pub fn expand(&mut self, text: &str) -> Result<String, Fault> {
        let (mut expanded, mut quotes) = (String::new(), Quotes::default());
        let (mut kept, mut at) = (0, 0);
        while let Some(word) = next_word(text, at, Some(&mut quotes)) {
            at = word.end;
            if let Some((replacement, end)) = self.call(text, word.clone())? {
                expanded.extend([&text[kept..word.start], &replacement]);
                (kept, at) = (end, end);
            }
        }
        Ok((expanded + &text[kept..]).replace(SEPARATOR, ""))
    }

    /// If a word of the text calls a macro: what the call stands for, and where it ends.
    pub fn call(
        &mut self,
        text: &str,
        word: Range<usize>,
    ) -> Result<Option<(String, usize)>, Fault> {
        let (name, rest) = (&text[word.clone()], &text[word.end..]);
        let (replacement, rest) = match (name, self.defined.get(name).cloned()) {
            ("defined", _) if self.in_condition => self.test_definition(rest)?,
            ("__FILE__", _) => (format!("{:?}", self.file), rest),
            ("__LINE__", _) => (self.line.to_string(), rest),
            (_, None) => return Ok(None),
            (_, Some(called)) => {
                let Some((body, rest)) = self.instantiate(name, &called, rest)? else {
                    return Ok(None);
                };
                if self.calling.len() == MAX_DEPTH {
                    return Err(Fault::TooDeep);
                }
                self.calling.push(called);
                let expanded = self.expand(&body);
                self.calling.pop();
                (expanded?, rest)
            }
        };
        self.spend(replacement.len())?;
        Ok(Some((replacement, text.len() - rest.len())))
    }

    fn test_definition<'t>(&self, text: &'t str) -> Result<(String, &'t str), Fault> {
        let text = text.trim_start_matches(is_blank);
        let (name, rest) = match text.strip_prefix('(') {
            None => split_word(text),
            Some(rest) => (rest.split_once(')'))
                .ok_or_else(|| Fault::Malformed("this `defined` lacks a `)`".into()))?,
        };
        Ok((format!(" {} ", u8::from(self.has(name.trim_matches(is_blank)))), rest))
    }

    /// The macro's body for the arguments that `rest` starts with, and what follows them.
    fn instantiate<'t>(
        &mut self,
        name: &str,
        called: &Rc<Macro>,
        rest: &'t str,
    ) -> Result<Option<(String, &'t str)>, Fault> {
        let Macro { parameters, body } = &**called;
        let Some(parameters) = parameters else {
            let is_recursive = self.calling.iter().any(|outer| Rc::ptr_eq(outer, called));
            self.spend(body.len())?;
            return Ok((!is_recursive).then(|| (body.clone(), rest)));
        };
        let rest = rest.trim_start_matches(is_blank);
        if !rest.starts_with('(') {
            return Ok(None);
        }
        let (given, rest) = arguments(rest)
            .ok_or_else(|| Fault::Malformed(format!("the call of `{name}` lacks a `)`")))?;
        if given.len() != parameters.len() {
            let (wanted, given) = (parameters.len(), given.len());
            return Err(Fault::Malformed(format!(
                "`{name}` takes {wanted} arguments, not {given}"
            )));
        }
        // Parameters are replaced inside quotes too.
        let (mut instance, mut at) = (String::new(), 0);
        while let Some(word) = next_word(body, at, None) {
            let written = &body[word.clone()];
            let meant =
                parameters.iter().position(|it| it == written).map_or(written, |i| given[i]);
            self.spend(meant.len() + parameters.len())?;
            instance.extend([&body[at..word.start], &meant.replace(['\r', '\n'], " ")]);
            at = word.end;
        }
        Ok(Some((instance + &body[at..], rest)))
    }
}
