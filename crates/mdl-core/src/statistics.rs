//! Counts of a maze's loops, dead ends, junctions and separate parts.

use crate::graph::{Graph, Node};
use crate::region::component_count;
use crate::{Maze, Moves};

/// Counts over a maze's open cells and the links between side-by-side ones.
///
/// Wrapping counts, diagonals do not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    open_cells: u64,
    /// Each link is counted at both of its cells.
    link_ends: u64,
    components: u64,
    dead_ends: u64,
    junctions: u64,
}

impl Maze {
    /// Counts its loops, dead ends, junctions and separate parts.
    ///
    /// ```
    /// use mdl_core::{Maze, TerrainId};
    ///
    /// let mut maze = Maze::new(1, 4)?;
    /// maze.row_mut(0).fill(TerrainId::PATH);
    /// let statistics = maze.statistics();
    /// assert!(statistics.is_perfect());
    /// assert_eq!(statistics.dead_ends(), 2);
    /// # Ok::<(), mdl_core::MazeError>(())
    /// ```
    pub fn statistics(&self) -> Statistics {
        let graph = Graph::new(self, Moves::Four);
        let mut statistics = Statistics {
            components: component_count(self) as u64,
            ..Statistics::default()
        };
        for node in 0..graph.node_count() as Node {
            if graph.is_open(node) {
                statistics.count_cell(graph.directions(node).len());
            }
        }
        statistics
    }
}

impl Statistics {
    fn count_cell(&mut self, links: u32) {
        self.open_cells += 1;
        self.link_ends += u64::from(links);
        self.dead_ends += u64::from(links == 1);
        self.junctions += u64::from(links >= 3);
    }

    /// The cells that are not walls.
    pub fn open_cells(&self) -> u64 {
        self.open_cells
    }

    /// The parts with no way between them.
    pub fn components(&self) -> u64 {
        self.components
    }

    /// The independent loops: links - cells + components.
    pub fn loops(&self) -> u64 {
        self.link_ends / 2 + self.components - self.open_cells
    }

    /// The cells with one link.
    pub fn dead_ends(&self) -> u64 {
        self.dead_ends
    }

    /// The cells with three links or more.
    pub fn junctions(&self) -> u64 {
        self.junctions
    }

    /// Whether there is exactly one way between any two open cells: one component and no loop.
    pub fn is_perfect(&self) -> bool {
        self.components == 1 && self.loops() == 0
    }
}
