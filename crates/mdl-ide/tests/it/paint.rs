use insta::assert_snapshot;
use mdl_core::{ActorKind, Cell, Maze};
use mdl_ide::Document;
use mdl_ide::origin::origin;
use mdl_ide::paint::{Brush, Conversion, Refusal, Tool, paint};
use mdl_syntax::code::Code;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::{HEAD, cells, document, edited, show};

const PATHS: &str = "[entrance:c(1,0)] // in\n[exit:c(1,3)]\np1: errr; // main\n";
const ROWS: &str = "[exit:c(0,0)]\nr0: WW w; // top\nr2: wppppw;";

fn painted(text: &str, brush: Brush, stroke: &[(u32, u32)]) -> String {
    let document = document(&format!("{HEAD}{text}"));
    let stroke: Vec<Cell> = stroke
        .iter()
        .map(|&(row, col)| Cell::new(row, col))
        .collect();
    paint(&document, brush, Tool::Line, &stroke, Conversion::Forbidden).map_or_else(
        |refusal| format!("{refusal:?}"),
        |edits| edited(&document, &edits),
    )
}

#[test]
fn in_a_file_of_paths_a_stroke_is_a_fork() {
    assert_eq!(
        painted(PATHS, Brush::Path, &[(1, 2), (3, 2)]),
        format!("{PATHS}p2: p(1,2)dd;\n")
    );
    let back_and_aside = painted(PATHS, Brush::Path, &[(3, 0), (3, 2), (3, 1), (2, 1)]);
    assert_eq!(
        back_and_aside,
        format!("{PATHS}p2: c(3,0)rr;\np3: c(3,1)u;\n")
    );
    assert_eq!(painted(PATHS, Brush::Terrain('g'), &[(1, 2)]), "NeedsRows");
}

#[test]
fn a_wall_splits_a_path_unless_that_cuts_a_trail() {
    assert_eq!(
        painted(&format!("{PATHS}p2: p(1,3)d;\n"), Brush::Wall, &[(1, 2)]),
        PATHS.replace("errr", "er") + "p3: c(1,3);\np2: p(3,0)d;\n"
    );
    assert_eq!(
        painted(&format!("{PATHS}v: p(1,0,3);"), Brush::Wall, &[(1, 2)]),
        r#"Because("Not painted, as it would cut the trail on line 7.")"#
    );
}

#[test]
fn a_rectangle_and_a_fill_cover_an_area() {
    let area = |text: &str, brush, tool, corners: [(u32, u32); 2]| {
        let document = document(&format!("{HEAD}{text}"));
        let corners = corners.map(|(row, col)| Cell::new(row, col));
        let edits = paint(&document, brush, tool, &corners, Conversion::Forbidden).unwrap();
        edited(&document, &edits)
    };
    assert_eq!(
        area("", Brush::Path, Tool::Rectangle, [(2, 3), (1, 1)]),
        "p1: c(1,1)rrdll;\n"
    );
    let rooms = "r0: ppwppp;\nr1: pwwwpw;\n";
    assert_eq!(
        area(rooms, Brush::Wall, Tool::Fill, [(1, 4); 2]),
        "r0: ppwwww;\nr1: pwwwww;\n"
    );
    let walled_in = "p1: c(1,0)rrru;\n";
    assert_eq!(
        area(walled_in, Brush::Path, Tool::Fill, [(0, 1); 2]),
        format!("{walled_in}p2: c(0,1)r;\np3: c(0,1)l;\n")
    );
}

#[test]
fn a_start_that_mdlc_would_misread_is_written_as_a_coordinate() {
    let fork = format!("{PATHS}p2: p(1,2)dd;\n");
    assert_eq!(
        painted(&fork, Brush::Path, &[(2, 2), (2, 4)]),
        format!("{fork}p3: c(2,2)rr;\n")
    );

    // In `mdlc`, this trail moves the entrance.
    let trail = format!("{PATHS}v: p(1,0,1);\np2: c(3,5);\n");
    assert_eq!(
        painted(&trail, Brush::Path, &[(1, 0), (2, 0)]),
        format!("{trail}p3: c(1,0)d;\n")
    );
}

