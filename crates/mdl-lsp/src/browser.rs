//! `mdl.openPreview`: the preview's pages for a browser.

use std::io;
use std::sync::Arc;

use mdl_loopback::Loopback;
use serde_json::{Value, json};
use tokio::sync::watch;
use tower_lsp::Client;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::{self as lsp, Url};

use crate::failure::{Failure, Reason};
use crate::preview::Editor;
use crate::server::Server;

/// Each document has a page on a free port, but a fixed port has one page, which they take in turn.
#[derive(PartialEq, Eq, Hash)]
pub enum PageKey {
    Document(Url),
    FixedPort(u16),
}

pub struct Page {
    url: Url,
    shown: watch::Sender<Url>,
}

impl Server {
    pub fn open_preview(&self, uri: Option<Url>) -> Result<Value> {
        let url = self.update(|state| -> Result<Url> {
            let uri = uri
                .or(state.last_touched.clone())
                .ok_or_else(|| Failure::new(Reason::NotOpen, "No maze is open."))?;
            let uri = state.get(&uri).ok_or_else(|| Failure::not_open(&uri))?.uri;
            let port = state.config().preview_port;
            let key = if port == 0 {
                PageKey::Document(uri.clone())
            } else {
                PageKey::FixedPort(port)
            };
            if let Some(page) = state.pages.get(&key) {
                page.shown.send_replace(uri);
                return Ok(page.url.clone());
            }
            let page = self.serve_page(uri, port)?;
            let url = page.url.clone();
            state.pages.insert(key, page);
            Ok(url)
        })?;
        tokio::spawn(self.clone().open_in_browser(url.clone()));
        Ok(json!({ "url": url }))
    }

    fn serve_page(&self, uri: Url, port: u16) -> Result<Page> {
        let shown = watch::Sender::new(uri);
        let editor = Arc::new(Editor::behind_browser(self.clone(), shown.subscribe()));
        let loopback = match Loopback::bind(port, editor, self.revisions.subscribe()) {
            Ok(loopback) => loopback,
            Err(error) => return Err(cannot_listen(&self.client, port, &error)),
        };
        let url = Url::parse(&loopback.url()).map_err(Failure::internal)?;
        tokio::spawn(loopback.serve());
        Ok(Page { url, shown })
    }

    async fn open_in_browser(self, url: Url) {
        // On a remote machine no browser opens, and nobody may be able to tell.
        self.client
            .show_message(lsp::MessageType::INFO, format!("The preview is at {url}"))
            .await;
        let editor_can_open = self.state().supports.show_document;
        if editor_can_open {
            let params = lsp::ShowDocumentParams {
                uri: url.clone(),
                external: Some(true),
                take_focus: None,
                selection: None,
            };
            if self.client.show_document(params).await == Ok(true) {
                return;
            }
        }
        tokio::task::spawn_blocking(move || open::that_detached(url.as_str()));
    }
}

/// The reason is also sent as a message, since Helix only logs a command's error.
fn cannot_listen(client: &Client, port: u16, error: &io::Error) -> Error {
    let reason = if port == 0 {
        format!(
            "cannot listen on a free port: {}",
            mdl_workspace::describe(error)
        )
    } else if error.kind() == io::ErrorKind::AddrInUse {
        format!(
            "Port {port} is in use. Close the program that has it, or change `mdl.previewPort`."
        )
    } else {
        format!(
            "cannot listen on port {port} (`mdl.previewPort`): {}",
            mdl_workspace::describe(error)
        )
    };
    let (client, message) = (client.clone(), reason.clone());
    tokio::spawn(async move { client.show_message(lsp::MessageType::ERROR, message).await });
    Failure::new(Reason::CannotListen, reason).into()
}
