//! Cuts block art out from the arrows, labels and rules that stand outside its border.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::finding::Refusal;
use super::grid::Grid;
use super::symbols;

/// With this share of walls, the outline of the walls is a border.
const LEAST_BORDER_SHARE: f64 = 0.85;
/// A mark may stand this far from the gap that it means.
const FARTHEST_MARK: usize = 3;

/// The smallest rectangle that holds all the walls.
struct Outline {
    rows: RangeInclusive<usize>,
    cols: RangeInclusive<usize>,
}

/// A letter outside, and the gap in the border beside it.
struct Mark {
    symbol: char,
    row: usize,
    col: usize,
}

/// The characters within the border, if there is one and only labels lie outside it. A letter
/// beside a gap moves into the gap.
pub fn cut_off(characters: Grid, wall: Option<&str>) -> Result<Grid, Refusal> {
    let walls = match wall {
        Some(wall) => symbols::named(wall),
        None => {
            let present = characters.tallies().into_iter().map(|tally| tally.symbol);
            let usual = present.filter(|&symbol| symbols::is_usual_wall(symbol));
            usual.take(1).collect()
        }
    };
    let Some(outline) = Outline::of(&characters, &walls) else {
        return Ok(characters);
    };
    let Some(marks) = outline.marks_outside(&characters, &walls) else {
        return Ok(characters);
    };

    let mut inside = Grid::default();
    inside.indent = characters.indent.map(|left| left + outline.cols.start());
    for row in outline.rows {
        let symbol_at = |col| match marks.iter().find(|mark| (mark.row, mark.col) == (row, col)) {
            Some(mark) => mark.symbol,
            None => characters.at(row, col),
        };
        let drawn = |&col: &usize| col < characters.row_length(row);
        let symbols = outline.cols.clone().take_while(drawn).map(symbol_at);
        inside.push_row(characters.line(row), symbols)?;
    }
    Ok(inside)
}

impl Outline {
    /// `None` unless it is a border round most of the drawing, but not round all.
    fn of(grid: &Grid, walls: &[char]) -> Option<Self> {
        let is_wall = |row, col| walls.contains(&grid.at(row, col));
        let has_wall_in_row = |&row: &usize| (0..grid.cols()).any(|col| is_wall(row, col));
        let has_wall_in_col = |&col: &usize| (0..grid.rows()).any(|row| is_wall(row, col));
        let top = (0..grid.rows()).find(has_wall_in_row)?;
        let bottom = (0..grid.rows()).rfind(has_wall_in_row)?;
        let left = (0..grid.cols()).find(has_wall_in_col)?;
        let right = (0..grid.cols()).rfind(has_wall_in_col)?;
        let area = (bottom - top + 1) * (right - left + 1);
        let whole = grid.rows() * grid.cols();
        if area == whole || 3 * area < whole {
            return None;
        }

        let is_blank_col = |col| (top..=bottom).all(|row| grid.at(row, col) == ' ');
        let is_spaced = (left + 1..right).step_by(2).all(is_blank_col);
        let mut border = Vec::new();
        for col in (left..=right).step_by(if is_spaced { 2 } else { 1 }) {
            border.extend([is_wall(top, col), is_wall(bottom, col)]);
        }
        for row in top..=bottom {
            border.extend([is_wall(row, left), is_wall(row, right)]);
        }
        let closed = border.iter().filter(|&&is_wall| is_wall).count();
        if (closed as f64) < LEAST_BORDER_SHARE * border.len() as f64 {
            return None;
        }
        Some(Self {
            rows: top..=bottom,
            cols: left..=right,
        })
    }

    /// `None` if what lies outside may be a part of the maze: floor, walls, or a far-off end.
    fn marks_outside(&self, grid: &Grid, walls: &[char]) -> Option<Vec<Mark>> {
        let inner_floor = self.floor(grid, walls);
        let mut marks = Vec::new();
        let mut has_label = false;
        let mut floor = 0;
        for row in 0..grid.rows() {
            for (col, symbol) in grid.row(row).enumerate() {
                if symbol == ' ' || (self.rows.contains(&row) && self.cols.contains(&col)) {
                    continue;
                }
                if symbols::is_solid(symbol) || matches!(symbol, '▀' | '▄') {
                    return None;
                }
                has_label = true;
                floor += usize::from(Some(symbol) == inner_floor);
                let is_in_word = grid.at(row, col + 1).is_alphabetic()
                    || grid.at(row, col.wrapping_sub(1)).is_alphabetic();
                if symbol.is_alphabetic() && !symbols::is_usual_floor(symbol) && !is_in_word {
                    marks.push(self.move_into_gap(grid, walls, Mark { symbol, row, col })?);
                }
            }
        }
        let has_floor_outside = 2 * floor >= grid.rows().min(grid.cols());
        if has_label && !has_floor_outside {
            Some(marks)
        } else {
            None
        }
    }

    /// The commonest symbol inside that is not wall.
    fn floor(&self, grid: &Grid, walls: &[char]) -> Option<char> {
        let mut counts = BTreeMap::new();
        for row in self.rows.clone() {
            for col in self.cols.clone() {
                *counts.entry(grid.at(row, col)).or_insert(0_usize) += 1;
            }
        }
        counts.retain(|symbol, _| !walls.contains(symbol));
        let (floor, _) = counts.into_iter().max_by_key(|&(_, count)| count)?;
        Some(floor)
    }

    fn move_into_gap(&self, grid: &Grid, walls: &[char], mark: Mark) -> Option<Mark> {
        let row = mark.row.clamp(*self.rows.start(), *self.rows.end());
        let col = mark.col.clamp(*self.cols.start(), *self.cols.end());
        let distance = row.abs_diff(mark.row) + col.abs_diff(mark.col);
        if distance > FARTHEST_MARK || walls.contains(&grid.at(row, col)) {
            return None;
        }
        Some(Mark { row, col, ..mark })
    }
}
