//! The file that the preview shows, at one moment.

use std::sync::Arc;

use mdl_formats::Format;
use mdl_ide::Document;
use mdl_render::Figure;
use mdl_syntax::Position;

#[derive(Clone)]
pub struct ShownFile {
    /// The file's name, without its folder.
    pub name: String,
    pub revision: Revision,
    pub content: Content,
    pub cursor: Option<Position>,
}

/// Names one version of one document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revision {
    /// The same for every version of one document.
    pub key: String,
    pub version: i64,
}

#[derive(Clone)]
pub enum Content {
    Mdl(Arc<Document>),
    Foreign(Format, Arc<Figure>),
    /// Why there is no maze.
    Nothing(String),
}

impl ShownFile {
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
