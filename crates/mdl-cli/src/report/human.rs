//! Reports for people.

use mdl_syntax::{Diagnostic, Location, Span, title_and_label};

use super::excerpt::Excerpt;
use super::lines::Lines;
use crate::terminal::{self, Stream, escape};

pub fn short(file: &str, lines: &Lines, diagnostic: &Diagnostic, stream: Stream) -> String {
    let place = stream.paint(terminal::BOLD, place(file, lines, diagnostic.location()));
    format!(
        "{place}: {}: {}\n",
        heading(diagnostic, stream),
        escape(&diagnostic.message())
    )
}

pub fn report(file: &str, lines: &Lines, diagnostic: &Diagnostic, stream: Stream) -> String {
    let (title, label) = title_and_label(diagnostic);
    let primary = (
        diagnostic.location(),
        label,
        terminal::style_of(diagnostic.severity()),
    );
    let related = diagnostic
        .related()
        .iter()
        .map(|other| (other.location, Some(&*other.message), terminal::NOTE));
    let labels: Vec<_> = [primary].into_iter().chain(related).collect();
    let width = labels
        .iter()
        .map(|(at, ..)| (at.line + 1).to_string().len())
        .max()
        .unwrap_or_default();
    let margin = |number: &str, edge: &str| {
        stream.paint(terminal::FRAME, format!(" {number:>width$} {edge}"))
    };

    let title = stream.paint(terminal::BOLD, escape(title));
    let mut out = format!("{}: {title}\n", heading(diagnostic, stream));
    out += &format!(
        "{} {}\n",
        margin("", "╭─"),
        place(file, lines, diagnostic.location())
    );
    for (at, label, style) in labels {
        let line = lines.get(at.line);
        if line.is_empty() {
            out.extend(label.map(|label| {
                format!(
                    "{} {}\n",
                    margin("", "│"),
                    stream.paint(style, escape(label))
                )
            }));
            continue;
        }
        let mut rows = Excerpt::new(line, Span::from(at).range())
            .draw(label)
            .into_iter();
        out.extend(
            rows.next()
                .map(|row| format!("{}{row}\n", margin(&(at.line + 1).to_string(), "│"))),
        );
        out.extend(rows.map(|row| format!("{}{}\n", margin("", "│"), stream.paint(style, row))));
    }
    let help = diagnostic.help().map(|help| {
        format!(
            " {}: {}",
            stream.paint(terminal::BOLD, "help"),
            escape(help)
        )
    });
    out + &margin("", "╰─") + &help.unwrap_or_default() + "\n\n"
}

fn heading(diagnostic: &Diagnostic, stream: Stream) -> String {
    let severity = diagnostic.severity();
    stream.paint(
        terminal::style_of(severity),
        format!("{severity}[{}]", diagnostic.code()),
    )
}

fn place(file: &str, lines: &Lines, at: Location) -> String {
    format!(
        "{}:{}:{}",
        escape(file),
        at.line + 1,
        lines.column(at.line, at.start)
    )
}
