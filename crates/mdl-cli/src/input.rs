//! From the paths on the command line to the files to work on.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use ignore::{Walk, WalkBuilder};
use mdl_files::{FileId, Guard, Permit, ReadError, Stamp, Text};
use mdl_formats::internal::{Content, recognise};
use mdl_syntax::report::Findings;
use mdl_syntax::tree::Item;
use mdl_syntax::{FileKind, Source, text};

use crate::destination::Destination;
use crate::outcome::{Failure, Outcome};
use crate::progress;
use crate::terminal::{self, Stream};

/// What a folder yields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Mazes,
    MazesAndConfigs,
    /// Mazes in the other text formats too. Pictures are left out: most are outputs.
    AnyMaze,
}

#[derive(Debug)]
pub struct Input {
    /// As the user would spell it; `None` for stdin.
    pub path: Option<PathBuf>,
    /// The path below the folder it was found in, or else the file's name.
    pub relative: PathBuf,
    /// What was read at once: a pipe cannot be read twice, nor a folder that failed.
    content: Option<Result<Vec<u8>, Unread>>,
    /// The file's state just before it was first read.
    as_read: OnceLock<Option<Stamp>>,
}

/// Why an input has no text.
#[derive(Clone, Debug)]
pub enum Unread {
    Failure(Failure),
    Content(Findings),
}

impl Input {
    fn new(path: Option<&Path>, relative: &Path) -> Self {
        Self { path: path.map(Path::to_path_buf), relative: relative.into(), content: None, as_read: OnceLock::new() }
    }

    /// One file, or stdin for `-`.
    pub fn named(path: &Path) -> Self {
        let relative = path.file_name().map_or(path, Path::new);
        let mut input = Self::new(Some(path).filter(|path| !is_dash(path)), relative);
        if !input.path.as_deref().is_some_and(Path::is_file) {
            input.content = Some(input.bytes());
        }
        input
    }

    /// Whether it is stdin or a pipe such as `<(command)`, which has no place to write back to or beside.
    pub fn is_stream(&self) -> bool {
        self.path.is_none() || matches!(self.content, Some(Ok(_)))
    }

    /// Not yet escaped.
    pub fn name(&self) -> String {
        self.path.as_ref().map_or("<stdin>".into(), |path| path.display().to_string())
    }

    pub fn read(&self) -> Result<Text, Unread> {
        Text::decode(self.bytes()?).map_err(|error| self.unread(error))
    }

    pub fn bytes(&self) -> Result<Vec<u8>, Unread> {
        if let Some(content) = &self.content {
            return content.clone();
        }
        let bytes = match &self.path {
            Some(path) => {
                self.as_read.get_or_init(|| Stamp::of(path));
                mdl_files::read_bytes(path)
            }
            // Someone may be typing it.
            None => progress::suspend(|| mdl_files::read_limited(io::stdin().lock())),
        };
        bytes.map_err(|error| self.unread(error))
    }

    fn unread(&self, error: ReadError) -> Unread {
        match error.into_findings() {
            Ok(findings) => Unread::Content(findings),
            Err(error) => Unread::Failure(Failure::io("read", self.name(), &error)),
        }
    }

    pub fn kind(&self, text: &str) -> FileKind {
        FileKind::of(&self.relative, text::lines(text).map(|(line, _)| line))
    }

    /// Whether it may be rewritten as MDL: a file can be named by accident, as by `mdl fmt *`.
    pub fn is_mdl(&self, text: &str, source: &Source) -> bool {
        let first = source.lines().iter().find(|line| !matches!(line.item, Item::Blank));
        self.is_stream()
            || self.has_extension("maze")
            || self.kind(text) == FileKind::Config
            || first.is_some_and(|line| matches!(&line.item, Item::Setting(setting) if setting.key.is_some()))
    }

    pub fn protect(&self, guard: &mut Guard) {
        if let Some(path) = &self.path {
            guard.protect(path, format!("the input {}", self.name()));
        }
    }

    /// The file itself, for a text that keeps all of it. `None` for a stream.
    pub fn in_place(&self) -> Option<Destination> {
        let as_read = (*self.as_read.get()?)?;
        match &self.path {
            Some(path) if !self.is_stream() => Some(Destination::File(Permit::to_revise(path, as_read))),
            _ => None,
        }
    }

    /// The same, if `path` is a name of the file.
    pub fn in_place_at(&self, path: Option<&Path>) -> Option<Destination> {
        if mdl_files::is_same_file(self.path.as_deref()?, path?) { self.in_place() } else { None }
    }

