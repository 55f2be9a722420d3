//! The command lines and reports of Hspec's and tasty's test programs.

use hfl_eval::Outcome;
use hfl_test::Test;
use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Framework {
    Hspec,
    Tasty,
}

/// A test, and the arguments that run it alone. Tests that share a whole name run as one.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Invocation {
    pub name: String,
    pub arguments: Vec<String>,
}

const GREEN: &str = "\x1b[32m";
const RESET: &str = "\x1b[0m";

impl Framework {
    /// Recognises a program by what `--help` prints.
    pub fn of(help: &str) -> Option<Self> {
        let signs = [("--list-tests", Self::Tasty), ("--ignore-dot-hspec", Self::Hspec)];
        signs.into_iter().find(|(flag, _)| help.contains(flag)).map(|(_, framework)| framework)
    }

    /// The arguments that list the tests.
    pub fn listing(self) -> &'static [&'static str] {
        match self {
            // Only colour tells a test from a group, and shows where a name of several lines ends.
            Self::Hspec => &["--dry-run", "--format=specdoc", "--color"],
            Self::Tasty => &["--list-tests"],
        }
    }

    pub fn invocations(self, listing: &str) -> Vec<Invocation> {
        let listing = listing.replace("\r\n", "\n");
        let mut names = match self {
            Self::Hspec => hspec_names(&listing),
            Self::Tasty => listing.lines().map(str::to_owned).collect(),
        };
        let mut seen = FxHashSet::default();
        names.retain(|name| seen.insert(name.clone()));
        match self {
            Self::Hspec => hspec_selections(&names),
            Self::Tasty => names.into_iter().map(tasty_selection).collect(),
        }
    }

    /// Whether a program that ended by itself ran any test at all.
    pub fn ran_nothing(self, output: &str) -> bool {
        let summary = output.lines().last().unwrap_or_default();
        summary.starts_with("0 examples") || summary.starts_with("All 0 tests")
    }

    /// Reads the report of a program that ran one test to its end.
    pub fn result(self, name: &str, succeeded: bool, output: &str) -> Test {
        if succeeded {
            let summary = output.lines().last().unwrap_or_default();
            let pending = self == Self::Hspec && summary.ends_with(" pending");
            let outcome = if pending { Outcome::Skipped } else { Outcome::Passed };
            return Test::new(name.to_owned(), outcome);
        }
        let details = match self {
            Self::Hspec => section(output, "\n  1) ", "To rerun use:"),
            Self::Tasty => section(output, ": FAIL", " out of "),
        };
        let mut test = Test::new(name.to_owned(), Outcome::Failed);
        let mut reason = Vec::new();
        let mut lines = details.unwrap_or(output).lines().map(str::trim).peekable();
        while let Some(line) = lines.next() {
            let actual = lines.peek().and_then(|next| next.strip_prefix("but got: "));
            match line.strip_prefix("expected: ").zip(actual) {
                Some((expected, actual)) => {
                    (test.expected, test.actual) = (Some(expected.into()), Some(actual.into()));
                    lines.next();
                }
                None if line.is_empty() || line.starts_with("Use -p '") => {}
                None => reason.push(line),
            }
        }
        reason.truncate(100);
        test.reason = (!reason.is_empty()).then(|| reason.join("\n"));
        test
    }
}

/// The whole lines between the first that holds `start` and the last that holds `end`.
fn section<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    let after = text.split_once(start)?.1.split_once('\n')?.1;
    Some(after.rsplit_once(end)?.0.rsplit_once('\n')?.0)
}

/// Reads a tree that is indented by two spaces a level, with its tests in green.
fn hspec_names(listing: &str) -> Vec<String> {
    let tree = listing.rsplit_once("\nFinished in ").map_or(listing, |(tree, _)| tree);
    let mut groups = Vec::new();
    let mut names = Vec::new();
    for (before, test) in tree.split(RESET).filter_map(|piece| piece.split_once(GREEN)) {
        for line in before.lines().filter(|line| !line.is_empty() && !line.starts_with('\x1b')) {
            let group = unindent(line, &mut groups);
            groups.push(group);
        }
        let test = unindent(test.strip_suffix('\n').unwrap_or(test), &mut groups);
        names.push([&groups[..], &[test]].concat().join("/"));
    }
    names
}

/// Removes a line's indentation, and the groups that the line is not inside.
fn unindent<'a>(line: &'a str, groups: &mut Vec<&str>) -> &'a str {
    groups.truncate((line.len() - line.trim_start_matches(' ').len()) / 2);
    &line[2 * groups.len()..]
}

/// `--match` takes any test whose path holds the pattern, so the longer paths are skipped.
fn hspec_selections(names: &[String]) -> Vec<Invocation> {
    let paths: Vec<String> = names.iter().map(|name| format!("/{name}/")).collect();
    let index: FxHashMap<&str, usize> = paths.iter().map(String::as_str).zip(0..).collect();
    let select = |(name, path): (&String, &String)| Invocation {
        name: name.clone(),
        arguments: ["--format=specdoc", "--no-color", "--seed=1", &format!("--match={path}")]
            .map(str::to_owned)
            .into(),
    };
    let mut invocations: Vec<Invocation> = names.iter().zip(&paths).map(select).collect();
    for path in &paths {
        let slashes = || path.match_indices('/').map(|(at, _)| at);
        let parts = slashes().flat_map(|a| slashes().filter(move |&b| b > a).map(move |b| a..=b));
        for part in parts.map(|part| &path[part]).filter(|part| part != path) {
            if let Some(&shorter) = index.get(part) {
                invocations[shorter].arguments.push(format!("--skip={path}"));
            }
        }
    }
    invocations
}

fn tasty_selection(name: String) -> Invocation {
    let literal = name.replace('\\', "\\\\").replace('"', "\\\"");
    Invocation {
        arguments: vec!["--color=never".into(), format!("--pattern=$0==\"{literal}\"")],
        name,
    }
}
