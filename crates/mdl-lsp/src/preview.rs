//! The editor as the preview's host.

use std::time::{Duration, Instant};

use mdl_preview::{Content, Host, Revision, ShownFile};
use mdl_syntax::{Edit, Location};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::runtime::Handle;
use tokio::sync::watch;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::{self as lsp, Url};

use crate::server::Server;
use crate::state::Snapshot;
use crate::to_proto;

/// How long an editor may take to report the text that a stroke made.
const LONGEST_SYNC: Duration = Duration::from_secs(1);
const SYNC_POLL_INTERVAL: Duration = Duration::from_millis(5);

/// `mdl/preview`: a message from a page that the editor itself shows.
#[derive(Deserialize)]
pub struct PageMessage {
    uri: Url,
    position: Option<lsp::Position>,
    message: Value,
}

pub struct Editor {
    server: Server,
    /// The document that the page shows.
    shown: watch::Receiver<Url>,
    runtime: Handle,
    /// A browser has no way to the cursor but through us.
    moves_cursor: bool,
}

impl Editor {
    pub fn behind_browser(server: Server, shown: watch::Receiver<Url>) -> Self {
        Self {
            server,
            shown,
            runtime: Handle::current(),
            moves_cursor: true,
        }
    }

    fn snapshot(&self) -> Option<Snapshot> {
        let uri = self.shown.borrow().clone();
        self.server.state().get(&uri)
    }
}

impl Server {
    pub async fn page_message(
        &self,
        PageMessage {
            uri,
            position,
            message,
        }: PageMessage,
    ) -> Result<Value> {
        if let Some(position) = position {
            self.state().move_cursor(&uri, position);
        }
        let (_, shown) = watch::channel(uri);
        let editor = Editor {
            server: self.clone(),
            shown,
            runtime: Handle::current(),
            moves_cursor: false,
        };
        // On its own thread a stroke's edit is seen through even if this request is cancelled.
        let work =
            tokio::task::spawn_blocking(move || editor.server.panel.answer(&editor, message));
        work.await.map_err(|_panic| Error::internal_error())
    }

    /// `mdl/cursor`, and any request that an editor makes at its cursor.
    pub fn note_cursor(&self, uri: &Url, position: lsp::Position) {
        self.update(|state| state.move_cursor(uri, position));
    }

    pub async fn cursor_moved(&self, at: lsp::TextDocumentPositionParams) {
        self.note_cursor(&at.text_document.uri, at.position);
    }
}

impl Host for Editor {
    fn shown_file(&self) -> std::result::Result<ShownFile, String> {
        let snapshot = self
            .snapshot()
            .ok_or("The maze is no longer open in the editor.")?;
        let file = crate::state::file_path(&snapshot.uri);
        let name = file
            .as_deref()
            .and_then(|file| file.file_name())
            .map(|name| name.to_string_lossy().into());
        Ok(ShownFile {
            name: name.unwrap_or_else(|| {
                snapshot
                    .uri
                    .path()
                    .rsplit('/')
                    .next()
                    .unwrap_or_default()
                    .into()
            }),
            revision: Revision {
                key: format!("{}#{}", snapshot.uri, snapshot.opening),
                version: snapshot.version.into(),
            },
            cursor: snapshot
                .cursor
                .map(|cursor| snapshot.positions.read(cursor)),
            content: Content::Mdl(snapshot.document),
        })
    }

    fn edit(&self, version: i64, edits: Vec<Edit>) -> std::result::Result<bool, String> {
        let snapshot = self.snapshot();
        let Some(snapshot) = snapshot.filter(|snapshot| i64::from(snapshot.version) == version)
        else {
            return Ok(false);
        };
        if !snapshot.supports.apply_edit {
            return Err("This editor takes no edits from its language server.".into());
        }
        let edit = to_proto::workspace_edit(&snapshot, edits);
        drop(snapshot);
        Ok(self
            .runtime
            .block_on(self.server.client.apply_edit(edit))
            .map_err(|error| error.message)?
            .applied)
    }

    fn wait_for_sync(&self, edited: &Revision) {
        let start = Instant::now();
        while start.elapsed() < LONGEST_SYNC
            && self
                .shown_file()
                .is_ok_and(|shown| shown.revision == *edited)
        {
            std::thread::sleep(SYNC_POLL_INTERVAL);
        }
    }

    fn reveal(&self, at: Location) -> Value {
        let Some(snapshot) = self.snapshot() else {
            return Value::Null;
        };
        let range = snapshot.positions.range(at);
        if self.moves_cursor && snapshot.supports.show_document {
            let params = lsp::ShowDocumentParams {
                uri: snapshot.uri.clone(),
                external: None,
                take_focus: Some(true),
                selection: Some(range),
            };
            let client = self.server.client.clone();
            self.runtime
                .spawn(async move { client.show_document(params).await });
        }
        self.server.note_cursor(&snapshot.uri, range.start);
        json!(range)
    }
}
