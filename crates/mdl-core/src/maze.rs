//! The maze itself: its cells, its palette of terrains, and its endpoints.

use std::ops::Range;

use crate::{Actor, Cell, Direction, Moves, Terrain, TerrainId, Wrap};

/// A grid of cells with its endpoints and its rule for neighbours.
///
/// No method panics on a cell outside the grid: it reads as a wall, and writing to it does
/// nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Maze {
    rows: u32,
    cols: u32,
    cells: Vec<TerrainId>,
    palette: Vec<Terrain>,
    wrap: Wrap,
    moves: Moves,
    entrance: Option<Cell>,
    exits: Vec<Cell>,
    actors: Vec<Actor>,
}

/// Why a maze or a terrain cannot exist.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MazeError {
    /// No rows or no columns.
    #[error("a maze needs at least one row and one column")]
    Empty,
    /// More than [`Maze::MAX_CELLS`].
    #[error("a maze may have at most {} cells", Maze::MAX_CELLS)]
    TooManyCells,
    /// The palette is full.
    #[error("a maze may have at most 256 kinds of cell")]
    TooManyTerrains,
    /// A cost that is negative, infinite or not a number.
    #[error("a cost must be a finite number from 0")]
    InvalidCost,
}

impl Maze {
    /// The most cells a maze may have.
    pub const MAX_CELLS: u64 = 1 << 27;

    /// A maze of nothing but walls.
    pub fn new(rows: u32, cols: u32) -> Result<Self, MazeError> {
        let count = u64::from(rows) * u64::from(cols);
        if count == 0 {
            return Err(MazeError::Empty);
        }
        if count > Self::MAX_CELLS {
            return Err(MazeError::TooManyCells);
        }
        // Zeroed bytes are walls, and take no time or memory until they are written.
        let walls = vec![0; count as usize].into_iter().map(TerrainId).collect();
        Ok(Self {
            rows,
            cols,
            cells: walls,
            palette: vec![Terrain::wall(), Terrain::open(1.0)],
            wrap: Wrap::None,
            moves: Moves::Four,
            entrance: None,
            exits: Vec::new(),
            actors: Vec::new(),
        })
    }

