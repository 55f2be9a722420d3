//! A class as it arrives, and its marks.

use std::io::{Cursor, Write};

use insta::assert_snapshot;
use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::batch::{objects, verdicts};
use crate::support::{Folder, sample, workspace};

pub const GRADE: &str = "batch class.zip --tests Tests.hs --assignment assignment.yaml";

pub fn course() -> Folder {
    let course = Folder::with(&[]);
    for file in ["class.zip", "Tests.hs", "assignment.yaml"] {
        course.write(file, std::fs::read(workspace().join("samples/course").join(file)).unwrap());
    }
    course
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn the_sample_class_gets_the_marks_that_a_teacher_would_give() {
    let course = course();
    let output = course.hfl(&format!("{GRADE} --csv marks.csv --html pages"));
    let row = |it: &Value| {
        format!("{} {} {}: {}", it["student"], it["verdict"], it["marks"]["points"], it["cause"])
    };
    let rows: Vec<String> = objects(&output).iter().map(row).collect();
    assert_snapshot!(format!("{}\n\n{}", rows.join("\n").replace('"', ""), output.stderr));
    let table = course.read("marks.csv");
    assert!(
        table.lines().next().unwrap().ends_with("insert (2),isort (6),median (2),total,out_of")
    );
    assert!(table.lines().find(|row| row.starts_with("Ida")).unwrap().ends_with(",2,0,0,2,10"));

    let page = course.read("pages/Lou Reed_4112.html");
    assert!(
        page.contains("hidden test 5") && !page.contains("duplicates") && !page.contains("[5,7")
    );
}

#[test]
fn a_misfit_is_shown_in_the_students_own_file() {
    for flags in ["", " --hints"] {
        let objects = objects(&course().hfl(&format!("{GRADE} --method ochiai{flags}")));
        for (student, says) in [(6, "spelt `medain`"), (7, "does not have the type")] {
            let first = &objects[student]["suspects"][0];
            assert!(first["file"].as_str().unwrap().ends_with("Sorting.hs"), "{first}");
            assert!(first["reason"].as_str().unwrap().contains(says), "{first}");
        }
    }
}

#[test]
fn platforms_get_their_own_formats() {
    let course = course();
    course.write(
        "one/Sorting.hs",
        "module Sorting where\ninsert x xs = x : xs\nisort xs = xs :: [Int]\nmedian _ = 5 :: Int",
    );
    let result = |format| {
        course
            .hfl(&format!(
                "batch one --single --tests Tests.hs --assignment assignment.yaml --format {format}"
            ))
            .json()
    };
    let gradescope = result("gradescope");
    assert_eq!(gradescope["score"], 5.0);
    let test = json!({
        "name": "isort/keeps duplicates", "score": 0.0, "max_score": 2.0, "visibility": "after_published",
        "output": "expected: [5,7,7]\nactual:   [7,5,7]",
    });
    assert_eq!(gradescope["tests"][4], test);

    let exercism = result("exercism");
    assert_eq!(
        [&exercism["version"], &exercism["status"], &exercism["message"]],
        [&json!(2), &json!("fail"), &Value::Null]
    );
    assert_eq!(
        exercism["tests"][4],
        json!({"name": "hidden test 5", "status": "fail", "message": null})
    );
    course.write("one/Sorting.hs", "module Sorting where\ninsert = (");
    let exercism = result("exercism");
    assert!(
        exercism["status"] == "error"
            && exercism["message"].as_str().unwrap().contains("Sorting.hs:2")
    );
}

#[test]
fn students_are_named_as_their_platform_names_them() {
    let right = sample("classroom/submissions/ada.hs");
    let class = Folder::with(&[("Tests.hs", &sample("classroom/Tests.hs"))]);
    let canvas = [
        "lovelaceada_12_900001_Runs-1.hs",
        "lovelaceada_12_900002_Notes.hs",
        "okriben_LATE_7_900003_Runs.hs",
    ];
    class.write(
        "canvas.zip",
        zipped(&[(canvas[0], &right), (canvas[1], "x = ("), (canvas[2], &right)]),
    );
    class.write("moodle.zip", zipped(&[("Ada Lovelace_12_assignsubmission_file_Runs.hs", &right)]));
    class.write("github.zip", zipped(&[("runs-submissions/runs-ada-l/src/Runs.hs", &right)]));
    for (export, students) in [
        ("canvas", &["lovelaceada", "okriben"][..]),
        ("moodle", &["Ada Lovelace"]),
        ("github", &["ada-l"]),
    ] {
        let output = class.hfl(&format!("batch --tests Tests.hs {export}.zip"));
        assert_eq!(
            Vec::from_iter(objects(&output).iter().map(|it| it["student"].clone())),
            students
        );
        assert_eq!(output.status, 0);
    }
}

#[test]
fn a_bad_archive_costs_only_its_own_student() {
    let right = sample("classroom/submissions/ada.hs");
    let class = Folder::with(&[("Tests.hs", &sample("classroom/Tests.hs")), ("in/cut.zip", "PK")]);
    class.write("in/escape.zip", zipped(&[("../Runs.hs", &right)]));
    class.write("in/huge.zip", zipped(&[("Runs.hs", &" ".repeat(33 << 20))]));
    class.write("in/windows.zip", zipped(&[("work\\Runs.hs", &right)]));
    let output = class.hfl("batch --tests Tests.hs in");
    assert_eq!(
        verdicts(&output),
        ["cut.zip error", "escape.zip error", "huge.zip error", "windows.zip ok"]
    );
    assert!(output.stdout.contains("outside its folder") && output.stdout.contains("32 MiB"));
}

#[test]
fn a_slip_in_the_assignment_is_reported() {
    let course = course();
    for (text, says) in
        [("point: {}", "point"), ("forbidden: [srot]", "`srot`"), ("points: {isort: -1}", "-1")]
    {
        course.write("assignment.yaml", text);
        let output = course.hfl(GRADE);
        assert!(output.status == 2 && output.stderr.contains(says), "{}", output.transcript());
    }
    course.write("assignment.yaml", "points: {isrot: 1}\nhidden: [duplicates]");
    let output = course.hfl(GRADE);
    assert!(
        output.stderr.contains("`isrot`") && output.stderr.contains("`duplicates`"),
        "{}",
        output.stderr
    );
}

#[test]
fn a_stub_is_counted_and_not_ranked() {
    let code = "double x = x + 1\nhalf _ = undefined\nthird _ = error \"TODO\"\nlater = error \"week 2\"\nfifth _ = later";
    let list =
        "double 2 == 4\ndouble 1 == 2\ndouble 3 == 6\nhalf 2 == 1\nthird 3 == 1\nfifth 5 == 1";
    let folder = Folder::with(&[("A.hs", code), ("list.txt", list)]);
    for method in ["fused", "ochiai"] {
        let line =
            format!("locate A.hs --tests list.txt --stub later --format json --method {method}");
        let report = folder.hfl(&line).json();
        let suspects = report["suspects"].as_array().unwrap();
        assert!(!suspects.is_empty() && suspects.iter().all(|it| it["line"] == 1), "{report}");
        assert!(report["notes"][0].as_str().unwrap().contains("fails 3 tests"));
    }
}
