//! Random mazes.
//!
//! A tree is carved over a lattice of rooms, laid out as cells, joined to its endpoints and given
//! loops. A seed must give the same maze in every release, so the order of the draws in these
//! modules is part of the API.

mod backtracker;
mod carve;
mod carving;
mod custom;
mod endpoints;
mod grid;
mod lattice;
mod loops;
mod mask;
mod order;
mod random;
mod rooms;
mod sides;
#[cfg(test)]
mod tests;
mod wilson;

pub use self::carving::Carving;
pub use self::custom::{CustomError, CustomGenerator};
use self::lattice::Lattice;
pub use self::mask::{Mask, MaskError};
pub use self::order::{Difficulty, Order, OrderError};
pub use self::random::{Random, seed_from_text};
use self::rooms::Rooms;
pub use self::wilson::{TooSlow, check_speed};
use crate::{Cell, Maze, MazeError};

/// Why no maze can be generated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// Fewer than 3 rows or columns.
    #[error("a generated maze needs at least 3 rows and 3 columns")]
    TooSmall,
    /// A cell that should be open is not in the grid.
    #[error("{0} is outside the maze")]
    Outside(Cell),
    /// The grid cannot exist.
    #[error(transparent)]
    Maze(#[from] MazeError),
}

/// Makes a random maze of exactly the size asked for, with all its open cells connected.
///
/// The same settings give the same maze on every machine and in every release.
///
/// ```
/// use mdl_core::{Carving, Cell, Generator};
///
/// let maze = Generator::new(20, 30)
///     .with_algorithm(Carving::Wilson)
///     .with_seed(42)
///     .generate()?;
/// assert_eq!((maze.rows(), maze.cols()), (20, 30));
/// assert!(maze.shortest_route(Cell::new(0, 1), maze.exits()).is_some());
/// # Ok::<(), mdl_core::GenerateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Generator {
    rows: u32,
    cols: u32,
    carving: Carving,
    seed: u64,
    loop_percent: u32,
    entrance: Option<Cell>,
    exits: Vec<Cell>,
}

impl Generator {
    /// A size in cells, from 3 by 3. It starts with the backtracker, seed 0 and no loops.
    pub fn new(rows: u32, cols: u32) -> Self {
        Self {
            rows,
            cols,
            carving: Carving::default(),
            seed: 0,
            loop_percent: 0,
            entrance: None,
            exits: Vec::new(),
        }
    }

    /// Chooses the algorithm.
    pub fn with_algorithm(self, carving: Carving) -> Self {
        Self { carving, ..self }
    }

    /// Chooses the maze. [`seed_from_text`] makes a seed of a word.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Opens this percentage of the dead ends, rounded up, into loops.
    ///
    /// More than 100 counts as 100.
    pub fn with_loops(self, percent: u32) -> Self {
        Self {
            loop_percent: percent.min(100),
            ..self
        }
    }

    /// Puts the entrance on any cell.
    ///
    /// It is otherwise in the top border, or in the bottom one if an exit is on top.
    pub fn with_entrance(self, entrance: Cell) -> Self {
        Self {
            entrance: Some(entrance),
            ..self
        }
    }

    /// Puts the exits on any cells. There is otherwise one in the border opposite the entrance.
    ///
    /// Several exits can force a loop, as four in a square do.
    pub fn with_exits(self, exits: &[Cell]) -> Self {
        Self {
            exits: exits.into(),
            ..self
        }
    }

    /// Makes the maze.
    pub fn generate(&self) -> Result<Maze, GenerateError> {
        let mut maze = self.walled_maze(&[])?;
        let random = &mut Random::new(self.seed);
        let rooms = self.carve_rooms(random);
        let lattice = Lattice::pick(&maze, random);
        rooms.lay_out(&mut maze, lattice);
        open_wanted_cells(&mut maze, &[]);
        if self.loop_percent > 0 {
            loops::open(&mut maze, self.loop_percent, 0, &mut |_, _| true, random);
        }
        Ok(maze)
    }

    /// A maze of nothing but walls, which knows its endpoints. The `markers` must lie in it.
    fn walled_maze(&self, markers: &[Cell]) -> Result<Maze, GenerateError> {
        if self.rows < 3 || self.cols < 3 {
            return Err(GenerateError::TooSmall);
        }
        let mut maze = Maze::new(self.rows, self.cols)?;
        let bottom = Cell::new(self.rows - 1, self.cols - 2);
        self.place_endpoints(&mut maze, Cell::new(0, 1), bottom);
        for cell in wanted_cells(&maze, markers) {
            if !maze.contains(cell) {
                return Err(GenerateError::Outside(cell));
            }
        }
        Ok(maze)
    }

    /// An endpoint that was not given goes at the top or the bottom, opposite the other.
    fn place_endpoints(&self, maze: &mut Maze, top: Cell, bottom: Cell) {
        let has_exit_on_top = self.exits.iter().any(|exit| exit.row == top.row);
        let usual_entrance = if has_exit_on_top { bottom } else { top };
        let entrance = self.entrance.unwrap_or(usual_entrance);
        maze.set_entrance(Some(entrance));

        if !self.exits.is_empty() {
            maze.set_exits(self.exits.clone());
        } else if entrance.row == bottom.row && entrance != top {
            maze.set_exits(vec![top]);
        } else {
            maze.set_exits(vec![bottom]);
        }
    }

    fn carve_rooms(&self, random: &mut Random) -> Rooms {
        let height = (self.rows as usize - 1) / 2;
        let width = (self.cols as usize - 1) / 2;
        let mut rooms = Rooms::new(height, width);
        match self.carving {
            Carving::Backtracker => backtracker::backtracker(&mut rooms, random),
            Carving::Division => carve::division(&mut rooms, random),
            Carving::Prim => carve::prim(&mut rooms, random),
            Carving::Kruskal => carve::kruskal(&mut rooms, random),
            Carving::Wilson => wilson::wilson(&mut rooms, random),
            Carving::Sidewinder => carve::sidewinder(&mut rooms, random),
        }
        rooms
    }
}

/// The cells that must be open.
fn wanted_cells(maze: &Maze, markers: &[Cell]) -> Vec<Cell> {
    let mut wanted = Vec::new();
    if let Some(entrance) = maze.entrance() {
        wanted.push(entrance);
    }
    wanted.extend(maze.exits());
    wanted.extend(markers);
    wanted
}

/// Returns them.
fn open_wanted_cells(maze: &mut Maze, markers: &[Cell]) -> Vec<Cell> {
    let wanted = wanted_cells(maze, markers);
    endpoints::connect(maze, &wanted);
    wanted
}
