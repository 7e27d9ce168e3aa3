//! From the paths on the command line to the files to work on.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use mdl_ops::open::{TextKind, has_extension};
use mdl_syntax::report::Findings;
use mdl_syntax::tree::Item;
use mdl_syntax::{Source, text};
pub use mdl_workspace::Wanted;
use mdl_workspace::{FileId, Guard, Permit, ReadError, Sprites, Stamp, Text, Workspace};

use crate::failure::Failure;
use crate::progress;

/// A file, stdin or a pipe.
#[derive(Debug)]
pub struct Input {
    /// As the user would spell it; `None` for stdin.
    pub path: Option<PathBuf>,
    /// The path below the folder it was found in, or else the file's name.
    pub relative: PathBuf,
    /// The file that stdin stands for.
    stdin_name: Option<PathBuf>,
    /// What was read at once: a pipe cannot be read twice, nor a folder that failed.
    content: Option<Result<Vec<u8>, Unreadable>>,
    /// The file's state just before it was first read.
    as_read: OnceLock<Option<Stamp>>,
}

/// Why an input has no text.
#[derive(Clone, Debug)]
pub enum Unreadable {
    Io(Failure),
    /// It is too large, or is not text.
    Content(Findings),
}

impl Input {
    fn new(path: Option<PathBuf>, relative: PathBuf) -> Self {
        Self {
            path,
            relative,
            stdin_name: None,
            content: None,
            as_read: OnceLock::new(),
        }
    }

    /// One file, or stdin for `-`.
    pub fn named(path: &Path) -> Self {
        let file_name = path.file_name().map_or(path, Path::new);
        let own_path = if is_dash(path) {
            None
        } else {
            Some(path.into())
        };
        let mut input = Self::new(own_path, file_name.into());
        if !input.path.as_deref().is_some_and(Path::is_file) {
            input.content = Some(input.bytes());
        }
        input
    }

    /// Whether it is stdin or a pipe such as `<(command)`, which has no place to write back to or
    /// beside.
    pub fn is_stream(&self) -> bool {
        self.path.is_none() || matches!(self.content, Some(Ok(_)))
    }

    pub fn is_absent(&self) -> bool {
        self.path.as_deref().is_some_and(|path| !path.exists())
    }

    /// Where its project and its sprites are looked for.
    pub fn place(&self) -> Option<&Path> {
        self.path.as_deref().or(self.stdin_name.as_deref())
    }

    /// Fails if its `mdl.toml` is broken.
    pub fn check_project(&self, workspace: &Workspace) -> Result<(), Failure> {
        workspace.project_of(self.place())?;
        Ok(())
    }

    /// Not yet escaped.
    pub fn name(&self) -> String {
        match self.place() {
            Some(path) => path.display().to_string(),
            None => "<stdin>".into(),
        }
    }

    pub fn read(&self) -> Result<Text, Unreadable> {
        Text::decode(self.bytes()?).map_err(|error| self.unreadable(error))
    }

    pub fn bytes(&self) -> Result<Vec<u8>, Unreadable> {
        if let Some(content) = &self.content {
            return content.clone();
        }
        let bytes = match &self.path {
            Some(path) => {
                self.as_read.get_or_init(|| Stamp::of(path));
                mdl_workspace::read_bytes(path)
            }
            // Someone may be typing it.
            None => progress::suspend(|| mdl_workspace::read_limited(io::stdin().lock())),
        };
        bytes.map_err(|error| self.unreadable(error))
    }

    fn unreadable(&self, error: ReadError) -> Unreadable {
        match error.into_findings() {
            Ok(findings) => Unreadable::Content(findings),
            Err(error) => Unreadable::Io(Failure::io("read", self.name(), &error)),
        }
    }

    pub fn kind(&self, text: &str) -> TextKind {
        TextKind::of(&self.relative, text)
    }

    pub fn is_named_mdl(&self) -> bool {
        has_extension(&self.relative, "maze")
    }

    /// Whether it may be rewritten as MDL: a file can be named by accident, as by `mdl fmt *`.
    pub fn is_mdl(&self, text: &str, source: &Source) -> bool {
        let first_item = source
            .lines()
            .iter()
            .map(|line| &line.item)
            .find(|item| **item != Item::Blank);
        let starts_with_setting =
            matches!(first_item, Some(Item::Setting(setting)) if setting.key.is_some());
        self.is_stream()
            || self.is_named_mdl()
            || starts_with_setting
            || self.kind(text) == TextKind::MdlConfig
    }

    /// Keeps the file, and the sprites that it names, from being overwritten.
    pub fn protect(&self, sprite_names: &[String], guard: &mut Guard) {
        if let Some(path) = self.place() {
            guard.protect(path, format!("the input {}", self.name()));
        }
        self.protect_sprites(sprite_names, guard);
    }

