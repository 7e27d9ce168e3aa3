//! The workspace's folders, and what the server and the survey of them tell each other.

use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;

use mdl_workspace::Waker;
use tower_lsp::lsp_types as lsp;

use crate::uris::file_path;

#[derive(Default)]
pub struct Folders {
    pub paths: BTreeSet<PathBuf>,
    /// Whether the client tells us of changes inside them.
    client_watches: bool,
    /// The files that were closed since the last look. Their diagnostics have been cleared.
    pub closed: HashSet<PathBuf>,
    /// The mazes that name a sprite.
    pub with_sprites: Vec<PathBuf>,
    pub has_ended: bool,
    waker: Option<Waker>,
}

impl Folders {
    pub fn set_first(&mut self, params: &lsp::InitializeParams) {
        match &params.workspace_folders {
            Some(folders) => self.change(folders, &[]),
            None => self
                .paths
                .extend(params.root_uri.as_ref().and_then(file_path)),
        }
    }

    pub fn change(&mut self, added: &[lsp::WorkspaceFolder], removed: &[lsp::WorkspaceFolder]) {
        for path in removed.iter().filter_map(|folder| file_path(&folder.uri)) {
            self.paths.remove(&path);
        }
        self.paths
            .extend(added.iter().filter_map(|folder| file_path(&folder.uri)));
        self.look_again();
    }

    pub fn set_waker(&mut self, waker: Waker) {
        self.waker = Some(waker);
    }

    pub fn set_client_watches(&mut self, client_watches: bool) {
        self.client_watches = client_watches;
        self.look_again();
    }

    pub fn watched_by_client(&self) -> BTreeSet<PathBuf> {
        if self.client_watches {
            self.paths.clone()
        } else {
            BTreeSet::new()
        }
    }

    pub fn end(&mut self) {
        self.has_ended = true;
        self.look_again();
    }

    pub fn look_again(&self) {
        if let Some(waker) = &self.waker {
            waker.wake();
        }
    }
}
