//! A figure as a whole file.

use mdl_core::internal::used_terrains;
use mdl_core::{Color, Maze, Moves, Terrain, TerrainId, Wrap};
use mdl_render::FigureParts;
use mdl_syntax::settings::{Key, Scope, Version};
use mdl_syntax::style::{Stroke, Style};
use mdl_syntax::value::enquote;

use super::{Unwritable, chain, chain_bytes, check_size, color, paths, rows, shade, terrain};
use crate::Figure;
use mdl_render::Look;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Rows,
    Paths,
}

/// The figure's text, in version 1.0 where that can hold it, or why there is none. Sprites have no name to write.
pub fn text(figure: &Figure, method: Method) -> Result<String, Unwritable> {
    let maze = &with_letters(figure)?;
    let settings = settings(figure, maze);
    let is_new = maze.exits().len() > 1
        || figure
            .trails()
            .iter()
            .any(|trail| trail.style != Style::default())
        || !figure.shades().is_empty()
        || settings
            .iter()
            .any(|(key, _)| key.info().scope == Scope::Since(Version::V1_1));
    let mut text = format!("[version:{}]\n", if is_new { "1.1" } else { "1.0" });
    let mut add = |line: String| text.extend([&line, "\n"]);
    settings
        .into_iter()
        .for_each(|(key, value)| add(format!("[{}:{value}]", key.name())));
    match method {
        Method::Rows => rows(maze).for_each(&mut add),
        Method::Paths => paths(maze)
            .ok_or("paths cannot lay terrain; write rows instead".to_owned())?
            .into_iter()
            .for_each(&mut add),
    }
    for set in figure.shades() {
        add(shade(
            &paint(
                set.color,
                &Style {
                    label: set.label.clone(),
                    ..Style::default()
                },
            ),
            set.cells.iter().copied(),
        ));
    }
    let trails = figure
        .trails()
        .iter()
        .map(|trail| (paint(trail.color, &trail.style), trail));
    if !figure.trails().is_empty() {
        let bytes = trails
            .clone()
            .map(|(paint, trail)| paint.len() as u64 + chain_bytes(maze, trail.step_count()));
        check_size(text.len() as u64 + bytes.sum::<u64>())?;
    }
    text.extend(trails.map(|(paint, trail)| chain(&paint, trail.cells(maze)) + "\n"));
    Ok(text)
}

fn paint(ink: Color, style: &Style) -> String {
    let stroke = match style.stroke {
        Stroke::Solid => "",
        Stroke::Dashed => " dashed",
        Stroke::Dotted => " dotted",
    };
    let label = style
        .label
        .as_deref()
        .map(|label| format!(" {}", enquote(label)))
        .unwrap_or_default();
    [
        color(ink).as_str(),
        stroke,
        if style.arrows { " arrows" } else { "" },
        &label,
    ]
    .concat()
}

/// The maze with only the terrains that it uses, each with a colour and an MDL letter: its own where that is free.
fn with_letters(figure: &Figure) -> Result<Maze, String> {
    let old = figure.maze();
    let mut kinds = used_terrains(old);
    kinds.retain(|(id, _)| ![TerrainId::WALL, TerrainId::PATH].contains(id));
    let mut free: Vec<char> = ('a'..='z')
        .filter(|letter| !matches!(letter, 'w' | 'p'))
        .collect();
    if kinds.len() > free.len() {
        return Err(format!(
            "the maze has {} kinds of terrain, and MDL has letters for {}",
            kinds.len(),
            free.len()
        ));
    }
    let keep = |(_, terrain): &(_, Terrain)| {
        let own = terrain.symbol()?.to_ascii_lowercase();
        Some(free.remove(free.iter().position(|&letter| letter == own)?))
    };
    let kept: Vec<Option<char>> = kinds.iter().map(keep).collect();

    let mut maze = Maze::new(old.rows(), old.cols()).map_err(|error| error.to_string())?;
    let mut ids = [TerrainId::WALL; 256];
    ids[TerrainId::PATH.index()] = TerrainId::PATH;
    for ((id, terrain), letter) in kinds.into_iter().zip(kept) {
        let terrain = terrain
            .with_symbol(letter.unwrap_or_else(|| free.remove(0)))
            .with_color(figure.look().color_of(terrain));
        ids[id.index()] = maze
            .add_terrain(terrain)
            .map_err(|error| error.to_string())?;
    }
    for row in 0..old.rows() {
        maze.row_mut(row)
            .iter_mut()
            .zip(old.row(row))
            .for_each(|(new, old)| *new = ids[old.index()]);
    }
    maze.set_wrap(old.wrap());
    maze.set_moves(old.moves());
    maze.set_entrance(old.entrance());
    maze.set_exits(old.exits().to_vec());
    Ok(maze)
}

/// What is required, and what differs from its default.
fn settings(figure: &Figure, maze: &Maze) -> Vec<(Key, String)> {
    let list = |items: Vec<String>| Some(items.join(",")).filter(|text| !text.is_empty());
    let wrap = match maze.wrap() {
        Wrap::None => None,
        Wrap::Horizontal => Some("horizontal"),
        Wrap::Vertical => Some("vertical"),
        Wrap::Both => Some("both"),
    };
    let facts = [
        (Key::Size, Some(format!("{},{}", maze.rows(), maze.cols()))),
        (Key::Unit, Some(figure.look().unit.to_string())),
        (Key::Entrance, maze.entrance().map(|cell| cell.to_string())),
        (
            Key::Exit,
            list(maze.exits().iter().map(ToString::to_string).collect()),
        ),
        (
            Key::CurrentPosition,
            figure.position().map(|cell| cell.to_string()),
        ),
        (Key::Wrap, wrap.map(Into::into)),
        (
            Key::Moves,
            (maze.moves() == Moves::Eight).then(|| "8".into()),
        ),
    ];
    let looks = look_settings(figure.look())
        .into_iter()
        .zip(look_settings(&Look::default()));
    let terrains = maze
        .terrains()
        .filter_map(|(_, kind)| Some((Key::Terrain, terrain(kind)?)));
    (facts
        .into_iter()
        .filter_map(|(key, value)| Some((key, value?))))
    .chain(
        looks
            .filter(|(own, default)| own != default)
            .map(|(own, _)| own),
    )
    .chain(terrains)
    .chain(
        figure
            .maze()
            .actors()
            .iter()
            .map(|actor| (Key::Actor, format!("{},{}", actor.kind.name(), actor.cell))),
    )
    .collect()
}

fn look_settings(look: &Look) -> Vec<(Key, String)> {
    vec![
        (
            Key::PlaceholderChar,
            enquote(&String::from_iter(look.placeholder_chars)),
        ),
        (
            Key::PlaceholderInt,
            look.placeholder_ints.map(|int| int.to_string()).join(","),
        ),
        (Key::PathColor, color(look.path_color)),
        (Key::WallColor, color(look.wall_color)),
        (Key::PositionColor, color(look.position_color)),
        (Key::GridColor, color(look.grid_color)),
        (Key::ShowGrid, look.show_grid.to_string()),
        (Key::ShowIndices, look.show_indices.to_string()),
        (Key::Margin, look.margin.to_string()),
        (Key::ShowEndpoints, look.show_endpoints.to_string()),
        (Key::Style, if look.thin { "thin" } else { "blocks" }.into()),
    ]
}
