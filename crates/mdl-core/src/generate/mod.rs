//! Random mazes: a tree is carved over a lattice of rooms, laid out as cells, joined to its endpoints and given loops.
//!
//! A seed must give the same maze in every release, so the order of the draws in these modules is part of the API.

mod carve;
mod endpoints;
mod loops;
mod random;
mod rooms;
#[cfg(test)]
mod tests;
mod wilson;

pub use self::random::{Random, seed_from_text};
use self::rooms::Rooms;
pub use self::wilson::{TooSlow, check_speed};
use crate::{Cell, Direction, Maze, MazeError, Moves};

/// How a [`Generator`] carves its passages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Carving {
    /// A depth-first walk: long, winding passages and few dead ends.
    #[default]
    Backtracker,
    /// Recursive division: long, straight walls.
    Division,
    /// Prim's algorithm: short dead ends that spread from one place.
    Prim,
    /// Kruskal's algorithm: short dead ends, evenly spread.
    Kruskal,
    /// Wilson's algorithm: every tree over the rooms is equally likely. Its time grows with the square of the
    /// maze's longer side, and reaches seconds at 50,000 cells.
    Wilson,
    /// Row by row, with one passage along the top.
    Sidewinder,
}

impl Carving {
    /// Every algorithm, the default first.
    pub const ALL: &[Self] = &[
        Self::Backtracker,
        Self::Division,
        Self::Prim,
        Self::Kruskal,
        Self::Wilson,
        Self::Sidewinder,
    ];

    /// Its name on the command line and in a config.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Backtracker => "backtracker",
            Self::Division => "division",
            Self::Prim => "prim",
            Self::Kruskal => "kruskal",
            Self::Wilson => "wilson",
            Self::Sidewinder => "sidewinder",
        }
    }

    /// The algorithm of that name, in any letter case. `dfs` is the backtracker.
    pub fn from_name(name: &str) -> Option<Self> {
        let named = Self::ALL
            .iter()
            .copied()
            .find(|carving| carving.name().eq_ignore_ascii_case(name));
        named.or(name
            .eq_ignore_ascii_case("dfs")
            .then_some(Self::Backtracker))
    }
}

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
/// let maze = Generator::new(20, 30).with_algorithm(Carving::Wilson).with_seed(42).generate()?;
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
    loops: u32,
    entrance: Option<Cell>,
    exits: Vec<Cell>,
    open_cells: Vec<Cell>,
}

impl Generator {
    /// A size in cells, from 3 by 3. It starts with the backtracker, seed 0 and no loops.
    pub fn new(rows: u32, cols: u32) -> Self {
        let (exits, open_cells) = (Vec::new(), Vec::new());
        Self {
            rows,
            cols,
            carving: Carving::default(),
            seed: 0,
            loops: 0,
            entrance: None,
            exits,
            open_cells,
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

    /// Opens this percentage of the dead ends, rounded up, into loops. More than 100 counts as 100.
    pub fn with_loops(self, percent: u32) -> Self {
        Self {
            loops: percent.min(100),
            ..self
        }
    }

    /// Puts the entrance on any cell. It is otherwise in the top border, or in the bottom one if an exit is on top.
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
        let (mut maze, rooms, mut random) = self.carve()?;
        rooms.lay_out(&mut maze, &mut random);
        self.finish(&mut maze, &mut random, false);
        Ok(maze)
    }

    /// A maze of walls that knows its endpoints, and the passages to lay into it.
    fn carve(&self) -> Result<(Maze, Rooms, Random), GenerateError> {
        if self.rows < 3 || self.cols < 3 {
            return Err(GenerateError::TooSmall);
        }
        let mut maze = Maze::new(self.rows, self.cols)?;
        let mut given = self
            .entrance
            .iter()
            .chain(&self.exits)
            .chain(&self.open_cells);
        if let Some(&cell) = given.find(|&&cell| !maze.contains(cell)) {
            return Err(GenerateError::Outside(cell));
        }
        let (top, bottom) = (Cell::new(0, 1), Cell::new(self.rows - 1, self.cols - 2));
        let entrance = self
            .entrance
            .unwrap_or(if self.exits.iter().any(|exit| exit.row == 0) {
                bottom
            } else {
                top
            });
        let exit = if entrance.row == bottom.row {
            top
        } else {
            bottom
        };
        maze.set_entrance(Some(entrance));
        maze.set_exits(if self.exits.is_empty() {
            vec![exit]
        } else {
            self.exits.clone()
        });

        let mut random = Random::new(self.seed);
        let mut rooms = Rooms::new((self.rows as usize - 1) / 2, (self.cols as usize - 1) / 2);
        carve::carve(self.carving, &mut rooms, &mut random);
        Ok((maze, rooms, random))
    }

    fn finish(&self, maze: &mut Maze, random: &mut Random, needs_two_loops: bool) {
        let wanted = maze
            .entrance()
            .into_iter()
            .chain(maze.exits().iter().chain(&self.open_cells).copied());
        endpoints::connect(maze, &wanted.collect::<Vec<_>>());
        if self.loops > 0 {
            loops::open(
                maze,
                self.loops,
                if needs_two_loops { 2 } else { 0 },
                random,
            );
        }
    }
}

/// More cells that must be open, such as where a character stands. Like exits, they can force a loop.
pub fn with_open_cells(generator: Generator, cells: &[Cell]) -> Generator {
    Generator {
        open_cells: cells.into(),
        ..generator
    }
}

/// A maze of odd size in which the `closed` rooms are solid, and which has two loops, if it has any and they fit.
///
/// Rooms are given as their cells, and the closed ones must not cut the others apart.
pub fn generate_around(generator: &Generator, closed: &[Cell]) -> Result<Maze, GenerateError> {
    let (mut maze, mut rooms, mut random) = generator.carve()?;
    if !closed.is_empty() {
        closed.iter().for_each(|&cell| rooms.close(cell));
        carve::kruskal(&mut rooms, &mut random);
    }
    rooms.lay_out(&mut maze, &mut random);
    generator.finish(&mut maze, &mut random, true);
    Ok(maze)
}

fn neighbours(maze: &Maze, cell: Cell) -> impl Iterator<Item = Cell> {
    sides().filter_map(move |side| maze.offset(cell, side, 1))
}

fn sides() -> impl Iterator<Item = Direction> {
    Moves::Four.directions().iter().copied()
}

fn open_neighbours(maze: &Maze, cell: Cell) -> usize {
    neighbours(maze, cell)
        .filter(|&next| maze.is_open(next))
        .count()
}

fn is_inner(maze: &Maze, cell: Cell) -> bool {
    (1..maze.rows() - 1).contains(&cell.row) && (1..maze.cols() - 1).contains(&cell.col)
}

fn inner_cells(maze: &Maze) -> impl Iterator<Item = Cell> + use<> {
    let cols = maze.cols();
    (1..maze.rows() - 1).flat_map(move |row| (1..cols - 1).map(move |col| Cell::new(row, col)))
}
