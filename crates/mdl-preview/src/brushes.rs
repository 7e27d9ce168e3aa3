//! The brushes that the page offers for a maze.

use mdl_core::{ActorKind, Color};
use mdl_ide::paint::{Brush, palette};
use mdl_render::{Figure, FigureParts};

use crate::reply::BrushButton;

struct Choice {
    brush: Brush,
    button: BrushButton,
}

pub fn buttons(figure: &Figure) -> Vec<BrushButton> {
    let choices = choices(figure);
    choices.into_iter().map(|choice| choice.button).collect()
}

pub fn by_id(figure: &Figure, id: &str) -> Option<Brush> {
    let choice = choices(figure)
        .into_iter()
        .find(|choice| choice.button.id == id)?;
    Some(choice.brush)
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

/// In the order of the page's list.
fn choices(figure: &Figure) -> Vec<Choice> {
    let look = figure.look();
    let mut choices = vec![
        Choice::new(Brush::Path, "path", "Path").with_color(look.path_color),
        Choice::new(Brush::Wall, "wall", "Wall").with_color(look.wall_color),
    ];

    for terrain in palette(figure.maze()) {
        let Some(letter) = terrain.symbol() else {
            continue;
        };
        let label = match terrain.cost() {
            Some(cost) => format!("Terrain {letter}, cost {cost}"),
            None => format!("Strong wall {letter}"),
        };
        let mut choice = Choice::new(Brush::Terrain(letter), &format!("terrain:{letter}"), &label);
        if let Some(color) = terrain.color() {
            choice = choice.with_color(color);
        }
        choices.push(choice);
    }

    choices.push(Choice::new(Brush::Entrance, "entrance", "Entrance"));
    choices.push(Choice::new(Brush::Exit, "exit", "Exit"));
    choices.push(Choice::new(Brush::ExtraExit, "extra-exit", "Another exit"));
    for &kind in ActorKind::ALL {
        let id = format!("actor:{}", kind.name());
        let choice = Choice::new(Brush::Actor(kind), &id, &capitalized(kind.name()));
        choices.push(choice.with_color(character_color(kind)));
    }
    choices.push(Choice::new(Brush::Erase, "erase", "Erase markers"));
    choices
}

impl Choice {
    fn new(brush: Brush, id: &str, label: &str) -> Self {
        let places_a_marker = matches!(
            brush,
            Brush::Entrance | Brush::Exit | Brush::ExtraExit | Brush::Actor(_)
        );
        let button = BrushButton {
            id: id.into(),
            label: label.into(),
            color: None,
            single: places_a_marker,
        };
        Self { brush, button }
    }

    fn with_color(mut self, color: Color) -> Self {
        self.button.color = Some(color.to_string());
        self
    }
}

fn capitalized(name: &str) -> String {
    let (initial, rest) = name.split_at(1);
    initial.to_uppercase() + rest
}
