//! What cells are made of.

use crate::Color;

/// What a cell is made of: an entry in its maze's palette. One byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TerrainId(pub(crate) u8);

impl TerrainId {
    /// The plain wall, in every maze.
    pub const WALL: Self = Self(0);
    /// The plain open cell of cost 1, in every maze.
    pub const PATH: Self = Self(1);

    /// How many ids there can be, and so the length of a lookup table.
    pub(crate) const COUNT: usize = 256;

    /// Its place in the palette, below 256: a key for lookup tables.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A kind of cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terrain {
    cost: Option<f64>,
    color: Option<Color>,
    symbol: Option<char>,
}

impl Terrain {
    /// An open cell of this cost, which must be finite and at least 0 for a maze to accept it.
    pub const fn open(cost: f64) -> Self {
        Self {
            cost: Some(cost),
            color: None,
            symbol: None,
        }
    }

    /// A wall. Any wall but [`TerrainId::WALL`] is a strong one, which the game cannot break.
    pub const fn wall() -> Self {
        Self {
            cost: None,
            color: None,
            symbol: None,
        }
    }

    /// The same terrain, drawn in this colour.
    #[must_use]
    pub const fn with_color(self, color: Color) -> Self {
        Self {
            color: Some(color),
            ..self
        }
    }

    /// The same terrain, written as this character where a format allows it.
    #[must_use]
    pub const fn with_symbol(self, symbol: char) -> Self {
        Self {
            symbol: Some(symbol),
            ..self
        }
    }

    /// Its cost, or `None` for a wall.
    pub const fn cost(&self) -> Option<f64> {
        self.cost
    }

    /// Its own colour, if it has one.
    pub const fn color(&self) -> Option<Color> {
        self.color
    }

    /// The character it was written as, if any.
    pub const fn symbol(&self) -> Option<char> {
        self.symbol
    }
}
