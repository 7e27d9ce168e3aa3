//! `mdl.openPreview`: serves the preview's page, and opens it in a browser.

use std::io;
use std::sync::Arc;

use mdl_loopback::Loopback;
use mdl_workspace::describe;
use serde_json::{Value, json};
use tokio::sync::watch;
use tower_lsp::lsp_types::{self as lsp, Url};

use crate::failure::{Failure, Reason};
use crate::pages::{Page, PageKey};
use crate::preview::{Editor, ShownIn};
use crate::server::Server;
use crate::state::State;

/// The port that stands for any free one.
const ANY_PORT: u16 = 0;

pub fn run(server: &Server, uri: Option<Url>) -> Result<Value, Failure> {
    let url = server.update(|state| {
        let uri = document_to_show(state, uri)?;
        show_on_page(server, state, uri)
    })?;
    tokio::spawn(open_in_browser(server.clone(), url.clone()));
    Ok(json!({ "url": url }))
}

/// The document's URI as it was opened. Without one, that of the document last touched.
fn document_to_show(state: &State, asked: Option<Url>) -> Result<Url, Failure> {
    let Some(uri) = asked.or_else(|| state.last_touched.clone()) else {
        return Err(Failure::new(Reason::NotOpen, "No maze is open."));
    };
    match state.snapshot(&uri) {
        Some(snapshot) => Ok(snapshot.uri),
        None => Err(Failure::not_open(&uri)),
    }
}

/// Returns the page's URL.
fn show_on_page(server: &Server, state: &mut State, uri: Url) -> Result<Url, Failure> {
    let port = state.config().preview_port;
    let key = match port {
        ANY_PORT => PageKey::Document(uri.clone()),
        _ => PageKey::FixedPort(port),
    };
    if let Some(page) = state.pages.get(&key) {
        page.shown.send_replace(uri);
        return Ok(page.url.clone());
    }
    let page = serve_page(server, uri, port)?;
    let url = page.url.clone();
    state.pages.insert(key, page);
    Ok(url)
}

fn serve_page(server: &Server, uri: Url, port: u16) -> Result<Page, Failure> {
    let shown = watch::Sender::new(uri);
    let editor = Editor::new(server.clone(), shown.subscribe(), ShownIn::Browser);
    let loopback = match Loopback::bind(port, Arc::new(editor), server.revisions.subscribe()) {
        Ok(loopback) => loopback,
        Err(error) => {
            let message = cannot_listen(port, &error);
            // Helix only logs a command's error, so it is also sent as a message.
            server.show_message(lsp::MessageType::ERROR, message.clone());
            return Err(Failure::new(Reason::CannotListen, message));
        }
    };
    let url = Url::parse(&loopback.url()).map_err(Failure::internal)?;
    tokio::spawn(loopback.serve());
    Ok(Page { url, shown })
}

fn cannot_listen(port: u16, error: &io::Error) -> String {
    let cause = describe(error);
    if port == ANY_PORT {
        return format!("The preview cannot listen on a free port: {cause}.");
    }
    if error.kind() == io::ErrorKind::AddrInUse {
        return format!(
            "Port {port} is in use. Close the program that has it, or change `mdl.previewPort`."
        );
    }
    format!("The preview cannot listen on port {port} (`mdl.previewPort`): {cause}.")
}

async fn open_in_browser(server: Server, url: Url) {
    // On a remote machine no browser opens, and we cannot tell. So the URL is always shown.
    let client = &server.client;
    let message = format!("The preview is at {url}");
    client.show_message(lsp::MessageType::INFO, message).await;

    let editor_can_open = server.state().supports.show_document;
    if editor_can_open {
        let params = lsp::ShowDocumentParams {
            uri: url.clone(),
            external: Some(true),
            take_focus: None,
            selection: None,
        };
        if client.show_document(params).await == Ok(true) {
            return;
        }
    }
    tokio::task::spawn_blocking(move || open::that_detached(url.as_str()));
}
