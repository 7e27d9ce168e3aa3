//! The file's content now, as it was saved, and before each change.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use mdl_formats::Format;
use mdl_formats::internal::{Options, read};
use mdl_ide::Document;
use mdl_preview::Content;
use mdl_syntax::encoding::Encoding;
use mdl_syntax::{FileKind, Position, Severity, Source};
use mdl_workspace::{Sprites, Stamp};

use super::disk::{check_writable, free_name, is_named_mdl, on_disk, stamp};

const MOST_UNDONE: usize = 200;

/// How the file differs from what was last read or written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Disk {
    Same,
    Changed,
    Deleted,
}

pub struct State {
    pub path: PathBuf,
    pub from: Option<Format>,
    pub content: Content,
    pub version: i64,
    pub cursor: Option<Position>,
    pub encoding: Encoding,
    /// The file as it was last read or written; `None` if there was none.
    pub bytes: Option<Vec<u8>>,
    pub saved: Content,
    pub stamp: Option<Stamp>,
    pub disk: Disk,
    /// Why a maze in another format can have no `.maze` copy.
    pub why_no_copy: Option<String>,
    pub undone: Vec<Arc<Document>>,
    pub earlier: Vec<Arc<Document>>,
    sprites: Arc<Sprites>,
}

pub struct MdlCopy {
    pub path: PathBuf,
    pub text: String,
}

impl State {
    pub fn new(path: &Path, from: Option<Format>) -> Self {
        let nothing = Content::Nothing(String::new());
        Self {
            path: path.into(),
            from,
            content: nothing.clone(),
            version: 0,
            cursor: None,
            encoding: Encoding::default(),
            bytes: None,
            saved: nothing,
            stamp: None,
            disk: Disk::Same,
            why_no_copy: None,
            undone: Vec::new(),
            earlier: Vec::new(),
            sprites: Arc::default(),
        }
    }

    pub fn is_modified(&self) -> bool {
        match (&self.content, &self.saved) {
            (Content::Mdl(now), Content::Mdl(saved)) => now.source() != saved.source(),
            (Content::Mdl(_), _) => true,
            _ => false,
        }
    }

    /// Whether MDL may be saved under its name.
    pub fn is_mdl(&self) -> bool {
        matches!(self.saved, Content::Mdl(_)) || (self.bytes.is_none() && is_named_mdl(&self.path))
    }

    /// Returns the text that was shown before, if there was one: only a text is a step of undo.
    pub fn show(&mut self, content: Content) -> Option<Arc<Document>> {
        self.version += 1;
        self.cursor = None;
        match std::mem::replace(&mut self.content, content) {
            // A clone has the text, but not what was worked out from it.
            Content::Mdl(document) => Some(Arc::new(Document::clone(&document))),
            _ => None,
        }
    }

    /// A change that can be undone.
    pub fn change_to(&mut self, content: Content) {
        let before = self.show(content);
        self.earlier.extend(before);
        self.earlier
            .drain(..self.earlier.len().saturating_sub(MOST_UNDONE));
        self.undone.clear();
    }

    pub fn load(&mut self) -> Result<(), String> {
        self.stamp = stamp(&self.path);
        let bytes = on_disk(&self.path)?;
        let options = Options {
            is_named_mdl: is_named_mdl(&self.path),
            ..Options::default()
        };
        let reading = bytes.clone().map(|bytes| {
            read(bytes, self.from, &options, &mut |name| {
                self.sprites.load(Some(&self.path), name)
            })
        });
        self.encoding = reading
            .as_ref()
            .map(|reading| reading.encoding)
            .unwrap_or_default();
        let content = match reading {
            None => Content::Nothing("This file does not exist yet. Start it with New.".into()),
            Some(reading) => match (reading.source, reading.format.zip(reading.figure)) {
                (Some(source), _) => self.mdl(source),
                (None, Some((format, figure))) if reading.findings.errors == 0 => {
                    Content::Foreign(format, Arc::new(figure))
                }
                _ => {
                    let error = reading
                        .findings
                        .diagnostics
                        .iter()
                        .find(|found| found.severity() == Severity::Error);
                    Content::Nothing(
                        error.map_or("This file holds no maze.".into(), ToString::to_string),
                    )
                }
            },
        };
        self.bytes = bytes;
        self.saved = content.clone();
        self.disk = Disk::Same;
        self.change_to(content);
        self.why_no_copy = self
            .planned_copy()
            .and_then(|copy| check_writable(&copy.path))
            .err();
        if !self.is_mdl() {
            self.earlier.clear();
        }
        Ok(())
    }

    pub fn planned_copy(&self) -> Result<MdlCopy, String> {
        let Content::Foreign(_, figure) = &self.content else {
            return Err("there is no other format to copy".into());
        };
        let written = mdl_formats::write(figure, Format::Mdl).map_err(|error| error.to_string())?;
        Ok(MdlCopy {
            path: free_name(&self.path, "")?,
            text: written.into_text(),
        })
    }

    pub fn mdl(&self, source: Source) -> Content {
        let kind = FileKind::of(&self.path, source.lines().iter().map(|line| &*line.text));
        let (sprites, path) = (Arc::clone(&self.sprites), self.path.clone());
        let options = mdl_compiler::internal::Options {
            kind,
            ..Default::default()
        };
        Content::Mdl(Arc::new(Document::new(
            source,
            options,
            Arc::new(move |name| sprites.load(Some(&path), name)),
        )))
    }
}
