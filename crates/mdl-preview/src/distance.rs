//! The distances to the nearest exit: as a heat map, its key, and a number for one cell.

use mdl_core::internal::all_cells;
use mdl_core::{Cell, Distances, Maze};
use mdl_formats::internal::Scale;
use mdl_render::heat_map;
use mdl_syntax::text::plural;
use serde::Serialize;

use crate::studies::Task;

/// Enough for the page to blend the rest.
const COLORS_IN_KEY: usize = 16;

pub struct Heat {
    pub map: Maze,
    pub key: Key,
    distances: Distances,
    scale: Scale,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Key {
    /// From an exit to the farthest cell, at even distances.
    colors: Vec<String>,
    farthest: String,
    /// The colour of the cells that reach no exit, if there are any.
    cut_off: Option<String>,
}

impl Heat {
    /// `None` without an open exit.
    pub fn of(task: &Task) -> Option<Self> {
        let maze = task.walkable();
        let distances = maze.distances(&task.goals);
        let farthest = all_cells(&maze).max_by_key(|&cell| distances.steps(cell))?;
        let way_out = distances.route_from(farthest)?;
        let map = heat_map(&maze, &distances).ok()?;

        // The key's colours are read off the map, so the two cannot differ.
        let color = |cell: Cell| Some(map.terrain(map.get(cell)).color()?.to_string());
        let steps = way_out.len() - 1;
        let samples = (0..=COLORS_IN_KEY)
            .rev()
            .map(|place| way_out[steps * place / COLORS_IN_KEY]);
        let cut_off =
            all_cells(&maze).find(|&cell| maze.is_open(cell) && distances.steps(cell).is_none());
        let key = Key {
            colors: samples.filter_map(color).collect(),
            farthest: plural(steps / task.scale.divisor() as usize, "step"),
            cut_off: cut_off.and_then(color),
        };
        Some(Self {
            map,
            key,
            distances,
            scale: task.scale,
        })
    }

    /// `None` for a wall, and for a door between rooms.
    pub fn describe(&self, cell: Cell) -> Option<String> {
        if !self.map.contains(cell)
            || !self.map.is_open(cell)
            || self.scale.from_cell(cell).is_none()
        {
            return None;
        }
        Some(match self.distances.steps(cell) {
            Some(steps) => format!(
                "{} to an exit",
                plural(steps / self.scale.divisor(), "step")
            ),
            None => "cut off".into(),
        })
    }
}
