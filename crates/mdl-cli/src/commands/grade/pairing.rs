//! Finds the maze that each answer is for.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use mdl_core::Moves;
use mdl_formats::internal::answer::read_moves;
use mdl_syntax::text::{list, quote};
use mdl_workspace::Workspace;

use crate::failure::Failure;
use crate::input::{self, Input, Wanted, is_dash, is_folder};

pub enum Answer {
    File(Box<Input>),
    /// Moves that stand on the command line.
    Typed(String),
    /// The name that it would have.
    Missing(PathBuf),
}

impl Answer {
    pub fn name(&self) -> String {
        match self {
            Self::File(input) => input.name(),
            Self::Typed(moves) => moves.clone(),
            Self::Missing(path) => path.display().to_string(),
        }
    }
}

pub struct Pair {
    pub answer: Answer,
    /// An index into the mazes, or why there is none.
    pub maze: Result<usize, String>,
}

pub struct Pairing {
    pub mazes: Vec<Input>,
    pub pairs: Vec<Pair>,
}

pub fn pair(maze: &Path, answers: &[PathBuf], workspace: &Workspace) -> Result<Pairing, Failure> {
    if answers.iter().filter(|path| is_dash(path)).count() + usize::from(is_dash(maze)) > 1 {
        return Err(Failure::new("only one file can come from stdin"));
    }
    let mazes = input::find(&[maze.into()], Wanted::AnyMaze, workspace)?;
    let mut found = Vec::new();
    for path in answers {
        if is_folder(path) {
            let mut files = input::find(std::slice::from_ref(path), Wanted::AnyFile, workspace)?;
            // The answers may lie beside their mazes.
            files.retain(|file| !is_among(file, &mazes) && !is_systems_own(file));
            found.extend(files.into_iter().map(Box::new).map(Answer::File));
        } else if let Some(moves) = typed_moves(path) {
            found.push(Answer::Typed(moves));
        } else {
            found.push(Answer::File(Box::new(Input::named(path))));
        }
    }

    if found
        .iter()
        .filter(|answer| matches!(answer, Answer::Typed(_)))
        .count()
        > 1
    {
        return Err(Failure::new(
            "several arguments are moves; put those of one answer in quotes",
        ));
    }
    let pairs = if is_folder(maze) {
        pair_by_name(&mazes, found, answers)
    } else {
        let with_the_maze = |answer| Pair {
            answer,
            maze: Ok(0),
        };
        found.into_iter().map(with_the_maze).collect()
    };
    if pairs.is_empty() {
        return Err(Failure::new("found no answers beside the maze"));
    }
    Ok(Pairing { mazes, pairs })
}

/// What Windows leaves in a folder.
fn is_systems_own(file: &Input) -> bool {
    ["thumbs.db", "desktop.ini"].iter().any(|name| {
        file.relative
            .file_name()
            .is_some_and(|own| own.eq_ignore_ascii_case(name))
    })
}

fn is_among(file: &Input, mazes: &[Input]) -> bool {
    let has_its_name = |maze: &&Input| maze.relative.file_name() == file.relative.file_name();
    mazes
        .iter()
        .filter(has_its_name)
        .any(|maze| maze.is_at(file.path.as_deref()))
}

/// An argument that names no file, and could not be meant to.
fn typed_moves(argument: &Path) -> Option<String> {
    let text = argument.to_str()?;
    let is_like_a_path = argument.exists() || is_dash(argument) || text.contains(['/', '\\', '.']);
    (!is_like_a_path && read_moves(text, Moves::Four).is_ok()).then(|| text.to_owned())
}

/// A maze that nobody answered gets a pair too, if the answers come from a folder.
fn pair_by_name(mazes: &[Input], answers: Vec<Answer>, arguments: &[PathBuf]) -> Vec<Pair> {
    let mut by_name: HashMap<String, Vec<usize>> = HashMap::new();
    for (index, maze) in mazes.iter().enumerate() {
        by_name.entry(key(&maze.relative)).or_default().push(index);
    }
    let mut is_answered = vec![false; mazes.len()];
    let mut pairs = Vec::new();
    for answer in answers {
        let maze = match &answer {
            Answer::File(input) if input.is_absent() => Err(format!(
                "unreadable: there is no file or folder {}",
                quote(&input.name())
            )),
            Answer::File(input) => maze_for(input, mazes, &by_name),
            _ => Err("moves on the command line have no name to find their maze by".into()),
        };
        if let Ok(index) = maze {
            is_answered[index] = true;
        }
        pairs.push(Pair { answer, maze });
    }

    if let Some(folder) = arguments.iter().find(|path| is_folder(path)) {
        for (index, maze) in mazes.iter().enumerate() {
            if !is_answered[index] {
                pairs.push(Pair {
                    answer: Answer::Missing(folder.join(maze.relative.with_extension(""))),
                    maze: Ok(index),
                });
            }
        }
    }
    pairs
}

/// A file's name without its extension, in any letter case.
fn key(path: &Path) -> String {
    path.file_stem()
        .unwrap_or(OsStr::new(""))
        .to_string_lossy()
        .to_lowercase()
}

fn maze_for(
    answer: &Input,
    mazes: &[Input],
    by_name: &HashMap<String, Vec<usize>>,
) -> Result<usize, String> {
    let name = key(&answer.relative);
    let namesakes = by_name.get(&name).map(Vec::as_slice).unwrap_or_default();
    // Of several, the one in the same sub-folder.
    let folder = answer.relative.parent().unwrap_or(Path::new(""));
    let is_beside = |&&index: &&usize| match mazes[index].relative.parent() {
        Some(own) if own != Path::new("") => folder.ends_with(own),
        _ => folder == Path::new(""),
    };
    let beside: Vec<usize> = namesakes.iter().filter(is_beside).copied().collect();
    match (namesakes, &beside[..]) {
        ([], _) => Err(format!("no maze is named {}", quote(&name))),
        (&[only], _) | (_, &[only]) => Ok(only),
        _ => {
            let names = namesakes.iter().map(|&index| mazes[index].name());
            Err(format!("its name fits {}", list(names, "and")))
        }
    }
}
