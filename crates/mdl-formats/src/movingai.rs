//! The maps of the Moving AI benchmarks: a short header, then a symbol a cell. They have 8 moves.

use mdl_core::{Maze, Moves, TerrainId};
use mdl_syntax::code::Code;
use mdl_syntax::report::Levels;
use mdl_syntax::text::{is_space, quote};

use crate::fitting::Fitted;
use crate::grid;
use crate::handlers::Candidate;
use crate::line_slice::{self, LineSlice, LineSlices, content_lines};
use crate::reporter::Reporter;
use crate::size::Size;
use crate::symbol_grid::SymbolGrid;

const LAND: &[char] = &['.', 'G', 'S'];
const WATER: &[char] = &['W'];
const OBSTACLES: &[char] = &['@', 'O', 'T'];

/// The lines above `map`, which may come in any order.
const HEADER_LINES: usize = 3;

/// A line such as `height 3`.
pub struct HeaderLine<'a> {
    /// The first word, in lower case.
    pub key: String,
    value: LineSlice<'a>,
}

impl<'a> HeaderLine<'a> {
    pub fn of(line: LineSlice<'a>) -> Self {
        let key_end = line.text.find(|symbol: char| !symbol.is_ascii_alphabetic());
        let (key, rest) = line.text.split_at(key_end.unwrap_or(line.text.len()));
        let value =
            rest.trim_start_matches(|symbol| is_space(symbol) || matches!(symbol, '=' | ':'));
        Self {
            key: key.to_ascii_lowercase(),
            value: line.part(value).unquoted(),
        }
    }
}

fn is_octile(value: LineSlice) -> bool {
    value.text.eq_ignore_ascii_case("octile")
}

pub fn recognises(file: Candidate) -> bool {
    content_lines(file.text)
        .take(HEADER_LINES)
        .map(HeaderLine::of)
        .any(|line| line.key == "type" && is_octile(line.value))
}

/// The land. Water is a wall to it.
pub fn read(text: &str, reporter: &mut Reporter) -> Option<Maze> {
    read_with_open(text, LAND, reporter)
}

/// Water can be crossed from water, and never entered or left, so it is a maze of its own. `None`
/// if there is no water.
pub fn read_water(text: &str) -> Option<Maze> {
    let mut rows = content_lines(text)
        .skip_while(|&line| HeaderLine::of(line).key != "map")
        .skip(1);
    let has_water = rows.any(|row| memchr::memchr2(b'W', b'w', row.text.as_bytes()).is_some());
    if !has_water {
        return None;
    }
    // Any error has been reported with the land.
    read_with_open(text, WATER, &mut Reporter::new(Levels::default()))
}

/// Reads the map with these symbols as open cells, and all others as walls.
fn read_with_open(text: &str, open: &[char], reporter: &mut Reporter) -> Option<Maze> {
    let mut lines = content_lines(text);
    let header = read_header(&mut lines, reporter)?;
    let rows = lines;

    let grid = SymbolGrid {
        size: header.size,
        is_gap: is_space,
        known: "`.`, `G` or `S` (open), or `@`, `O`, `T` or `W` (wall)",
    };
    let below_header = line_slice::lines(text).skip(header.last_line as usize + 1);
    grid.check_hashes(below_header, reporter)?;
    let mut maze = grid.new_maze(rows.clone(), reporter)?;
    grid.fill(&mut maze, rows, |symbol| legend(symbol, open), reporter)?;
    maze.set_moves(Moves::Eight);
    reporter.check_route(&maze, header.size.at);
    Some(maze)
}

fn legend(symbol: char, open: &[char]) -> Option<TerrainId> {
    let symbol = symbol.to_ascii_uppercase();
    if open.contains(&symbol) {
        Some(TerrainId::PATH)
    } else if LAND.contains(&symbol) || WATER.contains(&symbol) || OBSTACLES.contains(&symbol) {
        Some(TerrainId::WALL)
    } else {
        None
    }
}

struct Header {
    size: Size,
    /// The line of `map`, counted from 0.
    last_line: u32,
}

/// Takes the lines up to and including `map`.
fn read_header<'a>(lines: &mut impl LineSlices<'a>, reporter: &mut Reporter) -> Option<Header> {
    let mut height = None;
    let mut width = None;
    let mut height_line = LineSlice::default();
    let mut last = LineSlice::default();
    loop {
        let Some(line) = lines.next() else {
            return reporter.fail(Code::Syntax, last.at(), || {
                "expected `map` and the rows below it".into()
            });
        };
        last = line;
        let HeaderLine { key, value } = HeaderLine::of(line);
        match key.as_str() {
            "type" if is_octile(value) => {}
            "type" => {
                return reporter.fail(Code::InvalidValue, value.at(), || {
                    format!("the type is `octile`, not {}", quote(value.text))
                });
            }
            "height" => {
                height = Some(reporter.expect_integer("a whole number", value)?);
                height_line = line;
            }
            "width" => width = Some(reporter.expect_integer("a whole number", value)?),
            "map" if value.text.is_empty() => break,
            _ => return reporter.expected("`type`, `height`, `width` or `map`", line),
        }
    }
    let (Some(rows), Some(cols)) = (height, width) else {
        let key = if height.is_none() { "height" } else { "width" };
        return reporter.fail(Code::MissingSetting, last.at(), || {
            format!("`{key}` is missing above `map`")
        });
    };
    Some(Header {
        size: Size {
            rows,
            cols,
            at: height_line.at(),
        },
        last_line: last.line,
    })
}

pub fn write(fitted: &mut Fitted) -> Result<String, String> {
    let maze = &fitted.maze;
    let mut out = format!(
        "type octile\nheight {}\nwidth {}\nmap\n",
        maze.rows(),
        maze.cols()
    );
    grid::write_rows(&mut out, maze, "", |cell| {
        if maze.is_open(cell) { "." } else { "@" }
    });
    Ok(out)
}
