//! Makes the grid of walls that the settings describe, before any statement opens a cell.

use mdl_core::{Maze, Moves, TerrainId, Wrap};
use mdl_syntax::Draft;
use mdl_syntax::code::Code;
use mdl_syntax::settings::Key;
use mdl_syntax::text::plural;
use mdl_syntax::tree::Item;
use mdl_syntax::value::Value;
use rustc_hash::FxHashSet;

use super::checker::Checker;
use super::letters::Letters;
use crate::settings::Settings;

impl Checker<'_> {
    /// Makes the grid of walls with its endpoints, and returns what each row letter stands for.
    pub(super) fn lay_grid(&mut self) -> Letters {
        self.maze = self.maze_of_walls();
        let letters = self.declare_terrains();
        self.place_endpoints();
        letters
    }

    fn maze_of_walls(&mut self) -> Option<Maze> {
        let size = self.settings.last(Key::Size)?;
        let at = size.value_location();
        let &Value::Size(mut rows, mut cols) = size.value()? else {
            return None;
        };
        if self.is_transposed(rows, cols) {
            self.report
                .add(Code::TransposedSize, at, || describe_transposed(rows, cols));
            // Going on with the size that was meant keeps the rows from being errors too.
            std::mem::swap(&mut rows, &mut cols);
        }
        let Some(mut maze) = new_maze(rows, cols) else {
            self.report
                .add(Code::TooLarge, at, || describe_too_large(rows, cols));
            return None;
        };
        maze.set_wrap(wrap(&self.settings));
        maze.set_moves(moves(&self.settings));
        Some(maze)
    }

    /// Whether the rows in the file fit the size exactly once its two numbers are swapped.
    fn is_transposed(&self, rows: i64, cols: i64) -> bool {
        if rows == cols {
            return false;
        }
        let mut row_numbers = FxHashSet::default();
        for &number in &self.outline.rows {
            if let Item::Row(row) = &self.line(number).item {
                if i64::from(row.cells.count) != rows || row.number.value >= cols {
                    return false;
                }
                row_numbers.insert(row.number.value);
            }
        }
        row_numbers.len() as i64 == cols
    }

    fn declare_terrains(&mut self) -> Letters {
        let mut letters = Letters::new();
        // The last declaration of a letter wins.
        for given in self.settings.all(Key::Terrain).iter().rev() {
            if let Some(&Value::Terrain(terrain)) = given.value()
                && let Some(symbol) = terrain.symbol()
                && !letters.knows(symbol as u8)
            {
                let id = match &mut self.maze {
                    Some(maze) => maze.add_terrain(terrain).ok(),
                    None => None,
                };
                // Without a maze to give it an id, the letter must still not be reported as
                // unknown.
                letters.set(symbol as u8, id.unwrap_or(TerrainId::PATH));
            }
        }
        letters
    }
}

fn new_maze(rows: i64, cols: i64) -> Option<Maze> {
    let rows = u32::try_from(rows).ok()?;
    let cols = u32::try_from(cols).ok()?;
    Maze::new(rows, cols).ok()
}

/// If the setting is faulty, the widest rule keeps the statements that rely on it quiet.
fn wrap(settings: &Settings) -> Wrap {
    match settings.choice(Key::Wrap) {
        Some("horizontal") => Wrap::Horizontal,
        Some("vertical") => Wrap::Vertical,
        Some("both") => Wrap::Both,
        None if settings.is_broken(Key::Wrap) => Wrap::Both,
        _ => Wrap::None,
    }
}

/// As with [`wrap`], a faulty setting gives the widest rule.
fn moves(settings: &Settings) -> Moves {
    match settings.choice(Key::Moves) {
        Some("8") => Moves::Eight,
        None if settings.is_broken(Key::Moves) => Moves::Eight,
        _ => Moves::Four,
    }
}

fn describe_transposed(rows: i64, cols: i64) -> Draft {
    let real_rows = plural(cols, "row");
    let real_cells = plural(rows, "cell");
    Draft::new("rows and columns are swapped")
        .label(format!("the file has {real_rows} of {real_cells}"))
        .help(format!("the rows come first: write `[size:{cols},{rows}]`"))
}

fn describe_too_large(rows: i64, cols: i64) -> Draft {
    let cells = i128::from(rows) * i128::from(cols);
    let has_saturated = rows.max(cols) == i64::MAX;
    let at_least = if has_saturated { "at least " } else { "" };
    let limit = Maze::MAX_CELLS;
    Draft::new("the maze is too large").label(format!(
        "it has {at_least}{cells} cells, and the limit is {limit}"
    ))
}
