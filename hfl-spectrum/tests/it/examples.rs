//! Figures worked out on paper.

use hfl_spectrum::Outcome::{Failed, Passed};
use hfl_spectrum::{Counts, Formula, Rank, Ranking, Score, Spectrum};

/// The lines of a median-of-three function that six tests cover. Line 6 is faulty.
fn median_of_three() -> Spectrum {
    let mut spectrum = Spectrum::new(13);
    spectrum.record(Passed, [2, 3, 5, 6]);
    spectrum.record(Passed, [2, 3, 4]);
    spectrum.record(Passed, [2, 8, 9]);
    spectrum.record(Passed, [2, 8, 10, 12]);
    spectrum.record(Passed, [2, 3, 5, 7]);
    spectrum.record(Failed, [2, 3, 5, 6]);
    spectrum
}

fn rows(ranking: &Ranking<usize>) -> String {
    ranking.iter().map(|r| format!("{}={:.3}", r.item, r.score)).collect::<Vec<_>>().join(" ")
}

#[test]
fn median_of_three_has_the_published_scores() {
    let spectrum = median_of_three();
    assert_eq!(rows(&spectrum.rank(Formula::Ochiai)), "6=0.707 5=0.577 3=0.500 2=0.408");
    assert_eq!(rows(&spectrum.rank(Formula::Tarantula)), "6=0.833 5=0.714 3=0.625 2=0.500");
}

#[test]
fn each_formula_follows_its_definition() {
    let counts = Counts { failed: 3, passed: 1, total_failed: 4, total_passed: 7 };
    let scores: Vec<f64> = Formula::ALL.iter().map(|formula| formula.score(counts)).collect();
    assert_eq!(scores, [0.75, 0.84, 4.5, 2.875, 0.75, 0.6]);
}

#[test]
fn a_closure_is_a_formula() {
    let ranking = median_of_three().rank(|counts: Counts| f64::from(counts.passed));
    assert_eq!(rows(&ranking), "2=5.000 3=3.000 5=2.000 6=1.000");
}

#[test]
fn an_infinite_score_comes_first_and_is_finite() {
    let mut spectrum = Spectrum::new(2);
    spectrum.record(Passed, [0]);
    spectrum.record(Failed, [0, 1]);
    assert_eq!(rows(&spectrum.rank(Formula::DStar)), "1=2.000 0=1.000");
}

#[test]
fn ties_share_their_ranks() {
    let ranking = Ranking::new([('a', 0.5), ('b', 0.9), ('c', 0.5), ('d', 0.5), ('e', 0.1)]);
    let rank = ranking.rank_of(|&item| item == 'c').unwrap();
    assert_eq!(rank, Rank { best: 2, worst: 4 });
    assert_eq!([0, 1, 2, 4, 9].map(|n| rank.top(n)), [0.0, 0.0, 1.0 / 3.0, 1.0, 1.0]);
    let exam = rank.exam(8);
    assert_eq!([exam.best, exam.average, exam.worst], [0.25, 0.375, 0.5]);
    assert_eq!(ranking.rank_of(|&item| item >= 'c'), Some(Rank { best: 2, worst: 3 }));
    assert_eq!(ranking.rank_of(|&item| item == 'z'), None);
}
