//! `p3: START MOVES;`

use mdl_core::{Cell, Direction, Maze, TerrainId};
use mdl_syntax::Draft;
use mdl_syntax::code::Code;
use mdl_syntax::moves::{self, Move};
use mdl_syntax::settings::Key;
use mdl_syntax::text::{list, plural, quote};
use mdl_syntax::tree::{Number, Path, Start};

use super::{Checker, MAX_STEPS};
use crate::path_map::{Leg, Origin, PathInfo, PathMap, Walker};

/// How far a path got inside the grid, and its length as written.
struct Walk {
    end: Option<Cell>,
    steps: u32,
    length: u64,
}

impl Checker<'_> {
    /// Opens a path's cells. A fork that names no path so far is left in `unresolved` until all are known.
    pub(super) fn path(&mut self, number: u32, path: &Path, unresolved: &mut Vec<(u32, Number)>) {
        let (origin, start) = path.start.map_or((Origin::Cell, None), |start| {
            self.start(number, start, unresolved)
        });
        if let Some((maze, start)) = self.maze.as_mut().zip(start) {
            maze.set(start, TerrainId::PATH);
        }
        let first_checkpoint = self.paths.checkpoint_count();
        let Walk { end, steps, length } = match self.walk_faultless(path, start) {
            Some(walk) => walk,
            None => self.walk(number, path, start),
        };
        let info = PathInfo {
            number: path.number.value,
            line: number,
            origin,
            ends: start.zip(end),
            steps,
            length: self.line(number).is_whole().then_some(length),
            checkpoints: first_checkpoint..self.paths.checkpoint_count(),
        };
        if let Some(first) = self.paths.push(info).map(|first| first.line) {
            let first = self.label(first);
            self.report
                .add(Code::DuplicatePath, path.number.span.on(number), || {
                    Draft::new(format!("there is already a path {}", path.number.value))
                        .related(first, "it is defined here")
                        .help("give each path a number of its own".to_owned())
                });
        }
    }

    /// Opens a short path that stays inside the grid, without reading its text. If there is anything to report it
    /// gives up, having opened only cells that [`Self::walk`] opens too.
    #[inline]
    fn walk_faultless(&mut self, path: &Path, start: Option<Cell>) -> Option<Walk> {
        let (maze, start) = self.maze.as_mut().zip(start)?;
        let steps = path
            .steps
            .filter(|steps| !steps.has_reversal() && self.steps <= MAX_STEPS - 64)?;
        let end = steps.cells(start).try_fold(start, |_, cell| {
            maze.set(cell, TerrainId::PATH);
            maze.contains(cell).then_some(cell)
        })?;
        self.steps += u64::from(steps.count());
        Some(Walk {
            end: Some(end),
            steps: steps.count(),
            length: steps.count().into(),
        })
    }

    fn walk(&mut self, number: u32, path: &Path, start: Option<Cell>) -> Walk {
        let line = self.line(number);
        let (mut end, mut steps, mut length) = (start, 0, 0_u64);
        let mut walking = start.is_some();
        let mut previous: Option<Move> = None;
        let mut reversed = false;
        for (count, written) in moves::moves(&line.text, path.moves).enumerate() {
            length = length.saturating_add(written.count);
            if written.count > 0
                && let Some(before) = previous.replace(written)
                && before.direction == written.direction.opposite()
                && !std::mem::replace(&mut reversed, true)
            {
                self.reversal(number, before, written);
            }
            let Some((maze, from)) = self.maze.as_ref().zip(end).filter(|_| walking) else {
                continue;
            };
            let leg = Leg::new(maze, written, from, steps);
            walking = self.take_steps(leg.steps.into(), written.span.on(number));
            if walking {
                if count > 0 && count % PathMap::MOVES_PER_CHECKPOINT == 0 {
                    self.paths.push_checkpoint(&leg);
                }
                walking = self.open_leg(number, path, &leg);
                // A move back from outside the grid is part of the same mistake.
                previous = previous.filter(|_| walking);
                (end, steps) = (Some(leg.to), leg.last_index());
            }
        }
        Walk { end, steps, length }
    }

    fn start(
        &mut self,
        number: u32,
        start: Start,
        unresolved: &mut Vec<(u32, Number)>,
    ) -> (Origin, Option<Cell>) {
        let (origin, key, cell) = match start {
            Start::Entrance(_) => (
                Origin::Entrance,
                Key::Entrance,
                self.maze.as_ref().and_then(Maze::entrance),
            ),
            Start::Exit(_) => (
                Origin::Exit,
                Key::Exit,
                self.maze
                    .as_ref()
                    .and_then(|maze| maze.exits().first().copied()),
            ),
            Start::Cell(cell) => {
                return (
                    Origin::Cell,
                    self.cell_inside(cell, self.line(number), cell.span.on(number), "the start"),
                );
            }
            Start::Fork { path, index, .. } => {
                let Some(parent) = self.paths.place(path.value) else {
                    unresolved.push((number, path));
                    return (Origin::Cell, None);
                };
                return (Origin::Fork(parent), self.cell_of(parent, number, index));
            }
        };
        if self.settings.lacks(key) {
            self.report
                .add(Code::MissingEndpoint, start.span().on(number), || {
                    Draft::new(format!(
                        "the path starts at the {0}, but the file has no `{0}`",
                        key.name()
                    ))
                    .help(format!("add `[{}:c(row,col)]` to the settings", key.name()))
                });
        }
        (origin, cell)
    }

    /// Opens the cells of a move, and says whether it stayed inside the grid.
    #[inline]
    fn open_leg(&mut self, number: u32, path: &Path, leg: &Leg) -> bool {
        let Some(maze) = &mut self.maze else {
            return false;
        };
        let direction = leg.written.direction;
        let horizontal = matches!(direction, Direction::Left | Direction::Right);
        // Once round a wrapping maze has opened all there is.
        for step in 1..=leg
            .steps
            .min(if horizontal { maze.cols() } else { maze.rows() })
        {
            if let Some(cell) = maze.offset(leg.from, direction, step) {
                maze.set(cell, TerrainId::PATH);
            }
        }
        if leg.leaves_grid() {
            let (side, lines, count) = match direction {
                Direction::Up => ("at the top", "rows", maze.rows()),
                Direction::Down => ("at the bottom", "rows", maze.rows()),
                Direction::Left => ("on the left", "columns", maze.cols()),
                _ => ("on the right", "columns", maze.cols()),
            };
            let text = self.source.lines()[number as usize].slice(leg.written.span);
            self.report
                .add(Code::OutOfBounds, leg.written.span.on(number), || {
                    // As typed, since the parsed count saturates.
                    let typed: String =
                        text.chars().filter(char::is_ascii_digit).take(40).collect();
                    let (way, letter) = (moves::name(direction), moves::letter(direction));
                    let (room, help) = match leg.steps {
                        0 => (
                            format!("no room to step {way}"),
                            "remove the move".to_owned(),
                        ),
                        steps => (
                            format!(
                                "room for {} {way}, to {}, not {}",
                                plural(steps, "step"),
                                leg.to,
                                typed
                            ),
                            format!(
                                "shorten the move to `{letter}{}`",
                                if steps > 1 {
                                    format!("({steps})")
                                } else {
                                    String::new()
                                }
                            ),
                        ),
                    };
                    Draft::new(format!("path {} leaves the maze {side}", path.number.value))
                        .label(format!("from {} there is {room}", leg.from))
                        .related(
                            self.settings.location(Key::Size),
                            format!("{lines} are 0 to {}", count - 1),
                        )
                        .help(help)
                });
        }
        !leg.leaves_grid()
    }

    fn reversal(&mut self, number: u32, before: Move, written: Move) {
        self.report.add(Code::Reversal, written.span.on(number), || {
            let (way, back) = (moves::name(before.direction), moves::name(written.direction));
            Draft::new("this move undoes the one before")
                .label(format!("it goes {back} after going {way}"))
                .help("a side branch is a path of its own that starts with a fork, `p(path,index)`".to_owned())
        });
    }

    /// The place of the path that line `number` refers to, which must stand above that line.
    pub(super) fn earlier_path(&mut self, number: u32, reference: Number) -> Option<u32> {
        let at = reference.span.on(number);
        let Some(place) = self.paths.place(reference.value) else {
            if !self.outline.broken.may_define_path(reference.value) {
                let written = quote(self.line(number).slice(reference.span));
                self.report.add(Code::UnknownPath, at, || {
                    let above = &self.paths.all()
                        [..self.paths.all().partition_point(|path| path.line < number)];
                    Draft::new(format!("there is no path {written}")).label(match above {
                        [] => "no path stands above this line".to_owned(),
                        [only] => format!("the only path above is {}", only.number),
                        _ => format!(
                            "the paths above are {}",
                            list(above.iter().map(|path| path.number), "and")
                        ),
                    })
                });
            }
            return None;
        };
        let defined = self.paths.all()[place as usize].line;
        if defined >= number {
            let label = self.label(defined);
            self.report.add(Code::ForwardReference, at, || {
                if defined == number {
                    return Draft::new(format!("path {} forks from itself", reference.value))
                        .related(label, "it is this path");
                }
                Draft::new(format!(
                    "path {} is used before it is defined",
                    reference.value
                ))
                .related(label, "it is defined here")
                .help(format!("move this line below line {}", defined + 1))
            });
        }
        (defined < number).then_some(place)
    }

    /// Cell `index` of the path at `place`, for a reference on line `number`.
    #[inline]
    pub(super) fn cell_of(&mut self, place: u32, number: u32, index: Number) -> Option<Cell> {
        let path = &self.paths.all()[place as usize];
        if let Some(length) = path.length.filter(|&length| {
            u64::try_from(index.value)
                .ok()
                .is_none_or(|index| index > length)
        }) {
            let (label, written) = (
                self.label(path.line),
                quote(self.line(number).slice(index.span)),
            );
            self.report
                .add(Code::IndexOutOfRange, index.span.on(number), || {
                    Draft::new(format!("path {} has no cell {written}", path.number))
                        .label(format!("its cells are 0 to {length}"))
                        .related(label, format!("this path takes {}", plural(length, "step")))
                });
        }
        self.walker()?.cell(path, index.value)
    }

    pub(super) fn walker(&self) -> Option<Walker<'_>> {
        Some(Walker {
            source: self.source,
            maze: self.maze.as_ref()?,
            paths: &self.paths,
        })
    }
}
