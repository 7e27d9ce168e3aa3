//! The maps of the Moving AI benchmarks, and their scenario files.

use mdl_core::{Cell, Maze, Moves, TerrainId};
use mdl_syntax::code::Code;
use mdl_syntax::report::{Findings, Levels};
use mdl_syntax::text::{is_space, quote};

use crate::Scale;
use crate::grid::{self, Axes, Size};
use crate::log::Log;
use crate::piece::{self, Piece};

/// A line's first word in lower case, and the rest.
fn keyed(line: Piece<'_>) -> (String, Piece<'_>) {
    let (key, value) = line.text.split_at(
        line.text
            .find(|c: char| !c.is_ascii_alphabetic())
            .unwrap_or(line.text.len()),
    );
    let value = value.trim_start_matches(|c| is_space(c) || matches!(c, '=' | ':'));
    (key.to_ascii_lowercase(), line.part(value).unquoted())
}

pub(crate) fn recognises(text: &str) -> bool {
    let is_type =
        |(key, value): (String, Piece)| key == "type" && value.text.eq_ignore_ascii_case("octile");
    piece::content(text).take(3).map(keyed).any(is_type)
}

/// The land. Water is a wall to it.
pub(crate) fn read(text: &str, log: &mut Log) -> Option<Maze> {
    read_with_open(text, &['.', 'G', 'S'], log)
}

/// Water can be crossed from water, and never entered or left, so it is a maze of its own. `None` if there is none.
pub(crate) fn read_water(text: &str) -> Option<Maze> {
    let mut rows = piece::content(text)
        .skip_while(|&line| keyed(line).0 != "map")
        .skip(1);
    if !rows.any(|row| memchr::memchr2(b'W', b'w', row.text.as_bytes()).is_some()) {
        return None;
    }
    read_with_open(text, &['W'], &mut Log::new(&Levels::default(), None, false))
}

fn read_with_open(text: &str, open: &[char], log: &mut Log) -> Option<Maze> {
    let mut lines = piece::content(text);
    let (mut height, mut width, mut last) = (None, None, Piece::default());
    loop {
        let Some(line) = lines.next() else {
            return log.fail(Code::Syntax, last.at(), || {
                "expected `map` and the rows below it".into()
            });
        };
        last = line;
        let (key, value) = keyed(line);
        let mut number = || {
            Some((
                value
                    .integer()
                    .or_else(|| log.expected("a whole number", value))?,
                line.at(),
            ))
        };
        match key.as_str() {
            "type" if value.text.eq_ignore_ascii_case("octile") => {}
            "type" => log.fail(Code::InvalidValue, value.at(), || {
                format!("the type is `octile`, not {}", quote(value.text))
            })?,
            "height" => height = Some(number()?),
            "width" => width = Some(number()?),
            "map" if value.text.is_empty() => break,
            _ => return log.expected("`type`, `height`, `width` or `map`", line),
        }
    }
    let mut missing = |key| {
        log.fail(Code::MissingSetting, last.at(), || {
            format!("`{key}` is missing above `map`")
        })
    };
    let ((rows, at), (cols, _)) = (
        height.or_else(|| missing("height"))?,
        width.or_else(|| missing("width"))?,
    );
    let legend = |symbol: char| match symbol.to_ascii_uppercase() {
        symbol if open.contains(&symbol) => Some(TerrainId::PATH),
        '.' | 'G' | 'S' | '@' | 'O' | 'T' | 'W' => Some(TerrainId::WALL),
        _ => None,
    };
    let known = "`.`, `G` or `S` (open), or `@`, `O`, `T` or `W` (wall)";
    let size = Size { rows, cols, at };
    size.check_hashes(
        piece::lines(text).skip(last.line as usize + 1),
        is_space,
        known,
        log,
    )?;
    let mut maze = size.read(lines, is_space, known, log, |_| legend)?;
    maze.set_moves(Moves::Eight);
    log.check_route(&maze, at);
    Some(maze)
}

pub(crate) fn write(maze: &Maze) -> String {
    let mut out = format!(
        "type octile\nheight {}\nwidth {}\nmap\n",
        maze.rows(),
        maze.cols()
    );
    grid::write_rows(&mut out, maze, "", |cell| {
        if maze.is_open(cell) { "." } else { "@" }
    });
    out
}

/// One search of a benchmark.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scenario {
    /// Inside the map, as is the goal, but perhaps on a wall.
    pub start: Cell,
    pub goal: Cell,
    pub length: Length,
    /// Counted from 1.
    pub line: u32,
}

/// The cost of the best route, as a file states it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length {
    pub value: f64,
    /// Half a unit of its last decimal. A whole number is exact.
    rounding: f64,
}

