//! The settings of a generated file: those of its config, in spellings that the Java compiler reads.

use mdl_compiler::internal::{Settings, write};
use mdl_core::{Cell, Maze};
use mdl_syntax::settings::{Key, Scope, Version};
use mdl_syntax::tree::Item;
use mdl_syntax::value::Value;
use mdl_syntax::{Line, Source, format};

/// Comments are kept only in version 1.1, as the Java compiler rejects them.
pub fn header(source: &Source, settings: &Settings, maze: &Maze) -> String {
    let is_new = |&key: &Key| key.info().scope == Scope::Since(Version::V1_1) && settings.last(key).is_some();
    let is_1_1 = settings.version() == Some(Version::V1_1) || maze.exits().len() > 1 || Key::ALL.iter().any(is_new);
    let cells = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(",");
    let respelled = |key: Key| match (key, settings.value(key)) {
        (Key::Version, _) => Some(if is_1_1 { "1.1" } else { "1.0" }.to_owned()),
        (Key::Size, _) => Some(format!("{},{}", maze.rows(), maze.cols())),
        (Key::Entrance, _) => Some(cells(maze.entrance().as_slice())),
        (Key::Exit, _) => Some(cells(maze.exits())),
        (Key::Unit, None) => key.info().default.map(str::to_owned),
        (Key::OutputMode, _) => Some(settings.output_mode().name().to_owned()),
        (_, Some(&Value::Color(color))) if !is_1_1 => Some(write::color(color)),
        _ => None,
    };
    let setting = |key: Key| Some(format!("[{}:{}]", key.name(), respelled(key)?));
    let copy = |(number, line): (u32, &Line)| {
        let comment = line.comment().filter(|_| is_1_1).map_or("", |comment| line.slice(comment));
        let Item::Setting(given) = &line.item else {
            return (is_1_1 || line.comment().is_none()).then(|| comment.to_owned());
        };
        let wins = |key: Key| key.is_repeatable() || settings.all(key).iter().all(|given| given.number <= Some(number));
        let key = given.key.filter(|&key| key.info().scope != Scope::Generator && wins(key))?;
        Some(format!("{} {comment}", setting(key).unwrap_or_else(|| line.slice(line.code).to_owned())))
    };
    let mut lines: Vec<String> = source.numbered().filter_map(copy).collect();
    lines.truncate(lines.iter().rposition(|line| !line.is_empty()).map_or(0, |last| last + 1));
    let is_missing = |&key: &Key| settings.all(key).iter().all(|given| given.number.is_none());
    let needed = [Key::Size, Key::Unit, Key::OutputMode, Key::Entrance, Key::Exit];
    lines.extend(needed.into_iter().filter(is_missing).filter_map(setting));
    format::format(&Source::parse(&lines.join("\n")))
}
