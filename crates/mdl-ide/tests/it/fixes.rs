use insta::assert_snapshot;
use mdl_ide::fixes::{fix_all, fixes};

use crate::{HEAD, document, edited};

/// Every fix of the first diagnostic with this code. A text that gives no `[s` setting gets [`HEAD`].
fn fixed(code: &str, text: &str) -> String {
    let is_whole = text.contains("[size") || text.contains("[version");
    let document = document(&if is_whole { text.to_owned() } else { format!("{HEAD}{text}") });
    let found =
        document.analysis().findings.diagnostics.iter().find(|found| found.code() == code).expect("the diagnostic");
    let outcomes =
        fixes(&document, found).into_iter().map(|fix| format!("* {}\n{}\n", fix.title, edited(&document, &fix.edits)));
    outcomes.collect()
}

fn all_fixed(text: &str, portable: bool) -> String {
    let mut document = document(text);
    document.options_mut().levels.portable = portable;
    fix_all(&document).map_or("nothing".into(), |(source, _)| source.to_string())
}

#[test]
fn settings() {
    assert_snapshot!(
        [
            fixed("syntax", "[show-grid:true // on"),
            fixed("unknown-setting", "[wall-colour:red]"),
            fixed("invalid-value", "[show-grid:yes]"),
            fixed("invalid-value", "vc: gren, c(0,0);"),
            fixed("needs-version", "[wrap:both]"),
            fixed("missing-setting", "[size:2,2]\n[wrap:both]"),
            fixed("default-unit", "[version:1.0]\n[size:2,2]"),
            fixed("misplaced-setting", "p1: e;\n// the way in\n[entrance:0,0]"),
        ]
        .concat(),
        @"
    * Add the missing `]`
    [show-grid:true] // on
    * Change to `wall-color`
    [wall-color:red]
    * Change to `true`
    [show-grid:true]
    * Change to `green`
    vc: green, c(0,0);
    * Raise the version to 1.1
    [version:1.1]
    [size:4,6]
    [unit:10]
    [wrap:both]
    * Add `[version:1.1]`
    [version:1.1]
    [size:2,2]
    [wrap:both]
    * Add `[unit:25]`
    [version:1.0]
    [size:2,2]
    [unit:25]
    * Move the settings to their place
    // the way in
    [entrance:0,0]
    p1: e;
    "
    );
}

#[test]
fn sizes() {
    assert_snapshot!(
        [
            fixed("missing-setting", "[version:1.0]\nr0: wpw;\nr1: wpw;"),
            fixed("missing-setting", "[version:1.0]\np1: c(1,1)rrd(4);"),
            fixed("transposed-size", "[version:1.0]\n[size:3,1]\nr0: wpw;"),
            fixed("out-of-bounds", "p1: c(1,1)r(7)d;"),
            fixed("out-of-bounds", "p1: c(1,1)u(3)ru;"),
            fixed("out-of-bounds", "[exit:c(9,2)]"),
        ]
        .concat(),
        @"
    * Add `[size:2,3]`
    [version:1.0]
    [size:2,3]
    r0: wpw;
    r1: wpw;
    * Add `[size:6,4]`
    [version:1.0]
    [size:6,4]
    p1: c(1,1)rrd(4);
    * Swap to `[size:1,3]`
    [version:1.0]
    [size:1,3]
    r0: wpw;
    * Shorten the move to `rrrr`
    p1: c(1,1)rrrrd;
    * Grow the maze to `[size:4,9]`
    [version:1.0]
    [size:4,9]
    [unit:10]
    p1: c(1,1)r(7)d;
    * Shorten the 2 moves that leave the maze
    p1: c(1,1)ur;
    * Grow the maze to `[size:10,6]`
    [version:1.0]
    [size:10,6]
    [unit:10]
    [exit:c(9,2)]
    "
    );
}

