//! Writes a figure as a whole file.

use mdl_core::{Color, Maze};
use mdl_render::{Figure, FigureParts, Trail};
use mdl_syntax::settings::{Key, Scope, Version};
use mdl_syntax::style::{Stroke, Style};
use mdl_syntax::value::enquote;

use super::cover::paths;
use super::letters::with_letters;
use super::lines::{chain, color, rows, shade};
use super::settings::settings;
use super::unwritable::{Unwritable, chain_bytes, check_size};

/// The kind of statement that opens the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Rows,
    Paths,
}

/// The figure's text, in version 1.0 if that can hold it. Sprites are left out, since a figure
/// does not know their paths.
pub fn text(figure: &Figure, method: Method) -> Result<String, Unwritable> {
    let maze = &with_letters(figure)?;
    let settings = settings(figure, maze);
    let mut text = format!("[version:{}]\n", version(figure, &settings));
    for (key, value) in settings {
        push_line(&mut text, &format!("[{}:{value}]", key.name()));
    }
    match method {
        Method::Rows => {
            for line in rows(maze) {
                push_line(&mut text, &line);
            }
        }
        Method::Paths => {
            let Some(lines) = paths(maze) else {
                let reason = "paths cannot hold terrain; the format `mdl` writes rows, which can";
                return Err(Unwritable::Unfit(reason.to_owned()));
            };
            for line in lines {
                push_line(&mut text, &line);
            }
        }
    }
    for shaded in figure.shades() {
        let style = Style {
            label: shaded.label.clone(),
            ..Style::default()
        };
        let line = shade(&paint(shaded.color, &style), shaded.cells.iter().copied());
        push_line(&mut text, &line);
    }
    push_trails(&mut text, maze, figure.trails())?;
    Ok(text)
}

/// The oldest version that has all that the figure uses.
fn version(figure: &Figure, settings: &[(Key, String)]) -> &'static str {
    let has_several_exits = figure.maze().exits().len() > 1;
    let has_styles = figure
        .trails()
        .iter()
        .any(|trail| trail.style != Style::default());
    let has_shades = !figure.shades().is_empty();
    let has_new_setting = settings
        .iter()
        .any(|(key, _)| key.info().scope == Scope::Since(Version::V1_1));
    if has_several_exits || has_styles || has_shades || has_new_setting {
        "1.1"
    } else {
        "1.0"
    }
}

/// Spells out each trail as a `vc` line, unless that would make the file too large.
fn push_trails(text: &mut String, maze: &Maze, trails: &[Trail]) -> Result<(), Unwritable> {
    if trails.is_empty() {
        return Ok(());
    }
    let mut bytes = text.len() as u64;
    for trail in trails {
        bytes += paint(trail.color, &trail.style).len() as u64;
        bytes += chain_bytes(maze, trail.step_count());
    }
    check_size(bytes)?;
    for trail in trails {
        let paint = paint(trail.color, &trail.style);
        push_line(text, &chain(&paint, trail.cells(maze)));
    }
    Ok(())
}

fn push_line(text: &mut String, line: &str) {
    text.push_str(line);
    text.push('\n');
}

/// A colour, with its style words and label.
fn paint(ink: Color, style: &Style) -> String {
    let mut paint = color(ink);
    match style.stroke {
        Stroke::Solid => {}
        Stroke::Dashed => paint.push_str(" dashed"),
        Stroke::Dotted => paint.push_str(" dotted"),
    }
    if style.arrows {
        paint.push_str(" arrows");
    }
    if let Some(label) = &style.label {
        paint.push(' ');
        paint.push_str(&enquote(label));
    }
    paint
}
