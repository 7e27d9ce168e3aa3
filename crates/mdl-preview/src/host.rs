//! What the preview needs from whoever holds the maze.

use futures::future::BoxFuture;
use mdl_syntax::{Edit, Location, Source};
use serde::Serialize;
use serde_json::Value;

use crate::shown::{Revision, ShownFile};

/// Whoever holds the maze: an editor, or `mdl preview` itself. Its methods may block.
pub trait Host: Send + Sync {
    fn shown_file(&self) -> Result<ShownFile, String>;

    /// Makes the edits as one step if the text is still of this version, and says whether it did.
    /// It waits for an editor without blocking, since in WebAssembly no answer could arrive.
    fn edit(&self, version: i64, edits: Vec<Edit>) -> BoxFuture<'_, Result<bool, String>>;

    /// The next edit gives this text by reshaping, so the forks that it moves are meant to.
    fn expect_reshaping(&self, _result: &Source) {}

    /// Waits until [`Self::shown_file`] is past a revision that [`Self::edit`] has changed. An
    /// editor reports its new text a little later, and may never do so, so this may give up.
    fn wait_for_sync(&self, edited: &Revision);

    /// Moves the cursor there. The result reaches the page's host as `range`.
    fn reveal(&self, at: Location) -> Value;

    /// `None` if an editor looks after the file.
    fn file_actions(&self) -> Option<&dyn FileActions> {
        None
    }
}

/// What the page can do with a file that no editor looks after. Errors are shown to the user.
pub trait FileActions {
    fn status(&self) -> FileStatus;

    /// The seed for the next generated maze.
    fn random_seed(&self) -> u64;

    /// Replaces the whole text, as one step that can be undone.
    fn replace_text(&self, text: &str) -> Result<(), String>;

    fn undo(&self);

    fn redo(&self);

    /// Looks at the disk, and follows it unless that would lose unsaved changes.
    fn follow_disk(&self);

    /// Reads the file again, in place of any unsaved changes.
    fn reload(&self) -> Result<(), String>;

    /// Returns the file's path, as the user should see it.
    fn save(&self) -> Result<String, String>;

    /// Writes a `.maze` copy of a maze in another format, and shows that. Returns the copy's path.
    fn switch_to_mdl_copy(&self) -> Result<String, String>;
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct FileStatus {
    /// Whether there are unsaved changes.
    pub modified: bool,
    pub changed_on_disk: bool,
    pub deleted: bool,
    /// Whether MDL may be saved under the file's name.
    pub is_mdl: bool,
    /// Why [`FileActions::switch_to_mdl_copy`] would fail.
    pub why_no_copy: Option<String>,
    pub can_undo: bool,
    pub can_redo: bool,
}
