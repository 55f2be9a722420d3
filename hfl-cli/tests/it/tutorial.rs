//! The tutorial's sessions, replayed on a copy of the samples.

use crate::support::{Folder, Output, command, workspace};

/// Whether some output is as shown, where a line with `…` stands for any lines.
fn is_as_shown(output: &str, shown: &str) -> bool {
    let mut pieces = shown.split("…\n");
    let after_first = output.strip_prefix(pieces.next().unwrap());
    let rest = after_first
        .and_then(|rest| pieces.try_fold(rest, |rest, piece| Some(rest.split_once(piece)?.1)));
    rest.is_some_and(|rest| rest.is_empty() || shown.ends_with("…\n"))
}

#[test]
fn each_command_prints_what_is_shown() {
    let copy = Folder::with(&[]);
    for entry in walkdir::WalkDir::new(workspace().join("samples")) {
        let path = entry.unwrap().into_path();
        if let Ok(contents) = std::fs::read(&path) {
            copy.write(path.strip_prefix(workspace()).unwrap().to_str().unwrap(), contents);
        }
    }
    let tutorial = std::fs::read_to_string(workspace().join("docs/tutorial.md")).unwrap();
    let sessions = tutorial.split("```console").skip(1).map(|it| it.split_once("```").unwrap().0);
    let (mut folder, mut commands) = (copy.path(""), 0);
    for exchange in sessions.flat_map(|session| session.trim_end().split("\n$ ").skip(1)) {
        let exchange = format!("{exchange}\n");
        let (line, shown) = exchange.split_once('\n').unwrap();
        match &shlex::split(line).unwrap()[..] {
            [cd, path] if cd == "cd" => folder.push(path),
            words => {
                let answers = shown.lines().filter_map(|it| Some(it.split_once("[q]uit: ")?.1));
                copy.write("answers", Vec::from_iter(answers).join("\n"));
                let answers = std::fs::File::open(copy.path("answers")).unwrap();
                let output = Output::of(command(&folder, &[]).args(&words[1..]).stdin(answers));
                let seen = format!("{}{}", output.stderr, output.stdout);
                assert!(is_as_shown(&seen, shown), "{line}:\n{seen}");
                commands += 1;
            }
        }
    }
    assert_eq!(commands, tutorial.matches("$ hfl ").count());
}
