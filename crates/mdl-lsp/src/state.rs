//! The open documents.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use mdl_ide::Document;
use mdl_render::Figure;
use mdl_syntax::encoding::Encoding;
use mdl_syntax::{FileKind, Source};
use mdl_workspace::Workspace;
use tower_lsp::lsp_types::{self as lsp, Url};

use crate::browser::{Page, PageKey};
use crate::capabilities::Supports;
use crate::config::Config;
use crate::failure::{Failure, Reason};
use crate::positions::Positions;

/// One version of an open document, with all that a request needs to know. Cloning it is cheap.
#[derive(Clone)]
pub struct Snapshot {
    pub uri: Url,
    pub version: i32,
    /// Tells this document from one that had its URI before, whose versions it may repeat.
    pub opening: u64,
    pub cursor: Option<lsp::Position>,
    pub document: Arc<Document>,
    pub positions: Positions,
    pub supports: Arc<Supports>,
}

impl Snapshot {
    /// The figure as far as it is known, errors or not.
    pub fn figure(&self) -> Result<&Figure, Failure> {
        self.document
            .figure()
            .map_err(|why| Failure::new(Reason::HasErrors, why))
    }
}

#[derive(Default)]
pub struct State {
    pub supports: Arc<Supports>,
    /// From `initializationOptions`: what holds where later settings say nothing.
    pub initial_config: Config,
    pub last_touched: Option<Url>,
    pub pages: HashMap<PageKey, Page>,
    openings: u64,
    config: Config,
    workspace: Workspace,
    open: HashMap<Key, Snapshot>,
    /// The documents whose published diagnostics are out of date, oldest first.
    stale: Vec<Url>,
}

/// Clients spell one file's URI in several ways, with and without percent signs.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    File(PathBuf),
    Other(Url),
}

impl From<&Url> for Key {
    fn from(uri: &Url) -> Self {
        file_path(uri).map_or_else(|| Self::Other(uri.clone()), Self::File)
    }
}

pub fn file_path(uri: &Url) -> Option<PathBuf> {
    (uri.scheme() == "file").then(|| uri.to_file_path().ok())?
}

/// Where the document's sprites are looked for. VS Code names a file's earlier version `git:` and the file's path.
pub fn place_on_disk(uri: &Url) -> Option<PathBuf> {
    if uri.scheme() == "git" {
        return file_path(&Url::parse(&format!("file://{}", uri.path())).ok()?);
    }
    file_path(uri)
}

/// Whether a sprite that we do not find is missing. That of a document from elsewhere may well be there with it.
pub fn can_see_sprites(uri: &Url) -> bool {
    matches!(uri.scheme(), "file" | "untitled")
}

impl State {
    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn get(&self, uri: &Url) -> Option<Snapshot> {
        self.open.get(&uri.into()).cloned()
    }

    pub fn open(&mut self, item: lsp::TextDocumentItem) {
        let mut options = self
            .workspace
            .options_for(place_on_disk(&item.uri).as_deref());
        // A document that is not on this disk still has a name, which tells a config from a maze.
        options.name = item.uri.path().into();
        let document = options.document(Source::parse(&item.text), Encoding::default());
        self.mark_stale(&item.uri);
        self.last_touched = Some(item.uri.clone());
        self.openings += 1;
        let snapshot = Snapshot {
            opening: self.openings,
            cursor: None,
            positions: Positions::new(
                &item.text,
                self.supports.units,
                self.supports.quirks.lone_cr(&item.text),
            ),
            uri: item.uri,
            version: item.version,
            document: Arc::new(document),
            supports: Arc::clone(&self.supports),
        };
        self.open.insert((&snapshot.uri).into(), snapshot);
    }

    /// Applies the changes. Even without any the document is checked anew, as a sprite may have changed.
    pub fn change(
        &mut self,
        uri: &Url,
        version: Option<i32>,
        changes: Vec<lsp::TextDocumentContentChangeEvent>,
    ) {
        let Some(open) = self.open.get_mut(&uri.into()) else {
            return;
        };
        let document = Arc::make_mut(&mut open.document);
        for change in changes {
            document.edit(&open.positions.apply(change));
        }
        document.options_mut().kind = kind_of(uri, document.source());
        open.version = version.unwrap_or(open.version);
        self.last_touched = Some(uri.clone());
        self.mark_stale(uri);
    }

    pub fn move_cursor(&mut self, uri: &Url, position: lsp::Position) {
        if let Some(open) = self.open.get_mut(&uri.into()) {
            open.cursor = Some(position);
            self.last_touched = Some(uri.clone());
        }
    }

    pub fn close(&mut self, uri: &Url) {
        if let Some(closed) = self.open.remove(&uri.into()) {
            if self
                .last_touched
                .as_ref()
                .is_some_and(|last| self.get(last).is_none())
            {
                self.last_touched = self
                    .open
                    .values()
                    .max_by_key(|open| open.opening)
                    .map(|open| open.uri.clone());
            }
            self.mark_stale(&closed.uri);
        }
    }

    /// Says whether that changed anything.
    pub fn configure(&mut self, config: Config) -> bool {
        if config == self.config {
            return false;
        }
        for open in self.open.values_mut() {
            Arc::make_mut(&mut open.document).options_mut().levels = config.levels.clone();
        }
        for uri in self
            .open
            .values()
            .map(|open| open.uri.clone())
            .collect::<Vec<_>>()
        {
            self.mark_stale(&uri);
        }
        self.workspace.levels = config.levels.clone();
        self.config = config;
        true
    }

    /// The next document whose diagnostics are due, without a snapshot if it was closed.
    pub fn next_stale(&mut self) -> Option<(Url, Option<Snapshot>)> {
        let uri = (!self.stale.is_empty()).then(|| self.stale.remove(0))?;
        let snapshot = self.get(&uri);
        Some((uri, snapshot))
    }

    fn mark_stale(&mut self, uri: &Url) {
        if !self.stale.contains(uri) {
            self.stale.push(uri.clone());
        }
    }
}

fn kind_of(uri: &Url, source: &Source) -> FileKind {
    FileKind::of(
        Path::new(uri.path()),
        source.lines().iter().map(|line| &*line.text),
    )
}
