//! Reports for people, drawn by ariadne.
//!
//! A file may have 256 MiB in one line, so ariadne does not get the file. It gets a stand-in that
//! has an [`Excerpt`] for each labelled line. Blank lines and trailing spaces, which it does not
//! print, keep the stand-in's line and column numbers those of the file.

use std::collections::BTreeMap;
use std::iter::repeat_n;
use std::ops::Range;

use ariadne::{Color, Label, Report, ReportKind};
use mdl_ops::record::Lines;
use mdl_syntax::{Diagnostic, Location, Severity, title_and_label};

use super::excerpt::Excerpt;
use crate::terminal::{self, Stream, escape};

/// A stand-in takes time and memory for each line and column that it pads. A diagnostic that would
/// pass either limit gets one line of text instead.
const MOST_PADDING_A_REPORT: usize = 500_000;
const MOST_PADDING_A_FILE: usize = 20_000_000;

/// Draws the diagnostics of one file.
pub struct HumanReports<'a> {
    file: String,
    lines: &'a Lines<'a>,
    stream: Stream,
    padding_left: usize,
}

struct Annotation {
    location: Location,
    message: String,
    color: Color,
}

/// The text that ariadne draws from. Positions in it count characters.
#[derive(Default)]
struct StandIn {
    text: String,
    /// The span of each annotation.
    spans: Vec<Range<usize>>,
    /// The diagnostic's own line and column, which the heading names.
    place: usize,
}

impl<'a> HumanReports<'a> {
    pub fn new(file: &str, lines: &'a Lines<'a>, stream: Stream) -> Self {
        Self {
            file: escape(file),
            lines,
            stream,
            padding_left: MOST_PADDING_A_FILE,
        }
    }

    /// `a.maze:4:13: error[out-of-bounds]: ...`
    pub fn short(&self, diagnostic: &Diagnostic) -> String {
        let at = diagnostic.location();
        let column = self.lines.column(at.line, at.start);
        let place = format!("{}:{}:{column}", self.file, at.line + 1);
        let style = terminal::style_of(diagnostic.severity());
        format!(
            "{}: {}: {}\n",
            self.stream.paint(terminal::BOLD, place),
            self.stream.paint(style, heading(diagnostic)),
            escape(&diagnostic.message())
        )
    }

    /// The lines at fault, with labels and help.
    pub fn full(&mut self, diagnostic: &Diagnostic) -> String {
        let at = diagnostic.location();
        let column = self.lines.column(at.line, at.start);
        let annotations = annotations(diagnostic);
        let last_line = annotations.last().map_or(0, |last| last.location.line);
        let padding = last_line as usize + column;
        let has_text = !self.lines.get(at.line).is_empty();
        if !has_text || padding > self.padding_left.min(MOST_PADDING_A_REPORT) {
            return self.without_excerpt(diagnostic);
        }
        self.padding_left -= padding;
        let stand_in = self.stand_in(&annotations, at.line, column);
        self.draw(diagnostic, annotations, stand_in)
    }

    fn without_excerpt(&self, diagnostic: &Diagnostic) -> String {
        let mut text = self.short(diagnostic);
        if let Some(help) = diagnostic.help() {
            text += &format!("  Help: {}\n", escape(help));
        }
        text + "\n"
    }

    fn stand_in(&self, annotations: &[Annotation], own_line: u32, column: usize) -> StandIn {
        let mut by_line: BTreeMap<u32, Vec<Location>> = BTreeMap::new();
        for Annotation { location, .. } in annotations {
            by_line.entry(location.line).or_default().push(*location);
        }

        let mut stand_in = StandIn::default();
        let mut line_start = 0;
        let mut lines_ended = 0;
        for (number, locations) in by_line {
            let line_ends = number as usize - lines_ended;
            stand_in.text.extend(repeat_n('\n', line_ends));
            lines_ended += line_ends;
            line_start += line_ends;

            let ends = locations
                .iter()
                .flat_map(|at| [at.start as usize, at.end as usize]);
            let excerpt = Excerpt::new(self.lines.get(number), ends.collect());
            for at in locations {
                let start = line_start + excerpt.position(at.start as usize);
                let end = line_start + excerpt.position(at.end as usize);
                stand_in.spans.push(start..end.max(start + 1));
            }

            // One space more gives a label at the line's end something to point at.
            let mut width = excerpt.text.chars().count() + 1;
            if number == own_line {
                stand_in.place = line_start + column - 1;
                width = width.max(column);
            }
            stand_in.text += &excerpt.text;
            stand_in
                .text
                .extend(repeat_n(' ', width - excerpt.text.chars().count()));
            line_start += width;
        }
        stand_in
    }

    fn draw(&self, diagnostic: &Diagnostic, annotations: Vec<Annotation>, text: StandIn) -> String {
        // ariadne's own switch leaves the colour of a custom heading on.
        if self.stream.has_color() {
            yansi::enable();
        } else {
            yansi::disable();
        }
        let file = self.file.as_str();
        let heading = heading(diagnostic);
        let kind = ReportKind::Custom(&heading, color_of(diagnostic.severity()));
        let (title, _) = title_and_label(diagnostic);
        let mut report = Report::build(kind, (file, text.place..text.place));
        report.set_message(escape(title));
        for (annotation, span) in annotations.into_iter().zip(text.spans) {
            let label = Label::new((file, span)).with_message(escape(&annotation.message));
            report.add_label(label.with_color(annotation.color));
        }
        if let Some(help) = diagnostic.help() {
            report.set_help(escape(help));
        }

        let mut drawn = Vec::new();
        let source = (file, ariadne::Source::from(text.text));
        let written = report.finish().write(source, &mut drawn);
        debug_assert!(written.is_ok(), "writing to memory cannot fail");
        String::from_utf8_lossy(&drawn).into_owned() + "\n"
    }
}

/// The diagnostic's own label and those of its related places, in the order of their lines.
fn annotations(diagnostic: &Diagnostic) -> Vec<Annotation> {
    let (_, label) = title_and_label(diagnostic);
    let mut annotations = vec![Annotation {
        location: diagnostic.location(),
        // ariadne underlines only what has a message.
        message: label.unwrap_or("here").into(),
        color: color_of(diagnostic.severity()),
    }];
    for related in diagnostic.related() {
        annotations.push(Annotation {
            location: related.location,
            message: related.message.clone(),
            color: Color::Cyan,
        });
    }
    annotations.sort_by_key(|annotation| annotation.location.line);
    annotations
}

fn heading(diagnostic: &Diagnostic) -> String {
    format!("{}[{}]", diagnostic.severity(), diagnostic.code())
}

fn color_of(severity: Severity) -> Color {
    match severity {
        Severity::Error => Color::Red,
        Severity::Warning => Color::Yellow,
        _ => Color::Cyan,
    }
}
