//! One file that is being edited: what it holds now, and what is known of it on disk.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use mdl_formats::Format;
use mdl_ide::Document;
use mdl_ops::convert::{ConvertOptions, convert};
use mdl_ops::open::{Hints, OpenOptions, has_extension};
use mdl_preview::{Content, FileStatus, Revision, ShownFile};
use mdl_syntax::encoding::Encoding;
use mdl_syntax::{Edit, Position, Source};
use mdl_workspace::{Basis, Stamp, Workspace};

use super::history::History;
use super::{content, disk};

const DOES_NOT_EXIST: &str = "This file does not exist yet. Start it with New.";
const CHANGED_ON_DISK: &str =
    "Not saved: the file has changed on disk. Download your version, or reload the file.";

pub struct OpenFile {
    workspace: Workspace,
    path: PathBuf,
    /// The format of `--from`.
    from: Option<Format>,
    hints: Hints,

    content: Content,
    version: i64,
    basis: Basis,
    rechecks: u64,
    cursor: Option<Position>,
    history: History,

    /// The file as it was last read or written. `None` if there was none.
    saved_bytes: Option<Vec<u8>>,
    saved_content: Content,
    /// The file's stamp at the last look, which spares reading it while that stays the same.
    seen_stamp: Option<Stamp>,
    on_disk: OnDisk,
    /// Why no `.maze` copy can be made.
    why_no_copy: Option<String>,
}

/// How the file differs from what was last read or written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum OnDisk {
    Same,
    Changed,
    Deleted,
}

struct MdlCopy {
    path: PathBuf,
    bytes: Vec<u8>,
}

impl OpenFile {
    /// A `.maze` file need not exist yet.
    pub fn open(
        path: &Path,
        from: Option<Format>,
        hints: Hints,
        workspace: Workspace,
    ) -> Result<Self, String> {
        let nothing = Content::Nothing(DOES_NOT_EXIST.into());
        let mut file = Self {
            workspace,
            path: path.into(),
            from,
            hints,
            content: nothing.clone(),
            version: 0,
            basis: Basis::default(),
            rechecks: 0,
            cursor: None,
            history: History::default(),
            saved_bytes: None,
            saved_content: nothing,
            seen_stamp: None,
            on_disk: OnDisk::Same,
            why_no_copy: None,
        };
        file.load()?;
        if file.saved_bytes.is_none() && !file.is_mdl() {
            return Err(format!(
                "cannot read {}: no such file (a new maze's name ends in `.maze`)",
                path.display()
            ));
        }
        Ok(file)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn shown(&self) -> ShownFile {
        let name = self.path.file_name().unwrap_or_default();
        ShownFile {
            name: name.to_string_lossy().into(),
            revision: Revision {
                key: self.path.display().to_string(),
                version: self.version,
                rechecks: self.rechecks,
            },
            content: self.content.clone(),
            saved: None,
            cursor: self.cursor,
        }
    }

    pub fn status(&self) -> FileStatus {
        FileStatus {
            modified: self.unsaved_document().is_some(),
            changed_on_disk: self.on_disk == OnDisk::Changed,
            deleted: self.on_disk == OnDisk::Deleted,
            is_mdl: self.is_mdl(),
            why_no_copy: self.why_no_copy.clone(),
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
        }
    }

    /// The text, if it differs from the saved one.
    pub fn unsaved_document(&self) -> Option<&Document> {
        let document = self.content.document()?;
        if let Some(saved) = self.saved_content.document()
            && saved.source() == document.source()
        {
            return None;
        }
        Some(document)
    }

    /// Whether MDL may be saved under its name.
    fn is_mdl(&self) -> bool {
        match self.saved_bytes {
            Some(_) => self.saved_content.document().is_some(),
            None => has_extension(&self.path, "maze"),
        }
    }

    fn options(&self) -> OpenOptions {
        OpenOptions {
            from: self.from,
            hints: self.hints.clone(),
            ..self.workspace.options_for(Some(&self.path))
        }
    }
}

/// Changes in memory.
impl OpenFile {
    pub fn move_cursor(&mut self, cursor: Position) {
        self.cursor = Some(cursor);
    }

    /// Makes the edits if the text is still of this version, and says whether it did.
    pub fn edit(&mut self, version: i64, edits: &[Edit]) -> bool {
        let Some(document) = self.content.document() else {
            return false;
        };
        if version != self.version {
            return false;
        }
        self.change_to(Content::Mdl(Arc::new(document.with_edits(edits))));
        true
    }

    pub fn replace_text(&mut self, text: &str) -> Result<(), String> {
        if !self.is_mdl() {
            return Err("A new maze is MDL, and this file is not.".into());
        }
        let encoding = match self.content.document() {
            Some(document) => document.options().encoding,
            None => Encoding::default(),
        };
        let document = self.options().document(Source::parse(text), encoding);
        self.change_to(Content::Mdl(Arc::new(document)));
        Ok(())
    }

    pub fn undo(&mut self) {
        let current = self.content.document().map(Arc::as_ref);
        if let Some(earlier) = self.history.undo(current) {
            self.show(self.with_current_options(&earlier));
        }
    }

    pub fn redo(&mut self) {
        let current = self.content.document().map(Arc::as_ref);
        if let Some(later) = self.history.redo(current) {
            self.show(self.with_current_options(&later));
        }
    }

