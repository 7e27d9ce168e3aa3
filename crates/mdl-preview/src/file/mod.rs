//! The host when there is no editor: one file on disk, with its unsaved changes.

mod fresh;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use mdl_files::{Durability, ReadError, Sprites, Stamp};
use mdl_formats::Format;
use mdl_formats::internal::{Options, read};
use mdl_ide::Document;
use mdl_syntax::encoding::Encoding;
use mdl_syntax::{Edit, FileKind, Location, Position, Severity, Source};
use serde::Serialize;
use serde_json::Value;
use tokio::sync::watch;

use crate::{Content, Host, Subject};

const MOST_UNDONE: usize = 200;

/// What to tell the user, on success and on failure.
type Done = Result<Option<String>, String>;

pub struct FileHost {
    state: Mutex<State>,
    sprites: Arc<Sprites>,
    changes: watch::Sender<u64>,
}

struct State {
    path: PathBuf,
    from: Option<Format>,
    content: Content,
    version: i64,
    cursor: Option<Position>,
    encoding: Encoding,
    /// The file as it was last read or written; `None` if there was none.
    bytes: Option<Vec<u8>>,
    saved: Content,
    stamp: Option<Stamp>,
    changed_on_disk: bool,
    undone: Vec<Content>,
    earlier: Vec<Content>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Status {
    modified: bool,
    changed_on_disk: bool,
    is_mdl: bool,
    pub can_undo: bool,
    pub can_redo: bool,
}

impl State {
    fn is_modified(&self) -> bool {
        match (&self.content, &self.saved) {
            (Content::Mdl(now), Content::Mdl(saved)) => now.source() != saved.source(),
            (Content::Mdl(_), _) => true,
            _ => false,
        }
    }

    /// Whether MDL may be saved under its name.
    fn is_mdl(&self) -> bool {
        matches!(self.saved, Content::Mdl(_)) || (self.bytes.is_none() && is_named_mdl(&self.path))
    }

    fn show(&mut self, content: Content) -> Content {
        (self.version, self.cursor) = (self.version + 1, None);
        std::mem::replace(&mut self.content, content)
    }

    /// A change that can be undone. Only the text is kept for that, not what was worked out from it.
    fn change_to(&mut self, content: Content) {
        let before = self.show(content);
        self.earlier.push(if let Content::Mdl(document) = before {
            Content::Mdl(Arc::new(Document::clone(&document)))
        } else {
            before
        });
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE));
        self.undone.clear();
    }
}

