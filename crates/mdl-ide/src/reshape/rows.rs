//! Makes the `r` statements follow a change.

use std::collections::HashSet;

use mdl_core::{Cell, Maze};
use mdl_syntax::tree::{Item, Row};
use mdl_syntax::{Edit, Line, Position, Source, Span};

use super::change::Change;
use super::mapping::Mapping;
use crate::cells::WALL_LETTER;
use crate::compiler::write;
use crate::edits::{insert_lines, remove_line};
use crate::statements::first_comment_above;
use crate::{Document, cells};

/// A statement that stays.
struct NewRow {
    line: u32,
    row: u32,
    /// The whole line.
    text: String,
}

pub fn edits(document: &Document, change: Change, mapping: &Mapping) -> Vec<Edit> {
    let source = document.source();
    let mut edits = Vec::new();
    let mut kept = Vec::new();
    if matches!(change, Change::Open(_) | Change::Wall(_)) {
        return edits;
    }
    for (number, line) in source.numbered() {
        let Item::Row(written) = line.item else {
            continue;
        };
        let Some(row) = number_after(written.number.value as u32, change, mapping) else {
            edits.push(remove_line(number, line));
            continue;
        };
        let letters = letters_after(line, written, row, change, mapping);
        kept.push(NewRow {
            line: number,
            row,
            text: rewritten(line, written, row, &letters),
        });
    }

    let added = rows_to_add(document, change, mapping.new, &kept);
    edits.extend(add_rows(source, mapping.new, &added, &kept));
    if matches!(change, Change::MirrorVertically | Change::Rotate180) {
        for group in kept.chunk_by(|above, below| has_no_code_between(source, above, below)) {
            edits.extend(in_reverse_order(source, group));
        }
    } else {
        for NewRow { line, text, .. } in kept {
            let whole = Span::new(0, source.lines()[line as usize].text.len());
            edits.push(Edit::replace(whole.on(line), text));
        }
    }
    edits
}

/// In a quarter turn no row is left, so each statement keeps its number and gets other cells.
fn number_after(row: u32, change: Change, mapping: &Mapping) -> Option<u32> {
    match change {
        Change::Rotate90 | Change::Rotate270 => (row < mapping.new.rows()).then_some(row),
        Change::DeleteCol(_) => Some(row),
        _ => Some(mapping.cell(Cell::new(row, 0))?.row),
    }
}

/// The written letters are rearranged, as a row need not say what its cells end up as.
fn letters_after(
    line: &Line,
    written: Row,
    row: u32,
    change: Change,
    mapping: &Mapping,
) -> Vec<u8> {
    let Mapping { old, new, .. } = mapping;
    if change.transposes() {
        return write::letters(new, row, 0..new.cols()).into_bytes();
    }
    let mut letters = line.slice(written.cells.span).as_bytes().to_vec();
    if !written.cells.plain {
        letters.retain(u8::is_ascii_alphabetic);
    }
    let count = letters.len() as u32;
    let is_full = count >= old.cols();
    match change {
        Change::MirrorHorizontally | Change::Rotate180 => {
            let old_row = written.number.value as u32;
            letters.truncate(old.cols() as usize);
            letters.extend(write::letters(old, old_row, count.min(old.cols())..old.cols()).bytes());
            letters.reverse();
        }
        Change::InsertCol(col) if col < count || is_full => {
            let letter = write::letter(new, new.get(Cell::new(row, col)));
            letters.insert(col as usize, letter as u8);
        }
        Change::DeleteCol(col) if col < count => _ = letters.remove(col as usize),
        Change::Resize { cols, .. } if cols < count || is_full => {
            letters.resize(cols as usize, WALL_LETTER as u8);
        }
        _ => {}
    }
    letters
}

/// The line with another number and other letters. Its spaces and its comment stay.
fn rewritten(line: &Line, written: Row, row: u32, letters: &[u8]) -> String {
    let number = written.number.span.range();
    let cells = written.cells.span.range();
    let mut text = line.text[..cells.start].to_owned();
    if written.number.value != i64::from(row) {
        text.replace_range(number, &row.to_string());
        // The cells stay in their columns, as far as the spaces after the colon allow.
        while text.len() > cells.start && text.ends_with("  ") {
            text.pop();
        }
        while text.len() < cells.start && text.ends_with(' ') {
            text.push(' ');
        }
    }

    let letters = str::from_utf8(letters).unwrap_or_default();
    if written.cells.count as usize == cells.len() {
        text.push_str(letters);
    } else {
        let old = line.slice(written.cells.span);
        let mut gaps: Vec<&str> = old
            .split(|symbol: char| symbol.is_ascii_alphabetic())
            .collect();
        gaps.pop();
        for (index, letter) in letters.chars().enumerate() {
            text.push_str(gaps.get(index).or(gaps.last()).unwrap_or(&""));
            text.push(letter);
        }
    }
    text.push_str(&line.text[cells.end..]);
    text
}

/// The rows that need a statement of their own, in order.
fn rows_to_add(document: &Document, change: Change, new: &Maze, kept: &[NewRow]) -> Vec<u32> {
    let has_only_rows = cells::is_made_of_rows(document);
    let written: HashSet<u32> = kept.iter().map(|kept| kept.row).collect();
    match change {
        Change::InsertRow(row) => {
            let is_beside_row =
                written.contains(&(row + 1)) || written.contains(&row.wrapping_sub(1));
            Vec::from_iter((has_only_rows || is_beside_row).then_some(row))
        }
        Change::Resize { rows, .. } if has_only_rows => {
            let old_rows = document.maze().map_or(rows, Maze::rows);
            (old_rows..rows).collect()
        }
        Change::Rotate90 | Change::Rotate270 if document.source().has_rows() => (0..new.rows())
            .filter(|row| !written.contains(row))
            .collect(),
        _ => Vec::new(),
    }
}

/// Each goes above the first statement for a later row, and that one's comments.
fn add_rows(source: &Source, new: &Maze, rows: &[u32], kept: &[NewRow]) -> Vec<Edit> {
    let mut edits = Vec::new();
    let is_row = |(_, line): &(u32, &Line)| matches!(line.item, Item::Row(_));
    let Some((last_line, _)) = source.numbered().rfind(is_row) else {
        return edits;
    };
    let mut later = kept.iter().peekable();
    for &row in rows {
        while later.next_if(|kept| kept.row < row).is_some() {}
        let line = match later.peek() {
            Some(later) => first_comment_above(source, later.line),
            None => last_line + 1,
        };
        edits.push(insert_lines(source, line, [write::row_statement(new, row)]));
    }
    edits
}

fn has_no_code_between(source: &Source, above: &NewRow, below: &NewRow) -> bool {
    let between = &source.lines()[above.line as usize + 1..below.line as usize];
    between.iter().all(|line| line.code.is_empty())
}

/// The rows change places, each with the comments above it, so that the text looks like the maze.
fn in_reverse_order(source: &Source, group: &[NewRow]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (place, row) in group.iter().zip(group.iter().rev()) {
        let comments = first_comment_above(source, row.line) as usize..row.line as usize;
        let mut text = String::new();
        for comment in &source.lines()[comments] {
            text.push_str(&comment.text);
            text.push_str(comment.ending);
        }
        edits.push(Edit {
            start: Position::new(first_comment_above(source, place.line), 0),
            end: source.clamp(Position::new(place.line, u32::MAX)),
            text: text + &row.text,
        });
    }
    edits
}
