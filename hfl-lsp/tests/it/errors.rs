//! What is shown as one types.

use serde_json::{Value, json};

use crate::client::Client;

const SHOUT: &str =
    "shout :: String -> String\nshout text = text ++ mark\n  where mark = {- 🙂 -} '!'\n";

#[test]
fn an_unsaved_type_error_is_marked_at_its_cause_and_its_fix_ends_it() {
    for ending in ["\n", "\r\n"] {
        let mut client = Client::with(&[("Shout.hs", "")]);
        let text = SHOUT.replace('\n', ending);
        client.edit("Shout.hs", &text);
        let cause = client.marks("Shout.hs", "type-error").remove(0);
        assert_eq!((&*client.under("Shout.hs", &cause), &cause["severity"]), ("'!'", &json!(1)));
        assert_eq!(client.fix("Shout.hs", &cause), text.replace("'!'", "\"!\""));
        client.until("Shout.hs", <[Value]>::is_empty);
    }
}

#[test]
fn a_document_with_no_file_gets_errors_and_warnings() {
    let mut client = Client::with(&[]);
    for file in ["untitled:Untitled-1", "New.hs"] {
        client.edit(file, "x = (1 +");
        assert_eq!(client.until(file, |all| !all.is_empty())[0]["severity"], 1);
        client.edit(file, "down = [10 .. 1]");
        assert_eq!(client.marks(file, "descending-range")[0]["severity"], 2);
    }
}

#[test]
fn a_module_sees_the_unsaved_text_of_its_imports_and_not_its_broken_neighbours() {
    let mut client = Client::with(&[
        ("A.hs", "module A where\n"),
        ("B.hs", "module B where\n"),
        ("Broken.hs", "x = ("),
    ]);
    client.edit("A.hs", "module A where\nimport B\ntwo = one + one\n");
    let missing = client.until("A.hs", |all| !all.is_empty()).remove(0);
    assert_eq!(client.under("A.hs", &missing), "one");
    client.edit("B.hs", "module B where\none = 1\n");
    client.until("A.hs", <[Value]>::is_empty);
    client.tell("didClose", "B.hs");
    client.until("A.hs", |all| !all.is_empty());
}

#[test]
fn a_package_file_gives_the_extensions() {
    let cabal = "name: a\nversion: 1\nlibrary\n  hs-source-dirs: code\n  exposed-modules: A\n  default-extensions: LambdaCase\n";
    let mut client = Client::with(&[("a.cabal", cabal), ("code/A.hs", "module A where\n")]);
    client.edit("code/A.hs", "module A where\nf = \\case () -> [3 .. 1]\n");
    client.marks("code/A.hs", "descending-range");
}

#[test]
fn code_beyond_hfl_gets_one_quiet_note() {
    let mut client = Client::with(&[(
        "A.hs",
        "import Graphics.Gloss\nmain = display a b c\n-- | >>> 1\n-- 1\n",
    )]);
    client.open("A.hs");
    client.marks("A.hs", "unsupported");
    client.tell("didSave", "A.hs");
    let notes = client.until("A.hs", |all| !all.is_empty());
    assert_eq!(notes.iter().map(|it| &it["severity"]).collect::<Vec<_>>(), [4]);
}

#[test]
fn errors_can_be_left_to_another_server() {
    let mut client = Client::configured(&[], json!({"errors": false}));
    client.edit("A.hs", SHOUT);
    assert!(client.until("A.hs", |_| true).is_empty());
    client.edit("A.hs", "down = [10 .. 1]");
    client.marks("A.hs", "descending-range");
}

#[test]
fn hover_gives_types_in_spite_of_an_error_elsewhere() {
    let mut client = Client::with(&[]);
    client.edit(
        "A.hs",
        "bad = not 'a'\npair flag = (\"🙂\", size + 1, not flag)\n  where size = length \"ab\"\n",
    );
    assert_eq!(client.hover("A.hs", "pair"), "pair :: Bool -> (String, Int, Bool)");
    assert_eq!(client.hover("A.hs", "+ 1"), "size + 1 :: Int");
    assert_eq!(client.hover("A.hs", "flag ="), "flag :: Bool");
    assert_eq!(client.hover("A.hs", "size ="), "size :: Int");
    assert_eq!(client.hover("A.hs", "where"), "");
}
