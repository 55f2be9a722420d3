//! `reduce`.

use crate::support::{Folder, Output};

const PROGRAM: &str = "a = 1\nb = 'b'\nc = [a]\nd = not b\ne = (c, d)\n";

#[test]
fn a_program_shrinks_to_its_error_and_no_file_is_replaced() {
    let folder = Folder::with(&[("Bug.hs", PROGRAM), ("Bug.reduced.hs", "mine")]);
    let check = [env!("CARGO_BIN_EXE_hfl"), "check", "Bug.hs", "--format=json"];
    let mut command = folder.command(&["reduce", "Bug.hs", "--matching=ill-typed", "--"]);
    let output = Output::of(command.args(check));
    assert!(output.stdout.starts_with("Reduced to 2 of 5 lines"), "{}", output.transcript());
    let files = ["Bug.hs", "Bug.reduced.hs", "Bug.reduced-2.hs"].map(|name| folder.read(name));
    assert_eq!(
        (output.status, files),
        (0, [PROGRAM, "mine", "b = 'b'\nd = not b\n"].map(String::from))
    );
}

#[test]
fn a_missing_file_or_program_is_named() {
    let folder = Folder::with(&[("Bug.hs", PROGRAM)]);
    for (line, name) in
        [("reduce Gone.hs -- cat", "Gone.hs"), ("reduce Bug.hs -- no-such", "no-such")]
    {
        let output = folder.hfl(line);
        assert!(output.status == 2 && output.stderr.contains(name), "{}", output.transcript());
    }
}

#[cfg(unix)]
#[test]
fn an_interrupt_keeps_the_best_so_far() {
    let folder = Folder::with(&[("Bug.hs", PROGRAM)]);
    let script =
        "grep -q 'c =' {} || exit 1; [ $(wc -l < {}) -gt 2 ] || { kill -INT $PPID; sleep 600; }";
    let output = Output::of(&mut folder.command(&["reduce", "Bug.hs", "--", "sh", "-c", script]));
    assert!(output.stdout.starts_with("Interrupted at 3 of 5 lines"), "{}", output.transcript());
    assert_eq!(
        (output.status, &*folder.read("Bug.reduced.hs")),
        (2, "c = [a]\nd = not b\ne = (c, d)\n")
    );
}
