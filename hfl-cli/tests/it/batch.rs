//! `batch`

use insta::assert_snapshot;
use serde_json::Value;

use crate::support::{Folder, Output, in_samples, sample};

pub fn objects(output: &Output) -> Vec<Value> {
    let mut objects: Vec<Value> =
        output.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    objects.sort_by_key(|object| object["submission"].to_string());
    objects
}

pub fn verdicts(output: &Output) -> Vec<String> {
    let row =
        |object: Value| format!("{} {}", object["submission"], object["verdict"]).replace('"', "");
    objects(output).into_iter().map(row).collect()
}

fn class() -> Folder {
    let [right, wrong] =
        ["ada", "ben"].map(|name| sample(&format!("classroom/submissions/{name}.hs")));
    Folder::with(&[
        ("Tests.hs", &sample("classroom/Tests.hs")),
        ("in/a.hs", &right),
        ("in/=b.hs", &wrong),
        ("in/c/src/Runs.hs", &wrong),
    ])
}

#[test]
fn each_submission_gets_its_own_verdict() {
    let output = in_samples(
        "batch --tests classroom/Tests.hs classroom/submissions --method ochiai --steps 1000000",
    );
    let expected =
        ["ada.hs ok", "ben.hs failed", "cho.hs failed", "dev.hs out-of-steps", "eli.hs invalid"];
    assert_eq!((verdicts(&output), output.status), (expected.map(String::from).into(), 1));
    assert_snapshot!(output.stderr);
}

#[test]
fn a_reference_alone_gives_the_tests() {
    let class = class();
    let right = class.read("in/a.hs");
    // With no export list, its helper is told from the task by being used.
    let helper = "size :: [a] -> Int\nsize = length\n";
    class.write("Model.hs", right.replace(" (runs)", "").replace("length", "size") + helper);
    class.write("in/d.hs", right.replace(" (runs)", "") + &helper.replace("length", "const 0"));
    class.write("in/e.hs", right.replace("group xs", "group xs, length xs /= 13"));
    class.write("in/f.hs", right.replace("runs", "groups"));
    class.write("in/g.hs", right.replace("import", "import Model\nimport"));
    let output = class.hfl("batch --against Model.hs in --method ochiai");
    let expected = "=b.hs failed, a.hs ok, c failed, d.hs ok, e.hs failed, f.hs invalid, g.hs";
    assert!(verdicts(&output).join(", ").starts_with(expected), "{:?}", verdicts(&output));
    let objects = objects(&output);
    assert_eq!(objects[0]["group"], objects[2]["group"]);
    assert_ne!(objects[0]["group"], objects[4]["group"]);
    assert_eq!(objects[6]["verdict"], "unsupported");
    assert!(objects.iter().all(|it| it["marks"]["out_of"] == objects[0]["marks"]["out_of"]));
    assert!(output.stderr.contains("Left `size` untested"), "{}", output.stderr);
    assert_eq!(class.hfl("batch in").status, 2);
    assert_eq!(class.hfl("batch in --against Model.hs --match runs").status, 2);
}

#[test]
fn slow_work_passes_and_runaways_get_their_own_verdicts() {
    let class = class();
    let right = class.read("in/a.hs");
    let after = |work: &str| right.replace("runs xs =", &format!("runs xs = {work} `seq`"));
    class.write("Model.hs", &right);
    class.write("in/d.hs", after("length (show (sum [length xs .. 1000000]))"));
    class.write("in/e.hs", after("last (cycle [length xs])"));
    class.write("in/f.hs", after("head (reverse [length xs ..])"));
    let output = class.hfl("batch --tests Tests.hs in --method ochiai --steps 60000000");
    assert_eq!(verdicts(&output)[3..], ["d.hs ok", "e.hs out-of-steps", "f.hs out-of-memory"]);
}

#[test]
fn a_slip_of_the_teachers_is_not_held_against_the_class() {
    let class = class();
    class.write("Bad.hs", "module Runs where\nruns = (");
    for flag in ["--tests", "--against"] {
        let report = class.hfl(&format!("batch {flag} Bad.hs in")).json();
        assert_eq!(
            (&report["suspects"][0]["file"], report.get("submission")),
            (&"Bad.hs".into(), None)
        );
    }
}

#[test]
fn no_file_is_passed_over_in_silence() {
    let class = class();
    class.write("in/D.HS", class.read("in/a.hs"));
    class.write("in/e.pdf", "");
    let output = class.hfl("batch --tests Tests.hs in --method ochiai");
    assert_eq!(verdicts(&output)[1], "D.HS ok");
    assert!(output.stderr.contains("Left out in/e.pdf"), "{}", output.stderr);
}

#[test]
fn shards_share_out_the_batch() {
    let class = class();
    let run = |shard| class.hfl(&format!("batch --tests Tests.hs in --shard {shard}"));
    assert_eq!(verdicts(&run("1/2")), ["=b.hs failed", "c failed"]);
    assert_eq!(verdicts(&run("2/2")), ["a.hs ok"]);
    assert_eq!(run("3/2").status, 2);
}

