//! Mazes of rooms with thin walls, as `hex` and `micromouse` hold them.
//!
//! A room is named by its cell. The cell between two rooms is a door if open, and those at their
//! corners are posts.

use mdl_core::internal::all_cells;
use mdl_core::{Cell, Direction, Maze, TerrainId};
use mdl_syntax::code::Code;
use mdl_syntax::text::plural;
use mdl_syntax::{Draft, Location};

use crate::capabilities::WalledInRoom;
use crate::grid;
use crate::reporter::Reporter;
use crate::scale::Scale;

/// One of a room's four sides.
pub struct Side {
    pub direction: Direction,
    pub name: &'static str,
    pub letter: char,
    /// In a hex digit.
    pub bit: u8,
}

/// Clockwise from the top.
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

    /// The room on this side, which may be outside the maze.
    #[inline]
    pub fn neighbour(&self, room: Cell) -> Cell {
        self.of(self.of(room))
    }

    #[inline]
    pub fn opposite(&self) -> &'static Side {
        let index = self.bit.trailing_zeros() as usize;
        &SIDES[(index + 2) % SIDES.len()]
    }
}

/// The cell of the room in this row and column of rooms.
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
    let mut walls = 0;
    for side in &SIDES {
        if !maze.is_open(side.of(room)) {
            walls |= side.bit;
        }
    }
    walls
}

/// The [`walls`] of a room that is closed on all sides.
pub const CLOSED: u8 = 0b1111;

/// The room that a cell of the border belongs to; any other cell itself.
fn inside(maze: &Maze, cell: Cell) -> Cell {
    Cell::new(
        cell.row.clamp(1, maze.rows() - 2),
        cell.col.clamp(1, maze.cols() - 2),
    )
}

/// Warns of each gap in the border. `locate` says where a room is in the text.
pub fn report_gaps(maze: &Maze, reporter: &mut Reporter, locate: impl Fn(Cell) -> Location) {
    for gap in grid::openings(maze) {
        let room = inside(maze, gap);
        let Some(side) = SIDES.iter().find(|side| side.of(room) == gap) else {
            continue;
        };
        reporter.warn(Code::BorderGap, locate(room), || {
            Draft::new("the border has a gap").label(format!("this room has no {} wall", side.name))
        });
    }
}

/// Makes sure that the maze is one of rooms, and moves endpoints in its border into them.
pub fn fit(
    maze: &mut Maze,
    walled_in: WalledInRoom,
    dropped: &mut Vec<String>,
) -> Result<(), String> {
    check_shape(maze)?;

    let changed = all(maze)
        .filter(|&room| is_changed(maze, room, walled_in))
        .count();
    if changed > 0 {
        let part = match walled_in {
            WalledInRoom::Wall => "floor",
            WalledInRoom::Open => "filling",
        };
        dropped.push(format!(
            "the {part} of {}",
            plural(changed, "walled-in room")
        ));
    }

    check_endpoints(maze, walled_in)?;
    let gaps: Vec<Cell> = grid::endpoints(maze)
        .filter(|&cell| inside(maze, cell) != cell)
        .collect();
    if !gaps.is_empty() {
        dropped.push("the steps through the border (the endpoints move into their rooms)".into());
        move_endpoints_inside(maze, &gaps);
    }
    Ok(())
}

fn check_shape(maze: &Maze) -> Result<(), String> {
    let rows = maze.rows();
    let cols = maze.cols();
    if rows < 3 || cols < 3 || rows.is_multiple_of(2) || cols.is_multiple_of(2) {
        return Err(format!(
            "this format has rooms with walls between them, which needs an odd number of rows and \
             of \
             columns from 3, and the maze has {rows} x {cols}"
        ));
    }
    for cell in all_cells(maze) {
        let is_post = cell.row % 2 == 0 && cell.col % 2 == 0;
        if is_post && maze.is_open(cell) {
            return Err(format!(
                "this format has a post wherever the row and the column are both even, but {cell} \
                 is open"
            ));
        }
    }
    for room in all(maze) {
        if !maze.is_open(room) && walls(maze, room) != CLOSED {
            return Err(format!(
                "the wall at {room} would be lost: this format has a room there, and a door \
                 beside it \
                 is open"
            ));
        }
    }
    Ok(())
}

/// Whether the room is walled in, and would be read back as the opposite of what it is.
fn is_changed(maze: &Maze, room: Cell, walled_in: WalledInRoom) -> bool {
    let would_be_open = walled_in == WalledInRoom::Open;
    maze.is_open(room) != would_be_open && walls(maze, room) == CLOSED
}

fn check_endpoints(maze: &Maze, walled_in: WalledInRoom) -> Result<(), String> {
    for cell in grid::endpoints(maze) {
        if Scale::Rooms.from_cell(inside(maze, cell)).is_none() {
            return Err(format!(
                "this format's endpoints are rooms, but {cell} lies between two"
            ));
        }
    }
    for cell in grid::endpoints(maze) {
        if is_changed(maze, inside(maze, cell), walled_in) {
            return Err(format!(
                "the endpoint at {cell} is walled in, and would become a wall"
            ));
        }
    }
    Ok(())
}

/// `gaps` are the endpoints in the border, which closes behind them.
fn move_endpoints_inside(maze: &mut Maze, gaps: &[Cell]) {
    for &gap in gaps {
        // Without its last opening, a room would be taken for a wall.
        let openings = walls(maze, inside(maze, gap)) ^ CLOSED;
        if openings.count_ones() > 1 {
            maze.set(gap, TerrainId::WALL);
        }
    }
    let entrance = maze.entrance().map(|cell| inside(maze, cell));
    let exits = maze
        .exits()
        .iter()
        .map(|&cell| inside(maze, cell))
        .collect();
    maze.set_entrance(entrance);
    maze.set_exits(exits);
}
