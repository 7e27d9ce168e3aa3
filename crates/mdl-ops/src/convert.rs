//! A maze as the text of a format that can be read again.

use mdl_formats::Format;
pub use mdl_formats::internal::LostLine;
use mdl_formats::internal::{is_too_large, loss_note, lost_line};
use mdl_ide::Document;
use mdl_ide::refactor::Refactor;
use mdl_syntax::Source;
use mdl_syntax::encoding::decode;

use crate::OpenedMaze;
use crate::open::OpenOptions;

#[derive(Clone, Copy, Debug)]
pub struct ConvertOptions {
    pub to: Format,
    /// `mdl` means rows. With this, an MDL text in paths stays in paths.
    pub keeps_paths: bool,
}

#[derive(Clone, Debug)]
pub struct Converted {
    /// An edited MDL text keeps its encoding. All else is UTF-8.
    pub bytes: Vec<u8>,
    /// What the text lacks.
    pub notes: Vec<String>,
    /// `None` if the text was made by editing the maze's own, which keeps all of it.
    rewritten: Option<Rewritten>,
}

#[derive(Clone, Copy, Debug)]
struct Rewritten {
    from: Format,
    to: Format,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum ConvertError {
    /// The format cannot hold the maze.
    #[error("{0}")]
    Unfit(String),
    #[error("{0}")]
    TooLarge(String),
}

pub fn convert(maze: &OpenedMaze, options: &ConvertOptions) -> Result<Converted, ConvertError> {
    if let Some(document) = &maze.document
        && let Some(text) = edited_text(document, options)?
    {
        let bytes = document.options().encoding.encode(text);
        // A maze of another format may have been given an MDL text, which is not its own.
        let rewritten = (maze.format != Format::Mdl).then_some(Rewritten {
            from: maze.format,
            to: options.to,
        });
        return Ok(Converted {
            bytes,
            notes: Vec::new(),
            rewritten,
        });
    }

    let written = mdl_formats::write(&maze.figure, options.to).map_err(|error| {
        if is_too_large(&error) {
            ConvertError::TooLarge(error.to_string())
        } else {
            ConvertError::Unfit(error.to_string())
        }
    })?;
    let mut notes: Vec<String> = loss_note(&written).into_iter().collect();
    if maze.water.is_some() {
        notes.push("the water becomes walls".into());
    }
    let rewritten = Some(Rewritten {
        from: maze.format,
        to: options.to,
    });
    let mut text = written.into_text();
    if let Some(comment) = &maze.origin_comment
        && matches!(options.to, Format::Mdl | Format::MdlPaths)
    {
        text.insert_str(0, &format!("{comment}\n"));
    }
    Ok(Converted {
        bytes: text.into(),
        notes,
        rewritten,
    })
}

/// The MDL text with its cells laid as the format asks. `None` if the format cannot keep its
/// comments and settings.
fn edited_text(
    document: &Document,
    options: &ConvertOptions,
) -> Result<Option<String>, ConvertError> {
    let source = document.source();
    let refactor = match options.to {
        Format::Mdl if options.keeps_paths => return Ok(Some(source.to_string())),
        Format::Mdl => Refactor::ToRows,
        Format::MdlPaths => Refactor::ToPaths,
        _ => return Ok(None),
    };
    if !refactor.applies(document) {
        // Either it is laid that way already, or its rows have terrain, which paths cannot lay.
        let needs_rows = options.to == Format::MdlPaths && source.has_rows();
        return Ok(if needs_rows {
            None
        } else {
            Some(source.to_string())
        });
    }
    match refactor.edits(document) {
        Ok(Some(edits)) => Ok(Some(source.text_with(&edits))),
        Ok(None) => Ok(None),
        Err(error) => Err(ConvertError::TooLarge(error.to_string())),
    }
}

impl Converted {
    /// For a text that was converted to MDL.
    pub(crate) fn into_document(self, options: &OpenOptions) -> Result<Document, ConvertError> {
        let (text, encoding) =
            decode(self.bytes).map_err(|error| ConvertError::Unfit(error.to_string()))?;
        Ok(options.document(Source::parse(&text), encoding))
    }

    /// Whether it was made by editing the maze's own text, and so may take that one's place.
    pub fn keeps_the_source(&self) -> bool {
        self.rewritten.is_none()
    }

    /// The first line of the maze's own text that would be lost if this took its place.
    pub fn lost_line(&self, old_text: &str) -> Option<LostLine> {
        let Rewritten { from, to } = self.rewritten?;
        lost_line(old_text, from, &self.bytes, to)
    }
}
