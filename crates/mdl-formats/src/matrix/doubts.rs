//! Nearly any table of numbers is a valid matrix, so these checks look for those that were meant as something else.

use mdl_core::Maze;
use mdl_core::internal::all_cells;
use mdl_syntax::Draft;
use mdl_syntax::code::Code;
use mdl_syntax::text::quote;

use super::layout::Layout;
use crate::log::Log;
use crate::piece::Piece;
use crate::sheet::counts_from;

/// Two goals, or two cells that count up, are everyday.
const MANY: usize = 3;

/// Whether the row is several digits with nothing between them.
pub fn is_joined(row: Piece) -> bool {
    let mut fields = row.fields();
    let is_digits =
        |field: Piece| field.text.len() > 1 && field.text.bytes().all(|byte| byte.is_ascii_digit());
    fields.next().is_some_and(is_digits) && fields.next().is_none()
}

/// Refuses a grid of one digit a cell, which would be a single column of large numbers.
pub fn check_joined(layout: Layout, log: &mut Log) -> Option<()> {
    let mut rows = layout.rows();
    if 2 * rows.clone().filter(|&row| is_joined(row)).count() <= rows.clone().count() {
        return Some(());
    }
    let row = rows.find(|&row| is_joined(row))?;
    log.fail(Code::UnknownCell, row.at(), || {
        let hint =
            "separate the cells with commas or spaces, or use `--from hex` if each digit is a room";
        format!("{} would be a single cell: {hint}", quote(row.text))
    })
}

/// Gives one warning at most, as the labels of a header or an index also count as goals.
pub fn warn(layout: Layout, maze: &Maze, log: &mut Log) {
    let first = layout.rows().next().unwrap_or_default();
    let column = layout.rows().filter_map(|row| row.fields().next());
    let (rows, cols) = (maze.rows() as usize, maze.cols() as usize);
    // R counts its rows from 1, and always writes a header above them.
    let is_index =
        || counts_from(0, column.clone()) || (layout.has_title && counts_from(1, column.clone()));
    let (at, message): (_, String) = if !layout.has_title
        && rows > 1
        && cols >= MANY
        && counts_from(0, first.fields())
    {
        (
            first,
            "this row numbers the columns, but is read as cells: delete it if it is a header"
                .into(),
        )
    } else if cols > 1 && rows >= MANY && is_index() {
        let message =
            "the first column numbers the rows, but is read as cells: delete it if it is an index";
        (first.fields().next().unwrap_or(first), message.into())
    } else if let Some(one) = first_goal_meant_as_wall(layout, maze) {
        let goals = maze.exits().len();
        (
            one,
            format!(
                "the matrix has {goals} goals and no wall: `1` is a goal, and a wall is written `-1`"
            ),
        )
    } else {
        return;
    };
    log.warn(Code::DoubtfulMatrix, at.at(), || Draft::new(message));
}

/// In the usual grid of 0 and 1, the 1 is a wall. It takes a tenth of the cells to show that, or with further marks a
/// quarter.
fn first_goal_meant_as_wall<'a>(layout: Layout<'a>, maze: &Maze) -> Option<Piece<'a>> {
    let (goals, cells) = (
        maze.exits().len(),
        maze.rows() as usize * maze.cols() as usize,
    );
    let mut fields = layout.rows().flat_map(Piece::fields);
    let is_doubtful = (MANY..cells).contains(&goals)
        && 10 * goals >= cells
        && all_cells(maze).all(|cell| maze.is_open(cell))
        && (4 * goals >= cells
            || fields
                .clone()
                .all(|field| matches!(field.integer(), Some(0 | 1))));
    is_doubtful.then(|| fields.find(|field| field.integer() == Some(1)))?
}
