//! What a document's URI tells about its place and its name.

use std::path::PathBuf;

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

pub fn file_path(uri: &Url) -> Option<PathBuf> {
    if uri.scheme() != "file" {
        return None;
    }
    uri.to_file_path().ok()
}

/// The name to show for the document, without its folders.
pub fn file_name(uri: &Url) -> String {
    if let Some(path) = file_path(uri)
        && let Some(name) = path.file_name()
    {
        return name.to_string_lossy().into_owned();
    }
    uri.path().rsplit('/').next().unwrap_or_default().to_owned()
}

/// The file beside which the document's sprites are looked for.
pub fn place_on_disk(uri: &Url) -> Option<PathBuf> {
    // VS Code names an earlier version of a file with `git:` and the file's path.
    if uri.scheme() == "git" {
        let file_uri = Url::parse(&format!("file://{}", uri.path())).ok()?;
        return file_path(&file_uri);
    }
    file_path(uri)
}

/// Whether a sprite that we do not find is really missing. A document from somewhere else may have
/// its sprites there.
pub fn can_see_sprites(uri: &Url) -> bool {
    matches!(uri.scheme(), "file" | "untitled")
}
