//! A few lines of text that show some cells in their surroundings.

use std::collections::HashSet;
use std::fmt::Write;
use std::ops::Range;

use mdl_core::{Cell, Maze};

const ROWS: u32 = 11;
const COLS: u32 = 21;
/// More marked cells than this are far outside the map, or go over the same ground again.
const MOST_MARKED: usize = 10_000;

/// The first cell is `()`, the others are `··`. The map holds all of them if it can, and else centres on the first.
pub fn draw(maze: &Maze, cells: impl Iterator<Item = Cell>) -> Option<String> {
    let cells: Vec<Cell> = cells.take(MOST_MARKED).collect();
    let first = *cells.first()?;
    let rows = window(
        cells.iter().map(|cell| cell.row),
        first.row,
        ROWS,
        maze.rows(),
    );
    let cols = window(
        cells.iter().map(|cell| cell.col),
        first.col,
        COLS,
        maze.cols(),
    );
    let marked: HashSet<Cell> = cells.into_iter().collect();

    let margin = (rows.end - 1).to_string().len();
    let mut map = format!("{:margin$} ", "");
    let number_width = ((cols.end - 1).to_string().len() + 1)
        .next_multiple_of(2)
        .max(4);
    for col in cols.clone().step_by(number_width / 2) {
        _ = write!(map, "{col:<number_width$}");
    }
    for row in rows {
        map.truncate(map.trim_end().len());
        _ = write!(map, "\n{row:>margin$} ");
        map.extend(cols.clone().map(|col| match Cell::new(row, col) {
            cell if cell == first => "()",
            cell if marked.contains(&cell) => {
                if maze.is_open(cell) {
                    "··"
                } else {
                    "▒▒"
                }
            }
            cell if maze.is_open(cell) => "  ",
            _ => "██",
        }));
    }
    Some(map.trim_end().into())
}

fn window(places: impl Iterator<Item = u32>, first: u32, most: u32, total: u32) -> Range<u32> {
    let (low, high) = places.fold((first, first), |(low, high), place| {
        (low.min(place), high.max(place))
    });
    let centre = if high - low < most {
        (low + high).div_ceil(2)
    } else {
        first
    };
    let length = most.min(total);
    let start = centre.saturating_sub(most / 2).min(total - length);
    start..start + length
}
