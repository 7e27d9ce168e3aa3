//! Rewrites that keep the maze. They need a file without errors, or the maze would not be known.

use std::collections::HashMap;

use mdl_compiler::internal::write::{self, Unwritable};
use mdl_core::TerrainId;
use mdl_syntax::tree::Item;
use mdl_syntax::{Edit, FileKind};

use crate::Document;
use crate::edits::edits_to;
use crate::navigation::path_numbers;
use crate::spelling::trail_as_chain;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refactor {
    ToPaths,
    ToRows,
    Renumber,
}

impl Refactor {
    pub const ALL: [Self; 3] = [Self::ToPaths, Self::ToRows, Self::Renumber];

    pub fn title(self) -> &'static str {
        match self {
            Self::ToPaths => "Convert rows to paths",
            Self::ToRows => "Convert paths to rows",
            Self::Renumber => "Renumber the paths from 1",
        }
    }

    /// Whether it has anything to do. This is quick, where [`Self::edits`] may not be.
    pub fn applies(self, document: &Document) -> bool {
        let analysis = document.analysis();
        let is_sound = !analysis.findings.has_faults() && document.options().kind == FileKind::Maze;
        let Some(maze) = analysis.maze().filter(|_| is_sound) else {
            return false;
        };
        let is_plain = |row| {
            maze.row(row)
                .iter()
                .all(|id| [TerrainId::WALL, TerrainId::PATH].contains(id))
        };
        match self {
            Self::ToPaths => {
                document.source().has_rows()
                    && (maze.terrains().count() == 2 || (0..maze.rows()).all(is_plain))
            }
            Self::ToRows => !analysis.paths.all().is_empty(),
            Self::Renumber => analysis
                .paths
                .all()
                .iter()
                .zip(1..)
                .any(|(path, place)| path.number != place),
        }
    }

    /// `None` if it has nothing to do.
    pub fn edits(self, document: &Document) -> Result<Option<Vec<Edit>>, Unwritable> {
        let Some(maze) = document.maze().filter(|_| self.applies(document)) else {
            return Ok(None);
        };
        let statements = match self {
            Self::Renumber => return Ok(Some(renumber(document))),
            Self::ToPaths => write::paths(maze),
            Self::ToRows => Some(write::rows(maze).collect()),
        };
        if let Some(bytes) = document.spelled_bytes() {
            let added: usize = statements
                .iter()
                .flatten()
                .map(|line| line.len() + "\r\n".len())
                .sum();
            write::check_size(bytes.saturating_add(added as u64))?;
        }
        Ok(statements.and_then(|statements| with_cells_from(document, statements)))
    }
}

fn renumber(document: &Document) -> Vec<Edit> {
    let places: HashMap<i64, i64> = document
        .analysis()
        .paths
        .all()
        .iter()
        .map(|path| path.number)
        .zip(1..)
        .collect();
    let changes = path_numbers(document.source()).filter_map(|(line, number, _)| {
        let place = places
            .get(&number.value)
            .filter(|&&place| place != number.value)?;
        Some(Edit::replace(number.span.on(line), place.to_string()))
    });
    changes.collect()
}

/// Puts these statements in place of every row and path, below the comments that those had. `v` trails become `vc`.
fn with_cells_from(document: &Document, statements: Vec<String>) -> Option<Vec<Edit>> {
    let source = document.source();
    let mut laying = source
        .numbered()
        .filter(|(_, line)| line.item.lays_cells())
        .map(|(number, _)| number);
    let first = laying.next()?;
    let last = laying.next_back().unwrap_or(first);
    let mut above: Vec<String> = Vec::new();
    let mut below: Vec<String> = Vec::new();
    // Comment lines among the rows and paths, which go where the next line of code goes.
    let mut waiting: Vec<String> = Vec::new();
    for (number, line) in source.numbered() {
        let comment = line.comment().map(|comment| line.slice(comment).to_owned());
        if line.item == Item::Blank && (first..last).contains(&number) {
            waiting.extend(comment);
            continue;
        }
        if line.item.lays_cells() {
            above.append(&mut waiting);
            above.extend(comment);
            continue;
        }
        let lines = if number < first {
            &mut above
        } else {
            &mut below
        };
        lines.append(&mut waiting);
        lines.push(match line.item {
            Item::Trail(_) => {
                trail_as_chain(document, number)? + &line.text[line.code.end as usize..]
            }
            _ => line.text.to_string(),
        });
    }
    Some(edits_to(
        source,
        &[above, statements, below]
            .concat()
            .join(source.line_ending()),
    ))
}
