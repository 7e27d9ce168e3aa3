//! The server in WebAssembly, where it runs only while its caller calls.

use mdl_workspace::Workspace;
use tokio::sync::mpsc;

use super::dispatch::{INBOX_SIZE, Outgoing, dispatch};
use crate::incoming::{Incoming, decode};
use crate::tasks;

/// Serves one client. A message is its JSON, without a frame.
pub struct Session {
    inbox: mpsc::Sender<Incoming>,
    outgoing: mpsc::UnboundedReceiver<Outgoing>,
}

impl Session {
    pub fn start() -> Self {
        let (to_inbox, inbox) = mpsc::channel(INBOX_SIZE);
        let (sender, outgoing) = mpsc::unbounded_channel();
        tasks::spawn(dispatch(inbox, sender, Workspace::default()));
        Self {
            inbox: to_inbox,
            outgoing,
        }
    }

    /// Takes in a message. Whatever may take long is left to [`Self::work`].
    pub fn receive(&mut self, message: &[u8]) {
        // The inbox is emptied below, so it refuses a message only after `exit`.
        _ = self.inbox.try_send(decode(message));
        tasks::run_until_stalled();
    }

    pub fn has_work(&self) -> bool {
        tasks::has_job()
    }

    /// Does one piece of work. Between two, the caller can pass on edits and cancellations.
    pub fn work(&mut self) {
        tasks::run_next_job();
    }

    /// The next message for the client.
    pub fn next_outgoing(&mut self) -> Option<Vec<u8>> {
        match self.outgoing.try_recv() {
            Ok(Outgoing::Body(body)) => Some(body),
            _ => None,
        }
    }
}
