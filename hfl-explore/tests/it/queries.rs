use std::ops::ControlFlow;

use hfl_explore::{Bound, Query};

use crate::package;

/// The first few solutions, and whether there are no others.
fn solve(module: &str, query: &str, most: usize) -> (Vec<String>, bool) {
    let mut solutions = Vec::new();
    let is_complete =
        Query::parse(query).unwrap().solve(&package(module), Bound::Steps(300_000), |solution| {
            let values: Vec<&str> =
                solution.bindings.iter().map(|(_, value)| value.as_str()).collect();
            solutions.push(format!("{} => {}", values.join("; "), solution.value));
            if solutions.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
    (solutions, is_complete.unwrap())
}

#[test]
fn parts_that_are_not_demanded_stay_free() {
    assert_eq!(
        solve("", "reverse xs where xs free", 3).0,
        ["[] => []", "[_a] => [_a]", "[_a, _b] => [_b, _a]"]
    );
}

#[test]
fn an_equation_is_solved() {
    assert_eq!(solve("", "xs ++ [x] == [1,2,3,4] where xs, x free", 9).0, ["[1, 2, 3]; 4 => True"]);
    assert_eq!(solve("", "x * x == 1369 && x < 0 where x free", 1).0, ["-37 => True"]);
}

#[test]
fn a_finite_search_says_so() {
    let peano = "data N = Z | S N deriving Eq\nadd Z n = n\nadd (S m) n = S (add m n)";
    let (solutions, is_complete) = solve(peano, "add a b == S Z where a, b free", 9);
    assert_eq!(
        (solutions, is_complete),
        (vec!["Z; S Z => True".to_owned(), "S Z; Z => True".to_owned()], true)
    );
    assert_eq!(solve("", "p && not p where p free", 9), (Vec::new(), true));
}

#[test]
fn ordinary_expressions_are_no_queries() {
    for text in ["free", "f x where free", "length \"x where y free\"", "x where X free"] {
        assert_eq!(Query::parse(text), None, "{text}");
    }
}

#[test]
fn a_monitor_ends_a_search() {
    let monitor = hfl_explore::Monitor::default();
    let stopper = monitor.clone();
    let monitor = monitor.listening(move |_| stopper.interrupt());
    let query = hfl_explore::Query::parse("n < (n :: Integer) where n free").unwrap();
    let mut options = hfl_explore::Options::from(hfl_explore::Bound::Steps(u64::MAX));
    options.monitor = monitor;
    let go_on = |_| std::ops::ControlFlow::Continue(());
    assert!(!query.solve(&crate::package(""), options, go_on).unwrap());
}
