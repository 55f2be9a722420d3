//! `explore`, `--against` and free variables.

use crate::support::{Folder, Output, first_suspect, in_samples, sample};

fn runs() -> Folder {
    let [code, reference] =
        ["Runs.hs", "Reference.hs"].map(|name| sample(&format!("explore/against/{name}")));
    Folder::with(&[("Runs.hs", &code), ("Reference.hs", &reference)])
}

#[test]
fn a_crash_is_reported_with_an_expression_that_eval_takes() {
    let output = in_samples("explore explore/Account.hs --format json");
    let report = output.json();
    assert_eq!((output.status, &report["coverage"]["total"]), (1, &10.into()));
    let expression = report["failures"][0]["expression"].as_str().unwrap();
    let folder = Folder::with(&[("Account.hs", &sample("explore/Account.hs"))]);
    let replay =
        Output::of(&mut folder.command(&["eval", "Account.hs", &format!("seq ({expression}) ()")]));
    assert!(replay.stderr.contains("close is not written yet"), "{}", replay.transcript());
}

#[test]
fn a_reference_locates_a_fault_with_no_test_written() {
    let folder = runs();
    let locate =
        |flags| folder.hfl(&format!("locate {flags} --against Reference.hs --format json")).json();
    assert!(first_suspect(&locate("Runs.hs")).starts_with("Runs.hs:11"));
    assert!(first_suspect(&locate(".")).starts_with("Runs.hs:11"));
    // Only a flow tells the recursive call from the expressions round it.
    let tied = |flags| locate(flags)["suspects"][0]["worst_rank"].as_u64().unwrap();
    assert!(tied("--method ochiai --cover control-flow,data-flow") < tied("--method ochiai"));
    assert_eq!(locate("--cover control-flow")["method"], "fused");
}

#[test]
fn a_reference_rejects_a_repair_that_only_fits_the_given_tests() {
    let folder = runs();
    folder.write("tests.txt", "encode \"aab\" == [(2,'a'),(1,'b')]");
    folder.hfl("repair Runs.hs --tests tests.txt --against Reference.hs --write");
    assert!(folder.read("Runs.hs").contains("go 1 next others"), "{}", folder.read("Runs.hs"));
}

#[test]
fn a_suite_never_replaces_a_file() {
    let folder = runs();
    let write = || folder.hfl("explore Runs.hs --steps 100000 --hspec Spec.hs").status;
    assert_eq!([write(), write()], [0, 2]);
    assert_eq!(folder.hfl("test Runs.hs --tests Spec.hs").status, 0);
}

#[test]
fn free_variables_are_solved_for() {
    let folder = Folder::with(&[]);
    let output =
        Output::of(&mut folder.command(&["eval", "reverse xs where xs free", "--solutions", "2"]));
    assert_eq!(output.stdout, "{xs = []} []\n{xs = [_a]} [_a]\n");
}
