//! Files for every command, in proportion to a size.

use std::fs;
use std::path::Path;

use crate::support::Result;

/// Writes 18 lines of Haskell and four tests, and a submission, for each unit of size.
pub fn write(folder: &Path, size: usize) -> Result<()> {
    let put = |name: &str, text: String| {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| fs::write(path, text))
    };
    let (correct, middle) = (shops(size), size / 2);
    let threshold = format!("| total >= {} =", 100 + middle);
    put("Faulty.hs", correct.replace(&threshold, &threshold.replace(">=", ">")))?;
    put(
        "IllTyped.hs",
        correct.replace(&format!("show (bill{middle} items)"), &format!("bill{middle} items")),
    )?;
    put("Correct.hs", correct)?;
    put("tests.txt", tests(size))?;
    put("Refined.hs", each(size, refined))?;

    put("few.txt", tests(2))?;
    for student in 0..size {
        let slip = format!("total `div` {}", 10 + student);
        put(&format!("class/{student}.hs"), shops(2).replace("total `div` 10", &slip))?;
    }
    for test in 0..10 * size {
        let lines = each(1000, |line| format!("DA:{},{}\n", line + 1, (line * test) % 3));
        let outcome = if test % 10 == 1 { "failed" } else { "passed" };
        put(&format!("{outcome}/{test}.info"), format!("SF:shop.c\n{lines}end_of_record\n"))?;
    }
    Ok(())
}

fn each(size: usize, text: impl Fn(usize) -> String) -> String {
    (0..size).map(text).collect()
}

fn shops(size: usize) -> String {
    let shop = |n| {
        let threshold = 100 + n;
        format!(
            "\
data Item{n} = Loose{n} Int Int | Boxed{n} [Item{n}] deriving (Eq, Show)

price{n} :: Item{n} -> Int
price{n} (Loose{n} count cost) = count * cost
price{n} (Boxed{n} items) = 2 + sum (map price{n} items)

bill{n} :: [Item{n}] -> Int
bill{n} items
  | total >= {threshold} = total - total `div` 10
  | otherwise = total
  where
    total = foldr ((+) . price{n}) 0 items

receipt{n} :: String -> [Item{n}] -> String
receipt{n} name items = unwords [map toUpper name, owed]
  where
    owed = if null items then \"nothing\" else show (bill{n} items)

"
        )
    };
    let receipts = each(size, |n| format!("  putStrLn (receipt{n} \"ann\" [Loose{n} 3 40])\n"));
    format!(
        "module Shop where\n\nimport Data.Char\n\n{}main :: IO ()\nmain = do\n{receipts}",
        each(size, shop)
    )
}

fn tests(size: usize) -> String {
    each(size, |n| {
        let threshold = 100 + n;
        format!(
            "\
price{n} (Boxed{n} [Loose{n} 2 3, Boxed{n} []]) == 10
bill{n} [Loose{n} 1 {threshold}] == {}
bill{n} [Loose{n} 50 100] == 4500
receipt{n} \"bo\" [Loose{n} 2 4] == \"BO 8\"
",
            threshold - threshold / 10
        )
    })
}

fn refined(n: usize) -> String {
    format!(
        "\
{{-@ share{n} :: Nat -> [Int] -> Nat @-}}
share{n} :: Int -> [Int] -> Int
share{n} pot [] = pot
share{n} pot people = (pot + {n}) `div` length people

"
    )
}
