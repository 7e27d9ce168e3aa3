//! The host when there is no editor: one file on disk, with its unsaved changes.

mod disk;
mod rescue;
mod state;

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use mdl_formats::Format;
use mdl_preview::{Content, FileActions, FileStatus, Host, Revision, ShownFile};
use mdl_syntax::{Edit, Location, Position, Source};
use serde_json::Value;
use tokio::sync::watch;

use self::disk::{on_disk, revise, stamp, write};
pub use self::rescue::Rescue;
use self::state::{Disk, State};

pub struct FileHost {
    state: Mutex<State>,
    changes: watch::Sender<u64>,
}

impl FileHost {
    /// A `.maze` file need not exist yet.
    pub fn open(path: &Path, from: Option<Format>) -> Result<Self, String> {
        let mut state = State::new(path, from);
        state.load()?;
        state.earlier.clear();
        if state.bytes.is_none() && !state.is_mdl() {
            return Err(format!(
                "cannot read {}: no such file (a new maze's name ends in `.maze`)",
                path.display()
            ));
        }
        Ok(Self {
            state: Mutex::new(state),
            changes: watch::Sender::new(0),
        })
    }

    pub fn changes(&self) -> watch::Receiver<u64> {
        self.changes.subscribe()
    }

    /// Looks at the disk, and follows it unless that would lose unsaved changes.
    pub fn follow(&self) {
        let is_as_seen = |state: MutexGuard<State>| stamp(&state.path) == state.stamp;
        if is_as_seen(self.state()) {
            return;
        }
        _ = self.update(|state| {
            state.stamp = stamp(&state.path);
            state.disk = match on_disk(&state.path)? {
                bytes if bytes == state.bytes => Disk::Same,
                Some(_) => Disk::Changed,
                // The maze stays on show: it may be the only copy, or an editor may be saving by renaming.
                None => Disk::Deleted,
            };
            if state.disk == Disk::Changed && !state.is_modified() {
                state.load()
            } else {
                Ok(())
            }
        });
    }

    /// Before the process ends: keeps unsaved changes, if there are any, in a file of their own.
    pub fn rescue(&self) -> Option<Rescue> {
        let state = self.state();
        let Content::Mdl(document) = &state.content else {
            return None;
        };
        if !state.is_modified() {
            return None;
        }
        let text = document.source().to_string();
        Some(
            match rescue::write_somewhere(&state.path, &state.encoding.encode(text.clone())) {
                Ok(path) => Rescue::Written(path),
                Err(reason) => Rescue::Unwritten { text, reason },
            },
        )
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn update<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.state());
        self.changes.send_modify(|count| *count += 1);
        result
    }
}

impl FileActions for FileHost {
    fn status(&self) -> FileStatus {
        let state = self.state();
        FileStatus {
            modified: state.is_modified(),
            changed_on_disk: state.disk == Disk::Changed,
            deleted: state.disk == Disk::Deleted,
            is_mdl: state.is_mdl(),
            why_no_copy: state.why_no_copy.clone(),
            can_undo: !state.earlier.is_empty(),
            can_redo: !state.undone.is_empty(),
        }
    }

    fn random_seed(&self) -> u64 {
        getrandom::u64().unwrap_or_default()
    }

    fn replace_text(&self, text: &str) -> Result<(), String> {
        let source = Source::parse(text);
        self.update(|state| {
            if !state.is_mdl() {
                return Err("A new maze is MDL, and this file is not.".into());
            }
            let content = state.mdl(source);
            state.change_to(content);
            Ok(())
        })
    }

    fn undo(&self) {
        self.update(|state| {
            let now = state
                .earlier
                .pop()
                .and_then(|before| state.show(Content::Mdl(before)));
            state.undone.extend(now);
        })
    }

    fn redo(&self) {
        self.update(|state| {
            let now = state
                .undone
                .pop()
                .and_then(|after| state.show(Content::Mdl(after)));
            state.earlier.extend(now);
        })
    }

    fn reload(&self) -> Result<(), String> {
        self.update(State::load)
    }

    fn save(&self) -> Result<String, String> {
        self.update(|state| {
            let (Content::Mdl(document), true) = (&state.content, state.is_mdl()) else {
                return Err("There is no MDL text to save.".into());
            };
            // Taken before the bytes are compared, so that any later save shows in it.
            let as_read = stamp(&state.path);
            if on_disk(&state.path)?.is_some_and(|bytes| Some(bytes) != state.bytes) {
                state.disk = Disk::Changed;
                return Err("Not saved: the file has changed on disk. Export your version, or reload the file.".into());
            }
            let bytes = state.encoding.encode(document.source().to_string());
            match as_read {
                Some(as_read) => revise(&state.path, as_read, &bytes)?,
                None => write(&state.path, &bytes)?,
            }
            state.bytes = Some(bytes);
            state.saved = state.content.clone();
            state.disk = Disk::Same;
            Ok(state.path.display().to_string())
        })
    }

    /// Writes a `.maze` copy under a name that is free, and turns to it.
    fn switch_to_mdl_copy(&self) -> Result<String, String> {
        self.update(|state| {
            let copy = state.planned_copy()?;
            write(&copy.path, copy.text.as_bytes())?;
            state.path = copy.path;
            state.from = None;
            state.load()?;
            state.earlier.clear();
            Ok(state.path.display().to_string())
        })
    }
}

impl Host for FileHost {
    fn shown_file(&self) -> Result<ShownFile, String> {
        let state = self.state();
        Ok(ShownFile {
            name: state
                .path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into(),
            revision: Revision {
                key: state.path.display().to_string(),
                version: state.version,
            },
            content: state.content.clone(),
            cursor: state.cursor,
        })
    }

    fn edit(&self, version: i64, edits: Vec<Edit>) -> Result<bool, String> {
        self.update(|state| match &state.content {
            Content::Mdl(document) if state.version == version => {
                state.change_to(Content::Mdl(Arc::new(document.with_edits(&edits))));
                Ok(true)
            }
            _ => Ok(false),
        })
    }

    /// An edit shows at once.
    fn wait_for_sync(&self, _edited: &Revision) {}

    fn reveal(&self, at: Location) -> Value {
        self.update(|state| state.cursor = Some(Position::new(at.line, at.start)));
        Value::Null
    }

    fn file_actions(&self) -> Option<&dyn FileActions> {
        Some(self)
    }
}
