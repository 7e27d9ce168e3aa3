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

/// Which cells a brush covers, given those that the pointer passed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    /// Those, and the cells between them.
    #[default]
    Line,
    /// All from the first to the last, which are opposite corners.
    Rectangle,
    /// The last, and all of its terrain that hangs together with it.
    Fill,
}

impl Brush {
    /// Whether it places one marker, whatever the tool.
    pub fn is_marker(self) -> bool {
        matches!(
            self,
            Self::Entrance | Self::Exit | Self::ExtraExit | Self::Actor(_)
        )
    }
}

/// Whether a stroke that needs rows may convert the paths to rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conversion {
    Allowed,
    Forbidden,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Only a row can hold terrain. The stroke would work once they are converted.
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
