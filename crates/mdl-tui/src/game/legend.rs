//! The legend beside the board: who is how far from a castle, and what the tiles mean.

use mdl_core::{ActorKind, Color};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};

use super::portrait::{CASTLE, Portrait, STRONG_WALL};
use super::rules::Round;
use super::walker::{Feat, Walker};
use crate::Palette;
use crate::tile::Tile;

pub const WIDTH: u16 = 25;

pub fn legend(round: &Round, palette: Palette) -> Text<'static> {
    let steps_to_go = |walker: &Walker| round.distances().steps(walker.cell).unwrap_or_default();
    let mut lines = vec![Line::from(format!("{:>24}", "steps to go")).dim()];

    // Of each kind of character, the one nearest a castle.
    for &kind in ActorKind::ALL {
        let of_kind = round.walkers().iter().filter(|walker| walker.kind == kind);
        let Some(nearest) = of_kind.min_by_key(|walker| steps_to_go(walker)) else {
            continue;
        };
        let portrait = Portrait::of(kind);
        let label = format!(" {:<13}{:>6}", kind.name(), steps_to_go(nearest));
        lines.push(entry(portrait.tile, label.bold(), palette));
        lines.push(match news(nearest) {
            Some(news) => Line::from(format!("     {news}")),
            None => Line::from(format!("     {}", portrait.rule)).dim(),
        });
    }

    lines.extend([
        Line::default(),
        entry(CASTLE, " castle".into(), palette),
        entry(Tile::WALL, " wall".into(), palette),
        entry(STRONG_WALL, " strong wall".into(), palette),
        Line::default(),
        Line::from("  s routes  f find leader").dim(),
        Line::from("  the wheel scrolls").dim(),
    ]);
    lines.into()
}

fn entry(tile: Tile, label: Span<'static>, palette: Palette) -> Line<'static> {
    let style = Style::new()
        .fg(palette.color(Color::BLACK))
        .bg(palette.color(tile.color));
    let swatch = Span::styled(String::from_iter(palette.text(tile)), style);
    Line::from(vec!["  ".into(), swatch, label])
}

/// What was special about the character's last step.
fn news(walker: &Walker) -> Option<String> {
    match walker.feat {
        Feat::Walked => None,
        Feat::Accelerated => Some(format!("now at {}%!", walker.speed)),
        Feat::Jumped => Some("jumped a wall!".into()),
        Feat::Teleported => Some("teleported!".into()),
        Feat::Shivered => Some("shivers".into()),
        Feat::Strayed => Some("took a wrong turn".into()),
    }
}
