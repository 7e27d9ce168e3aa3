//! The algorithms and heuristics to choose from.

/// A way to search a maze. Each one ends, whatever the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Breadth-first search: the fewest steps, whatever they cost.
    Bfs,
    /// Dijkstra's algorithm: the cheapest route.
    Dijkstra,
    /// A*: the cheapest route, guided by a [`Heuristic`].
    AStar,
    /// Depth-first search: some route.
    Dfs,
    /// Walks up to a wall and keeps its right hand on it, taking no diagonal step.
    /// It misses a goal that does not touch that wall:
    /// see [`Solution::gave_up`](crate::Solution::gave_up).
    WallFollower,
    /// Trémaux's method: marks each passage and walks none more than twice.
    Tremaux,
}

impl Algorithm {
    /// Every algorithm.
    pub const ALL: &'static [Self] = &[
        Self::Bfs,
        Self::Dijkstra,
        Self::AStar,
        Self::Dfs,
        Self::WallFollower,
        Self::Tremaux,
    ];

    /// As the command line spells it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Bfs => "bfs",
            Self::Dijkstra => "dijkstra",
            Self::AStar => "a-star",
            Self::Dfs => "dfs",
            Self::WallFollower => "wall-follower",
            Self::Tremaux => "tremaux",
        }
    }
}

/// How A* measures the distance to the nearest goal.
///
/// It is scaled by the cheapest cell, so the route stays optimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Heuristic {
    /// Rows plus columns. The default with 4 moves, and refused with 8.
    Manhattan,
    /// The larger of rows and columns.
    Chebyshev,
    /// Diagonal steps, then straight ones. The default with 8 moves.
    Octile,
    /// The straight line.
    Euclidean,
}

impl Heuristic {
    /// Every heuristic.
    pub const ALL: &'static [Self] = &[
        Self::Manhattan,
        Self::Chebyshev,
        Self::Octile,
        Self::Euclidean,
    ];

    /// As the command line spells it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Manhattan => "manhattan",
            Self::Chebyshev => "chebyshev",
            Self::Octile => "octile",
            Self::Euclidean => "euclidean",
        }
    }

    /// Uses only arithmetic that IEEE 754 defines exactly, so that every machine expands the same
    /// cells.
    #[inline]
    pub(super) fn length(self, rows: u32, cols: u32) -> f64 {
        let short = f64::from(rows.min(cols));
        let long = f64::from(rows.max(cols));
        match self {
            Self::Manhattan => short + long,
            Self::Chebyshev => long,
            Self::Octile => long - short + short * std::f64::consts::SQRT_2,
            Self::Euclidean => (short * short + long * long).sqrt(),
        }
    }
}
