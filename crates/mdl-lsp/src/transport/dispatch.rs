//! Passes the client's messages to tower-lsp's service, and takes what it sends back.
//!
//! tower-lsp has a loop of its own for this. That one hangs on `exit` while the input is open, dies
//! on malformed JSON or a panic, refuses `"params": null`, and reorders handlers that wait.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures::{FutureExt, SinkExt, Stream, StreamExt};
use mdl_workspace::Workspace;
use serde::Serialize;
use tokio::sync::mpsc;
use tower_lsp::jsonrpc::{Error, Id, Request, Response};
use tower_lsp::{ExitedError, LspService};
use tower_service::Service;

use crate::incoming::Incoming;
use crate::server::Server;
use crate::spellings::Spellings;
use crate::{methods, tasks};

/// How many messages are read ahead of the one that is being started.
pub const INBOX_SIZE: usize = 64;

/// How the client left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    AfterShutdown,
    WithoutShutdown,
}

pub enum Outgoing {
    Body(Vec<u8>),
    /// The client has left. Unfinished requests may still hold a sender.
    End,
}

#[derive(Clone)]
struct Outbox {
    sender: mpsc::UnboundedSender<Outgoing>,
    spellings: Arc<Spellings>,
}

impl Outbox {
    /// The caller does the serialising, so that a huge answer holds up no other message.
    fn send(&self, message: &impl Serialize) {
        if let Ok(body) = self.spellings.serialize(message) {
            _ = self.sender.send(Outgoing::Body(body));
        }
    }
}

/// Starts each message in order, until the client leaves.
pub async fn dispatch(
    mut inbox: mpsc::Receiver<Incoming>,
    sender: mpsc::UnboundedSender<Outgoing>,
    workspace: Workspace,
) -> Ending {
    let outbox = Outbox {
        sender,
        spellings: Arc::default(),
    };
    let (mut service, socket) = methods::service(workspace);
    let (our_calls, mut answers) = socket.split();
    tasks::spawn(forward_calls(our_calls, outbox.clone()));

    let mut ending = Ending::WithoutShutdown;
    while let Some(message) = inbox.recv().await {
        match message {
            Incoming::Call(request) => {
                match request.method() {
                    "exit" => break,
                    "shutdown" => ending = Ending::AfterShutdown,
                    _ => {}
                }
                start(&mut service, request, &outbox).await;
            }
            Incoming::Answer(response) => _ = answers.send(response).await,
            Incoming::Malformed(response) => outbox.send(&response),
        }
    }
    service.inner().state().folders.end();
    _ = outbox.sender.send(Outgoing::End);
    ending
}

/// Sends the server's own requests and notifications to the client.
async fn forward_calls(mut calls: impl Stream<Item = Request> + Unpin, outbox: Outbox) {
    while let Some(request) = calls.next().await {
        outbox.send(&request);
    }
}

/// Runs a handler until it first waits, and then lets it finish on its own.
///
/// Every handler reads or changes the documents before it first waits, so this keeps their order.
async fn start(service: &mut LspService<Server>, request: Request, outbox: &Outbox) {
    outbox.spellings.learn(&request);
    let id = request.id().cloned();
    let handler = service.call(request);
    let mut work = Box::pin(respond(handler, id, outbox.clone()));
    if futures::poll!(&mut work).is_pending() {
        tasks::spawn(work);
    }
}

/// Waits for the handler, and gives a request its one response. A notification has no id.
async fn respond(
    handler: impl Future<Output = Result<Option<Response>, ExitedError>>,
    id: Option<Id>,
    outbox: Outbox,
) {
    let error = match AssertUnwindSafe(handler).catch_unwind().await {
        Ok(Ok(Some(response))) => return outbox.send(&response),
        // The service leaves an unknown `$/` request unanswered.
        Ok(_) => Error::method_not_found(),
        Err(_panic) => Error::internal_error(),
    };
    if let Some(id) = id {
        outbox.send(&Response::from_error(id, error));
    }
}
