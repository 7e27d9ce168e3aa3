//! `closed-border`

use mdl_core::{Cell, Maze};
use mdl_formats::internal::{Scale, openings};
use mdl_syntax::code::Code;
use mdl_syntax::report::Report;
use mdl_syntax::{Draft, RulePlace};

use super::subject::Subject;

pub fn check(subject: &Subject, rule: &RulePlace, report: &mut Report) {
    let maze = subject.maze;
    let gaps = openings(maze).filter(|&cell| !wraps_at(maze, cell) && !is_endpoint(subject, cell));
    subject.report_cells(Code::RuleClosedBorder, gaps, report, |cell| {
        Draft::new(format!("the border has a gap at {cell}"))
            .label("only the entrance and the exits may be open")
            .rule(rule)
    });
}

/// An edge that wraps is no border.
fn wraps_at(maze: &Maze, cell: Cell) -> bool {
    let is_top_or_bottom = cell.row == 0 || cell.row == maze.rows() - 1;
    let is_left_or_right = cell.col == 0 || cell.col == maze.cols() - 1;
    (!is_top_or_bottom || maze.wrap().vertical()) && (!is_left_or_right || maze.wrap().horizontal())
}

/// Where the endpoints are rooms, their doors count.
fn is_endpoint(subject: &Subject, cell: Cell) -> bool {
    let reach = u32::from(subject.scale == Scale::Rooms);
    subject
        .endpoints()
        .any(|end| end.row.abs_diff(cell.row) + end.col.abs_diff(cell.col) <= reach)
}
