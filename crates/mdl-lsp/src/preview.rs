//! The editor as the host of a preview page: it holds the maze, takes edits and has a cursor.

use futures::FutureExt;
use futures::future::BoxFuture;
use mdl_preview::{Content, Host, Revision, ShownFile};
use mdl_syntax::{Edit, Location, Source};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::watch;
use tower_lsp::lsp_types::{self as lsp, Url};

use crate::apply_edit::{EditError, PendingEdit};
use crate::failure::Failure;
use crate::server::Server;
use crate::snapshot::Snapshot;
use crate::tasks;
use crate::uris::file_name;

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
    // As a task of its own, a stroke's edit is finished even if this request is cancelled.
    let work = async move { editor.server.panel.answer(&editor, params.message).await };
    tasks::spawn_busy(work).await.map_err(Failure::internal)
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
}

impl Editor {
    pub fn new(server: Server, shown: watch::Receiver<Url>, shown_in: ShownIn) -> Self {
        Self {
            server,
            shown,
            shown_in,
        }
    }

    fn snapshot(&self) -> Option<Snapshot> {
        let uri = self.shown.borrow().clone();
        self.server.state().snapshot(&uri)
    }

    async fn apply(&self, version: i64, edits: Vec<Edit>) -> Result<bool, String> {
        let Some(edit) = self.pending_edit(version, edits) else {
            return Ok(false);
        };
        match edit.apply(&self.server).await {
            Ok(()) => Ok(true),
            // An editor refuses an edit when its text is newer than the one we know.
            Err(EditError::TextChanged | EditError::Refused(_)) => Ok(false),
            Err(error) => Err(error.to_string()),
        }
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
        tasks::spawn(async move { client.show_document(params).await });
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

    fn edit(&self, version: i64, edits: Vec<Edit>) -> BoxFuture<'_, Result<bool, String>> {
        self.apply(version, edits).boxed()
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
        tasks::wait_until(|| !self.shows(edited));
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
