//! What the readers share: a grid's size, its rows and its endpoints.

use mdl_core::{Cell, Maze, TerrainId};
use mdl_syntax::Location;
use mdl_syntax::code::Code;
use mdl_syntax::text::{plural, quote};

use crate::Scale;
use crate::log::Log;
use crate::piece::{Piece, Pieces};

/// Rows and columns as a file states or shows them, and where.
#[derive(Clone, Copy)]
pub struct Size {
    pub rows: i64,
    pub cols: i64,
    pub at: Location,
}

impl Size {
    /// The size that the rows show. Most of them decide the width, so that the odd one is blamed.
    pub fn of<'a>(
        rows: impl Pieces<'a>,
        width: impl Fn(Piece) -> usize,
        log: &mut Log,
    ) -> Option<Self> {
        let Some(first) = rows.clone().next() else {
            return log.expected("the rows of a maze", Piece::default());
        };
        let (mut count, mut cols, mut lead, mut is_even) = (0, width(first), 0, true);
        for found in rows.clone().map(&width) {
            count += 1;
            is_even &= found == cols;
            (cols, lead) = match lead {
                _ if found == cols => (cols, lead + 1),
                0 => (found, 1),
                _ => (cols, lead - 1),
            };
        }
        let size = Self {
            rows: count,
            cols: cols as i64,
            at: first.at(),
        };
        if !is_even {
            size.check_widths(rows, width, "the others have", log);
        }
        log.sound().map(|()| size)
    }

    /// A maze of walls, if the size is within the limit.
    pub fn maze(self, scale: Scale, log: &mut Log) -> Option<Maze> {
        self.check_limit(scale, log)?;
        Maze::new(scale.cells(self.rows) as u32, scale.cells(self.cols) as u32).ok()
    }

    fn check_limit(self, scale: Scale, log: &mut Log) -> Option<()> {
        let (rows, cols) = (scale.cells(self.rows), scale.cells(self.cols));
        if self.rows < 1 || self.cols < 1 {
            log.fail(Code::InvalidValue, self.at, || {
                "a maze needs at least one row and one column".into()
            })
        } else if rows.saturating_mul(cols) as u64 > Maze::MAX_CELLS {
            let message = || {
                format!(
                    "{rows} x {cols} cells are more than the limit of {}",
                    Maze::MAX_CELLS
                )
            };
            log.fail(Code::TooLarge, self.at, message)
        } else {
            Some(())
        }
    }

    /// Reads rows of one symbol a cell into a maze of this size, which `prepare` may give its terrain.
    pub fn read<'a, F: Fn(char) -> Option<TerrainId>>(
        self,
        rows: impl Pieces<'a>,
        is_gap: impl Fn(char) -> bool + Copy,
        known: &str,
        log: &mut Log,
        prepare: impl FnOnce(&mut Maze) -> F,
    ) -> Option<Maze> {
        self.check_limit(Scale::Cells, log)?;
        self.check_rows(
            rows.clone(),
            |row| row.text.chars().filter(|&symbol| !is_gap(symbol)).count(),
            log,
        )?;
        let mut maze = self.maze(Scale::Cells, log)?;
        let legend = prepare(&mut maze);
        let ascii: [_; 128] = std::array::from_fn(|symbol| legend(char::from(symbol as u8)));
        for (row, number) in rows.zip(0..) {
            for (cell, (offset, symbol)) in maze.row_mut(number).iter_mut().zip(row.symbols(is_gap))
            {
                let Some(terrain) = ascii
                    .get(symbol as usize)
                    .copied()
                    .unwrap_or_else(|| legend(symbol))
                else {
                    unknown_cell(row.character(offset), known, log);
                    break;
                };
                *cell = terrain;
            }
        }
        log.sound().map(|()| maze)
    }

    /// Refuses a `#` that was meant as a cell: as a comment, it would only show as a short or a missing row.
    /// `lines` are the grid's, with their comments.
    pub fn check_hashes<'a>(
        self,
        mut lines: impl Pieces<'a>,
        is_gap: impl Fn(char) -> bool + Copy,
        known: &str,
        log: &mut Log,
    ) -> Option<()> {
        let has_cells = |line: &Piece| !line.uncommented().trim().text.is_empty();
        let lacks_rows = (lines.clone().filter(has_cells).count() as i64) < self.rows;
        let mark = |line: Piece<'a>| line.character(line.uncommented().text.len());
        let cut = lines.find(|line| {
            mark(*line).text == "#"
                && line.symbols(is_gap).count() as i64 == self.cols
                && (lacks_rows || has_cells(line))
        });
        let message = || format!("`#` starts a comment and is no cell here: a cell is {known}");
        cut.map_or(Some(()), |line| {
            log.fail(Code::UnknownCell, mark(line).at(), message)
        })
    }

    fn check_rows<'a>(
        self,
        rows: impl Pieces<'a>,
        width: impl Fn(Piece) -> usize,
        log: &mut Log,
    ) -> Option<()> {
        let (count, last) = rows
            .clone()
            .fold((0, None), |(count, _), row| (count + 1, Some(row)));
        let (height, cols) = (self.rows, self.cols);
        if height != cols && count == cols && rows.clone().all(|row| width(row) as i64 == height) {
            return log.fail(Code::SwappedAxes, self.at, || {
                format!("width and height are swapped: the grid is {height} wide and {cols} high")
            });
        }
        self.check_widths(rows.clone(), width, "the width is", log);
        let message = || {
            format!(
                "the grid has {}, but the height is {height}",
                plural(count, "row")
            )
        };
        if count < height {
            log.fail(Code::MissingRow, last.map_or(self.at, Piece::at), || {
                format!("a row is missing: {}", message())
            })?
        } else if count > height {
            log.fail(
                Code::OutOfBounds,
                rows.clone().nth(height as usize).map_or(self.at, Piece::at),
                message,
            )?
        }
        log.sound()
    }

    fn check_widths<'a>(
        self,
        rows: impl Pieces<'a>,
        width: impl Fn(Piece) -> usize,
        rule: &str,
        log: &mut Log,
    ) {
        for row in rows {
            let found = width(row) as i64;
            if found != self.cols {
                let (code, fault) = if found < self.cols {
                    (Code::ShortRow, "short")
                } else {
                    (Code::LongRow, "long")
                };
                let message = || {
                    format!(
                        "this row is too {fault}: it has {}, but {rule} {}",
                        plural(found, "cell"),
                        self.cols
                    )
                };
                log.fail::<()>(code, row.last_character().at(), message);
            }
        }
    }
}

