//! The edits that reshape a document, for `mdl.edit` and for the code actions.

use mdl_ide::edits::edits_to;
use mdl_ops::edit::{Change, edit};
use mdl_syntax::Edit;

use crate::failure::{Failure, Reason};
use crate::snapshot::Snapshot;

pub struct Reshaping {
    pub edits: Vec<Edit>,
    pub notes: Vec<String>,
}

pub fn reshape(snapshot: &Snapshot, changes: &[Change]) -> Result<Reshaping, Failure> {
    let reason = match snapshot.document.first_fault() {
        Some(_) => Reason::HasErrors,
        None => Reason::Impossible,
    };
    let edited = edit(&snapshot.document, changes).map_err(|error| Failure::new(reason, error))?;
    let [old, new] = [&snapshot.document, &edited.document].map(|document| document.source());
    let edits = edits_to(old, &new.to_string());
    if !edits.is_empty() && changes.iter().any(|change| change.moves_cells()) {
        snapshot.saved.expect_reshaping(old, new);
    }
    Ok(Reshaping {
        edits,
        notes: edited.notes,
    })
}
