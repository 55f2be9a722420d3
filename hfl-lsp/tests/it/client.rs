//! An editor with a folder of its own.

use std::collections::HashMap;
use std::fs;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use lsp_server::{Connection, Message, Notification, Request, ResponseError};
use serde_json::{Value, json};
use tempfile::TempDir;

pub const CODE: &str = include_str!("../../../samples/brackets/src/Brackets.hs");
pub const SPEC: &str = include_str!("../../../samples/brackets/test/Spec.hs");
pub const BRACKETS: [(&str, &str); 2] = [("src/Brackets.hs", CODE), ("test/Spec.hs", SPEC)];

pub struct Client {
    connection: Connection,
    server: JoinHandle<Result<(), hfl_lsp::Error>>,
    pub folder: TempDir,
    texts: HashMap<String, (i64, String)>,
    diagnostics: HashMap<String, Vec<Value>>,
    /// What the server has asked for.
    pub requests: Vec<Request>,
}

impl Client {
    pub fn with(files: &[(&str, &str)]) -> Self {
        Self::configured(files, Value::Null)
    }

    pub fn configured(files: &[(&str, &str)], options: Value) -> Self {
        let (connection, other) = Connection::memory();
        let mut client = Self {
            connection,
            server: thread::spawn(|| hfl_lsp::serve(other)),
            folder: TempDir::with_prefix("a é").unwrap(),
            texts: HashMap::new(),
            diagnostics: HashMap::new(),
            requests: Vec::new(),
        };
        files.iter().for_each(|(file, text)| client.write(file, text));
        let capabilities = json!({
            "window": {"showDocument": {"support": true}},
            "workspace": {"codeLens": {"refreshSupport": true}, "workspaceEdit": {"documentChanges": true}},
        });
        let greeting = json!({"capabilities": capabilities, "initializationOptions": options});
        client.request("initialize", greeting).unwrap();
        client.notify("initialized", json!({}));
        client
    }

