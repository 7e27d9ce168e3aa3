//! A maze as every search sees it: numbered cells, each with the steps that can be taken from it.

use std::f64::consts::SQRT_2;

use crate::direction_set::DirectionSet;
use crate::{Cell, Direction, Maze, Moves, TerrainId, Wrap};

/// A cell's number in reading order.
pub(crate) type Node = u32;

#[derive(Clone, Debug)]
pub(crate) struct Graph<'a> {
    pub maze: &'a Maze,
    /// The bits of each node's [`DirectionSet`].
    directions: Vec<u8>,
    /// What a step in each direction adds to a node, unless it wraps.
    strides: [i32; 8],
    /// Half of each terrain's cost, as a step costs the mean of two cells. Infinite for a wall.
    half_costs: [f64; TerrainId::COUNT],
}

impl<'a> Graph<'a> {
    /// `moves` is the maze's own rule, or four.
    pub fn new(maze: &'a Maze, moves: Moves) -> Self {
        let mut half_costs = [f64::INFINITY; TerrainId::COUNT];
        let mut open_flags = [0; TerrainId::COUNT];
        for (id, terrain) in maze.terrains() {
            if let Some(cost) = terrain.cost() {
                half_costs[id.index()] = cost / 2.0;
                open_flags[id.index()] = 1;
            }
        }
        let mut strides = [0; 8];
        for &direction in Moves::Eight.directions() {
            let (down, right) = direction.delta();
            strides[direction as usize] = down * maze.cols() as i32 + right;
        }
        Self {
            maze,
            directions: directions_of_all_cells(maze, moves, &open_flags),
            strides,
            half_costs,
        }
    }

    pub fn node_count(&self) -> usize {
        self.directions.len()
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

    /// The directions in which a step can be taken from the node.
    #[inline]
    pub fn directions(&self, node: Node) -> DirectionSet {
        DirectionSet {
            bits: self.directions[node as usize],
        }
    }

    /// Those of each node in turn.
    pub fn all_directions(&self) -> impl Iterator<Item = DirectionSet> {
        self.directions.iter().map(|&bits| DirectionSet { bits })
    }

    /// What a step adds to a node, unless it wraps.
    #[inline]
    pub fn stride(&self, direction: Direction) -> i32 {
        self.strides[direction as usize]
    }

    /// Where one of the node's [`Self::directions`] leads.
    #[inline]
    pub fn neighbour(&self, node: Node, direction: Direction) -> Node {
        if self.maze.wrap() == Wrap::None {
            node.wrapping_add_signed(self.stride(direction))
        } else {
            self.wrapped_neighbour(node, direction)
        }
    }

    fn wrapped_neighbour(&self, node: Node, direction: Direction) -> Node {
        match self.maze.offset(self.cell(node), direction, 1) {
            Some(cell) => self.node(cell),
            None => node,
        }
    }

    #[inline]
    pub fn step_cost(&self, from: Node, to: Node, direction: Direction) -> f64 {
        (self.half_cost(from) + self.half_cost(to)) * step_length(direction)
    }

    #[inline]
    fn half_cost(&self, node: Node) -> f64 {
        self.half_costs[self.maze.terrain_ids()[node as usize].index()]
    }
}

/// Of one step between open cells, as every solver counts it.
pub fn step_cost(maze: &Maze, from: Cell, to: Cell, direction: Direction) -> f64 {
    let half_cost = |cell| maze.terrain(maze.get(cell)).cost().unwrap_or(f64::INFINITY) / 2.0;
    (half_cost(from) + half_cost(to)) * step_length(direction)
}

#[inline]
pub(crate) fn step_length(direction: Direction) -> f64 {
    if direction.is_diagonal() { SQRT_2 } else { 1.0 }
}

/// [`Maze::step`] for every cell and direction. `open_flags` has 1 for an open terrain, else 0.
fn directions_of_all_cells(
    maze: &Maze,
    moves: Moves,
    open_flags: &[u8; TerrainId::COUNT],
) -> Vec<u8> {
    let rows = maze.rows();
    let cols = maze.cols() as usize;
    let allowed = DirectionSet::of(moves.directions());
    let read_flags = |row: u32, flags: &mut Vec<u8>| {
        flags.clear();
        flags.extend(maze.row(row).iter().map(|id| open_flags[id.index()]));
    };
    let at_edge = |row: u32, col: usize| edge_directions(maze, Cell::new(row, col as u32), allowed);

    let mut directions = vec![0; rows as usize * cols];
    // The flags of the row above, this row and the row below.
    let mut nearby_rows = [Vec::new(), Vec::new(), Vec::new()];
    read_flags(0, &mut nearby_rows[2]);
    for (row, row_directions) in (0..rows).zip(directions.chunks_exact_mut(cols)) {
        nearby_rows.rotate_left(1);
        read_flags(row + 1, &mut nearby_rows[2]);

        // A step from the edge may wrap, so the maze itself is asked.
        if row == 0 || row == rows - 1 {
            for (col, bits) in row_directions.iter_mut().enumerate() {
                *bits = at_edge(row, col);
            }
            continue;
        }
        row_directions[0] = at_edge(row, 0);
        row_directions[cols - 1] = at_edge(row, cols - 1);

        // Any other cell depends only on the 3 by 3 cells around it.
        let [above, here, below] = nearby_rows.each_ref().map(|flags| flags.windows(3));
        let squares = above.zip(here).zip(below);
        for (bits, ((above, here), below)) in row_directions[1..].iter_mut().zip(squares) {
            *bits = inner_directions(above, here, below) & allowed.bits;
        }
    }
    directions
}

fn edge_directions(maze: &Maze, cell: Cell, allowed: DirectionSet) -> u8 {
    let mut possible = DirectionSet::default();
    if maze.is_open(cell) {
        for direction in allowed {
            if maze.step(cell, direction).is_some() {
                possible.insert(direction);
            }
        }
    }
    possible.bits
}

/// The steps from the middle of 3 by 3 flags. It has no branch, so many cells are done at once.
#[inline(always)]
fn inner_directions(above: &[u8], here: &[u8], below: &[u8]) -> u8 {
    let down = below[1];
    let up = above[1];
    let right = here[2];
    let left = here[0];
    let bits = (down << Direction::Down as u8)
        | (up << Direction::Up as u8)
        | (right << Direction::Right as u8)
        | (left << Direction::Left as u8)
        | ((down & right & below[2]) << Direction::DownRight as u8)
        | ((up & left & above[0]) << Direction::UpLeft as u8)
        | ((down & left & below[0]) << Direction::DownLeft as u8)
        | ((up & right & above[2]) << Direction::UpRight as u8);
    // All ones for an open cell, and zero for a wall.
    let open_mask = here[1].wrapping_neg();
    bits & open_mask
}
