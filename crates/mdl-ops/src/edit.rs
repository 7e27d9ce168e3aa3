//! Reshapes a maze of any format, by way of its MDL text.

use std::sync::Arc;

use mdl_formats::Format;
use mdl_ide::Document;
pub use mdl_ide::reshape::Change;
use mdl_ide::reshape::{is_possible, reshape};
use mdl_syntax::code::Code;
use mdl_syntax::encoding::decode;
use mdl_syntax::{Severity, Source};

use crate::OpenedMaze;
use crate::convert::{ConvertError, ConvertOptions, convert};
use crate::open::{OpenOptions, TextKind};

pub struct Edited {
    /// The same document if the changes make no difference.
    pub document: Arc<Document>,
    /// The first warning of each kind that the changes have brought.
    pub notes: Vec<String>,
}

/// Such as "cannot delete row 0: it would drop the entrance at c(0,1)".
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct EditError(String);

/// Makes the changes in their order: all of them, or none.
pub fn edit(before: &Arc<Document>, changes: &[Change]) -> Result<Edited, EditError> {
    let document = reshape(before, changes).map_err(EditError)?;
    let [old, new] = [before, &document].map(|document| &document.analysis().findings);
    let mut notes = Vec::new();
    for &code in Code::ALL
        .iter()
        .filter(|&&code| new.count(code) > old.count(code))
    {
        let first = new
            .diagnostics
            .iter()
            .find(|found| found.code() == code.name());
        if let Some(found) = first
            && found.severity() != Severity::Hint
        {
            notes.push(found.message());
        }
    }
    Ok(Edited { document, notes })
}

/// The file's text, if it is MDL without errors. Opening it as a maze would check it twice.
pub fn own_document(bytes: Vec<u8>, options: &OpenOptions) -> Option<Arc<Document>> {
    let (text, encoding) = decode(bytes).ok()?;
    let is_mdl = match options.from {
        Some(format) => format == Format::Mdl,
        None => TextKind::of(&options.name, &text) == TextKind::Maze(Format::Mdl),
    };
    if !is_mdl {
        return None;
    }
    let document = options.document(Source::parse(&text), encoding);
    is_possible(&document).then(|| Arc::new(document))
}

/// A text for a maze of another format.
pub fn new_document(maze: &OpenedMaze, options: &OpenOptions) -> Result<Document, ConvertError> {
    let to_mdl = ConvertOptions {
        to: Format::Mdl,
        keeps_paths: true,
    };
    convert(maze, &to_mdl)?.into_document(options)
}
