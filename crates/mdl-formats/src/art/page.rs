//! Parts a drawing from the titles, size lines and fences above and below it.

use super::ends::{Order, Position, Stated, is_goal_label, is_start_label};
use super::finding::{Place, Refusal, split_lines};
use super::words::has_word_without;
use crate::sketch::Sketch;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.trim_ascii().is_empty()
    }
}

pub struct Page<'a> {
    pub drawing: Vec<Line<'a>>,
    /// The line at which more follows, after a gap.
    pub sequel: Option<usize>,
    captions: Vec<Line<'a>>,
}

impl<'a> Page<'a> {
    pub fn new(text: &'a str) -> Result<Self, Refusal> {
        let numbered = split_lines(text)
            .enumerate()
            .map(|(number, text)| Line { number, text });
        let mut drawing: Vec<Line> = numbered.filter(|line| !line.is_blank()).collect();
        let sample = Sample::new(drawing.get(drawing.len() / 2).ok_or(Refusal::NotArt)?.text);
        let is_row = |line: &Line| !sample.is_caption(line.text);
        let first = drawing.iter().position(is_row).ok_or(Refusal::NotArt)?;
        let last = drawing.iter().rposition(is_row).ok_or(Refusal::NotArt)?;
        let below = drawing.split_off(last + 1);
        let mut captions: Vec<Line> = drawing.drain(..first).chain(below).collect();
        captions.retain(|line| !is_fence(line.text));
        if captions.len() > drawing.len() {
            return Err(Refusal::NotArt);
        }
        let mut page = Self {
            drawing,
            sequel: None,
            captions,
        };
        page.restore_open_rows(text);
        page.cut_at_gap();
        Ok(page)
    }

    /// A line of spaces as wide as all the others is a row without walls, unless it lies outside a
    /// border.
    fn restore_open_rows(&mut self, text: &'a str) {
        let (Some(&first), Some(&last)) = (self.drawing.first(), self.drawing.last()) else {
            return;
        };
        let width = first.text.chars().count();
        if self
            .drawing
            .iter()
            .any(|line| line.text.chars().count() != width)
        {
            return;
        }
        let is_border = |line: Line| 3 * line.text.matches(' ').count() < width;
        for (number, text) in split_lines(text).enumerate() {
            let line = Line { number, text };
            let is_outside = (number < first.number && is_border(first))
                || (number > last.number && is_border(last));
            if line.is_blank() && text.len() == width && !is_outside {
                self.drawing.push(line);
            }
        }
        self.drawing.sort_by_key(|line| line.number);
    }

    /// A blank line after every row is only spacing.
    fn cut_at_gap(&mut self) {
        let step = |pair: &[Line]| pair[1].number - pair[0].number;
        if self.drawing.windows(2).all(|pair| step(pair) == 2) {
            return;
        }
        if let Some(last) = self.drawing.windows(2).position(|pair| step(pair) > 1) {
            self.sequel = Some(self.drawing[last + 1].number);
            self.drawing.truncate(last + 1);
        }
    }

