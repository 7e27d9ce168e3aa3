//! Covers a maze's open cells with paths.

use std::collections::VecDeque;

use mdl_core::internal::all_cells;
use mdl_core::{Cell, Direction, Maze, Moves, TerrainId};

use super::path;

/// Paths and forks that open the maze's open cells. `None` if it has terrain, which only a row can lay.
pub fn paths(maze: &Maze) -> Option<Vec<String>> {
    if all_cells(maze).any(|cell| ![TerrainId::WALL, TerrainId::PATH].contains(&maze.get(cell))) {
        return None;
    }
    let mut cover = Cover {
        maze,
        left: maze.clone(),
        lines: Vec::new(),
        unforked: VecDeque::new(),
    };
    cover.left.set_moves(Moves::Four);
    // The way through comes first, so that a `v` trail on path 1 shows it.
    if let Some(route) = maze
        .entrance()
        .and_then(|entrance| cover.left.shortest_route(entrance, maze.exits()))
    {
        cover.add("e", route.cells().to_vec());
        cover.fork();
    }
    for cell in maze.entrance().into_iter().chain(all_cells(maze)) {
        if cover.left.is_open(cell) {
            let cells = cover.walk(cell);
            cover.add(
                &if maze.entrance() == Some(cell) {
                    "e".into()
                } else {
                    cell.to_string()
                },
                cells,
            );
            cover.fork();
        }
    }
    Some(cover.lines)
}

struct Cover<'a> {
    maze: &'a Maze,
    /// The open cells that no path has reached yet.
    left: Maze,
    lines: Vec<String>,
    /// Paths, by number, whose side branches are yet to be written.
    unforked: VecDeque<(i64, Vec<Cell>)>,
}

impl Cover<'_> {
    fn add(&mut self, start: &str, cells: Vec<Cell>) {
        cells
            .iter()
            .for_each(|&cell| self.left.set(cell, TerrainId::WALL));
        let number = self.lines.len() as i64 + 1;
        self.lines.push(path(self.maze, number, start, &cells));
        self.unforked.push_back((number, cells));
    }

    fn fork(&mut self) {
        while let Some((number, cells)) = self.unforked.pop_front() {
            for (index, cell) in cells.into_iter().enumerate() {
                while self.next_step(cell, None).is_some() {
                    let branch = self.walk(cell);
                    self.add(&format!("p({number},{index})"), branch);
                }
            }
        }
    }

    /// Goes as far as it can, straight on where it can.
    fn walk(&mut self, start: Cell) -> Vec<Cell> {
        self.left.set(start, TerrainId::WALL);
        let (mut cells, mut cell, mut heading) = (vec![start], start, None);
        while let Some((way, next)) = self.next_step(cell, heading) {
            self.left.set(next, TerrainId::WALL);
            cells.push(next);
            (cell, heading) = (next, Some(way));
        }
        cells
    }

    fn next_step(&self, from: Cell, heading: Option<Direction>) -> Option<(Direction, Cell)> {
        heading
            .iter()
            .chain(Moves::Four.directions())
            .find_map(|&way| Some((way, self.left.step(from, way)?)))
    }
}
