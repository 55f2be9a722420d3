//! Reducing files against real commands.

use std::ffi::OsString;
use std::fs;
use std::sync::atomic::Ordering;
use std::time::Duration;

use hfl_delta::{Grain, ReduceError, Reducer, Reduction};

const TEXT: &str = "one\r\ntwo é needle\r\nthree\r\nfour\r\nfive";

/// Reduces `TEXT` against a shell script whose `$1`, if it has one, is the copy.
fn reduce(
    script: &str,
    adjust: impl Fn(&mut Reducer),
    interrupt_when: impl Fn(&Reduction) -> bool,
) -> Result<Reduction, ReduceError> {
    let folder = tempfile::tempdir().unwrap();
    let (file, output) =
        (&folder.path().join("my input.txt"), &folder.path().join("my input.reduced.txt"));
    fs::write(file, TEXT).unwrap();
    let mut command = ["sh", "-c", script].map(OsString::from).to_vec();
    if script.contains("$1") {
        command.extend(["sh".into(), file.into()]);
    }
    let mut reducer = Reducer::new(file, command);
    reducer.jobs = 2;
    let interrupt = reducer.interrupt.clone();
    adjust(&mut reducer);
    let result =
        reducer.run(|state| _ = interrupt.fetch_or(interrupt_when(state), Ordering::Relaxed));
    assert_eq!(fs::read_to_string(file).unwrap(), TEXT);
    assert_eq!(fs::read(output).ok().as_ref(), result.as_ref().ok().map(|it| &it.text));
    result
}

fn reduced(script: &str, adjust: impl Fn(&mut Reducer)) -> String {
    String::from_utf8(reduce(script, adjust, |_| false).unwrap().text).unwrap()
}

#[test]
fn the_command_may_succeed_or_fail_and_find_the_copy_in_any_way() {
    for script in [
        "grep -q needle \"$1\"",
        "! grep -q needle 'my input.txt'",
        "grep needle",
        "grep needle '{}'",
        "grep needle \"$1\" && rm \"$1\"",
    ] {
        assert_eq!(reduced(script, |_| {}), "two é needle\r\n", "{script}");
    }
}

#[test]
fn finer_grains_cut_inside_lines() {
    assert_eq!(reduced("grep -q é", |it| it.grain = Grain::Words), "é ");
    assert_eq!(reduced("grep -q é", |it| it.grain = Grain::Characters), "é");
}

#[test]
fn output_can_be_what_is_kept() {
    assert_eq!(reduced("cat", |it| it.matching = Some("four".into())), "four\r\n");
    assert!(matches!(
        reduce("cat", |it| it.matching = Some("six".into()), |_| false),
        Err(ReduceError::NoMatch(_))
    ));
}

#[test]
fn a_hung_run_is_killed_with_its_children() {
    let folder = tempfile::tempdir().unwrap();
    let pids = folder.path().join("pids");
    let script = format!(
        "grep -q needle \"$1\" || exit 1; grep -q five \"$1\" && exit 0; sleep 600 & echo $! >> {pids:?}; wait"
    );
    let reduction =
        reduce(&script, |it| it.timeout = Some(Duration::from_secs(2)), |_| false).unwrap();
    assert_eq!(
        (&reduction.text[..], reduction.counts.unresolved > 0),
        ("two é needle\r\nfive".as_bytes(), true)
    );
    for pid in fs::read_to_string(pids).unwrap().lines() {
        let state =
            std::process::Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap();
        assert!(matches!(state.stdout.trim_ascii(), [] | [b'Z', ..]), "{pid} is alive");
    }
}

#[test]
fn an_interrupt_leaves_the_best_so_far() {
    let reduction = reduce("grep -q needle", |it| it.jobs = 1, |state| state.lines() < 5).unwrap();
    assert_eq!((reduction.is_minimal, reduction.lines()), (false, 2));
}

#[test]
fn a_reduction_that_would_mean_nothing_or_lose_the_file_is_refused() {
    assert!(matches!(reduce("true", |_| {}, |_| false), Err(ReduceError::Indifferent(_))));
    assert!(matches!(
        reduce("grep e", |it| it.output = it.file.clone(), |_| false),
        Err(ReduceError::WouldOverwrite(_))
    ));
}
