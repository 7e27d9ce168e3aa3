//! The brushes that the page offers for a maze.

use mdl_core::{ActorKind, Color};
use mdl_ide::paint::{Brush, NamedBrush, brushes};
use mdl_render::{Figure, FigureParts, Look};

use crate::reply::BrushButton;

pub fn buttons(figure: &Figure) -> Vec<BrushButton> {
    let button = |named: NamedBrush| BrushButton {
        color: color_of(&named, figure.look()).map(|color| color.to_string()),
        single: named.brush.is_marker(),
        id: named.id,
        label: named.label,
    };
    brushes(figure.maze()).into_iter().map(button).collect()
}

pub fn by_id(figure: &Figure, id: &str) -> Option<Brush> {
    let mut all = brushes(figure.maze()).into_iter();
    Some(all.find(|named| named.id == id)?.brush)
}

/// The colour of a character's badge and route. Each is dark enough for white letters, and unlike
/// those of the entrance and the exit.
pub fn character_color(kind: ActorKind) -> Color {
    match kind {
        ActorKind::Speedy => Color::rgb(0, 102, 204),
        ActorKind::Accelerator => Color::rgb(184, 106, 0),
        ActorKind::Parkour => Color::rgb(0, 132, 140),
        ActorKind::Teleporter => Color::rgb(122, 79, 214),
        _ => Color::rgb(184, 61, 148),
    }
}

fn color_of(named: &NamedBrush, look: &Look) -> Option<Color> {
    match named.brush {
        Brush::Path => Some(look.path_color),
        Brush::Wall => Some(look.wall_color),
        Brush::Actor(kind) => Some(character_color(kind)),
        _ => named.terrain?.color(),
    }
}
