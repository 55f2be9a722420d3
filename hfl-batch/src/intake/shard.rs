//! Parts of a class.

use std::str::FromStr;

/// One of several disjoint parts of a batch, or by default all of it. It parses from `K/N`, where
/// K counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: usize,
    count: usize,
}

/// Numbers or a text that name no [`Shard`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected K/N with K from 1 to N, such as 2/8")]
#[non_exhaustive]
pub struct BadShard;

impl Shard {
    /// Every `count`th submission in order of name, from the `number`th.
    pub fn new(number: usize, count: usize) -> Result<Self, BadShard> {
        (1..=count).contains(&number).then(|| Self { index: number - 1, count }).ok_or(BadShard)
    }

    pub(crate) fn of<T>(self, all: Vec<T>) -> Vec<T> {
        all.into_iter().skip(self.index).step_by(self.count).collect()
    }
}

impl Default for Shard {
    fn default() -> Self {
        Self { index: 0, count: 1 }
    }
}

impl FromStr for Shard {
    type Err = BadShard;

    fn from_str(text: &str) -> Result<Self, BadShard> {
        match text.split_once('/').map(|(number, count)| (number.parse(), count.parse())) {
            Some((Ok(number), Ok(count))) => Self::new(number, count),
            _ => Err(BadShard),
        }
    }
}