    pub fn protect_sprites(&self, sprite_names: &[String], guard: &mut Guard) {
        for name in sprite_names {
            if let Some(sprite) = Sprites::find(self.place(), name) {
                guard.protect(&sprite, format!("a sprite of {}", self.name()));
            }
        }
    }

    /// A guard for a command that reads nothing else.
    pub fn guard(&self, sprite_names: &[String]) -> Guard {
        let mut guard = Guard::default();
        self.protect(sprite_names, &mut guard);
        guard
    }

    /// Leave to replace the file with a text that keeps all of it. `None` for a stream.
    pub fn permit_to_revise(&self) -> Option<Permit> {
        if self.is_stream() {
            return None;
        }
        let as_read = (*self.as_read.get()?)?;
        Some(Permit::to_revise(self.path.as_deref()?, as_read))
    }

    /// Whether `other` is a name of this file.
    pub fn is_at(&self, other: Option<&Path>) -> bool {
        match (&self.path, other) {
            (Some(own), Some(other)) => mdl_workspace::is_same_file(own, other),
            _ => false,
        }
    }
}

#[derive(Clone, Debug, Default, clap::Args)]
pub struct StdinArg {
    /// Treat stdin as this file: for its name in reports, its kind, its sprites and its mdl.toml
    #[arg(long, value_name = "PATH")]
    stdin_filename: Option<PathBuf>,
}

impl StdinArg {
    /// As [`find`]. With the option, stdin takes the place of the default folder.
    pub fn find(
        &self,
        paths: &[PathBuf],
        wanted: Wanted,
        workspace: &Workspace,
    ) -> Result<Vec<Input>, Failure> {
        let Some(name) = &self.stdin_filename else {
            return find(paths, wanted, workspace);
        };
        if !matches!(paths, [only] if is_dash(only) || only == Path::new(".")) {
            return Err(Failure::new(
                "`--stdin-filename` reads stdin, and takes no other PATH",
            ));
        }
        let input = Input {
            relative: name.file_name().map_or(name.clone(), PathBuf::from),
            stdin_name: Some(name.clone()),
            ..Input::named(Path::new("-"))
        };
        input.check_project(workspace)?;
        Ok(vec![input])
    }

    pub fn is_given(&self) -> bool {
        self.stdin_filename.is_some()
    }
}

pub fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn is_folder(path: &Path) -> bool {
    !is_dash(path) && path.is_dir()
}

/// The files in the order given, each once, and a folder's by name. To find none is a failure.
pub fn find(
    paths: &[PathBuf],
    wanted: Wanted,
    workspace: &Workspace,
) -> Result<Vec<Input>, Failure> {
    let inputs = find_any(paths, wanted, workspace)?;
    if inputs.is_empty() {
        let what = match wanted {
            Wanted::Mazes => "`.maze` files",
            Wanted::MazesAndConfigs => "`.maze` files or configs",
            Wanted::AnyMaze | Wanted::AnyMazeOrPicture => "mazes",
            Wanted::AnyFile => "files",
        };
        let folders = text::list(
            paths.iter().map(|path| format!("`{}`", path.display())),
            "or",
        );
        return Err(Failure::new(format!(
            "found no {what} in {folders} (hidden, ignored and excluded files are skipped)"
        )));
    }
    Ok(inputs)
}

/// It fails only for a broken `mdl.toml`.
pub fn find_any(
    paths: &[PathBuf],
    wanted: Wanted,
    workspace: &Workspace,
) -> Result<Vec<Input>, Failure> {
    let mut inputs = Vec::new();
    for path in paths {
        if is_folder(path) {
            inputs.extend(inputs_in(path, wanted, workspace)?);
        } else {
            let input = Input::named(path);
            input.check_project(workspace)?;
            inputs.push(input);
        }
    }
    if paths.len() > 1 {
        let mut seen = HashSet::new();
        inputs
            .retain(|input| seen.insert(input.path.as_deref().map(mdl_workspace::entry_identity)));
    }
    Ok(inputs)
}

fn inputs_in(folder: &Path, wanted: Wanted, workspace: &Workspace) -> Result<Vec<Input>, Failure> {
    let search = workspace.search(folder, wanted);
    if let Some(error) = search.project_errors.into_iter().next() {
        return Err(error.into());
    }
    let mut inputs = Vec::new();
    for found in search.files {
        match found {
            Ok(file) => inputs.push(Input::new(Some(file.path), file.relative)),
            Err(error) => {
                let failure =
                    Failure::new(format!("cannot read all of {}: {error}", folder.display()));
                let mut input = Input::new(Some(folder.into()), PathBuf::new());
                input.content = Some(Err(Unreadable::Io(failure)));
                inputs.push(input);
            }
        }
    }
    Ok(inputs)
}

/// Keeps one name of each file. A command that rewrites its inputs would otherwise race with
/// itself.
pub fn drop_other_names(inputs: &mut Vec<Input>) {
    let mut seen = HashSet::new();
    inputs.retain(|input| seen.insert(input.path.as_deref().map(FileId::of)));
}
