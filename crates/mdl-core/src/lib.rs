//! The maze model behind `mdl`, with its generators, solvers and statistics.
//! It knows no file format and does no I/O.
//!
//! ```
//! use mdl_core::{Cell, Maze, TerrainId};
//!
//! let mut maze = Maze::new(3, 4)?;
//! maze.row_mut(1).fill(TerrainId::PATH);
//! let route = maze.shortest_route(Cell::new(1, 0), &[Cell::new(1, 3)]);
//! assert_eq!(route.map(|route| route.steps()), Some(3));
//! # Ok::<(), mdl_core::MazeError>(())
//! ```
#![warn(missing_docs)]

mod actor;
mod bounds;
mod color;
mod direction_set;
mod distances;
mod flood;
mod generate;
mod geometry;
mod graph;
mod loops;
mod maze;
mod measures;
mod region;
mod route;
mod scan;
mod solve;
mod statistics;
mod terrain;
mod union_find;

pub use actor::{Actor, ActorKind};
pub use color::Color;
pub use distances::Distances;
pub use generate::{Carving, GenerateError, Generator, seed_from_text};
pub use geometry::{Cell, Direction, Moves, Wrap};
pub use maze::{Maze, MazeError};
pub use route::Route;
pub use solve::{Algorithm, Heuristic, Solution, SolveError, Solver, Step};
pub use statistics::Statistics;
pub use terrain::{Terrain, TerrainId};

/// What the other `mdl` crates build on. It is no part of the API and may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::bounds::Bounds;
    pub use crate::distances::{all_marks, all_steps};
    pub use crate::generate::{
        CustomError, CustomGenerator, Difficulty, Mask, MaskError, Order, OrderError, Random,
        TooSlow, check_speed,
    };
    pub use crate::graph::step_cost;
    pub use crate::loops::loop_closers;
    pub use crate::measures::{Measure, ShortestRoute};
    pub use crate::region::{Region, reachable_from};
    pub use crate::scan::{all_cells, used_terrains};
}
