//! Turns strokes and reshapings into edits, and drops those that were drawn on a text that has since changed.

use mdl_core::Cell;
use mdl_ide::edits::edits_to;
use mdl_ide::paint::{Conversion, Refusal, paint};
use mdl_ops::edit::{Change, edit};
use mdl_syntax::Source;
use mdl_syntax::text::capitalized;

use crate::brushes;
use crate::host::Host;
use crate::message::Stroke;
use crate::reply::Reply;
use crate::shown::{Revision, ShownFile};

pub const ONLY_MDL: &str = "Only MDL can be painted.";
const OFFER_TO_CONVERT: &str =
    "Only rows can hold terrain. Convert the maze to rows, and paint it?";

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
    pub async fn paint(&mut self, host: &dyn Host, stroke: &Stroke) -> Result<Reply, String> {
        let Some(shown) = self.file_if_current(host, stroke.version)? else {
            return Ok(Reply::STALE);
        };
        let document = shown.content.document().ok_or(ONLY_MDL)?;

        // Work out the edits.
        let brush = brushes::by_id(shown.content.figure()?, &stroke.brush)
            .ok_or_else(|| format!("unknown brush `{}`", stroke.brush))?;
        let cells: Vec<Cell> = stroke.cells.iter().copied().map(Cell::from).collect();
        let conversion = if stroke.convert {
            Conversion::Allowed
        } else {
            Conversion::Forbidden
        };
        let edits = match paint(document, brush, stroke.tool.into(), &cells, conversion) {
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
        let was_applied = host.edit(shown.revision.version, edits).await?;
        if !was_applied {
            return Ok(Reply::STALE);
        }
        self.edited.push(shown.revision);
        self.result = Some(result);
        Ok(Reply::Empty {})
    }

    pub async fn reshape(
        &mut self,
        host: &dyn Host,
        changes: &str,
        version: i64,
    ) -> Result<Reply, String> {
        let Some(shown) = self.file_if_current(host, version)? else {
            return Ok(Reply::STALE);
        };
        let document = shown.content.document().ok_or(ONLY_MDL)?;
        let changes = Change::parse_all(changes)?;
        let edited = edit(document, &changes)
            .map_err(|error| format!("{}.", capitalized(&error.to_string())))?;
        let result = edited.document.source();
        let edits = edits_to(document.source(), &result.to_string());
        if !edits.is_empty() {
            if changes.iter().any(|change| change.moves_cells()) {
                host.expect_reshaping(result);
            }
            if !host.edit(shown.revision.version, edits).await? {
                return Ok(Reply::STALE);
            }
            // The cells have moved, so a stroke that was drawn before must not follow this.
            self.edited = vec![shown.revision];
            self.result = None;
        }
        Ok(Reply::Empty {})
    }

    /// `None` if anything but a stroke has changed the text since this version.
    fn file_if_current(
        &mut self,
        host: &dyn Host,
        version: i64,
    ) -> Result<Option<ShownFile>, String> {
        // Let the host catch up with the last stroke.
        let mut shown = host.shown_file()?;
        if self.was_last_edited(&shown.revision) {
            host.wait_for_sync(&shown.revision);
            shown = host.shown_file()?;
            if self.was_last_edited(&shown.revision) {
                self.forget();
                return Ok(None);
            }
        }

        let document = shown.content.document().ok_or(ONLY_MDL)?;
        if self.result.as_ref() != Some(document.source()) {
            self.forget();
        }
        let drawn_on = Revision {
            version,
            ..shown.revision.clone()
        };
        if drawn_on != shown.revision && !self.edited.contains(&drawn_on) {
            return Ok(None);
        }

        Ok(Some(shown))
    }

    fn was_last_edited(&self, revision: &Revision) -> bool {
        self.edited.last() == Some(revision)
    }

    fn forget(&mut self) {
        *self = Self::default();
    }
}
