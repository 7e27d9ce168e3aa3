//! A size, a start and an end, then rows of 0 and 1. Both axes wrap.

use std::fmt::Write;

use mdl_core::{Maze, TerrainId, Wrap};

use crate::fitting::Fitted;
use crate::grid;
use crate::handlers::Candidate;
use crate::line_slice::{self, LineSlice, content_lines, is_separator};
use crate::position::{Axes, Notation};
use crate::reporter::Reporter;
use crate::scale::Scale;
use crate::size::Size;
use crate::symbol_grid::SymbolGrid;

const POSITIONS: Notation = Notation {
    scale: Scale::Cells,
    axes: Axes::XY,
};

/// The size, the start and the end.
const HEADER_LINES: usize = 3;

/// The rows whose widths are looked at to recognise the format.
const SAMPLE_ROWS: usize = 20;

pub fn recognises(file: Candidate) -> bool {
    let mut lines = content_lines(file.text);
    for _ in 0..HEADER_LINES {
        if lines.next().and_then(LineSlice::pair).is_none() {
            return false;
        }
    }
    // A matrix has rows of one width, so it is enough that most rows differ from the header. Then a
    // stray digit need not rule this format out.
    let sample = lines.clone().take(SAMPLE_ROWS);
    let unlike_header = sample
        .clone()
        .filter(|row| row.fields().count() != 2)
        .count();
    2 * unlike_header > sample.count() && lines.any(is_bits)
}

fn is_bits(row: LineSlice) -> bool {
    row.symbols(is_separator)
        .all(|(_, symbol)| legend(symbol).is_some())
}

fn legend(symbol: char) -> Option<TerrainId> {
    match symbol {
        '0' => Some(TerrainId::PATH),
        '1' => Some(TerrainId::WALL),
        _ => None,
    }
}

pub fn read(text: &str, reporter: &mut Reporter) -> Option<Maze> {
    let mut lines = content_lines(text);
    let size_line = lines.next().unwrap_or_default();
    let start_line = lines.next().unwrap_or_default();
    let end_line = lines.next().unwrap_or_default();
    let rows = lines;

    let Some(stated) = size_line.pair() else {
        return reporter.expected("the size as `width height`", size_line);
    };
    let grid = SymbolGrid {
        size: Size {
            cols: stated.first,
            rows: stated.second,
            at: size_line.at(),
        },
        is_gap: is_separator,
        known: "`0` (open) or `1` (wall)",
    };
    let below_header = line_slice::lines(text).skip(end_line.line as usize + 1);
    grid.check_hashes(below_header, reporter)?;
    let mut maze = grid.new_maze(rows.clone(), reporter)?;
    grid.fill(&mut maze, rows, legend, reporter)?;

    // Both are read before either ends the reading, so that both are reported.
    let start = POSITIONS.open_cell(&maze, "start", start_line, reporter);
    let end = POSITIONS.open_cell(&maze, "end", end_line, reporter);
    maze.set_entrance(Some(start?));
    maze.set_exits(vec![end?]);
    maze.set_wrap(Wrap::Both);
    reporter.check_route(&maze, end_line.at());
    Some(maze)
}

pub fn write(fitted: &mut Fitted) -> Result<String, String> {
    let maze = &fitted.maze;
    let mut out = format!("{} {}\n", maze.cols(), maze.rows());
    for endpoint in grid::endpoints(maze) {
        _ = writeln!(out, "{} {}", endpoint.col, endpoint.row);
    }
    // Rows of two numbers would make the file a matrix.
    let gap = if maze.cols() == 2 { "" } else { " " };
    grid::write_rows(&mut out, maze, gap, |cell| {
        if maze.is_open(cell) { "0" } else { "1" }
    });
    Ok(out)
}