impl FileHost {
    /// A `.maze` file need not exist yet.
    pub fn open(path: &Path, from: Option<Format>) -> Result<Self, String> {
        let nothing = Content::Nothing(String::new());
        let state = State {
            path: path.into(),
            from,
            content: nothing.clone(),
            version: 0,
            cursor: None,
            encoding: Encoding::default(),
            bytes: None,
            saved: nothing,
            stamp: None,
            changed_on_disk: false,
            undone: Vec::new(),
            earlier: Vec::new(),
        };
        let host = Self { state: Mutex::new(state), sprites: Arc::default(), changes: watch::Sender::new(0) };
        host.update(|state| {
            host.load(state)?;
            state.earlier.clear();
            match state.bytes.is_some() || state.is_mdl() {
                true => Ok(()),
                false => {
                    Err(format!("cannot read {}: no such file (a new maze's name ends in `.maze`)", path.display()))
                }
            }
        })?;
        Ok(host)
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
            let on_disk = on_disk(&state.path)?;
            state.changed_on_disk = on_disk != state.bytes;
            // An editor that saves by renaming leaves no file for a moment.
            if state.changed_on_disk && on_disk.is_some() && !state.is_modified() { self.load(state) } else { Ok(None) }
        });
    }

    /// Before the process ends: keeps unsaved changes in a file of their own, and says where.
    pub fn rescue(&self) -> Result<Option<PathBuf>, String> {
        let state = self.state();
        let (Content::Mdl(document), true) = (&state.content, state.is_modified()) else { return Ok(None) };
        let path = free_name(&state.path, "-unsaved")?;
        write(&path, &state.encoding.encode(document.source().to_string()))?;
        Ok(Some(path))
    }

    pub(crate) fn status(&self) -> Status {
        let state = self.state();
        Status {
            modified: state.is_modified(),
            changed_on_disk: state.changed_on_disk,
            is_mdl: state.is_mdl(),
            can_undo: !state.earlier.is_empty(),
            can_redo: !state.undone.is_empty(),
        }
    }

    pub(crate) fn start_anew(&self, rows: u32, cols: u32, fill: &str) -> Done {
        let source = Source::parse(&fresh::text(rows, cols, fill)?);
        self.update(|state| {
            if !state.is_mdl() {
                return Err("A new maze is MDL, and this file is not. Make a .maze copy first.".into());
            }
            let content = self.mdl(&state.path, source);
            state.change_to(content);
            Ok(None)
        })
    }

    pub(crate) fn undo(&self) -> Done {
        self.update(|state| {
            let now = state.earlier.pop().map(|before| state.show(before));
            state.undone.extend(now);
            Ok(None)
        })
    }

    pub(crate) fn redo(&self) -> Done {
        self.update(|state| {
            let now = state.undone.pop().map(|after| state.show(after));
            state.earlier.extend(now);
            Ok(None)
        })
    }

    pub(crate) fn reload(&self) -> Done {
        self.update(|state| self.load(state))
    }

    pub(crate) fn save(&self) -> Done {
        self.update(|state| {
            let (Content::Mdl(document), true) = (&state.content, state.is_mdl()) else {
                return Err("There is no MDL text to save.".into());
            };
            if on_disk(&state.path)?.is_some_and(|bytes| Some(bytes) != state.bytes) {
                state.changed_on_disk = true;
                return Err("Not saved: the file has changed on disk. Export your version, or reload the file.".into());
            }
            let bytes = state.encoding.encode(document.source().to_string());
            write(&state.path, &bytes)?;
            (state.bytes, state.saved, state.changed_on_disk) = (Some(bytes), state.content.clone(), false);
            Ok(Some(format!("Saved {}.", state.path.display())))
        })
    }

    /// Writes a `.maze` copy under a name that is free, and turns to it.
    pub(crate) fn copy(&self) -> Done {
        self.update(|state| {
            let Content::Foreign(_, figure) = &state.content else {
                return Err("There is no other format to copy.".into());
            };
            let written = mdl_formats::write(figure, Format::Mdl).map_err(|error| error.to_string())?;
            let path = free_name(&state.path, "")?;
            write(&path, written.text().as_bytes())?;
            (state.path, state.from) = (path, None);
            self.load(state)?;
            state.earlier.clear();
            Ok(Some(format!("Now editing the copy, {}.", state.path.display())))
        })
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn update<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.state());
        self.changes.send_modify(|count| *count += 1);
        result
    }

    fn load(&self, state: &mut State) -> Done {
        state.stamp = stamp(&state.path);
        let bytes = on_disk(&state.path)?;
        let options = Options { is_named_mdl: is_named_mdl(&state.path), ..Options::default() };
        let reading = bytes
            .clone()
            .map(|bytes| read(bytes, state.from, &options, &mut |name| self.sprites.load(Some(&state.path), name)));
        state.encoding = reading.as_ref().map(|reading| reading.encoding).unwrap_or_default();
        let content = match reading {
            None => Content::Nothing("This file does not exist yet. Start it with New.".into()),
            Some(reading) => match (reading.source, reading.format.zip(reading.figure)) {
                (Some(source), _) => self.mdl(&state.path, source),
                (None, Some((format, figure))) if reading.findings.errors == 0 => {
                    Content::Foreign(format, Arc::new(figure))
                }
                _ => {
                    let error = reading.findings.diagnostics.iter().find(|found| found.severity() == Severity::Error);
                    Content::Nothing(error.map_or("This file holds no maze.".into(), ToString::to_string))
                }
            },
        };
        (state.bytes, state.saved, state.changed_on_disk) = (bytes, content.clone(), false);
        state.change_to(content);
        if !state.is_mdl() {
            state.earlier.clear();
        }
        Ok(None)
    }

    fn mdl(&self, path: &Path, source: Source) -> Content {
        let kind = FileKind::of(path, source.lines().iter().map(|line| &*line.text));
        let (sprites, path) = (Arc::clone(&self.sprites), path.to_owned());
        let options = mdl_compiler::internal::Options { kind, ..Default::default() };
        Content::Mdl(Arc::new(Document::new(source, options, Arc::new(move |name| sprites.load(Some(&path), name)))))
    }
}

impl Host for FileHost {
    fn subject(&self) -> Result<Subject, String> {
        let state = self.state();
        Ok(Subject {
            name: state.path.file_name().unwrap_or_default().to_string_lossy().into(),
            key: state.path.display().to_string(),
            version: state.version,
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

    fn reveal(&self, at: Location) -> Value {
        self.update(|state| state.cursor = Some(Position::new(at.line, at.start)));
        Value::Null
    }

    fn file(&self) -> Option<&FileHost> {
        Some(self)
    }
}

fn is_named_mdl(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("maze"))
}

fn stamp(path: &Path) -> Option<Stamp> {
    path.metadata().ok().as_ref().map(Stamp::from)
}

fn on_disk(path: &Path) -> Result<Option<Vec<u8>>, String> {
    if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
        return Err(format!("cannot follow {}: it is not a regular file", path.display()));
    }
    match mdl_files::read_bytes(path) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(ReadError::Io(error)) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(format!("cannot read {}: {error}", path.display())),
    }
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let written = mdl_files::replace(path, bytes, Durability::Source);
    written.map(drop).map_err(|error| format!("cannot write {}: {}", path.display(), mdl_files::describe(&error)))
}

/// A `.maze` name beside the file that nothing has yet.
fn free_name(beside: &Path, suffix: &str) -> Result<PathBuf, String> {
    let stem = beside.file_stem().unwrap_or_default().to_string_lossy() + suffix;
    let names = [format!("{stem}.maze")].into_iter().chain((2..1000).map(|count| format!("{stem}-{count}.maze")));
    let free = names.map(|name| beside.with_file_name(name)).find(|path| path.symlink_metadata().is_err());
    free.ok_or_else(|| "No name for a copy is free.".into())
}
