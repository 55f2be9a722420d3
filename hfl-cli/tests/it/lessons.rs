//! Each lesson's two programs are the tests of its kind of mistake.

use hfl_locate::{CheckOptions, Error, Options, Package, SourceFile, lessons, locate, review};

fn package(program: &str) -> Package {
    Package::from_sources([SourceFile::new("Lesson.hs", program)])
}

/// The codes of a program's error, or else of its diagnoses, and whether it has failing tests.
fn codes(program: &str) -> (Vec<&'static str>, bool) {
    let mut options = Options::default();
    options.budget.steps = 60_000_000;
    options.budget.heap = 16 << 20;
    options.effort = Some(1_000_000);
    match locate(&package(program), &options) {
        Ok(located) => {
            (located.diagnoses.iter().map(|it| it.code).collect(), located.run.has_failures())
        }
        Err(Error::Load(error)) => (vec![error.diagnostics[0].code], true),
        Err(Error::IllTyped(found)) => (vec![found.diagnostics[0].code], true),
        Err(Error::NoTests) if !program.contains(">>>") => (Vec::new(), false),
        Err(other) => panic!("{other}: {program}"),
    }
}

#[test]
fn each_wrong_program_gets_its_own_diagnosis_first() {
    let found = lessons().map(|lesson| (lesson.code, codes(lesson.wrong).0));
    let missed: Vec<_> = found.filter(|(code, found)| found.first() != Some(code)).collect();
    assert_eq!(missed, []);
}

#[test]
fn each_right_program_passes_with_no_warning() {
    let is_clean = |program| {
        let reviewed = review(&package(program), &CheckOptions::default());
        reviewed.is_ok_and(|it| it.warnings.is_empty()) && codes(program) == (Vec::new(), false)
    };
    let faulted: Vec<_> =
        lessons().filter(|lesson| !is_clean(lesson.right)).map(|it| it.code).collect();
    assert_eq!(faulted, [""; 0]);
}

#[test]
fn exactly_the_marked_lines_get_warnings() {
    let program = include_str!("warnings.hs");
    let marked = (1..)
        .zip(program.lines())
        .filter_map(|(line, text)| Some((line, text.split_once(" -- ")?.1)));
    let warnings = review(&package(program), &CheckOptions::default()).unwrap().warnings;
    let found: Vec<_> = warnings.iter().map(|it| (it.place.line(), it.code)).collect();
    assert_eq!(found, marked.collect::<Vec<_>>());
}

#[test]
fn a_fix_for_a_type_error_checks_as_it_is_shown() {
    let cases = [
        (
            "f :: [Int] -> Double\nf xs = sum xs / length xs",
            "fromIntegral (sum xs) / fromIntegral (length xs)",
        ),
        ("f :: Int -> Int\nf n = floor (sqrt n)", "(fromIntegral n)"),
        ("f :: Int -> Int\nf n = return (n + 1)", "n + 1"),
        ("f :: Int -> Bool\nf n = n mod 2 == 0", "(n `mod` 2)"),
        ("f :: [Int] -> Int -> [Int]\nf xs x = xs : x", "xs ++ [x]"),
        ("main :: IO ()\nmain = map print \"ab\"", "mapM_"),
    ];
    for (program, expected) in cases {
        let Err(Error::IllTyped(found)) = review(&package(program), &CheckOptions::default())
        else {
            panic!("{program}")
        };
        let fix = found.errors[0].causes[0].fix.clone();
        let (place, new) = fix.and_then(|it| it.replacement).unwrap_or_else(|| panic!("{program}"));
        assert_eq!(new, expected);
        let mut mended = program.to_owned();
        mended.replace_range(place.span.range(), &new);
        assert!(review(&package(&mended), &CheckOptions::default()).is_ok(), "{mended}");
    }
}
