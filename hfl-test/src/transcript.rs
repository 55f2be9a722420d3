//! Whether what an example printed is what its comment says.

/// What `Hfl.Test.Expression.prompt` prints once the earlier examples have run.
const PROMPT: char = '\u{1}';

/// The output that a comment expects.
#[derive(Clone)]
pub(crate) struct Transcript {
    pub text: String,
    /// Whether spacing counts, as it does for doctest.
    pub is_exact: bool,
    /// Whether the package's own suites leave it unchecked, so that a difference fails nothing.
    pub is_unenforced: bool,
}

impl Transcript {
    /// The part of a stream that the example itself wrote.
    pub fn own_part(written: &str) -> &str {
        written.rsplit(PROMPT).next().unwrap_or_default()
    }

    /// `...` stands for any text. Call stacks name GHCi's own lines, so they are not compared.
    pub fn allows(&self, output: &str) -> bool {
        let (expected, output) = (self.tidy(&self.text).replace("\n...", "..."), self.tidy(output));
        let parts: Vec<_> = expected.split("...").collect();
        let [first, middle @ .., last] = &parts[..] else { return expected == output };
        let rest = output.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
        rest.and_then(|rest| {
            middle.iter().try_fold(rest, |rest, part| Some(rest.split_once(part)?.1))
        })
        .is_some()
    }

    fn tidy(&self, text: &str) -> String {
        let is_stack =
            |line: &str| line.starts_with("CallStack") || line.starts_with("HasCallStack");
        let lines = text.lines().take_while(|line| !is_stack(line)).map(str::trim_end);
        let text = lines.collect::<Vec<_>>().join("\n");
        if self.is_exact {
            return text.trim_end().to_owned();
        }
        // Between quotes, a space is part of the value.
        let parts = text.split('"').zip([false, true].into_iter().cycle());
        let tidied =
            parts.map(
                |(part, is_quoted)| {
                    if is_quoted { part.to_owned() } else { part.split_whitespace().collect() }
                },
            );
        tidied.collect::<Vec<_>>().join("\"")
    }
}