#[test]
fn in_version_1_1_which_mdlc_does_not_read_a_fork_stays() {
    let text = format!("[version:1.1]\n[size:4,6]\n{PATHS}p2: p(1,2)dd;\n");
    let document = document(&text);
    let stroke = [Cell::new(2, 2), Cell::new(2, 4)];
    let edits = paint(
        &document,
        Brush::Path,
        Tool::Line,
        &stroke,
        Conversion::Forbidden,
    )
    .unwrap();
    assert_eq!(edited(&document, &edits), format!("{text}p3: p(2,1)rr;\n"));
}

#[test]
fn new_paths_and_rows_go_above_the_trails() {
    let trail = "\n// seen\nvc: red, c(1,0);\n";
    let added = |text: &str, line: &str| {
        let after = painted(&format!("{text}{trail}"), Brush::Path, &[(1, 0), (2, 0)]);
        assert_eq!(after, format!("{text}{line}\n{trail}"));
    };
    added(PATHS, "p2: ed;");
    added(
        &format!("{PATHS}v: p(1,0,1);\nr2: wwwwww;\n"),
        "p2: c(1,0)d;",
    );
    added("r1: pwwwww;\n", "r2: pwwwww;");
    added("[entrance:c(1,0)]\n", "p1: ed;");
}

