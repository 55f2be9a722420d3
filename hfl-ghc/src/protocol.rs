//! The orders that the driver in a test program reads, and the events that it writes.
//!
//! Both are 32-bit words. A text or a list is its length and then its items. `driver/HflDriver.hs`
//! is the other end.

use std::time::Duration;

use hfl_eval::Outcome;
use hfl_test::Test;

use crate::hpc::Module;

/// What a run is to do.
#[derive(Clone, Copy, Default)]
pub(crate) struct Orders<'a> {
    pub covers: bool,
    /// Whether `names` are the tests to run, or those to leave out.
    pub is_only: bool,
    /// What stands before each test's name.
    pub prefix: &'a str,
    pub matching: &'a str,
    pub names: &'a [String],
}

impl Orders<'_> {
    pub fn bytes(self) -> Vec<u8> {
        let mut words = vec![u32::from(self.covers), u32::from(self.is_only)];
        for text in
            [self.prefix, self.matching].into_iter().chain(self.names.iter().map(|it| &**it))
        {
            words.push(text.chars().count() as u32);
            words.extend(text.chars().map(u32::from));
        }
        words.into_iter().flat_map(u32::to_ne_bytes).collect()
    }
}

/// One test, as the driver saw it.
pub(crate) struct Entry {
    pub test: Test,
    /// How long it took, if it came to an end.
    pub time: Option<Duration>,
    /// Whether `main` was handed its failure, and may have wanted it.
    pub is_inspected: bool,
    /// The counters that it moved.
    pub moved: Vec<u32>,
}

/// All that the driver told of one run.
#[derive(Default)]
pub(crate) struct Account {
    /// Whether any runner was called.
    pub is_driven: bool,
    /// Counters are numbered through these, in order.
    pub modules: Vec<Module>,
    pub entries: Vec<Entry>,
    /// The counters that moved before the first test.
    pub opening: Vec<u32>,
    /// Those that moved later, outside any test.
    pub between: Vec<u32>,
}

impl Account {
    /// Reads events. A program that was told to stop had then written `in_time` bytes: later ones
    /// say only what it had been evaluating.
    pub fn read(bytes: &[u8], in_time: usize) -> Self {
        let words = bytes.as_chunks().0.iter().map(|word| u32::from_ne_bytes(*word));
        let (words, mut account) = (Vec::from_iter(words), Self::default());
        let mut input = Words(&words);
        // The last event may have been cut short.
        loop {
            let is_late = (words.len() - input.0.len()) * 4 >= in_time;
            if account.add_event(&mut input, is_late).is_none() || is_late {
                return account;
            }
        }
    }

    fn add_event(&mut self, input: &mut Words, is_late: bool) -> Option<()> {
        match input.word()? {
            0 => {
                let count = input.word()?;
                let module = |_| {
                    let (name, hash, size) = (input.text()?, input.word()?, input.word()?);
                    Some(Module { name, hash: hash.into(), size: size as usize })
                };
                self.modules = (0..count).map(module).collect::<Option<_>>()?;
                self.is_driven = true;
            }
            1 => {
                let test = Test::new(input.text()?, Outcome::Failed);
                let outside =
                    if self.entries.is_empty() { &mut self.opening } else { &mut self.between };
                outside.extend(input.list()?);
                if !is_late {
                    self.entries.push(Entry {
                        test,
                        time: None,
                        is_inspected: false,
                        moved: Vec::new(),
                    });
                }
            }
            2 => {
                let mut entry = input.ending()?;
                if is_late {
                    entry.time = None;
                }
                self.entries.pop_if(|last| last.time.is_none());
                self.entries.push(entry);
            }
            _ => {
                let moved = input.list()?;
                match self.entries.last_mut().filter(|last| last.time.is_none()) {
                    Some(unfinished) => unfinished.moved.extend(moved),
                    None => self.between.extend(moved),
                }
            }
        }
        Some(())
    }
}

struct Words<'a>(&'a [u32]);

impl<'a> Words<'a> {
    fn word(&mut self) -> Option<u32> {
        self.0.split_off_first().copied()
    }

    fn list(&mut self) -> Option<&'a [u32]> {
        let size = self.word()? as usize;
        self.0.split_off(..size)
    }

    fn text(&mut self) -> Option<String> {
        let character = |&code| char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER);
        Some(self.list()?.iter().map(character).collect())
    }

    fn ending(&mut self) -> Option<Entry> {
        let (name, kind, microseconds) = (self.text()?, self.word()?, self.word()?);
        let (reason, expected, actual) = (self.text()?, self.text()?, self.text()?);
        let outcome = [Outcome::Passed, Outcome::Skipped].get(kind as usize);
        let mut test = Test::new(name, outcome.copied().unwrap_or(Outcome::Failed));
        let (reason, values) = match kind {
            3 => (reason, Some((expected, actual))),
            _ => comparison_in(reason),
        };
        (test.expected, test.actual) = values.unzip();
        // From GHC 9.10 on, an exception also tells of the library's own calls.
        let reason = reason.split("\nHasCallStack backtrace:").next().unwrap_or_default();
        test.reason = Some(reason.trim().to_owned()).filter(|it| !it.is_empty());
        let time = Some(Duration::from_micros(microseconds.into()));
        Some(Entry { test, time, is_inspected: kind == 4, moved: self.list()?.to_vec() })
    }
}

/// tasty and test-framework keep only HUnit's wording of a comparison, at the end of the reason.
fn comparison_in(reason: String) -> (String, Option<(String, String)>) {
    let parts = reason.split_once("\n but got: ").and_then(|(before, actual)| {
        let start =
            if before.starts_with("expected: ") { 0 } else { before.find("\nexpected: ")? + 1 };
        let expected = before[start..].strip_prefix("expected: ")?;
        Some((
            before[..start].to_owned(),
            Some((expected.to_owned(), actual.trim_end().to_owned())),
        ))
    });
    parts.unwrap_or((reason, None))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_comes_after_an_order_to_stop_is_no_verdict() {
        let (opened, started) = ([0, 0], [1, 1, 97, 1, 5]);
        let passed = [2, 1, 97, 0, 9, 0, 0, 0, 1, 7];
        let words: [&[u32]; 3] = [&opened, &started, &passed];
        let bytes: Vec<u8> = words.concat().into_iter().flat_map(u32::to_ne_bytes).collect();
        let summary = |account: Account| {
            let [entry] = &account.entries[..] else { panic!() };
            (account.opening.clone(), entry.time.is_some(), entry.moved.clone())
        };
        assert_eq!(summary(Account::read(&bytes, usize::MAX)), (vec![5], true, vec![7]));
        assert_eq!(summary(Account::read(&bytes, 28)), (vec![5], false, vec![7]));
        assert_eq!(summary(Account::read(&bytes[..50], usize::MAX)), (vec![5], false, vec![]));
    }
}
