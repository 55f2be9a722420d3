//! Generated tests, as their user gets them.

use std::collections::BTreeSet;
use std::fmt::Write;

use hfl_test::GeneratedTest;

use crate::Error;
use crate::space::quoted;

/// Generated tests, each with the result that the reference gives, or else the module itself.
#[derive(Clone, Debug, Default)]
pub struct GeneratedSuite {
    /// The tests, smallest first.
    pub examples: Vec<Example>,
    /// The imports that an Hspec file needs. There are none if the module is `Main`.
    pub(crate) imports: Option<BTreeSet<String>>,
}

/// A generated test.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Example {
    /// The name of the function that is called.
    pub function: String,
    /// The call.
    pub expression: String,
    /// Whether the module fails it.
    pub fails: bool,
    /// What must be equal, as the module would write it, if the call has a result to expect.
    pub equation: Option<String>,
    /// The test as an Hspec file would write it.
    pub(crate) assertion: String,
    /// Whether its input is so small that no right solution can be slow on it.
    pub is_small: bool,
    /// The test in the form that hfl runs on any solution, if there is a reference.
    pub test: Option<GeneratedTest>,
}

impl GeneratedSuite {
    /// The tests in the form that hfl runs on any solution. There are none without a reference.
    pub fn tests(&self) -> Vec<GeneratedTest> {
        self.examples.iter().filter_map(|example| example.test.clone()).collect()
    }

    /// The tests that have a result to expect, as lines of `expression == expected`.
    pub fn equations(&self) -> String {
        self.examples.iter().filter_map(|example| Some(example.equation.clone()? + "\n")).collect()
    }

    /// An Hspec program. A test that fails now fails there too, until the module is fixed.
    pub fn hspec(&self) -> Result<String, Error> {
        let mut text = String::from(
            "import qualified Test.Hspec as Hspec\nimport Test.Hspec (it, shouldBe)\n",
        );
        self.imports
            .as_ref()
            .ok_or(Error::NotImportable)?
            .iter()
            .for_each(|import| _ = writeln!(text, "import {import}"));
        text += "\nmain :: IO ()\nmain = Hspec.hspec $ do\n";
        for Example { expression, assertion, .. } in &self.examples {
            _ = writeln!(text, "  it {} $\n    {assertion}", string(expression));
        }
        Ok(if self.examples.is_empty() { text + "  return ()\n" } else { text })
    }
}

pub(crate) fn string(text: &str) -> String {
    quoted('"', text.chars().map(u32::from))
}
