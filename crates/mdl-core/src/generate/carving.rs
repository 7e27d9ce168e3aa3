//! The algorithms to choose from, and their names.

/// How a [`Generator`](crate::Generator) carves its passages.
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
    /// Wilson's algorithm: every tree over the rooms is equally likely.
    ///
    /// Its time grows with the square of the maze's longer side, and reaches seconds at 50,000
    /// cells.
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
        if name.eq_ignore_ascii_case("dfs") {
            return Some(Self::Backtracker);
        }
        Self::ALL
            .iter()
            .copied()
            .find(|carving| carving.name().eq_ignore_ascii_case(name))
    }
}
