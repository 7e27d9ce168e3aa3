use std::sync::Arc;

use mdl_compiler::Figure;
use mdl_formats::Format;
use mdl_ide::Document;
use mdl_syntax::{Edit, Location, Position};
use serde_json::Value;

use crate::FileHost;

/// Whoever holds the maze: an editor, or the preview itself. Its methods may block.
pub trait Host: Send + Sync {
    fn subject(&self) -> Result<Subject, String>;

    /// Makes the edits as one step if the text is still of this version, and says whether it did.
    fn edit(&self, version: i64, edits: Vec<Edit>) -> Result<bool, String>;

    /// Moves the cursor there. The result reaches the page's host as `range`.
    fn reveal(&self, at: Location) -> Value;

    /// The file, if no editor looks after it.
    fn file(&self) -> Option<&FileHost> {
        None
    }
}

/// What is shown, at one moment.
#[derive(Clone)]
pub struct Subject {
    pub name: String,
    /// The same for every version of one document.
    pub key: String,
    pub version: i64,
    pub content: Content,
    pub cursor: Option<Position>,
}

#[derive(Clone)]
pub enum Content {
    Mdl(Arc<Document>),
    Foreign(Format, Arc<Figure>),
    /// Why there is no maze.
    Nothing(String),
}

impl Subject {
    pub(crate) fn document(&self) -> Option<&Document> {
        if let Content::Mdl(document) = &self.content {
            Some(document)
        } else {
            None
        }
    }

    pub(crate) fn figure(&self) -> Result<&Figure, String> {
        match &self.content {
            Content::Mdl(document) => document.figure(),
            Content::Foreign(_, figure) => Ok(figure),
            Content::Nothing(why) => Err(why.clone()),
        }
    }

    /// The name without its extension.
    pub(crate) fn stem(&self) -> &str {
        self.name
            .rsplit_once('.')
            .map_or(&self.name, |(stem, _)| stem)
    }
}
