//! The game's picture: the score, the board, the legend and the keys.

use std::collections::HashSet;
use std::iter;

use mdl_core::{ActorKind, Cell, Color, TerrainId};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Wrap};

use super::screen::{Clock, GameScreen, Origin};
use super::walker::{Feat, Walker};
use crate::Palette;
use crate::board::Tile;

const LEGEND_WIDTH: u16 = 25;
/// A narrower terminal gives all its room to the board.
const WIDTH_FOR_LEGEND: u16 = 60;

const CASTLE: Tile = Tile::labelled(Color::rgb(0xff, 0xd7, 0x00), ['/', '\\']);
const STRONG_WALL: Tile = Tile::filled(Color::rgb(0x87, 0x5f, 0x5f), ['▓'; 2]);
const CURSOR: Color = Color::rgb(0x00, 0x5f, 0xd7);

/// A character's tile, and its rule in a few words.
fn portrait(kind: ActorKind) -> (Tile, &'static str) {
    let (color, text, rule) = match kind {
        ActorKind::Speedy => (Color::rgb(0xff, 0x5f, 0x5f), ['S', 'p'], "always fast"),
        ActorKind::Accelerator => (Color::rgb(0xff, 0xaf, 0x5f), ['A', 'c'], "gains speed"),
        ActorKind::Parkour => (Color::rgb(0x5f, 0xd7, 0x87), ['P', 'a'], "jumps walls"),
        ActorKind::Teleporter => (Color::rgb(0xd7, 0x87, 0xff), ['T', 'e'], "teleports"),
        _ => (
            Color::rgb(0x5f, 0xd7, 0xff),
            ['S', 'c'],
            "takes wrong turns",
        ),
    };
    (Tile::labelled(color, text), rule)
}

pub(super) fn draw(game: &mut GameScreen, frame: &mut Frame) {
    let (line, notice_lines) = (
        Constraint::Length(1),
        Constraint::Length(notice_height(frame.area())),
    );
    let [top, middle, notice_area, keys_area] =
        Layout::vertical([line, Constraint::Fill(1), notice_lines, line]).areas(frame.area());
    let legend_width = if middle.width >= WIDTH_FOR_LEGEND {
        LEGEND_WIDTH
    } else {
        0
    };
    let board_width =
        (game.round.maze().cols() * 2).min((middle.width - legend_width).into()) as u16;
    let columns =
        Layout::horizontal([board_width, legend_width]).flex(ratatui::layout::Flex::Center);
    let [board_area, legend_area] = columns.areas(middle);
    draw_board(game, board_area, frame);
    let legend = legend(game);
    let legend_height = Constraint::Length(legend.height() as u16);
    frame.render_widget(legend, legend_area.centered_vertically(legend_height));
    frame.render_widget(score(game, top.width).centered(), top);
    frame.render_widget(
        Paragraph::new(notice(game))
            .centered()
            .wrap(Wrap { trim: false }),
        notice_area,
    );
    frame.render_widget(keys(game, keys_area.width).centered(), keys_area);
}

fn draw_board(game: &mut GameScreen, area: Rect, frame: &mut Frame) {
    let GameScreen {
        round,
        board,
        cursor,
        shows_routes,
        ..
    } = game;
    let (maze, distances) = (round.maze(), round.distances());
    let mut routes = HashSet::new();
    for walker in round.walkers().iter().filter(|_| *shows_routes) {
        let ahead = |&cell: &Cell| maze.step(cell, distances.direction(cell)?);
        // Routes that meet go on together.
        iter::successors(Some(walker.cell), ahead).all(|cell| routes.insert(cell));
    }
    board.draw(maze, area, frame.buffer_mut(), |cell, ground| {
        let here = round
            .walkers()
            .iter()
            .filter(|walker| walker.cell == cell)
            .map(|walker| portrait(walker.kind).0);
        if let Some(tile) =
            here.reduce(|first, _| Tile::labelled(first.color, [first.text[0], '+']))
        {
            return if cell == *cursor {
                Tile::labelled(tile.color, ['[', tile.text[0]])
            } else {
                tile
            };
        }
        let is_castle = distances.steps(cell) == Some(0);
        let tile = if is_castle {
            CASTLE
        } else if routes.contains(&cell) {
            Tile::labelled(ground.color, ['·', ' '])
        } else if !maze.is_open(cell) && maze.get(cell) != TerrainId::WALL {
            STRONG_WALL
        } else {
            ground
        };
        match cell == *cursor {
            true if is_castle || !maze.is_open(cell) => Tile::labelled(tile.color, ['[', ']']),
            true => Tile::labelled(CURSOR, ['[', ']']),
            false => tile,
        }
    });
}

