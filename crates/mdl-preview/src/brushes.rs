use mdl_compiler::Figure;
use mdl_core::{ActorKind, Color};
use mdl_ide::paint::{Brush, palette};
use mdl_render::FigureParts;
use serde_json::{Value, json};

struct Entry {
    id: String,
    label: String,
    color: Option<Color>,
    brush: Brush,
}

/// Of a character's badge and route: dark enough for white letters, and unlike the entrance's and the exit's.
pub fn character_color(kind: ActorKind) -> Color {
    match kind {
        ActorKind::Speedy => Color::rgb(0, 102, 204),
        ActorKind::Accelerator => Color::rgb(184, 106, 0),
        ActorKind::Parkour => Color::rgb(0, 132, 140),
        ActorKind::Teleporter => Color::rgb(122, 79, 214),
        _ => Color::rgb(184, 61, 148),
    }
}

fn entries(figure: &Figure) -> Vec<Entry> {
    let look = figure.look();
    let entry = |id: &str, label: &str, color, brush| Entry {
        id: id.into(),
        label: label.into(),
        color,
        brush,
    };
    let mut entries = vec![
        entry("path", "Path", Some(look.path_color), Brush::Path),
        entry("wall", "Wall", Some(look.wall_color), Brush::Wall),
    ];
    entries.extend(palette(figure.maze()).into_iter().filter_map(|terrain| {
        let letter = terrain.symbol()?;
        let label = terrain
            .cost()
            .map_or(format!("Strong wall {letter}"), |cost| {
                format!("Terrain {letter}, cost {cost}")
            });
        Some(entry(
            &format!("terrain:{letter}"),
            &label,
            terrain.color(),
            Brush::Terrain(letter),
        ))
    }));
    entries.extend([
        entry("entrance", "Entrance", None, Brush::Entrance),
        entry("exit", "Exit", None, Brush::Exit),
        entry("extra-exit", "Another exit", None, Brush::ExtraExit),
    ]);
    let actor = |&kind: &ActorKind| {
        let (initial, rest) = kind.name().split_at(1);
        let label = initial.to_uppercase() + rest;
        entry(
            &format!("actor:{}", kind.name()),
            &label,
            Some(character_color(kind)),
            Brush::Actor(kind),
        )
    };
    entries.extend(ActorKind::ALL.iter().map(actor));
    entries.push(entry("erase", "Erase markers", None, Brush::Erase));
    entries
}

pub fn describe(figure: &Figure) -> Vec<Value> {
    let describe = |Entry {
                        id,
                        label,
                        color,
                        brush,
                    }| {
        let single = matches!(
            brush,
            Brush::Entrance | Brush::Exit | Brush::ExtraExit | Brush::Actor(_)
        );
        json!({ "id": id, "label": label, "color": color.map(|color| color.to_string()), "single": single })
    };
    entries(figure).into_iter().map(describe).collect()
}

pub fn by_id(figure: &Figure, id: &str) -> Option<Brush> {
    entries(figure)
        .into_iter()
        .find(|entry| entry.id == id)
        .map(|entry| entry.brush)
}
