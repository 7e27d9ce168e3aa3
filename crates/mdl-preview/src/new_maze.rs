//! The text of a new maze.

use mdl_core::{Maze, MazeError, TerrainId};
use mdl_formats::Format;
use mdl_ops::export::{Export, ExportOptions, export};
use mdl_ops::generate::{
    GenerateOptions, Order, Size, algorithm_named, difficulty_named, generate,
};
use mdl_ops::{ExportFormat, OpenedMaze};
use mdl_render::Figure;

use crate::message::NewMaze;

pub fn text(request: &NewMaze, seed: u64) -> Result<String, String> {
    let size = Size {
        rows: request.rows,
        cols: request.cols,
    };
    let file = match request.fill.as_str() {
        "empty" => as_mdl(open_inside_a_wall(size))?,
        "filled" => as_mdl(Maze::new(size.rows, size.cols))?,
        _ => generated(size, request, seed)?,
    };
    let bytes = file.to_bytes().map_err(|error| error.to_string())?;
    String::from_utf8(bytes).map_err(|error| error.to_string())
}

fn open_inside_a_wall(size: Size) -> Result<Maze, MazeError> {
    let mut maze = Maze::new(size.rows, size.cols)?;
    for row in 1..size.rows - 1 {
        if let [_left_wall, inside @ .., _right_wall] = maze.row_mut(row) {
            inside.fill(TerrainId::PATH);
        }
    }
    Ok(maze)
}

fn as_mdl(maze: Result<Maze, MazeError>) -> Result<Export, String> {
    let figure = Figure::new(maze.map_err(|error| error.to_string())?);
    let maze = OpenedMaze::from_figure(figure, Format::Mdl);
    export(maze, &ExportOptions::new(ExportFormat::MDL)).map_err(|error| error.to_string())
}

fn generated(size: Size, request: &NewMaze, seed: u64) -> Result<Export, String> {
    let name = &request.fill;
    let algorithm =
        algorithm_named(name).map_err(|hint| format!("unknown generator `{name}`: {hint}"))?;
    let mut order = Order::default();
    if let Some(name) = &request.difficulty {
        let difficulty = difficulty_named(name)
            .map_err(|hint| format!("unknown difficulty `{name}`: {hint}"))?;
        order.difficulty = Some(difficulty);
    }
    let options = GenerateOptions {
        size: Some(size),
        algorithm: Some(algorithm),
        order,
        ..GenerateOptions::default()
    };
    generate(&options, seed, &ExportOptions::new(ExportFormat::MDL))
        .map_err(|error| error.to_string())
}
