//! Applies and checks paths: `p3: START MOVES;`

use mdl_core::{Cell, TerrainId};
use mdl_syntax::code::Code;
use mdl_syntax::settings::Key;
use mdl_syntax::tree::{Number, Path, Start};
use mdl_syntax::{Draft, Location};

use super::checker::Checker;
use crate::path_map::{Origin, PathInfo};

/// A fork whose parent is not among the paths above it.
pub(super) struct UnresolvedFork {
    pub line: u32,
    pub parent: Number,
}

/// Where a path starts.
struct PathStart {
    origin: Origin,
    cell: Option<Cell>,
}

impl PathStart {
    const UNKNOWN: Self = Self {
        origin: Origin::Cell,
        cell: None,
    };
}

impl Checker<'_> {
    /// Opens a path's cells, and adds it to the source map.
    pub(super) fn apply_path(
        &mut self,
        number: u32,
        path: &Path,
        unresolved: &mut Vec<UnresolvedFork>,
    ) {
        let start = match path.start {
            Some(start) => self.find_start(number, start, unresolved),
            None => PathStart::UNKNOWN,
        };
        if let Some(maze) = &mut self.maze
            && let Some(cell) = start.cell
        {
            maze.set(cell, TerrainId::PATH);
        }

        let first_checkpoint = self.paths.checkpoint_count();
        let walk = self.walk(number, path, start.cell);
        let ends = match (start.cell, walk.end) {
            (Some(start), Some(end)) => Some((start, end)),
            _ => None,
        };
        let length = if self.line(number).is_whole() {
            Some(walk.length)
        } else {
            None
        };
        let info = PathInfo {
            number: path.number.value,
            line: number,
            origin: start.origin,
            ends,
            steps: walk.steps,
            length,
            checkpoints: first_checkpoint..self.paths.checkpoint_count(),
        };
        if let Some(namesake) = self.paths.push(info) {
            let earlier = namesake.line;
            self.report_duplicate_path(number, path, earlier);
        }
    }

    fn find_start(
        &mut self,
        number: u32,
        start: Start,
        unresolved: &mut Vec<UnresolvedFork>,
    ) -> PathStart {
        let at = start.span().on(number);
        match start {
            Start::Entrance(_) => {
                self.require_endpoint(Key::Entrance, at);
                PathStart {
                    origin: Origin::Entrance,
                    cell: self.maze.as_ref().and_then(|maze| maze.entrance()),
                }
            }
            Start::Exit(_) => {
                self.require_endpoint(Key::Exit, at);
                let first_exit = self.maze.as_ref().and_then(|maze| maze.exits().first());
                PathStart {
                    origin: Origin::Exit,
                    cell: first_exit.copied(),
                }
            }
            Start::Cell(coordinate) => PathStart {
                origin: Origin::Cell,
                cell: self.cell_inside(coordinate, self.line(number), at, "the start"),
            },
            Start::Fork { path, index, .. } => {
                let Some(parent) = self.paths.place(path.value) else {
                    unresolved.push(UnresolvedFork {
                        line: number,
                        parent: path,
                    });
                    return PathStart::UNKNOWN;
                };
                PathStart {
                    origin: Origin::Fork(parent),
                    cell: self.cell_of(parent, number, index),
                }
            }
        }
    }

    fn require_endpoint(&mut self, key: Key, at: Location) {
        if self.settings.lacks(key) {
            self.report.add(Code::MissingEndpoint, at, || {
                let name = key.name();
                let title = format!("the path starts at the {name}, but the file has no `{name}`");
                Draft::new(title).help(format!("add `[{name}:c(row,col)]` to the settings"))
            });
        }
    }

    fn report_duplicate_path(&mut self, number: u32, path: &Path, earlier: u32) {
        let at = path.number.span.on(number);
        let earlier_at = self.label(earlier);
        self.report.add(Code::DuplicatePath, at, || {
            Draft::new(format!("there is already a path {}", path.number.value))
                .related(earlier_at, "it is defined here")
                .help("give each path a number of its own".to_owned())
        });
    }
}
