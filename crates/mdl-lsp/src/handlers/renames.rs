//! Keeps mazes pointing at their sprites when files are renamed or moved.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use mdl_ide::Document;
use mdl_ide::annotations::sprite_names;
use mdl_ops::markdown::is_markdown;
use mdl_syntax::value::enquote;
use mdl_syntax::{Edit, Source};
use mdl_workspace::{Sprites, Text, Workspace, read_bytes};
use tower_lsp::lsp_types::{self as lsp, Url};

use crate::positions::Positions;
use crate::snapshot::Snapshot;
use crate::supports::Supports;
use crate::to_proto;
use crate::uris::{file_path, file_uri};

/// Files and folders, each with its new path.
fn as_paths(files: &[lsp::FileRename]) -> Vec<(PathBuf, PathBuf)> {
    let path = |uri: &str| file_path(&Url::parse(uri).ok()?);
    let pair = |file: &lsp::FileRename| Some((path(&file.old_uri)?, path(&file.new_uri)?));
    files.iter().filter_map(pair).collect()
}

/// `closed` are the mazes on disk that name a sprite. The editor applies the edit before it renames.
pub fn edit(
    files: &[lsp::FileRename],
    open: &[Snapshot],
    closed: &[PathBuf],
    supports: &Supports,
) -> Option<lsp::WorkspaceEdit> {
    let renames = as_paths(files);
    let mut changes = HashMap::new();
    for path in closed.iter().filter(|path| !is_markdown(path)) {
        if let Some(uri) = file_uri(path)
            && !open
                .iter()
                .any(|open| file_path(&open.uri).as_ref() == Some(path))
            && let Ok(Text { text, encoding }) = read_bytes(path).and_then(Text::decode)
        {
            let options = Workspace::default().options_for(Some(path));
            let document = options.document(Source::parse(&text), encoding);
            let positions = Positions::new(&text, supports.units, supports.quirks.lone_cr(&text));
            let edits = new_names(&document, path, &renames).into_iter();
            let edits = edits.map(|edit| to_proto::text_edit(&positions, edit));
            changes.insert(uri, edits.collect());
        }
    }
    for snapshot in open {
        if let Some(path) = file_path(&snapshot.uri) {
            let edits = new_names(&snapshot.document, &path, &renames);
            changes.insert(snapshot.uri.clone(), to_proto::text_edits(snapshot, edits));
        }
    }
    changes.retain(|_, edits| !edits.is_empty());
    (!changes.is_empty()).then(|| lsp::WorkspaceEdit::new(changes))
}

fn new_names(document: &Document, maze: &Path, renames: &[(PathBuf, PathBuf)]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for sprite in sprite_names(document) {
        if let Some(name) = Sprites::name_after_renames(maze, sprite.name, renames) {
            edits.push(Edit::replace(sprite.location, enquote(&name)));
        }
    }
    edits
}
