//! Tells whether two paths mean one file.

use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};

/// The one spelling of the file that writing to `path` would reach, even if it or its folders are not there yet.
pub fn identity(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| match follow_links(path) {
        Ok(end) => entry_identity(&end),
        Err(_) => path.into(),
    })
}

/// The one spelling of a folder's entry: a symbolic link counts as itself, not as its target.
pub fn entry_identity(path: &Path) -> PathBuf {
    let last = path.components().next_back();
    let folder = || fs::canonicalize(folder_of(path)).unwrap_or_else(|_| entry_identity(folder_of(path)));
    match last {
        Some(Component::Normal(name)) => folder().join(name),
        Some(Component::ParentDir) => folder_of(&folder()).into(),
        _ => path.into(),
    }
}

/// The folder that holds `path`: `.` for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Where a chain of symbolic links ends, even if nothing is there yet.
pub(crate) fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_path_buf();
    for _ in 0..40 {
        match fs::read_link(&path) {
            Ok(next) => path = path.parent().unwrap_or(Path::new("")).join(next),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}
