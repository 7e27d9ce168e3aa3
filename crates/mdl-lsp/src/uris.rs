//! What a document's URI tells about its place and its name.

use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;
use tower_lsp::lsp_types::Url;

/// Identifies a document. Clients spell one file's URI in several ways, with and without percent
/// signs.
#[derive(PartialEq, Eq, Hash)]
pub enum DocumentKey {
    File(PathBuf),
    Other(Url),
}

impl DocumentKey {
    pub fn of(uri: &Url) -> Self {
        match file_path(uri) {
            Some(path) => Self::File(path),
            None => Self::Other(uri.clone()),
        }
    }
}

pub use self::disk::{file_path, file_uri};

#[cfg(not(target_family = "wasm"))]
mod disk {
    use super::{Path, PathBuf, Url};

    pub fn file_path(uri: &Url) -> Option<PathBuf> {
        if uri.scheme() != "file" {
            return None;
        }
        uri.to_file_path().ok()
    }

    pub fn file_uri(path: &Path) -> Option<Url> {
        Url::from_file_path(path).ok()
    }
}

/// WebAssembly has no disk, so every document is from somewhere else.
#[cfg(target_family = "wasm")]
mod disk {
    use super::{Path, PathBuf, Url};

    pub fn file_path(_: &Url) -> Option<PathBuf> {
        None
    }

    pub fn file_uri(_: &Path) -> Option<Url> {
        None
    }
}

/// The name to show for the document, without its folders.
pub fn file_name(uri: &Url) -> String {
    if let Some(path) = file_path(uri)
        && let Some(name) = path.file_name()
    {
        return name.to_string_lossy().into_owned();
    }
    let name = uri.path().rsplit('/').next().unwrap_or_default();
    percent_decode_str(name).decode_utf8_lossy().into_owned()
}

/// The file beside which the document's sprites are looked for.
pub fn place_on_disk(uri: &Url) -> Option<PathBuf> {
    // VS Code names an earlier version of a file with `git:` and the file's path.
    if uri.scheme() == "git" {
        let file = Url::parse(&format!("file://{}", uri.path())).ok()?;
        return file_path(&file);
    }
    file_path(uri)
}

/// Whether a sprite that we do not find is really missing. A document from somewhere else may have
/// its sprites there.
pub fn can_see_sprites(uri: &Url) -> bool {
    uri.scheme() == "untitled" || file_path(uri).is_some()
}