#[test]
fn statements() {
    assert_snapshot!(
        [
            fixed("index-out-of-range", "p1: c(1,1)rr;\np2: p(1,9)d;"),
            fixed("index-out-of-range", "p1: c(1,1)rr;\nv: p(1,7,9);"),
            fixed("duplicate-path", "p4: c(1,1);\np4: c(2,2);"),
            fixed("short-row", "r0: wp;"),
            fixed("broken-chain", "p1: c(1,1)drru;\nvc: red, c(1,1) > c(1,3);"),
            fixed("broken-chain", "p1: c(1,1);\nvc: red, c(1,1) > c(1,1);"),
            fixed("mdlc-differs", "p1: c(1,1)rr;\np2: p(1,1)dd;\np3: p(2,1)l;"),
        ]
        .concat(),
        @"
    * Change to `2`
    p1: c(1,1)rr;
    p2: p(1,2)d;
    * Change to `2,2`
    p1: c(1,1)rr;
    v: p(1,2,2);
    * Change to `5`
    p4: c(1,1);
    p5: c(2,2);
    * Pad the row to 6 cells
    r0: wpwwww;
    * Insert the shortest open route (3 cells)
    p1: c(1,1)drru;
    vc: red, c(1,1) > c(2,1) > c(2,2) > c(2,3) > c(1,3);
    * Remove the repeated cell
    p1: c(1,1);
    vc: red, c(1,1);
    * Write those starts as coordinates
    p1: c(1,1)rr;
    p2: c(1,2)dd;
    p3: c(2,2)l;
    "
    );
}

#[test]
fn the_fewest_walls_are_opened() {
    let ends = "[entrance:c(0,0)]\n[exit:c(0,5)]\n";
    assert_snapshot!(
        [
            fixed("unsolvable", &format!("{ends}r0: pwwwwp;\nr1: pwwwwp;\nr2: PPWPPP;")),
            fixed("unsolvable", &format!("{ends}r0: pp;")),
            fixed("unsolvable", &format!("{ends}p1: er;\n// the end")),
        ]
        .concat(),
        @"
    * Open the wall at c(2,2)
    [entrance:c(0,0)]
    [exit:c(0,5)]
    r0: pwwwwp;
    r1: pwwwwp;
    r2: PPpPPP;
    * Open the fewest walls (3)
    [entrance:c(0,0)]
    [exit:c(0,5)]
    r0: ppppp;
    * Open the fewest walls (3)
    [entrance:c(0,0)]
    [exit:c(0,5)]
    p1: er;
    p2: c(0,2)rr;
    // the end
    "
    );
}

#[test]
fn a_fix_that_would_bring_an_error_is_not_offered() {
    assert_eq!(fixed("out-of-bounds", "p1: c(1,1)u(3);\nv: p(1,0,3);"), "");
}

#[test]
fn fix_all_applies_the_safe_fixes_only() {
    assert_snapshot!(all_fixed("[size:3,1\n[version:1.0]\nr0: wpw\n[style:thin]\n[wall-colour:red]\n", false), @"
    [version:1.1]
    [size:1,3]
    [unit:25]
    [style:thin]
    [wall-colour:red]
    r0: wpw;
    ");
    assert_eq!(all_fixed(&format!("{HEAD}r0: wp;"), false), "nothing");
}

#[test]
fn fix_all_is_not_held_to_the_limit_on_diagnostics() {
    let text: String = (0..1500).map(|number| format!("p{number}: c(0,0)\n")).collect();
    assert_eq!(all_fixed(&format!("{HEAD}{text}"), false), format!("{HEAD}{}", text.replace('\n', ";\n")));
}

#[test]
fn portable_spellings() {
    let text = "\n[VERSION : 1.0]\n[size:4,6]\n[unit:\t9]\n[output-mode:python]\n[entrance:1,1]\n[wall-color:navy]\n\
                p1: c(1,1)rr;\np2: p(1,1)d;\nv: p(1,1,2,red);\n";
    assert_snapshot!(all_fixed(text, true), @"
    [version:1.0]
    [size:4,6]
    [unit:9]
    [output-mode:python_int]
    [entrance:c(1,1)]
    [wall-color:rgb(0:0:128)]
    p1: c(1,1)rr;
    p2: c(1,2)d;
    vc: rgb(255:0:0), c(1,2) > c(1,3);
    ");
}

#[test]
fn a_waypoint_gets_a_route_there_and_back() {
    let fixed = fixed("broken-chain", "p1: c(1,0)rrr;\nvc: red, c(1,0) > c(1,3) > c(1,1);");
    assert!(fixed.contains("c(1,0) > c(1,1) > c(1,2) > c(1,3) > c(1,2) > c(1,1);"), "{fixed}");
}

#[test]
fn an_empty_file_gets_no_unit() {
    assert_eq!(all_fixed("", false), "nothing");
}