    /// Replaces the file with its new text. A stream goes to stdout, changed or not.
    pub fn write_back(&self, Text { text, encoding }: Text, is_changed: bool, outcome: &mut Outcome) {
        match self.in_place() {
            None if Stream::Stdout.is_terminal() => outcome.stdout = terminal::escape_lines(&text).into(),
            None => outcome.stdout = encoding.encode(text),
            Some(file) if is_changed => {
                if let Err(failure) = file.write_source(&encoding.encode(text)) {
                    outcome.tally.done = 0;
                    outcome.fail(&failure);
                }
            }
            Some(_) => {}
        }
    }

    pub fn has_extension(&self, wanted: &str) -> bool {
        self.relative.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
    }

    fn is(&self, wanted: Wanted) -> bool {
        let is_config = || self.kind(&self.read().unwrap_or_default().text) == FileKind::Config;
        let is_file = || self.path.as_deref().is_some_and(Path::is_file);
        let is_maze = || matches!(recognise(&self.read().unwrap_or_default().text, false), Content::Maze(_));
        let may_be_maze = || ["txt", "hex", "csv", "map"].iter().any(|extension| self.has_extension(extension));
        (self.has_extension("maze") && is_file())
            || (wanted == Wanted::AnyMaze && may_be_maze() && is_file() && is_maze())
            || (wanted == Wanted::MazesAndConfigs && self.has_extension("config") && is_file() && is_config())
    }
}

pub fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The files in the order given, each once, and a folder's by name. To find none is a failure.
pub fn find(paths: &[PathBuf], wanted: Wanted) -> Result<Vec<Input>, Failure> {
    let inputs = find_any(paths, wanted);
    if inputs.is_empty() {
        let what = match wanted {
            Wanted::Mazes => "`.maze` files",
            Wanted::MazesAndConfigs => "`.maze` files or configs",
            Wanted::AnyMaze => "mazes",
        };
        let folders = text::list(paths.iter().map(|path| format!("`{}`", path.display())), "or");
        return Err(Failure::new(format!("found no {what} in {folders} (hidden and ignored files are skipped)")));
    }
    Ok(inputs)
}

/// Keeps one name of each file. A command that rewrites its inputs would otherwise race with itself.
pub fn drop_other_names(inputs: &mut Vec<Input>) {
    let mut seen = HashSet::new();
    inputs.retain(|input| seen.insert(input.path.as_deref().map(FileId::of)));
}

pub fn find_any(paths: &[PathBuf], wanted: Wanted) -> Vec<Input> {
    let mut inputs = Vec::new();
    for path in paths {
        if !is_dash(path) && path.is_dir() {
            walk(path, wanted, &mut inputs);
        } else {
            inputs.push(Input::named(path));
        }
    }
    if paths.len() > 1 {
        let mut seen = HashSet::new();
        inputs.retain(|input| seen.insert(input.path.as_deref().map(mdl_files::entry_identity)));
    }
    inputs
}

/// The folder and those below it that are searched for inputs.
pub fn folders_in(folder: &Path) -> Vec<PathBuf> {
    let folders = entries(folder).flatten().filter(|entry| entry.file_type().is_some_and(|kind| kind.is_dir()));
    folders.map(ignore::DirEntry::into_path).collect()
}

fn entries(folder: &Path) -> Walk {
    // Inside a repository, the `.gitignore` files above its root must not count.
    let in_repository = mdl_files::identity(folder).ancestors().any(|above| above.join(".git").exists());
    WalkBuilder::new(folder).require_git(in_repository).sort_by_file_name(Ord::cmp).build()
}

fn walk(folder: &Path, wanted: Wanted, inputs: &mut Vec<Input>) {
    for entry in entries(folder) {
        match entry {
            Ok(entry) => {
                let path = entry.path();
                let relative = path.strip_prefix(folder).unwrap_or(path);
                let input = Input::new(Some(path.strip_prefix(".").unwrap_or(path)), relative);
                inputs.extend(input.is(wanted).then_some(input));
            }
            // Git too passes over a pattern that it cannot read.
            Err(error) if !error.is_io() => {}
            Err(error) => {
                let failure = Failure::new(format!("cannot read all of {}: {error}", folder.display()));
                let content = Some(Err(Unread::Failure(failure)));
                inputs.push(Input { content, ..Input::new(Some(folder), Path::new("")) });
            }
        }
    }
}
