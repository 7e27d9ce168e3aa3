//! A size, a start and an end, then rows of 0 and 1. Both axes wrap.

use std::fmt::Write;

use mdl_core::{Maze, TerrainId, Wrap};

use crate::Scale;
use crate::grid::{self, Axes, Size};
use crate::log::Log;
use crate::piece::{self, Piece, is_separator};

pub fn recognises(text: &str) -> bool {
    let mut lines = piece::content(text);
    let has_header = lines
        .by_ref()
        .take(3)
        .filter(|line| line.pair().is_some())
        .count()
        == 3;
    // No matrix has rows of two widths, so a stray digit need not rule this format out.
    let is_bits = |row: Piece| {
        row.symbols(is_separator)
            .all(|(_, symbol)| matches!(symbol, '0' | '1'))
    };
    has_header
        && lines.clone().any(is_bits)
        && 2 * lines
            .clone()
            .take(20)
            .filter(|row| row.fields().count() != 2)
            .count()
            > lines.take(20).count()
}

pub fn read(text: &str, log: &mut Log) -> Option<Maze> {
    let mut lines = piece::content(text);
    let [size, start, end] = [(); 3].map(|()| lines.next().unwrap_or_default());
    let Some((cols, rows)) = size.pair() else {
        return log.expected("the size as `width height`", size);
    };
    let legend = |symbol| match symbol {
        '0' => Some(TerrainId::PATH),
        '1' => Some(TerrainId::WALL),
        _ => None,
    };
    let size = Size {
        rows,
        cols,
        at: size.at(),
    };
    let known = "`0` (open) or `1` (wall)";
    size.check_hashes(
        piece::lines(text).skip(end.line as usize + 1),
        is_separator,
        known,
        log,
    )?;
    let mut maze = size.read(lines, is_separator, known, log, |_| legend)?;
    let mut locate = |name, given| grid::endpoint(&maze, Scale::Cells, Axes::XY, name, given, log);
    let (entrance, exit) = (locate("start", start), locate("end", end));
    maze.set_entrance(Some(entrance?));
    maze.set_exits(vec![exit?]);
    maze.set_wrap(Wrap::Both);
    log.check_route(&maze, end.at());
    Some(maze)
}

pub fn write(maze: &Maze) -> Result<String, String> {
    let (Some(start), &[end]) = (maze.entrance(), maze.exits()) else {
        return Err("it needs a start and a goal, and the maze does not have both".into());
    };
    let mut out = format!("{} {}\n", maze.cols(), maze.rows());
    _ = writeln!(out, "{} {}\n{} {}", start.col, start.row, end.col, end.row);
    // Rows of two numbers would make the file a matrix.
    let gap = if maze.cols() == 2 { "" } else { " " };
    grid::write_rows(&mut out, maze, gap, |cell| {
        if maze.is_open(cell) { "0" } else { "1" }
    });
    Ok(out)
}
