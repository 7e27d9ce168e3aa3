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
            if !is_wall {
                *terrain = TerrainId::PATH;
            }
        }
    }
    maze.set_entrance(sketch.start);
    maze.set_exits(sketch.goals.clone());
    Some(maze)
}

pub fn figure_of(sketch: &Sketch) -> Option<Figure> {
    let mut figure = Figure::new(maze_of(sketch)?);
    if sketch.is_thin {
        let look = figure.look_mut();
        look.thin = true;
        // The grid would cut thin walls into dashes.
        look.show_grid = false;
        look.show_indices = false;
    }
    Some(figure)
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
