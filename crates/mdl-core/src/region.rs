use crate::{Cell, Direction, Maze};

/// The open cells that can be reached from one cell.
#[derive(Clone, Debug)]
pub struct Region {
    rows: u32,
    cols: u32,
    /// One state a cell, inside a frame of blocked ones that spares the flood its edge tests.
    states: Vec<u8>,
}

const BLOCKED: u8 = 0;
const OPEN: u8 = 1;
const REACHED: u8 = 2;

/// Everything that can be reached from `start`; nothing if that is a wall.
pub fn reachable_from(maze: &Maze, start: Cell) -> Region {
    let mut region = Region::unexplored(maze);
    let mut seeds = vec![start];
    while !seeds.is_empty() {
        region.flood(maze, &mut seeds);
    }
    region
}

impl Region {
    /// Whether the cell was reached.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.index(cell).is_some_and(|index| self.states[index] == REACHED)
    }

    fn unexplored(maze: &Maze) -> Self {
        let mut state_of = [BLOCKED; 256];
        for (id, terrain) in maze.terrains() {
            state_of[id.index()] = u8::from(terrain.cost().is_some());
        }
        let stride = maze.cols() as usize + 1;
        let mut states = vec![BLOCKED; stride * (maze.rows() as usize + 2)];
        for (row, line) in (0..maze.rows()).zip(states.chunks_exact_mut(stride).skip(1)) {
            for (state, id) in line.iter_mut().zip(maze.row(row)) {
                *state = state_of[id.index()];
            }
        }
        Self { rows: maze.rows(), cols: maze.cols(), states }
    }

    fn stride(&self) -> usize {
        self.cols as usize + 1
    }

    #[inline]
    fn index(&self, cell: Cell) -> Option<usize> {
        (cell.row < self.rows && cell.col < self.cols)
            .then(|| (cell.row as usize + 1) * self.stride() + cell.col as usize)
    }

    /// Floods from the seeds, and leaves in their place the cells that lie across a wrapping edge.
    ///
    /// A diagonal step needs both cells beside it open, so four directions reach all that eight do.
    fn flood(&mut self, maze: &Maze, seeds: &mut Vec<Cell>) {
        let stride = self.stride();
        let wraps = maze.wrap().horizontal() || maze.wrap().vertical();
        let mut stack: Vec<u32> = Vec::new();
        for seed in seeds.drain(..) {
            if let Some(index) = self.index(seed).filter(|&index| self.states[index] == OPEN) {
                self.states[index] = REACHED;
                stack.push(index as u32);
            }
        }
        while let Some(index) = stack.pop() {
            let index = index as usize;
            for next in [index - stride, index + stride, index - 1, index + 1] {
                if self.states[next] == OPEN {
                    self.states[next] = REACHED;
                    stack.push(next as u32);
                }
            }
            if wraps {
                let cell = Cell::new((index / stride - 1) as u32, (index % stride) as u32);
                let edges = [
                    (cell.row == 0, Direction::Up),
                    (cell.row == self.rows - 1, Direction::Down),
                    (cell.col == 0, Direction::Left),
                    (cell.col == self.cols - 1, Direction::Right),
                ];
                seeds.extend(edges.iter().filter(|(on_edge, _)| *on_edge).filter_map(|&(_, way)| maze.step(cell, way)));
            }
        }
    }
}
