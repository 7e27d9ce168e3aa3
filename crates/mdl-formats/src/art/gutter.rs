//! Takes off what stands before and above the rows: comment signs, row numbers and column labels.

use std::collections::HashSet;

use super::finding::split_lines;
use super::page::fields;

/// No drawing has a wall of these down its left side.
const PREFIXES: [&str; 5] = ["///", "//", ">", ";;", ";"];
/// These are walls too, but not with a blank column beside them.
const WALL_LIKE_PREFIXES: [&str; 4] = ["#", "*", "%", "--"];
/// Fewer numbers in a row could count up by chance.
const FEWEST_LABELS: usize = 4;
/// A row may have a wall, a floor and two marks.
const FEWEST_NAMES: usize = 5;
/// How far down the column labels may stand, below a title and a size.
const TOP_LINES: usize = 6;
/// Nobody labels more rows or columns, and a huge text must not be listed piece by piece.
const MOST_LABELS: usize = 1 << 18;

/// A text without its gutter. Its lines keep their numbers.
pub struct Bare {
    pub text: String,
    /// How many characters were cut from the start of a row.
    pub width: usize,
}

/// `None` if there is nothing to take off.
pub fn take_off(text: &str) -> Option<Bare> {
    let mut lines: Vec<&str> = split_lines(text).take(MOST_LABELS + 1).collect();
    if lines.len() > MOST_LABELS {
        return None;
    }
    let mut width = cut_prefix(&mut lines);
    let had_labels = drop_column_labels(&mut lines);
    width += cut_row_numbers(&mut lines);
    if width == 0 && !had_labels {
        return None;
    }
    Some(Bare {
        text: lines.join("\n"),
        width,
    })
}

fn count_written(lines: &[&str]) -> usize {
    lines.iter().filter(|line| !line.trim().is_empty()).count()
}

/// Returns the width that was cut.
fn cut_prefix(lines: &mut [&str]) -> usize {
    let written = count_written(lines);
    // In spaced art, every column has a blank one beside it.
    let is_packed = |line: &&str| line.split_whitespace().any(|part| part.chars().count() > 2);
    let mut prefixes = PREFIXES.to_vec();
    if lines.iter().take(TOP_LINES).any(is_packed) {
        prefixes.extend(WALL_LIKE_PREFIXES);
    }
    for prefix in prefixes {
        let rest_of = |line| {
            let rest = str::trim_start(line).strip_prefix(prefix)?;
            if rest.is_empty() {
                return Some(rest);
            }
            rest.strip_prefix(' ')
        };
        if lines.iter().filter_map(|&line| rest_of(line)).count() < written {
            continue;
        }
        let mut width = 0;
        for line in lines.iter_mut() {
            let rest = rest_of(line).unwrap_or_default();
            width = width.max(line.len() - rest.len());
            *line = rest;
        }
        return width;
    }
    0
}

/// Says whether there were any.
fn drop_column_labels(lines: &mut [&str]) -> bool {
    for number in 0..TOP_LINES.min(lines.len().saturating_sub(1)) {
        if is_ruler(lines[number]) || is_header(lines[number], lines[number + 1]) {
            lines[number] = "";
            if number > 0 && is_tens(lines[number - 1]) {
                lines[number - 1] = "";
            }
            return true;
        }
    }
    false
}

/// Numbers that count up, or only their last digits, spaced or not.
fn is_ruler(line: &str) -> bool {
    let first_fields = fields(line).take(MOST_LABELS);
    let mut labels: Vec<&str> = first_fields.map(|label| label.trim_matches('"')).collect();
    labels.retain(|label| !label.is_empty());
    let numbers: Option<Vec<u32>> = match labels[..] {
        [digits] => digits
            .chars()
            .take(MOST_LABELS)
            .map(|digit| digit.to_digit(10))
            .collect(),
        _ => labels.iter().map(|label| label.parse().ok()).collect(),
    };
    let counts_up = |&[one, next]: &[u32; 2]| (one % 10 + 1) % 10 == next % 10;
    numbers.is_some_and(|numbers| {
        numbers.len() >= FEWEST_LABELS && numbers[0] <= 1 && numbers.array_windows().all(counts_up)
    })
}

/// The first digits of a ruler, which start at its tenth column.
fn is_tens(line: &str) -> bool {
    let digits = line.bytes().filter(|&byte| byte != b' ');
    line.len() >= 10 && digits.clone().all(|byte| byte.is_ascii_digit()) && digits.is_sorted()
}

/// A name for each column of a table, where a row of a maze has only a few different values.
fn is_header(line: &str, below: &str) -> bool {
    let is_name = |field: &str| field.contains(char::is_alphabetic);
    let names: HashSet<&str> = fields(line)
        .take(MOST_LABELS)
        .filter(|&field| is_name(field))
        .collect();
    let columns = fields(below).count();
    names.len() >= FEWEST_NAMES && (columns == names.len() || columns == names.len() + 1)
}

/// A number at the start of a line, or a letter that counts from `A`.
struct RowNumber {
    line: usize,
    value: usize,
    /// In bytes, with the sign after it.
    end: usize,
}

impl RowNumber {
    fn of(line: usize, text: &str) -> Option<Self> {
        let unindented = text.trim_start_matches([' ', '"']);
        let rest = unindented.trim_start_matches(|symbol: char| symbol.is_ascii_alphanumeric());
        let label = &unindented[..unindented.len() - rest.len()];
        let value = match label.as_bytes() {
            [letter @ b'A'..=b'Z'] => usize::from(letter - b'A'),
            _ => label.parse().ok()?,
        };
        let rest = rest.strip_prefix([':', '"']).unwrap_or(rest);
        let rest = rest.strip_prefix([' ', '\t', ',', ';'])?;
        Some(Self {
            line,
            value,
            end: text.len() - rest.len(),
        })
    }
}

/// Returns the width that was cut.
fn cut_row_numbers(lines: &mut [&str]) -> usize {
    let numbered = lines.iter().enumerate();
    let numbers: Vec<RowNumber> = numbered
        .filter_map(|(line, text)| RowNumber::of(line, text))
        .collect();
    let runs = numbers.chunk_by(|one, next| next.value.checked_sub(1) == Some(one.value));
    let Some(run) = runs.max_by_key(|run| run.len()) else {
        return 0;
    };
    // Line art numbers only every second line.
    if run.len() < FEWEST_LABELS || run[0].value > 1 || 3 * run.len() < count_written(lines) {
        return 0;
    }

    // Short numbers may be padded on either side, or not at all.
    let widest = run.iter().map(|number| number.end).max().unwrap_or(0);
    let is_padded_from = |line: &str, from: usize| {
        let padding = line.get(from..widest);
        padding.is_some_and(|padding| padding.bytes().all(|byte| byte == b' '))
    };
    let is_padded = run
        .iter()
        .all(|number| is_padded_from(lines[number.line], number.end));
    let mut cuts: Vec<usize> = lines
        .iter()
        .map(|line| if is_padded_from(line, 0) { widest } else { 0 })
        .collect();
    for number in run {
        cuts[number.line] = if is_padded { widest } else { number.end };
    }
    for (line, cut) in lines.iter_mut().zip(cuts) {
        *line = &line[cut..];
    }
    widest
}
