use std::sync::{Arc, Mutex, PoisonError};

use mdl_core::Cell;
use mdl_ide::origin::origin;
use mdl_ide::paint::{Conversion, Refusal, paint};
use mdl_syntax::Source;
use serde_json::{Value, json};

use crate::message::Message;
use crate::studies::{Studies, Task};
use crate::{Host, ShownFile, brushes, export, new_maze, picture, state};

/// Answers the page.
#[derive(Default)]
pub struct Preview {
    studies: Mutex<Option<(Revision, Arc<Studies>)>>,
    strokes: Mutex<Option<Strokes>>,
}

type Revision = (String, i64);

/// A run of strokes with no other change between them. The page learns of each new version a little late, so a quick
/// stroke names one that an earlier stroke has already changed, and that does not make it stale.
struct Strokes {
    /// What they were applied to, in order.
    revisions: Vec<Revision>,
    result: Source,
}

impl Preview {
    pub fn answer(&self, host: &dyn Host, message: Value) -> Value {
        let message = serde_json::from_value(message)
            .map_err(|error| format!("a malformed message: {error}"));
        message
            .and_then(|message| self.carry_out(host, message))
            .unwrap_or_else(|error| json!({ "error": error }))
    }

    fn carry_out(&self, host: &dyn Host, message: Message) -> Result<Value, String> {
        let subject = host.shown_file()?;
        let file = || {
            host.file_actions()
                .ok_or("the editor looks after this file")
        };
        let note = |note: Option<String>| Ok(json!({ "note": note }));
        match message {
            Message::State { window } => Ok(state::state(
                &subject,
                &self.studies(&subject),
                host.file_actions(),
                window,
            )),
            Message::Picture {
                window,
                scale,
                overlay,
            } => picture::picture(&subject, &self.studies(&subject), window, scale, &overlay),
            Message::Distance { cell } => {
                let studies = self.studies(&subject);
                let heat = studies.heat(&Task::of(&subject, subject.figure()?.maze()));
                Ok(json!({ "text": heat.and_then(|heat| heat.describe(cell.into())) }))
            }
            Message::Reveal { version, .. } if version != subject.revision.version => {
                Ok(json!({ "stale": true }))
            }
            Message::Reveal { cell, .. } => {
                Ok(reveal(host, &subject, cell.into()).unwrap_or(json!({})))
            }
            Message::Paint {
                version,
                brush,
                cells,
                convert,
            } => self.paint(
                host,
                version,
                &brush,
                &cells.into_iter().map(Into::into).collect::<Vec<_>>(),
                convert,
            ),
            Message::Export { format } => export::export(&subject, &format),
            Message::New { rows, cols, fill } => {
                let file = file()?;
                file.replace_text(&new_maze::text(rows, cols, &fill, file.random_seed())?)?;
                note(None)
            }
            Message::Undo => {
                file()?.undo();
                note(None)
            }
            Message::Redo => {
                file()?.redo();
                note(None)
            }
            Message::Reload => {
                file()?.reload()?;
                note(None)
            }
            Message::Save => note(Some(format!("Saved {}.", file()?.save()?))),
            Message::Copy => {
                let path = file()?.switch_to_mdl_copy()?;
                note(Some(format!("Now editing the copy, {path}.")))
            }
        }
    }

    fn studies(&self, subject: &ShownFile) -> Arc<Studies> {
        let revision = (subject.revision.key.clone(), subject.revision.version);
        let mut kept = self.studies.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|(known, _)| *known != revision);
        Arc::clone(&kept.get_or_insert_with(|| (revision, Arc::default())).1)
    }

    fn paint(
        &self,
        host: &dyn Host,
        version: i64,
        brush: &str,
        cells: &[Cell],
        convert: bool,
    ) -> Result<Value, String> {
        let mut strokes = self.strokes.lock().unwrap_or_else(PoisonError::into_inner);
        let mut subject = host.shown_file()?;
        if strokes.as_ref().is_some_and(|run| {
            run.revisions.last() == Some(&(subject.revision.key.clone(), subject.revision.version))
        }) {
            let edited = subject.revision;
            host.wait_for_sync(&edited);
            subject = host.shown_file()?;
            if subject.revision == edited {
                *strokes = None;
                return Ok(json!({ "stale": true }));
            }
        }
        let document = subject.document().ok_or(state::ONLY_MDL)?;
        strokes.take_if(|run| run.result != *document.source());
        let follows_run = strokes.as_ref().is_some_and(|run| {
            run.revisions
                .contains(&(subject.revision.key.clone(), version))
        });
        if version != subject.revision.version && !follows_run {
            return Ok(json!({ "stale": true }));
        }

        let brush = brushes::by_id(subject.figure()?, brush).ok_or("there is no such brush")?;
        let conversion = if convert {
            Conversion::Allowed
        } else {
            Conversion::Forbidden
        };
        let edits = match paint(document, brush, cells, conversion) {
            Err(Refusal::NeedsRows) => {
                return Ok(
                    json!({ "offer": "Paths can only open cells. Convert the maze to rows, and paint it?" }),
                );
            }
            Err(Refusal::Because(reason)) => return Err(reason),
            Ok(edits) if edits.is_empty() => return Ok(json!({})),
            Ok(edits) => edits,
        };
        let result = document.with_edits(&edits).source().clone();
        if !host.edit(subject.revision.version, edits)? {
            return Ok(json!({ "stale": true }));
        }
        let mut revisions = strokes.take().map(|run| run.revisions).unwrap_or_default();
        revisions.push((subject.revision.key.clone(), subject.revision.version));
        *strokes = Some(Strokes { revisions, result });
        Ok(json!({}))
    }
}

fn reveal(host: &dyn Host, subject: &ShownFile, cell: Cell) -> Option<Value> {
    let document = subject.document()?;
    let at = origin(document, cell)?;
    let line = document.source().line(at.line)?;
    let text: String = line.slice(line.code).chars().take(80).collect();
    Some(json!({ "line": at.line + 1, "text": text, "range": host.reveal(at) }))
}
