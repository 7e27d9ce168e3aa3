//! What a stroke asks for, and why it may be refused.

use mdl_core::ActorKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Path,
    Wall,
    /// A terrain of the palette, by its letter.
    Terrain(char),
    Entrance,
    /// Replaces every exit.
    Exit,
    /// Adds an exit to those that the maze has.
    ExtraExit,
    Actor(ActorKind),
    /// Removes the entrance, exits and characters.
    Erase,
}

/// Whether a stroke that needs rows may convert the paths to rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conversion {
    Allowed,
    Forbidden,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Paths can only open cells. The stroke would work once they are converted.
    NeedsRows,
    Because(String),
}

impl Refusal {
    pub(super) fn because(reason: impl Into<String>) -> Self {
        Self::Because(reason.into())
    }

    pub(super) fn unwritable() -> Self {
        Self::because("This stroke cannot be written as MDL.")
    }
}
