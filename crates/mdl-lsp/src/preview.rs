//! The editor as the preview's host.

use std::sync::Arc;

use mdl_preview::{Content, Host, Loopback, Subject};
use mdl_syntax::{Edit, Location};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::runtime::Handle;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::{self as lsp, Url};

use crate::commands::failure;
use crate::server::Server;
use crate::to_proto;

/// `mdl/preview`: a message from a page that the editor itself shows.
#[derive(Deserialize)]
pub struct PageMessage {
    uri: Url,
    position: Option<lsp::Position>,
    message: Value,
}

struct Editor {
    server: Server,
    uri: Url,
    runtime: Handle,
    /// A browser has no way to the cursor but through us.
    moves_cursor: bool,
}

impl Server {
    pub async fn page_message(&self, PageMessage { uri, position, message }: PageMessage) -> Result<Value> {
        if let Some(position) = position {
            self.workspace().move_cursor(&uri, position);
        }
        let editor = Editor { server: self.clone(), uri, runtime: Handle::current(), moves_cursor: false };
        // On its own thread a stroke's edit is seen through even if this request is cancelled.
        let work = tokio::task::spawn_blocking(move || editor.server.panel.answer(&editor, message));
        work.await.map_err(|_panic| Error::internal_error())
    }

    /// `mdl/cursor`, and any request that an editor makes at its cursor.
    pub fn note_cursor(&self, uri: &Url, position: lsp::Position) {
        self.update(|workspace| workspace.move_cursor(uri, position));
    }

    pub async fn cursor_moved(&self, at: lsp::TextDocumentPositionParams) {
        self.note_cursor(&at.text_document.uri, at.position);
    }

    pub fn open_preview(&self, uri: Option<Url>) -> Result<Value> {
        let mut workspace = self.workspace();
        let uri = uri.or(workspace.last_touched.clone()).ok_or_else(|| failure("no maze is open"))?;
        let uri = workspace.get(&uri).ok_or_else(|| failure(format!("{uri} is not open")))?.uri;
        let url = match workspace.pages.get(&uri) {
            Some(url) => url.clone(),
            None => {
                let editor =
                    Editor { server: self.clone(), uri: uri.clone(), runtime: Handle::current(), moves_cursor: true };
                let page = Loopback::bind(0, Arc::new(editor), self.revisions.subscribe()).map_err(failure)?;
                let url = Url::parse(&page.url()).map_err(failure)?;
                tokio::spawn(page.serve());
                workspace.pages.insert(uri, url.clone());
                url
            }
        };
        if workspace.supports.show_document {
            self.show(
                lsp::ShowDocumentParams { uri: url.clone(), external: Some(true), take_focus: None, selection: None },
                &Handle::current(),
            );
        } else {
            let (client, text) = (self.client.clone(), format!("The preview is at {url}"));
            tokio::spawn(async move { client.show_message(lsp::MessageType::INFO, text).await });
        }
        Ok(json!({ "url": url }))
    }

    fn show(&self, params: lsp::ShowDocumentParams, runtime: &Handle) {
        let client = self.client.clone();
        runtime.spawn(async move { client.show_document(params).await });
    }
}

impl Host for Editor {
    fn subject(&self) -> std::result::Result<Subject, String> {
        let snapshot = self.server.workspace().get(&self.uri).ok_or("The maze is no longer open in the editor.")?;
        let file = crate::workspace::file_path(&self.uri);
        let name = file.as_deref().and_then(|file| file.file_name()).map(|name| name.to_string_lossy().into());
        Ok(Subject {
            name: name.unwrap_or_else(|| self.uri.path().rsplit('/').next().unwrap_or_default().into()),
            key: format!("{}#{}", self.uri, snapshot.opening),
            version: snapshot.version.into(),
            cursor: snapshot.cursor.map(|cursor| snapshot.positions.read(cursor)),
            content: Content::Mdl(snapshot.document),
        })
    }

    fn edit(&self, version: i64, edits: Vec<Edit>) -> std::result::Result<bool, String> {
        let snapshot = self.server.workspace().get(&self.uri);
        let Some(snapshot) = snapshot.filter(|snapshot| i64::from(snapshot.version) == version) else {
            return Ok(false);
        };
        if !snapshot.supports.apply_edit {
            return Err("This editor takes no edits from its language server.".into());
        }
        let edit = to_proto::workspace_edit(&snapshot, edits);
        drop(snapshot);
        Ok(self.runtime.block_on(self.server.client.apply_edit(edit)).map_err(|error| error.message)?.applied)
    }

    fn reveal(&self, at: Location) -> Value {
        let Some(snapshot) = self.server.workspace().get(&self.uri) else { return Value::Null };
        let range = snapshot.positions.range(at);
        if self.moves_cursor && snapshot.supports.show_document {
            let params = lsp::ShowDocumentParams {
                uri: snapshot.uri,
                external: None,
                take_focus: Some(true),
                selection: Some(range),
            };
            self.server.show(params, &self.runtime);
        }
        self.server.note_cursor(&self.uri, range.start);
        json!(range)
    }
}
