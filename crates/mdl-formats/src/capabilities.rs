//! What a format can hold of a maze. `fitting` works from this, and so does the table in the docs.

use mdl_core::{Moves, Terrain};

#[derive(Clone, Copy)]
pub struct Capabilities {
    pub walls: Walls,
    /// What the format's second kind of wall is read as, if it has one.
    pub strong_wall: Option<Terrain>,
    pub costs: Costs,
    pub wrapping: Wrapping,
    /// The moves that all its mazes have. `None` if each file has its own.
    pub moves: Option<Moves>,
    pub has_start: bool,
    pub goals: Goals,
    pub endpoints: Endpoints,
    pub has_characters: bool,
    pub colors: Colors,
}

impl Capabilities {
    /// Walls and open cells, and nothing else. A format lists how it differs from this.
    pub const PLAIN_GRID: Self = Self {
        walls: Walls::Anywhere,
        strong_wall: None,
        costs: Costs::None,
        wrapping: Wrapping::Never,
        moves: Some(Moves::Four),
        has_start: false,
        goals: Goals::None,
        endpoints: Endpoints::Optional,
        has_characters: false,
        colors: Colors::None,
    };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Walls {
    None,
    Anywhere,
    /// The format counts rooms, not cells.
    BetweenRooms(WalledInRoom),
}

/// What a room that is closed on all four sides is read as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WalledInRoom {
    Wall,
    Open,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Costs {
    /// Every open cell costs 1.
    None,
    /// So many kinds of cell may have a cost. The format's writer refuses more.
    Kinds(u32),
    Any,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wrapping {
    Never,
    BothAxes,
    /// Each file has its own.
    Any,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goals {
    None,
    One,
    Any,
}

/// Whether a file may lack the start or the goals.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Endpoints {
    Optional,
    BothOrNeither,
    /// The reader supplies those that a file lacks.
    Implied,
    Required,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Colors {
    None,
    /// Those of the cells, but not those of the grid or the current position.
    Cells,
    Any,
}
