//! Takes each message of the page to the code that replies to it.

use std::sync::{Arc, Mutex, PoisonError};

use mdl_core::Cell;
use mdl_ide::origin::origin;
use serde_json::Value;

use crate::host::{FileActions, Host};
use crate::message::Message;
use crate::reply::Reply;
use crate::shown::{Revision, ShownFile};
use crate::solutions::Solutions;
use crate::strokes::RecentStrokes;
use crate::{export, new_maze, picture, state};

/// In characters. A row of a large maze would not fit the status bar.
const LONGEST_REVEALED_TEXT: usize = 80;

/// Replies to one page.
#[derive(Default)]
pub struct Preview {
    latest: Mutex<Option<SolvedRevision>>,
    strokes: futures::lock::Mutex<RecentStrokes>,
}

struct SolvedRevision {
    revision: Revision,
    solutions: Arc<Solutions>,
}

impl Preview {
    /// The reply is `{"error": text}` if the message is malformed or fails.
    pub async fn answer(&self, host: &dyn Host, message: Value) -> Value {
        let outcome = match serde_json::from_value(message) {
            Ok(message) => self.carry_out(host, message).await,
            Err(error) => Err(format!("malformed message: {error}")),
        };
        let reply = outcome.unwrap_or_else(|error| Reply::Error { error });
        // Only a map whose keys are not strings could fail, and no reply has one.
        serde_json::to_value(reply).unwrap_or_default()
    }

    async fn carry_out(&self, host: &dyn Host, message: Message) -> Result<Reply, String> {
        let shown = host.shown_file()?;
        match message {
            Message::State { window } => {
                let solutions = self.solutions(&shown).ok();
                let file = host.file_actions().map(|file| file.status());
                let state = state::state(&shown, solutions.as_deref(), file, window);
                Ok(Reply::State(Box::new(state)))
            }
            Message::Picture(request) => {
                let solutions = self.solutions(&shown)?;
                picture::picture(&shown, &solutions, &request).map(Reply::Picture)
            }
            Message::Distance { cell } => {
                let text = match self.solutions(&shown)?.distances() {
                    Some(distances) => distances.describe(cell.into()),
                    None => None,
                };
                Ok(Reply::Distance { text })
            }
            Message::Reveal { cell, version } => {
                if version != shown.revision.version {
                    return Ok(Reply::STALE);
                }
                Ok(reveal(host, &shown, cell.into()).unwrap_or(Reply::Empty {}))
            }
            Message::Paint(stroke) => {
                let mut strokes = self.strokes.lock().await;
                strokes.paint(host, &stroke).await
            }
            Message::Reshape { changes, version } => {
                let mut strokes = self.strokes.lock().await;
                strokes.reshape(host, &changes, version).await
            }
            Message::Export { format } => export::export(&shown, &format).map(Reply::Download),
            Message::Text => export::unsaved_text(&shown).map(Reply::Download),
            Message::New(request) => {
                let file = file_actions(host)?;
                file.replace_text(&new_maze::text(&request, file.random_seed())?)?;
                Ok(Reply::Done { note: None })
            }
            Message::Undo => {
                file_actions(host)?.undo();
                Ok(Reply::Done { note: None })
            }
            Message::Redo => {
                file_actions(host)?.redo();
                Ok(Reply::Done { note: None })
            }
            Message::Reload => {
                file_actions(host)?.reload()?;
                Ok(Reply::Done { note: None })
            }
            Message::Save => {
                let path = file_actions(host)?.save()?;
                let note = Some(format!("Saved {path}."));
                Ok(Reply::Done { note })
            }
            Message::Copy => {
                let path = file_actions(host)?.switch_to_mdl_copy()?;
                let note = Some(format!("Now editing the copy, {path}."));
                Ok(Reply::Done { note })
            }
        }
    }

    /// They are kept until another revision is shown. Fails if there is no maze.
    fn solutions(&self, shown: &ShownFile) -> Result<Arc<Solutions>, String> {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(latest) = &*latest
            && latest.revision == shown.revision
        {
            return Ok(Arc::clone(&latest.solutions));
        }
        let solutions = Arc::new(Solutions::new(&shown.content)?);
        *latest = Some(SolvedRevision {
            revision: shown.revision.clone(),
            solutions: Arc::clone(&solutions),
        });
        Ok(solutions)
    }
}

fn file_actions(host: &dyn Host) -> Result<&dyn FileActions, &'static str> {
    host.file_actions()
        .ok_or("the editor looks after this file")
}

/// Moves the cursor to the text that made the cell. `None` if no text did.
fn reveal(host: &dyn Host, shown: &ShownFile, cell: Cell) -> Option<Reply> {
    let document = shown.content.document()?;
    let at = origin(document, cell)?;
    let line = document.source().line(at.line)?;
    let code = line.slice(line.code);
    Some(Reply::Revealed {
        line: at.line + 1,
        text: code.chars().take(LONGEST_REVEALED_TEXT).collect(),
        range: host.reveal(at),
    })
}
