//! Points.

/// What a submission earned.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Marks {
    /// For each group of tests, by its name.
    pub groups: Vec<(String, Mark)>,
    /// For each test, in the order of the run.
    pub tests: Vec<TestMark>,
    /// The names in the assignment that no test of the run has, if it has any.
    pub unmatched: Vec<String>,
}

/// Some points, out of some.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mark {
    /// Those earned.
    pub points: f64,
    /// Those to be had.
    pub out_of: f64,
}

/// One test's part in the [`Marks`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct TestMark {
    /// What it earned.
    pub mark: Mark,
    /// Its position in [`Marks::groups`], unless it is worth nothing.
    pub group: Option<usize>,
    /// Whether students may not see it.
    pub is_hidden: bool,
}

impl Marks {
    /// The sum of the groups.
    pub fn total(&self) -> Mark {
        self.groups.iter().fold(Mark::default(), |sum, (_, mark)| Mark {
            points: sum.points + mark.points,
            out_of: sum.out_of + mark.out_of,
        })
    }
}

/// Points to two places, without trailing zeros.
pub(crate) fn rounded(points: f64) -> f64 {
    (points * 100.0).round() / 100.0
}
