//! Files as people save them.

use crate::support::{Folder, first_suspect, outcomes};

const CODE: &str =
    "module A where\n\ngrüß :: Int -> Int\ngrüß n\n\t| n > 0 = n\n\t| otherwise = \"é\" `seq` 7\n";
const TESTS: &str = "grüß 1 == 1\ngrüß 0 == 0\n";

fn utf16(text: &str) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}

#[test]
fn encodings_and_line_ends_do_not_matter() {
    let ways: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| format!("\u{feff}{text}").into(),
        |text| format!("{}  \n\n\n", text.trim_end()).into(),
        |text| utf16(&text.replace('\n', "\r\n")),
    ];
    let reports = ways.map(|save| {
        let folder = Folder::with(&[]);
        folder.write("A.hs", save(CODE));
        folder.write("tests.txt", save(TESTS));
        let line = "locate A.hs --tests tests.txt --method ochiai";
        (folder.hfl(line).transcript(), folder.hfl(&format!("{line} --format json")).json())
    });
    assert_eq!(outcomes(&reports[0].1), ["grüß 1 == 1: passed", "grüß 0 == 0: failed"]);
    assert_eq!(first_suspect(&reports[0].1), "A.hs:6:4");
    reports.iter().for_each(|report| assert_eq!(report, &reports[0]));
}

#[test]
fn paths_are_reported_from_the_working_folder() {
    let folder = Folder::with(&[("my work/A.hs", CODE), ("tests.txt", TESTS)]);
    let absolute = folder.path("my work/A.hs").canonicalize().unwrap();
    let mut command =
        folder.command(&["locate", "--tests=tests.txt", "--method=ochiai", "--format=json"]);
    let report = crate::support::Output::of(command.arg(absolute)).json();
    assert_eq!(first_suspect(&report), "my work/A.hs:6:4");
}

#[test]
fn a_bad_line_in_a_list_is_blamed_in_its_own_file() {
    let folder = Folder::with(&[("A.hs", CODE), ("tests.txt", "grüß 1 == 1\n\ngruss 0 == 0\n")]);
    assert_eq!(
        first_suspect(&folder.hfl("test A.hs --tests tests.txt --format json").json()),
        "tests.txt:3:1"
    );
}
