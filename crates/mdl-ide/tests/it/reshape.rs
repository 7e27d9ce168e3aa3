use std::sync::Arc;

use insta::assert_snapshot;
use mdl_ide::reshape::{Change, reshape};

use crate::{HEAD, document};

const PATHS: &str = "\
[entrance:c(0,1)] // in
[exit:c(2,5)]
// the way through
p1: ed(2)RRRR; // main
p2: p(1,4)uu;
p3: p(2,1) r;
v: p(1,0,3,red);
";
const ROWS: &str = "\
// top
r0: wpwwww; // first
r1: W p p p w w;

// low
r2: wwwp;
r3: wwwpww; // last
";

/// The text after the changes, from its `size` on and without its `unit`. Or why they are refused.
fn reshaped(text: &str, changes: &str) -> String {
    let before = Arc::new(document(&format!("{HEAD}{text}")));
    match reshape(&before, &Change::parse_all(changes).unwrap()) {
        Ok(after) => {
            let text = after.source().to_string();
            text.replace("[version:1.0]\n", "")
                .replace("[unit:10]\n", "")
        }
        Err(refusal) => refusal,
    }
}

#[test]
fn a_turn_changes_only_the_letters_of_moves() {
    assert_snapshot!(reshaped(PATHS, "rotate 90"), @"
    [size:6,4]
    [entrance:c(1,3)] // in
    [exit:c(5,1)]
    // the way through
    p1: el(2)DDDD; // main
    p2: p(1,4)rr;
    p3: p(2,1) d;
    v: p(1,0,3,red);
    ");
}

#[test]
fn a_stretched_path_counts_its_moves_as_its_author_did() {
    let text = "p1: c(0,0)r(3)dd;\np2: c(3,0)rrr;\n";
    assert_snapshot!(reshaped(text, "insert-col 1"), @"
    [size:4,7]
    p1: c(0,0)r(4)dd;
    p2: c(3,0)rrrr;
    ");
}

#[test]
fn a_new_line_stretches_paths_and_their_indexes_follow() {
    assert_snapshot!(reshaped(PATHS, "insert-col 2"), @"
    [size:4,7]
    [entrance:c(0,1)] // in
    [exit:c(2,6)]
    // the way through
    p1: ed(2)r(5); // main
    p2: p(1,5)uu;
    p3: p(2,1) r;
    v: p(1,0,4,red);
    ");
}

#[test]
fn a_wall_splits_a_path_and_keeps_its_forks() {
    assert_snapshot!(reshaped(&PATHS.replace("0,3,red", "4,6,red"), "wall 2,2"), @"
    [size:4,6]
    [entrance:c(0,1)] // in
    [exit:c(2,5)]
    // the way through
    p1: ed(2); // main
    p4: c(2,3)r(2);
    p2: p(4,0)uu;
    p3: p(2,1) r;
    v: p(4,0,2,red);
    ");
    assert_snapshot!(reshaped(PATHS, "wall 1,3"), @"
    [size:4,6]
    [entrance:c(0,1)] // in
    [exit:c(2,5)]
    // the way through
    p1: ed(2)RRRR; // main
    p2: c(0,3);
    p3: c(1,4);
    v: p(1,0,3,red);
    ");
}

#[test]
fn rows_take_their_comments_along() {
    assert_snapshot!(reshaped(ROWS, "mirror vertical"), @"
    [size:4,6]
    r0: wwwpww; // last
    // low
    r1: wwwp;

    r2: W p p p w w;
    // top
    r3: wpwwww; // first
    ");
    assert_snapshot!(reshaped(ROWS, "insert-row 2 delete-row 0 mirror horizontal"), @"
    [size:4,6]
    // top
    // first
    r0: w w p p p W;

    r1: wwpwww;
    // low
    r2: wwpwww;
    r3: wwpwww; // last
    ");
}

#[test]
fn the_cells_of_rows_stay_in_their_columns() {
    let text = "[size:11,2]\nr8:  pw;\nr9:  wp;\nr10: pp;\n";
    assert!(reshaped(text, "delete-row 0").ends_with("r7:  pw;\nr8:  wp;\nr9:  pp;\n"));
    assert!(reshaped(text, "insert-row 9").ends_with("r9:  ww;\nr10: wp;\nr11: pp;\n"));
}

#[test]
fn a_refusal_names_its_cause() {
    let changes = [
        "delete-row 0",
        "resize 4,5",
        "wall 1,1",
        "delete-col 2",
        "delete-row 4",
        "insert-col 7",
        "open 4,0",
        "resize 20000,20000",
    ];
    assert_snapshot!(changes.map(|change| reshaped(PATHS, change)).join("\n"), @"
    cannot delete row 0: it would drop the entrance at c(0,1)
    cannot resize the maze to 4x5: it would drop the exit at c(2,5)
    cannot put a wall on c(1,1): it would cut the trail on line 10
    cannot delete column 2: it would cut the trail on line 10
    cannot delete row 4: the rows are 0 to 3
    cannot insert a column before column 7: the columns are 0 to 5, and 6 adds one after them
    cannot open c(4,0): the rows are 0 to 3, and the columns 0 to 5
    cannot resize the maze to 20000x20000: a maze may have at most 134217728 cells
    ");
    assert_eq!(
        reshaped("p1: c(0,0)u;", "rotate 90").split(": ").nth(1),
        Some("the text has an error on line 4")
    );
}

#[test]
fn a_wrong_change_is_told_what_to_write() {
    assert_eq!(
        Change::parse_all("--rotate 90 --mirror").unwrap_err(),
        "`--mirror` is not a change: write `horizontal` or `vertical`"
    );
}
