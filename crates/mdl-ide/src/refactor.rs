//! Rewrites that keep the maze. They need a file without errors, or the maze would not be known.

use std::collections::HashMap;

use mdl_core::{Maze, TerrainId};
use mdl_syntax::tree::Item;
use mdl_syntax::{Edit, FileKind, Line};

use crate::Document;
use crate::cells::pad_row;
use crate::compiler::write::{self, Unwritable};
use crate::edits::edits_to;
use crate::spelling::{spelled_bytes, trail_as_chain};
use crate::statements::{path_mentions, rows};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refactor {
    ToPaths,
    ToRows,
    Renumber,
    PadRows,
}

impl Refactor {
    pub const ALL: [Self; 4] = [Self::ToPaths, Self::ToRows, Self::Renumber, Self::PadRows];

    pub fn title(self) -> &'static str {
        match self {
            Self::ToPaths => "Convert rows to paths",
            Self::ToRows => "Convert paths to rows",
            Self::Renumber => "Renumber the paths from 1",
            Self::PadRows => "Pad every short row",
        }
    }

    /// Whether it has anything to do. This is quick, where [`Self::edits`] may not be.
    pub fn applies(self, document: &Document) -> bool {
        if document.has_faults() || document.options().kind != FileKind::Maze {
            return false;
        }
        let Some(maze) = document.maze() else {
            return false;
        };
        match self {
            Self::ToPaths => document.source().has_rows() && !uses_terrain(maze),
            Self::ToRows => document.has_paths(),
            Self::Renumber => !is_numbered_from_one(document),
            Self::PadRows => paddings(document, maze).next().is_some(),
        }
    }

    /// `None` if it has nothing to do.
    pub fn edits(self, document: &Document) -> Result<Option<Vec<Edit>>, Unwritable> {
        if !self.applies(document) {
            return Ok(None);
        }
        let Some(maze) = document.maze() else {
            return Ok(None);
        };
        let statements = match self {
            Self::Renumber => return Ok(Some(renumber(document))),
            Self::PadRows => return Ok(Some(paddings(document, maze).collect())),
            Self::ToRows => write::rows(maze).collect(),
            Self::ToPaths => match write::paths(maze) {
                Some(paths) => paths,
                None => return Ok(None),
            },
        };
        check_size(document, &statements)?;
        Ok(replace_rows_and_paths(document, statements))
    }
}

fn paddings(document: &Document, maze: &Maze) -> impl Iterator<Item = Edit> {
    rows(document.source()).filter_map(|written| pad_row(maze, written))
}

/// Whether any cell is more than a plain wall or path. Only a row can lay such a cell.
fn uses_terrain(maze: &Maze) -> bool {
    let is_plain = |id: TerrainId| id == TerrainId::WALL || id == TerrainId::PATH;
    // Most mazes declare no terrain, and then their cells need not be read.
    if maze.terrains().all(|(id, _)| is_plain(id)) {
        return false;
    }
    (0..maze.rows()).any(|row| maze.row(row).iter().any(|&id| !is_plain(id)))
}

fn is_numbered_from_one(document: &Document) -> bool {
    let paths = document.paths().all();
    paths
        .iter()
        .zip(1..)
        .all(|(path, expected)| path.number == expected)
}

fn renumber(document: &Document) -> Vec<Edit> {
    let mut new_numbers: HashMap<i64, i64> = HashMap::new();
    for (path, new) in document.paths().all().iter().zip(1..) {
        new_numbers.insert(path.number, new);
    }
    let mut edits = Vec::new();
    for mention in path_mentions(document.source()) {
        let old = mention.number;
        if let Some(&new) = new_numbers.get(&old.value)
            && new != old.value
        {
            edits.push(Edit::replace(old.span.on(mention.line), new.to_string()));
        }
    }
    edits
}

/// Fails if the file could get too large with these statements and its `v` trails spelled out.
fn check_size(document: &Document, statements: &[String]) -> Result<(), Unwritable> {
    let Some(bytes) = spelled_bytes(document) else {
        return Ok(());
    };
    let added: usize = statements
        .iter()
        .map(|line| line.len() + "\r\n".len())
        .sum();
    write::check_size(bytes.saturating_add(added as u64))
}

/// Puts these statements in place of every row and path, below the comments that those had.
fn replace_rows_and_paths(document: &Document, statements: Vec<String>) -> Option<Vec<Edit>> {
    let source = document.source();
    let (first, _) = source.numbered().find(|(_, line)| line.item.lays_cells())?;
    let (last, _) = source
        .numbered()
        .rfind(|(_, line)| line.item.lays_cells())?;

    // The lines that will be above and below the new statements.
    let mut above: Vec<String> = Vec::new();
    let mut below: Vec<String> = Vec::new();
    // Comments among the rows and paths, which go where the next line of code goes.
    let mut waiting_comments: Vec<String> = Vec::new();

    for (number, line) in source.numbered() {
        if number < first {
            above.push(kept_text(document, number, line)?);
            continue;
        }
        let is_blank_among_them = line.item == Item::Blank && number < last;
        if !is_blank_among_them && !line.item.lays_cells() {
            below.append(&mut waiting_comments);
            below.push(kept_text(document, number, line)?);
            continue;
        }

        // The line goes, but its comment stays.
        if let Some(comment) = line.comment() {
            waiting_comments.push(line.slice(comment).to_owned());
        }
        if line.item.lays_cells() {
            above.append(&mut waiting_comments);
        }
    }
    let text = [above, statements, below]
        .concat()
        .join(source.line_ending());
    Some(edits_to(source, &text))
}

/// The text of a line that stays. A `v` trail loses its path, so it becomes a `vc` trail.
fn kept_text(document: &Document, number: u32, line: &Line) -> Option<String> {
    if !matches!(line.item, Item::Trail(_)) {
        return Some(line.text.to_string());
    }
    let after_code = &line.text[line.code.end as usize..];
    Some(trail_as_chain(document, number)? + after_code)
}