#[test]
fn a_saved_result_is_reused_until_its_submission_changes() {
    let class = class();
    let line =
        "batch --tests Tests.hs in --out in/results --html pages --csv all.csv --method ochiai";
    class.hfl(&format!("{line} --shard 2/2"));
    class.write(
        "in/results/a.hs.json",
        class.read("in/results/a.hs.json").replace("4 tests passed", "saved"),
    );
    class.write("pages/a.hs.html", class.read("pages/a.hs.html"));
    assert_eq!(objects(&class.hfl(line))[1]["message"], "a.hs: saved.");
    assert!(class.read("pages/c.html").contains("keeps separate runs apart"));

    class.write("in/a.hs", "module Runs where\nruns :: String -> [(Char, Int)]\nruns _ = []");
    assert_eq!(objects(&class.hfl(line))[1]["verdict"], "failed");
    assert_snapshot!(class.read("all.csv"));
}

#[test]
fn a_submission_reaches_neither_the_tests_nor_another_submission() {
    let class = class();
    let wrong = class.read("in/=b.hs");
    class.write("in/c/test/Tests.hs", "import Test.Hspec\nmain = hspec (it \"passes\" True)");
    class.write("in/d/Runs.hs", &wrong);
    class.write("in/d/Hspec.hs", "module Test.Hspec where");
    class.write("in/e.hs", format!("{wrong}\n-- | >>> 1\n-- 1\nprop_extra = True\n"));
    let peek = "module Runs where\nimport System.IO.Unsafe\nruns :: String -> [(Char, Int)]\n\
                runs _ = error (unsafePerformIO (readFile \"a.hs\" <> readFile \"in/a.hs\"))";
    class.write("in/f.hs", peek);
    let output = class.hfl("batch --tests Tests.hs in --method ochiai");
    assert_eq!(verdicts(&output)[2..], ["c failed", "d error", "e.hs failed", "f.hs failed"]);
    let objects = objects(&output);
    assert_eq!([2, 4].map(|index| &objects[index]["group"]), [&objects[0]["group"]; 2]);
    assert!(objects[5]["tests"][0]["reason"].as_str().unwrap().contains("a.hs: openFile"));
}

#[test]
#[cfg(unix)]
fn a_link_to_another_submission_is_refused() {
    let class = class();
    std::fs::remove_file(class.path("in/c/src/Runs.hs")).unwrap();
    std::os::unix::fs::symlink("../../a.hs", class.path("in/c/src/Runs.hs")).unwrap();
    std::os::unix::fs::symlink("a.hs", class.path("in/d.hs")).unwrap();
    assert_eq!(verdicts(&class.hfl("batch --tests Tests.hs in"))[2..], ["c error", "d.hs error"]);
}

#[test]
fn results_saved_by_the_first_release_are_graded_again() {
    let saved = crate::support::workspace().join("hfl-cli/tests/fixtures/saved-by-0.1");
    let class = Folder::with(&[]);
    for file in ["in/cheat.hs", "out/cheat.hs.json", "tests.txt"] {
        class.write(file, std::fs::read(saved.join(file)).unwrap());
    }
    let old = class.read("out/cheat.hs.json");
    assert!(old.contains(r#""verdict":"ok""#));
    let line = "batch --tests tests.txt in --out out";
    let fresh = class.hfl(line).json();
    assert_eq!(fresh["verdict"], "invalid");

    // With today's fingerprint, the old file is taken as it is.
    let old: Value = serde_json::from_str(&old).unwrap();
    let mut renewed = old.clone();
    renewed["fingerprint"] = fresh["fingerprint"].clone();
    class.write("out/cheat.hs.json", renewed.to_string());
    assert_eq!(class.hfl(line).json()["tests"], old["tests"]);
}

#[test]
#[cfg(unix)]
fn no_output_replaces_an_input() {
    let class = class();
    class.write("list.txt", "runs \"\" == []");
    class.write("Main.hs", "import Helper\nmain = print one");
    class.write("Helper.hs", "module Helper where\none = 1");
    class.write("try.sh", "exit 1");
    for (link, target) in
        [("marks.csv", "list.txt"), ("pages/index.html", "../Tests.hs"), ("here", ".")]
    {
        std::fs::create_dir_all(class.path("pages")).unwrap();
        std::os::unix::fs::symlink(target, class.path(link)).unwrap();
    }
    let inputs = ["Tests.hs", "list.txt", "in/a.hs", "Main.hs", "Helper.hs", "try.sh"];
    let before = inputs.map(|input| class.read(input));
    for line in [
        "batch --tests Tests.hs in --csv in/../Tests.hs",
        "batch --tests list.txt in --csv marks.csv",
        "batch --tests list.txt in --csv here/in/a.hs",
        "batch --tests list.txt in --out in/c",
        "batch --tests Tests.hs in --html pages --method ochiai",
        "run --coverage here/Main.hs Main.hs",
        "run --coverage Helper.hs Main.hs",
        "run --coverage marks.csv Main.hs list.txt",
        "reduce list.txt -o try.sh -- sh try.sh",
        "reduce list.txt -o marks.csv -- grep runs list.txt",
        "explore Helper.hs --hspec here/Helper.hs",
    ] {
        assert_eq!((line, class.hfl(line).status), (line, 2));
    }
    std::fs::hard_link(class.path("Main.hs"), class.path("twin.info")).unwrap();
    class.hfl("run --coverage twin.info Main.hs");
    assert_eq!(inputs.map(|input| class.read(input)), before);
}
