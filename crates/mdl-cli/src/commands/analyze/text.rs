//! A survey for people.

use mdl_core::{Cell, Moves};
use mdl_syntax::text::plural;

use super::survey::Survey;
use crate::terminal::{self, Stream};

/// A map that is wider or taller than this many characters is of no use on a screen.
const MAX_SIDE: usize = 160;

pub fn summary(survey: &Survey) -> String {
    let Survey { rows, cols, open, statistics, .. } = survey;
    let unit = if survey.scale.divisor() == 1 { "cell" } else { "room" };
    let reachable = match survey.cut_off {
        0 => "yes".into(),
        _ if survey.goals == 0 => "no, there is no goal".into(),
        cut_off => format!("no, {} cut off", plural(cut_off, unit)),
    };
    let mut facts = vec![
        ("Size", format!("{rows} x {cols} {unit}s, {open} open")),
        ("Perfect", if statistics.is_perfect() { "yes" } else { "no" }.into()),
        ("Loops", statistics.loops().to_string()),
        ("Components", statistics.components().to_string()),
        ("Dead ends", statistics.dead_ends().to_string()),
        ("Junctions", statistics.junctions().to_string()),
        ("Goals", survey.goals.to_string()),
        ("Reachable", reachable),
    ];
    let straight = if survey.maze.moves() == Moves::Eight { ", none of them diagonal" } else { "" };
    facts.extend(survey.farthest.map(|steps| ("Farthest", format!("{} from a goal{straight}", plural(steps, "step")))));
    if let Some(path) = survey.path() {
        let cells: Vec<String> = path.iter().map(|(row, col)| format!("{row},{col}")).collect();
        facts.push(("Route", format!("{}: {}", plural(path.len() - 1, "step"), cells.join(" "))));
    }
    let lines: String = facts.iter().map(|(name, value)| format!("  {name:<12}{value}\n")).collect();
    format!("{}\n{lines}", heading(&terminal::escape(&survey.file)))
}

/// The directions and the distances, each if it fits.
pub fn maps(survey: &Survey) -> String {
    let Some(farthest) = survey.farthest else { return String::new() };
    let (maze, width) = (survey.maze, farthest.to_string().len() + 1);
    if maze.rows().max(maze.cols()) as usize > MAX_SIDE {
        return "\nThe maze is too large to show here; try `-o heatmap.png` or `--json`.\n".into();
    }

    // The walls between rooms are drawn too, and the doors left blank.
    let is_door = |cell| survey.scale.from_cell(cell).is_none() && maze.is_open(cell);
    let arrow = |cell| if is_door(cell) { ' ' } else { survey.arrow(cell) };
    let arrows = (0..maze.rows()).map(|row| (0..maze.cols()).map(|col| arrow(Cell::new(row, col))).collect());
    let mut text = section("Directions", " ", arrows);
    if survey.cols as usize * width <= MAX_SIDE {
        let entry = |cell| match survey.steps(cell) {
            Some(steps) => format!("{steps:>width$}"),
            None => format!("{:>width$}", if maze.is_open(cell) { '-' } else { '#' }),
        };
        text += &section("Distances", "", (0..survey.rows).map(|row| survey.row(row).map(entry).collect()));
    }
    text
}

fn section(title: &str, indent: &str, rows: impl Iterator<Item = String>) -> String {
    format!("\n{}\n{}", heading(title), rows.map(|row| format!(" {indent}{}\n", row.trim_end())).collect::<String>())
}

fn heading(text: &str) -> String {
    Stream::Stdout.paint(terminal::BOLD, text)
}
