//! Cuts block art out from the arrows, labels and rules that stand outside its border.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use super::ends::{is_goal_label, is_start_label};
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

struct Label {
    text: String,
    row: usize,
    cols: Range<usize>,
}

/// A letter outside, and the gap in the border beside it.
struct Mark {
    symbol: char,
    row: usize,
    col: usize,
}

/// The characters within the border, if there is one and only labels lie outside it. A letter,
/// a word or an arrow beside a gap becomes a mark in the gap.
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

    outline.cut_out(&characters, &marks)
}

/// A table without the empty rows and columns that a spreadsheet leaves around it.
pub fn without_padding(table: Grid) -> Result<Grid, Refusal> {
    let mut values: Vec<char> = table.tallies().iter().map(|tally| tally.symbol).collect();
    values.retain(|&symbol| symbol != ' ');
    match Outline::of(&table, &values) {
        Some(outline) => outline.cut_out(&table, &[]),
        None => Ok(table),
    }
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

    fn cut_out(&self, grid: &Grid, marks: &[Mark]) -> Result<Grid, Refusal> {
        let mut inside = Grid::default();
        inside.indent = grid.indent.map(|left| left + self.cols.start());
        for row in self.rows.clone() {
            let symbol_at = |col| match marks.iter().find(|mark| (mark.row, mark.col) == (row, col))
            {
                Some(mark) => mark.symbol,
                None => grid.at(row, col),
            };
            let drawn = self
                .cols
                .clone()
                .take_while(|&col| col < grid.row_length(row));
            inside.push_row(grid.line(row), drawn.map(symbol_at))?;
        }
        Ok(inside)
    }

    /// The stretches of symbols outside, between spaces.
    fn labels(&self, grid: &Grid) -> Vec<Label> {
        let mut labels = Vec::new();
        for row in 0..grid.rows() {
            let mut text = String::new();
            for (col, symbol) in grid.row(row).chain([' ']).enumerate() {
                let is_inside = self.rows.contains(&row) && self.cols.contains(&col);
                if symbol != ' ' && !is_inside {
                    text.push(symbol);
                } else if !text.is_empty() {
                    let cols = col - text.chars().count()..col;
                    let text = std::mem::take(&mut text);
                    labels.push(Label { text, row, cols });
                }
            }
        }
        labels
    }

    /// `None` if nothing is to be cut off: what lies outside is blank, or may be a part of the
    /// maze, as floor, walls and a far-off end are.
    fn marks_outside(&self, grid: &Grid, walls: &[char]) -> Option<Vec<Mark>> {
        let labels = self.labels(grid);
        let inside = self.symbols_inside(grid, walls);
        let (floor, _) = inside.iter().max_by_key(|&(_, count)| count)?;
        let outside = || labels.iter().flat_map(|label| label.text.chars());
        let is_wall = |symbol| symbols::is_solid(symbol) || matches!(symbol, '▀' | '▄');
        let floor_outside = outside().filter(|symbol| symbol == floor).count();
        let has_floor = 2 * floor_outside >= grid.rows().min(grid.cols());
        let is_code = outside().any(|symbol| symbol == ';');
        if labels.is_empty() || is_code || has_floor || outside().any(is_wall) {
            return None;
        }

        let has_own_marks = inside
            .iter()
            .any(|(symbol, &count)| symbol.is_alphabetic() && count == 1);
        let mut marks = Vec::new();
        for label in &labels {
            let in_gap = |symbol| {
                let row = label.row;
                let mut cols = label.cols.clone();
                cols.find_map(|col| self.move_into_gap(grid, walls, Mark { symbol, row, col }))
            };
            match label.text.chars().collect::<Vec<_>>()[..] {
                [letter] if letter.is_alphabetic() && !symbols::is_usual_floor(letter) => {
                    marks.push(in_gap(letter)?);
                }
                _ if has_own_marks => {}
                _ => marks.extend(self.meaning(label).and_then(in_gap)),
            }
        }
        Some(marks)
    }

    /// `S` for a word or an arrow that shows the way in, and `G` for the way out.
    fn meaning(&self, label: &Label) -> Option<char> {
        let (inward, outward) = if label.row < *self.rows.start() {
            ("v↓", "^↑")
        } else if label.row > *self.rows.end() {
            ("^↑", "v↓")
        } else if label.cols.start < *self.cols.start() {
            (">→", "<←")
        } else {
            ("<←", ">→")
        };
        let is_arrow = |heads: &str| {
            let head = label.text.trim_matches(['-', '=']);
            !head.is_empty() && heads.contains(head)
        };
        if is_start_label(&label.text) || is_arrow(inward) {
            Some('S')
        } else if is_goal_label(&label.text) || is_arrow(outward) {
            Some('G')
        } else {
            None
        }
    }

    /// How often each symbol but the walls occurs inside.
    fn symbols_inside(&self, grid: &Grid, walls: &[char]) -> BTreeMap<char, usize> {
        let mut counts = BTreeMap::new();
        for row in self.rows.clone() {
            for col in self.cols.clone() {
                *counts.entry(grid.at(row, col)).or_default() += 1;
            }
        }
        counts.retain(|symbol, _| !walls.contains(symbol));
        counts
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