    fn number_lines(&self) -> impl Iterator<Item = &Line<'a>> {
        self.captions.iter().filter(|line| is_numbers(line.text))
    }

    /// The ends that the captions give: as `start: 1,1`, or as two pairs after a size or
    /// below the drawing.
    pub fn stated_ends(&self) -> Stated {
        let mut stated = Stated::default();
        let bare: Vec<usize> = self
            .number_lines()
            .flat_map(|line| numbers(line.text))
            .collect();
        if let [first_size, second_size, a, b, c, d] = bare[..] {
            let order = Order::AsSize(first_size, second_size);
            stated.start = Some(Position {
                numbers: [a, b],
                order,
            });
            stated.goal = Some(Position {
                numbers: [c, d],
                order,
            });
        }
        if let Some([start, goal]) = self.pairs_below() {
            stated.start = Some(start);
            stated.goal = Some(goal);
        }
        let top = self.drawing.first().map_or(0, |line| line.number);
        for line in &self.captions {
            let is_one_word = line.text.split_whitespace().count() == 1;
            let is_reversed = if line.number < top {
                is_goal_label
            } else {
                is_start_label
            };
            stated.starts_below |= is_one_word && is_reversed(line.text);
            if let [first, second] = numbers(line.text)[..] {
                let label = line
                    .text
                    .split(|symbol: char| symbol.is_ascii_digit())
                    .next();
                let position = Position {
                    numbers: [first, second],
                    order: Order::Unknown,
                };
                stated.offer(label.unwrap_or_default(), position);
            }
        }
        stated
    }

    /// The only numbers, if they are two pairs on two lines below the drawing.
    fn pairs_below(&self) -> Option<[Position; 2]> {
        let lines: Vec<&Line> = self.number_lines().collect();
        let [first, second] = lines[..] else {
            return None;
        };
        if first.number < self.drawing.last()?.number {
            return None;
        }
        let position = |line: &Line| {
            Some(Position {
                numbers: numbers(line.text).try_into().ok()?,
                order: Order::Unknown,
            })
        };
        Some([position(first)?, position(second)?])
    }

    /// Other bare numbers beside a drawing must give its size, or else a row may have been lost.
    pub fn check_size_line(&self, sketch: &Sketch) -> Result<(), Refusal> {
        let Some(first) = self.number_lines().next() else {
            return Ok(());
        };
        if self.pairs_below().is_some() {
            return Ok(());
        }
        let given: Vec<usize> = self
            .number_lines()
            .flat_map(|line| numbers(line.text))
            .collect();
        let is_first_alone = numbers(first.text).len() == 1;
        let characters = self
            .drawing
            .iter()
            .map(|line| line.text.trim_end().chars().count())
            .max();
        let sizes = [
            [sketch.rows, sketch.cols],
            [sketch.rows / 2, sketch.cols / 2],
            [self.drawing.len(), characters.unwrap_or(0)],
        ];
        let fits = |[rows, cols]: [usize; 2]| {
            let is_side = is_first_alone && given[0] == rows && (given.len() == 1 || rows == cols);
            // A number alone may count the mazes.
            let mut pairs = given.windows(2).take(1 + usize::from(is_first_alone));
            is_side || pairs.any(|pair| pair == [rows, cols] || pair == [cols, rows])
        };
        if sizes.into_iter().any(fits) {
            return Ok(());
        }
        let cause = format!(
            "the drawing has {}x{} cells, which is not the size given",
            sketch.rows, sketch.cols
        );
        Err(Place::line(first.number).unclear(cause))
    }
}

/// A line from the middle of the text, which shows what a row looks like.
struct Sample {
    symbols: Vec<char>,
    width: usize,
    fields: usize,
}

impl Sample {
    fn new(line: &str) -> Self {
        let mut symbols: Vec<char> = line.chars().take(4096).collect();
        symbols.sort_unstable();
        symbols.dedup();
        Self {
            symbols,
            width: line.trim().chars().count(),
            fields: fields(line).count(),
        }
    }

    fn is_caption(&self, line: &str) -> bool {
        if is_fence(line) {
            return true;
        }
        if is_numbers(line) {
            return !self.is_like_row_of_numbers(line);
        }
        let is_drawn = |symbol: &char| {
            let is_ink = !symbol.is_alphabetic() && !symbol.is_whitespace();
            is_ink
                && (self.symbols.contains(symbol) || matches!(symbol, '_' | '-' | '+' | '─'..='╿'))
        };
        has_word_without(line, &self.symbols)
            && 2 * line.chars().filter(is_drawn).count() < self.width
    }

    fn is_like_row_of_numbers(&self, line: &str) -> bool {
        let count = fields(line).count();
        let uses_row_symbols = line
            .chars()
            .any(|symbol| symbol.is_ascii_digit() && self.symbols.contains(&symbol));
        if count == 1 {
            return uses_row_symbols && line.trim().len() == self.width;
        }
        count == self.fields && self.symbols.iter().any(char::is_ascii_digit)
    }
}

/// A Markdown fence or underline, or what closes a literal.
fn is_fence(line: &str) -> bool {
    let line = line.trim();
    let is_underline = line.len() >= 3 && line.chars().all(|symbol| symbol == '=');
    line.starts_with("```")
        || is_underline
        || ["~~~", "\"\"\"", "'''", "};", "];", "}", "]"].contains(&line)
}

pub fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', ',', ';', '(', ')'])
        .filter(|field| !field.is_empty())
}

/// A few small numbers, such as `21 41` or `21x41`.
fn is_numbers(line: &str) -> bool {
    let is_number = |part: &str| {
        (1..=5).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit())
    };
    let is_size = |field: &str| field == "x" || field.splitn(2, ['x', '×']).all(is_number);
    line.len() < 48 && fields(line).all(is_size) && (1..=6).contains(&numbers(line).len())
}

fn numbers(line: &str) -> Vec<usize> {
    let runs = line.split(|symbol: char| !symbol.is_ascii_digit());
    runs.filter_map(|digits| digits.parse().ok())
        .take(8)
        .collect()
}
