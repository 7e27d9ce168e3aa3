//! Drives tower-lsp's service. Its own loop hangs on `exit` while the input is open, dies on malformed JSON or a
//! panic, refuses `"params": null`, and reorders handlers that wait.

use std::io::{self, BufRead, Write};
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::thread;

use futures::{FutureExt, SinkExt, StreamExt};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::sync::mpsc;
use tower_lsp::jsonrpc::{Error, Id, Request, Response};
use tower_service::Service;

use crate::framing;
use crate::server::Server;
use crate::spellings::Spellings;

enum Incoming {
    Call(Request),
    Answer(Response),
    /// The error to answer it with.
    Malformed(Response),
}

/// Takes messages to the writing thread, which ends at a `None`.
#[derive(Clone)]
struct Outbox {
    bodies: mpsc::UnboundedSender<Option<Vec<u8>>>,
    spellings: Arc<Spellings>,
}

impl Outbox {
    /// The sender does the serialising, so that a huge answer holds up no other message.
    fn send(&self, message: &impl Serialize) {
        if let Ok(body) = self.spellings.serialize(message) {
            _ = self.bodies.send(Some(body));
        }
    }
}

/// Serves one client, and says whether it asked for `shutdown` before it left.
pub fn serve(
    mut input: impl BufRead + Send + 'static,
    mut output: impl Write + Send + 'static,
) -> io::Result<bool> {
    let (incoming, inbox) = mpsc::channel(64);
    thread::Builder::new().spawn(move || {
        while let Ok(Some(body)) = framing::read(&mut input)
            && incoming.blocking_send(decode(&body)).is_ok()
        {}
    })?;
    let (outbox, mut outgoing) = mpsc::unbounded_channel::<Option<Vec<u8>>>();
    let writer = thread::Builder::new().spawn(move || -> io::Result<()> {
        while let Some(Some(body)) = outgoing.blocking_recv() {
            framing::write(&mut output, &body)?;
        }
        Ok(())
    })?;

    // Turning a huge answer into JSON occupies a worker, and diagnostics must still find a free one.
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(4)
        .enable_all()
        .build()?;
    let was_shut_down = runtime.block_on(dispatch(
        inbox,
        &Outbox {
            bodies: outbox.clone(),
            spellings: Arc::default(),
        },
    ));
    runtime.shutdown_background();
    _ = outbox.send(None);
    // A client that no longer reads has nothing left to be told.
    _ = writer.join();
    Ok(was_shut_down)
}

/// Starts each message in order, and lets those that wait finish on their own.
async fn dispatch(mut inbox: mpsc::Receiver<Incoming>, outbox: &Outbox) -> bool {
    let (mut service, socket) = Server::service();
    let (mut calls, mut answers) = socket.split();
    let to_client = outbox.clone();
    tokio::spawn(async move {
        while let Some(request) = calls.next().await {
            to_client.send(&request);
        }
    });

    let mut was_shut_down = false;
    while let Some(message) = inbox.recv().await {
        let request = match message {
            Incoming::Call(request) => request,
            Incoming::Answer(response) => {
                _ = answers.send(response).await;
                continue;
            }
            Incoming::Malformed(response) => {
                outbox.send(&response);
                continue;
            }
        };
        match request.method() {
            "exit" => break,
            "shutdown" => was_shut_down = true,
            _ => {}
        }
        outbox.spellings.learn(&request);
        let (id, outbox) = (request.id().cloned(), outbox.clone());
        let mut work = Box::pin(AssertUnwindSafe(service.call(request)).catch_unwind().map(
            move |outcome| {
                let response = match outcome {
                    // The service leaves an unknown `$/` request unanswered.
                    Ok(response) => response
                        .ok()
                        .flatten()
                        .or(id.map(|id| Response::from_error(id, Error::method_not_found()))),
                    Err(_panic) => id.map(|id| Response::from_error(id, Error::internal_error())),
                };
                if let Some(response) = response {
                    outbox.send(&response);
                }
            },
        ));
        // A handler reads or changes the documents before it first waits, so one poll here keeps the order.
        if futures::poll!(&mut work).is_pending() {
            tokio::spawn(work);
        }
    }
    was_shut_down
}

fn decode(body: &[u8]) -> Incoming {
    let malformed = |id, error| Incoming::Malformed(Response::from_error(id, error));
    let Ok(message) =
        serde_json::from_slice::<Value>(body).or_else(|_| serde_json::from_str(&mend_text(body)))
    else {
        return malformed(Id::Null, Error::parse_error());
    };
    let Value::Object(mut fields) = message else {
        return malformed(Id::Null, Error::invalid_request());
    };
    let id = fields
        .get("id")
        .and_then(|id| Id::deserialize(id).ok())
        .unwrap_or(Id::Null);
    if !fields.contains_key("method")
        && (fields.contains_key("result") || fields.contains_key("error"))
    {
        let ignored = Response::from_error(id, Error::invalid_request());
        return Incoming::Answer(serde_json::from_value(fields.into()).unwrap_or(ignored));
    }
    let method = fields.get("method").and_then(Value::as_str);
    if method.is_none() {
        return malformed(id, Error::invalid_request());
    }
    if method == Some("shutdown") || fields.get("params").is_some_and(Value::is_null) {
        fields.remove("params");
    }
    serde_json::from_value(fields.into())
        .map_or_else(|_| malformed(id, Error::invalid_request()), Incoming::Call)
}

/// An editor's buffer can hold bytes that are no UTF-8, or half a surrogate pair. Dropping that change would put
/// the document out of step for good, so each becomes U+FFFD.
fn mend_text(body: &[u8]) -> String {
    let text = String::from_utf8_lossy(body);
    let unit_at = |rest: &str| u16::from_str_radix(rest.strip_prefix("\\u")?.get(..4)?, 16).ok();
    let (mut mended, mut rest) = (String::new(), &*text);
    while let Some(start) = rest.find('\\') {
        mended.push_str(&rest[..start]);
        rest = &rest[start..];
        let (length, is_lone) = match (unit_at(rest), rest.get(6..).and_then(unit_at)) {
            (Some(0xd800..0xdc00), Some(0xdc00..0xe000)) => (12, false),
            (Some(0xd800..0xe000), _) => (6, true),
            _ => (rest.ceil_char_boundary(2), false),
        };
        mended.push_str(if is_lone { "\u{fffd}" } else { &rest[..length] });
        rest = &rest[length..];
    }
    mended + rest
}
