//! Applies the settings: the empty grid, its look, and the cells that settings name.

use mdl_core::{Actor, Cell, Maze, Moves, TerrainId, Wrap};
use mdl_syntax::code::Code;
use mdl_syntax::settings::Key;
use mdl_syntax::text::quote;
use mdl_syntax::tree::Coordinate;
use mdl_syntax::value::Value;
use mdl_syntax::{Draft, FileKind};

use super::rows::Letters;
use super::{Checker, Given, SpriteLoader};
use crate::{Sprite, SpriteError};
use mdl_render::Look;

impl Checker<'_> {
    /// Makes the grid of walls with its endpoints, and returns what each row letter stands for.
    pub(super) fn lay_grid(&mut self) -> Letters {
        self.maze = self.empty_maze();
        let mut letters = Letters::default();
        // The last declaration of a letter wins.
        for given in self.settings.all(Key::Terrain).iter().rev() {
            if let Some(&Value::Terrain(terrain)) = given.value() {
                let add = || {
                    self.maze
                        .as_mut()
                        .and_then(|maze| maze.add_terrain(terrain).ok())
                };
                letters.declare(terrain.symbol().unwrap_or_default(), add);
            }
        }
        let entrance = self.setting_cells(Key::Entrance, "the entrance").pop();
        let exits = self.setting_cells(Key::Exit, "the exit");
        if let Some(maze) = &mut self.maze {
            maze.set_entrance(entrance);
            maze.set_exits(exits);
        }
        letters
    }

    fn empty_maze(&mut self) -> Option<Maze> {
        let size = self.settings.last(Key::Size)?.clone();
        let &Value::Size(rows, cols) = size.value()? else {
            return None;
        };
        let (rows, cols) = if self.is_transposed(rows, cols) {
            (cols, rows)
        } else {
            (rows, cols)
        };
        let maze = u32::try_from(rows)
            .ok()
            .zip(cols.try_into().ok())
            .and_then(|(rows, cols)| Maze::new(rows, cols).ok());
        let Some(mut maze) = maze else {
            self.report.add(Code::TooLarge, size.value_location(), || {
                let cells = i128::from(rows) * i128::from(cols);
                // A parsed number saturates.
                let at_least = if rows.max(cols) == i64::MAX {
                    "at least "
                } else {
                    ""
                };
                Draft::new("the maze is too large").label(format!(
                    "it has {at_least}{cells} cells, and the limit is {}",
                    Maze::MAX_CELLS
                ))
            });
            return None;
        };
        // Where a faulty line leaves the rule unknown, the wider one keeps the statements that rely on it quiet.
        maze.set_wrap(match self.settings.choice(Key::Wrap) {
            Some("horizontal") => Wrap::Horizontal,
            Some("vertical") => Wrap::Vertical,
            Some("both") => Wrap::Both,
            None if self.settings.is_broken(Key::Wrap) => Wrap::Both,
            _ => Wrap::None,
        });
        maze.set_moves(match self.settings.choice(Key::Moves) {
            Some("8") => Moves::Eight,
            None if self.settings.is_broken(Key::Moves) => Moves::Eight,
            _ => Moves::Four,
        });
        Some(maze)
    }

    /// The cells that a setting names; none if one of them is outside the grid.
    fn setting_cells(&mut self, key: Key, what: &str) -> Vec<Cell> {
        let Some(given) = self.settings.last(key).cloned() else {
            return Vec::new();
        };
        let Some(Value::Cells(coordinates)) = given.value() else {
            return Vec::new();
        };
        let cells: Vec<_> = coordinates
            .iter()
            .map(|&coordinate| self.given_cell(&given, coordinate, what))
            .collect();
        cells.into_iter().collect::<Option<_>>().unwrap_or_default()
    }

    fn given_cell(&mut self, given: &Given, coordinate: Coordinate, what: &str) -> Option<Cell> {
        self.cell_inside(
            coordinate,
            &given.line,
            given.locate(coordinate.span),
            &given.name_of(what),
        )
    }

    /// Opens the endpoints, places the characters, and returns the current position.
    pub(super) fn place_markers(&mut self, kind: FileKind) -> Option<Cell> {
        let maze = self.maze.as_mut()?;
        for cell in maze.entrance().into_iter().chain(maze.exits().to_vec()) {
            if !maze.is_open(cell) {
                maze.set(cell, TerrainId::PATH);
            }
        }
        let mut actors = Vec::new();
        for given in self.settings.all(Key::Actor).to_vec() {
            if let Some(&Value::Actor(actor, coordinate)) = given.value()
                && let Some(cell) = self.marker(&given, coordinate, actor.name(), kind)
            {
                actors.push(Actor::new(actor, cell));
            }
        }
        self.maze.as_mut()?.set_actors(actors);

        let given = self.settings.last(Key::CurrentPosition)?.clone();
        let Value::Cells(coordinates) = given.value()? else {
            return None;
        };
        self.marker(&given, *coordinates.first()?, "the position", kind)
    }

    fn marker(
        &mut self,
        given: &Given,
        coordinate: Coordinate,
        what: &str,
        kind: FileKind,
    ) -> Option<Cell> {
        let cell = self.given_cell(given, coordinate, what)?;
        if kind == FileKind::Maze && self.cells_known && !self.maze.as_ref()?.is_open(cell) {
            let at = given.locate(coordinate.span);
            self.report.add(Code::VisitedWall, at, || {
                Draft::new(format!(
                    "{} lies on the wall at {cell}",
                    given.name_of(what)
                ))
            });
        }
        Some(cell)
    }

    pub(super) fn look(&mut self, load: &mut SpriteLoader<'_>) -> Look {
        let mut look = Look {
            visited_sprite: self.sprite(Key::VisitedSprite, load),
            position_sprite: self.sprite(Key::PositionSprite, load),
            ..Look::default()
        };
        for &key in Key::ALL {
            match (key, self.settings.value(key)) {
                (Key::Unit, Some(&Value::Integer(unit))) => look.unit = unit,
                (Key::PathColor, Some(&Value::Color(color))) => look.path_color = color,
                (Key::WallColor, Some(&Value::Color(color))) => look.wall_color = color,
                (Key::PositionColor, Some(&Value::Color(color))) => look.position_color = color,
                (Key::GridColor, Some(&Value::Color(color))) => look.grid_color = color,
                (Key::ShowGrid, Some(&Value::Choice(word))) => look.show_grid = word == "true",
                (Key::ShowIndices, Some(&Value::Choice(word))) => {
                    look.show_indices = word == "true"
                }
                (Key::Margin, Some(&Value::Choice(word))) => look.margin = word == "true",
                (Key::ShowEndpoints, Some(&Value::Choice(word))) => {
                    look.show_endpoints = word == "true"
                }
                (Key::Style, Some(&Value::Choice(word))) => look.thin = word == "thin",
                (_, Some(&Value::Characters(characters))) => look.placeholder_chars = characters,
                (_, Some(&Value::Integers(integers))) => look.placeholder_ints = integers,
                _ => {}
            }
        }
        look
    }

    fn sprite(&mut self, key: Key, load: &mut SpriteLoader<'_>) -> Option<Sprite> {
        let given = self.settings.last(key)?;
        let Value::Text(path) = given.value()? else {
            return None;
        };
        let report = |error: &SpriteError| {
            let code = if matches!(error, SpriteError::TooLarge(..)) {
                Code::TooLarge
            } else {
                Code::MissingSprite
            };
            self.report.add(code, given.value_location(), || {
                Draft::new(format!(
                    "cannot use {} {}",
                    given.name_of("the sprite"),
                    quote(path)
                ))
                .label(error.to_string())
            });
        };
        load(path).inspect_err(report).ok()
    }
}
