//! The distances to the nearest exit: as a heat map, as its key, and in words for one cell.

use mdl_core::{Cell, Color, Maze};
use mdl_ops::OpenedMaze;
use mdl_ops::analyze::{AnalyzeOptions, Measures, analyze};
use mdl_render::{Figure, FigureParts, HeatKey};
use mdl_syntax::text::plural;

use crate::reply::HeatKeyText;

pub struct ExitDistances {
    pub key: HeatKeyText,
    heat_map: Figure,
    measures: Measures<'static>,
}

impl ExitDistances {
    /// `None` without an open exit.
    pub fn measure(maze: &OpenedMaze) -> Option<Self> {
        let measures = analyze(maze, &AnalyzeOptions::default()).ok()?;
        let heat_map = measures.heat_map().ok()?;
        Some(Self {
            key: key_text(heat_map.look().heat_key.as_ref()?),
            heat_map,
            measures: measures.into_owned(),
        })
    }

    /// The same walls, with each open cell in the colour of its distance.
    pub fn colored_maze(&self) -> &Maze {
        self.heat_map.maze()
    }

    /// `None` for a wall, and for a door between rooms.
    pub fn describe(&self, cell: Cell) -> Option<String> {
        let maze = &self.measures.maze;
        let is_door = self.measures.scale.from_cell(cell).is_none();
        if !maze.contains(cell) || !maze.is_open(cell) || is_door {
            return None;
        }
        match self.measures.steps(cell) {
            Some(steps) => Some(format!("{} to an exit", plural(steps, "step"))),
            None => Some("cut off".into()),
        }
    }
}

fn key_text(key: &HeatKey) -> HeatKeyText {
    HeatKeyText {
        colors: key.colors.iter().map(Color::to_string).collect(),
        farthest: plural(key.farthest, "step"),
        cut_off: key.cut_off.map(|color| color.to_string()),
    }
}
