//! Chooses the settings that a figure's file needs.

use mdl_core::{Maze, Moves, Wrap};
use mdl_render::{Figure, FigureParts, Look};
use mdl_syntax::settings::Key;
use mdl_syntax::value::enquote;

use super::lines::{color, terrain};

/// Each setting that is required or differs from its default, with its value. `maze` is the
/// figure's maze with MDL's letters.
pub(super) fn settings(figure: &Figure, maze: &Maze) -> Vec<(Key, String)> {
    let mut settings = vec![
        (Key::Size, format!("{},{}", maze.rows(), maze.cols())),
        (Key::Unit, figure.look().unit.to_string()),
    ];
    if let Some(entrance) = maze.entrance() {
        settings.push((Key::Entrance, entrance.to_string()));
    }
    if !maze.exits().is_empty() {
        let exits: Vec<String> = maze.exits().iter().map(ToString::to_string).collect();
        settings.push((Key::Exit, exits.join(",")));
    }
    if let Some(position) = figure.position() {
        settings.push((Key::CurrentPosition, position.to_string()));
    }
    match maze.wrap() {
        Wrap::None => {}
        Wrap::Horizontal => settings.push((Key::Wrap, "horizontal".into())),
        Wrap::Vertical => settings.push((Key::Wrap, "vertical".into())),
        Wrap::Both => settings.push((Key::Wrap, "both".into())),
    }
    if maze.moves() == Moves::Eight {
        settings.push((Key::Moves, "8".into()));
    }

    let defaults = look_settings(&Look::default());
    for setting in look_settings(figure.look()) {
        if !defaults.contains(&setting) {
            settings.push(setting);
        }
    }
    for (_, kind) in maze.terrains() {
        if let Some(value) = terrain(kind) {
            settings.push((Key::Terrain, value));
        }
    }
    for actor in figure.maze().actors() {
        settings.push((Key::Actor, format!("{},{}", actor.kind.name(), actor.cell)));
    }
    settings
}

fn look_settings(look: &Look) -> Vec<(Key, String)> {
    let characters = String::from_iter(look.placeholder_chars);
    let integers = look.placeholder_ints.map(|integer| integer.to_string());
    let style = if look.thin { "thin" } else { "blocks" };
    vec![
        (Key::PlaceholderChar, enquote(&characters)),
        (Key::PlaceholderInt, integers.join(",")),
        (Key::PathColor, color(look.path_color)),
        (Key::WallColor, color(look.wall_color)),
        (Key::PositionColor, color(look.position_color)),
        (Key::GridColor, color(look.grid_color)),
        (Key::ShowGrid, look.show_grid.to_string()),
        (Key::ShowIndices, look.show_indices.to_string()),
        (Key::Margin, look.margin.to_string()),
        (Key::ShowEndpoints, look.show_endpoints.to_string()),
        (Key::Style, style.into()),
    ]
}
