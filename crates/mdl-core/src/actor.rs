//! The game's characters, as a maze holds them.

use crate::Cell;

/// A character of the game, at the cell where it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Actor {
    /// How it moves.
    pub kind: ActorKind,
    /// Where it starts.
    pub cell: Cell,
}

impl Actor {
    /// A character of this kind that starts at this cell.
    pub const fn new(kind: ActorKind, cell: Cell) -> Self {
        Self { kind, cell }
    }
}

/// The game's characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ActorKind {
    /// Always fast.
    Speedy,
    /// Gains speed as it walks.
    Accelerator,
    /// Jumps over walls.
    Parkour,
    /// Jumps to random cells.
    Teleporter,
    /// Takes wrong turns.
    Scatterbrain,
}

impl ActorKind {
    /// Every kind.
    pub const ALL: &[Self] = &[
        Self::Speedy,
        Self::Accelerator,
        Self::Parkour,
        Self::Teleporter,
        Self::Scatterbrain,
    ];

    /// Its name in lower case, as MDL spells it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Speedy => "speedy",
            Self::Accelerator => "accelerator",
            Self::Parkour => "parkour",
            Self::Teleporter => "teleporter",
            Self::Scatterbrain => "scatterbrain",
        }
    }
}
