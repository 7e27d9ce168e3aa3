//! A few lines of text that show some cells in their surroundings.

use std::collections::HashSet;
use std::ops::Range;

use mdl_core::{Cell, Maze};

const MOST_ROWS: u32 = 11;
const MOST_COLS: u32 = 21;
/// More marked cells than this are far outside the map, or go over the same ground again.
const MOST_MARKED: usize = 10_000;
/// Two characters side by side are about square.
const CELL_WIDTH: usize = 2;

/// Draws the first cell as `()`, and the others as `··`, or `▒▒` on a wall.
///
/// The map holds all of them if it can, and else centres on the first.
pub fn draw(maze: &Maze, cells: impl Iterator<Item = Cell>) -> Option<String> {
    let cells: Vec<Cell> = cells.take(MOST_MARKED).collect();
    let first = *cells.first()?;
    let rows = window(
        cells.iter().map(|cell| cell.row),
        first.row,
        MOST_ROWS,
        maze.rows(),
    );
    let cols = window(
        cells.iter().map(|cell| cell.col),
        first.col,
        MOST_COLS,
        maze.cols(),
    );
    let marked: HashSet<Cell> = cells.into_iter().collect();

    let margin = digit_count(rows.end - 1);
    let header = format!("{:margin$} {}", "", column_numbers(cols.clone()));
    let mut lines = vec![header.trim_end().to_owned()];
    for row in rows {
        let mut line = format!("{row:>margin$} ");
        for col in cols.clone() {
            line.push_str(glyph(maze, Cell::new(row, col), first, &marked));
        }
        lines.push(line.trim_end().to_owned());
    }
    Some(lines.join("\n"))
}

fn glyph(maze: &Maze, cell: Cell, first: Cell, marked: &HashSet<Cell>) -> &'static str {
    if cell == first {
        return "()";
    }
    if marked.contains(&cell) {
        return if maze.is_open(cell) { "··" } else { "▒▒" };
    }
    if maze.is_open(cell) { "  " } else { "██" }
}

/// Numbers every second column, or fewer where the numbers are too wide for that.
fn column_numbers(cols: Range<u32>) -> String {
    let width_with_space = digit_count(cols.end - 1) + 1;
    let cols_per_number = width_with_space.div_ceil(CELL_WIDTH).max(2);
    let width = cols_per_number * CELL_WIDTH;
    cols.step_by(cols_per_number)
        .map(|col| format!("{col:<width$}"))
        .collect()
}

fn digit_count(number: u32) -> usize {
    number.to_string().len()
}

/// Which of the `total` rows or columns to show, given those of the marked cells.
fn window(marked: impl Iterator<Item = u32>, first: u32, most: u32, total: u32) -> Range<u32> {
    let mut lowest = first;
    let mut highest = first;
    for index in marked {
        lowest = lowest.min(index);
        highest = highest.max(index);
    }
    let all_fit = highest - lowest < most;
    let centre = if all_fit {
        (lowest + highest).div_ceil(2)
    } else {
        first
    };
    let length = most.min(total);
    let start = centre.saturating_sub(most / 2).min(total - length);
    start..start + length
}
