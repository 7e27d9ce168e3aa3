//! Passes over a whole maze.

use crate::{Cell, Maze, Terrain, TerrainId};

/// Every cell in reading order. The maze may be changed meanwhile.
#[inline]
pub fn all_cells(maze: &Maze) -> impl Iterator<Item = Cell> + use<> {
    let cols = maze.cols();
    (0..maze.rows()).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
}

/// The palette's entries that some cell is made of.
pub fn used_terrains(maze: &Maze) -> Vec<(TerrainId, Terrain)> {
    let mut is_used = [false; TerrainId::COUNT];
    for id in maze.terrain_ids() {
        is_used[id.index()] = true;
    }
    maze.terrains()
        .filter(|(id, _)| is_used[id.index()])
        .collect()
}
