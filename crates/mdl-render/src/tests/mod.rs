mod code;
mod formats;
mod heat;
mod note;
mod picture;
mod print;
mod trails;

use image::RgbImage;
use mdl_core::{Cell, Color, Direction, Maze, TerrainId};

use crate::{Figure, OutputMode, Trail, View, write_png};

/// From rows of `#` and `.`, without grid or indices.
fn figure(rows: &[&str], unit: u32) -> Figure {
    let mut maze = Maze::new(rows.len() as u32, rows[0].len() as u32).unwrap();
    for (row, text) in (0..).zip(rows) {
        for (col, _) in text.match_indices('.') {
            maze.set(Cell::new(row, col as u32), TerrainId::PATH);
        }
    }
    let mut figure = Figure::new(maze);
    figure.look.unit = unit;
    figure.look.show_grid = false;
    figure.look.show_indices = false;
    figure
}

fn trail(color: Color, row: u32, col: u32, stretches: &[(Direction, u32)]) -> Trail {
    let mut trail = Trail::new(color, Cell::new(row, col));
    for &(direction, steps) in stretches {
        trail.extend(direction, steps);
    }
    trail
}

fn bytes(figure: &Figure, mode: OutputMode) -> Vec<u8> {
    let mut bytes = Vec::new();
    figure.write(mode, &mut bytes).unwrap();
    bytes
}

fn text(figure: &Figure, mode: OutputMode) -> String {
    String::from_utf8(bytes(figure, mode)).unwrap()
}

fn decode(bytes: &[u8]) -> RgbImage {
    image::load_from_memory(bytes).unwrap().into_rgb8()
}

fn picture(figure: &Figure, view: View) -> RgbImage {
    let mut bytes = Vec::new();
    let size = write_png(figure, view, &mut bytes).unwrap();
    let picture = decode(&bytes);
    assert_eq!(picture.dimensions(), size);
    picture
}
