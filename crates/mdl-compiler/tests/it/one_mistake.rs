//! One mistake gives one diagnostic.

use crate::case::file;

const PATHS: &str = "[version:1.1]\n[size:4,6]\n[unit:10]\n[entrance:c(0,0)]\n[exit:c(3,5)]\n\
    [wrap:horizontal]\n[current-position:c(2,0)]\n\
    p1: eddrr;\np2: p(1,4)drrr;\np3: p(1,1)l;\nv: p(2,0,4,red);\n\
    vc: blue, c(0,0) > c(1,0) > c(2,0) > c(2,1);\n";
const ROWS: &str = "[version:1.1]\n[size:3,4]\n[unit:10]\n[entrance:c(0,1)]\n[exit:c(2,2)]\n\
    [terrain:g,5,green]\nr0: wpww;\nr1: wggw;\nr2: wwgw;\nvc: red, c(0,1) > c(1,1) > c(1,2);\n";

#[test]
fn a_slip_gives_its_own_diagnostic_and_no_other() {
    for (text, right, wrong, expected) in [
        (PATHS, "[version", "[verison", "1 unknown-setting verison"),
        (PATHS, "[size:4,6]", "size:4,6]", "2 syntax s"),
        (PATHS, "[size:4,6]", "[size:4x6]", "2 invalid-value 4x6"),
        (PATHS, "]\n[unit", "][unit", "2 syntax ["),
        (
            PATHS,
            "[entrance",
            "[entrence",
            "4 unknown-setting entrence",
        ),
        (
            PATHS,
            "horizontal",
            "horizontl",
            "6 invalid-value horizontl",
        ),
        (PATHS, "p1:", "q1:", "8 syntax q"),
        (PATHS, "eddrr", "edzdrr", "8 syntax z"),
        (PATHS, "eddrr", "eudddrr", "8 out-of-bounds u"),
        (PATHS, ";\np2", "; p2", "8 syntax p"),
        (PATHS, "p(1,4)", "p(1,5)", "9 index-out-of-range 5"),
        (PATHS, "p(1,4)", "p(9,4)", "9 unknown-path 9"),
        (PATHS, "p(2,0,4", "p(2,7,9", "11 index-out-of-range 7"),
        (PATHS, "> c(1,0)", "> c(1,4)", "12 broken-chain c(1,4)"),
        (
            PATHS,
            "> c(1,0) > c(2,0)",
            "> c(8,0) > c(9,0)",
            "12 out-of-bounds c(8,0)",
        ),
        (ROWS, "g,5", "g,five", "6 invalid-value five"),
        (ROWS, "[terrain", "[terain", "6 unknown-setting terain"),
        (ROWS, "3,4", "4,3", "2 transposed-size 4,3"),
        (ROWS, "r1:", "r7:", "8 out-of-bounds 7"),
        (ROWS, "r1:", "1:", "8 syntax 1"),
        (ROWS, "wggw", "woow", "8 unknown-cell o"),
        (ROWS, "wggw", "wg0w", "8 syntax 0"),
    ] {
        file(text).reports(&[]);
        file(&text.replacen(right, wrong, 1)).reports(&[expected]);
    }
}

#[test]
fn no_lost_punctuation_mark_gives_two() {
    let mut noisy = Vec::new();
    for text in [PATHS, ROWS] {
        for (offset, _) in text.match_indices(|character: char| "[]():;,>".contains(character)) {
            let case = file(&[&text[..offset], &text[offset + 1..]].concat());
            if case.codes().len() != 1 {
                noisy.push(
                    case.diagnostics()
                        .iter()
                        .map(|found| format!("{found}\n"))
                        .collect::<String>(),
                );
            }
        }
    }
    assert!(noisy.is_empty(), "{}", noisy.join("\n"));
}