    pub fn write(&self, file: &str, text: &str) {
        let path = self.folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn uri(&self, file: &str) -> String {
        let uri = format!("file://{}/{file}", self.folder.path().display());
        if file.contains(':') {
            file.into()
        } else {
            uri.replace(' ', "%20").replace('é', "%C3%A9")
        }
    }

    pub fn notify(&self, method: &str, parameters: Value) {
        self.connection.sender.send(Notification::new(method.into(), parameters).into()).unwrap();
    }

    pub fn request(&mut self, method: &str, parameters: Value) -> Result<Value, ResponseError> {
        self.connection
            .sender
            .send(Request::new(1.into(), method.into(), parameters).into())
            .unwrap();
        loop {
            if let Some(result) = self.receive() {
                return result;
            }
        }
    }

    fn receive(&mut self) -> Option<Result<Value, ResponseError>> {
        let Ok(message) = self.connection.receiver.recv_timeout(Duration::from_secs(120)) else {
            panic!("nothing more came after {:#?}", self.diagnostics)
        };
        match message {
            Message::Response(response) => return Some(response.response_result),
            Message::Request(request) => self.requests.push(request),
            Message::Notification(Notification { params, .. }) => {
                let uri = params["uri"].as_str().unwrap();
                if self.texts.get(uri).is_none_or(|(version, _)| params["version"] == *version) {
                    self.diagnostics
                        .insert(uri.into(), params["diagnostics"].as_array().unwrap().clone());
                }
            }
        }
        None
    }

    pub fn open(&mut self, file: &str) {
        self.edit(file, &fs::read_to_string(self.folder.path().join(file)).unwrap());
    }

    /// Gives a document a text that is not saved, and opens it if need be.
    pub fn edit(&mut self, file: &str, text: &str) {
        let uri = self.uri(file);
        let version = self.texts.get(&uri).map_or(1, |(version, _)| version + 1);
        match version {
            1 => self.notify("textDocument/didOpen", json!({"textDocument": {"uri": uri, "version": 1, "text": text}})),
            _ => self.notify("textDocument/didChange", json!({"textDocument": {"uri": uri, "version": version}, "contentChanges": [{"text": text}]})),
        }
        self.diagnostics.remove(&uri);
        self.texts.insert(uri, (version, text.into()));
    }

    pub fn tell(&mut self, method: &str, file: &str) {
        self.notify(
            &format!("textDocument/{method}"),
            json!({"textDocument": {"uri": self.uri(file)}}),
        );
    }

    /// Waits until a file's diagnostics satisfy a condition.
    pub fn until(&mut self, file: &str, condition: impl Fn(&[Value]) -> bool) -> Vec<Value> {
        loop {
            match self.diagnostics.get(&self.uri(file)) {
                Some(diagnostics) if condition(diagnostics) => return diagnostics.clone(),
                _ => _ = self.receive(),
            }
        }
    }

    /// Waits for some diagnostics with a code.
    pub fn marks(&mut self, file: &str, code: &str) -> Vec<Value> {
        let all = self.until(file, |all| all.iter().any(|it| it["code"] == code));
        all.into_iter().filter(|it| it["code"] == code).collect()
    }

    /// Waits until the text under a file's lenses and their titles satisfy a condition.
    pub fn lenses(&mut self, file: &str, condition: impl Fn(&[String]) -> bool) -> Vec<String> {
        loop {
            self.requests.clear();
            let lenses = self.about("codeLens", file, json!({}));
            let shown = |lens: &Value| {
                format!("{} {}", self.under(file, lens), lens["command"]["title"].as_str().unwrap())
            };
            let shown: Vec<_> = lenses.as_array().unwrap().iter().map(shown).collect();
            if !shown.is_empty() && condition(&shown) {
                return shown;
            }
            while self.requests.is_empty() {
                self.receive();
            }
        }
    }

    pub fn about(&mut self, method: &str, file: &str, mut parameters: Value) -> Value {
        parameters["textDocument"] = json!({"uri": self.uri(file)});
        self.request(&format!("textDocument/{method}"), parameters).unwrap()
    }

    /// Hovers at the start of some text.
    pub fn hover(&mut self, file: &str, needle: &str) -> String {
        let text = self.text(file);
        let before = &text[..text.find(needle).unwrap()];
        let character = before.rsplit('\n').next().unwrap().encode_utf16().count();
        let position = json!({"line": before.matches('\n').count(), "character": character});
        let shown = self.about("hover", file, json!({"position": position}));
        let lines = shown["contents"]["value"].as_str().unwrap_or_default().lines();
        lines.filter(|line| !line.starts_with("```")).collect::<Vec<_>>().join("\n")
    }

    /// Makes the first change that is offered at a diagnostic, and gives the new text.
    pub fn fix(&mut self, file: &str, diagnostic: &Value) -> String {
        let actions = self.about("codeAction", file, json!({"range": diagnostic["range"]}));
        let change = &actions[0]["edit"]["documentChanges"][0];
        assert_eq!(change["textDocument"]["version"], self.texts[&self.uri(file)].0);
        let (edit, mut text) = (&change["edits"][0], self.text(file));
        text.replace_range(bytes(&text, edit), edit["newText"].as_str().unwrap());
        self.edit(file, &text);
        text
    }

    fn text(&self, file: &str) -> String {
        let saved = || fs::read_to_string(self.folder.path().join(file)).unwrap();
        self.texts.get(&self.uri(file)).map_or_else(saved, |(_, text)| text.clone())
    }

    /// The text of anything that has a range.
    pub fn under(&self, file: &str, ranged: &Value) -> String {
        let text = self.text(file);
        text[bytes(&text, ranged)].to_owned()
    }

    pub fn leave(self) -> Result<(), hfl_lsp::Error> {
        self.notify("exit", Value::Null);
        self.server.join().unwrap()
    }
}

fn bytes(text: &str, ranged: &Value) -> std::ops::Range<usize> {
    let [start, end] = ["start", "end"].map(|end| {
        let [line, units] =
            ["line", "character"].map(|it| ranged["range"][end][it].as_u64().unwrap() as usize);
        let start: usize = text.split_inclusive('\n').take(line).map(str::len).sum();
        start
            + String::from_utf16(&Vec::from_iter(text[start..].encode_utf16().take(units)))
                .unwrap()
                .len()
    });
    start..end
}
