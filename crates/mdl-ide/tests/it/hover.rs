use insta::assert_snapshot;

use crate::with_cursor;

fn hover(text: &str) -> String {
    let (document, position) = with_cursor(text);
    let Some(hover) = mdl_ide::hover::hover(&document, position) else {
        return "nothing".into();
    };
    let under = document.source().lines()[position.line as usize].slice(hover.location.into());
    format!(
        "on {under}\n{}\n{}",
        hover.text,
        hover.map.unwrap_or_default()
    )
}

#[test]
fn a_path_shows_its_moves_expanded() {
    assert_snapshot!(hover("[entrance:c(3,1)]\n$0p1: E u(2) r(4);"), @"
    on p1: E u(2) r(4);
    Path 1: 6 steps from `c(3,1)` to `c(1,5)`, cells 0 to 6.

    `euurrrr`
      0   2   4
    0 ████████████
    1 ██··········
    2 ██··████████
    3 ██()████████
    ");
}

#[test]
fn a_very_long_path_is_shortened() {
    let text = hover("[version:1.0]\n[size:1,9000]\n$0p1: c(0,0)r(8999);");
    assert!(
        text.contains(&format!("`c(0,0){}...`", "r".repeat(194))),
        "{text}"
    );
    assert!(
        text.contains("8999 steps from `c(0,0)` to `c(0,8999)`"),
        "{text}"
    );
}

#[test]
fn a_move_shows_its_cells_and_indices() {
    assert_snapshot!(hover("p1: c(3,1)uu$0r(3);"), @"
    on r(3)
    3 steps right over `c(1,2)` to `c(1,4)`, cells 3 to 5.

    Path 1: 5 steps from `c(3,1)` to `c(1,4)`, cells 0 to 5.

    `c(3,1)uurrr`
      0   2   4
    0 ████████████
    1 ██  ()····██
    2 ██  ████████
    3 ██  ████████
    ");
}

#[test]
fn a_move_that_leaves_says_where() {
    assert_snapshot!(hover("p1: c(1,1)$0u(3)r;"), @"
    on u(3)
    1 step up onto `c(0,1)`, cell 1. The next step leaves the maze.

    Path 1: 1 step from `c(1,1)` to `c(0,1)`, where it leaves the maze.

    `c(1,1)uuur`
      0   2   4
    0 ██()████████
    1 ██  ████████
    2 ████████████
    3 ████████████
    ");
}

#[test]
fn a_fork_shows_its_cell() {
    assert_snapshot!(hover("p1: c(1,1)rrr;\np2: p($01,2)d;"), @"
    on p(1,2)
    Cell 2 of path 1 is `c(1,3)`.

    Path 2: 1 step from `c(1,3)` to `c(2,3)`, cells 0 to 1.
      0   2   4
    0 ████████████
    1 ██    ()  ██
    2 ██████  ████
    3 ████████████
    ");
}

#[test]
fn a_trail_shows_its_ends() {
    assert_snapshot!(hover("p1: c(1,1)rrrd;\nv: p(1,$01,4,red);"), @"
    on v: p(1,1,4,red);
    A trail over cells 1 to 4 of path 1: 3 steps from `c(1,2)` to `c(2,4)`.
      0   2   4
    0 ████████████
    1 ██  ()····██
    2 ████████··██
    3 ████████████
    ");
}

#[test]
fn a_setting_shows_its_meaning_and_default() {
    assert_snapshot!(hover("[wall-$0color:navy]"), @"
    on [wall-color:navy]
    The colour of walls.

    `wall-color` takes a colour: `rgb(r:g:b)`, `#rrggbb` or a CSS name. Default: `black`.
    ");
}

#[test]
fn a_row_letter_shows_its_cell() {
    assert_snapshot!(hover("r1: w p $0p w p w;"), @"
    on p
    `c(1,2)` is open.
      0   2   4
    0 ████████████
    1 ██  ()██  ██
    2 ████████████
    3 ████████████
    ");
}

#[test]
fn a_half_typed_path_still_hovers() {
    assert!(hover("$0p1: c(1,1)rr(").contains("1 step from `c(1,1)` to `c(1,2)`"));
}

#[test]
fn a_comment_has_none() {
    assert_eq!(hover("p1: c(1,1)rr; // a $0note"), "nothing");
}
