//! The cells that settings name: the entrance, the exits, the actors and the current position.

use mdl_core::{Actor, Cell, TerrainId};
use mdl_syntax::code::Code;
use mdl_syntax::settings::Key;
use mdl_syntax::tree::Coordinate;
use mdl_syntax::value::Value;
use mdl_syntax::{Draft, FileKind};

use super::checker::Checker;
use crate::settings::Given;

impl Checker<'_> {
    pub(super) fn place_endpoints(&mut self) {
        let entrance = self.setting_cells(Key::Entrance, "the entrance").pop();
        let exits = self.setting_cells(Key::Exit, "the exit");
        if let Some(maze) = &mut self.maze {
            maze.set_entrance(entrance);
            maze.set_exits(exits);
        }
    }

    /// The entrance and the exits are open, whatever the statements say.
    pub(super) fn open_endpoints(&mut self) {
        let Some(maze) = &mut self.maze else { return };
        let mut endpoints = maze.exits().to_vec();
        if let Some(entrance) = maze.entrance() {
            endpoints.push(entrance);
        }
        for cell in endpoints {
            if !maze.is_open(cell) {
                maze.set(cell, TerrainId::PATH);
            }
        }
    }

    pub(super) fn place_actors(&mut self) {
        let mut actors = Vec::new();
        for given in self.settings.all(Key::Actor).to_vec() {
            if let Some(&Value::Actor(kind, coordinate)) = given.value()
                && let Some(cell) = self.marker_cell(&given, coordinate, kind.name())
            {
                actors.push(Actor::new(kind, cell));
            }
        }
        if let Some(maze) = &mut self.maze {
            maze.set_actors(actors);
        }
    }

    pub(super) fn current_position(&mut self) -> Option<Cell> {
        let given = self.settings.last(Key::CurrentPosition)?.clone();
        let Value::Cells(coordinates) = given.value()? else {
            return None;
        };
        self.marker_cell(&given, *coordinates.first()?, "the position")
    }

    /// The cells that a setting names, or none if one of them is outside the grid.
    fn setting_cells(&mut self, key: Key, what: &str) -> Vec<Cell> {
        let Some(given) = self.settings.last(key).cloned() else {
            return Vec::new();
        };
        let Some(Value::Cells(coordinates)) = given.value() else {
            return Vec::new();
        };
        let mut cells = Vec::new();
        for &coordinate in coordinates {
            if let Some(cell) = self.given_cell(&given, coordinate, what) {
                cells.push(cell);
            }
        }
        if cells.len() < coordinates.len() {
            return Vec::new();
        }
        cells
    }

    /// The cell of something that should not lie on a wall.
    fn marker_cell(&mut self, given: &Given, coordinate: Coordinate, what: &str) -> Option<Cell> {
        let cell = self.given_cell(given, coordinate, what)?;
        let is_wall = !self.maze.as_ref()?.is_open(cell);
        // A config is all wall until a maze is generated from it.
        if is_wall && self.cells_known && self.kind == FileKind::Maze {
            let at = given.locate(coordinate.span);
            self.report.add(Code::VisitedWall, at, || {
                let what = given.name_of(what);
                Draft::new(format!("{what} lies on the wall at {cell}"))
            });
        }
        Some(cell)
    }

    fn given_cell(&mut self, given: &Given, coordinate: Coordinate, what: &str) -> Option<Cell> {
        let at = given.locate(coordinate.span);
        self.cell_inside(coordinate, &given.line, at, &given.name_of(what))
    }
}
