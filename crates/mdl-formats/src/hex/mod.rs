//! A-Maze-ing's output: a hex digit a room, then the entry, the exit and the route.

mod flaws;

use std::cell::OnceCell;
use std::fmt::Write;

use mdl_core::{Cell, Maze, TerrainId};
use mdl_syntax::code::Code;
use mdl_syntax::text::{is_space, quote};
use mdl_syntax::{Draft, Location};

use crate::Scale;
use crate::grid::{self, Axes, Size};
use crate::log::Log;
use crate::piece::{self, Piece, Pieces};
use crate::rooms::{self, CLOSED, SIDES};

fn is_gap(character: char) -> bool {
    is_space(character) || character == '"'
}

fn width(row: Piece) -> usize {
    row.symbols(is_gap).count()
}

/// The rows, and the lines after them.
fn split(text: &str) -> (impl Pieces<'_>, impl Pieces<'_>) {
    let lines = piece::content(text);
    let cols = lines.clone().next().map_or(0, width);
    let is_route = |line: Piece| {
        let mut letters = line
            .symbols(is_gap)
            .map(|(_, letter)| letter.to_ascii_uppercase());
        // `E` is a digit too.
        letters.all(|letter| "NESW".contains(letter))
            && (width(line) != cols
                || line
                    .symbols(is_gap)
                    .any(|(_, letter)| !letter.is_ascii_hexdigit()))
    };
    let count = lines
        .clone()
        .take_while(|&line| !line.text.contains(',') && !is_route(line))
        .count();
    (lines.clone().take(count), lines.skip(count))
}

pub fn recognises(text: &str) -> bool {
    let (rows, mut rest) = split(text);
    let is_digits = |row: &Piece| {
        row.symbols(is_gap)
            .all(|(_, symbol)| symbol.is_ascii_hexdigit())
    };
    let has_letter = |row: Piece| row.text.bytes().any(|byte| byte.is_ascii_alphabetic());
    // A mistyped row or two must not hide the format, nor a title such as `face` a matrix.
    let sample = rows.clone().take(20);
    let is_grid = 2 * sample.clone().filter(is_digits).count() >= sample.count().max(1);
    let has_endpoints = rest.next().is_some_and(|line| line.pair().is_some());
    let is_title = rows.clone().count() == 1
        && rest.any(|line| line.text.contains(',') && line.pair().is_none());
    is_grid
        && !is_title
        && (has_endpoints
            || rows
                .filter(|&row| has_letter(row))
                .any(|row| is_digits(&row)))
}

/// The digits, and where each stands.
struct Digits<'a> {
    /// A row with gaps keeps its digits' offsets once one is asked for, as it may hold a million findings.
    rows: Vec<(Piece<'a>, OnceCell<Box<[u32]>>)>,
    cols: usize,
    walls: Vec<u8>,
}

impl Digits<'_> {
    /// `None` outside the maze.
    #[inline]
    fn get(&self, room: Cell) -> Option<u8> {
        let (row, col) = (room.row as usize / 2, room.col as usize / 2);
        (row < self.rows.len() && col < self.cols).then(|| self.walls[row * self.cols + col])
    }

    fn place(&self, room: Cell) -> Location {
        let ((row, offsets), col) = (&self.rows[room.row as usize / 2], room.col as usize / 2);
        let spread = || {
            offsets.get_or_init(|| {
                row.symbols(is_gap)
                    .map(|(offset, _)| offset as u32)
                    .collect()
            })
        };
        row.character(if row.text.len() == self.cols {
            col
        } else {
            spread()[col] as usize
        })
        .at()
    }
}

