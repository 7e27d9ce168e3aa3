//! Gives each terrain of a maze a letter that MDL allows.

use mdl_core::internal::used_terrains;
use mdl_core::{Maze, Terrain, TerrainId};
use mdl_render::{Figure, FigureParts};

/// The maze with only the terrains that it uses, each with a colour and an MDL letter. A terrain
/// keeps its own letter if that is free.
pub(super) fn with_letters(figure: &Figure) -> Result<Maze, String> {
    let old = figure.maze();
    let mut terrains = used_terrains(old);
    terrains.retain(|(id, _)| ![TerrainId::WALL, TerrainId::PATH].contains(id));
    let mut free: Vec<char> = ('a'..='z')
        .filter(|letter| !matches!(letter, 'w' | 'p'))
        .collect();
    if terrains.len() > free.len() {
        return Err(format!(
            "the maze has {} kinds of terrain, and MDL has letters for {}",
            terrains.len(),
            free.len()
        ));
    }

    // The terrains that can keep their letter choose first.
    let mut own_letters = Vec::new();
    for &(_, terrain) in &terrains {
        own_letters.push(take_own_letter(terrain, &mut free));
    }

    // Add the terrains to a new maze, and note the new id for each possible old one.
    let mut maze = Maze::new(old.rows(), old.cols()).map_err(|error| error.to_string())?;
    let mut new_ids = [TerrainId::WALL; 256];
    new_ids[TerrainId::PATH.index()] = TerrainId::PATH;
    for ((old_id, terrain), own_letter) in terrains.into_iter().zip(own_letters) {
        let letter = own_letter.unwrap_or_else(|| free.remove(0));
        let color = figure.look().color_of(terrain);
        let added = maze.add_terrain(terrain.with_symbol(letter).with_color(color));
        new_ids[old_id.index()] = added.map_err(|error| error.to_string())?;
    }

    // Copy the cells and the rules.
    for row in 0..old.rows() {
        for (cell, old_id) in maze.row_mut(row).iter_mut().zip(old.row(row)) {
            *cell = new_ids[old_id.index()];
        }
    }
    maze.set_wrap(old.wrap());
    maze.set_moves(old.moves());
    maze.set_entrance(old.entrance());
    maze.set_exits(old.exits().to_vec());
    Ok(maze)
}

fn take_own_letter(terrain: Terrain, free: &mut Vec<char>) -> Option<char> {
    let own = terrain.symbol()?.to_ascii_lowercase();
    let index = free.iter().position(|&letter| letter == own)?;
    Some(free.remove(index))
}
