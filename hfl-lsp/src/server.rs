//! The thread that talks to the editor.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, at, never, select, unbounded};
use hfl_locate::{Place, SourceFile};
use lsp_server::{Connection, Message, Notification, Request};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::analysis::{Snapshot, Suite};
use crate::marks::Mark;
use crate::protocol::{About, Editor, Range};
use crate::worker::Worker;
use crate::{Error, uri};

/// How long after a keystroke the tests run.
const PAUSE: Duration = Duration::from_millis(120);

/// Something that another thread wants done on the server's.
pub type News = Box<dyn FnOnce(&mut Server) + Send>;

/// What the editor calls an open document.
pub struct Document {
    pub uri: String,
    pub version: Option<i64>,
}

pub struct Server {
    connection: Connection,
    pub editor: Editor,
    pub documents: BTreeMap<PathBuf, Document>,
    pub snapshot: Snapshot,
    /// The document that was last edited, whose results come first.
    latest: PathBuf,
    checker: Worker,
    tester: Worker,
    tests_due: Option<Instant>,
    pub news: (Sender<News>, Receiver<News>),
    /// The marks that came of checking each open document.
    checked: BTreeMap<PathBuf, Vec<Mark>>,
    /// Each suite's last results, and its marks if nothing has been edited since.
    pub suites: Vec<(Suite, Vec<Mark>)>,
    /// The diagnostics that the editor has, by address.
    published: BTreeMap<String, Vec<Value>>,
    requests_sent: i32,
    /// Holds the traces that the editor is asked to open.
    pub scratch: Option<TempDir>,
}

impl Server {
    pub fn new(connection: Connection, editor: Editor) -> Self {
        let snapshot = Snapshot {
            texts: Default::default(),
            settings: editor.settings.clone(),
            projects: Default::default(),
            monitor: Default::default(),
        };
        Self {
            connection,
            editor,
            documents: BTreeMap::new(),
            snapshot,
            latest: PathBuf::new(),
            checker: Worker::start(),
            tester: Worker::start(),
            tests_due: None,
            news: unbounded(),
            checked: BTreeMap::new(),
            suites: Vec::new(),
            published: BTreeMap::new(),
            requests_sent: 0,
            scratch: None,
        }
    }

    pub fn run(mut self) -> Result<(), Error> {
        loop {
            let pause = self.tests_due.map_or_else(never, at);
            select! {
                recv(self.connection.receiver) -> message => match message {
                    Ok(Message::Request(request)) => {
                        if self.connection.handle_shutdown(&request)? {
                            return Ok(());
                        }
                        self.answer(request);
                    }
                    Ok(Message::Notification(it)) if it.method != "exit" => self.take_in(it),
                    Ok(Message::Response(_)) => {}
                    _ => return Err(Error::Abandoned),
                },
                recv(self.news.1) -> news => news.expect("the server keeps a sender")(&mut self),
                recv(pause) -> _ => self.start_tests(),
            }
        }
    }

    pub fn send(&self, message: impl Into<Message>) {
        // If the editor has gone, so has its next message.
        let _ = self.connection.sender.send(message.into());
    }

    /// Asks something of the editor, whatever it may answer.
    pub fn ask(&mut self, method: &str, parameters: Value) {
        self.requests_sent += 1;
        self.send(Request::new(self.requests_sent.into(), method.into(), parameters));
    }

    fn take_in(&mut self, Notification { method, params }: Notification) {
        if method == "workspace/didChangeWatchedFiles" {
            return self.start_afresh(false);
        }
        let Ok(mut about) = serde_json::from_value::<About>(params) else { return };
        let (path, change) = (about.path(), about.content_changes.pop());
        let document =
            Document { uri: about.text_document.uri, version: about.text_document.version };
        let text = match &*method {
            "textDocument/didOpen" => about.text_document.text,
            "textDocument/didChange" => change.map(|change| change.text),
            "textDocument/didSave" => None,
            "textDocument/didClose" => {
                self.close(&path);
                None
            }
            _ => return,
        };
        if let Some(text) = text {
            self.snapshot.texts.insert(path.clone(), SourceFile::new(&path, text));
            self.documents.insert(path.clone(), document);
        }
        self.latest = path;
        self.start_afresh(method == "textDocument/didChange");
    }

    fn close(&mut self, path: &Path) {
        self.snapshot.texts.remove(path);
        self.checked.remove(path);
        self.suites.retain(|(suite, _)| self.snapshot.texts.keys().any(|open| suite.has(open)));
        self.publish();
        self.documents.remove(path);
    }