pub fn read(text: &str, log: &mut Log) -> Option<Maze> {
    let (rows, rest) = split(text);
    let size = Size::of(rows.clone(), width, log)?;
    let mut maze = size.maze(Scale::Rooms, log)?;
    let rows = rows.map(|row| (row, OnceCell::new())).collect();
    let mut digits = Digits {
        rows,
        cols: size.cols as usize,
        walls: Vec::new(),
    };
    for &(row, _) in &digits.rows {
        for (offset, symbol) in row.symbols(is_gap) {
            let Some(digit) = symbol.to_digit(16) else {
                grid::unknown_cell(row.character(offset), "a hex digit", log);
                break;
            };
            digits.walls.push(digit as u8);
        }
    }
    log.sound()?;
    open_doors(&mut maze, &digits, log);

    let mut rest = rest.peekable();
    let mut goal = Location::default();
    if let Some(entry) = rest.next_if(|line| line.text.contains(',')) {
        let Some(exit) = rest.next() else {
            return log.fail(Code::Syntax, entry.at(), || {
                "expected the exit as `x,y` below the entry".into()
            });
        };
        if flaws::route_shows_swap(&maze, entry, exit, rest.clone()) {
            let message =
                || "the route leads from the entry to the exit only with x and y swapped".into();
            return log.fail(Code::SwappedAxes, entry.at(), message);
        }
        let mut locate =
            |name, given| grid::endpoint(&maze, Scale::Rooms, Axes::XY, name, given, log);
        let (start, end) = (locate("entry", entry), locate("exit", exit));
        maze.set_entrance(start);
        maze.set_exits(vec![end?]);
        goal = exit.at();
    }
    let strays = |line: Piece<'_>| {
        let stray = line
            .symbols(piece::is_separator)
            .find(|&(_, letter)| flaws::side(letter).is_none());
        stray.map(|(offset, _)| {
            (
                line.character(offset).at(),
                quote(line.character(offset).text),
            )
        })
    };
    if let Some((at, found)) = rest.clone().find_map(strays) {
        let message = || format!("a route is made of `N`, `E`, `S` and `W`, not {found}");
        // Before the endpoints it may be a row that went wrong, so the maze is in doubt.
        if maze.exits().is_empty() {
            log.fail(Code::Syntax, at, message)?
        } else {
            log.warn(Code::WrongRoute, at, || Draft::new(message()))
        }
    } else if log.is_checking && log.sound().is_some() {
        flaws::check_route(&maze, rest, log);
    }
    log.sound()?;
    if log.is_checking {
        rooms::report_gaps(&maze, log, |room| digits.place(room));
        flaws::check_open_areas(&maze, log, |room| digits.place(room));
    }
    log.check_route(&maze, goal);
    Some(maze)
}

fn open_doors(maze: &mut Maze, digits: &Digits, log: &mut Log) {
    for room in rooms::all(maze) {
        let own = digits.get(room).unwrap_or(CLOSED);
        for (index, side) in SIDES
            .iter()
            .enumerate()
            .filter(|(_, side)| own & side.bit == 0)
        {
            let (door, back) = (side.of(room), &SIDES[(index + 2) % 4]);
            let neighbour = side.of(door);
            if digits
                .get(neighbour)
                .is_some_and(|other| other & back.bit != 0)
            {
                log.warn(Code::WallMismatch, digits.place(room), || {
                    Draft::new("two rooms disagree about the wall between them")
                        .label(format!(
                            "room {},{} has no {} wall",
                            room.col / 2,
                            room.row / 2,
                            side.name
                        ))
                        .related(
                            digits.place(neighbour),
                            format!("its neighbour has a wall to the {}", back.name),
                        )
                });
            } else {
                maze.set(room, TerrainId::PATH);
                maze.set(door, TerrainId::PATH);
            }
        }
    }
}

pub fn write(maze: &Maze) -> String {
    let mut out = String::new();
    for room in rooms::all(maze) {
        out.push(char::from(
            b"0123456789ABCDEF"[usize::from(rooms::walls(maze, room))],
        ));
        out.extend((room.col + 2 == maze.cols()).then_some('\n'));
    }
    if let (Some(entry), &[exit]) = (maze.entrance(), maze.exits()) {
        _ = writeln!(
            out,
            "\n{},{}\n{},{}",
            entry.col / 2,
            entry.row / 2,
            exit.col / 2,
            exit.row / 2
        );
        if let Some(route) = maze.shortest_route(entry, &[exit]) {
            let side = |step: &[Cell]| {
                SIDES
                    .iter()
                    .find(|side| Some(&side.of(step[0])) == step.get(1))
            };
            out.extend(
                route
                    .cells()
                    .chunks(2)
                    .filter_map(side)
                    .map(|side| side.letter),
            );
            out.push('\n');
        }
    }
    out
}