#[test]
fn in_a_file_of_rows_letters_change() {
    assert_snapshot!(painted(ROWS, Brush::Path, &[(0, 2), (0, 4), (1, 4)]), @"
    [exit:c(0,0)]
    r0: WW ppp; // top
    r1: wwwwpw;
    r2: wppppw;
    ");
    let declared =
        "[version:1.1]\n[size:4,6]\n[unit:10]\n[exit:c(0,0)]\n[terrain:s,wall,rgb(120:72:40)]\n";
    assert_eq!(
        painted(ROWS, Brush::Terrain('s'), &[(2, 1)]),
        format!("{declared}r0: WW w; // top\nr2: wspppw;")
    );
}

#[test]
fn an_endpoint_that_leaves_the_inside_or_is_erased_moves_no_path_and_closes_no_cell() {
    assert_eq!(
        painted(PATHS, Brush::Exit, &[(1, 2)]),
        PATHS.replace("c(1,3)", "c(1,2)")
    );
    assert_eq!(
        painted(PATHS, Brush::Erase, &[(1, 0)]),
        "// in\n[exit:c(1,3)]\np1: c(1,0)rrr; // main\n"
    );
    assert_eq!(
        painted("[exit:c(1,1)]\nr1: wwpww;", Brush::Exit, &[(1, 2)]),
        "[exit:c(1,2)]\nr1: wppww;"
    );
}

#[test]
fn the_border_closes_behind_an_endpoint_in_a_file_of_rows() {
    let rows = "[entrance:c(1,0)]\n[exit:c(1,5)]\nr1: pppppp;\n";
    assert_eq!(
        painted(rows, Brush::Entrance, &[(0, 2)]),
        "[entrance:c(0,2)]\n[exit:c(1,5)]\nr1: wppppp;\n"
    );
    assert_eq!(
        painted(rows, Brush::Exit, &[(0, 2)]),
        "[entrance:c(1,0)]\n[exit:c(0,2)]\nr1: pppppw;\n"
    );
    assert_eq!(
        painted(ROWS, Brush::Exit, &[(2, 4)]),
        ROWS.replace("c(0,0)", "c(2,4)")
    );
}

#[test]
fn the_border_closes_behind_an_endpoint_in_a_file_of_paths() {
    let paths =
        "[entrance:c(1,0)]\n[exit:c(1,5)]\np1: er(5); // main\np2: p(1,2)d;\nv: p(1,0,5);\n";
    assert_snapshot!(painted(paths, Brush::Entrance, &[(0, 1)]), @"
    [entrance:c(0,1)]
    [exit:c(1,5)]
    p1: c(1,1)rrrr; // main
    p2: p(1,1)d;
    v: p(1,0,4);
    ");
    assert_snapshot!(painted(paths, Brush::Exit, &[(3, 2)]), @"
    [entrance:c(1,0)]
    [exit:c(3,2)]
    p1: errrr; // main
    p2: p(1,2)d;
    v: p(1,0,4);
    ");
    let lone = "[exit:c(0,1)]\np1: c(1,1)r;\np2: x; // out\n";
    assert_eq!(
        painted(lone, Brush::Exit, &[(0, 2)]),
        "[exit:c(0,2)]\np1: c(1,1)r;\n// out\n"
    );
}

#[test]
fn an_opening_that_is_more_than_a_gap_stays() {
    for rest in [
        "r1: pppppw;\nr2: pwwwww;\n",
        "[exit:c(1,0)]\nr1: pppppw;\n",
        "r1: pppppw;\nvc: red, c(1,0) > c(1,1);\n",
        "p1: c(1,2)llrr;\n",
    ] {
        let moved = painted(
            &format!("[entrance:c(1,0)]\n{rest}"),
            Brush::Entrance,
            &[(1, 2)],
        );
        assert_eq!(moved, format!("[entrance:c(1,2)]\n{rest}"));
    }
}

#[test]
fn a_text_with_errors_is_not_painted() {
    assert_eq!(
        painted("p1: c(0,0)u;", Brush::Path, &[(1, 1)]),
        r#"Because("Fix the errors before you paint.")"#
    );
}

#[test]
fn a_cell_leads_to_the_text_that_made_it() {
    let document = document(&format!(
        "{HEAD}[exit:c(3,5)]\np1: c(0,1)d(2)r;\nr1: wPww;\np2: p(1,3)u;"
    ));
    let found = [(0, 1), (2, 1), (1, 1), (1, 2), (3, 5), (3, 3)].map(|(row, col)| {
        origin(&document, Cell::new(row, col)).map_or("none".into(), |at| show(&document, at))
    });
    assert_eq!(
        found,
        ["5:c(0,1)", "5:d(2)", "6:P", "7:u", "4:c(3,5)", "none"]
    );
}

const BRUSHES: &[Brush] = &[
    Brush::Path,
    Brush::Path,
    Brush::Wall,
    Brush::Terrain('s'),
    Brush::Terrain('g'),
    Brush::Entrance,
    Brush::Exit,
    Brush::ExtraExit,
    Brush::Actor(ActorKind::Parkour),
    Brush::Erase,
];

const STARTS: &[&str] = &[
    "",
    PATHS,
    ROWS,
    "[exit:3,5]\r\np7: xuul; // a\r\nr1: wwpp;\r\nv: p(7,0,1);",
];

/// A model of the maze, which a stroke changes directly.
#[derive(Debug, PartialEq)]
struct Model {
    costs: Vec<Vec<Option<f64>>>,
    entrance: Option<Cell>,
    exits: Vec<Cell>,
    actors: Vec<Cell>,
}

impl Model {
    fn of(document: &Document) -> Self {
        let maze = document.maze().expect("a maze");
        Self {
            costs: cells(document).expect("a maze"),
            entrance: maze.entrance(),
            exits: maze.exits().to_vec(),
            actors: maze.actors().iter().map(|actor| actor.cell).collect(),
        }
    }

    fn cost(&mut self, cell: Cell) -> &mut Option<f64> {
        &mut self.costs[cell.row as usize][cell.col as usize]
    }

    fn has_marker(&self, cell: Cell) -> bool {
        self.entrance == Some(cell) || self.exits.contains(&cell) || self.actors.contains(&cell)
    }

    fn paint(&mut self, brush: Brush, stroke: &[Cell]) {
        let last = *stroke.last().expect("a cell");
        match brush {
            Brush::Path => return self.lay(stroke, Some(1.0)),
            Brush::Terrain('g') => return self.lay(stroke, Some(5.0)),
            Brush::Wall | Brush::Terrain(_) => return self.lay(stroke, None),
            Brush::Erase => return self.erase(stroke),
            Brush::Entrance => self.entrance = Some(last),
            Brush::Exit => self.exits = vec![last],
            Brush::ExtraExit => add_once(&mut self.exits, last),
            Brush::Actor(_) => add_once(&mut self.actors, last),
        }
        // A marker opens its cell.
        self.cost(last).get_or_insert(1.0);
    }

    fn lay(&mut self, stroke: &[Cell], cost: Option<f64>) {
        for &cell in stroke {
            if cost.is_some() || !self.has_marker(cell) {
                *self.cost(cell) = cost;
            }
        }
    }

    fn erase(&mut self, stroke: &[Cell]) {
        self.entrance.take_if(|cell| stroke.contains(cell));
        self.exits.retain(|cell| !stroke.contains(cell));
        self.actors.retain(|cell| !stroke.contains(cell));
    }

    /// The border may close where an endpoint was.
    fn allow_closed_gaps(&mut self, before: &Maze, after: &Maze) {
        for &cell in before.entrance().iter().chain(before.exits()) {
            let is_in_border = [0, 3].contains(&cell.row) || [0, 5].contains(&cell.col);
            if is_in_border && !self.has_marker(cell) && !after.is_open(cell) {
                *self.cost(cell) = None;
            }
        }
    }
}

fn add_once(cells: &mut Vec<Cell>, cell: Cell) {
    if !cells.contains(&cell) {
        cells.push(cell);
    }
}

/// Each turn picks a direction. A step out of the maze is left out.
fn walk(maze: &Maze, start: Cell, turns: &[usize]) -> Vec<Cell> {
    let mut stroke = vec![start];
    for &turn in turns {
        let direction = maze.moves().directions()[turn];
        if let Some(next) = maze.offset(*stroke.last().expect("a cell"), direction, 1) {
            stroke.push(next);
        }
    }
    stroke
}

fn count(document: &Document, code: Code) -> usize {
    document.analysis().findings.count(code)
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn after_any_stroke_the_text_is_the_old_maze_plus_that_stroke(
        start in select(STARTS),
        strokes in vec((select(BRUSHES), 0..4u32, 0..6u32, vec(0..4usize, 0..8)), 1..8),
    ) {
        let mut before = document(&format!("{HEAD}{start}"));
        for (brush, row, col, turns) in strokes {
            let stroke = walk(before.maze().unwrap(), Cell::new(row, col), &turns);
            let edits = match paint(&before, brush, Tool::Line, &stroke, Conversion::Allowed) {
                Err(Refusal::Because(reason)) if reason.contains("cut the trail") => continue,
                outcome => outcome.unwrap(),
            };
            let old = before.source().to_string();
            let new = before.source().text_with(&edits);
            let after = document(&new);

            let mut expected = Model::of(&before);
            expected.paint(brush, &stroke);
            if matches!(brush, Brush::Entrance | Brush::Exit) {
                expected.allow_closed_gaps(before.maze().unwrap(), after.maze().unwrap());
            }
            prop_assert_eq!(Model::of(&after), expected, "{:?} on\n{}\ngave\n{}", brush, old, new);
            prop_assert_eq!(new.matches("//").count(), old.matches("//").count());
            prop_assert_eq!(count(&after, Code::NeedsVersion), 0);
            if brush == Brush::Path && count(&before, Code::MdlcDiffers) == 0 {
                prop_assert_eq!(count(&after, Code::MdlcDiffers), 0, "{}", new);
            }
            before = after;
        }
    }
}
