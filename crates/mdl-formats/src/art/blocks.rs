//! Reads block art and arrays, in which each symbol is a cell.

use mdl_core::Cell;

use super::ends::{self, Marks, Stated};
use super::finding::{Art, ArtKind, Place, Refusal};
use super::grid::Grid;
use super::symbols::{self, names};
use super::walls::{Reading, guess, is_numeric, main_floor, named_reading};
use crate::sketch::Sketch;

pub fn read(
    grid: &Grid,
    kind: ArtKind,
    wall: Option<&str>,
    stated: &Stated,
) -> Result<Art, Refusal> {
    if grid.rows() < 2 || grid.cols() < 3 || !has_few_symbols(grid, wall) {
        return Err(Refusal::NotArt);
    }
    let Reading {
        mut sketch,
        how: walls,
        ..
    } = match wall {
        Some(wall) => named_reading(grid, wall)?,
        None => guess(grid)?,
    };
    check_row_lengths(grid, kind)?;
    let mut width = 1;
    if kind == ArtKind::Blocks && !is_numeric(grid) {
        width = cell_width(&sketch);
        sketch = Sketch::new(
            sketch.cols / width,
            sketch.is_wall.iter().copied().step_by(width).collect(),
        );
    }

    if let Some(col) = second_maze(&sketch) {
        let cause = "blank columns part the drawing from a second one";
        return Err(grid.place(0, col * width).unclear(cause));
    }

    let floor = main_floor(grid, &walls);
    let mut marks = Marks::default();
    for row in 0..grid.rows() {
        for (col, symbol) in grid.row(row).enumerate() {
            if Some(symbol) != floor && !walls.contains(&symbol) {
                marks.add(symbol, Cell::new(row as u32, (col / width) as u32));
            }
        }
    }
    let verb = if walls.len() == 1 { "is" } else { "are" };
    let mut choices = format!("{} {verb} wall, ", names(&walls));
    if width > 1 {
        choices += &format!("{width} columns a cell, ");
    }
    choices += &ends::settle(&mut sketch, &marks, stated);
    let form = if kind == ArtKind::Array {
        "array"
    } else {
        "block art"
    };
    Ok(Art::new(sketch, kind, form, &choices))
}

/// A wall, a floor and a route make up nearly all of a maze.
fn has_few_symbols(grid: &Grid, wall: Option<&str>) -> bool {
    let named = wall.map(symbols::named).unwrap_or_default();
    let mut tallies = grid.tallies();
    tallies
        .retain(|tally| !named.contains(&tally.symbol) && !symbols::is_usual_floor(tally.symbol));
    tallies.retain(|tally| !matches!(tally.symbol, '|' | '+'));
    let rest: usize = tallies.iter().skip(3).map(|tally| tally.count).sum();
    let cells = grid.rows() * grid.cols();
    tallies.len() <= (cells / 10).clamp(4, 16) && rest <= 1 + cells / 20
}

/// Only a floor of spaces can have been stripped from the ends of rows.
fn check_row_lengths(grid: &Grid, kind: ArtKind) -> Result<(), Refusal> {
    let mut lengths: Vec<usize> = (0..grid.rows()).map(|row| grid.row_length(row)).collect();
    lengths.sort_unstable();
    let usual = lengths[lengths.len() / 2];
    let has_spaces = grid.count(|symbol| symbol == ' ') >= grid.rows()
        && !(kind == ArtKind::Array && is_numeric(grid));
    let usual_rows = lengths.iter().filter(|&&length| length == usual).count();
    let has_straight_side = 3 * usual_rows >= 2 * grid.rows();
    for row in 0..grid.rows() {
        let length = grid.row_length(row);
        let sticks_out = length > usual && has_straight_side;
        if sticks_out || (length != usual && !has_spaces) {
            let cause = format!("a row has {length} cells where most have {usual}");
            return Err(Place::line(grid.line(row)).unclear(cause));
        }
    }
    Ok(())
}

/// The left border of a maze that stands beside the first, with a space between the two.
fn second_maze(sketch: &Sketch) -> Option<usize> {
    const LEAST_SPACE: usize = 2;
    let mut walls_in_col = vec![0; sketch.cols];
    for row in sketch.is_wall.chunks(sketch.cols) {
        for (walls, &is_wall) in walls_in_col.iter_mut().zip(row) {
            *walls += usize::from(is_wall);
        }
    }
    let drawn: Vec<usize> = (0..sketch.cols)
        .filter(|&col| walls_in_col[col] > 0)
        .collect();
    let is_border = |col: usize| walls_in_col[col] + 2 >= sketch.rows;
    let &[_, second] = drawn.array_windows().find(|&&[left, right]| {
        let has_maze_on_each_side = left >= drawn[0] + 4 && right + 4 <= drawn[drawn.len() - 1];
        right - left > LEAST_SPACE && is_border(left) && is_border(right) && has_maze_on_each_side
    })?;
    (sketch.rows >= 5).then_some(second)
}

/// How many characters draw one cell. Art is doubled so that its cells look square.
fn cell_width(sketch: &Sketch) -> usize {
    const LEAST_COLS: usize = 5;
    let fits = |&width: &usize| {
        let is_even = |cell: &[bool]| cell.iter().all(|&is_wall| is_wall == cell[0]);
        sketch.cols.is_multiple_of(width)
            && sketch.cols / width >= LEAST_COLS
            && sketch.is_wall.chunks(width).all(is_even)
    };
    [3, 2].into_iter().find(fits).unwrap_or(1)
}
