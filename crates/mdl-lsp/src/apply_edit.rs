//! Asks the editor to change a document, with `workspace/applyEdit`.

use mdl_syntax::Edit;
use tokio::sync::oneshot;
use tower_lsp::lsp_types::{self as lsp, Url};

use crate::failure::{Failure, Reason};
use crate::server::Server;
use crate::snapshot::Snapshot;
use crate::{tasks, to_proto};

/// An edit, with the version of the text that it was made for.
///
/// It holds no snapshot, because then the editor's next change would have to copy the document.
pub struct PendingEdit {
    uri: Url,
    version: i32,
    opening: u64,
    edit: lsp::WorkspaceEdit,
}

#[derive(Debug, thiserror::Error)]
pub enum EditError {
    /// Or the document was closed.
    #[error("The text has changed.")]
    TextChanged,
    #[error("This editor does not accept edits from a language server.")]
    Unsupported,
    /// With the editor's reason, if it gave one.
    #[error("The editor did not apply the edit.")]
    Refused(Option<String>),
    /// The editor answered with an error.
    #[error("The editor did not apply the edit: {0}")]
    Failed(String),
}

impl PendingEdit {
    pub fn new(snapshot: &Snapshot, edits: Vec<Edit>) -> Self {
        Self {
            uri: snapshot.uri.clone(),
            version: snapshot.version,
            opening: snapshot.opening,
            edit: to_proto::workspace_edit(snapshot, edits),
        }
    }

    pub async fn apply(self, server: &Server) -> Result<(), EditError> {
        // Not every editor checks the version itself.
        if !self.is_current(server) {
            return Err(EditError::TextChanged);
        }
        if !server.state().supports.apply_edit {
            return Err(EditError::Unsupported);
        }

        // tower-lsp panics at an answer that nobody waits for. A task of its own still waits if
        // our request is cancelled.
        let client = server.client.clone();
        let (sender, answer) = oneshot::channel();
        tasks::spawn(async move { sender.send(client.apply_edit(self.edit).await) });
        match answer.await {
            Ok(Ok(answer)) if answer.applied => Ok(()),
            Ok(Ok(answer)) => Err(EditError::Refused(answer.failure_reason)),
            Ok(Err(error)) => Err(EditError::Failed(error.message.into_owned())),
            Err(lost) => Err(EditError::Failed(lost.to_string())),
        }
    }

    fn is_current(&self, server: &Server) -> bool {
        let Some(now) = server.state().snapshot(&self.uri) else {
            return false;
        };
        now.version == self.version && now.opening == self.opening
    }
}

impl From<EditError> for Failure {
    fn from(error: EditError) -> Self {
        match error {
            EditError::TextChanged => Self::text_changed(),
            EditError::Refused(Some(why)) => Self::new(Reason::NotApplied, EditError::Failed(why)),
            other => Self::new(Reason::NotApplied, other),
        }
    }
}
