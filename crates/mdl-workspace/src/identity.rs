//! Tells whether two paths mean one file.

use std::fs::{self, Metadata};
use std::io;
#[cfg(unix)]
use std::os::unix::fs::MetadataExt;
use std::path::{Component, Path, PathBuf};

/// As in Linux.
const MOST_LINKS: usize = 40;

/// Whether writing to one path would change what the other holds.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    FileId::of(one) == FileId::of(other)
}

/// The file that a path leads to, through symbolic and hard links alike.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FileId(Place);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Place {
    /// A file with several names.
    Linked(Inode),
    Named(PathBuf),
}

impl FileId {
    pub fn of(path: &Path) -> Self {
        if let Ok(metadata) = path.metadata()
            && has_hard_links(&metadata)
            && let Some(inode) = Inode::of(&metadata)
        {
            return Self(Place::Linked(inode));
        }
        Self(Place::Named(identity(path)))
    }
}

/// Where a file's content is kept. Rust tells this on Unix only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Inode {
    device: u64,
    number: u64,
}

impl Inode {
    #[cfg(unix)]
    pub fn of(metadata: &Metadata) -> Option<Self> {
        Some(Self {
            device: metadata.dev(),
            number: metadata.ino(),
        })
    }

    #[cfg(not(unix))]
    pub fn of(_: &Metadata) -> Option<Self> {
        None
    }
}

#[cfg(unix)]
pub(crate) fn has_hard_links(metadata: &Metadata) -> bool {
    metadata.is_file() && metadata.nlink() > 1
}

#[cfg(not(unix))]
pub(crate) fn has_hard_links(_: &Metadata) -> bool {
    false
}

/// The one spelling of the file that writing to `path` would reach, even if it or its folders are
/// not there yet.
pub fn identity(path: &Path) -> PathBuf {
    if let Ok(existing) = fs::canonicalize(path) {
        return existing;
    }
    match follow_links(path) {
        Ok(end) => entry_identity(&end),
        Err(_) => path.into(),
    }
}

/// The one spelling of a folder's entry: a symbolic link counts as itself, not as its target.
pub fn entry_identity(path: &Path) -> PathBuf {
    let last = path.components().next_back();
    let folder =
        || fs::canonicalize(folder_of(path)).unwrap_or_else(|_| entry_identity(folder_of(path)));
    match last {
        Some(Component::Normal(name)) => folder().join(name),
        Some(Component::ParentDir) => folder_of(&folder()).into(),
        _ => path.into(),
    }
}

/// A path without links, relative to the working directory unless that is the longer way.
pub(crate) fn shortest_spelling(path: &Path) -> PathBuf {
    match pathdiff::diff_paths(path, identity(Path::new("."))) {
        Some(relative) if relative.as_os_str().len() < path.as_os_str().len() => relative,
        _ => path.into(),
    }
}

/// The folder that holds `path`: `.` for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// Where a chain of symbolic links ends, even if nothing is there yet.
pub(crate) fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_path_buf();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(next) => path = path.parent().unwrap_or(Path::new("")).join(next),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}
