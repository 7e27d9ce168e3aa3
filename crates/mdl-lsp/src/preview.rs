//! The editor as the host of a preview page: it holds the maze, takes edits and has a cursor.

use std::time::{Duration, Instant};

use mdl_preview::{Content, Host, Revision, ShownFile};
use mdl_syntax::{Edit, Location, Source};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::runtime::Handle;
use tokio::sync::watch;
use tokio::task::spawn_blocking;
use tower_lsp::lsp_types::{self as lsp, Url};

use crate::apply_edit::{EditError, PendingEdit};
use crate::failure::Failure;
use crate::server::Server;
use crate::snapshot::Snapshot;
use crate::uris::file_name;

/// How long an editor may take to report the text that a stroke made.
const LONGEST_SYNC: Duration = Duration::from_secs(1);
const SYNC_POLL_INTERVAL: Duration = Duration::from_millis(5);

/// The parameters of `mdl/preview`.
#[derive(Deserialize)]
pub struct PageMessage {
    uri: Url,
    /// The editor's cursor.
    position: Option<lsp::Position>,
    message: Value,
}

/// Answers a message from a page that the editor itself shows.
pub async fn answer_panel(server: &Server, params: PageMessage) -> Result<Value, Failure> {
    if let Some(position) = params.position {
        server.state().move_cursor(&params.uri, position);
    }
    let (_, shown) = watch::channel(params.uri);
    let editor = Editor::new(server.clone(), shown, ShownIn::Panel);
    // On its own thread, a stroke's edit is finished even if this request is cancelled.
    let work = spawn_blocking(move || editor.server.panel.answer(&editor, params.message));
    work.await.map_err(Failure::internal)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ShownIn {
    Panel,
    Browser,
}

pub struct Editor {
    server: Server,
    /// The URI of the document that the page shows.
    shown: watch::Receiver<Url>,
    shown_in: ShownIn,
    /// A host is called on threads that may block, outside the runtime.
    runtime: Handle,
}

impl Editor {
    pub fn new(server: Server, shown: watch::Receiver<Url>, shown_in: ShownIn) -> Self {
        Self {
            server,
            shown,
            shown_in,
            runtime: Handle::current(),
        }
    }

    fn snapshot(&self) -> Option<Snapshot> {
        let uri = self.shown.borrow().clone();
        self.server.state().snapshot(&uri)
    }

    /// `None` if the text is no longer of this version.
    fn pending_edit(&self, version: i64, edits: Vec<Edit>) -> Option<PendingEdit> {
        let snapshot = self.snapshot()?;
        if i64::from(snapshot.version) != version {
            return None;
        }
        Some(PendingEdit::new(&snapshot, edits))
    }

    fn shows(&self, revision: &Revision) -> bool {
        self.snapshot()
            .is_some_and(|snapshot| revision_of(&snapshot) == *revision)
    }

    fn select_in_editor(&self, uri: Url, range: lsp::Range) {
        let params = lsp::ShowDocumentParams {
            uri,
            external: None,
            take_focus: Some(true),
            selection: Some(range),
        };
        let client = self.server.client.clone();
        self.runtime
            .spawn(async move { client.show_document(params).await });
    }
}

fn revision_of(snapshot: &Snapshot) -> Revision {
    Revision {
        key: format!("{}#{}", snapshot.uri, snapshot.opening),
        version: snapshot.version.into(),
        rechecks: snapshot.rechecks,
    }
}

impl Host for Editor {
    fn shown_file(&self) -> Result<ShownFile, String> {
        let Some(snapshot) = self.snapshot() else {
            return Err("The maze is no longer open in the editor.".into());
        };
        let positions = &snapshot.positions;
        Ok(ShownFile {
            name: file_name(&snapshot.uri),
            revision: revision_of(&snapshot),
            cursor: snapshot.cursor.map(|cursor| positions.read(cursor)),
            saved: Some(snapshot.saved.baseline),
            content: Content::Mdl(snapshot.document),
        })
    }

    fn edit(&self, version: i64, edits: Vec<Edit>) -> Result<bool, String> {
        let Some(edit) = self.pending_edit(version, edits) else {
            return Ok(false);
        };
        match self.runtime.block_on(edit.apply(&self.server)) {
            Ok(()) => Ok(true),
            // An editor refuses an edit when its text is newer than the one we know.
            Err(EditError::TextChanged | EditError::Refused(_)) => Ok(false),
            Err(error) => Err(error.to_string()),
        }
    }

    fn expect_reshaping(&self, result: &Source) {
        if let Some(Snapshot {
            saved, document, ..
        }) = self.snapshot()
        {
            saved.expect_reshaping(document.source(), result);
        }
    }

    fn wait_for_sync(&self, edited: &Revision) {
        let start = Instant::now();
        while start.elapsed() < LONGEST_SYNC && self.shows(edited) {
            std::thread::sleep(SYNC_POLL_INTERVAL);
        }
    }

    fn reveal(&self, location: Location) -> Value {
        let Some(snapshot) = self.snapshot() else {
            return Value::Null;
        };
        let range = snapshot.positions.range(location);
        // A panel moves the cursor itself. A browser can do so only through us.
        if self.shown_in == ShownIn::Browser && snapshot.supports.show_document {
            self.select_in_editor(snapshot.uri.clone(), range);
        }
        self.server.move_cursor(&snapshot.uri, range.start);
        json!(range)
    }
}