impl Length {
    fn parse(text: &str) -> Option<Self> {
        let value = text
            .parse::<f64>()
            .ok()
            .filter(|number| number.is_finite())?;
        let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let rounding = match digits.split_once('.') {
            Some((_, decimals)) if !decimals.is_empty() => {
                10_f64.powf(exponent.parse::<f64>().ok()? - decimals.len() as f64) / 2.0
            }
            _ => 0.0,
        };
        Some(Self { value, rounding })
    }

    /// Whether a search found this length. `cost` is `None` without a route, for which files state 0.
    pub fn agrees_with(self, cost: Option<f64>) -> bool {
        let Some(cost) = cost else {
            return self.value == 0.0;
        };
        // Some files keep six digits and drop the zeros at their end, and some were summed in single precision.
        let noise = 1e-4 + 5e-6 * self.value;
        (cost - self.value).abs() <= self.rounding + noise
    }
}

fn is_version(line: &Piece) -> bool {
    keyed(line.unquoted()).0 == "version"
}

/// The map's name, after the bucket, tells a scenario from a row of a matrix.
pub(crate) fn is_scenarios(text: &str) -> bool {
    let mut lines = piece::content(text).peekable();
    let has_version = lines.next_if(is_version).is_some();
    lines.next().is_some_and(|line| {
        (has_version || line.text.contains(".map"))
            && line
                .fields()
                .nth(1)
                .is_some_and(|name| name.integer().is_none())
            && split_scenario(line).is_some()
    })
}

/// The scenarios of a `.scen` file, each checked against its map.
pub fn scenarios(text: &str, maze: &Maze) -> Result<Vec<Scenario>, Findings> {
    let mut log = Log::new(&Levels::default(), None, false);
    // A map's name may hold `#` or `//`, so only whole lines are comments.
    let lines = piece::lines(text)
        .map(Piece::trim)
        .filter(|line| !line.uncommented().text.is_empty());
    let mut found = Vec::new();
    for line in lines.skip_while(is_version) {
        let Some((stated, at, rest)) = split_scenario(line) else {
            log.expected::<()>(
                "a bucket, a map, its width and height, the start's and the goal's x and y, and a length",
                line,
            );
            break;
        };
        let (width, height) = (i64::from(maze.cols()), i64::from(maze.rows()));
        if stated != (width, height) {
            let is_swapped = stated == (height, width);
            let code = if is_swapped {
                Code::SwappedAxes
            } else {
                Code::InvalidValue
            };
            let fault = if is_swapped {
                "width and height are swapped"
            } else {
                "this scenario is for another map"
            };
            log.fail::<()>(code, at.at(), || {
                format!("{fault}: the map is {width} wide and {height} high")
            });
            break;
        }
        found.extend(scenario(maze, rest, &mut log));
    }
    if found.is_empty() && log.sound().is_some() {
        log.expected::<()>("at least one scenario", Piece::default());
    }
    if log.sound().is_some() {
        Ok(found)
    } else {
        Err(log.finish())
    }
}

/// The map's size and where it stands; then the start, the goal and the length. A name may hold spaces.
fn split_scenario(line: Piece<'_>) -> Option<((i64, i64), Piece<'_>, [Piece<'_>; 3])> {
    let comment = [" #", "\t#", " //", "\t//"]
        .iter()
        .filter_map(|mark| line.text.find(mark))
        .min();
    let code =
        line.text[..comment.unwrap_or(line.text.len())].trim_end_matches(piece::is_separator);
    // In a table the length is the whole last column, or a decimal comma would shift all the others.
    let is_table = code.matches(['\t', ';']).count() >= 8;
    let (rest, length) = code.rsplit_once(|c| {
        if is_table {
            matches!(c, '\t' | ';')
        } else {
            piece::is_separator(c)
        }
    })?;
    let (mut fields, length) = (line.part(rest).fields().rev(), line.part(length).unquoted());
    let mut pair = || {
        let (second, first) = (fields.next()?, fields.next()?);
        Some(line.part(
            &line.text[first.start - line.start..second.start + second.text.len() - line.start],
        ))
    };
    let (goal, start, size) = (pair()?, pair()?, pair()?);
    Some((size.pair()?, size, [start, goal, length]))
}

fn scenario(maze: &Maze, [start, goal, length]: [Piece; 3], log: &mut Log) -> Option<Scenario> {
    let mut locate = |name, given| grid::position(maze, Scale::Cells, Axes::XY, name, given, log);
    let (start, goal) = (locate("start", start)?, locate("goal", goal)?);
    Some(Scenario {
        start,
        goal,
        length: Length::parse(length.text)
            .or_else(|| log.expected("a length such as `2.41`", length))?,
        line: length.line + 1,
    })
}
