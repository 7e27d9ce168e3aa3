//! Open cells in a third colour. Most are a route or a shade, but some look like walls.

use mdl_core::Cell;

use super::colors::{Inks, Pixels, Rgb, distance};
use super::placement::Placement;
use crate::sketch::Sketch;

/// A colour this far from the floor's is another one.
const FAR: f64 = 120.0;
/// Colours this close fill a cell evenly.
const EVEN: f64 = 50.0;
const TINTED_SQUARES_TO_A_PLAIN_ONE: usize = 8;

pub struct Tints<'a> {
    pixels: Pixels<'a>,
    inks: Inks,
    placement: &'a Placement,
    sketch: &'a Sketch,
    /// The open cells, other than the ends, that are far from the floor's colour. In reading order.
    cells: Vec<Cell>,
}

impl<'a> Tints<'a> {
    pub fn find(
        pixels: Pixels<'a>,
        inks: Inks,
        placement: &'a Placement,
        sketch: &'a Sketch,
    ) -> Self {
        let mut tints = Self {
            pixels,
            inks,
            placement,
            sketch,
            cells: Vec::new(),
        };
        for cell in sketch.open_cells() {
            let color = tints.color_of(cell);
            if color != inks.floor && distance(color, inks.floor) > FAR && !sketch.is_end(cell) {
                tints.cells.push(cell);
            }
        }
        tints
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn color_of(&self, cell: Cell) -> Rgb {
        self.color_at(self.placement.middle(cell))
    }

    /// A cell that would make as much sense as a wall.
    pub fn possible_wall(&self) -> Option<Cell> {
        if self.is_empty() {
            return None;
        }
        if self.sketch.is_thin {
            return self.line_across_door();
        }
        let mut blocks = self.cells.clone();
        if let Some(route) = self.route_color() {
            blocks.retain(|&cell| distance(self.color_of(cell), route) >= EVEN);
        }
        blocks.retain(|&cell| self.fills(cell));
        self.block_beside_passage(&blocks)
            .or_else(|| self.lone_block(&blocks))
    }

    fn color_at(&self, pixel: Cell) -> Rgb {
        self.pixels.at(pixel.col as usize, pixel.row as usize)
    }

    fn has(&self, cell: Cell) -> bool {
        self.cells.binary_search(&cell).is_ok()
    }

    /// A dot, an arrow or a line through the middle does not fill its cell.
    fn fills(&self, cell: Cell) -> bool {
        let middle = self.color_of(cell);
        let corners = self.placement.inner_corners(cell);
        corners
            .into_iter()
            .all(|pixel| distance(self.color_at(pixel), middle) < EVEN)
    }

    /// The colour that lies beside both ends.
    fn route_color(&self) -> Option<Rgb> {
        let colors_beside = |&end: &Cell| {
            let tinted = self.sketch.neighbours(end).filter(|&next| self.has(next));
            tinted.map(|next| self.color_of(next))
        };
        let mut at_start = self.sketch.start.iter().flat_map(colors_beside);
        at_start.find(|&color| {
            let mut at_goal = self.sketch.goals.iter().flat_map(colors_beside);
            at_goal.any(|other| distance(color, other) < EVEN)
        })
    }

    /// A route colours the rooms on both sides of a door, and a wall neither. Grid lines do the
    /// same, but in most doors.
    fn line_across_door(&self) -> Option<Cell> {
        let is_inner_door =
            |&cell: &Cell| (cell.row + cell.col) % 2 == 1 && !self.sketch.is_on_border(cell);
        let doors = self.sketch.open_cells().filter(is_inner_door).count();
        let mut barred: Vec<Cell> = self.cells.iter().copied().filter(is_inner_door).collect();
        barred.retain(|&door| {
            let is_colored = |room| self.has(room) || self.sketch.is_end(room);
            self.fills(door) && !self.sketch.neighbours(door).any(is_colored)
        });
        if 2 * barred.len() > doors {
            return None;
        }
        barred.first().copied()
    }

    /// If the passages are one cell wide except beside tinted cells, those are likely walls.
    fn block_beside_passage(&self, blocks: &[Cell]) -> Option<Cell> {
        let mut first = None;
        let mut tinted_squares = 0;
        let mut plain_squares = 0;
        for Cell { row, col } in self.sketch.open_cells() {
            let square = [(0, 0), (0, 1), (1, 0), (1, 1)]
                .map(|(down, right)| Cell::new(row + down, col + right));
            if !square.iter().all(|&cell| self.sketch.is_open(cell)) {
                continue;
            }
            match square
                .into_iter()
                .find(|cell| blocks.binary_search(cell).is_ok())
            {
                Some(cell) => {
                    tinted_squares += 1;
                    first.get_or_insert(cell);
                }
                None => plain_squares += 1,
            }
        }
        if tinted_squares > TINTED_SQUARES_TO_A_PLAIN_ONE * plain_squares {
            first
        } else {
            None
        }
    }

    /// A block on its own that has nearly the walls' colour, or one of several that only close
    /// loops. Things that lie in a maze's passages would block the way.
    fn lone_block(&self, blocks: &[Cell]) -> Option<Cell> {
        let mut lone = blocks.to_vec();
        lone.retain(|&cell| {
            let is_alike = |next| distance(self.color_of(next), self.color_of(cell)) < EVEN;
            !self.sketch.neighbours(cell).any(is_alike)
        });
        let is_dark = |&&cell: &&Cell| {
            let color = self.color_of(cell);
            distance(color, self.inks.wall) < distance(color, self.inks.floor) / 2.0
        };
        if let Some(&cell) = lone.iter().find(is_dark) {
            return Some(cell);
        }

        lone.retain(|&cell| self.sketch.neighbours(cell).count() == 2);
        let [first, _, ..] = lone[..] else {
            return None;
        };
        let mut closed = self.sketch.clone();
        for cell in lone {
            closed.is_wall[cell.row as usize * closed.cols + cell.col as usize] = true;
        }
        (closed.connected_share() == 1.0).then_some(first)
    }
}
