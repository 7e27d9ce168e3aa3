use std::sync::{Arc, Mutex, PoisonError};

use mdl_core::Cell;
use mdl_ide::origin::origin;
use mdl_ide::paint::{Refusal, paint};
use serde_json::{Value, json};

use crate::message::Message;
use crate::studies::Studies;
use crate::{Host, Subject, brushes, export, picture, state};

/// Answers the page.
#[derive(Default)]
pub struct Preview {
    studies: Mutex<Option<(Revision, Arc<Studies>)>>,
    /// The text that the last stroke changed. A host may show it for a moment longer.
    painted: Mutex<Option<Revision>>,
}

type Revision = (String, i64);

impl Preview {
    pub fn answer(&self, host: &dyn Host, message: Value) -> Value {
        let message = serde_json::from_value(message).map_err(|error| format!("a malformed message: {error}"));
        message.and_then(|message| self.carry_out(host, message)).unwrap_or_else(|error| json!({ "error": error }))
    }

    fn carry_out(&self, host: &dyn Host, message: Message) -> Result<Value, String> {
        let subject = host.subject()?;
        let file = || host.file().ok_or("the editor looks after this file");
        let note = |done: Result<Option<String>, String>| done.map(|note| json!({ "note": note }));
        match message {
            Message::State { window } => Ok(state::state(&subject, &self.studies(&subject), host.file(), window)),
            Message::Picture { window, scale, overlay } => {
                picture::picture(&subject, &self.studies(&subject), window, scale, &overlay)
            }
            Message::Reveal { version, .. } | Message::Paint { version, .. } if version != subject.version => {
                Ok(json!({ "stale": true }))
            }
            Message::Reveal { cell, .. } => Ok(reveal(host, &subject, cell.into()).unwrap_or(json!({}))),
            Message::Paint { brush, cells, convert, .. } => {
                self.paint(host, &subject, &brush, &cells.into_iter().map(Into::into).collect::<Vec<_>>(), convert)
            }
            Message::Export { format } => export::export(&subject, &format),
            Message::New { rows, cols, fill } => note(file()?.start_anew(rows, cols, &fill)),
            Message::Undo => note(file()?.undo()),
            Message::Redo => note(file()?.redo()),
            Message::Save => note(file()?.save()),
            Message::Reload => note(file()?.reload()),
            Message::Copy => note(file()?.copy()),
        }
    }

    fn studies(&self, subject: &Subject) -> Arc<Studies> {
        let revision = (subject.key.clone(), subject.version);
        let mut kept = self.studies.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|(known, _)| *known != revision);
        Arc::clone(&kept.get_or_insert_with(|| (revision, Arc::default())).1)
    }

    fn paint(
        &self,
        host: &dyn Host,
        subject: &Subject,
        brush: &str,
        cells: &[Cell],
        convert: bool,
    ) -> Result<Value, String> {
        let document = subject.document().ok_or(state::ONLY_MDL)?;
        let brush = brushes::by_id(subject.figure()?, brush).ok_or("there is no such brush")?;
        let revision = Some((subject.key.clone(), subject.version));
        let mut painted = self.painted.lock().unwrap_or_else(PoisonError::into_inner);
        match paint(document, brush, cells, convert) {
            Err(Refusal::NeedsRows) => {
                Ok(json!({ "offer": "Paths can only open cells. Convert the maze to rows, and paint it?" }))
            }
            Err(Refusal::Because(reason)) => Err(reason),
            Ok(edits) if edits.is_empty() => Ok(json!({})),
            Ok(edits) => {
                let is_done = *painted != revision && host.edit(subject.version, edits)?;
                if is_done {
                    *painted = revision;
                }
                Ok(if is_done { json!({}) } else { json!({ "stale": true }) })
            }
        }
    }
}

fn reveal(host: &dyn Host, subject: &Subject, cell: Cell) -> Option<Value> {
    let document = subject.document()?;
    let at = origin(document, cell)?;
    let line = document.source().line(at.line)?;
    let text: String = line.slice(line.code).chars().take(80).collect();
    Some(json!({ "line": at.line + 1, "text": text, "range": host.reveal(at) }))
}
