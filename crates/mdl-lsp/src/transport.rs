//! Carries messages between the client's streams and tower-lsp's service.
//!
//! tower-lsp has a loop of its own for this. That one hangs on `exit` while the input is open, dies
//! on malformed JSON or a panic, refuses `"params": null`, and reorders handlers that wait.

use std::io::{self, BufRead, Write};
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::thread;

use futures::{FutureExt, SinkExt, Stream, StreamExt};
use mdl_workspace::Workspace;
use serde::Serialize;
use tokio::sync::mpsc;
use tower_lsp::jsonrpc::{Error, Id, Request, Response};
use tower_lsp::{ExitedError, LspService};
use tower_service::Service;

use crate::incoming::{Incoming, decode};
use crate::server::Server;
use crate::spellings::Spellings;
use crate::{framing, methods};

/// How many messages are read ahead of the one that is being started.
const INBOX_SIZE: usize = 64;
/// Turning a huge answer into JSON occupies a thread, and diagnostics must still find a free one.
const RUNTIME_THREADS: usize = 4;

/// How the client left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    AfterShutdown,
    WithoutShutdown,
}

enum Outgoing {
    Body(Vec<u8>),
    /// Ends the writing thread. Unfinished requests may still hold a sender.
    End,
}

/// Takes messages to the writing thread.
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

/// Serves one client until it leaves.
pub fn serve(
    input: impl BufRead + Send + 'static,
    output: impl Write + Send + 'static,
    workspace: Workspace,
) -> io::Result<Ending> {
    let (to_inbox, inbox) = mpsc::channel(INBOX_SIZE);
    thread::Builder::new().spawn(move || read_messages(input, &to_inbox))?;
    let (sender, outgoing) = mpsc::unbounded_channel();
    let writer = thread::Builder::new().spawn(move || write_messages(outgoing, output))?;
    let outbox = Outbox {
        sender,
        spellings: Arc::default(),
    };

    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(RUNTIME_THREADS)
        .enable_all()
        .build()?;
    let ending = runtime.block_on(dispatch(inbox, &outbox, workspace));
    runtime.shutdown_background();

    _ = outbox.sender.send(Outgoing::End);
    // If writing failed, the client no longer reads, so there is nobody to tell.
    _ = writer.join();
    Ok(ending)
}

fn read_messages(mut input: impl BufRead, inbox: &mpsc::Sender<Incoming>) {
    while let Ok(Some(body)) = framing::read(&mut input) {
        if inbox.blocking_send(decode(&body)).is_err() {
            return;
        }
    }
}

fn write_messages(
    mut outgoing: mpsc::UnboundedReceiver<Outgoing>,
    mut output: impl Write,
) -> io::Result<()> {
    while let Some(Outgoing::Body(body)) = outgoing.blocking_recv() {
        framing::write(&mut output, &body)?;
    }
    Ok(())
}

/// Starts each message in order.
async fn dispatch(
    mut inbox: mpsc::Receiver<Incoming>,
    outbox: &Outbox,
    workspace: Workspace,
) -> Ending {
    let (mut service, socket) = methods::service(workspace);
    let (our_calls, mut answers) = socket.split();
    tokio::spawn(forward_calls(our_calls, outbox.clone()));

    let mut ending = Ending::WithoutShutdown;
    while let Some(message) = inbox.recv().await {
        match message {
            Incoming::Call(request) => {
                match request.method() {
                    "exit" => break,
                    "shutdown" => ending = Ending::AfterShutdown,
                    _ => {}
                }
                start(&mut service, request, outbox).await;
            }
            Incoming::Answer(response) => _ = answers.send(response).await,
            Incoming::Malformed(response) => outbox.send(&response),
        }
    }
    service.inner().state().folders.end();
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
        tokio::spawn(work);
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
