//! The level editor's picture: the file, the board, the brushes, a notice and the keys.

use mdl_core::{Cell, Color, Maze, TerrainId};
use mdl_ide::paint::Tool;
use mdl_syntax::text::{capitalized, is_invisible};
use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, Wrap};

use super::screen::EditorScreen;
use crate::game::portrait::{CASTLE, CURSOR_COLOR, Portrait, STRONG_WALL};
use crate::hint::{self, Hint};
use crate::tile::Tile;

const BRUSHES_WIDTH: u16 = 25;
const NOTICE_HEIGHT: u16 = 2;
const ENTRANCE: Tile = Tile::labelled(Color::rgb(0x5f, 0xd7, 0x5f), ['I', 'n']);
const STROKE: Tile = Tile::labelled(CURSOR_COLOR, ['·', '·']);

/// The most needed come first.
const HINTS: &[Hint] = &[
    Hint::new("ctrl+space", "play"),
    Hint::new("click/space", "paint"),
    Hint::new("w", "save"),
    Hint::new("u/U", "undo/redo"),
    Hint::new("q", "quit"),
];

pub(super) fn draw(editor: &mut EditorScreen, frame: &mut Frame) {
    let rows = Layout::vertical([
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(NOTICE_HEIGHT),
        Constraint::Length(1),
    ]);
    let [title_area, middle, notice_area, hints_area] = rows.areas(frame.area());
    frame.render_widget(title(editor).centered(), title_area);
    let notice = Paragraph::new(notice(editor)).centered();
    frame.render_widget(notice.wrap(Wrap { trim: false }), notice_area);
    frame.render_widget(hint::line(HINTS, hints_area.width).centered(), hints_area);

    let list = brush_list(editor, middle.height);
    let Ok(figure) = editor.shown.content.figure() else {
        return;
    };
    let maze = figure.maze();
    let room = middle.width.saturating_sub(BRUSHES_WIDTH);
    let board_width = (maze.cols() * 2).min(room.into()) as u16;
    let columns = Layout::horizontal([board_width, BRUSHES_WIDTH]).flex(Flex::Center);
    let [board_area, list_area] = columns.areas(middle);
    let list_height = Constraint::Length(list.height() as u16);
    frame.render_widget(list, list_area.centered_vertically(list_height));

    let overlay = |cell, terrain| {
        let tile = tile_of(maze, cell, terrain);
        if cell == editor.cursor {
            let color = if tile == Tile::FLOOR {
                CURSOR_COLOR
            } else {
                tile.color
            };
            Tile::labelled(color, ['[', ']'])
        } else if is_in_stroke(cell, &editor.stroke, editor.tool, editor.cursor) {
            STROKE
        } else {
            tile
        }
    };
    editor
        .board
        .draw(maze, board_area, frame.buffer_mut(), overlay);
}

fn tile_of(maze: &Maze, cell: Cell, terrain: Tile) -> Tile {
    if let Some(actor) = maze.actors().iter().find(|actor| actor.cell == cell) {
        Portrait::of(actor.kind).tile
    } else if maze.exits().contains(&cell) {
        CASTLE
    } else if maze.entrance() == Some(cell) {
        ENTRANCE
    } else if !maze.is_open(cell) && maze.get(cell) != TerrainId::WALL {
        STRONG_WALL
    } else if maze.is_open(cell) && maze.get(cell) != TerrainId::PATH {
        // Without colour, only its letter tells it from a path.
        let letter = maze.terrain(maze.get(cell)).symbol().unwrap_or(' ');
        Tile::filled(terrain.color, [letter; 2])
    } else {
        terrain
    }
}

fn is_in_stroke(cell: Cell, stroke: &[Cell], tool: Tool, cursor: Cell) -> bool {
    let is_between = |it: u32, one: u32, other: u32| one.min(other) <= it && it <= one.max(other);
    match (tool, stroke.first()) {
        (Tool::Rectangle, Some(corner)) => {
            is_between(cell.row, corner.row, cursor.row)
                && is_between(cell.col, corner.col, cursor.col)
        }
        _ => stroke.contains(&cell),
    }
}

fn title(editor: &EditorScreen) -> Line<'static> {
    let state = if editor.is_modified() {
        "   Unsaved"
    } else {
        ""
    };
    Line::from(vec![
        format!("Editing {}", visible(&editor.shown.name)).bold(),
        state.into(),
        format!("   {}", editor.cursor).dim(),
    ])
}

fn notice(editor: &EditorScreen) -> Line<'static> {
    match (&editor.prompt, &editor.notice) {
        (Some(typed), _) => Line::from(vec![
            "A change, such as resize 21,31: ".dim(),
            format!("{}_", visible(typed)).bold(),
        ]),
        (None, Some(notice)) => capitalized(&visible(notice)).bold().into(),
        (None, None) => Line::default(),
    }
}

fn visible(text: &str) -> String {
    text.replace(is_invisible, "?")
}

/// Where the height is too small for all the brushes, it has those around the chosen one.
fn brush_list(editor: &EditorScreen, height: u16) -> Text<'static> {
    let tool = match editor.tool {
        Tool::Line => "line",
        Tool::Rectangle => "rectangle",
        Tool::Fill => "fill",
    };
    let keys = [
        Line::default(),
        Line::from(format!("  t tool: {tool}")),
        Line::from("  tab next brush").dim(),
        Line::from("  m M mirror  r R rotate").dim(),
        Line::from("  i I insert row, column").dim(),
        Line::from("  x X delete  : others").dim(),
    ];

    let mut lines = Vec::new();
    let mut chosen = 0;
    for (index, named) in editor.brushes().into_iter().enumerate() {
        let digit = char::from_digit(index as u32 + 1, 10).unwrap_or(' ');
        if named.brush == editor.brush {
            chosen = index;
            lines.push(format!(" >{digit} {}", named.label).bold().into());
        } else {
            lines.push(Line::from(format!("  {digit} {}", named.label)));
        }
    }
    let room = usize::from(height).saturating_sub(keys.len()).max(1);
    let shown = lines
        .into_iter()
        .skip((chosen + 1).saturating_sub(room))
        .take(room);
    shown.chain(keys).collect()
}
