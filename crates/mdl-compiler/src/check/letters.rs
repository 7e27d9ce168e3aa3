//! What each letter in a row stands for.

use mdl_core::TerrainId;

/// Indexed by the letter's ASCII code.
pub(super) struct Letters {
    terrains: [Option<TerrainId>; 128],
}

impl Letters {
    /// Only `w` and `p`.
    pub fn new() -> Self {
        let mut letters = Self {
            terrains: [None; 128],
        };
        letters.set(b'w', TerrainId::WALL);
        letters.set(b'p', TerrainId::PATH);
        letters
    }

    pub fn set(&mut self, letter: u8, terrain: TerrainId) {
        if let Some(slot) = self.terrains.get_mut(usize::from(letter)) {
            *slot = Some(terrain);
        }
    }

    pub fn get(&self, letter: u8) -> Option<TerrainId> {
        *self.terrains.get(usize::from(letter))?
    }

    pub fn knows(&self, letter: u8) -> bool {
        self.get(letter).is_some()
    }
}
