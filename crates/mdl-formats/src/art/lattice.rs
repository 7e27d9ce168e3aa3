//! Finds the columns and lines on which the posts of line art stand.

use super::finding::Refusal;
use super::grid::Grid;
use super::strokes::{DOWN, LEFT, RIGHT, Style, UP, arms, weight};

/// Evenly spaced posts along one direction.
#[derive(Clone, Copy)]
pub struct Axis {
    pub first: usize,
    pub last: usize,
    pub pitch: usize,
}

impl Axis {
    fn at(position: usize) -> Self {
        Self {
            first: position,
            last: position,
            pitch: 0,
        }
    }

    /// Takes the widest spacing that also has a post here.
    fn include(&mut self, position: usize) {
        let mut other = position.abs_diff(self.first);
        while other != 0 {
            (self.pitch, other) = (other, self.pitch % other);
        }
        self.first = self.first.min(position);
        self.last = self.last.max(position);
    }

    pub fn rooms(self) -> usize {
        (self.last - self.first) / self.pitch
    }

    pub fn post(self, index: usize) -> usize {
        self.first + index * self.pitch
    }

    pub fn contains(self, position: usize) -> bool {
        (self.first..=self.last).contains(&position)
    }

    /// The cell at a position within the drawing: even on a post, odd in a room.
    pub fn cell(self, position: usize) -> usize {
        let offset = position - self.first;
        2 * (offset / self.pitch) + usize::from(!offset.is_multiple_of(self.pitch))
    }

    /// The cell of the room that is nearest to a position.
    pub fn nearest_room(self, position: usize) -> usize {
        let room = position.saturating_sub(self.first + 1) / self.pitch;
        2 * room.min(self.rooms() - 1) + 1
    }
}

pub struct Lattice {
    pub across: Axis,
    pub down: Axis,
}

pub fn find(grid: &Grid, style: Style) -> Result<Lattice, Refusal> {
    let lattice = fit(grid, style, |_| true)?;
    if style != Style::Boxes {
        return Ok(lattice);
    }
    // A route in another weight of line runs between the walls, and would halve the rooms.
    let corner = grid.at(lattice.down.last, lattice.across.first);
    let is_like_corner = |symbol| weight(symbol) == weight(corner);
    if let Ok(walls) = fit(grid, style, is_like_corner)
        && walls.across.rooms() > 1
        && walls.across.pitch > lattice.across.pitch
        && walls.down.pitch > lattice.down.pitch
        && let Some(other) = grid
            .symbols()
            .find(|&symbol| arms(symbol) != 0 && !is_like_corner(symbol))
    {
        return Err(grid
            .place_of(other)
            .unclear("a line of another weight could be a wall or a route"));
    }
    Ok(lattice)
}

fn fit(grid: &Grid, style: Style, counts: impl Fn(char) -> bool) -> Result<Lattice, Refusal> {
    let mut across: Option<Axis> = None;
    for row in 0..grid.rows() {
        for col in 0..grid.row_length(row) {
            if !is_on_post_column(grid, style, row, col) || !counts(grid.at(row, col)) {
                continue;
            }
            let axis = across.get_or_insert(Axis::at(col));
            axis.include(col);
            if axis.pitch == 1 && style != Style::Boxes {
                return Err(grid
                    .place(row, col)
                    .unclear("a wall is out of line with the others"));
            }
        }
    }
    let across = across.ok_or(Refusal::NotArt)?;

    let mut down: Option<Axis> = None;
    for row in 0..grid.rows() {
        let is_level = |col| {
            let symbol = grid.at(row, col);
            let is_edge_post = style == Style::Bars && symbol == '+' && col == across.first;
            (style.is_horizontal(symbol) || arms(symbol) & (LEFT | RIGHT) != 0 || is_edge_post)
                && counts(symbol)
        };
        if (across.first..=across.last).any(is_level) {
            let axis = down.get_or_insert(Axis::at(row));
            axis.include(row);
            if axis.pitch == 1 && style == Style::Bars {
                return Err(grid
                    .place(row, across.first)
                    .unclear("a row of walls is out of step with the others"));
            }
        }
    }
    match down {
        Some(down) if down.pitch > 0 && across.pitch > 0 => Ok(Lattice { across, down }),
        _ => Err(Refusal::NotArt),
    }
}

fn is_on_post_column(grid: &Grid, style: Style, row: usize, col: usize) -> bool {
    let symbol = grid.at(row, col);
    if symbol == ' ' || style.is_horizontal(symbol) {
        return false;
    }
    if style.is_vertical(symbol) || arms(symbol) & (UP | DOWN) != 0 {
        return true;
    }
    let is_beside_bar = || {
        style.is_horizontal(grid.at(row, col + 1))
            || style.is_horizontal(grid.at(row, col.wrapping_sub(1)))
    };
    style == Style::Bars
        && "+o.:*#'·".contains(symbol)
        && (is_beside_bar() || (symbol == '+' && row == 0))
}
