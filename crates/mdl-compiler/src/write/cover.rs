//! Covers a maze's open cells with paths.

use std::collections::VecDeque;

use mdl_core::internal::all_cells;
use mdl_core::{Cell, Direction, Maze, Moves, TerrainId};

use super::lines::path;

/// Paths and forks that open the maze's open cells. `None` if it has terrain, which only a row can
/// lay.
pub fn paths(maze: &Maze) -> Option<Vec<String>> {
    let is_plain = |cell| [TerrainId::WALL, TerrainId::PATH].contains(&maze.get(cell));
    if !all_cells(maze).all(is_plain) {
        return None;
    }
    let mut cover = Cover {
        maze,
        uncovered: maze.clone(),
        lines: Vec::new(),
        unforked: VecDeque::new(),
    };
    cover.uncovered.set_moves(Moves::Four);

    if let Some(entrance) = maze.entrance() {
        // The way through comes first, so that a `v` trail on path 1 shows it.
        if let Some(route) = cover.uncovered.shortest_route(entrance, maze.exits()) {
            cover.add("e", route.cells().to_vec());
            cover.add_forks();
        }
        cover.cover_from(entrance);
    }
    // What is left is not connected to the entrance.
    for cell in all_cells(maze) {
        cover.cover_from(cell);
    }
    Some(cover.lines)
}

struct Cover<'a> {
    maze: &'a Maze,
    /// Its open cells are those that no path has reached yet.
    uncovered: Maze,
    lines: Vec<String>,
    /// The paths whose side branches are yet to be written.
    unforked: VecDeque<WrittenPath>,
}

struct WrittenPath {
    number: i64,
    cells: Vec<Cell>,
}

impl Cover<'_> {
    /// Covers all that can be reached from the cell, unless it is a wall or already covered.
    fn cover_from(&mut self, cell: Cell) {
        if !self.uncovered.is_open(cell) {
            return;
        }
        let start = if self.maze.entrance() == Some(cell) {
            "e".to_owned()
        } else {
            cell.to_string()
        };
        let cells = self.walk(cell);
        self.add(&start, cells);
        self.add_forks();
    }

    fn add(&mut self, start: &str, cells: Vec<Cell>) {
        for &cell in &cells {
            self.uncovered.set(cell, TerrainId::WALL);
        }
        let number = self.lines.len() as i64 + 1;
        self.lines.push(path(self.maze, number, start, &cells));
        self.unforked.push_back(WrittenPath { number, cells });
    }

    /// Adds a fork for every side branch, and then for the branches of those.
    fn add_forks(&mut self) {
        while let Some(WrittenPath { number, cells }) = self.unforked.pop_front() {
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
        self.uncovered.set(start, TerrainId::WALL);
        let mut cells = vec![start];
        let mut cell = start;
        let mut heading = None;
        while let Some((way, next)) = self.next_step(cell, heading) {
            self.uncovered.set(next, TerrainId::WALL);
            cells.push(next);
            cell = next;
            heading = Some(way);
        }
        cells
    }

    /// A step onto an uncovered cell, straight on if that is possible.
    fn next_step(&self, from: Cell, heading: Option<Direction>) -> Option<(Direction, Cell)> {
        if let Some(way) = heading
            && let Some(next) = self.uncovered.step(from, way)
        {
            return Some((way, next));
        }
        for &way in Moves::Four.directions() {
            if let Some(next) = self.uncovered.step(from, way) {
                return Some((way, next));
            }
        }
        None
    }
}
