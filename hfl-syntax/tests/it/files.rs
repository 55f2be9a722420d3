//! Files as people save them.

use hfl_syntax::{Position, SourceFile};

use crate::{module, resolved, shape};

const CLEAN: &str = "f x = y -- é\n  where\n    y = \"ü\"\ng = 2\n";

fn read(name: &str, bytes: &[u8]) -> SourceFile {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), bytes).unwrap();
    SourceFile::read(folder.path().join(name)).unwrap()
}

#[test]
fn every_way_of_saving_gives_the_same_tree() {
    let marked = format!("\u{feff}{CLEAN}");
    let bird: String = CLEAN.lines().map(|line| format!("> {line}\n")).collect();
    let variants: [(&str, Vec<u8>); 9] = [
        ("A.hs", marked.clone().into()),
        ("A.hs", marked.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("A.hs", marked.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("A.hs", CLEAN.replace('\n', "\r\n").into()),
        ("A.hs", CLEAN.replace('\n', "\r").into()),
        ("A.hs", CLEAN.replace(' ', "\u{a0}").trim_end().into()),
        ("A.hs", [b"-- caf\xe9\n", CLEAN.as_bytes()].concat()),
        ("A.lhs", format!("Some prosé.\n\n{bird}\nMore.").into()),
        ("A.lhs", format!("Prose\n\\begin{{code}}\n{CLEAN}\\end{{code}}\nh = (").into()),
    ];
    for (name, bytes) in variants {
        let source = read(name, &bytes);
        let (tree, errors) = resolved(&source);
        assert_eq!((errors, shape(&tree)), (vec![], shape(&module(CLEAN))), "{source:?}");
        assert_eq!(source.slice(tree.decls[1].span).replace('\u{a0}', " "), "g = 2");
    }
}

#[test]
fn another_encoding_is_named_as_the_cause() {
    let (_, errors) = resolved(&read("A.hs", b"name = \"caf\xe9\"\n"));
    assert_eq!(errors.iter().map(|it| &it.message).collect::<Vec<_>>(), ["this is not UTF-8 text"]);
}

#[test]
fn columns_count_characters() {
    let source = SourceFile::new("A.hs", "a\r\néé b\n");
    assert_eq!(source.position(8), Position { line: 2, column: 4 });
    assert_eq!((source.line_count(), source.slice(source.line_span(1))), (2, "a"));
}
