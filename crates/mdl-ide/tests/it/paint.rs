use insta::assert_snapshot;
use mdl_core::{ActorKind, Cell};
use mdl_ide::origin::origin;
use mdl_ide::paint::{Brush, Conversion, Refusal, paint};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{HEAD, cells, document, edited, show};

const PATHS: &str = "[entrance:c(1,0)] // in\n[exit:c(1,3)]\np1: errr; // main\n";
const ROWS: &str = "[exit:c(0,0)]\nr0: WW w; // top\nr2: wppppw;";

fn painted(text: &str, brush: Brush, stroke: &[(u32, u32)]) -> String {
    let document = document(&format!("{HEAD}{text}"));
    let stroke: Vec<Cell> = stroke
        .iter()
        .map(|&(row, col)| Cell::new(row, col))
        .collect();
    paint(&document, brush, &stroke, Conversion::Forbidden).map_or_else(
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
        format!("{PATHS}p2: c(3,0)rr;\np3: p(2,1)u;\n")
    );
    assert_eq!(painted(PATHS, Brush::Wall, &[(1, 2)]), "NeedsRows");
}

#[test]
fn new_paths_and_rows_go_above_the_trails() {
    let trail = "\n// seen\nvc: red, c(1,0);\n";
    let added = |text: &str, line: &str| {
        let after = painted(&format!("{text}{trail}"), Brush::Path, &[(1, 0), (2, 0)]);
        assert_eq!(after, format!("{text}{line}\n{trail}"));
    };
    added(PATHS, "p2: ed;");
    added(&format!("{PATHS}v: p(1,0,1);\nr2: wwwwww;\n"), "p2: ed;");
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
        r#"Because("Painting waits until the errors are mended.")"#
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

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn after_any_stroke_the_text_is_the_old_maze_plus_that_stroke(
        start in prop::sample::select(vec!["", PATHS, ROWS, "[exit:3,5]\r\np7: xuul; // a\r\nr1: wwpp;\r\nv: p(7,0,1);"]),
        strokes in prop::collection::vec((prop::sample::select(BRUSHES), 0..4u32, 0..6u32, prop::collection::vec(0..4usize, 0..8)), 1..8),
    ) {
        let mut current = document(&format!("{HEAD}{start}"));
        for (brush, row, col, turns) in strokes {
            let maze = current.maze().unwrap().clone();
            let mut stroke = vec![Cell::new(row, col)];
            for turn in turns {
                stroke.extend(maze.offset(*stroke.last().unwrap(), maze.moves().directions()[turn], 1));
            }
            let (last, mut expected) = (*stroke.last().unwrap(), cells(&current).unwrap());
            let (mut entrance, mut exits) = (maze.entrance(), maze.exits().to_vec());
            let mut actors: Vec<Cell> = maze.actors().iter().map(|actor| actor.cell).collect();
            let is_endpoint = |cell: &Cell| maze.entrance() == Some(*cell) || maze.exits().contains(cell) || actors.contains(cell);
            let mut lay = |cell: &Cell, cost| expected[cell.row as usize][cell.col as usize] = cost;
            match brush {
                Brush::Path => stroke.iter().for_each(|cell| lay(cell, Some(1.0))),
                Brush::Terrain('g') => stroke.iter().for_each(|cell| lay(cell, Some(5.0))),
                Brush::Wall | Brush::Terrain(_) => stroke.iter().filter(|cell| !is_endpoint(cell)).for_each(|cell| lay(cell, None)),
                Brush::Erase => {
                    entrance = entrance.filter(|cell| !stroke.contains(cell));
                    exits.retain(|cell| !stroke.contains(cell));
                    actors.retain(|cell| !stroke.contains(cell));
                }
                marker => {
                    lay(&last, maze.terrain(maze.get(last)).cost().or(Some(1.0)));
                    match marker {
                        Brush::Entrance => entrance = Some(last),
                        Brush::Exit => exits = vec![last],
                        Brush::ExtraExit => exits.extend((!exits.contains(&last)).then_some(last)),
                        _ => actors.extend((!actors.contains(&last)).then_some(last)),
                    }
                }
            }

            let before = current.source().to_string();
            let edits: Result<_, Refusal> = paint(&current, brush, &stroke, Conversion::Allowed);
            let text = current.source().text_with(&edits.unwrap());
            current = document(&text);
            let after = current.maze().unwrap();
            // The border may close where an endpoint was.
            for was in maze.entrance().iter().chain(maze.exits()) {
                let is_in_border = [0, 3].contains(&was.row) || [0, 5].contains(&was.col);
                let has_left = entrance != Some(*was) && !exits.contains(was) && !actors.contains(was);
                if matches!(brush, Brush::Entrance | Brush::Exit) && is_in_border && has_left && !after.is_open(*was) {
                    expected[was.row as usize][was.col as usize] = None;
                }
            }
            prop_assert_eq!(cells(&current).unwrap(), expected, "{:?} on\n{}\ngave\n{}", brush, before, text);
            prop_assert_eq!((after.entrance(), after.exits()), (entrance, &exits[..]));
            prop_assert_eq!(after.actors().iter().map(|actor| actor.cell).collect::<Vec<_>>(), actors);
            prop_assert_eq!(text.matches("//").count(), before.matches("//").count());
            prop_assert_eq!(current.analysis().findings.count(mdl_syntax::code::Code::NeedsVersion), 0);
        }
    }
}
