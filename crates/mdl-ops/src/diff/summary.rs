//! A difference in words.

use mdl_core::Cell;
use mdl_syntax::text::{list, plural};

use super::difference::{Difference, Side};

/// More cells than this are only counted.
const MOST_NAMED: usize = 5;

impl Difference<'_> {
    /// A line for each thing that differs, and then the route and the loops.
    pub fn summary(&self) -> Vec<String> {
        if self.is_same() {
            return vec!["The mazes are the same".into()];
        }
        let mut lines = Vec::new();
        let lists = [
            ("opened", &self.opened),
            ("closed", &self.closed),
            ("terrain", &self.changed),
        ];
        for (name, cells) in lists.into_iter().filter(|(_, cells)| !cells.is_empty()) {
            let mut line = format!("{name}: {}", plural(cells.len(), "cell"));
            if cells.len() <= MOST_NAMED {
                line += &format!(", {}", list(cells, "and"));
            }
            lines.push(line);
        }

        type Describe = fn(&Side) -> String;
        let properties: [(&str, Describe); 6] = [
            ("size", size),
            ("entrance", |side| cells(side.maze.entrance())),
            ("exits", |side| cells(side.exits())),
            ("characters", characters),
            ("wrap", |side| {
                format!("{:?}", side.maze.wrap()).to_lowercase()
            }),
            ("moves", |side| {
                side.maze.moves().directions().len().to_string()
            }),
        ];
        for (name, describe) in properties {
            let [old, new] = [&self.old, &self.new].map(describe);
            if old != new {
                lines.push(format!("{name}: {old} -> {new}"));
            }
        }
        lines.push(format!(
            "route: {} -> {}",
            route(&self.old),
            route(&self.new)
        ));
        lines.push(format!("loops: {} -> {}", self.old.loops, self.new.loops));
        lines
    }
}

fn size(side: &Side) -> String {
    format!("{}x{}", side.maze.rows(), side.maze.cols())
}

fn cells(cells: impl IntoIterator<Item = Cell>) -> String {
    or_none(cells.into_iter().map(|cell| cell.to_string()).collect())
}

fn characters(side: &Side) -> String {
    let all = side.characters().into_iter();
    or_none(
        all.map(|(cell, name)| format!("{name} at {cell}"))
            .collect(),
    )
}

fn or_none(items: Vec<String>) -> String {
    if items.is_empty() {
        return "none".into();
    }
    items.join(", ")
}

fn route(side: &Side) -> String {
    let Some(route) = &side.route else {
        return "none".into();
    };
    let steps = plural(route.steps(), "step");
    if route.cost() == route.steps() as f64 {
        return steps;
    }
    format!("{steps} at cost {}", (route.cost() * 100.0).round() / 100.0)
}
