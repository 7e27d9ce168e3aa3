//! `--verbose`: the graph that was searched, and each step of the search.

use std::fmt::Write;

use mdl_core::{Cell, Maze};
use mdl_ops::solve::Solved;
use mdl_ops::{OpenedMaze, Scale};

/// The log is held in memory, and a picture may have 2^26 vertices.
const MOST_VERTICES_LISTED: usize = 1_000_000;

pub fn log(maze: &OpenedMaze, solved: &Solved) -> String {
    let scale = maze.scale();
    let mut log = graph(&maze.walkable(), scale);
    let places = solved
        .explored
        .iter()
        .filter_map(|&cell| scale.from_cell(cell));
    for (index, (row, col)) in places.enumerate() {
        _ = writeln!(log, "step {}: expanding {row},{col}", index + 1);
    }
    log
}

/// The graph's size, then a line for each vertex, with the number that `--start` takes.
fn graph(maze: &Maze, scale: Scale) -> String {
    let (rows, cols) = scale.size(maze);
    let mut vertices = 0;
    let mut edge_ends = 0;
    let mut listing = String::new();
    for row in 0..rows {
        for col in 0..cols {
            let Some(cell) = scale.to_cell(row, col) else {
                continue;
            };
            let Some(cost) = maze.terrain(maze.get(cell)).cost() else {
                continue;
            };
            vertices += 1;
            edge_ends += neighbours(maze, scale, cell).count();
            if vertices <= MOST_VERTICES_LISTED {
                let number = row * cols + col;
                let neighbours = neighbour_names(maze, scale, cell);
                _ = writeln!(
                    listing,
                    "vertex {number} at {row},{col}: cost {cost}, neighbours {neighbours}"
                );
            }
        }
    }
    if vertices > MOST_VERTICES_LISTED {
        _ = writeln!(
            listing,
            "only the first {MOST_VERTICES_LISTED} vertices are listed"
        );
    }
    format!(
        "graph: {vertices} vertices, {} edges\n{listing}",
        edge_ends / 2
    )
}

/// The rows and columns that one of the file's steps leads to.
fn neighbours(maze: &Maze, scale: Scale, cell: Cell) -> impl Iterator<Item = (u32, u32)> {
    maze.moves()
        .directions()
        .iter()
        .filter_map(move |&direction| {
            maze.step(cell, direction)?;
            scale.from_cell(maze.offset(cell, direction, scale.divisor())?)
        })
}

fn neighbour_names(maze: &Maze, scale: Scale, cell: Cell) -> String {
    let names: Vec<String> = neighbours(maze, scale, cell)
        .map(|(row, col)| format!("{row},{col}"))
        .collect();
    if names.is_empty() {
        "none".into()
    } else {
        names.join(" ")
    }
}