    /// The number of rows.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> u32 {
        self.cols
    }

    /// Whether the cell is inside the grid.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// What the cell is made of.
    #[inline]
    pub fn get(&self, cell: Cell) -> TerrainId {
        if self.contains(cell) {
            self.cells[self.index(cell)]
        } else {
            TerrainId::WALL
        }
    }

    /// Changes what the cell is made of.
    #[inline]
    pub fn set(&mut self, cell: Cell, terrain: TerrainId) {
        if self.contains(cell) {
            let index = self.index(cell);
            self.cells[index] = terrain;
        }
    }

    /// Whether the cell can be walked on.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.terrain(self.get(cell)).cost().is_some()
    }

    /// A row's cells; empty below the last row.
    pub fn row(&self, row: u32) -> &[TerrainId] {
        &self.cells[self.row_range(row)]
    }

    /// A row's cells, to change; empty below the last row.
    pub fn row_mut(&mut self, row: u32) -> &mut [TerrainId] {
        let range = self.row_range(row);
        &mut self.cells[range]
    }

    /// Adds a kind of cell to the palette.
    pub fn add_terrain(&mut self, terrain: Terrain) -> Result<TerrainId, MazeError> {
        if let Some(cost) = terrain.cost()
            && (!cost.is_finite() || cost < 0.0)
        {
            return Err(MazeError::InvalidCost);
        }
        let id = u8::try_from(self.palette.len()).map_err(|_| MazeError::TooManyTerrains)?;
        self.palette.push(terrain);
        Ok(TerrainId(id))
    }

    /// A palette entry. An id that this maze did not hand out is a wall.
    #[inline]
    pub fn terrain(&self, id: TerrainId) -> Terrain {
        self.palette
            .get(id.index())
            .copied()
            .unwrap_or(Terrain::wall())
    }

    /// The palette, starting with the plain wall and the plain path.
    pub fn terrains(&self) -> impl Iterator<Item = (TerrainId, Terrain)> {
        (0..=u8::MAX)
            .map(TerrainId)
            .zip(self.palette.iter().copied())
    }

    /// Whether the palette has an open terrain whose cost is not 1.
    pub fn has_costs(&self) -> bool {
        self.palette
            .iter()
            .any(|terrain| terrain.cost().is_some_and(|cost| cost != 1.0))
    }

    /// Which edges meet.
    pub fn wrap(&self) -> Wrap {
        self.wrap
    }

    /// Joins or parts opposite edges.
    pub fn set_wrap(&mut self, wrap: Wrap) {
        self.wrap = wrap;
    }

    /// Which cells are neighbours.
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// Allows or forbids diagonal steps.
    pub fn set_moves(&mut self, moves: Moves) {
        self.moves = moves;
    }

    /// Where a solver starts.
    pub fn entrance(&self) -> Option<Cell> {
        self.entrance
    }

    /// Moves the entrance. It does not open the cell.
    pub fn set_entrance(&mut self, entrance: Option<Cell>) {
        self.entrance = entrance;
    }

    /// The goals; reaching any one solves the maze.
    pub fn exits(&self) -> &[Cell] {
        &self.exits
    }

    /// Replaces the goals. It does not open the cells.
    pub fn set_exits(&mut self, exits: Vec<Cell>) {
        self.exits = exits;
    }

    /// The game's characters.
    pub fn actors(&self) -> &[Actor] {
        &self.actors
    }

    /// Replaces the game's characters.
    pub fn set_actors(&mut self, actors: Vec<Actor>) {
        self.actors = actors;
    }

    /// The cell `steps` away in a straight line, walls or not.
    ///
    /// `None` past an edge that does not wrap.
    #[inline]
    pub fn offset(&self, from: Cell, direction: Direction, steps: u32) -> Option<Cell> {
        let (down, right) = direction.delta();
        let row = i64::from(from.row) + i64::from(down) * i64::from(steps);
        let col = i64::from(from.col) + i64::from(right) * i64::from(steps);
        let row_axis = Axis {
            length: self.rows,
            wraps: self.wrap.vertical(),
        };
        let col_axis = Axis {
            length: self.cols,
            wraps: self.wrap.horizontal(),
        };
        Some(Cell::new(row_axis.locate(row)?, col_axis.locate(col)?))
    }

    /// The direction of the one step between two cells, walls or not.
    ///
    /// `None` if they are not neighbours.
    pub fn direction(&self, from: Cell, to: Cell) -> Option<Direction> {
        if from == to {
            return None;
        }
        let directions = self.moves.directions();

        // In a wrapping maze two cells wide, both ways lead there. The one that stays inside wins.
        let rows_down = i64::from(to.row) - i64::from(from.row);
        let cols_right = i64::from(to.col) - i64::from(from.col);
        for &direction in directions {
            let (down, right) = direction.delta();
            if i64::from(down) == rows_down && i64::from(right) == cols_right {
                return Some(direction);
            }
        }
        directions
            .iter()
            .copied()
            .find(|&direction| self.offset(from, direction, 1) == Some(to))
    }

    /// Where one step leads, if it can be walked: onto another open cell, past no wall's corner.
    pub fn step(&self, from: Cell, direction: Direction) -> Option<Cell> {
        let to = self.offset(from, direction, 1)?;
        if to == from || !self.is_open(to) {
            return None;
        }
        if direction.is_diagonal() {
            let is_allowed = self.moves == Moves::Eight
                && self.is_open(Cell::new(from.row, to.col))
                && self.is_open(Cell::new(to.row, from.col));
            if !is_allowed {
                return None;
            }
        }
        Some(to)
    }

    #[inline]
    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.cols as usize + cell.col as usize
    }

    /// Every cell, in reading order.
    #[inline]
    pub(crate) fn terrain_ids(&self) -> &[TerrainId] {
        &self.cells
    }

    fn row_range(&self, row: u32) -> Range<usize> {
        if row >= self.rows {
            return 0..0;
        }
        let start = self.index(Cell::new(row, 0));
        start..start + self.cols as usize
    }
}

/// A maze's rows, or its columns.
struct Axis {
    length: u32,
    wraps: bool,
}

impl Axis {
    /// The row or column at a position that may lie past an edge.
    #[inline]
    fn locate(&self, position: i64) -> Option<u32> {
        let length = i64::from(self.length);
        if (0..length).contains(&position) {
            Some(position as u32)
        } else if self.wraps {
            Some(position.rem_euclid(length) as u32)
        } else {
            None
        }
    }
}