fn legend(game: &GameScreen) -> Text<'static> {
    let entry = |tile: Tile, name: Span<'static>| {
        Line::from(vec!["  ".into(), swatch(tile, game.board.palette), name])
    };
    let mut lines = Vec::new();
    for &kind in ActorKind::ALL {
        let steps = |walker: &Walker| {
            game.round
                .distances()
                .steps(walker.cell)
                .unwrap_or_default()
        };
        let of_kind = game
            .round
            .walkers()
            .iter()
            .filter(|walker| walker.kind == kind);
        let Some(nearest) = of_kind.min_by_key(|walker| steps(walker)) else {
            continue;
        };
        let (tile, rule) = portrait(kind);
        lines.push(entry(
            tile,
            format!(" {:<13}{:>6}", kind.name(), steps(nearest)).bold(),
        ));
        lines.push(match news(nearest) {
            Some(news) => Line::from(format!("     {news}")),
            None => Line::from(format!("     {rule}")).dim(),
        });
    }
    lines.insert(0, Line::from(format!("{:>24}", "steps to go")).dim());
    lines.push(Line::default());
    let scenery = [
        (CASTLE, " castle"),
        (Tile::WALL, " wall"),
        (STRONG_WALL, " strong wall"),
    ];
    lines.extend(scenery.map(|(tile, name)| entry(tile, name.into())));
    lines.push(Line::default());
    lines.extend(
        ["  s routes  f find leader", "  the wheel scrolls"].map(|hint| Line::from(hint).dim()),
    );
    lines.into()
}

fn news(walker: &Walker) -> Option<String> {
    Some(match walker.feat {
        Feat::Walked => return None,
        Feat::Accelerated => format!("now at {}%!", walker.speed),
        Feat::Jumped => "jumped a wall!".into(),
        Feat::Teleported => "teleported!".into(),
        Feat::Shivered => "shivers".into(),
        Feat::Strayed => "took a wrong turn".into(),
    })
}

fn swatch(tile: Tile, palette: Palette) -> Span<'static> {
    let text = if tile.is_labelled || palette == Palette::Plain {
        tile.text
    } else {
        [' '; 2]
    };
    Span::styled(
        String::from_iter(text),
        Style::new()
            .fg(palette.color(Color::BLACK))
            .bg(palette.color(tile.color)),
    )
}

fn score(game: &GameScreen, width: u16) -> Line<'static> {
    let parts = [
        format!("Held {:.1} s", game.round.score().as_secs_f64()).bold(),
        format!("   Best {:.1} s", game.best().as_secs_f64()).into(),
        format!("   Seed {}", game.seed).dim(),
        format!("   {}", game.cursor).dim(),
    ];
    fitting(parts.map(Line::from), width)
}

/// Room for the longest notice whichever is shown, so that the board does not move under the mouse.
fn notice_height(screen: Rect) -> u16 {
    let lines = match screen.width {
        66.. => 1,
        40.. => 2,
        28.. => 3,
        _ => 4,
    };
    lines.min(screen.height / 4).max(1)
}

fn notice(game: &GameScreen) -> Line<'static> {
    let alarm = Style::new()
        .bold()
        .fg(game.board.palette.color(Color::rgb(0xff, 0x5f, 0x5f)));
    match (game.round.arrived(), &game.refusal, game.clock) {
        (Some(walker), ..) => {
            let text = format!(
                " Game over: the {} reached a castle. r restarts ",
                walker.kind.name()
            );
            Span::styled(text, alarm.reversed()).into()
        }
        (_, Some(refusal), _) => Line::styled(refusal.clone(), alarm),
        (_, _, Clock::Ready) => {
            "Keep them from the castle. Your first wall, or p, starts the clock".into()
        }
        (_, _, Clock::Paused) => " Paused: p resumes ".bold().reversed().into(),
        (_, _, Clock::Running) => Line::default(),
    }
}

fn keys(game: &GameScreen, width: u16) -> Line<'static> {
    let leave = match game.origin {
        Origin::Viewer => Some(("g", "viewer")),
        Origin::Generated => Some(("n", "new level")),
        Origin::File => None,
    };
    let keys = [
        ("q", "quit"),
        ("click/space", "wall"),
        ("arrows", "move"),
        ("p", "pause"),
        ("r", "restart"),
    ];
    let hint =
        |(key, action)| Line::from(vec![format!(" {key}").bold(), format!(" {action} ").dim()]);
    fitting(keys.into_iter().chain(leave).map(hint), width)
}

/// As many whole parts as fit. The most needed come first.
fn fitting(parts: impl IntoIterator<Item = Line<'static>>, width: u16) -> Line<'static> {
    let mut line = Line::default();
    for part in parts {
        if line.width() + part.width() <= width.into() {
            line.extend(part);
        }
    }
    line
}
