use insta::assert_snapshot;
use mdl_ide::fixes::{fix_all, fixes};
use mdl_syntax::Severity;

use crate::{HEAD, document, edited};

/// Every fix of the first diagnostic with this code. A text that gives neither `size` nor
/// `version` gets [`HEAD`].
fn fixed(code: &str, text: &str) -> String {
    let is_whole = text.contains("[size") || text.contains("[version");
    let document = document(&if is_whole {
        text.to_owned()
    } else {
        format!("{HEAD}{text}")
    });
    let found = document
        .analysis()
        .findings
        .diagnostics
        .iter()
        .find(|found| found.code() == code)
        .expect("the diagnostic");
    let outcomes = fixes(&document, found)
        .into_iter()
        .map(|fix| format!("* {}\n{}\n", fix.title, edited(&document, &fix.edits)));
    outcomes.collect()
}

fn all_fixed(text: &str, portable: bool) -> String {
    let mut document = document(text);
    document.options_mut().levels.portable = portable;
    fix_all(&document).map_or("nothing".into(), |fixed| fixed.source.to_string())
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
            fixed("broken-chain", "p1: c(1,0)r(4);\nvc: red, c(1,0) > c(1,2) > c(1,4);"),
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
    * Insert the shortest open route from c(1,1) to c(1,3) (3 cells)
    p1: c(1,1)drru;
    vc: red, c(1,1) > c(2,1) > c(2,2) > c(2,3) > c(1,3);
    * Insert the shortest open route from c(1,0) to c(1,4) (2 cells)
    p1: c(1,0)r(4);
    vc: red, c(1,0) > c(1,1) > c(1,2) > c(1,3) > c(1,4);
    * Remove the repeated c(1,1)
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

/// The titles of the first fix of the first error, taken until no error is left, and then the text.
fn steps(text: &str) -> String {
    let mut document = document(&format!("{HEAD}{text}"));
    let mut titles = String::new();
    for _ in 0..5 {
        let diagnostics = &document.analysis().findings.diagnostics;
        let Some(error) = diagnostics
            .iter()
            .find(|found| found.severity() == Severity::Error)
        else {
            return format!("{titles}{}\n", edited(&document, &[]));
        };
        let fix = fixes(&document, error)
            .into_iter()
            .next()
            .unwrap_or_else(|| panic!("no fix for {error}"));
        titles += &format!("* {}\n", fix.title);
        document = document.with_edits(&fix.edits);
    }
    panic!("the fixes do not end:\n{titles}");
}

#[test]
fn a_step_is_offered_though_another_remains() {
    assert_snapshot!(
        [
            steps("p1: c(3,1)rr;\np2: p(1,20)dd;"),
            steps("p1: c(1,1)u(3);\np2: p(1,3)r;"),
            steps("p1: c(1,1)u(3);\nv: p(1,0,3);"),
        ]
        .concat(),
        @"
    * Change to `2`
    * Shorten the 2 moves that leave the maze
    p1: c(3,1)rr;
    p2: p(1,2);
    * Shorten the move to `u`
    * Change to `1`
    p1: c(1,1)u;
    p2: p(1,1)r;
    * Shorten the move to `u`
    * Change to `0,1`
    p1: c(1,1)u;
    v: p(1,0,1);
    "
    );
}

#[test]
fn the_fix_that_leaves_no_error_comes_first() {
    let offered = fixed("out-of-bounds", "p1: c(1,1)r(7);\np2: p(1,6)d;");
    let titles: Vec<&str> = offered
        .lines()
        .filter(|line| line.starts_with('*'))
        .collect();
    assert_eq!(
        titles,
        [
            "* Grow the maze to `[size:4,9]`",
            "* Shorten the move to `rrrr`"
        ]
    );
}

#[test]
fn a_fix_that_would_pass_a_limit_is_not_offered() {
    assert!(!fixed("out-of-bounds", "p1: c(1,1)r(999999999999);").contains("Grow"));
}

#[test]
fn references_to_no_path_above() {
    assert_snapshot!(
        [
            steps("p1: c(1,1)rr;\np2: c(0,0);\np3: p(9,2)d;"),
            steps("p1: c(1,1)rr;\np2: p(2,1)d;"),
            steps("p1: c(1,1)rr;\nv: p(7,0,5);"),
            steps("[entrance:c(1,0)]\np1: p(1,0)r;"),
            steps("p1: p(2,0)r;\np2: p(1,0)d;"),
            steps("// spur\np2: p(1,1)d;\np4: c(0,0);\nv: p(2,0,1); // on it\np1: c(1,1)rr;"),
        ]
        .concat(),
        @"
    * Use path 1
    p1: c(1,1)rr;
    p2: c(0,0);
    p3: p(1,2)d;
    * Use path 1
    p1: c(1,1)rr;
    p2: p(1,1)d;
    * Use path 1
    * Change to `0,2`
    p1: c(1,1)rr;
    v: p(1,0,2);
    * Start at the entrance
    [entrance:c(1,0)]
    p1: er;
    * Start at `c(0,0)`
    p1: c(0,0)r;
    p2: p(1,0)d;
    * Move this line below path 1
    p4: c(0,0);
    p1: c(1,1)rr;
    // spur
    p2: p(1,1)d;
    v: p(2,0,1); // on it
    "
    );
    assert_eq!(steps("v: p(1,0,0);"), "* Remove the trail\n\n");
}

#[test]
fn extra_closers_have_a_safe_fix() {
    for (typed, meant) in [
        ("p1: c(1,1)r(3);;", "p1: c(1,1)r(3);"),
        ("p1: c(1,1)r(3)); // east", "p1: c(1,1)r(3); // east"),
        ("p1: c(1,1)rr;);", "p1: c(1,1)rr;"),
        ("[show-grid:true]]", "[show-grid:true]"),
        ("[show-grid:true];", "[show-grid:true]"),
        ("[entrance:c(1,0)])]", "[entrance:c(1,0)]"),
        ("r0: wwwwww; ;", "r0: wwwwww;"),
    ] {
        assert_eq!(
            all_fixed(&format!("{HEAD}{typed}"), false),
            format!("{HEAD}{meant}")
        );
    }
    assert_eq!(
        fixed("syntax", "[exit:c(1,0)])]"),
        "* Remove the extra `)]`\n[exit:c(1,0)]\n"
    );
}

#[test]
fn a_fix_that_opens_cells_is_left_to_the_author() {
    assert_eq!(
        steps("p1: c(1,1))rr;"),
        "* Remove the extra `)`\np1: c(1,1)rr;\n"
    );
    assert_eq!(
        steps("p1: c(1,1)r(3;"),
        "* Close the line\np1: c(1,1)r(3);\n"
    );
    for text in [
        "p1: c(1,1))rr;",
        "p1: c(1,1)r(3;",
        "p1: p(2,0)r;\np2: c(1,1);",
        "p1: c(1,1);\np2: p(7,0)r;",
    ] {
        assert_eq!(all_fixed(&format!("{HEAD}{text}"), false), "nothing");
    }
}

#[test]
fn fix_all_applies_the_safe_fixes_only() {
    let text = "[size:3,1\n[version:1.0]\nr0: wpw\n[style:thin]\n[wall-colour:red]\n";
    assert_snapshot!(all_fixed(text, false), @"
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
    let text: String = (0..1500)
        .map(|number| format!("p{number}: c(0,0)\n"))
        .collect();
    assert_eq!(
        all_fixed(&format!("{HEAD}{text}"), false),
        format!("{HEAD}{}", text.replace('\n', ";\n"))
    );
}

#[test]
fn portable_spellings() {
    let text = "\n[VERSION : 1.0]\n[size:4,6]\n[unit:\t9]\n[output-mode:python]\n\
                [entrance:1,1]\n[wall-color:navy]\np1: c(1,1)rr;\np2: p(1,1)d;\nv: p(1,1,2,red);\n";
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
    let fixed = fixed(
        "broken-chain",
        "p1: c(1,0)rrr;\nvc: red, c(1,0) > c(1,3) > c(1,1);",
    );
    assert!(
        fixed.contains("c(1,0) > c(1,1) > c(1,2) > c(1,3) > c(1,2) > c(1,1);"),
        "{fixed}"
    );
}

#[test]
fn an_empty_file_gets_no_unit() {
    assert_eq!(all_fixed("", false), "nothing");
}

#[test]
fn removing_an_unused_allow_keeps_the_words_around_it() {
    for (old, new) in [
        ("// mdl: allow(reversal)\n", ""),
        ("p1: c(0,0); // mdl: allow(reversal)\n", "p1: c(0,0);\n"),
        ("// mdl: allow(reversal) as agreed\n", "// as agreed\n"),
        ("// see a/ // mdl: allow(reversal)\n", "// see a/\n"),
        (
            "# mdl: allow(reversal, not-portable)\n",
            "# mdl: allow(not-portable)\n",
        ),
        (
            "# mdl: allow(not-portable, reversal)\n",
            "# mdl: allow(not-portable)\n",
        ),
    ] {
        let before = crate::document(&format!("{}{old}", crate::HEAD));
        let fix = mdl_ide::fixes::fixes(&before, &before.findings().diagnostics[0]).remove(0);
        assert_eq!(crate::edited(&before, &fix.edits), new);
    }
}
