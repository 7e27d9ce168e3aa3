use std::collections::VecDeque;
use std::iter;

use crate::graph::{Graph, way_numbered};
use crate::{Cell, Direction, Maze, Moves};

/// How far each cell is from the nearest goal, and which way that lies.
///
/// It counts steps between side-by-side cells: wrapping counts, but costs and diagonals do not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distances {
    rows: u32,
    cols: u32,
    /// For each cell, one more than its steps and then two bits for its direction; 0 where no goal is reached.
    entries: Vec<u32>,
    is_complete: bool,
}

const ONE_STEP: u32 = 0b100;

impl Maze {
    /// The distances to those of the goals that are open.
    ///
    /// Ties fall as in one breadth-first search that queues the goals in reading order and looks down, up, right, left.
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
        let mut entries = vec![0; graph.size()];
        let mut queue = VecDeque::from(graph.open_nodes(goals));
        queue
            .iter()
            .for_each(|&goal| entries[goal as usize] = ONE_STEP);
        while let Some(node) = queue.pop_front() {
            let farther = (entries[node as usize] / ONE_STEP + 1) * ONE_STEP;
            for way in graph.ways(node) {
                let next = graph.next(node, way);
                if entries[next as usize] == 0 {
                    entries[next as usize] = farther | way.opposite() as u32;
                    queue.push_back(next);
                }
            }
        }
        let is_complete = (0..)
            .zip(&entries)
            .all(|(node, &entry)| (entry != 0) == graph.is_open(node));
        Distances {
            rows: self.rows(),
            cols: self.cols(),
            entries,
            is_complete,
        }
    }
}

impl Distances {
    /// The steps to the nearest goal; `None` for a wall or a cell that is cut off.
    #[inline]
    pub fn steps(&self, cell: Cell) -> Option<u32> {
        (self.entry(cell) / ONE_STEP).checked_sub(1)
    }

    /// The first of those steps; `None` also on a goal.
    #[inline]
    pub fn direction(&self, cell: Cell) -> Option<Direction> {
        (self.steps(cell)? > 0).then(|| way_numbered((self.entry(cell) % ONE_STEP) as u8))
    }

    /// The cells from this one to its nearest goal, both included.
    pub fn route_from(&self, cell: Cell) -> Option<Vec<Cell>> {
        self.steps(cell)?;
        let along = |position: u32, delta: i32, length: u32| {
            (position + length).wrapping_add_signed(delta) % length
        };
        let next = |&cell: &Cell| {
            let (down, right) = self.direction(cell)?.delta();
            Some(Cell::new(
                along(cell.row, down, self.rows),
                along(cell.col, right, self.cols),
            ))
        };
        Some(iter::successors(Some(cell), next).collect())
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
            0
        }
    }
}
