//! Finds the mazes in a folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ignore::{DirEntry, Walk, WalkBuilder};
use mdl_ops::markdown::is_markdown;
use mdl_ops::open::{ArtVerdict, TextKind, has_extension};

use crate::project::{FILE_NAME, ProjectError};
use crate::{Text, Workspace, identity, read_bytes};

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
    /// And Markdown, where a project asks for that.
    MazesAndConfigs,
    /// Mazes in the other text formats too. Pictures are left out: most are outputs.
    AnyMaze,
    /// Also pictures, arrays in code, and art that will be refused as unclear.
    AnyMazeOrPicture,
    AnyFile,
}

#[derive(Debug)]
pub struct FoundFile {
    /// As the user would spell it.
    pub path: PathBuf,
    /// Its path below the folder.
    pub relative: PathBuf,
}

/// What a folder and those below it hold, by name.
#[derive(Default)]
pub struct Search {
    /// With an error for each part that could not be read.
    pub files: Vec<Result<FoundFile, ignore::Error>>,
    /// Those that were searched.
    pub folders: Vec<PathBuf>,
    /// One for each broken `mdl.toml` that applies in them.
    pub project_errors: Vec<ProjectError>,
}

impl Workspace {
    /// Hidden files, links to folders, and what `.gitignore`, `.ignore` or `mdl.toml` excludes are
    /// skipped.
    pub fn search(&self, folder: &Path, wanted: Wanted) -> Search {
        let mut search = Search::default();
        for entry in self.entries(folder) {
            match entry {
                Ok(entry) if is_folder(&entry) => {
                    if let Err(error) = self.projects.member(&entry.path().join(FILE_NAME))
                        && !search.project_errors.contains(&error)
                    {
                        search.project_errors.push(error);
                    }
                    search.folders.push(entry.into_path());
                }
                Ok(entry) if self.is_wanted(&entry, wanted) => {
                    let path = entry.path();
                    search.files.push(Ok(FoundFile {
                        path: path.strip_prefix(".").unwrap_or(path).into(),
                        relative: path.strip_prefix(folder).unwrap_or(path).into(),
                    }));
                }
                Err(error) if error.is_io() => search.files.push(Err(error)),
                // Git too passes over a pattern that it cannot read.
                _ => {}
            }
        }
        search
    }

    fn is_wanted(&self, entry: &DirEntry, wanted: Wanted) -> bool {
        let path = entry.path();
        if !entry.file_type().is_some_and(|kind| kind.is_file()) && !path.is_file() {
            return false;
        }
        if wanted == Wanted::MazesAndConfigs && is_markdown(path) {
            return matches!(self.project_of(Some(path)), Ok(Some(project)) if project.markdown);
        }
        wanted.matches(path)
    }

    fn entries(&self, folder: &Path) -> Walk {
        // Inside a repository, the `.gitignore` files above its root must not count.
        let in_repository = identity(folder)
            .ancestors()
            .any(|above| above.join(".git").exists());
        let projects = Arc::clone(&self.projects);
        let is_kept = move |entry: &DirEntry| match projects.member(entry.path()) {
            Ok(Some(member)) => !member.project.excludes(&member.path, is_folder(entry)),
            _ => true,
        };
        WalkBuilder::new(folder)
            .require_git(in_repository)
            .sort_by_file_name(Ord::cmp)
            .filter_entry(is_kept)
            .build()
    }
}

fn is_folder(entry: &DirEntry) -> bool {
    entry.file_type().is_some_and(|kind| kind.is_dir())
}

impl Wanted {
    fn matches(self, path: &Path) -> bool {
        if has_extension(path, "maze") {
            return true;
        }
        match self {
            Self::Mazes => false,
            Self::AnyFile => true,
            Self::MazesAndConfigs => {
                has_extension(path, "config") && Content::of(path).kind(path) == TextKind::MdlConfig
            }
            Self::AnyMaze => is_maze_in_text(path, ArtVerdict::Clear),
            Self::AnyMazeOrPicture if has_any_extension(path, &PICTURE_EXTENSIONS) => {
                !is_output(path)
            }
            Self::AnyMazeOrPicture if has_any_extension(path, &CODE_EXTENSIONS) => {
                !is_output(path) && Content::of(path).as_art() == ArtVerdict::Clear
            }
            Self::AnyMazeOrPicture => is_maze_in_text(path, ArtVerdict::Unclear),
        }
    }
}

fn has_any_extension(path: &Path, extensions: &[&str]) -> bool {
    extensions
        .iter()
        .any(|extension| has_extension(path, extension))
}

/// Art counts if it is at least as clear as `least`.
fn is_maze_in_text(path: &Path, least: ArtVerdict) -> bool {
    let may_be_format = has_any_extension(path, &OTHER_MAZE_EXTENSIONS);
    let may_be_art = has_any_extension(path, &ART_EXTENSIONS) && !is_output(path);
    if !may_be_format && !may_be_art {
        return false;
    }
    let content = Content::of(path);
    (may_be_format && matches!(content.kind(path), TextKind::Maze(_)))
        || (may_be_art && content.as_art() >= least)
}

/// Beside a `.maze` of the same name, a file is taken for what `mdl build` made of that.
fn is_output(path: &Path) -> bool {
    path.with_extension("maze").exists()
}

/// A file that cannot be read is empty here. It is then known by its name alone, so that the
/// command can say what is wrong with it.
struct Content {
    bytes: Vec<u8>,
    text: String,
}

impl Content {
    fn of(path: &Path) -> Self {
        let bytes = read_bytes(path).unwrap_or_default();
        let text = Text::decode(bytes.clone()).unwrap_or_default().text;
        Self { bytes, text }
    }

    fn kind(&self, path: &Path) -> TextKind {
        TextKind::of(path, &self.text)
    }

    fn as_art(&self) -> ArtVerdict {
        ArtVerdict::of(&self.bytes, &self.text)
    }
}
