//! What a mistake is told.

use hfl_syntax::SourceFile;

use crate::{errors, module, resolved};

#[test]
fn common_mistakes() {
    let mut report = String::new();
    for program in include_str!("../fixtures/mistakes.txt").split("=====\n") {
        let source = SourceFile::new("Main.hs", program);
        let drawn: String =
            resolved(&source).1.iter().map(|it| it.render(&source, false)).collect();
        assert!(!drawn.is_empty(), "{program}");
        report += &format!("{program}\n{drawn}\n=====\n");
    }
    insta::assert_snapshot!(report);
}

#[test]
fn an_extension_that_is_on_but_unused_is_no_obstacle() {
    let text = "{-# LANGUAGE TemplateHaskell, CPP, TypeFamilies, Arrows, Unheard #-}\nf = g $ 'a'";
    assert_eq!(module(text).decls.len(), 1);
}

#[test]
fn a_terminal_is_sent_no_control_characters() {
    let text = "f = (\"\u{1b}[2J\" \"\u{9b}\"";
    let drawn = errors(text)[0].render(&SourceFile::new("Main.hs", text), false);
    assert!(drawn.contains("[2J") && !drawn.contains(['\u{1b}', '\u{9b}']));
}

#[test]
fn a_line_too_long_to_read_is_not_quoted() {
    let text = format!("f = {}(", "1 + ".repeat(1000));
    let drawn = errors(&text)[0].render(&SourceFile::new("Main.hs", &text), false);
    assert!(drawn.contains("at Main.hs:1:400") && drawn.len() < 300, "{drawn}");
}
