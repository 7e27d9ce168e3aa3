//! A maze as every search sees it: numbered cells, each with the steps that can be taken from it.

use std::f64::consts::SQRT_2;

use crate::{Cell, Direction, Maze, Moves, Wrap};

/// A cell's number in reading order.
pub(crate) type Node = u32;

/// A set of directions. It yields them in the order that breaks ties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ways(pub u8);

impl Ways {
    #[inline]
    pub fn of(ways: impl IntoIterator<Item = Direction>) -> Self {
        Self(ways.into_iter().fold(0, |bits, way| bits | 1 << way as u8))
    }

    #[inline]
    pub fn contains(self, way: Direction) -> bool {
        self.0 & 1 << way as u8 != 0
    }

    #[inline]
    pub fn insert(&mut self, way: Direction) {
        self.0 |= 1 << way as u8;
    }

    #[inline]
    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }
}

impl Iterator for Ways {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        let first = (self.0 != 0).then(|| way_numbered(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

/// The inverse of `way as u8`, read from the low three bits.
#[inline]
pub(crate) fn way_numbered(bits: u8) -> Direction {
    Moves::Eight.directions()[usize::from(bits & 7)]
}

#[derive(Clone, Debug)]
pub(crate) struct Graph<'a> {
    pub maze: &'a Maze,
    ways: Vec<u8>,
    strides: [i32; 8],
    half_costs: [f64; 256],
}

impl<'a> Graph<'a> {
    /// `moves` is the maze's own rule, or four.
    pub fn new(maze: &'a Maze, moves: Moves) -> Self {
        let mut half_costs = [f64::INFINITY; 256];
        for (id, terrain) in maze.terrains() {
            half_costs[id.index()] = terrain.cost().map_or(f64::INFINITY, |cost| cost / 2.0);
        }
        let strides = std::array::from_fn(|number| {
            let (down, right) = way_numbered(number as u8).delta();
            down * maze.cols() as i32 + right
        });
        Self {
            maze,
            ways: all_ways(
                maze,
                moves,
                &half_costs.map(|cost| u8::from(cost.is_finite())),
            ),
            strides,
            half_costs,
        }
    }

    pub fn size(&self) -> usize {
        self.ways.len()
    }

    #[inline]
    pub fn node(&self, cell: Cell) -> Node {
        self.maze.index(cell) as Node
    }

    /// The open ones among the cells, in reading order and each once.
    pub fn open_nodes(&self, cells: &[Cell]) -> Vec<Node> {
        let mut nodes: Vec<_> = cells
            .iter()
            .filter(|&&cell| self.maze.is_open(cell))
            .map(|&cell| self.node(cell))
            .collect();
        nodes.sort_unstable();
        nodes.dedup();
        nodes
    }

    #[inline]
    pub fn cell(&self, node: Node) -> Cell {
        Cell::new(node / self.maze.cols(), node % self.maze.cols())
    }

    #[inline]
    pub fn is_open(&self, node: Node) -> bool {
        self.half_cost(node).is_finite()
    }

    #[inline]
    pub fn ways(&self, node: Node) -> Ways {
        Ways(self.ways[node as usize])
    }

    /// What a step adds to a node, unless it wraps.
    #[inline]
    pub fn stride(&self, way: Direction) -> i32 {
        self.strides[way as usize]
    }

    /// Where one of the node's [`Self::ways`] leads.
    #[inline]
    pub fn next(&self, node: Node, way: Direction) -> Node {
        if self.maze.wrap() == Wrap::None {
            node.wrapping_add_signed(self.stride(way))
        } else {
            self.wrapped(node, way)
        }
    }

    fn wrapped(&self, node: Node, way: Direction) -> Node {
        self.maze
            .offset(self.cell(node), way, 1)
            .map_or(node, |cell| self.node(cell))
    }

    #[inline]
    pub fn step_cost(&self, from: Node, to: Node, way: Direction) -> f64 {
        (self.half_cost(from) + self.half_cost(to)) * if way.is_diagonal() { SQRT_2 } else { 1.0 }
    }

    #[inline]
    fn half_cost(&self, node: Node) -> f64 {
        self.half_costs[self.maze.terrain_ids()[node as usize].index()]
    }
}

/// [`Maze::step`] for every cell and direction. Away from the edges it is worked out a row at a time, without branches.
fn all_ways(maze: &Maze, moves: Moves, is_open: &[u8; 256]) -> Vec<u8> {
    let (rows, cols) = (maze.rows(), maze.cols() as usize);
    let allowed = Ways::of(moves.directions().iter().copied());
    let read = |row: u32, line: &mut Vec<u8>| {
        line.clear();
        line.extend(maze.row(row).iter().map(|id| is_open[id.index()]));
    };
    let at_edge = |row: u32, col: usize| {
        let cell = Cell::new(row, col as u32);
        if maze.is_open(cell) {
            Ways::of(allowed.filter(|&way| maze.step(cell, way).is_some())).0
        } else {
            0
        }
    };

    let mut ways = vec![0; rows as usize * cols];
    let mut lines = [Vec::new(), Vec::new(), Vec::new()];
    read(0, &mut lines[2]);
    for (row, ways) in (0..rows).zip(ways.chunks_exact_mut(cols)) {
        lines.rotate_left(1);
        read(row + 1, &mut lines[2]);
        if row == 0 || row == rows - 1 {
            ways.iter_mut()
                .enumerate()
                .for_each(|(col, ways)| *ways = at_edge(row, col));
            continue;
        }
        let [above, here, below] = lines.each_ref().map(|line| line.windows(3));
        for (ways, ((above, here), below)) in ways[1..].iter_mut().zip(above.zip(here).zip(below)) {
            let (down, up, right, left) = (below[1], above[1], here[2], here[0]);
            let straight = down | up << 1 | right << 2 | left << 3;
            let diagonal = (down & right & below[2])
                | (up & left & above[0]) << 1
                | (down & left & below[0]) << 2
                | (up & right & above[2]) << 3;
            *ways = (straight | diagonal << 4) & allowed.0 & here[1].wrapping_neg();
        }
        (ways[0], ways[cols - 1]) = (at_edge(row, 0), at_edge(row, cols - 1));
    }
    ways
}