    /// Makes a change that can be undone.
    fn change_to(&mut self, content: Content) {
        let replaced = self.content.document().map(Arc::as_ref);
        self.history.record(replaced);
        self.show(content);
    }

    fn show(&mut self, content: Content) {
        self.content = content;
        self.version += 1;
        self.cursor = None;
        self.basis = self.current_basis();
    }
}

/// Following the `mdl.toml` and the sprites.
impl OpenFile {
    pub fn has_new_basis(&self) -> bool {
        self.current_basis() != self.basis
    }

    /// The text stays, saved or not.
    pub fn recheck(&mut self) {
        self.basis = self.current_basis();
        self.workspace = self.workspace.renewed();
        self.content = match (self.content.document(), &self.saved_bytes) {
            (Some(document), _) => self.with_current_options(document),
            (None, Some(bytes)) => content::read(bytes, &self.options()),
            (None, None) => return,
        };
        self.rechecks += 1;
    }

    fn current_basis(&self) -> Basis {
        let sprites = self
            .content
            .document()
            .map(|document| document.sprite_names());
        Basis::of(
            &self.workspace.renewed(),
            Some(&self.path),
            &sprites.unwrap_or_default(),
        )
    }

    fn with_current_options(&self, old: &Document) -> Content {
        let document = self
            .options()
            .document(old.source().clone(), old.options().encoding);
        Content::Mdl(Arc::new(document))
    }
}

/// Reading and writing.
impl OpenFile {
    /// Whether the file may have changed since the last look. This is quick.
    pub fn has_new_stamp(&self) -> bool {
        disk::stamp(&self.path) != self.seen_stamp
    }

    /// Looks at the disk, and follows it unless that would lose unsaved changes.
    pub fn follow_disk(&mut self) -> Result<(), String> {
        self.seen_stamp = disk::stamp(&self.path);
        let bytes = disk::read(&self.path)?;
        if bytes == self.saved_bytes {
            self.on_disk = OnDisk::Same;
        } else if bytes.is_none() {
            // The maze stays on show: it may be the only copy, or an editor may be saving by
            // renaming.
            self.on_disk = OnDisk::Deleted;
        } else {
            self.on_disk = OnDisk::Changed;
            if self.unsaved_document().is_none() {
                self.load()?;
            }
        }
        Ok(())
    }

    /// Shows the file as it is on disk.
    pub fn load(&mut self) -> Result<(), String> {
        self.seen_stamp = disk::stamp(&self.path);
        let bytes = disk::read(&self.path)?;
        let content = match &bytes {
            Some(bytes) => content::read(bytes, &self.options()),
            None => Content::Nothing(DOES_NOT_EXIST.into()),
        };
        self.change_to(content);
        self.mark_as_saved(bytes);
        self.why_no_copy = self.check_copy().err();
        // Undo would bring back a text that could not be saved under this name.
        if !self.is_mdl() {
            self.history.clear();
        }
        Ok(())
    }

    pub fn save(&mut self) -> Result<(), String> {
        let bytes = match self.content.document() {
            Some(document) if self.is_mdl() => encoded_text(document),
            _ => return Err("There is no MDL text to save.".into()),
        };
        // Taken before the bytes are compared, so that any later save shows in it.
        let stamp = disk::stamp(&self.path);
        let bytes_on_disk = disk::read(&self.path)?;
        if bytes_on_disk.is_some() && bytes_on_disk != self.saved_bytes {
            self.on_disk = OnDisk::Changed;
            return Err(CHANGED_ON_DISK.into());
        }
        match stamp {
            Some(stamp) => disk::revise(&self.path, stamp, &bytes)?,
            None => disk::write(&self.path, &bytes)?,
        }
        self.mark_as_saved(Some(bytes));
        Ok(())
    }

    /// Writes a `.maze` copy under a name that is free, and goes on with that file.
    pub fn switch_to_mdl_copy(&mut self) -> Result<(), String> {
        let copy = self.plan_copy()?;
        disk::write(&copy.path, &copy.bytes)?;
        self.path = copy.path;
        self.from = None;
        self.load()
    }

    /// Notes that the disk has these bytes, and that they are what is shown.
    fn mark_as_saved(&mut self, bytes: Option<Vec<u8>>) {
        self.saved_bytes = bytes;
        self.saved_content = self.content.clone();
        self.on_disk = OnDisk::Same;
    }

    fn check_copy(&self) -> Result<(), String> {
        disk::check_writable(&self.plan_copy()?.path)
    }

    fn plan_copy(&self) -> Result<MdlCopy, String> {
        let Content::Foreign(maze) = &self.content else {
            return Err("only a maze in another format can be copied to MDL".into());
        };
        let options = ConvertOptions {
            to: Format::Mdl,
            keeps_paths: false,
        };
        let converted = convert(maze, &options).map_err(|error| error.to_string())?;
        Ok(MdlCopy {
            path: disk::free_name(&self.path, "")?,
            bytes: converted.bytes,
        })
    }
}

/// The text in the encoding that it was read in.
pub fn encoded_text(document: &Document) -> Vec<u8> {
    let text = document.source().to_string();
    document.options().encoding.encode(text)
}
