//! The file that the preview shows, at one moment.

use std::sync::Arc;

use mdl_ide::Document;
use mdl_ide::forks::Baseline;
use mdl_ops::OpenedMaze;
use mdl_ops::open::Original;
use mdl_render::Figure;
use mdl_syntax::Position;

#[derive(Clone)]
pub struct ShownFile {
    /// The file's name, without its folder.
    pub name: String,
    pub revision: Revision,
    pub content: Content,
    /// What its forks are compared with, if someone types in it.
    pub saved: Option<Baseline>,
    pub cursor: Option<Position>,
}

/// Names one version of one document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revision {
    /// The same for every version of one document.
    pub key: String,
    pub version: i64,
    /// Counts up when the text stays, but its `mdl.toml` or a sprite changes.
    pub rechecks: u64,
}

#[derive(Clone)]
pub enum Content {
    /// An MDL text, which may have errors.
    Mdl(Arc<Document>),
    /// A maze in another format. It can be shown, but not painted.
    Foreign(Arc<OpenedMaze>),
    /// Why there is no maze.
    Nothing(String),
}

impl Content {
    /// The text, if it is MDL.
    pub fn document(&self) -> Option<&Arc<Document>> {
        match self {
            Self::Mdl(document) => Some(document),
            Self::Foreign(_) | Self::Nothing(_) => None,
        }
    }

    pub(crate) fn original(&self) -> Option<&Original> {
        match self {
            Self::Foreign(maze) => maze.original.as_ref(),
            Self::Mdl(_) | Self::Nothing(_) => None,
        }
    }

    /// What to draw, or why there is nothing. It lacks the endpoints that a text only implies.
    pub fn figure(&self) -> Result<&Figure, String> {
        match self {
            Self::Mdl(document) => document.figure(),
            Self::Foreign(maze) => Ok(&maze.figure),
            Self::Nothing(reason) => Err(reason.clone()),
        }
    }
}

impl ShownFile {
    /// The name without its extension.
    pub(crate) fn stem(&self) -> &str {
        match self.name.rsplit_once('.') {
            Some((stem, _extension)) => stem,
            None => &self.name,
        }
    }
}
