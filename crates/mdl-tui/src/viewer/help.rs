//! The viewer's keys: the hints under the maze, and the full list that `?` shows.

use ratatui::Frame;
use ratatui::layout::Constraint;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, Clear, Padding, Paragraph};

use crate::hint::Hint;

const BOX_WIDTH: u16 = 57;
const KEY_COLUMN_WIDTH: usize = 13;

pub const HINTS: &[Hint] = &[
    Hint::new("n", "new"),
    Hint::new("p", "path"),
    Hint::new("c", "colour"),
    Hint::new("a", "animate"),
    Hint::new("1-6", "solver"),
    Hint::new("s", "save"),
    Hint::new("g", "game"),
    Hint::new("?", "help"),
    Hint::new("q", "quit"),
];

const KEYS: &[Hint] = &[
    Hint::new("n", "a new maze, from the next seed"),
    Hint::new("p", "show or hide the best route"),
    Hint::new("c", "the next wall colour"),
    Hint::new("a", "animate the solver, or clear its search"),
    Hint::new("1 2 3", "animate bfs, dijkstra, a-star"),
    Hint::new("4 5 6", "animate dfs, wall-follower, tremaux"),
    Hint::new("space + -", "pause, faster, slower"),
    Hint::new("arrows hjkl", "scroll; also PgUp, PgDn and the wheel"),
    Hint::new("Home End", "go to the entrance, the exit"),
    Hint::new("z", "large or small cells"),
    Hint::new("s", "save, in the format of the extension"),
    Hint::new("g", "to the game and back"),
    Hint::new("q Esc", "quit"),
];

pub fn draw(frame: &mut Frame) {
    let mut lines = Vec::new();
    for &Hint { key, action } in KEYS {
        let key = format!("{key:KEY_COLUMN_WIDTH$}");
        lines.push(Line::from(vec![key.bold(), action.into()]));
    }
    let height_with_border = lines.len() as u16 + 2;
    let area = frame.area().centered(
        Constraint::Length(BOX_WIDTH),
        Constraint::Length(height_with_border),
    );
    let block = Block::bordered()
        .title(" Keys ")
        .padding(Padding::horizontal(1));
    frame.render_widget(Clear, area);
    frame.render_widget(Paragraph::new(lines).block(block), area);
}
