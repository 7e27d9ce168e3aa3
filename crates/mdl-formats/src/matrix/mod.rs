//! Rows of integers: below 0 a wall, 1 a goal, 2 to 6 a character.

mod doubts;
mod layout;
mod slips;

use std::collections::HashMap;

use mdl_core::{Actor, ActorKind, Cell, Color, Maze, Terrain, TerrainId};
use mdl_syntax::Location;

use self::layout::{Layout, numbers, starts_with_number, width};
use crate::Scale;
use crate::grid::{self, Size};
use crate::log::Log;

pub const STRONG_WALL: Terrain = Terrain::wall().with_color(Color::rgb(110, 50, 40));

const ACTORS: [(&str, ActorKind); 5] = [
    ("2", ActorKind::Speedy),
    ("3", ActorKind::Accelerator),
    ("4", ActorKind::Parkour),
    ("5", ActorKind::Teleporter),
    ("6", ActorKind::Scatterbrain),
];

/// Half a row of numbers will do, unless the file's name says MDL, whose broken lines hold numbers too.
pub fn recognises(text: &str, is_named_mdl: bool) -> bool {
    let is_numbers = |row| {
        if is_named_mdl {
            numbers(row) == width(row)
        } else {
            2 * numbers(row) >= width(row)
        }
    };
    let is_row = |row| (starts_with_number(row) && is_numbers(row)) || doubts::is_joined(row);
    Layout::of(text).rows().take(2).any(is_row)
}

pub fn read(text: &str, log: &mut Log) -> Option<Maze> {
    let layout = Layout::of(text);
    doubts::check_joined(layout, log)?;
    slips::check(text, layout.rows_with_tabs(), log)?;
    let mut maze = Size::of(layout.rows(), width, log)?.maze(Scale::Cells, log)?;
    let (mut goals, mut actors, mut strong) = (Vec::new(), Vec::new(), None);
    for (line, row) in layout.rows().zip(0..) {
        for (field, col) in line.fields().zip(0..) {
            let Some(value) = field.integer() else {
                grid::unknown_cell(field, "a whole number", log);
                break;
            };
            let cell = Cell::new(row, col);
            match value {
                -2 if strong.is_none() => strong = maze.add_terrain(STRONG_WALL).ok(),
                1 => goals.push(cell),
                2..=6 => actors.push(Actor::new(ACTORS[value as usize - 2].1, cell)),
                _ => {}
            }
            let wall = strong.filter(|_| value == -2).unwrap_or(TerrainId::WALL);
            maze.set(cell, if value < 0 { wall } else { TerrainId::PATH });
        }
    }
    log.sound()?;
    maze.set_exits(goals);
    maze.set_actors(actors);
    doubts::warn(layout, &maze, log);
    log.check_route(&maze, Location::default());
    Some(maze)
}

pub fn write(maze: &Maze, dropped: &mut Vec<String>) -> String {
    let mut marks: HashMap<Cell, &str> = maze.exits().iter().map(|&goal| (goal, "1")).collect();
    let mut is_crowded = false;
    for actor in maze.actors() {
        match ACTORS.iter().find(|(_, kind)| *kind == actor.kind) {
            Some((value, _)) if maze.is_open(actor.cell) && !marks.contains_key(&actor.cell) => {
                marks.insert(actor.cell, value);
            }
            _ => is_crowded = true,
        }
    }
    dropped
        .extend(is_crowded.then(|| "the characters that have no open cell to themselves".into()));
    let mut is_marked = vec![false; maze.rows() as usize];
    marks
        .keys()
        .filter(|&&cell| maze.contains(cell))
        .for_each(|cell| is_marked[cell.row as usize] = true);
    let mut out = String::new();
    grid::write_rows(&mut out, maze, ",", |cell| match maze.get(cell) {
        TerrainId::WALL => "-1",
        _ if !maze.is_open(cell) => "-2",
        _ if is_marked[cell.row as usize] => marks.get(&cell).unwrap_or(&"0"),
        _ => "0",
    });
    out
}
