//! The host when there is no editor: one file on disk, with its unsaved changes.

mod content;
mod disk;
mod history;
mod open_file;
mod rescue;

use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use futures::future::BoxFuture;
use mdl_formats::Format;
use mdl_ops::open::Hints;
use mdl_preview::{FileActions, FileStatus, Host, Revision, ShownFile};
use mdl_syntax::{Edit, Location, Position};
use mdl_workspace::Workspace;
use serde_json::Value;
use tokio::sync::watch;

use self::open_file::OpenFile;
pub use self::rescue::Rescue;

/// Shares the file among threads, and tells the page of each change.
pub struct FileHost {
    file: Mutex<OpenFile>,
    changes: watch::Sender<u64>,
}

impl FileHost {
    /// A `.maze` file need not exist yet.
    pub fn open(
        path: &Path,
        from: Option<Format>,
        hints: Hints,
        workspace: Workspace,
    ) -> Result<Self, String> {
        let file = OpenFile::open(path, from, hints, workspace)?;
        Ok(Self {
            file: Mutex::new(file),
            changes: watch::Sender::new(0),
        })
    }

    /// The choices that were made in reading the file, if there were any.
    pub fn read_as(&self) -> Option<String> {
        match self.file().shown().content {
            mdl_preview::Content::Foreign(maze) => maze.read_as.clone(),
            _ => None,
        }
    }

    /// It counts up whenever the page should ask again.
    pub fn changes(&self) -> watch::Receiver<u64> {
        self.changes.subscribe()
    }

    /// Looks at the disk, and follows it unless that would lose unsaved changes.
    pub fn follow(&self) {
        if self.file().has_new_basis() {
            self.update(OpenFile::recheck);
        }
        if !self.file().has_new_stamp() {
            return;
        }
        // While the file cannot be read, the last maze stays on show.
        _ = self.update(OpenFile::follow_disk);
    }

    /// Before the process ends: keeps unsaved changes, if there are any, in a file of their own.
    pub fn rescue(&self) -> Option<Rescue> {
        let file = self.file();
        Some(rescue::keep(file.unsaved_document()?, file.path()))
    }

    fn file(&self) -> MutexGuard<'_, OpenFile> {
        self.file.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn update<T>(&self, change: impl FnOnce(&mut OpenFile) -> T) -> T {
        let result = change(&mut self.file());
        self.changes.send_modify(|count| *count += 1);
        result
    }

    fn path_text(&self) -> String {
        self.file().path().display().to_string()
    }
}

impl Host for FileHost {
    fn shown_file(&self) -> Result<ShownFile, String> {
        Ok(self.file().shown())
    }

    fn edit(&self, version: i64, edits: Vec<Edit>) -> BoxFuture<'_, Result<bool, String>> {
        Box::pin(async move { Ok(self.update(|file| file.edit(version, &edits))) })
    }

    /// An edit shows at once, so there is nothing to wait for.
    fn wait_for_sync(&self, _edited: &Revision) {}

    fn reveal(&self, at: Location) -> Value {
        self.update(|file| file.move_cursor(Position::new(at.line, at.start)));
        Value::Null
    }

    fn file_actions(&self) -> Option<&dyn FileActions> {
        Some(self)
    }
}

impl FileActions for FileHost {
    fn status(&self) -> FileStatus {
        self.file().status()
    }

    fn random_seed(&self) -> u64 {
        mdl_workspace::fresh_seed()
    }

    fn replace_text(&self, text: &str) -> Result<(), String> {
        self.update(|file| file.replace_text(text))
    }

    fn undo(&self) {
        self.update(OpenFile::undo);
    }

    fn redo(&self) {
        self.update(OpenFile::redo);
    }

    fn follow_disk(&self) {
        self.follow();
    }

    fn reload(&self) -> Result<(), String> {
        self.update(OpenFile::load)
    }

    fn save(&self) -> Result<String, String> {
        self.update(OpenFile::save)?;
        Ok(self.path_text())
    }

    fn switch_to_mdl_copy(&self) -> Result<String, String> {
        self.update(OpenFile::switch_to_mdl_copy)?;
        Ok(self.path_text())
    }
}
