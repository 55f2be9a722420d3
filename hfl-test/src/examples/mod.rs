//! The examples in Haddock comments, as doctest reads them.

mod comments;
mod session;

use hfl_load::{LoadError, Loader, ModuleIndex};
use hfl_syntax::{PackageFile, Role};
use hfl_types::GlobalId;

use comments::Example;
pub(crate) use session::Session;

use crate::plan::{Expects, Plan, Single};
use crate::transcript::Transcript;

/// Adds the tests in a module's comments. An example sees `$setup`, and the earlier ones of its comment.
pub(crate) fn add(plan: &mut Plan, loader: &mut Loader, module: ModuleIndex) {
    let own = &loader.modules()[module];
    if ![">>>", "prop>"].iter().any(|prompt| own.source.text().contains(prompt)) {
        return;
    }
    let mut groups = comments::groups(&own.source, &own.syntax.comments);
    groups.sort_by_key(|group| !group.is_setup);
    let mut setup = Session::new(module);
    let package = loader.package();
    let is_exact = package.runs_doctest();
    let is_suite = |file: &PackageFile| file.role == Role::Test && file.component().is_some();
    let is_unenforced = !is_exact && !plan.mains.is_empty() && package.files().iter().any(is_suite);
    let mut reader = Reader { plan, loader, is_exact, is_unenforced };
    for group in groups {
        let mut session = setup.clone();
        for (position, example) in group.examples.iter().enumerate() {
            reader.read(&mut session, example, group.examples.get(position + 1));
        }
        if group.is_setup {
            setup = session;
        }
    }
}

struct Reader<'r, 'p> {
    plan: &'r mut Plan,
    loader: &'r mut Loader<'p>,
    /// Whether the package runs doctest. Otherwise its examples may be mere sketches.
    is_exact: bool,
    is_unenforced: bool,
}

impl Reader<'_, '_> {
    fn read(&mut self, session: &mut Session, example: &Example, next: Option<&Example>) {
        let (input, output) = match example {
            Example::Prompt { input, output } => (input, output),
            Example::Property(_) if self.is_unenforced => return,
            Example::Property(claim) => {
                let test = session.property(self.loader, claim);
                return self.push(name("prop>", claim), test, Expects::Verdict);
            }
        };
        let name = name(">>>", input);
        match session.enter(self.loader, input) {
            Some(Ok(())) => {}
            // Other commands of GHCi's only ask.
            _ if input.starts_with(':') || input.is_empty() => {}
            Some(Err(_)) if !self.is_exact && output.is_empty() => {}
            Some(Err(error)) => self.refuse(name, &error, output),
            None => match session.expression(self.loader, input) {
                Ok((test, reading)) => {
                    session.remember(input, reading, next.is_some_and(mentions_it));
                    if self.is_exact || !output.is_empty() {
                        let Self { is_exact, is_unenforced, .. } = *self;
                        let transcript =
                            Transcript { text: output.clone(), is_exact, is_unenforced };
                        self.push(name, Ok(test), Expects::Transcript(transcript));
                    }
                }
                Err(_) if !self.is_exact && output.is_empty() => {}
                Err(error) => self.refuse(name, &error, output),
            },
        }
    }

    fn push(&mut self, name: String, test: Result<GlobalId, LoadError>, expects: Expects) {
        match test {
            Ok(test) => self.plan.singles.push(Single { name, test: Ok(test), expects }),
            Err(error) => self.refuse(name, &error, ""),
        }
    }

    /// Doctest would fail the example, unless it expects GHCi's complaint or the lack is hfl's.
    fn refuse(&mut self, name: String, error: &LoadError, output: &str) {
        let why = format!("cannot be run: {}", error.diagnostics[0]);
        let is_expected = ["error", "..."].iter().any(|word| output.contains(word));
        if self.is_exact && !error.class().is_ours() && !is_expected {
            self.plan.unchecked.push(format!("The example `{name}` {why}."));
        }
        self.plan.singles.push(Single { name, test: Err(why), expects: Expects::Verdict });
    }
}

fn name(prompt: &str, input: &str) -> String {
    input.split_whitespace().fold(prompt.to_owned(), |name, word| name + " " + word)
}

fn mentions_it(example: &Example) -> bool {
    let (Example::Prompt { input, .. } | Example::Property(input)) = example;
    input.split(|c: char| !c.is_alphanumeric() && !"_'".contains(c)).any(|word| word == "it")
}
