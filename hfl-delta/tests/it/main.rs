//! Tests of the crate's public behaviour.

mod laws;
#[cfg(unix)]
mod reduce;

use std::collections::BTreeSet;
use std::convert::Infallible;

use hfl_delta::{Quality, moieties, moieties_from_starts};

#[test]
fn a_black_box_and_a_parser_give_the_same_moieties() {
    let lines = ["a:", " 1", " 2", "b", "c:", " 3"];
    let asked = moieties(lines.len(), |line| Ok::<_, Infallible>(!lines[line].starts_with(' ')));
    assert_eq!(asked, Ok(vec![0..3, 3..4, 4..6]));
    assert_eq!(moieties_from_starts(6, [4, 3, 3, 9]), [0..3, 3..4, 4..6]);
    assert_eq!(moieties_from_starts(0, []), []);
}

#[test]
fn reporting_nearly_everything_has_full_recall_and_little_precision() {
    let errors = [BTreeSet::from([3])];
    let quality = Quality::of(9, &errors, &(1..=8).collect());
    assert_eq!(
        quality,
        Quality { accuracy: 2.0 / 9.0, recall: 1.0, precision: 0.125, f1: 2.0 / 9.0 }
    );
    let silence = Quality::of(9, &errors, &BTreeSet::new());
    assert_eq!(silence, Quality { accuracy: 8.0 / 9.0, ..Quality::default() });
    assert_eq!(Quality::mean(&[quality, silence]).recall, 0.5);
}
