//! Levels: whether one can be played, characters for a maze without any, and new ones.

use std::cmp::Reverse;

use mdl_core::internal::{Random, all_cells};
use mdl_core::{Actor, ActorKind, Cell, Color, Generator, Maze, Terrain, TerrainId};

use super::walker::cells_apart;

/// With the legend beside it, this fills a terminal of 80 by 24.
const ROWS: u32 = 21;
const COLS: u32 = 27;
/// The share of a generated maze's walls that is taken out, to leave room for the player's.
const CLEARED_PERCENT: usize = 45;
/// The share of its pillars that is strong.
const STRONG_PERCENT: usize = 15;
const STRONG_WALL: Terrain = Terrain::wall().with_color(Color::rgb(110, 50, 40));
/// How far apart placed characters start, where there is room.
const ELBOW_ROOM: u32 = 4;

/// Says why the level cannot be played.
pub fn check(level: &Maze) -> Result<(), String> {
    if level.exits().is_empty() {
        return Err("it has no castle; give it an exit, such as `[exit:c(1,1)]`".into());
    }
    if !level.exits().iter().any(|&exit| level.is_open(exit)) {
        return Err("it has no castle, as every exit is in a wall".into());
    }
    if level.actors().is_empty() {
        return Err("it has no character; add one, such as `[actor:speedy,c(1,1)]` in MDL or a 2 in a matrix".into());
    }
    let distances = level.distances(level.exits());
    level
        .actors()
        .iter()
        .try_for_each(|&Actor { kind, cell, .. }| {
            let fault = match distances.steps(cell) {
                None if !level.is_open(cell) => "is in a wall",
                None => "is cut off from every castle",
                Some(0) => "is already at a castle",
                Some(_) => return Ok(()),
            };
            Err(format!("the {} at {cell} {fault}", kind.name()))
        })
}

/// Gives a maze without characters one of each kind, as far from the castles as they fit.
pub fn populate(maze: &mut Maze) {
    if !maze.actors().is_empty() {
        return;
    }
    let distances = maze.distances(maze.exits());
    let mut actors: Vec<Actor> = Vec::new();
    for &kind in ActorKind::ALL {
        let rank = |cell: Cell| {
            let steps = distances.steps(cell).filter(|&steps| steps > 0)?;
            let room = actors
                .iter()
                .map(|actor| cells_apart(actor.cell, cell))
                .fold(ELBOW_ROOM, u32::min);
            (room > 0).then_some((steps + room * 2, Reverse(cell)))
        };
        let best = all_cells(maze).filter_map(rank).max();
        actors.extend(best.map(|(_, Reverse(cell))| Actor::new(kind, cell)));
    }
    maze.set_actors(actors);
}

/// A ruined maze inside a strong border, with the castle on the right and all five characters far from it.
pub fn generate(seed: u64) -> Result<Maze, String> {
    let mut random = Random::new(seed);
    let castle = Cell::new(3 + 2 * random.below(ROWS as usize / 2 - 2) as u32, COLS - 4);
    let generator = Generator::new(ROWS, COLS)
        .with_seed(seed)
        .with_entrance(Cell::new(1, 1))
        .with_exits(&[castle]);
    let mut maze = generator.generate().map_err(|error| error.to_string())?;
    let strong = maze
        .add_terrain(STRONG_WALL)
        .map_err(|error| error.to_string())?;
    for cell in all_cells(&maze) {
        let is_border = cell.row % (ROWS - 1) == 0 || cell.col % (COLS - 1) == 0;
        let is_pillar = cell.row % 2 == 0 && cell.col % 2 == 0;
        if is_border {
            maze.set(cell, strong);
        } else if cells_apart(cell, castle) <= 2 || random.below(100) < CLEARED_PERCENT {
            maze.set(cell, TerrainId::PATH);
        } else if is_pillar && random.below(100) < STRONG_PERCENT {
            maze.set(cell, strong);
        }
    }
    maze.set_entrance(None);
    populate(&mut maze);
    Ok(maze)
}
