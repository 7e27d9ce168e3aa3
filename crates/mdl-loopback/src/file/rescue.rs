//! Finds a place for unsaved changes when the preview ends.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use mdl_ide::Document;

use super::disk::{free_name, write};
use super::open_file::encoded_text;

/// What became of the unsaved changes.
#[derive(Debug)]
pub enum Rescue {
    Written(PathBuf),
    /// No file could be written, so the caller must show the text.
    Unwritten {
        text: String,
        reason: String,
    },
}

/// Writes beside the file, or else in the working directory, or else in the folder for temporary
/// files.
pub fn keep(document: &Document, file: &Path) -> Rescue {
    let bytes = encoded_text(document);
    // If all fail, this is the reason to give, as this is the place that the user expects.
    let reason = match write_beside(file, &bytes) {
        Ok(path) => return Rescue::Written(path),
        Err(reason) => reason,
    };
    let in_working_directory = Path::new(file.file_name().unwrap_or_default());
    if let Ok(path) = write_beside(in_working_directory, &bytes) {
        return Rescue::Written(path);
    }
    if let Ok(path) = write_temporary(&bytes) {
        return Rescue::Written(path);
    }
    Rescue::Unwritten {
        text: document.source().to_string(),
        reason,
    }
}

fn write_beside(file: &Path, bytes: &[u8]) -> Result<PathBuf, String> {
    let path = free_name(file, "-unsaved")?;
    write(&path, bytes)?;
    Ok(path)
}

/// Its name owes nothing to the file's, which may be what failed. Others share the folder, so the
/// file is private.
fn write_temporary(bytes: &[u8]) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new()
        .prefix("mdl-unsaved-")
        .suffix(".maze")
        .tempfile()?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file.into_temp_path().keep()?)
}
