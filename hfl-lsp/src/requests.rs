//! Answering the editor. Whatever loads or runs code gets a thread of its own.

use std::{fs, io};

use hfl_locate::{Outcome, Test};
use hfl_report::{Report, Text};
use lsp_server::{ErrorCode, Request, RequestId, Response};
use serde_json::{Value, json};

use crate::analysis::Suite;
use crate::protocol::About;
use crate::server::Server;
use crate::{hover, lenses, uri, worker};

/// How many calls a trace shows. A file has more room than a terminal.
const TRACED_CALLS: usize = 300;

impl Server {
    pub fn answer(&mut self, Request { id, method, params }: Request) {
        let about = serde_json::from_value::<About>(params.clone());
        let result = match (&*method, about) {
            ("workspace/executeCommand", _) if params["command"] == lenses::TRACE => {
                return self.trace(id, &params["arguments"]);
            }
            ("textDocument/hover", Ok(about)) => return self.hover(id, &about),
            ("textDocument/codeLens", Ok(about)) => self.lenses(&about.path()),
            ("textDocument/codeAction", Ok(about)) => self.actions(&about),
            (
                "textDocument/hover" | "textDocument/codeLens" | "textDocument/codeAction",
                Err(error),
            ) => {
                return self.refuse(id, ErrorCode::InvalidParams, error);
            }
            _ => return self.refuse(id, ErrorCode::MethodNotFound, format!("hfl has no {method}")),
        };
        self.send(Response::new_ok(id, result));
    }

    fn refuse(&self, id: RequestId, code: ErrorCode, why: impl ToString) {
        self.send(Response::new_err(id, code as i32, why.to_string()));
    }

    /// Does `work` on a new thread, and then `finish` on this one.
    fn answer_later<T: Send + 'static>(
        &self,
        id: RequestId,
        work: impl FnOnce() -> T + Send + 'static,
        finish: fn(&mut Server, T) -> Result<Value, String>,
    ) {
        let (news, monitor) = (self.news.0.clone(), self.snapshot.monitor.clone());
        worker::spawn(move || {
            let done = worker::survive(work).ok_or("hfl has a bug, which its log shows".to_owned());
            let _ = news.send(Box::new(move |server| {
                if monitor.is_interrupted() {
                    return server.refuse(id, ErrorCode::ContentModified, "the text has changed");
                }
                match done.and_then(|done| finish(server, done)) {
                    Ok(result) => server.send(Response::new_ok(id, result)),
                    Err(why) => server.refuse(id, ErrorCode::RequestFailed, why),
                }
            }));
        });
    }

    fn hover(&self, id: RequestId, about: &About) {
        let path = about.path();
        let Some((text, position)) = self.snapshot.texts.get(&path).cloned().zip(about.position)
        else {
            return self.send(Response::new_ok(id, Value::Null));
        };
        let has_failed = |test: &Test| test.outcome == Outcome::Failed;
        let mut suites = self.suites.iter().map(|(suite, _)| suite);
        let failing = suites.find(|suite| {
            suite.has(&path)
                && suite.tests.iter().any(has_failed)
                && suite.files().all(|it| self.is_current(it))
        });
        let (snapshot, failing) = (self.snapshot.clone(), failing.cloned());
        let work = move || hover::at(&text, position.offset(&text), &snapshot, failing);
        self.answer_later(id, work, |_, shown| Ok(shown.unwrap_or_default()));
    }

    /// The arguments are the address of a file of the suite, and the test's name.
    fn trace(&self, id: RequestId, arguments: &Value) {
        let path = uri::to_path(arguments[0].as_str().unwrap_or_default());
        let name = arguments[1].as_str().unwrap_or_default().to_owned();
        let has_it =
            |suite: &&Suite| suite.has(&path) && suite.tests.iter().any(|it| it.name == name);
        let Some(suite) = self.suites.iter().map(|(suite, _)| suite).find(has_it).cloned() else {
            return self.refuse(
                id,
                ErrorCode::InvalidParams,
                format!("no test is called `{name}`"),
            );
        };
        let mut options = suite.options(&self.snapshot.monitor);
        options.matching = Some(name);
        let work = move || {
            let (mut view, mut text) = (hfl_locate::View::default(), Text::new(false));
            view.calls = TRACED_CALLS;
            hfl_locate::trace(&suite.package, &options, &view).text(&mut text);
            text.as_str().to_owned()
        };
        self.answer_later(id, work, |server, text| {
            server.show(&text).map_err(|error| format!("cannot save the trace: {error}"))?;
            Ok(text.into())
        });
    }

    fn show(&mut self, text: &str) -> io::Result<()> {
        if !self.editor.shows_documents {
            let message = json!({"type": 3, "message": text});
            self.send(lsp_server::Notification::new("window/showMessage".into(), message));
            return Ok(());
        }
        let folder = self.scratch.take().map_or_else(tempfile::tempdir, Ok)?;
        // An editor may not reload a file that it has open.
        let number = fs::read_dir(folder.path())?.count() + 1;
        let path = self.scratch.insert(folder).path().join(format!("trace-{number}.txt"));
        fs::write(&path, text)?;
        self.ask("window/showDocument", json!({"uri": uri::of(&path), "takeFocus": true}));
        Ok(())
    }
}
