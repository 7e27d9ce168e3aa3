use ratatui::Frame;
use ratatui::layout::Constraint;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, Clear, Padding, Paragraph};

use super::stage::Hint;

pub const HINTS: &[Hint] = &[
    ("n", "new"),
    ("p", "path"),
    ("c", "colour"),
    ("a", "animate"),
    ("1-6", "solver"),
    ("s", "save"),
    ("g", "game"),
    ("?", "help"),
    ("q", "quit"),
];

const KEYS: &[Hint] = &[
    ("n", "a new maze, from the next seed"),
    ("p", "show or hide the best route"),
    ("c", "the next wall colour"),
    ("a", "animate the solver, or clear its search"),
    ("1 2 3", "animate bfs, dijkstra, a-star"),
    ("4 5 6", "animate dfs, wall-follower, tremaux"),
    ("space + -", "pause, faster, slower"),
    ("arrows hjkl", "scroll; also PgUp, PgDn and the wheel"),
    ("Home End", "go to the entrance, the exit"),
    ("z", "large or small cells"),
    ("s", "save, in the format of the extension"),
    ("g", "to the game and back"),
    ("q Esc", "quit"),
];

pub fn draw(frame: &mut Frame) {
    let lines = KEYS
        .iter()
        .map(|&(keys, action)| Line::from(vec![format!("{keys:13}").bold(), action.into()]));
    let area = frame.area().centered(
        Constraint::Length(57),
        Constraint::Length(KEYS.len() as u16 + 2),
    );
    let block = Block::bordered()
        .title(" Keys ")
        .padding(Padding::horizontal(1));
    frame.render_widget(Clear, area);
    frame.render_widget(Paragraph::new(lines.collect::<Vec<_>>()).block(block), area);
}
