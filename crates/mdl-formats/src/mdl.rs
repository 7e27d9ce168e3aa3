//! MDL, which the compiler reads and writes.

use mdl_core::{Cell, Maze};
use mdl_syntax::settings::Key;
use mdl_syntax::text::is_space;

use crate::{grid, piece};

/// Any setting or statement near the top will do, since the first lines may be the broken ones.
pub fn recognises(text: &str) -> bool {
    piece::content(text).take(50).any(|line| {
        let head = line
            .text
            .split([':', '='])
            .next()
            .unwrap_or_default()
            .trim_matches(is_space);
        match head.strip_prefix('[') {
            Some(name) => {
                head != line.text && Key::from_name(name.trim_matches(is_space)).is_some()
            }
            None => {
                let number = head.strip_prefix(['r', 'p', 'R', 'P']).unwrap_or_default();
                let is_trail = ["v", "vc", "vs"]
                    .iter()
                    .any(|label| head.eq_ignore_ascii_case(label));
                (is_trail || number.trim_matches(is_space).parse::<u64>().is_ok())
                    && line.text.ends_with(';')
            }
        }
    })
}

/// Without an entrance and an exit, exactly two openings in the border serve as them.
pub fn implied_endpoints(maze: &Maze) -> Option<(Cell, Cell)> {
    if maze.entrance().is_some() || !maze.exits().is_empty() {
        return None;
    }
    let openings: Vec<Cell> = grid::border(maze)
        .filter(|&cell| maze.is_open(cell))
        .take(3)
        .collect();
    if let [entrance, exit] = openings[..] {
        Some((entrance, exit))
    } else {
        None
    }
}

/// Gives the maze its [`implied_endpoints`].
pub fn imply_endpoints(maze: &mut Maze) {
    if let Some((entrance, exit)) = implied_endpoints(maze) {
        maze.set_entrance(Some(entrance));
        maze.set_exits(vec![exit]);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn any_kind_of_statement_marks_a_broken_file_as_mdl() {
        for statement in [
            "r0: w;",
            "p1: e;",
            "v: p(1,0,1);",
            "VC: red, c(1,1);",
            "vs: red, c(1,1);",
        ] {
            assert!(
                super::recognises(&format!("3,7,red);\n{statement}\n")),
                "{statement}"
            );
        }
    }
}
