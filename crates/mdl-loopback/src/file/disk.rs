//! Reading, writing and naming the file, with errors in the user's words.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use mdl_workspace::{Durability, Permit, ReadError, Replacement, Stamp};

pub fn is_named_mdl(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("maze"))
}

pub fn stamp(path: &Path) -> Option<Stamp> {
    path.metadata().ok().as_ref().map(Stamp::from)
}

/// `None` if there is no such file.
pub fn on_disk(path: &Path) -> Result<Option<Vec<u8>>, String> {
    if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
        return Err(format!(
            "cannot follow {}: it is not a regular file",
            path.display()
        ));
    }
    match mdl_workspace::read_bytes(path) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(ReadError::Io(error))
            if matches!(
                error.kind(),
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
            ) =>
        {
            Ok(None)
        }
        Err(error) => Err(format!("cannot read {}: {error}", path.display())),
    }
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
    Replacement::begin(path, Durability::Source)
        .map(drop)
        .map_err(|error| cannot_write(path, &error))
}

fn cannot_write(path: &Path, error: &io::Error) -> String {
    format!(
        "cannot write {}: {}",
        path.display(),
        mdl_workspace::describe(error)
    )
}

/// A `.maze` name beside the file that nothing has yet.
pub fn free_name(beside: &Path, suffix: &str) -> Result<PathBuf, String> {
    let stem = beside.file_stem().unwrap_or_default().to_string_lossy() + suffix;
    let names = [format!("{stem}.maze")]
        .into_iter()
        .chain((2..1000).map(|count| format!("{stem}-{count}.maze")));
    let free = names
        .map(|name| beside.with_file_name(name))
        .find(|path| path.symlink_metadata().is_err());
    free.ok_or_else(|| "no name for a copy is free".into())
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
