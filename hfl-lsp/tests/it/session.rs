//! The server stays responsive, whatever it is given.

use serde_json::{Value, json};

use crate::client::{BRACKETS, CODE, Client};

#[test]
fn an_edit_cancels_looping_tests() {
    // Together these would take far longer than the client waits.
    let loops = "main = hspec $ mapM_ (\\n -> it (show n) (spin n > 0)) [0 .. 20000]";
    let text = format!("import Test.Hspec\nspin :: Int -> Int\nspin n = spin (n + 1)\n{loops}\n");
    let mut client = Client::with(&[("A.hs", &text)]);
    client.open("A.hs");
    assert_eq!(client.hover("A.hs", "+ 1"), "n + 1 :: Int");
    client.edit("A.hs", "import Test.Hspec\nmain = hspec $ it \"ends\" True\n");
    assert_eq!(client.lenses("A.hs", |_| true), ["\"ends\" ✓ passed"]);
}

#[test]
fn typing_a_module_ends_with_the_marks_of_its_last_text() {
    let mut client = Client::with(&BRACKETS);
    for (end, _) in CODE.char_indices() {
        client.edit("src/Brackets.hs", &CODE[..end]);
    }
    client.edit("src/Brackets.hs", CODE);
    client.marks("src/Brackets.hs", "suspect");
    assert!(client.until("src/Brackets.hs", |_| true).iter().all(|it| it["code"] == "suspect"));
    client.tell("didClose", "src/Brackets.hs");
    client.until("test/Spec.hs", <[Value]>::is_empty);
}

#[test]
fn a_change_on_disk_counts_at_the_next_save() {
    let mut client = Client::with(&BRACKETS);
    client.open("test/Spec.hs");
    client.marks("src/Brackets.hs", "suspect");
    client.write("src/Brackets.hs", &CODE.replace("closer _ = ')'", "closer _ = '}'"));
    client.tell("didSave", "test/Spec.hs");
    client.until("src/Brackets.hs", <[Value]>::is_empty);
}

#[test]
fn bad_requests_are_refused_and_the_session_goes_on() {
    let mut client = Client::with(&[]);
    client.notify("textDocument/didChange", json!({"textDocument": 1}));
    client.edit("A.hs", "x = 'é'");
    let unknown_test = json!({"command": "hfl.trace", "arguments": [client.uri("A.hs"), "none"]});
    let mut code = |method, parameters| client.request(method, parameters).unwrap_err().code;
    assert_eq!(code("textDocument/rename", json!({})), -32601);
    assert_eq!(code("textDocument/hover", json!({})), -32602);
    assert_eq!(code("workspace/executeCommand", unknown_test), -32602);
    for (file, line, character) in [("A.hs", 9, 0), ("A.hs", 0, 99), ("Closed.hs", 0, 0)] {
        let position = json!({"position": {"line": line, "character": character}});
        assert_eq!(client.about("hover", file, position), Value::Null);
    }
    client.request("shutdown", Value::Null).unwrap();
    client.leave().unwrap();
}
