//! A-Maze-ing's output: a hex digit a room, then the entry, the exit and the route.

mod digits;
mod lines;
mod open_areas;
mod route;

use mdl_core::Maze;
use mdl_syntax::Location;
use mdl_syntax::code::Code;

use self::digits::Digits;
pub use self::lines::recognises;
use self::lines::{POSITIONS, position};
use crate::fitting::Fitted;
use crate::reporter::Reporter;
use crate::rooms;
use crate::scale::Scale;
use crate::size::Size;

const HEX_DIGITS: &[u8; 16] = b"0123456789ABCDEF";

pub fn read(text: &str, reporter: &mut Reporter) -> Option<Maze> {
    // The rooms.
    let (rows, rest) = lines::split(text);
    let size = Size::measure(rows.clone(), lines::width, reporter)?;
    let mut maze = size.new_maze(Scale::Rooms, reporter)?;
    let digits = Digits::read(rows, size.cols as usize, reporter)?;
    digits.open_doors(&mut maze, reporter);

    // The entry and the exit, if they are given.
    let mut rest = rest.peekable();
    let mut exit_location = Location::default();
    if let Some(entry) = rest.next_if(|line| line.text.contains(',')) {
        let Some(exit) = rest.next() else {
            return reporter.fail(Code::Syntax, entry.at(), || {
                "expected the exit as `x,y` below the entry".into()
            });
        };
        if route::shows_swapped_axes(&maze, entry, exit, rest.clone()) {
            return reporter.fail(Code::SwappedAxes, entry.at(), || {
                "the route leads from the entry to the exit only with x and y swapped".into()
            });
        }
        let start = POSITIONS.open_cell(&maze, "entry", entry, reporter);
        let goal = POSITIONS.open_cell(&maze, "exit", exit, reporter)?;
        maze.set_entrance(start);
        maze.set_exits(vec![goal]);
        exit_location = exit.at();
    }

    // What remains is the route.
    route::check(&maze, rest, reporter);
    reporter.stop_if_failed()?;

    // What A-Maze-ing's rules forbid in a maze that can be read.
    if reporter.is_checking() {
        rooms::report_gaps(&maze, reporter, |room| digits.locate(room));
        open_areas::check(&maze, reporter, |room| digits.locate(room));
    }
    reporter.check_route(&maze, exit_location);
    Some(maze)
}

pub fn write(fitted: &mut Fitted) -> Result<String, String> {
    let maze = &fitted.maze;
    let mut out = String::new();
    for room in rooms::all(maze) {
        let digit = HEX_DIGITS[usize::from(rooms::walls(maze, room))];
        out.push(char::from(digit));
        let is_last_in_row = room.col + 2 == maze.cols();
        if is_last_in_row {
            out.push('\n');
        }
    }
    if let (Some(entry), &[exit]) = (maze.entrance(), maze.exits()) {
        out += &format!("\n{}\n{}\n", position(entry), position(exit));
        if let Some(shortest) = maze.shortest_route(entry, &[exit]) {
            route::write(&mut out, shortest.cells());
        }
    }
    Ok(out)
}