pub fn unknown_cell(symbol: Piece, known: &str, log: &mut Log) {
    log.fail::<()>(Code::UnknownCell, symbol.at(), || {
        format!("a cell is {known}, not {}", quote(symbol.text))
    });
}

/// Which of a position's numbers comes first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axes {
    XY,
    RowCol,
}

impl Axes {
    /// What its first and its second number are called.
    fn names(self) -> (&'static str, &'static str) {
        if self == Self::XY {
            ("x", "y")
        } else {
            ("row", "column")
        }
    }
}

/// The open cell that a position such as `3,4` names.
pub fn endpoint(
    maze: &Maze,
    scale: Scale,
    axes: Axes,
    name: &str,
    given: Piece,
    log: &mut Log,
) -> Option<Cell> {
    let cell = position(maze, scale, axes, name, given, log)?;
    if maze.is_open(cell) {
        return Some(cell);
    }
    let (first, second) = given.pair()?;
    let (first_is, second_is) = axes.names();
    let place = if scale == Scale::Rooms {
        "in a room that is closed on all sides"
    } else {
        "on a wall"
    };
    log.fail(Code::InvalidValue, given.at(), || {
        format!("the {name} at {first_is} {first}, {second_is} {second} is {place}")
    })
}

/// The cell that a position names, open or not.
pub fn position(
    maze: &Maze,
    scale: Scale,
    axes: Axes,
    name: &str,
    given: Piece,
    log: &mut Log,
) -> Option<Cell> {
    let order = if axes == Axes::XY { "x,y" } else { "row,col" };
    let (first_is, second_is) = axes.names();
    let Some((first, second)) = given.pair() else {
        return log.expected(&format!("the {name} as `{order}`"), given);
    };
    let find = |first: i64, second: i64| {
        let (row, col) = if axes == Axes::XY {
            (second, first)
        } else {
            (first, second)
        };
        let (row, col, (rows, cols)) = (
            u32::try_from(row).ok()?,
            u32::try_from(col).ok()?,
            scale.size(maze),
        );
        scale.to_cell(row, col).filter(|_| row < rows && col < cols)
    };
    let ranges = || {
        let (rows, cols) = scale.size(maze);
        let (firsts, seconds) = if axes == Axes::XY {
            (cols, rows)
        } else {
            (rows, cols)
        };
        format!(
            "{first_is} runs from 0 to {} and {second_is} from 0 to {}",
            firsts - 1,
            seconds - 1
        )
    };
    match (find(first, second), find(second, first)) {
        (Some(cell), _) => Some(cell),
        (None, Some(_)) => log.fail(Code::SwappedAxes, given.at(), || {
            format!(
                "the {name} {first},{second} fits only with {first_is} and {second_is} swapped: {}",
                ranges()
            )
        }),
        (None, None) => log.fail(Code::OutOfBounds, given.at(), || {
            format!(
                "the {name} {first},{second} is outside the maze: {}",
                ranges()
            )
        }),
    }
}

/// The cells along the edge, in reading order.
pub fn border(maze: &Maze) -> impl Iterator<Item = Cell> + use<> {
    let (rows, cols) = (maze.rows(), maze.cols());
    (0..rows).flat_map(move |row| {
        let stride = if row == 0 || row == rows - 1 {
            1
        } else {
            (cols as usize - 1).max(1)
        };
        (0..cols)
            .step_by(stride)
            .map(move |col| Cell::new(row, col))
    })
}

/// Appends a line for each row.
pub fn write_rows<'a>(out: &mut String, maze: &Maze, gap: &str, symbol: impl Fn(Cell) -> &'a str) {
    for row in 0..maze.rows() {
        for col in 0..maze.cols() {
            out.push_str(if col == 0 { "" } else { gap });
            out.push_str(symbol(Cell::new(row, col)));
        }
        out.push('\n');
    }
}
