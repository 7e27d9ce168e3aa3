//! A maze's measures for people.

use mdl_core::{Cell, Moves};
use mdl_ops::Scale;
use mdl_ops::analyze::Measures;
use mdl_syntax::text::plural;

use crate::terminal::{self, Stream};

/// A map that is wider or taller than this many characters is of no use on a screen.
const MAX_SIDE: usize = 160;

pub fn summary(file: &str, measures: &Measures) -> String {
    let Measures { rows, cols, .. } = measures;
    let statistics = measures.statistics();
    let counts = measures.counts();
    let unit = match measures.scale {
        Scale::Cells => "cell",
        Scale::Rooms => "room",
    };
    let reachable = if counts.cut_off == 0 {
        "yes".into()
    } else if counts.goals == 0 {
        "no, there is no goal".into()
    } else {
        format!("no, {} cut off", plural(counts.cut_off, unit))
    };

    let mut text = heading(&terminal::escape(file));
    let mut add = |name: &str, value: String| text += &format!("  {name:<15}{value}\n");
    add(
        "Size",
        format!("{rows} x {cols} {unit}s, {} open", counts.open),
    );
    add(
        "Perfect",
        if statistics.is_perfect() { "yes" } else { "no" }.into(),
    );
    add("Loops", statistics.loops().to_string());
    add("Components", statistics.components().to_string());
    add("Dead ends", statistics.dead_ends().to_string());
    add("Junctions", statistics.junctions().to_string());
    add("Goals", counts.goals.to_string());
    add("Reachable", reachable);
    if let Some(steps) = counts.farthest {
        let caveat = if measures.maze.moves() == Moves::Eight {
            ", none of them diagonal"
        } else {
            ""
        };
        add(
            "Farthest",
            format!("{} from a goal{caveat}", plural(steps, "step")),
        );
    }
    let route = measures.route_measures();
    for (name, value) in [
        ("Route steps", route.route_steps),
        ("Turns", route.turns),
        ("Decisions", route.decisions),
        ("Longest decoy", route.longest_decoy),
        ("Chokepoints", route.chokepoints),
    ] {
        if let Some(value) = value {
            add(name, value.to_string());
        }
    }
    if let Some(route) = measures.route() {
        let places: Vec<String> = route
            .iter()
            .map(|(row, col)| format!("{row},{col}"))
            .collect();
        add(
            "Route",
            format!("{}: {}", plural(route.len() - 1, "step"), places.join(" ")),
        );
    }
    text
}

/// The directions and the distances, each if it fits.
pub fn maps(measures: &Measures) -> String {
    let Some(farthest) = measures.counts().farthest else {
        return String::new();
    };
    if measures.maze.rows().max(measures.maze.cols()) as usize > MAX_SIDE {
        return "\nThe maze is too large to show here; try `-o heatmap.png` or `--json`.\n".into();
    }
    let mut text = format!("\n{}", directions(measures));
    let column_width = farthest.to_string().len() + 1;
    if measures.cols as usize * column_width <= MAX_SIDE {
        text += &format!("\n{}", distances(measures, column_width));
    }
    text
}

/// The walls between rooms are drawn too, and the doors left blank.
fn directions(measures: &Measures) -> String {
    let maze = &measures.maze;
    let mut text = heading("Directions");
    let arrows = measures.cell_arrows();
    for (row, arrows) in (0..).zip(arrows.chunks(maze.cols() as usize)) {
        let mut line = String::new();
        for (col, &arrow) in (0..).zip(arrows) {
            let cell = Cell::new(row, col);
            let is_door = measures.scale.from_cell(cell).is_none() && maze.is_open(cell);
            line.push(if is_door { ' ' } else { char::from(arrow) });
        }
        text += &format!("  {}\n", line.trim_end());
    }
    text
}

fn distances(measures: &Measures, column_width: usize) -> String {
    let mut text = heading("Distances");
    for row in 0..measures.rows {
        text.push(' ');
        for cell in measures.row(row) {
            let entry = match measures.steps(cell) {
                Some(steps) => steps.to_string(),
                None if measures.maze.is_open(cell) => "-".into(),
                None => "#".into(),
            };
            text += &format!("{entry:>column_width$}");
        }
        text.push('\n');
    }
    text
}

fn heading(title: &str) -> String {
    Stream::Stdout.paint(terminal::BOLD, title) + "\n"
}
