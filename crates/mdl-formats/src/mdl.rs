//! MDL, which the compiler reads and writes.

use mdl_core::{Cell, Maze};
use mdl_syntax::settings::Key;
use mdl_syntax::text::is_space;

use crate::grid;
use crate::handlers::Candidate;
use crate::line_slice::content_lines;

/// The lines that are searched for a sign of MDL.
const SAMPLE_LINES: usize = 50;

/// Any setting or statement near the top will do, since the first lines may be the broken ones.
pub fn recognises(file: Candidate) -> bool {
    content_lines(file.text)
        .take(SAMPLE_LINES)
        .any(|line| is_setting(line.text) || is_statement(line.text))
}

/// What stands before the first `:` or `=`.
fn head(line: &str) -> &str {
    let end = line.find([':', '=']).unwrap_or(line.len());
    line[..end].trim_matches(is_space)
}

/// Such as `[rows:5]`.
fn is_setting(line: &str) -> bool {
    let Some(name) = head(line).strip_prefix('[') else {
        return false;
    };
    line.contains([':', '=']) && Key::from_name(name.trim_matches(is_space)).is_some()
}

/// A row such as `r0: w;`, a path such as `p1: e;`, a trail or a shade.
fn is_statement(line: &str) -> bool {
    if !line.ends_with(';') {
        return false;
    }
    let label = head(line);
    match label.strip_prefix(['r', 'p', 'R', 'P']) {
        Some(number) => number.trim_matches(is_space).parse::<u64>().is_ok(),
        None => ["v", "vc", "vs"]
            .iter()
            .any(|known| label.eq_ignore_ascii_case(known)),
    }
}

/// Without an entrance and an exit, exactly two openings in the border serve as them.
pub fn implied_endpoints(maze: &Maze) -> Option<(Cell, Cell)> {
    if maze.entrance().is_some() || !maze.exits().is_empty() {
        return None;
    }
    // A third is enough to know that there are too many.
    let openings: Vec<Cell> = grid::openings(maze).take(3).collect();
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
            let text = &format!("3,7,red);\n{statement}\n");
            let file = super::Candidate {
                text,
                is_named_mdl: false,
            };
            assert!(super::recognises(file), "{statement}");
        }
    }
}
