//! Nearly any table of numbers is a valid matrix, so these checks look for those that were meant as
//! something else.

use mdl_core::Maze;
use mdl_core::internal::all_cells;
use mdl_syntax::Draft;
use mdl_syntax::code::Code;
use mdl_syntax::text::quote;

use super::layout::Layout;
use crate::line_slice::LineSlice;
use crate::reporter::Reporter;
use crate::sheet::counts_from;

/// Two goals, or two cells that count up, are everyday.
const MANY: usize = 3;

/// Whether the row is several digits with nothing between them.
pub fn is_joined(row: LineSlice) -> bool {
    let mut fields = row.fields();
    let Some(field) = fields.next() else {
        return false;
    };
    field.text.len() > 1
        && field.text.bytes().all(|byte| byte.is_ascii_digit())
        && fields.next().is_none()
}

/// Refuses a grid of one digit a cell, which would be a single column of large numbers.
pub fn check_joined(layout: Layout, reporter: &mut Reporter) -> Option<()> {
    let mut joined_rows = layout.rows().filter(|&row| is_joined(row));
    let are_most_joined = 2 * joined_rows.clone().count() > layout.rows().count();
    if !are_most_joined {
        return Some(());
    }
    let row = joined_rows.next()?;
    reporter.fail(Code::UnknownCell, row.at(), || {
        format!(
            "{} would be a single cell: separate the cells with commas or spaces, \
             or use `--from hex` if each digit is a room",
            quote(row.text)
        )
    })
}

/// Gives one warning at most, as the labels of a header or an index also count as goals.
pub fn warn(layout: Layout, maze: &Maze, reporter: &mut Reporter) {
    let mut warn_at = |place: LineSlice, message: &str| {
        reporter.warn(Code::DoubtfulMatrix, place.at(), || Draft::new(message));
    };
    if let Some(row) = row_meant_as_header(layout, maze) {
        warn_at(
            row,
            "this row numbers the columns, but is read as cells: delete it if it is a header",
        );
    } else if let Some(top) = column_meant_as_index(layout, maze) {
        warn_at(
            top,
            "the first column numbers the rows, but is read as cells: delete it if it is an index",
        );
    } else if let Some(goal) = first_goal_meant_as_wall(layout, maze) {
        let goals = maze.exits().len();
        let message = format!(
            "the matrix has {goals} goals and no wall: `1` is a goal, and a wall is written `-1`"
        );
        warn_at(goal, &message);
    }
}

/// The first row, if it counts `0,1,2` and on.
fn row_meant_as_header<'a>(layout: Layout<'a>, maze: &Maze) -> Option<LineSlice<'a>> {
    if layout.has_title || maze.rows() == 1 || (maze.cols() as usize) < MANY {
        return None;
    }
    let first_row = layout.rows().next()?;
    if counts_from(0, first_row.fields()) {
        Some(first_row)
    } else {
        None
    }
}

/// The top of the first column, if that counts the rows.
fn column_meant_as_index<'a>(layout: Layout<'a>, maze: &Maze) -> Option<LineSlice<'a>> {
    if maze.cols() == 1 || (maze.rows() as usize) < MANY {
        return None;
    }
    let mut column = layout.rows().filter_map(|row| row.fields().next());
    // R counts its rows from 1, and always writes a header above them.
    let is_index =
        counts_from(0, column.clone()) || (layout.has_title && counts_from(1, column.clone()));
    if is_index { column.next() } else { None }
}

/// In the usual grid of 0 and 1, the 1 is a wall. It takes a tenth of the cells to show that, or a
/// quarter if there are other numbers too.
pub fn first_goal_meant_as_wall<'a>(layout: Layout<'a>, maze: &Maze) -> Option<LineSlice<'a>> {
    let goals = maze.exits().len();
    let cells = maze.rows() as usize * maze.cols() as usize;
    if goals < MANY || goals == cells || 10 * goals < cells {
        return None;
    }
    let has_walls = all_cells(maze).any(|cell| !maze.is_open(cell));
    if has_walls {
        return None;
    }
    let mut fields = layout.rows().flat_map(LineSlice::fields);
    let is_other_number = |field: LineSlice| !matches!(field.integer(), Some(0 | 1));
    if 4 * goals < cells && fields.clone().any(is_other_number) {
        return None;
    }
    fields.find(|field| field.integer() == Some(1))
}
