//! Checks that the exits, the paths and the rows' corridors can be reached from the entrance.

use std::collections::HashMap;

use mdl_core::internal::{Region, reachable_from};
use mdl_core::{Cell, Maze, Moves};
use mdl_syntax::code::Code;
use mdl_syntax::settings::Key;
use mdl_syntax::text::list;
use mdl_syntax::tree::Item;
use mdl_syntax::{Draft, Location};

use super::checker::Checker;
use super::outline::first_line;
use crate::path_map::Origin;

/// A picture's specks can make a million sealed cells.
const MOST_CORRIDORS: usize = 100;

impl Checker<'_> {
    pub(super) fn check_endpoints(&mut self) {
        let lacks_entrance = self.settings.lacks(Key::Entrance);
        let lacks_exit = self.settings.lacks(Key::Exit);
        let message = match (lacks_entrance, lacks_exit) {
            (true, true) => "the maze has no `entrance` and no `exit`",
            (true, false) => "the maze has no `entrance`",
            (false, true) => "the maze has no `exit`",
            (false, false) => return,
        };
        let at = first_line(self.source);
        self.report
            .add(Code::NoEndpoints, at, || Draft::new(message));
    }

    /// Returns what it reached, if it had to search.
    pub(super) fn check_reachability(&mut self) -> Option<Region> {
        if self.report.has_faults() {
            return None;
        }
        let maze = self.maze.as_ref()?;
        let entrance = maze.entrance()?;

        // The search is the costly part, so it is left out wherever it cannot find anything.
        let checks_exits = !maze.exits().is_empty() && self.report.wants(Code::Unsolvable);
        let checks_cells = self.report.wants(Code::Unreachable);
        if !(checks_exits || checks_cells) || self.is_plainly_connected(maze) {
            return None;
        }
        let reached = reachable_from(maze, entrance);

        let is_solvable = maze.exits().iter().any(|&exit| reached.contains(exit));
        if checks_exits && !is_solvable {
            let at = self.settings.location(Key::Exit).unwrap_or_default();
            self.report.add(Code::Unsolvable, at, || {
                let exits = list(maze.exits(), "or");
                Draft::new("the maze cannot be solved")
                    .label(format!("no route leads from {entrance} to {exits}"))
                    .related(self.settings.location(Key::Entrance), "the entrance")
            });
        }
        // What has its diagnostic gets no second one for its rows.
        let mut reported = Vec::new();
        if !is_solvable {
            reported.extend(maze.exits());
        }
        for path in self.paths.all() {
            // A row may have walled in one end of a path that can still be reached.
            if let Some((start, end)) = path.ends
                && !reached.contains(start)
                && !reached.contains(end)
                && maze.is_open(start)
            {
                reported.push(start);
                let at = self.label(path.line);
                self.report.add(Code::Unreachable, at, || {
                    let title = format!("path {} cannot be reached from the entrance", path.number);
                    Draft::new(title).label(format!("no route leads from {entrance} to {start}"))
                });
            }
        }
        if checks_cells && !self.outline.rows.is_empty() {
            self.report_sealed_corridors(&reached, entrance, &reported);
        }
        Some(reached)
    }

    fn report_sealed_corridors(&mut self, reached: &Region, entrance: Cell, reported: &[Cell]) {
        let mut sealed: Vec<Cell> = reached.other_parts().take(MOST_CORRIDORS).collect();
        sealed.retain(|&cell| !reported.iter().any(|&other| reached.connects(cell, other)));
        for (cell, at) in self.letters_of(&sealed) {
            self.report.add(Code::Unreachable, at, || {
                Draft::new(format!(
                    "the corridor at {cell} cannot be reached from the entrance"
                ))
                .label(format!("no route leads from {entrance} to {cell}"))
            });
        }
    }

    /// Where each of the cells has its letter, if it has one.
    fn letters_of(&self, cells: &[Cell]) -> Vec<(Cell, Location)> {
        if cells.is_empty() {
            return Vec::new();
        }
        let mut last_statements = HashMap::new();
        for &number in &self.outline.rows {
            if let Item::Row(row) = self.line(number).item {
                last_statements.insert(row.number.value, (number, row));
            }
        }
        let letter_of = |&cell: &Cell| {
            let &(number, row) = last_statements.get(&cell.row.into())?;
            let mut letters = row.cells.letters(&self.line(number).text);
            let (_, span) = letters.nth(cell.col as usize)?;
            Some((cell, span.on(number)))
        };
        cells.iter().filter_map(letter_of).collect()
    }

    /// Whether every path grows from the entrance and one touches an exit, which is how most files
    /// of paths are written. Then a search has nothing to find.
    fn is_plainly_connected(&self, maze: &Maze) -> bool {
        if !self.outline.rows.is_empty() {
            return false;
        }
        let mut paths = self.paths.all().iter();
        if !paths.all(|path| matches!(path.origin, Origin::Entrance | Origin::Fork(_))) {
            return false;
        }
        match maze.exits().first() {
            Some(&exit) => touches_path(maze, exit),
            None => true,
        }
    }
}

/// Whether an open cell that is not an exit lies beside this one.
fn touches_path(maze: &Maze, exit: Cell) -> bool {
    let sides = Moves::Four.directions();
    let mut neighbours = sides.iter().filter_map(|&side| maze.step(exit, side));
    neighbours.any(|cell| !maze.exits().contains(&cell))
}
