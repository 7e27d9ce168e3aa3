//! What the server remembers between messages: the open documents and the settings.

use std::collections::{HashMap, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use mdl_ide::Document;
use mdl_syntax::encoding::Encoding;
use mdl_syntax::{FileKind, Source};
use mdl_workspace::{Basis, Workspace, read_bytes};
use tower_lsp::lsp_types::{self as lsp, Url};

use crate::config::Config;
use crate::folders::Folders;
use crate::pages::{Page, PageKey};
use crate::positions::Positions;
use crate::saved::Saved;
use crate::snapshot::Snapshot;
use crate::supports::Supports;
use crate::uris::{DocumentKey, file_path, place_on_disk};

#[derive(Default)]
pub struct State {
    pub supports: Arc<Supports>,
    /// From `initializationOptions`. It holds wherever later settings say nothing.
    pub initial_config: Config,
    /// The document that the user last opened, changed or moved the cursor in.
    pub last_touched: Option<Url>,
    pub pages: HashMap<PageKey, Page>,
    pub folders: Folders,
    config: Config,
    workspace: Workspace,
    documents: HashMap<DocumentKey, Snapshot>,
    /// How many documents have been opened so far.
    openings: u64,
    /// The documents whose published diagnostics are out of date, oldest first.
    stale: VecDeque<Url>,
}

/// A document whose published diagnostics are out of date.
pub enum Stale {
    Open(Snapshot),
    Closed(Url),
}

/// What the survey needs to know of an open document.
pub struct OpenFile {
    pub uri: Url,
    pub path: Option<PathBuf>,
    pub sprite_names: Vec<String>,
    pub basis: Basis,
}

impl State {
    pub fn new(workspace: Workspace) -> Self {
        Self {
            workspace,
            ..Self::default()
        }
    }

    /// It reads each `mdl.toml` anew.
    pub fn workspace(&self) -> Workspace {
        self.workspace.renewed()
    }

    pub fn is_open(&self, uri: &Url) -> bool {
        self.documents.contains_key(&DocumentKey::of(uri))
    }

    pub fn snapshots(&self) -> Vec<Snapshot> {
        self.documents.values().cloned().collect()
    }

    pub fn open_files(&self) -> Vec<OpenFile> {
        let open_file = |snapshot: &Snapshot| OpenFile {
            uri: snapshot.uri.clone(),
            path: place_on_disk(&snapshot.uri),
            sprite_names: snapshot.document.sprite_names(),
            basis: snapshot.basis.clone(),
        };
        self.documents.values().map(open_file).collect()
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn snapshot(&self, uri: &Url) -> Option<Snapshot> {
        self.documents.get(&DocumentKey::of(uri)).cloned()
    }

    pub fn open(&mut self, item: lsp::TextDocumentItem) {
        let uri = item.uri;
        let (document, basis) = settle(&self.workspace, &uri, Source::parse(&item.text));
        let lone_cr = self.supports.quirks.lone_cr(&item.text);

        self.openings += 1;
        let snapshot = Snapshot {
            uri: uri.clone(),
            version: item.version,
            opening: self.openings,
            basis,
            rechecks: 0,
            cursor: None,
            saved: Saved::new(Arc::clone(&document)),
            document,
            positions: Positions::new(&item.text, self.supports.units, lone_cr),
            supports: Arc::clone(&self.supports),
        };
        self.documents.insert(DocumentKey::of(&uri), snapshot);
        self.touch(&uri);
        self.folders.look_again();
    }

    pub fn change(
        &mut self,
        uri: &Url,
        version: i32,
        changes: Vec<lsp::TextDocumentContentChangeEvent>,
    ) {
        let Some(snapshot) = self.documents.get_mut(&DocumentKey::of(uri)) else {
            return;
        };
        let document = Arc::make_mut(&mut snapshot.document);
        let mut spans_lines = false;
        for change in changes {
            let edit = snapshot.positions.apply(change);
            spans_lines |= edit.start.line != edit.end.line;
            document.edit(&edit);
        }
        snapshot.version = version;
        check_again(snapshot);

        // An editor that reloads a file does not say so. It replaces whole lines.
        let bytes = snapshot.positions.byte_count();
        if spans_lines && is_on_disk(snapshot, bytes) {
            snapshot.saved.reset(&snapshot.document);
        } else {
            snapshot.saved.follow(&snapshot.document, bytes);
        }
        self.touch(uri);
    }

    pub fn save(&mut self, uri: &Url) {
        let Some(snapshot) = self.documents.get_mut(&DocumentKey::of(uri)) else {
            return;
        };
        // The text is the same, but a change to its project may have gone unheard.
        settle_again(&self.workspace, snapshot);
        snapshot.saved.reset(&snapshot.document);
        self.touch(uri);
        self.folders.look_again();
    }

    /// After its `mdl.toml` or a sprite has changed.
    pub fn recheck(&mut self, uri: &Url) {
        if let Some(snapshot) = self.documents.get_mut(&DocumentKey::of(uri)) {
            settle_again(&self.workspace, snapshot);
            self.mark_stale(uri);
        }
    }

    fn touch(&mut self, uri: &Url) {
        self.mark_stale(uri);
        self.last_touched = Some(uri.clone());
    }

    pub fn move_cursor(&mut self, uri: &Url, position: lsp::Position) {
        if let Some(snapshot) = self.documents.get_mut(&DocumentKey::of(uri)) {
            snapshot.cursor = Some(position);
            self.last_touched = Some(uri.clone());
        }
    }

    pub fn close(&mut self, uri: &Url) {
        let key = DocumentKey::of(uri);
        let Some(closed) = self.documents.remove(&key) else {
            return;
        };
        self.mark_stale(&closed.uri);
        if self.last_touched.as_ref().map(DocumentKey::of) == Some(key) {
            let newest = self.documents.values().max_by_key(|open| open.opening);
            self.last_touched = newest.map(|open| open.uri.clone());
        }
    }

    pub fn set_config(&mut self, config: Config) {
        self.workspace.wishes = config.wishes.clone();
        for snapshot in self.snapshots() {
            self.recheck(&snapshot.uri);
        }
        self.folders.look_again();
        self.config = config;
    }

    pub fn next_stale(&mut self) -> Option<Stale> {
        let uri = self.stale.pop_front()?;
        match self.snapshot(&uri) {
            Some(snapshot) => Some(Stale::Open(snapshot)),
            None => Some(Stale::Closed(uri)),
        }
    }

    fn mark_stale(&mut self, uri: &Url) {
        if !self.stale.contains(uri) {
            self.stale.push_back(uri.clone());
        }
    }
}

/// The text with the options that hold for it now, and what those came from.
fn settle(workspace: &Workspace, uri: &Url, source: Source) -> (Arc<Document>, Basis) {
    let workspace = workspace.renewed();
    let path = place_on_disk(uri);
    let mut options = workspace.options_for(path.as_deref());
    // A document that is not on this disk still has a name, which tells a config from a maze.
    options.name = uri.path().into();
    let document = options.document(source, Encoding::default());
    let basis = Basis::of(&workspace, path.as_deref(), &document.sprite_names());
    (Arc::new(document), basis)
}

fn settle_again(workspace: &Workspace, snapshot: &mut Snapshot) {
    let (document, basis) = settle(workspace, &snapshot.uri, snapshot.document.source().clone());
    snapshot.rechecks += u64::from(basis != snapshot.basis);
    snapshot.document = document;
    snapshot.basis = basis;
}

/// Drops what is known of the document's faults, so that it is checked anew.
fn check_again(snapshot: &mut Snapshot) {
    let document = Arc::make_mut(&mut snapshot.document);
    let lines = document.source().lines().iter().map(|line| &*line.text);
    let kind = FileKind::of(Path::new(snapshot.uri.path()), lines);
    // Touching the options is what drops the analysis.
    document.options_mut().kind = kind;
}

/// Whether its file holds the document's text, which has so many bytes.
fn is_on_disk(snapshot: &Snapshot, bytes: usize) -> bool {
    let Some(path) = file_path(&snapshot.uri) else {
        return false;
    };
    path.metadata().is_ok_and(|file| file.len() == bytes as u64)
        && read_bytes(&path)
            .is_ok_and(|file| file == snapshot.document.source().to_string().as_bytes())
}
