//! Versions, and ranges of them.

use chumsky::prelude::*;

use crate::nests_shallowly;

pub(crate) type Version = Vec<u32>;

pub(crate) fn version(text: &str) -> Option<Version> {
    text.trim().split('.').map(|part| part.parse().ok()).collect()
}

pub(crate) fn dotted(version: &[u32]) -> String {
    version.iter().map(u32::to_string).collect::<Vec<_>>().join(".")
}

#[derive(Clone, Debug)]
pub(crate) enum Range {
    AtLeast(Version),
    Below(Version),
    All(Vec<Range>),
    Any(Vec<Range>),
}

impl Range {
    /// Reads a range such as `>= 4.9 && < 5`. One that is empty or makes no sense admits all.
    pub fn read(text: &str) -> Self {
        let is_worth_reading = !text.trim().is_empty() && nests_shallowly(text);
        let parsed = is_worth_reading.then(|| range().parse(text).into_output());
        parsed.flatten().unwrap_or(Self::All(Vec::new()))
    }

    pub fn admits(&self, version: &[u32]) -> bool {
        match self {
            Self::AtLeast(bound) => version >= &bound[..],
            Self::Below(bound) => version < &bound[..],
            Self::All(ranges) => ranges.iter().all(|range| range.admits(version)),
            Self::Any(ranges) => ranges.iter().any(|range| range.admits(version)),
        }
    }

    /// A version above all that it admits.
    pub fn ceiling(&self) -> Version {
        let highest = || vec![u32::MAX];
        match self {
            Self::AtLeast(_) => highest(),
            Self::Below(bound) => bound.clone(),
            Self::All(ranges) => ranges.iter().map(Self::ceiling).min().unwrap_or_else(highest),
            Self::Any(ranges) => ranges.iter().map(Self::ceiling).max().unwrap_or_default(),
        }
    }

    /// A version that compares with real ones as the newest that it admits would.
    pub fn newest(&self) -> Version {
        const LATE: u32 = 9999;
        let mut version = self.ceiling();
        while version.pop_if(|last| *last == 0).is_some() {}
        if let Some(last) = version.last_mut() {
            *last = (*last - 1).min(LATE);
        }
        version.resize(version.len().max(3), LATE);
        version
    }

    fn comparison(operator: &str, version: Version, has_wildcard: bool) -> Self {
        let just_after = [&version[..], &[0]].concat();
        let after_first = |parts: usize| {
            let mut next = version.clone();
            next.resize(parts, 0);
            next[parts - 1] = next[parts - 1].saturating_add(1);
            next
        };
        let from_here = |end| Self::All(vec![Self::AtLeast(version.clone()), Self::Below(end)]);
        match operator {
            ">=" => Self::AtLeast(version),
            ">" => Self::AtLeast(just_after),
            "<" => Self::Below(version),
            "<=" => Self::Below(just_after),
            "^>=" => from_here(after_first(2)),
            _ if has_wildcard => from_here(after_first(version.len())),
            _ => from_here(just_after),
        }
    }
}

pub(super) fn range<'t>() -> Boxed<'t, 't, &'t str, Range> {
    let range = recursive(|range| {
        let part = text::digits(10).to_slice().map(|it: &str| it.parse().unwrap_or(u32::MAX));
        let version = part.separated_by(just('.')).at_least(1).collect::<Version>();
        let version = version.then(just(".*").or_not().map(|star| star.is_some())).padded();
        let set = version.separated_by(just(',')).collect().delimited_by(just('{'), just('}'));
        let operator = choice(["^>=", ">=", "<=", "==", ">", "<"].map(just)).padded();
        let comparison = operator.then(set.or(version.map(|it| vec![it])));
        let comparison = comparison.map(|(operator, versions): (&str, Vec<_>)| {
            let each = versions.into_iter().map(|(it, star)| Range::comparison(operator, it, star));
            Range::Any(each.collect())
        });
        let atom = choice((
            comparison,
            just("-any").to(Range::All(Vec::new())),
            just("-none").to(Range::Any(Vec::new())),
            range.delimited_by(just('('), just(')')),
        ));
        let all = atom.padded().separated_by(just("&&")).at_least(1).collect().map(Range::All);
        all.separated_by(just("||")).at_least(1).collect().map(Range::Any)
    });
    range.boxed()
}
