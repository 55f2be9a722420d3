//! Fields and sections, of which every package file and project file is made.

use super::Configuration;

/// How many sections one stanza may visit, common stanzas included.
const MAX_SECTIONS: usize = 1000;

/// Names and keywords are cabal's, in lower case.
#[derive(Clone, Debug)]
pub(crate) enum Entry {
    Field { name: String, value: String },
    Section(Section),
}

/// A stanza such as `test-suite unit`, or a branch of a conditional.
#[derive(Clone, Debug)]
pub(crate) struct Section {
    pub keyword: String,
    pub argument: String,
    pub body: Vec<Entry>,
}

impl Entry {
    pub fn field(name: &str, value: impl Into<String>) -> Self {
        Self::Field { name: name.into(), value: value.into() }
    }

    pub fn section(keyword: &str, argument: &str, body: Vec<Entry>) -> Self {
        Self::Section(Section { keyword: keyword.into(), argument: argument.into(), body })
    }
}

/// What holds in a stanza once its conditionals are decided and its common stanzas imported.
#[derive(Default)]
pub(crate) struct Fields<'a> {
    fields: Vec<(&'a str, &'a str)>,
    sections: Vec<&'a Section>,
    imported: Vec<&'a str>,
    visited: usize,
}

impl<'a> Fields<'a> {
    /// `file` has the common stanzas.
    pub fn of(
        body: &'a [Entry],
        file: &Fields<'a>,
        configuration: &Configuration,
    ) -> Result<Self, String> {
        let mut fields = Self::default();
        fields.add(body, file, configuration)?;
        Ok(fields)
    }

    fn add(
        &mut self,
        body: &'a [Entry],
        file: &Fields<'a>,
        configuration: &Configuration,
    ) -> Result<(), String> {
        self.visited += 1;
        if self.visited > MAX_SECTIONS {
            return Err(format!("a stanza has more than the limit of {MAX_SECTIONS} parts"));
        }
        let mut is_decided = false;
        for entry in body {
            match entry {
                Entry::Field { name, value } if name == "import" => {
                    let names = words(value);
                    for common in file.sections("common").filter(|it| names.contains(&it.name())) {
                        if !self.imported.contains(&common.name()) {
                            self.imported.push(common.name());
                            self.add(&common.body, file, configuration)?;
                        }
                    }
                }
                Entry::Field { name, value } => self.fields.push((name, value)),
                Entry::Section(section @ Section { keyword, argument, body }) => {
                    let holds = || {
                        (configuration.holds(argument))
                            .ok_or_else(|| format!("`{argument}` is not a condition"))
                    };
                    is_decided &= keyword != "if";
                    match &keyword[..] {
                        "if" | "elif" if is_decided || !holds()? => {}
                        "else" if is_decided => {}
                        "if" | "elif" | "else" => {
                            is_decided = true;
                            self.add(body, file, configuration)?;
                        }
                        _ => self.sections.push(section),
                    }
                }
            }
        }
        Ok(())
    }

    /// Every value of a field, which may be given any number of times.
    pub fn all(&self, name: &str) -> impl Iterator<Item = &'a str> {
        self.fields.iter().filter(move |(field, _)| *field == name).map(|&(_, value)| value)
    }

    /// The value of a field that has one word.
    pub fn word(&self, name: &str) -> Option<&'a str> {
        Some(self.all(name).last()?.trim().trim_matches('"'))
    }

    pub fn switch(&self, name: &str) -> Option<bool> {
        self.word(name).map(|word| word.eq_ignore_ascii_case("true"))
    }

    pub fn list(&self, name: &str) -> impl Iterator<Item = &'a str> {
        self.all(name).flat_map(words)
    }

    /// The value of a field whose words only spaces part, as they do a program's options.
    pub fn options(&self, name: &str) -> impl Iterator<Item = String> {
        self.all(name).flat_map(options)
    }

    pub fn sections(&self, keyword: &str) -> impl Iterator<Item = &'a Section> {
        self.sections.iter().copied().filter(move |section| section.keyword == keyword)
    }
}

impl Section {
    pub fn name(&self) -> &str {
        self.argument.trim_matches('"')
    }
}

/// Cabal's lists may be separated by commas, by spaces or by both; quotes keep a word whole.
fn words(text: &str) -> Vec<&str> {
    let pieces = text.split('"').zip([false, true].into_iter().cycle());
    let words = pieces.flat_map(|(piece, is_quoted)| {
        piece.split(move |c: char| !is_quoted && (c == ',' || c.is_whitespace()))
    });
    words.filter(|word| !word.is_empty()).collect()
}

/// An option that starts with a quote is a Haskell string. Any other keeps its quotes.
fn options(text: &str) -> Vec<String> {
    let (mut options, mut chars) = (Vec::new(), text.chars());
    while let Some(first) = chars.find(|c| !c.is_whitespace()) {
        let mut option = String::new();
        if first == '"' {
            while let Some(c) = chars.next().filter(|&c| c != '"') {
                option.extend(if c == '\\' { chars.next() } else { Some(c) });
            }
        } else {
            option.push(first);
            option.extend(chars.by_ref().take_while(|c| !c.is_whitespace()));
        }
        options.push(option);
    }
    options
}
