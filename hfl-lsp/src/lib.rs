//! The language server behind `hfl lsp`.
//!
//! This crate is internal to hfl, and any release may change it. It uses only hfl's stable calls.
//!
//! One thread talks to the editor and never analyses anything. It hands a snapshot of the open
//! documents to two workers, of which one checks and the other runs the tests, and an edit
//! interrupts both. They answer with marks, which become diagnostics and code actions.

mod actions;
mod analysis;
mod hover;
mod lenses;
mod marks;
mod project;
mod protocol;
mod requests;
mod server;
mod test_places;
mod uri;
mod worker;

use lsp_server::Connection;
use serde_json::json;

/// Why a session ended badly.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The editor broke the protocol's rules.
    #[error(transparent)]
    Protocol(#[from] lsp_server::ProtocolError),
    /// The editor's options make no sense.
    #[error("cannot use the editor's initialization options: {0}")]
    Options(#[from] serde_json::Error),
    /// The editor's messages could not be read.
    #[error("cannot talk to the editor: {0}")]
    Io(#[from] std::io::Error),
    /// The editor left without asking for a shutdown.
    #[error("the editor left without a shutdown")]
    Abandoned,
}

/// Serves the editor on standard input and output, until it leaves.
pub fn serve_stdio() -> Result<(), Error> {
    let (connection, threads) = Connection::stdio();
    match serve(connection) {
        // The reader may be waiting for more.
        Err(error @ (Error::Protocol(_) | Error::Options(_))) => Err(error),
        ended => threads.join().map_err(Error::from).and(ended),
    }
}

/// Serves the editor at the other end of a connection, until it leaves.
pub fn serve(connection: Connection) -> Result<(), Error> {
    let (id, greeting) = connection.initialize_start()?;
    let editor = protocol::Editor::new(&greeting)?;
    let capabilities = json!({
        "positionEncoding": "utf-16",
        "textDocumentSync": {"openClose": true, "change": 1, "save": true},
        "hoverProvider": true,
        "codeActionProvider": true,
        "codeLensProvider": {},
        "executeCommandProvider": {"commands": [lenses::TRACE]},
    });
    let info = json!({"name": "hfl", "version": env!("CARGO_PKG_VERSION")});
    connection.initialize_finish(id, json!({"capabilities": capabilities, "serverInfo": info}))?;
    server::Server::new(connection, editor).run()
}
