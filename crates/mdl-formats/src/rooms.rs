//! Mazes of rooms with thin walls, as `hex` and `micromouse` hold them.

use mdl_core::internal::all_cells;
use mdl_core::{Cell, Direction, Maze, TerrainId};
use mdl_syntax::code::Code;
use mdl_syntax::text::plural;
use mdl_syntax::{Draft, Location};

use crate::log::Log;
use crate::{Format, Scale, grid};

pub struct Side {
    pub direction: Direction,
    pub name: &'static str,
    pub letter: char,
    /// In a hex digit.
    pub bit: u8,
}

pub const SIDES: [Side; 4] = [
    Side {
        direction: Direction::Up,
        name: "north",
        letter: 'N',
        bit: 1,
    },
    Side {
        direction: Direction::Right,
        name: "east",
        letter: 'E',
        bit: 2,
    },
    Side {
        direction: Direction::Down,
        name: "south",
        letter: 'S',
        bit: 4,
    },
    Side {
        direction: Direction::Left,
        name: "west",
        letter: 'W',
        bit: 8,
    },
];

impl Side {
    /// The cell of the wall or the door on this side of a room's cell.
    #[inline]
    pub fn of(&self, room: Cell) -> Cell {
        let (down, right) = self.direction.delta();
        Cell::new(
            room.row.wrapping_add_signed(down),
            room.col.wrapping_add_signed(right),
        )
    }
}

pub const fn cell(row: u32, col: u32) -> Cell {
    Cell::new(2 * row + 1, 2 * col + 1)
}

/// The rooms' cells in reading order.
pub fn all(maze: &Maze) -> impl Iterator<Item = Cell> + use<> {
    let (rows, cols) = Scale::Rooms.size(maze);
    (0..rows).flat_map(move |row| (0..cols).map(move |col| cell(row, col)))
}

/// A room's closed sides, as the bits of a hex digit.
#[inline]
pub fn walls(maze: &Maze, room: Cell) -> u8 {
    SIDES
        .iter()
        .map(|side| {
            if maze.is_open(side.of(room)) {
                0
            } else {
                side.bit
            }
        })
        .sum()
}

pub const CLOSED: u8 = 15;

/// The room that a cell of the border belongs to; any other cell itself.
fn inside(maze: &Maze, cell: Cell) -> Cell {
    Cell::new(
        cell.row.clamp(1, maze.rows() - 2),
        cell.col.clamp(1, maze.cols() - 2),
    )
}

/// `place` says where a room stands in the text.
pub fn report_gaps(maze: &Maze, log: &mut Log, place: impl Fn(Cell) -> Location) {
    for gap in grid::border(maze).filter(|&cell| maze.is_open(cell)) {
        let room = inside(maze, gap);
        let side = SIDES
            .iter()
            .find(|side| side.of(room) == gap)
            .map_or("", |side| side.name);
        log.warn(Code::BorderGap, place(room), || {
            Draft::new("the border has a gap").label(format!("this room has no {side} wall"))
        });
    }
}

/// Makes sure that the maze is one of rooms, and moves endpoints in its border into them.
pub fn fit(maze: &mut Maze, format: Format, dropped: &mut Vec<String>) -> Result<(), String> {
    let (rows, cols) = (maze.rows(), maze.cols());
    if rows < 3 || cols < 3 || rows % 2 == 0 || cols % 2 == 0 {
        return Err(format!(
            "it holds rooms with walls between them, which takes an odd number of rows and of columns from 3, \
             and the maze has {rows} x {cols}"
        ));
    }
    if let Some(post) =
        all_cells(maze).find(|&cell| cell.row % 2 == 0 && cell.col % 2 == 0 && maze.is_open(cell))
    {
        return Err(format!(
            "it has a wall in every even row at every even column, but {post} is open"
        ));
    }
    if let Some(room) = all(maze).find(|&room| !maze.is_open(room) && walls(maze, room) != CLOSED) {
        return Err(format!(
            "the wall at {room} would be lost: there it has a room, and a door beside it is open"
        ));
    }
    let changes =
        |room: Cell| maze.is_open(room) == (format == Format::Hex) && walls(maze, room) == CLOSED;
    match all(maze).filter(|&room| changes(room)).count() {
        0 => {}
        count if format == Format::Hex => {
            dropped.push(format!("the floor of {}", plural(count, "walled-in room")))
        }
        count => dropped.push(format!(
            "the filling of {}",
            plural(count, "walled-in room")
        )),
    }

    let endpoints = || {
        maze.entrance()
            .into_iter()
            .chain(maze.exits().iter().copied())
    };
    if let Some(door) =
        endpoints().find(|&cell| Scale::Rooms.from_cell(inside(maze, cell)).is_none())
    {
        return Err(format!(
            "its endpoints are rooms, but {door} lies between two"
        ));
    }
    if let Some(room) = endpoints().find(|&cell| changes(inside(maze, cell))) {
        return Err(format!(
            "the endpoint at {room} is walled in, and would become a wall"
        ));
    }
    let gaps: Vec<Cell> = endpoints()
        .filter(|&cell| inside(maze, cell) != cell)
        .collect();
    if !gaps.is_empty() {
        dropped.push("the steps through the border (the endpoints move into their rooms)".into());
        for gap in gaps {
            // Without its last opening, a room would be taken for a wall.
            if walls(maze, inside(maze, gap)).count_ones() < 3 {
                maze.set(gap, TerrainId::WALL);
            }
        }
        maze.set_entrance(maze.entrance().map(|cell| inside(maze, cell)));
        maze.set_exits(
            maze.exits()
                .iter()
                .map(|&cell| inside(maze, cell))
                .collect(),
        );
    }
    Ok(())
}
