//! Criterion benchmarks of the crates' public calls: `cargo bench --bench library`.

mod engine;
mod front_end;
mod locating;

use std::fmt::Write;

use criterion::Criterion;
use hfl_syntax::SourceFile;

fn main() {
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    front_end::parsing(&mut criterion);
    front_end::checking(&mut criterion);
    engine::running(&mut criterion);
    engine::replacing(&mut criterion);
    locating::scoring(&mut criterion);
    locating::locating(&mut criterion);
    criterion.final_summary();
}

/// A module of about this many lines, of the kinds of code that learners write.
fn module_of(lines: usize) -> SourceFile {
    let mut text = "module Sample where\n\nimport Data.List (sort)\n\n".to_owned();
    for n in 0..lines.div_ceil(20) {
        let _ = write!(
            text,
            "\
data Tree{n} a = Leaf{n} | Node{n} (Tree{n} a) a (Tree{n} a) deriving (Eq, Show)

insert{n} :: Ord a => a -> Tree{n} a -> Tree{n} a
insert{n} x Leaf{n} = Node{n} Leaf{n} x Leaf{n}
insert{n} x tree@(Node{n} left y right)
  | x < y = Node{n} (insert{n} x left) y right
  | x > y = Node{n} left y (insert{n} x right)
  | otherwise = tree

score{n} :: [Int] -> Int
score{n} xs = sum [weight x | x <- sort xs, even x]
  where
    weight x = if x > {n} then 2 * x + 1 else x `div` 3

report{n} names = do
  let longest = maximum (map length names)
  case names of
    [] -> putStrLn \"nobody\"
    first : _ -> putStrLn (first ++ replicate (longest - length first) ' ')

"
        );
    }
    SourceFile::new("Sample.hs", text)
}
