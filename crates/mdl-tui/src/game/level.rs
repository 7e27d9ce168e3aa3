//! Levels: whether one can be played, characters for a maze without any, and new ones.

use mdl_core::internal::{Random, all_cells};
use mdl_core::{Actor, ActorKind, Cell, Color, Distances, Generator, Maze, Terrain, TerrainId};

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
/// How far around a generated castle the walls are cleared.
const COURTYARD: u32 = 2;

/// Says why the level cannot be played.
pub fn check(level: &Maze) -> Result<(), String> {
    if level.exits().is_empty() {
        return Err("it has no castle; give it an exit, such as `[exit:c(1,1)]`".into());
    }
    if !level.exits().iter().any(|&exit| level.is_open(exit)) {
        return Err("it has no castle, as every exit is in a wall".into());
    }
    if level.actors().is_empty() {
        return Err(
            "it has no character; add one, such as `[actor:speedy,c(1,1)]` in MDL \
                    or a 2 in a matrix"
                .into(),
        );
    }
    let distances = level.distances(level.exits());
    for actor in level.actors() {
        let fault = match distances.steps(actor.cell) {
            None if !level.is_open(actor.cell) => "is in a wall",
            None => "is cut off from every castle",
            Some(0) => "is already at a castle",
            Some(_) => continue,
        };
        return Err(format!(
            "the {} at {} {fault}",
            actor.kind.name(),
            actor.cell
        ));
    }
    Ok(())
}

/// Gives a maze without characters one of each kind, as far from the castles as they fit.
pub fn populate(maze: &mut Maze) {
    if !maze.actors().is_empty() {
        return;
    }
    let distances = maze.distances(maze.exits());
    let mut actors: Vec<Actor> = Vec::new();
    for &kind in ActorKind::ALL {
        if let Some(cell) = best_start(maze, &distances, &actors) {
            actors.push(Actor::new(kind, cell));
        }
    }
    maze.set_actors(actors);
}

/// The first free cell that is farthest from the castles and from the characters already placed.
fn best_start(maze: &Maze, distances: &Distances, placed: &[Actor]) -> Option<Cell> {
    let mut best = None;
    let mut best_score = 0;
    for cell in all_cells(maze) {
        let Some(steps) = distances.steps(cell) else {
            continue;
        };
        let mut elbow_room = ELBOW_ROOM;
        for actor in placed {
            elbow_room = elbow_room.min(cells_apart(actor.cell, cell));
        }
        let is_free = steps > 0 && elbow_room > 0;
        let score = steps + 2 * elbow_room;
        if is_free && score > best_score {
            best = Some(cell);
            best_score = score;
        }
    }
    best
}

/// A ruined maze inside a strong border.
///
/// The castle is on the right, and all five characters are far from it.
pub fn generate(seed: u64) -> Result<Maze, String> {
    let mut random = Random::new(seed);
    // Rooms lie on odd cells. The castle is in the last column but one, and not in an outer row.
    let room_rows = ROWS as usize / 2;
    let castle_room_row = 1 + random.below(room_rows - 2) as u32;
    let castle = Cell::new(2 * castle_room_row + 1, COLS - 4);
    let generator = Generator::new(ROWS, COLS)
        .with_seed(seed)
        .with_entrance(Cell::new(1, 1))
        .with_exits(&[castle]);
    let mut maze = generator.generate().map_err(|error| error.to_string())?;
    let strong = maze
        .add_terrain(STRONG_WALL)
        .map_err(|error| error.to_string())?;
    for cell in all_cells(&maze) {
        let is_border =
            cell.row == 0 || cell.row == ROWS - 1 || cell.col == 0 || cell.col == COLS - 1;
        let is_pillar = cell.row % 2 == 0 && cell.col % 2 == 0;
        if is_border {
            maze.set(cell, strong);
        } else if cells_apart(cell, castle) <= COURTYARD || random.chance(CLEARED_PERCENT) {
            maze.set(cell, TerrainId::PATH);
        } else if is_pillar && random.chance(STRONG_PERCENT) {
            maze.set(cell, strong);
        }
    }
    maze.set_entrance(None);
    populate(&mut maze);
    Ok(maze)
}
