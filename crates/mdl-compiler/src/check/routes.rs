//! What can be reached from the entrance.

use mdl_core::internal::reachable_from;
use mdl_core::{Cell, Maze, Moves};
use mdl_syntax::Draft;
use mdl_syntax::code::Code;
use mdl_syntax::settings::Key;
use mdl_syntax::text::list;

use super::{Checker, first_line};
use crate::path_map::Origin;

impl Checker<'_> {
    pub(super) fn routes(&mut self) {
        let lacking: Vec<Key> = [Key::Entrance, Key::Exit]
            .into_iter()
            .filter(|&key| self.settings.lacks(key))
            .collect();
        if !lacking.is_empty() {
            self.report
                .add(Code::NoEndpoints, first_line(self.source), || {
                    Draft::new(format!(
                        "the maze has {}",
                        list(
                            lacking.iter().map(|key| format!("no `{}`", key.name())),
                            "and"
                        )
                    ))
                });
        }

        let Some(maze) = self.maze.as_ref().filter(|_| !self.report.has_faults()) else {
            return;
        };
        let Some(entrance) = maze.entrance() else {
            return;
        };
        let checks_exit = !maze.exits().is_empty() && self.report.wants(Code::Unsolvable);
        let checks_paths = !self.paths.all().is_empty() && self.report.wants(Code::Unreachable);
        if !checks_exit && !checks_paths || self.is_plainly_connected(maze) {
            return;
        }
        let region = reachable_from(maze, entrance);
        let entrance_at = self.settings.location(Key::Entrance);
        if checks_exit && !maze.exits().iter().any(|&exit| region.contains(exit)) {
            self.report.add(
                Code::Unsolvable,
                self.settings.location(Key::Exit).unwrap_or_default(),
                || {
                    Draft::new("the maze cannot be solved")
                        .label(format!(
                            "no route leads from {entrance} to {}",
                            list(maze.exits(), "or")
                        ))
                        .related(entrance_at, "the entrance")
                },
            );
        }
        for path in self.paths.all() {
            // A row may have walled in one end of a path that is reached all the same.
            if let Some((start, end)) = path.ends
                && !region.contains(start)
                && !region.contains(end)
                && maze.is_open(start)
            {
                let at = self.label(path.line);
                self.report.add(Code::Unreachable, at, || {
                    Draft::new(format!(
                        "path {} cannot be reached from the entrance",
                        path.number
                    ))
                    .label(format!("no route leads from {entrance} to {start}"))
                });
            }
        }
    }

    /// Whether every path grows from the entrance and one touches an exit, which is how most files of paths are
    /// written. Then a search has nothing to find.
    fn is_plainly_connected(&self, maze: &Maze) -> bool {
        let touches_path = |&exit: &Cell| {
            let mut neighbours = Moves::Four
                .directions()
                .iter()
                .filter_map(|&side| maze.step(exit, side));
            neighbours.any(|cell| !maze.exits().contains(&cell))
        };
        self.outline.rows.is_empty()
            && self
                .paths
                .all()
                .iter()
                .all(|path| matches!(path.origin, Origin::Entrance | Origin::Fork(_)))
            && maze.exits().first().is_none_or(touches_path)
    }
}
