//! The table in `docs/formats.md` of what each format holds.

use mdl_core::Moves;

use crate::capabilities::{Colors, Costs, Goals, Walls, Wrapping};
use crate::format::{Format, Spec};
use crate::handlers::Writer;

const COLUMNS: [&str; 10] = [
    "Format",
    "Extension",
    "Walls",
    "Costs",
    "Wraps",
    "Moves",
    "Start",
    "Goals",
    "Characters",
    "Colours",
];

/// The table in Markdown, with a row for each format that can be written.
pub fn capability_table() -> String {
    let mut table = format!("| {} |\n", COLUMNS.join(" | "));
    table += &format!("|{}\n", "---|".repeat(COLUMNS.len()));
    for format in Format::ALL {
        let spec = format.spec();
        if !matches!(spec.writer, Writer::None { .. }) {
            table += &row(spec);
        }
    }
    table
}

fn row(spec: &Spec) -> String {
    let holds = &spec.holds;
    let name = format!("`{}`", spec.name);
    let extension = match spec.extension {
        Some(extension) => format!("`.{extension}`"),
        None => "none".into(),
    };
    let walls = match holds.walls {
        Walls::None => "none",
        Walls::Anywhere => "any",
        Walls::BetweenRooms(_) => "between rooms",
    };
    let costs = match holds.costs {
        Costs::None => "no",
        Costs::Kinds(count) => &format!("{count} kinds"),
        Costs::Any => "yes",
    };
    let wraps = match holds.wrapping {
        Wrapping::Never => "no",
        Wrapping::BothAxes => "both axes",
        Wrapping::Any => "any",
    };
    let moves = match holds.moves {
        Some(Moves::Four) => "4",
        Some(_) => "8",
        None => "4 or 8",
    };
    let start = if holds.has_start { "yes" } else { "no" };
    let goals = match holds.goals {
        Goals::None => "none",
        Goals::One => "one",
        Goals::Any => "any",
    };
    let characters = if holds.has_characters { "yes" } else { "no" };
    let colors = match holds.colors {
        Colors::None => "no",
        Colors::Cells => "of cells",
        Colors::Any => "yes",
    };
    let cells: [&str; COLUMNS.len()] = [
        &name, &extension, walls, costs, wraps, moves, start, goals, characters, colors,
    ];
    format!("| {} |\n", cells.join(" | "))
}
