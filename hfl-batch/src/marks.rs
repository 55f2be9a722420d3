//! From the outcomes of tests to points.

use hfl_locate::{Outcome, Test};

use crate::{Assignment, Mark, Marks, TestMark};

impl Assignment {
    /// Marks a run. `subject` gives the group that a test falls in by its name alone.
    pub(crate) fn mark(&self, tests: &[Test], subject: impl Fn(&Test) -> String) -> Marks {
        let mut marks = Marks::default();
        let worth = |(name, out_of): (String, f64)| (name, Mark { points: 0.0, out_of });
        marks.groups = self.points.iter().cloned().map(worth).collect();
        let keys = self.points.iter().map(|(key, _)| key).chain(&self.hidden);
        marks.unmatched = keys.filter(|_| !tests.is_empty()).cloned().collect();
        for test in tests {
            let subject = subject(test);
            let names = |key: &str| key == subject || is_under(&test.name, key);
            marks.unmatched.retain(|key| !names(key));
            let (groups, mut own) = (&mut marks.groups, TestMark::default());
            own.is_hidden = self.hidden.iter().any(|key| names(key));
            own.group = if test.outcome == Outcome::Skipped {
                None
            } else if self.points.is_empty() {
                Some(add_a_point(groups, subject))
            } else {
                let named = (0..groups.len()).filter(|&it| names(&groups[it].0));
                named.max_by_key(|&it| groups[it].0.len())
            };
            marks.tests.push(own);
        }
        share_out(&mut marks, tests);
        marks
    }
}

/// The position of a group, which is now worth one more.
fn add_a_point(groups: &mut Vec<(String, Mark)>, name: String) -> usize {
    let position = groups.iter().position(|(known, _)| *known == name).unwrap_or(groups.len());
    if position == groups.len() {
        groups.push((name, Mark::default()));
    }
    groups[position].1.out_of += 1.0;
    position
}

/// Gives each test an equal part of its group's points.
fn share_out(marks: &mut Marks, tests: &[Test]) {
    for (index, (_, group)) in marks.groups.iter_mut().enumerate() {
        let members = marks.tests.iter_mut().zip(tests).filter(|(it, _)| it.group == Some(index));
        let members: Vec<_> = members.collect();
        let (count, mut passed) = (members.len() as f64, 0.0);
        for (member, test) in members {
            let earned = f64::from(test.outcome == Outcome::Passed);
            let out_of = group.out_of / count;
            member.mark = Mark { points: earned * out_of, out_of };
            passed += earned;
            group.points = group.out_of * passed / count;
        }
    }
}

/// Whether a key is some whole parts of a test's name, as `sort/empty` is of `Lists/sort/empty/ends`.
fn is_under(name: &str, key: &str) -> bool {
    format!("/{name}/").contains(&format!("/{key}/"))
}
