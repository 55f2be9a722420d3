//! Where each test is written. A run knows only its name, which may have been computed.

use std::collections::HashMap;

use hfl_locate::{Place, SourceFile, Test};
use hfl_syntax::Role;

use crate::analysis::Suite;
use crate::project::Texts;

/// The place of each of a suite's tests, in any newer `texts`: that of its name, or else of its
/// innermost group's, or else the first line of the suite.
pub fn of<'s>(suite: &'s Suite, texts: &'s Texts) -> Vec<(&'s Test, Place)> {
    let newest = |file: &'s SourceFile| texts.get(file.path()).unwrap_or(file);
    let mut own: Vec<_> = suite.package.files().iter().collect();
    own.sort_by_key(|file| (file.role != Role::Test, !file.is_test_main));
    let files = suite.source.files().into_iter().chain(own.into_iter().map(|file| &file.source));
    let files: Vec<_> = files.map(newest).collect();
    let Some(&first) = files.first() else { return Vec::new() };
    let mut index = Index::default();
    files.iter().for_each(|file| index.add(file));
    let top = Place::new(first, first.line_span(1));
    suite.tests.iter().map(|test| (test, index.find(&test.name).unwrap_or(top.clone()))).collect()
}

#[derive(Default)]
struct Index {
    /// Whatever could name a test, in order: strings, examples, properties and equations.
    labels: Vec<Place>,
    by_name: HashMap<String, Vec<usize>>,
    /// How many tests have had each whole name.
    namesakes: HashMap<String, usize>,
}

impl Index {
    fn add(&mut self, file: &SourceFile) {
        for line in (1..=file.line_count()).map(|line| file.line_span(line)) {
            let text = file.slice(line);
            let mut note = |name: String, start: usize, length: usize| {
                let start = line.start as usize + start;
                self.by_name.entry(name).or_default().push(self.labels.len());
                self.labels.push(Place::new(file, (start..start + length).into()));
            };
            let prompt = text.find(">>>").or_else(|| text.find("prop>"));
            let start = prompt.unwrap_or(text.len() - text.trim_start().len());
            let whole = text[start..].trim_end();
            note(single_spaced(whole), start, whole.len());
            if let Some(name) = text.split_whitespace().next().filter(|_| text.starts_with("prop_"))
            {
                note(name.to_owned(), 0, name.len());
            }
            for (start, literal) in strings(text) {
                let name =
                    literal[1..literal.len() - 1].replace("\\\"", "\"").replace("\\\\", "\\");
                note(single_spaced(&name), start, literal.len());
            }
        }
    }

    /// Follows a name's groups down the files, each label after that of its group.
    fn find(&mut self, name: &str) -> Option<Place> {
        let earlier = *self.namesakes.entry(name.into()).and_modify(|it| *it += 1).or_default();
        let (mut rest, mut found) = (name, None);
        while !rest.is_empty() {
            // A label may itself hold a slash.
            let ends = [rest.len()].into_iter().chain(rest.rmatch_indices('/').map(|it| it.0));
            let mut known =
                ends.filter_map(|end| Some((end, self.by_name.get(&single_spaced(&rest[..end]))?)));
            let end = match known.next() {
                Some((end, labels)) => {
                    let skipped = if end == rest.len() { earlier } else { 0 };
                    let next = labels.partition_point(|&label| Some(label) <= found);
                    found =
                        labels.get(next + skipped).or(labels.get(next)).or(labels.first()).copied();
                    end
                }
                None => rest.find('/').unwrap_or(rest.len()),
            };
            rest = rest.get(end + 1..).unwrap_or_default();
        }
        Some(self.labels[found?].clone())
    }
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The string literals of a line before any comment, with their quotes, and where each starts.
fn strings(line: &str) -> Vec<(usize, &str)> {
    let (mut found, mut opened) = (Vec::new(), None);
    let mut bytes = line.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match (byte, opened) {
            (b'\\', Some(_)) => _ = bytes.next(),
            (b'"', Some(start)) => {
                found.push((start, &line[start..=at]));
                opened = None;
            }
            (b'"', None) if !line[..at].ends_with('\'') => opened = Some(at),
            (b'-', None) if line[at..].starts_with("-- ") => break,
            _ => {}
        }
    }
    found
}
