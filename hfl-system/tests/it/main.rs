//! Processes and files, as the other crates use them.
#![cfg(unix)]

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use hfl_system::{Dialogue, Draft, Errors, Silence, replace_file, same_file};

fn shell(script: &str, errors: Errors) -> Dialogue {
    let mut command = Command::new("sh");
    command.args(["-c", script]);
    Dialogue::start(command, errors).unwrap()
}

fn next_line(dialogue: &Dialogue) -> Result<String, Silence> {
    dialogue.line(Instant::now(), Duration::MAX, &AtomicBool::new(false))
}

#[test]
fn a_dialogue_gives_each_line_and_then_the_end() {
    let script = "read word; echo oops >&2; printf '%s\\r\\n' $word";
    for (errors, lines) in
        [(Errors::Interleaved, &["oops", "hi"][..]), (Errors::Discarded, &["hi"])]
    {
        let dialogue = shell(script, errors);
        dialogue.say("hi");
        lines.iter().for_each(|line| assert_eq!(next_line(&dialogue).as_deref(), Ok(*line)));
        assert_eq!(next_line(&dialogue), Err(Silence::Ended));
    }
}

#[test]
fn a_program_that_never_reads_blocks_nobody() {
    let dialogue = shell("sleep 600", Errors::Discarded);
    dialogue.say(&"x".repeat(1 << 20));
    let wait = |limit, stop| dialogue.line(Instant::now(), limit, &AtomicBool::new(stop));
    assert_eq!(wait(Duration::from_millis(5), false), Err(Silence::TimedOut));
    assert_eq!(wait(Duration::MAX, true), Err(Silence::Interrupted));
}

#[test]
fn a_file_is_replaced_behind_its_link_and_keeps_its_permissions() {
    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("file"), folder.path().join("link"));
    replace_file(&file, b"old").unwrap();
    fs::set_permissions(&file, Permissions::from_mode(0o750)).unwrap();
    symlink(&file, &link).unwrap();

    replace_file(&link, b"new").unwrap();
    assert_eq!(fs::read(&file).unwrap(), b"new");
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o750);
    assert!(same_file(&file, &link));
    assert!(!same_file(folder.path().join("absent"), folder.path().join("absent")));
}

#[test]
fn a_dropped_or_refused_draft_leaves_no_trace() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("file");
    fs::write(&file, "old").unwrap();
    drop(Draft::new(&file, b"new").unwrap());
    fs::set_permissions(&file, Permissions::from_mode(0o444)).unwrap();
    assert!(replace_file(&file, b"new").is_err());
    assert_eq!(fs::read(&file).unwrap(), b"old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
