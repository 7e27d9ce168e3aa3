//! A shape to carve a maze in.

use super::grid::neighbours;
use super::lattice::{Doorway, Lattice};
use super::rooms::Rooms;
use super::sides::{DOWN, RIGHT};
use crate::region::Region;
use crate::scan::all_cells;
use crate::{Cell, Direction, Maze, TerrainId};

/// A picture may have specks beside its shape. They may make up this many of its dark pixels.
const MOST_SPECKS_PERCENT: usize = 1;
/// Scaling cuts off the tips of a shape. They may make up this many of its cells.
const MOST_TIPS_PERCENT: usize = 5;

/// Why no maze can be carved in a mask.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MaskError {
    /// Nothing in it is dark.
    #[error(
        "the mask has no shape: that is the `#` of a text, or the dark part of a PNG, JPEG, GIF, \
         BMP, TIFF, WebP or SVG picture"
    )]
    Empty,
    /// Its shape is in so many pieces.
    #[error(
        "the mask is in {0} separate pieces, and a maze needs one; join them with a stroke, as \
         corners that touch are not enough"
    )]
    Pieces(usize),
    /// Its shape has no room for a maze of this size.
    #[error("the mask is too thin for a maze of this size; choose a larger size")]
    TooThin,
    /// Its shape is in one piece, but in so many once it is scaled.
    #[error("at this size the mask falls into {0} pieces; choose a larger size, or a bolder shape")]
    FallsApart(usize),
    /// This endpoint or marker is not in its shape.
    #[error("{0} must be open, but lies outside the mask")]
    Outside(Cell),
}

/// One connected shape, at any scale.
#[derive(Clone, Debug, PartialEq)]
pub struct Mask {
    /// The shape is open.
    pixels: Maze,
}

impl Mask {
    /// The shape is what is open in `pixels`.
    pub fn new(mut pixels: Maze) -> Result<Self, MaskError> {
        match keep_largest_part(&mut pixels, MOST_SPECKS_PERCENT) {
            Ok(0) => Err(MaskError::Empty),
            Ok(_) => Ok(Self { pixels }),
            Err(pieces) => Err(MaskError::Pieces(pieces)),
        }
    }

    /// Stretches it over a maze of nothing but walls.
    pub(super) fn fit(&self, walls: &Maze, lattice: Lattice) -> Result<Shape, MaskError> {
        let mut dark = walls.clone();
        for cell in all_cells(walls) {
            if self.is_mostly_dark(cell, walls) {
                dark.set(cell, TerrainId::PATH);
            }
        }
        let mut floor = walls.clone();
        for doorway in lattice.all_doorways() {
            let cells = || doorway.cells().chain([doorway.from, doorway.to()]);
            if cells().all(|cell| dark.is_open(cell)) {
                for cell in cells() {
                    floor.set(cell, TerrainId::PATH);
                }
            }
        }
        match keep_largest_part(&mut floor, MOST_TIPS_PERCENT) {
            Ok(0) => Err(MaskError::TooThin),
            Ok(_) => Ok(Shape { floor }),
            Err(pieces) => Err(MaskError::FallsApart(pieces)),
        }
    }

    fn is_mostly_dark(&self, cell: Cell, maze: &Maze) -> bool {
        // Each cell gets at least one pixel.
        let share = |index: u32, cells: u32, pixels: u32| {
            let edge = |index: u32| {
                let middle = u64::from(cells / 2);
                (u64::from(index) * u64::from(pixels) + middle) / u64::from(cells)
            };
            let start = (edge(index) as u32).min(pixels - 1);
            if pixels >= cells {
                return start..(edge(index + 1) as u32).max(start + 1);
            }
            let centre = (2 * u64::from(index) + 1) * u64::from(pixels) / (2 * u64::from(cells));
            centre as u32..centre as u32 + 1
        };
        let rows = share(cell.row, maze.rows(), self.pixels.rows());
        let cols = share(cell.col, maze.cols(), self.pixels.cols());
        let mut dark = 0;
        for row in rows.clone() {
            let pixels = &self.pixels.row(row)[cols.start as usize..cols.end as usize];
            dark += pixels.iter().filter(|&&id| id == TerrainId::PATH).count();
        }
        2 * dark >= rows.len() * cols.len()
    }
}

/// Walls up the other parts, and returns the open cells that are left. It fails with the number of
/// parts if those are more than `most_percent` of all.
fn keep_largest_part(maze: &mut Maze, most_percent: usize) -> Result<usize, usize> {
    let largest = Region::main_part(maze, None);
    let mut kept = 0;
    let mut dropped = 0;
    for cell in all_cells(maze) {
        if largest.contains(cell) {
            kept += 1;
        } else if maze.is_open(cell) {
            maze.set(cell, TerrainId::WALL);
            dropped += 1;
        }
    }
    if dropped * 100 > (kept + dropped) * most_percent {
        return Err(1 + largest.other_parts().count());
    }
    Ok(kept)
}

/// A mask at a maze's size.
pub(super) struct Shape {
    /// The rooms and doorways that may be opened are open.
    floor: Maze,
}

impl Shape {
    pub fn allows(&self, doorway: Doorway) -> bool {
        doorway.cells().all(|cell| self.floor.is_open(cell))
    }

    /// Its first room in reading order, and its last.
    pub fn outermost_rooms(&self) -> [Cell; 2] {
        let mut cells = all_cells(&self.floor).filter(|&cell| self.floor.is_open(cell));
        let first = cells.next().unwrap_or_default();
        [first, cells.last().unwrap_or(first)]
    }

    /// Whether the cell is in the shape or in the wall around it.
    pub fn touches(&self, cell: Cell) -> bool {
        self.floor.is_open(cell)
            || neighbours(&self.floor, cell).any(|next| self.floor.is_open(next))
    }

    /// Closes the rooms outside it, and bars the doors that would leave it.
    pub fn cut_out(&self, rooms: &mut Rooms, lattice: Lattice) {
        for (row, col) in lattice.rooms() {
            let room = rooms.at(row, col);
            if !self.floor.is_open(lattice.cell_of(row, col)) {
                rooms.close_room(room);
            }
            for doorway in lattice.doorways(row, col) {
                if !self.allows(doorway) {
                    let is_right = doorway.side == Direction::Right;
                    rooms.bar_door(room, if is_right { RIGHT } else { DOWN });
                }
            }
        }
    }

    /// Fills what lies beyond the shape's outer wall, holes included.
    pub fn fill_outside(&self, maze: &mut Maze, terrain: TerrainId) {
        for cell in all_cells(maze) {
            let rows = cell.row.saturating_sub(1)..=cell.row + 1;
            let cols = cell.col.saturating_sub(1)..=cell.col + 1;
            let mut around = rows.flat_map(|row| cols.clone().map(move |col| Cell::new(row, col)));
            if !maze.is_open(cell) && !around.any(|near| self.floor.is_open(near)) {
                maze.set(cell, terrain);
            }
        }
    }
}
