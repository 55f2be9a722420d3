//! The manual's list of modules is the list of modules.

use crate::ghc::public_modules;

#[test]
fn the_manual_lists_every_module() {
    let manual = include_str!("../../../docs/haskell.md");
    let (_, section) = manual.split_once("\n## Modules\n").unwrap();
    let rows = section.split("\n## ").next().unwrap().lines().filter(|line| line.starts_with('|'));
    let mut listed: Vec<&str> = rows.flat_map(|row| row.split('`').skip(1).step_by(2)).collect();
    listed.sort_unstable();
    assert_eq!(listed, public_modules());
}
