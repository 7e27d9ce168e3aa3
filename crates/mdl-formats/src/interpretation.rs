//! What the readers of text art and of pictures have in common: they make choices, say which, and
//! can be overruled.

use mdl_compiler::Figure;
use mdl_compiler::internal::Override;
use mdl_core::{Cell, Color, Maze, TerrainId};
use mdl_render::FigureParts;
use mdl_syntax::value::Value;

use crate::picture::original::Original;
use crate::sketch::Sketch;

/// What the user says about a file. It overrules every guess.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    /// The symbols of a text, or the colour of a picture, that are wall.
    pub wall: Option<String>,
    /// The rows and columns of a picture's grid.
    pub grid: Option<(u32, u32)>,
    /// A start and an end in pixels, for a drawing without a grid.
    pub ends: Option<[Cell; 2]>,
}

impl Hints {
    /// Whether the given grid, if any, is the maze's size in cells or in rooms.
    pub fn fits(&self, maze: &Maze) -> bool {
        let size = (u64::from(maze.rows()), u64::from(maze.cols()));
        self.grid.is_none_or(|(rows, cols)| {
            let (rows, cols) = (u64::from(rows), u64::from(cols));
            size == (rows, cols) || size == (2 * rows + 1, 2 * cols + 1)
        })
    }
}

/// What a file turned out to be.
#[derive(Clone, Copy)]
pub enum Kind {
    BlockArt,
    LineArt,
    Micromouse,
    Drawing,
    Photograph,
}

/// A maze that was made out in a file.
pub struct Interpretation {
    pub kind: Kind,
    pub figure: Figure,
    /// Such as `21x41 block art: # is wall`.
    pub description: String,
    pub original: Option<Original>,
}

/// `None` if it has more cells than a maze may have.
pub fn maze_of(sketch: &Sketch) -> Option<Maze> {
    let mut maze = Maze::new(sketch.rows as u32, sketch.cols as u32).ok()?;
    for (row, walls) in (0..).zip(sketch.is_wall.chunks(sketch.cols)) {
        for (terrain, &is_wall) in maze.row_mut(row).iter_mut().zip(walls) {
            *terrain = if is_wall {
                TerrainId::WALL
            } else {
                TerrainId::PATH
            };
        }
    }
    maze.set_entrance(sketch.start);
    maze.set_exits(sketch.goals.clone());
    Some(maze)
}

pub fn figure_of(sketch: &Sketch) -> Option<Figure> {
    let mut figure = Figure::new(maze_of(sketch)?);
    if sketch.is_thin {
        draw_walls_thin(&mut figure);
    }
    Some(figure)
}

pub fn draw_walls_thin(figure: &mut Figure) {
    let look = figure.look_mut();
    look.thin = true;
    // The grid would cut thin walls into dashes.
    look.show_grid = false;
    // The indices count cells, where the eye counts rooms.
    look.show_indices = false;
}

/// A colour as MDL spells it. A shell takes `#` for a comment, so that may be left out.
pub fn color_named(text: &str) -> Result<Color, String> {
    let as_hex = Override::new("path-color", &format!("#{text}"));
    let setting = as_hex.or_else(|_| Override::new("path-color", text))?;
    match setting.value() {
        Some(&Value::Color(color)) => Ok(color),
        _ => Err("it is not a colour".into()),
    }
}
