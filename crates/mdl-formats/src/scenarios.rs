//! The scenario files of the Moving AI benchmarks: searches on a map, each with its best length.

use mdl_core::{Cell, Maze};
use mdl_syntax::code::Code;
use mdl_syntax::report::{Findings, Levels};

use crate::line_slice::{self, LineSlice, Pair, content_lines, is_separator};
use crate::movingai::HeaderLine;
use crate::position::{Axes, Notation};
use crate::reporter::Reporter;
use crate::scale::Scale;

const POSITIONS: Notation = Notation {
    scale: Scale::Cells,
    axes: Axes::XY,
};

const COLUMN_COUNT: usize = 9;
const COLUMNS_IN_WORDS: &str =
    "a bucket, a map, its width and height, the start's and the goal's x and y, and a length";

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
        let value: f64 = text.parse().ok()?;
        if !value.is_finite() {
            return None;
        }
        let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let mut rounding = 0.0;
        if let Some((_, decimals)) = digits.split_once('.')
            && !decimals.is_empty()
        {
            let exponent: f64 = exponent.parse().ok()?;
            let last_decimal = 10_f64.powf(exponent - decimals.len() as f64);
            rounding = last_decimal / 2.0;
        }
        Some(Self { value, rounding })
    }

    /// Whether a search found this length. `cost` is `None` without a route, for which files state
    /// 0.
    pub fn agrees_with(self, cost: Option<f64>) -> bool {
        let Some(cost) = cost else {
            return self.value == 0.0;
        };
        // Some files keep six digits and drop the zeros at their end, and some were summed in
        // single precision.
        let noise = 1e-4 + 5e-6 * self.value;
        (cost - self.value).abs() <= self.rounding + noise
    }
}

fn is_version(line: &LineSlice) -> bool {
    HeaderLine::of(line.unquoted()).key == "version"
}

pub(crate) fn recognises(text: &str) -> bool {
    let mut lines = content_lines(text).peekable();
    let has_version = lines.next_if(is_version).is_some();
    let Some(line) = lines.next() else {
        return false;
    };
    if !has_version && !line.text.contains(".map") {
        return false;
    }
    // The map's name, after the bucket, tells a scenario from a row of a matrix.
    let has_name = line
        .fields()
        .nth(1)
        .is_some_and(|name| name.integer().is_none());
    has_name && Columns::of(line).is_some()
}

/// The scenarios of a `.scen` file, each checked against its map.
pub fn scenarios(text: &str, maze: &Maze) -> Result<Vec<Scenario>, Findings> {
    let mut reporter = Reporter::new(Levels::default());
    read(text, maze, &mut reporter).ok_or_else(|| reporter.finish())
}

fn read(text: &str, maze: &Maze, reporter: &mut Reporter) -> Option<Vec<Scenario>> {
    // A map's name may hold `#` or `//`, so only whole lines are comments.
    let lines = line_slice::lines(text)
        .map(LineSlice::trim)
        .filter(|line| !line.uncommented().text.is_empty());
    let mut scenarios = Vec::new();
    for line in lines.skip_while(is_version) {
        let Some(columns) = Columns::of(line) else {
            return reporter.expected(COLUMNS_IN_WORDS, line);
        };
        columns.check_map_size(maze, reporter)?;
        if let Some(scenario) = columns.scenario(maze, reporter) {
            scenarios.push(scenario);
        }
    }
    reporter.stop_if_failed()?;
    if scenarios.is_empty() {
        return reporter.expected("at least one scenario", LineSlice::default());
    }
    Some(scenarios)
}

/// The columns of a line that follow the map's name.
struct Columns<'a> {
    /// The width and the height.
    map_size: Pair,
    map_size_text: LineSlice<'a>,
    start: LineSlice<'a>,
    goal: LineSlice<'a>,
    length: LineSlice<'a>,
}

impl<'a> Columns<'a> {
    /// Splits the line from its end, since the map's name may hold spaces.
    fn of(line: LineSlice<'a>) -> Option<Self> {
        let text = before_comment(line.text).trim_end_matches(is_separator);
        // In a table the length is the whole last column, or a decimal comma would shift the
        // others.
        let is_table = text.matches(['\t', ';']).count() >= COLUMN_COUNT - 1;
        let (rest, length) = if is_table {
            text.rsplit_once(['\t', ';'])?
        } else {
            text.rsplit_once(is_separator)?
        };

        let mut fields = line.part(rest).fields();
        let mut take_last_two = || {
            let second = fields.next_back()?;
            let first = fields.next_back()?;
            Some(line.part(&line.text[first.start - line.start..second.end() - line.start]))
        };
        let goal = take_last_two()?;
        let start = take_last_two()?;
        let map_size_text = take_last_two()?;
        Some(Self {
            map_size: map_size_text.pair()?,
            map_size_text,
            start,
            goal,
            length: line.part(length).unquoted(),
        })
    }

    fn check_map_size(&self, maze: &Maze, reporter: &mut Reporter) -> Option<()> {
        let width = i64::from(maze.cols());
        let height = i64::from(maze.rows());
        let is_right = |size: Pair| size.first == width && size.second == height;
        if is_right(self.map_size) {
            return Some(());
        }
        let at = self.map_size_text.at();
        let actual = format!("the map is {width} wide and {height} high");
        if is_right(self.map_size.swapped()) {
            reporter.fail(Code::SwappedAxes, at, || {
                format!("width and height are swapped: {actual}")
            })
        } else {
            reporter.fail(Code::InvalidValue, at, || {
                format!("this scenario is for another map: {actual}")
            })
        }
    }

    fn scenario(&self, maze: &Maze, reporter: &mut Reporter) -> Option<Scenario> {
        let start = POSITIONS.cell(maze, "start", self.start, reporter)?;
        let goal = POSITIONS.cell(maze, "goal", self.goal, reporter)?;
        let Some(length) = Length::parse(self.length.text) else {
            return reporter.expected("a length such as `2.41`", self.length);
        };
        Some(Scenario {
            start,
            goal,
            length,
            line: self.length.line + 1,
        })
    }
}

/// Here a comment needs a space or a tab before it.
fn before_comment(line: &str) -> &str {
    let marks = [" #", "\t#", " //", "\t//"];
    let comment = marks.iter().filter_map(|mark| line.find(mark)).min();
    &line[..comment.unwrap_or(line.len())]
}
