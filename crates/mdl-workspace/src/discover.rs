//! Finds the mazes in a folder.

use std::path::{Path, PathBuf};

use ignore::{Walk, WalkBuilder};
use mdl_ops::open::{TextKind, has_extension, is_art, may_be_art};

use crate::{Text, identity, read_bytes};

/// The extensions under which a folder may hold a maze in another format.
const OTHER_MAZE_EXTENSIONS: [&str; 4] = ["txt", "hex", "csv", "map"];

/// Those under which it may hold art, an array or a micromouse file.
const ART_EXTENSIONS: [&str; 6] = ["txt", "csv", "json", "lay", "maz", "num"];
const CODE_EXTENSIONS: [&str; 5] = ["c", "h", "java", "js", "py"];
const PICTURE_EXTENSIONS: [&str; 9] = [
    "bmp", "gif", "jpeg", "jpg", "png", "svg", "tif", "tiff", "webp",
];

/// What a folder yields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Mazes,
    MazesAndConfigs,
    /// Mazes in the other text formats too. Pictures are left out: most are outputs.
    AnyMaze,
    /// Also pictures, arrays in code, and art that will be refused as unclear.
    AnyMazeOrPicture,
}

#[derive(Debug)]
pub struct FoundFile {
    /// As the user would spell it.
    pub path: PathBuf,
    /// Its path below the folder.
    pub relative: PathBuf,
}

/// The wanted files in a folder and below, by name, with an error for each part that could not be
/// read.
///
/// Hidden files, links to folders, and what `.gitignore` or `.ignore` excludes are skipped.
pub fn files_in(folder: &Path, wanted: Wanted) -> Vec<Result<FoundFile, ignore::Error>> {
    let mut files = Vec::new();
    for entry in entries(folder) {
        match entry {
            Ok(entry) if wanted.matches(entry.path()) => {
                let path = entry.path();
                files.push(Ok(FoundFile {
                    path: path.strip_prefix(".").unwrap_or(path).into(),
                    relative: path.strip_prefix(folder).unwrap_or(path).into(),
                }));
            }
            Err(error) if error.is_io() => files.push(Err(error)),
            // Git too passes over a pattern that it cannot read.
            _ => {}
        }
    }
    files
}

/// The folder and those below it that [`files_in`] searches.
pub fn folders_in(folder: &Path) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    for entry in entries(folder).flatten() {
        if entry.file_type().is_some_and(|kind| kind.is_dir()) {
            folders.push(entry.into_path());
        }
    }
    folders
}

fn entries(folder: &Path) -> Walk {
    // Inside a repository, the `.gitignore` files above its root must not count.
    let in_repository = identity(folder)
        .ancestors()
        .any(|above| above.join(".git").exists());
    WalkBuilder::new(folder)
        .require_git(in_repository)
        .sort_by_file_name(Ord::cmp)
        .build()
}

impl Wanted {
    fn matches(self, path: &Path) -> bool {
        if has_extension(path, "maze") {
            return path.is_file();
        }
        match self {
            Self::Mazes => false,
            Self::MazesAndConfigs => {
                has_extension(path, "config") && kind_of(path) == Some(TextKind::MdlConfig)
            }
            Self::AnyMaze => is_maze_in_text(path),
            Self::AnyMazeOrPicture => {
                is_maze_in_text(path)
                    || (has_any_extension(path, &ART_EXTENSIONS)
                        && is_own_file(path)
                        && read_bytes(path).is_ok_and(may_be_art))
                    || (has_any_extension(path, &CODE_EXTENSIONS) && is_own_art(path))
                    || (has_any_extension(path, &PICTURE_EXTENSIONS) && is_own_file(path))
            }
        }
    }
}

fn has_any_extension(path: &Path, extensions: &[&str]) -> bool {
    extensions
        .iter()
        .any(|extension| has_extension(path, extension))
}

fn is_maze_in_text(path: &Path) -> bool {
    let is_known_format = has_any_extension(path, &OTHER_MAZE_EXTENSIONS)
        && matches!(kind_of(path), Some(TextKind::Maze(_)));
    is_known_format || (has_any_extension(path, &ART_EXTENSIONS) && is_own_art(path))
}

fn is_own_art(path: &Path) -> bool {
    is_own_file(path) && read_bytes(path).is_ok_and(is_art)
}

/// Beside a `.maze` of the same name, a file is taken for what `mdl build` made of that.
fn is_own_file(path: &Path) -> bool {
    path.is_file() && !path.with_extension("maze").exists()
}

/// A file that cannot be read is known by its name alone, so that the command can say what is wrong
/// with it.
fn kind_of(path: &Path) -> Option<TextKind> {
    if !path.is_file() {
        return None;
    }
    let content = read_bytes(path).and_then(Text::decode).unwrap_or_default();
    Some(TextKind::of(path, &content.text))
}
