//! Checks that the exits and the paths can be reached from the entrance.

use mdl_core::internal::reachable_from;
use mdl_core::{Cell, Maze, Moves};
use mdl_syntax::Draft;
use mdl_syntax::code::Code;
use mdl_syntax::settings::Key;
use mdl_syntax::text::list;

use super::checker::Checker;
use super::outline::first_line;
use crate::path_map::Origin;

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

    pub(super) fn check_reachability(&mut self) {
        if self.report.has_faults() {
            return;
        }
        let Some(maze) = &self.maze else { return };
        let Some(entrance) = maze.entrance() else {
            return;
        };

        // The search is the costly part, so it is left out wherever it cannot find anything.
        let checks_exits = !maze.exits().is_empty() && self.report.wants(Code::Unsolvable);
        let checks_paths = !self.paths.all().is_empty() && self.report.wants(Code::Unreachable);
        if !(checks_exits || checks_paths) || self.is_plainly_connected(maze) {
            return;
        }
        let reached = reachable_from(maze, entrance);

        if checks_exits && !maze.exits().iter().any(|&exit| reached.contains(exit)) {
            let at = self.settings.location(Key::Exit).unwrap_or_default();
            self.report.add(Code::Unsolvable, at, || {
                let exits = list(maze.exits(), "or");
                Draft::new("the maze cannot be solved")
                    .label(format!("no route leads from {entrance} to {exits}"))
                    .related(self.settings.location(Key::Entrance), "the entrance")
            });
        }
        for path in self.paths.all() {
            // A row may have walled in one end of a path that can still be reached.
            if let Some((start, end)) = path.ends
                && !reached.contains(start)
                && !reached.contains(end)
                && maze.is_open(start)
            {
                let at = self.label(path.line);
                self.report.add(Code::Unreachable, at, || {
                    let title = format!("path {} cannot be reached from the entrance", path.number);
                    Draft::new(title).label(format!("no route leads from {entrance} to {start}"))
                });
            }
        }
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
