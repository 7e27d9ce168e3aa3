use insta::assert_snapshot;
use mdl_ide::refactor::Refactor;
use proptest::prelude::*;

use crate::{HEAD, cells, document, edited};

fn after(refactor: Refactor, text: &str) -> String {
    let document = document(&format!("{HEAD}{text}"));
    refactor
        .edits(&document)
        .expect("it fits")
        .map_or("not offered".into(), |edits| edited(&document, &edits))
}

#[test]
fn rows_become_paths_with_the_way_through_first() {
    let text = "[entrance:c(0,1)]\n[exit:c(3,4)]\n\
                r0: wpwwww; // top\nr1: wppppp;\nr2: wpwwpw;\nr3: wwpwpw;\n";
    assert_snapshot!(after(Refactor::ToPaths, text), @"
    [entrance:c(0,1)]
    [exit:c(3,4)]
    // top
    p1: edrrrdd;
    p2: p(1,1)d;
    p3: p(1,4)r;
    p4: c(3,2);
    ");
}

#[test]
fn paths_become_rows_and_their_trails_chains() {
    assert_snapshot!(after(Refactor::ToRows, "p1: c(1,1)rrd;\nv: p(1,1,3,Red); // run\n"), @"
    r0: wwwwww;
    r1: wpppww;
    r2: wwwpww;
    r3: wwwwww;
    vc: Red, c(1,2) > c(1,3) > c(2,3); // run
    ");
}

#[test]
fn comments_gather_above_the_new_statements() {
    let rows = after(
        Refactor::ToRows,
        "p1: c(1,1)r; // main\n\n// spur\np2: c(2,1);\n// end",
    );
    assert!(
        rows.starts_with("// main\n// spur\nr0: ") && rows.ends_with("r3: wwwwww;\n// end"),
        "{rows}"
    );
}

#[test]
fn a_trail_among_the_paths_keeps_its_comments() {
    let text = "p1: c(1,1)r;\n// first try\nv: p(1,0,1,red); // slow\n\
                // seen\n\nvc: blue, c(1,1);\n// spur\np2: c(2,1);";
    assert_snapshot!(after(Refactor::ToRows, text), @"
    // spur
    r0: wwwwww;
    r1: wppwww;
    r2: wpwwww;
    r3: wwwwww;
    // first try
    vc: red, c(1,1) > c(1,2); // slow
    // seen
    vc: blue, c(1,1);
    ");
    let paths = after(
        Refactor::ToPaths,
        "r0: pwwwww;\n// seen\nvc: blue, c(0,0);\nr1: wwwwww;",
    );
    assert_eq!(paths, "p1: c(0,0);\n// seen\nvc: blue, c(0,0);");
}

#[test]
fn renumbering_follows_the_references() {
    assert_eq!(
        after(
            Refactor::Renumber,
            "p7: c(1,1)r;\np1: p(7,1)d;\nv: p(1,0,1);"
        ),
        "p1: c(1,1)r;\np2: p(1,1)d;\nv: p(2,0,1);"
    );
}

#[test]
fn nothing_is_offered_that_would_lose_something() {
    assert_eq!(after(Refactor::ToRows, "p1: c(1,1)r(99);"), "not offered");
    assert_eq!(
        after(Refactor::ToPaths, "[terrain:g,2,green]\nr0: gggggg;"),
        "not offered"
    );
}

const SETTINGS: &[&str] = &[
    "[entrance:c(0,0)]\n",
    "[exit:c(3,5)]\n",
    "[wrap:both]\n",
    "[moves:8]\n",
];

/// Rows of six cells, each with a comment.
fn rows_of(open: &[bool]) -> String {
    let mut rows = String::new();
    for (number, row) in open.chunks(6).enumerate() {
        let letters: String = row
            .iter()
            .map(|&open| if open { 'p' } else { 'w' })
            .collect();
        rows += &format!("r{number}: {letters}; //\n");
    }
    rows
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn there_and_back_keeps_the_maze(
        open in prop::collection::vec(prop::bool::weighted(0.6), 24),
        settings in prop::sample::subsequence(SETTINGS, 0..=4),
    ) {
        let mut current = document(&format!("{HEAD}{}{}", settings.concat(), rows_of(&open)));
        let maze = cells(&current);
        for refactor in [Refactor::ToPaths, Refactor::ToRows] {
            current = current.with_edits(&refactor.edits(&current).unwrap().unwrap());
            prop_assert_eq!((current.analysis().findings.errors, &cells(&current)), (0, &maze));
            let formatted = mdl_syntax::format::format(current.source());
            prop_assert_eq!(formatted, current.source().to_string());
        }
    }
}
