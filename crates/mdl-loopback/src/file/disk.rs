//! Reading, writing and naming the file, with errors in the user's words.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use mdl_workspace::{Durability, Permit, ReadError, Replacement, Stamp};

/// How many names a copy tries before it gives up.
const MOST_NAMES: u32 = 999;

/// `None` if there is no such file.
pub fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = path.metadata().ok()?;
    Some(Stamp::from(&metadata))
}

/// `None` if there is no such file.
pub fn read(path: &Path) -> Result<Option<Vec<u8>>, String> {
    let name = path.display();
    if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
        return Err(format!("cannot follow {name}: it is not a regular file"));
    }
    match mdl_workspace::read_bytes(path) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(ReadError::Io(error)) if means_missing(&error) => Ok(None),
        Err(error) => Err(format!("cannot read {name}: {error}")),
    }
}

fn means_missing(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
    )
}

/// Makes the file's folders too, where they are missing.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let folder = mdl_workspace::folder_of(path);
    fs::create_dir_all(folder).map_err(|error| {
        format!(
            "cannot make the folder {}: {}",
            folder.display(),
            mdl_workspace::describe(&error)
        )
    })?;
    mdl_workspace::replace(path, bytes, Durability::Source)
        .map_err(|error| cannot_write(path, &error))
}

/// Replaces the file, unless someone has saved it since it had this stamp.
pub fn revise(path: &Path, as_read: Stamp, bytes: &[u8]) -> Result<(), String> {
    let replace = || {
        let mut replacement = Permit::to_revise(path, as_read).begin(Durability::Source)?;
        replacement.write_all(bytes)?;
        replacement.commit()
    };
    replace().map_err(|error| cannot_write(path, &error))
}

/// Begins to write the file and drops it, which leaves nothing behind.
pub fn check_writable(path: &Path) -> Result<(), String> {
    match Replacement::begin(path, Durability::Source) {
        Ok(_unfinished) => Ok(()),
        Err(error) => Err(cannot_write(path, &error)),
    }
}

fn cannot_write(path: &Path, error: &io::Error) -> String {
    format!(
        "cannot write {}: {}",
        path.display(),
        mdl_workspace::describe(error)
    )
}

/// A name beside the file that nothing has yet: `STEM{suffix}.maze`, or else that with a number.
pub fn free_name(beside: &Path, suffix: &str) -> Result<PathBuf, String> {
    let stem = beside.file_stem().unwrap_or_default().to_string_lossy();
    for number in 1..=MOST_NAMES {
        let name = match number {
            1 => format!("{stem}{suffix}.maze"),
            _ => format!("{stem}{suffix}-{number}.maze"),
        };
        let path = beside.with_file_name(name);
        let is_taken = path.symlink_metadata().is_ok();
        if !is_taken {
            return Ok(path);
        }
    }
    Err("every name for a copy is taken".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_that_came_in_between_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.maze");
        fs::write(&path, "first").unwrap();
        let as_read = stamp(&path).unwrap();
        fs::write(&path, "someone else's").unwrap();

        let error = revise(&path, as_read, b"ours").unwrap_err();
        assert!(error.contains("it changed after mdl read it"), "{error}");
        assert_eq!(fs::read_to_string(&path).unwrap(), "someone else's");

        revise(&path, stamp(&path).unwrap(), b"ours").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "ours");
    }
}
