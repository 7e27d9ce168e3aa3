//! Turns strokes into edits, and drops those that were drawn on a text that has since changed.

use mdl_core::Cell;
use mdl_ide::paint::{Conversion, Refusal, paint};
use mdl_syntax::Source;

use crate::brushes;
use crate::host::Host;
use crate::message::Stroke;
use crate::reply::Reply;
use crate::shown::Revision;

pub const ONLY_MDL: &str = "Only MDL can be painted.";
const OFFER_TO_CONVERT: &str = "Paths can only open cells. Convert the maze to rows, and paint it?";

/// The latest strokes, as long as nothing else has changed the text.
///
/// The page learns of each new version a little late. So a quick stroke names a version that an
/// earlier stroke has already changed, and that must not make it stale.
#[derive(Default)]
pub struct RecentStrokes {
    /// What each stroke was applied to, in order.
    edited: Vec<Revision>,
    /// The text that the last one made.
    result: Option<Source>,
}

impl RecentStrokes {
    pub fn paint(&mut self, host: &dyn Host, stroke: &Stroke) -> Result<Reply, String> {
        // Let the host catch up with the last stroke.
        let mut shown = host.shown_file()?;
        if self.was_last_edited(&shown.revision) {
            host.wait_for_sync(&shown.revision);
            shown = host.shown_file()?;
            if self.was_last_edited(&shown.revision) {
                self.forget();
                return Ok(Reply::STALE);
            }
        }

        // Drop the stroke if anything but a stroke has changed the text since it was begun.
        let document = shown.content.document().ok_or(ONLY_MDL)?;
        if self.result.as_ref() != Some(document.source()) {
            self.forget();
        }
        let drawn_on = Revision {
            key: shown.revision.key.clone(),
            version: stroke.version,
        };
        if drawn_on != shown.revision && !self.edited.contains(&drawn_on) {
            return Ok(Reply::STALE);
        }

        // Work out the edits.
        let brush = brushes::by_id(shown.content.figure()?, &stroke.brush)
            .ok_or_else(|| format!("unknown brush `{}`", stroke.brush))?;
        let cells: Vec<Cell> = stroke.cells.iter().copied().map(Cell::from).collect();
        let conversion = if stroke.convert {
            Conversion::Allowed
        } else {
            Conversion::Forbidden
        };
        let edits = match paint(document, brush, &cells, conversion) {
            Ok(edits) => edits,
            Err(Refusal::NeedsRows) => {
                return Ok(Reply::Offer {
                    offer: OFFER_TO_CONVERT,
                });
            }
            Err(Refusal::Because(reason)) => return Err(reason),
        };
        if edits.is_empty() {
            return Ok(Reply::Empty {});
        }

        // Make them, and remember it.
        let result = document.with_edits(&edits).source().clone();
        let was_applied = host.edit(shown.revision.version, edits)?;
        if !was_applied {
            return Ok(Reply::STALE);
        }
        self.edited.push(shown.revision);
        self.result = Some(result);
        Ok(Reply::Empty {})
    }

    fn was_last_edited(&self, revision: &Revision) -> bool {
        self.edited.last() == Some(revision)
    }

    fn forget(&mut self) {
        *self = Self::default();
    }
}