    /// Drops the work under way, and starts on the documents as they now are.
    fn start_afresh(&mut self, is_keystroke: bool) {
        std::mem::take(&mut self.snapshot.monitor).interrupt();
        if is_keystroke {
            self.suites.iter_mut().for_each(|(_, marks)| marks.clear());
            self.tests_due = Some(Instant::now() + PAUSE);
        } else {
            self.snapshot.projects = Default::default();
            self.tests_due = Some(Instant::now());
        }
        let (snapshot, latest, tell) = (self.snapshot.clone(), self.latest.clone(), self.teller());
        self.checker.give(move || {
            snapshot.check(&latest, |path, marks| {
                let path = path.to_owned();
                tell(Box::new(|server| _ = server.checked.insert(path, marks)));
            });
        });
    }

    fn start_tests(&mut self) {
        self.tests_due = None;
        let (snapshot, latest, tell) = (self.snapshot.clone(), self.latest.clone(), self.teller());
        self.tester.give(move || {
            snapshot.test(&latest, |suite, marks| {
                tell(Box::new(|server| server.take_results(suite, marks)));
            });
        });
    }

    /// Passes on a worker's news and publishes what comes of it, unless it is stale on arrival.
    fn teller(&self) -> impl Fn(News) + Send + use<> {
        let (monitor, sender) = (self.snapshot.monitor.clone(), self.news.0.clone());
        move |news| {
            let monitor = monitor.clone();
            let _ = sender.send(Box::new(move |server| {
                if !monitor.is_interrupted() {
                    news(server);
                    server.publish();
                }
            }));
        }
    }

    fn take_results(&mut self, mut suite: Suite, mut marks: Vec<Mark>) {
        let old = self.suites.iter().position(|(old, _)| old.named == suite.named);
        let (old, old_marks) = old.map(|index| self.suites.remove(index)).unzip();
        // Nothing has been typed since those, so they may stand until they are renewed.
        if let Some(old_marks) = old_marks.filter(|it| suite.is_being_located && !it.is_empty()) {
            marks = old_marks;
        }
        // Lenses that came and went with each syntax error would make the text jump.
        if suite.tests.is_empty() {
            suite.tests =
                old.into_iter().flat_map(|it| it.tests).map(crate::lenses::not_run).collect();
        }
        self.suites.push((suite, marks));
        // A file that was alone may have gained a suite, or lost one.
        let projects = self.snapshot.projects.lock().expect("nothing panics with it").clone();
        let is_known = self.documents.keys().all(|path| projects.contains_key(path));
        let is_wanted = |suite: &Suite| projects.values().any(|it| it.named == suite.named);
        self.suites.retain(|(suite, _)| !is_known || is_wanted(suite));
        if self.editor.refreshes_lenses {
            self.ask("workspace/codeLens/refresh", Value::Null);
        }
    }

    /// Whether the editor has this text of a file.
    pub fn is_current(&self, file: &SourceFile) -> bool {
        let is_same = |open: &SourceFile| {
            std::ptr::eq(open.text(), file.text()) || open.text() == file.text()
        };
        self.snapshot.texts.get(file.path()).is_none_or(is_same)
    }

    /// The marks on current text, each once.
    pub fn marks(&self) -> impl Iterator<Item = &Mark> {
        let all = self.suites.iter().map(|(_, marks)| marks).chain(self.checked.values());
        let mut seen = BTreeSet::new();
        all.flatten().filter(move |Mark { place, message, .. }| {
            self.is_current(&place.source) && seen.insert((place.path(), place.span, message))
        })
    }

    pub fn uri(&self, file: &SourceFile) -> String {
        self.documents.get(file.path()).map_or_else(|| uri::of(file.path()), |it| it.uri.clone())
    }

    pub fn diagnostic(&self, mark: &Mark) -> Value {
        let related = mark.related.iter().map(|(place, message): &(Place, String)| {
            json!({"location": {"uri": self.uri(&place.source), "range": Range::of(place)}, "message": message})
        });
        json!({
            "range": Range::of(&mark.place),
            "severity": mark.severity as u8,
            "source": "hfl",
            "code": mark.code,
            "message": mark.message,
            "relatedInformation": related.collect::<Value>(),
        })
    }

    /// Sends the diagnostics of the latest document, and of any other whose diagnostics have changed.
    fn publish(&mut self) {
        let mut now: BTreeMap<String, Vec<Value>> = BTreeMap::new();
        for mark in self.marks() {
            now.entry(self.uri(&mark.place.source)).or_default().push(self.diagnostic(mark));
        }
        let latest = self.documents.get(&self.latest).map(|document| &document.uri);
        let uris: BTreeSet<_> = now.keys().chain(self.published.keys()).chain(latest).collect();
        for uri in uris {
            if Some(uri) == latest || now.get(uri) != self.published.get(uri) {
                let diagnostics = now.get(uri).map_or(&[][..], Vec::as_slice);
                let mut parameters = json!({"uri": uri, "diagnostics": diagnostics});
                if let Some(version) =
                    self.documents.get(&uri::to_path(uri)).and_then(|it| it.version)
                {
                    parameters["version"] = version.into();
                }
                self.send(Notification::new("textDocument/publishDiagnostics".into(), parameters));
            }
        }
        self.published = now;
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.snapshot.monitor.interrupt();
    }
}
