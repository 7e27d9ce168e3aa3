//! Mazes to and from a program's own arrays.

use std::fmt::Write;

use mdl_core::{Maze, MazeError, TerrainId};
use mdl_formats::Format;
use mdl_formats::internal::{fill_with_values, imply_endpoints};
use mdl_render::Figure;

use crate::OpenedMaze;

/// A value for each cell, by its terrain's cost. A wall has none.
pub fn of_cells<T: Copy>(maze: &Maze, value: impl Fn(Option<f64>) -> T) -> Vec<T> {
    let mut by_terrain = [value(None); 256];
    for (id, terrain) in maze.terrains() {
        by_terrain[id.index()] = value(terrain.cost());
    }
    let mut values = Vec::with_capacity(maze.rows() as usize * maze.cols() as usize);
    for row in 0..maze.rows() {
        values.extend(maze.row(row).iter().map(|id| by_terrain[id.index()]));
    }
    values
}

/// Whole numbers in reading order.
pub struct Array<'a> {
    pub rows: u32,
    pub cols: u32,
    pub values: &'a [i64],
}

impl Array<'_> {
    /// Only a `matrix` has them.
    pub fn has_negatives(&self) -> bool {
        self.values.iter().any(|&value| value < 0)
    }

    /// As the format `matrix`: below 0 is a wall, and 1 a goal.
    pub fn as_matrix(&self) -> Result<OpenedMaze, MazeError> {
        let mut maze = Maze::new(self.rows, self.cols)?;
        fill_with_values(&mut maze, self.values);
        let has_goals_for_walls = maze.exits().len() > 2 && !self.has_negatives();
        let mut opened = OpenedMaze::from_figure(Figure::new(maze), Format::Matrix);
        if has_goals_for_walls {
            opened.read_as = Some(
                "read as a matrix without walls, in which 1 is a goal; `--wall 1` makes it a wall"
                    .into(),
            );
        }
        Ok(opened)
    }

    /// Exactly two openings in its border are its ends.
    pub fn with_wall(&self, wall: i64) -> Result<OpenedMaze, MazeError> {
        let mut maze = self.open_where(|value| value != wall)?;
        imply_endpoints(&mut maze);
        let mut opened = OpenedMaze::from_figure(Figure::new(maze), Format::Mdl);
        // Zeros and ones may well be all open.
        if !(0..=1).contains(&wall) && !self.values.contains(&wall) {
            opened.read_as = Some(format!("read without walls, as the array has no {wall}"));
        }
        Ok(opened)
    }

    pub fn open_where(&self, is_open: impl Fn(i64) -> bool) -> Result<Maze, MazeError> {
        let mut maze = Maze::new(self.rows, self.cols)?;
        for (row, values) in (0..).zip(self.values.chunks(self.cols as usize)) {
            for (cell, &value) in maze.row_mut(row).iter_mut().zip(values) {
                *cell = if is_open(value) {
                    TerrainId::PATH
                } else {
                    TerrainId::WALL
                };
            }
        }
        Ok(maze)
    }

    /// A text to open, so that the reader of arrays finds the wall and the ends.
    pub fn to_json(&self) -> String {
        let mut text = String::from("[");
        for row in self.values.chunks(self.cols.max(1) as usize) {
            if text.len() > 1 {
                text.push(',');
            }
            _ = write!(text, "\n{row:?}");
        }
        text + "\n]\n"
    }
}
