//! The brushes to offer for a maze, and what they are called.

use mdl_core::{ActorKind, Maze, Terrain};
use mdl_syntax::text::capitalized;

use super::brush::Brush;
use super::palette::palette;

pub struct NamedBrush {
    pub brush: Brush,
    /// Such as `wall` or `terrain:g`.
    pub id: String,
    pub label: String,
    /// What a terrain brush lays.
    pub terrain: Option<Terrain>,
}

/// In the order to show them.
pub fn brushes(maze: &Maze) -> Vec<NamedBrush> {
    let named = |brush, id: &str, label: &str| NamedBrush {
        brush,
        id: id.into(),
        label: label.into(),
        terrain: None,
    };
    let mut brushes = vec![
        named(Brush::Path, "path", "Path"),
        named(Brush::Wall, "wall", "Wall"),
    ];
    for terrain in palette(maze) {
        let Some(letter) = terrain.symbol() else {
            continue;
        };
        brushes.push(NamedBrush {
            brush: Brush::Terrain(letter),
            id: format!("terrain:{letter}"),
            label: match terrain.cost() {
                Some(cost) => format!("Terrain {letter}, cost {cost}"),
                None => format!("Strong wall {letter}"),
            },
            terrain: Some(terrain),
        });
    }
    brushes.push(named(Brush::Entrance, "entrance", "Entrance"));
    brushes.push(named(Brush::Exit, "exit", "Exit"));
    brushes.push(named(Brush::ExtraExit, "extra-exit", "Another exit"));
    for &kind in ActorKind::ALL {
        let id = format!("actor:{}", kind.name());
        brushes.push(named(Brush::Actor(kind), &id, &capitalized(kind.name())));
    }
    brushes.push(named(Brush::Erase, "erase", "Erase markers"));
    brushes
}
