//! The distance from every cell to its nearest goal.

use crate::direction_set::direction_numbered;
use crate::flood::Flood;
use crate::graph::{Graph, Node};
use crate::region::open_cell_count;
use crate::{Cell, Direction, Maze, Moves};

/// How far each cell is from the nearest goal, and which way that lies.
///
/// It counts steps between side-by-side cells: wrapping counts, but costs and diagonals do not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distances {
    rows: u32,
    cols: u32,
    /// For each cell, one more than its steps and then two bits for its direction.
    /// [`UNREACHED`] where no goal is reached.
    entries: Vec<u32>,
    is_complete: bool,
}

const UNREACHED: u32 = 0;
const ONE_STEP: u32 = 0b100;

impl Maze {
    /// The distances to those of the goals that are open.
    ///
    /// Ties fall as in one breadth-first search that queues the goals in reading order and
    /// looks down, up, right, left.
    ///
    /// ```
    /// use mdl_core::{Cell, Direction, Maze, TerrainId};
    ///
    /// let mut maze = Maze::new(1, 4)?;
    /// maze.row_mut(0).fill(TerrainId::PATH);
    /// let distances = maze.distances(&[Cell::new(0, 3)]);
    /// assert_eq!(distances.steps(Cell::new(0, 1)), Some(2));
    /// assert_eq!(distances.direction(Cell::new(0, 1)), Some(Direction::Right));
    /// # Ok::<(), mdl_core::MazeError>(())
    /// ```
    pub fn distances(&self, goals: &[Cell]) -> Distances {
        let graph = Graph::new(self, Moves::Four);
        let mut entries = vec![UNREACHED; graph.node_count()];
        let goals = graph.open_nodes(goals);
        for &goal in &goals {
            entries[goal as usize] = ONE_STEP;
        }
        let mut flood = Flood::new(&graph, &goals, &goals);
        let mut reached = goals.len();
        for steps in 1.. {
            let entered = flood.spread(|node, direction| {
                entries[node as usize] = ((steps + 1) * ONE_STEP) | direction.opposite() as u32;
                reached += 1;
            });
            if entered.is_none() {
                break;
            }
        }
        Distances {
            rows: self.rows(),
            cols: self.cols(),
            entries,
            is_complete: reached == open_cell_count(self),
        }
    }
}

impl Distances {
    /// The steps to the nearest goal; `None` for a wall or a cell that is cut off.
    #[inline]
    pub fn steps(&self, cell: Cell) -> Option<u32> {
        (self.entry(cell) / ONE_STEP).checked_sub(1)
    }

    #[inline]
    pub(crate) fn steps_of_node(&self, node: Node) -> Option<u32> {
        (self.entries[node as usize] / ONE_STEP).checked_sub(1)
    }

    /// The first of those steps; `None` also on a goal.
    #[inline]
    pub fn direction(&self, cell: Cell) -> Option<Direction> {
        let steps = self.steps(cell)?;
        if steps == 0 {
            return None;
        }
        Some(direction_numbered((self.entry(cell) % ONE_STEP) as u8))
    }

    /// The cells from this one to its nearest goal, both included.
    pub fn route_from(&self, cell: Cell) -> Option<Vec<Cell>> {
        let steps = self.steps(cell)?;
        let mut route = Vec::with_capacity(steps as usize + 1);
        let mut current = cell;
        route.push(current);
        while let Some(direction) = self.direction(current) {
            // A step leaves the grid only where the maze wraps.
            let (down, right) = direction.delta();
            current.row = (current.row + self.rows).wrapping_add_signed(down) % self.rows;
            current.col = (current.col + self.cols).wrapping_add_signed(right) % self.cols;
            route.push(current);
        }
        Some(route)
    }

    /// Whether every open cell reaches a goal.
    pub fn is_reachable(&self) -> bool {
        self.is_complete
    }

    #[inline]
    fn entry(&self, cell: Cell) -> u32 {
        let is_inside = cell.row < self.rows && cell.col < self.cols;
        if is_inside {
            self.entries[(cell.row * self.cols + cell.col) as usize]
        } else {
            UNREACHED
        }
    }
}

/// The steps of each cell in reading order, and -1 where there are none.
pub fn all_steps(distances: &Distances) -> Vec<i32> {
    let entries = distances.entries.iter();
    entries
        .map(|entry| (entry / ONE_STEP).cast_signed() - 1)
        .collect()
}

/// One of the marks for each cell in reading order. They stand for down, up, right, left, a cell
/// that reaches no goal, and a goal.
pub fn all_marks(distances: &Distances, marks: [u8; 6]) -> Vec<u8> {
    let mark = |&entry: &u32| {
        let index = if entry > ONE_STEP {
            entry % ONE_STEP
        } else {
            4 + entry / ONE_STEP
        };
        marks[index as usize]
    };
    distances.entries.iter().map(mark).collect()
}
