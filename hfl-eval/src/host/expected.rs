//! Comparing a program's output with what is expected, as it is written.

use std::sync::Arc;

/// How many bytes of a wrong line are awaited.
const LONGEST_SURPLUS: usize = 200;

/// The first line of output that is not as expected.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// Its number, from 1.
    pub line: usize,
    /// What it should be, unless the output should have ended.
    pub expected: Option<String>,
    /// What it is, unless the output ended.
    pub actual: Option<String>,
    /// How many of its bytes are right.
    pub column: usize,
    /// How many bytes of the whole output are.
    pub agreed: usize,
    /// Whether all that was written is right, and only the rest is missing.
    pub is_unfinished: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Expected {
    /// With plain line ends, the last included.
    text: Arc<str>,
    agreed: usize,
    /// What has been written since the first wrong byte, with that byte.
    surplus: Vec<u8>,
}

impl Expected {
    pub fn new(text: &str) -> Self {
        let lines: Vec<&str> = text.lines().collect();
        Self { text: (lines.join("\n") + "\n").into(), agreed: 0, surplus: Vec::new() }
    }

    /// Takes more output, and says whether a wrong line is now complete.
    pub fn follow(&mut self, written: impl Iterator<Item = u8>) -> bool {
        for byte in written {
            match self.text.as_bytes().get(self.agreed).filter(|_| self.surplus.is_empty()) {
                Some(&wanted) if wanted == byte => self.agreed += 1,
                Some(b'\n') if byte == b'\r' => {}
                _ => self.surplus.push(byte),
            }
        }
        self.surplus.ends_with(b"\n") || self.surplus.len() > LONGEST_SURPLUS
    }

    pub fn difference(&self) -> Option<Difference> {
        let (right, rest) = self.text.as_bytes().split_at(self.agreed);
        if self.surplus.is_empty() && rest.len() <= 1 {
            return None;
        }
        // A line that is right but for its end leaves the next one to be missing.
        let lacks_only_end = self.surplus.is_empty() && rest[0] == b'\n' && !right.ends_with(b"\n");
        let right = &self.text.as_bytes()[..right.len() + usize::from(lacks_only_end)];
        let start = right.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let written = [&right[start..], &self.surplus].concat();
        let first_line = |text: &str| text.lines().next().map(str::to_owned);
        Some(Difference {
            line: 1 + self.text[..start].lines().count(),
            expected: first_line(&self.text[start..]),
            actual: first_line(&String::from_utf8_lossy(&written)),
            column: right.len() - start,
            agreed: self.agreed,
            is_unfinished: self.surplus.is_empty(),
        })
    }
}
