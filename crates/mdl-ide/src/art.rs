//! Text art in an MDL text: where it is, and the one diagnostic that it gets.

use std::ops::Range;

use mdl_core::Maze;
use mdl_formats::internal::{has_word, read_art};
use mdl_syntax::code::Code;
use mdl_syntax::report::{Findings, Report};
use mdl_syntax::settings::Key;
use mdl_syntax::tree::Item;
use mdl_syntax::{Diagnostic, Draft, FileKind, Line, Location, Source, Span};

use crate::compiler::Options;

/// Fewer lines cannot show a passage between two walls.
const FEWEST_LINES: usize = 3;

/// Art is read again on each keystroke, so a larger piece is left to `mdl convert`.
const MOST_BYTES: usize = 16 << 20;

const HELP: &str = "an editor's quick fix turns it into rows; \
    `mdl convert` does so for art in a file of its own";

pub struct PastedArt {
    pub(crate) lines: Range<usize>,
    pub(crate) maze: Maze,
    code: Code,
    /// Its first line, where the diagnostic is.
    at: Location,
}

impl PastedArt {
    pub(crate) fn is_reported_by(&self, diagnostic: &Diagnostic) -> bool {
        diagnostic.code() == self.code.name() && diagnostic.location() == self.at
    }
}

/// Looks for art in a text that has been checked, and reports it in `findings`.
///
/// Where art makes the text wrong, one error replaces all that follow from it. Where the text is
/// valid, since each line of the art is a `#` comment, there is only a hint.
pub fn report_art(
    source: &Source,
    options: &Options,
    findings: &mut Findings,
) -> Option<PastedArt> {
    if options.kind == FileKind::Config {
        return None;
    }
    // Most keystrokes end here, after a look at the first few lines.
    let lays_cells = source.lines().iter().any(|line| line.item.lays_cells());
    if lays_cells && findings.count(Code::Syntax) < FEWEST_LINES {
        return None;
    }

    // Beside rows or paths, art in comments only illustrates them.
    let fewest_errors = if lays_cells { FEWEST_LINES } else { 0 };
    let lines = longest_candidate(source, fewest_errors)?;
    let found = read_art(&text_of(source, &lines)?)?;

    let is_error = count_errors(source, &lines) > 0 || lacks_size(source, findings);
    let at = whole_line(source, lines.start);
    let end = whole_line(source, lines.end - 1);
    let (code, title, mut report) = if is_error {
        let report = errors_outside(source, &lines, options);
        (Code::Syntax, "this maze is text art, not MDL", report)
    } else {
        let report = Report::continuing(options.levels.clone(), std::mem::take(findings));
        let title = "this maze is text art, and MDL reads its lines as comments";
        (Code::CommentedArt, title, report.heeding(source))
    };
    report.add(code, at, || {
        Draft::new(title)
            .label(found.description)
            .related(end, "the art ends here")
            .help(HELP.to_owned())
    });
    *findings = report.finish();
    Some(PastedArt {
        lines,
        maze: found.maze,
        code,
        at,
    })
}

/// The longest stretch of lines that are not MDL, and of which enough do not parse.
fn longest_candidate(source: &Source, fewest_errors: usize) -> Option<Range<usize>> {
    let mut longest = 0..0;
    let mut start = 0;
    for stretch in source.lines().split(|line| is_mdl(line)) {
        if stretch.len() > longest.len() {
            let lines = without_margins(source, start..start + stretch.len());
            if lines.len() > longest.len() && count_errors(source, &lines) >= fewest_errors {
                longest = lines;
            }
        }
        start += stretch.len() + 1;
    }
    if longest.len() < FEWEST_LINES {
        return None;
    }
    Some(longest)
}

/// A setting, a statement or a `//` comment. A row of an array only starts like a setting.
fn is_mdl(line: &Line) -> bool {
    match &line.item {
        Item::Unknown => false,
        Item::Blank => line.text.trim_start().starts_with("//"),
        Item::Setting(setting) => setting.key.is_some() || line.is_whole(),
        _ => line.text.contains(':'),
    }
}

/// Leaves out the empty lines and the real comments above and below.
fn without_margins(source: &Source, mut lines: Range<usize>) -> Range<usize> {
    let all = source.lines();
    while !lines.is_empty() && is_margin(&all[lines.start]) {
        lines.start += 1;
    }
    while !lines.is_empty() && is_margin(&all[lines.end - 1]) {
        lines.end -= 1;
    }
    lines
}

fn is_margin(line: &Line) -> bool {
    matches!(line.item, Item::Blank) && (line.comment().is_none() || has_word(&line.text))
}

fn count_errors(source: &Source, lines: &Range<usize>) -> usize {
    let lines = &source.lines()[lines.clone()];
    lines.iter().filter(|line| line.error.is_some()).count()
}

/// `None` if it is too large.
fn text_of(source: &Source, lines: &Range<usize>) -> Option<String> {
    let mut text = String::new();
    for line in &source.lines()[lines.clone()] {
        if text.len() + line.text.len() > MOST_BYTES {
            return None;
        }
        text.push_str(&line.text);
        text.push('\n');
    }
    Some(text)
}

fn lacks_size(source: &Source, findings: &Findings) -> bool {
    let has_size = source
        .lines()
        .iter()
        .any(|line| key_of(line) == Some(Key::Size));
    // `--set` can give a size that the text does not have.
    !has_size && findings.count(Code::MissingSetting) > 0
}

/// The setting that a line gives.
pub(crate) fn key_of(line: &Line) -> Option<Key> {
    match &line.item {
        Item::Setting(setting) => setting.key,
        _ => None,
    }
}

fn whole_line(source: &Source, number: usize) -> Location {
    Span::new(0, source.lines()[number].text.len()).on(number as u32)
}

/// The syntax errors of the other lines, which are mistakes of their own.
fn errors_outside(source: &Source, art: &Range<usize>, options: &Options) -> Report {
    let mut report = Report::new(options.levels.clone());
    for (number, line) in source.numbered() {
        if !art.contains(&(number as usize)) {
            report.syntax(number, line);
        }
    }
    report
}
