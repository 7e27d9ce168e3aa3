use mdl_ide::annotations::{colors, inlay_hints};
use mdl_ide::{formatting, outline};
use mdl_syntax::Edit;

use crate::{HEAD, document, edited, show};

#[test]
fn hints_show_where_forks_start_and_paths_end() {
    let document = document(&format!(
        "{HEAD}p1: c(1,1)rr;\np2: p(1,1)d; // down\np3: c(0,0)u;"
    ));
    let hints = inlay_hints(&document, 0..=99).into_iter().map(|hint| Edit {
        start: hint.position,
        end: hint.position,
        text: format!("<{}>", hint.label),
    });
    assert_eq!(
        edited(&document, &hints.collect::<Vec<_>>()),
        "p1: c(1,1)rr;<→ c(1,3)>\np2: p(1,1)<= c(1,2)>d;<→ c(2,2)> // down\np3: c(0,0)u;"
    );
}

#[test]
fn every_colour_has_a_swatch() {
    let document = document(
        "[wall-color:Navy]\n[terrain:g,1,#0f0]\nv: p(1,0,0,rgb(1,2,3));\nvc: nope, c(0,0);",
    );
    let found: Vec<_> = colors(document.source())
        .map(|swatch| format!("{} {}", show(&document, swatch.location), swatch.color))
        .collect();
    assert_eq!(
        found,
        ["1:Navy #000080", "2:#0f0 #00ff00", "3:rgb(1,2,3) #010203"]
    );
}

#[test]
fn the_outline_and_the_folds() {
    let document = document(&format!(
        "{HEAD}// a\n// b\nP1 : c(1,1)rr;\n\np2: e\nv: p(1,0,1);"
    ));
    let names: Vec<_> = outline::entries(document.source())
        .into_iter()
        .map(|entry| format!("{} {}", entry.name, entry.detail))
        .collect();
    assert_eq!(
        names,
        [
            "version 1.0",
            "size 4,6",
            "unit 10",
            "p1 c(1,1)rr",
            "p2 e",
            "v p(1,0,1)"
        ]
    );
    let folds: Vec<_> = outline::folds(document.source())
        .into_iter()
        .map(|block| block.lines)
        .collect();
    assert_eq!(folds, [0..=2, 3..=4, 5..=7]);
}

#[test]
fn formatting_a_range_leaves_the_other_lines() {
    let document = document(&format!("{HEAD}R1:w;\nR2:w;\nr10:w;"));
    assert_eq!(
        edited(
            &document,
            &formatting::format_lines(document.source(), 4..=4)
        ),
        "R1:w;\nr2:  w;\nr10:w;"
    );
}
