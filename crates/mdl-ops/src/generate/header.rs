//! The settings of a generated file: those of its config, in spellings that the Java compiler
//! reads.

use mdl_compiler::internal::{Settings, write};
use mdl_core::{Cell, Maze, Terrain};
use mdl_syntax::settings::{Key, Scope, Version};
use mdl_syntax::tree::Item;
use mdl_syntax::value::Value;
use mdl_syntax::{Line, Source, format};

/// Every generated file has these, whether its config does or not.
const ALWAYS_WRITTEN: [Key; 5] = [
    Key::Size,
    Key::Unit,
    Key::OutputMode,
    Key::Entrance,
    Key::Exit,
];

struct Header<'a> {
    settings: &'a Settings,
    maze: &'a Maze,
    /// Only then are comments and colour names kept, as the Java compiler rejects them.
    is_version_1_1: bool,
}

/// `added` is a terrain of the maze that the config lacks.
pub fn header(config: &Source, settings: &Settings, maze: &Maze, added: Option<Terrain>) -> String {
    let header = Header {
        settings,
        maze,
        is_version_1_1: added.is_some() || needs_version_1_1(settings, maze),
    };
    let mut lines = Vec::new();
    for (number, line) in config.numbered() {
        lines.extend(header.copy(number, line));
    }
    while lines.last().is_some_and(String::is_empty) {
        lines.pop();
    }
    for key in ALWAYS_WRITTEN {
        let is_in_config = settings.all(key).iter().any(|given| given.number.is_some());
        if !is_in_config {
            lines.extend(header.respelled(key));
        }
    }
    if let Some(value) = added.and_then(write::terrain) {
        lines.push(format!("[{}:{value}]", Key::Terrain.name()));
    }
    format::format(&Source::parse(&lines.join("\n")))
}

fn needs_version_1_1(settings: &Settings, maze: &Maze) -> bool {
    let is_given_and_new = |&key: &Key| {
        key.info().scope == Scope::Since(Version::V1_1) && settings.last(key).is_some()
    };
    settings.version() == Some(Version::V1_1)
        || maze.exits().len() > 1
        || Key::ALL.iter().any(is_given_and_new)
}

impl Header<'_> {
    /// A line of the config as the maze gets it. `None` leaves it out.
    fn copy(&self, number: u32, line: &Line) -> Option<String> {
        let comment = match line.comment() {
            Some(comment) if self.is_version_1_1 => line.slice(comment),
            _ => "",
        };
        let Item::Setting(setting) = &line.item else {
            let is_dropped_comment = line.comment().is_some() && !self.is_version_1_1;
            return if is_dropped_comment {
                None
            } else {
                Some(comment.to_owned())
            };
        };

        let key = setting.key?;
        let is_given_again = self
            .settings
            .all(key)
            .iter()
            .any(|given| given.number > Some(number));
        if key.info().scope == Scope::Generator || (is_given_again && !key.is_repeatable()) {
            return None;
        }
        let code = self
            .respelled(key)
            .unwrap_or_else(|| line.slice(line.code).to_owned());
        Some(format!("{code} {comment}"))
    }

    /// The setting's line, if it is not simply copied from the config.
    fn respelled(&self, key: Key) -> Option<String> {
        let value = match (key, self.settings.value(key)) {
            (Key::Version, _) if self.is_version_1_1 => "1.1".to_owned(),
            (Key::Version, _) => "1.0".to_owned(),
            (Key::Size, _) => format!("{},{}", self.maze.rows(), self.maze.cols()),
            (Key::Entrance, _) => cell_list(self.maze.entrance().as_slice()),
            (Key::Exit, _) => cell_list(self.maze.exits()),
            (Key::Unit, None) => key.info().default?.to_owned(),
            (Key::OutputMode, _) => self.settings.output_mode().name().to_owned(),
            (_, Some(&Value::Color(color))) if !self.is_version_1_1 => write::color(color),
            _ => return None,
        };
        Some(format!("[{}:{value}]", key.name()))
    }
}

fn cell_list(cells: &[Cell]) -> String {
    let cells: Vec<String> = cells.iter().map(Cell::to_string).collect();
    cells.join(",")
}
