//! The game's picture: the score, the board, a notice and the keys.

use std::collections::HashSet;

use mdl_core::{Cell, Color, TerrainId};
use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

use super::legend::{self, legend};
use super::portrait::{CASTLE, CURSOR_COLOR, Portrait, STRONG_WALL};
use super::rules::Round;
use super::screen::{Clock, GameScreen, Origin};
use super::walker::step_ahead;
use crate::hint::{self, Hint, parts_that_fit};
use crate::tile::Tile;

/// A narrower terminal gives all its room to the board.
const MIN_WIDTH_FOR_LEGEND: u16 = 60;

const ALARM_COLOR: Color = Color::rgb(0xff, 0x5f, 0x5f);

/// The most needed come first.
const HINTS: &[Hint] = &[
    Hint::new("q", "quit"),
    Hint::new("click/space", "wall"),
    Hint::new("arrows", "move"),
    Hint::new("p", "pause"),
    Hint::new("r", "restart"),
];

pub(super) fn draw(game: &mut GameScreen, frame: &mut Frame) {
    let rows = Layout::vertical([
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(notice_height(frame.area())),
        Constraint::Length(1),
    ]);
    let [score_area, middle, notice_area, hints_area] = rows.areas(frame.area());

    frame.render_widget(score(game, score_area.width).centered(), score_area);
    draw_board_and_legend(game, middle, frame);
    let notice = Paragraph::new(notice(game))
        .centered()
        .wrap(Wrap { trim: false });
    frame.render_widget(notice, notice_area);
    frame.render_widget(hints(game, hints_area.width).centered(), hints_area);
}

fn draw_board_and_legend(game: &mut GameScreen, area: Rect, frame: &mut Frame) {
    let legend_width = if area.width >= MIN_WIDTH_FOR_LEGEND {
        legend::WIDTH
    } else {
        0
    };
    let maze_width = game.round.maze().cols() * 2;
    let board_width = maze_width.min(u32::from(area.width - legend_width)) as u16;
    let columns = Layout::horizontal([board_width, legend_width]).flex(Flex::Center);
    let [board_area, legend_area] = columns.areas(area);

    draw_board(game, board_area, frame);
    let legend = legend(&game.round, game.board.palette);
    let legend_height = Constraint::Length(legend.height() as u16);
    frame.render_widget(legend, legend_area.centered_vertically(legend_height));
}

fn draw_board(game: &mut GameScreen, area: Rect, frame: &mut Frame) {
    let round = &game.round;
    let routes = if game.shows_routes {
        route_cells(round)
    } else {
        HashSet::new()
    };
    let overlay = |cell, terrain| {
        let character = character_tile(round, cell);
        let tile = character.unwrap_or_else(|| scenery_tile(round, &routes, cell, terrain));
        if cell != game.cursor {
            tile
        } else if character.is_some() {
            Tile::labelled(tile.color, ['[', tile.text[0]])
        } else if round.is_castle(cell) || !round.maze().is_open(cell) {
            Tile::labelled(tile.color, ['[', ']'])
        } else {
            Tile::labelled(CURSOR_COLOR, ['[', ']'])
        }
    };
    game.board
        .draw(round.maze(), area, frame.buffer_mut(), overlay);
}

/// The cells on the characters' routes to the castles.
fn route_cells(round: &Round) -> HashSet<Cell> {
    let mut cells = HashSet::new();
    for walker in round.walkers() {
        let mut next = Some(walker.cell);
        while let Some(cell) = next {
            let is_new = cells.insert(cell);
            if !is_new {
                // Routes that meet go on together.
                break;
            }
            next = step_ahead(round.maze(), round.distances(), cell);
        }
    }
    cells
}

/// The first character on the cell, with a `+` if there are more.
fn character_tile(round: &Round, cell: Cell) -> Option<Tile> {
    let mut here = round.walkers().iter().filter(|walker| walker.cell == cell);
    let mut tile = Portrait::of(here.next()?.kind).tile;
    if here.next().is_some() {
        tile.text[1] = '+';
    }
    Some(tile)
}

fn scenery_tile(round: &Round, routes: &HashSet<Cell>, cell: Cell, terrain: Tile) -> Tile {
    let maze = round.maze();
    if round.is_castle(cell) {
        CASTLE
    } else if routes.contains(&cell) {
        Tile::labelled(terrain.color, ['·', ' '])
    } else if !maze.is_open(cell) && maze.get(cell) != TerrainId::WALL {
        STRONG_WALL
    } else {
        terrain
    }
}

fn score(game: &GameScreen, width: u16) -> Line<'static> {
    let parts = [
        format!("Held {:.1} s", game.round.score().as_secs_f64()).bold(),
        format!("   Best {:.1} s", game.best().as_secs_f64()).into(),
        format!("   Seed {}", game.seed).dim(),
        format!("   {}", game.cursor).dim(),
    ];
    parts_that_fit(parts.map(Line::from), width)
}

/// Room for the longest notice whichever is shown, so that the board stays still under the mouse.
fn notice_height(screen: Rect) -> u16 {
    let lines_needed = match screen.width {
        66.. => 1,
        40.. => 2,
        28.. => 3,
        _ => 4,
    };
    lines_needed.min(screen.height / 4).max(1)
}

fn notice(game: &GameScreen) -> Line<'static> {
    let alarm = Style::new()
        .bold()
        .fg(game.board.palette.color(ALARM_COLOR));
    if let Some(walker) = game.round.arrived() {
        let name = walker.kind.name();
        let text = format!(" Game over: the {name} reached a castle. r restarts ");
        return Span::styled(text, alarm.reversed()).into();
    }
    if let Some(refusal) = &game.refusal {
        return Line::styled(refusal.clone(), alarm);
    }
    match game.clock {
        Clock::Ready => "Keep them from the castle. Your first wall, or p, starts the clock".into(),
        Clock::Paused => " Paused: p resumes ".bold().reversed().into(),
        Clock::Running => Line::default(),
    }
}

fn hints(game: &GameScreen, width: u16) -> Line<'static> {
    let mut hints = HINTS.to_vec();
    match game.origin {
        Origin::Viewer => hints.push(Hint::new("g", "viewer")),
        Origin::Generated => hints.push(Hint::new("n", "new level")),
        Origin::EditableFile => hints.insert(2, Hint::new("ctrl+space", "edit")),
        Origin::File => {}
    }
    hint::line(&hints, width)
}
