//! Random mazes.
//!
//! A tree is carved over a lattice of rooms, laid out as cells, joined to its endpoints and given
//! loops. A seed must give the same maze in every release, so the order of the draws in these
//! modules is part of the API.

mod carve;
mod carving;
mod endpoints;
mod grid;
mod loops;
mod random;
mod rooms;
#[cfg(test)]
mod tests;
mod wilson;

pub use self::carving::Carving;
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
    open_cells: Vec<Cell>,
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
            open_cells: Vec::new(),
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
        let mut maze = self.walled_maze()?;
        let mut random = Random::new(self.seed);
        let rooms = self.carve_rooms(&mut random);
        rooms.lay_out(&mut maze, &mut random);
        self.open_wanted_cells(&mut maze);
        if self.loop_percent > 0 {
            loops::open(&mut maze, self.loop_percent, 0, &mut random);
        }
        Ok(maze)
    }

    /// A maze of nothing but walls, which knows its endpoints.
    fn walled_maze(&self) -> Result<Maze, GenerateError> {
        if self.rows < 3 || self.cols < 3 {
            return Err(GenerateError::TooSmall);
        }
        let mut maze = Maze::new(self.rows, self.cols)?;
        self.place_endpoints(&mut maze);
        for cell in self.wanted_cells(&maze) {
            if !maze.contains(cell) {
                return Err(GenerateError::Outside(cell));
            }
        }
        Ok(maze)
    }

    /// An endpoint that was not given goes in the top or bottom border, opposite the other.
    fn place_endpoints(&self, maze: &mut Maze) {
        let top = Cell::new(0, 1);
        let bottom = Cell::new(self.rows - 1, self.cols - 2);

        let has_exit_on_top = self.exits.iter().any(|exit| exit.row == top.row);
        let usual_entrance = if has_exit_on_top { bottom } else { top };
        let entrance = self.entrance.unwrap_or(usual_entrance);
        maze.set_entrance(Some(entrance));

        if !self.exits.is_empty() {
            maze.set_exits(self.exits.clone());
        } else if entrance.row == bottom.row {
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
            Carving::Backtracker => carve::backtracker(&mut rooms, random),
            Carving::Division => carve::division(&mut rooms, random),
            Carving::Prim => carve::prim(&mut rooms, random),
            Carving::Kruskal => carve::kruskal(&mut rooms, random),
            Carving::Wilson => wilson::wilson(&mut rooms, random),
            Carving::Sidewinder => carve::sidewinder(&mut rooms, random),
        }
        rooms
    }

    /// The cells that must be open.
    fn wanted_cells(&self, maze: &Maze) -> Vec<Cell> {
        let mut wanted = Vec::new();
        if let Some(entrance) = maze.entrance() {
            wanted.push(entrance);
        }
        wanted.extend(maze.exits());
        wanted.extend(&self.open_cells);
        wanted
    }

    fn open_wanted_cells(&self, maze: &mut Maze) {
        let wanted = self.wanted_cells(maze);
        endpoints::connect(maze, &wanted);
    }
}

/// Names more cells that must be open, such as where a character stands.
///
/// Like exits, they can force a loop.
pub fn with_open_cells(generator: Generator, cells: &[Cell]) -> Generator {
    Generator {
        open_cells: cells.into(),
        ..generator
    }
}

/// A maze of odd size in which the `closed` rooms are solid.
///
/// If it has loops, it has at least two where they fit. Rooms are given as their cells, and the
/// closed ones must not cut the others apart.
pub fn generate_around(generator: &Generator, closed: &[Cell]) -> Result<Maze, GenerateError> {
    const MIN_LOOPS: usize = 2;
    let mut maze = generator.walled_maze()?;
    let mut random = Random::new(generator.seed);
    let mut rooms = generator.carve_rooms(&mut random);
    if !closed.is_empty() {
        for &cell in closed {
            rooms.close(cell);
        }
        // Join the parts that closing has cut apart.
        carve::kruskal(&mut rooms, &mut random);
    }
    rooms.lay_out(&mut maze, &mut random);
    generator.open_wanted_cells(&mut maze);
    if generator.loop_percent > 0 {
        loops::open(&mut maze, generator.loop_percent, MIN_LOOPS, &mut random);
    }
    Ok(maze)
}
