//! Text art that is pasted into a maze's text.

use insta::assert_snapshot;
use mdl_ide::Document;
use mdl_ide::fixes::{fix_all, fixes};
use mdl_syntax::code::Code;

use crate::{HEAD, document};

const BLOCKS: &str = "#######\n#S  # #\n# # # #\n# #  E#\n#######\n";
const LINES: &str = "+  +--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+  +\n";

/// `line severity code` for each diagnostic.
fn findings(document: &Document) -> Vec<String> {
    let mut shown = Vec::new();
    for found in &document.analysis().findings.diagnostics {
        let line = found.location().line + 1;
        shown.push(format!("{line} {} {}", found.severity(), found.code()));
    }
    shown
}

/// The text after the only fix of its only diagnostic, which must leave nothing to report.
fn fixed(text: &str, expected: &str) -> String {
    let before = document(text);
    assert_eq!(findings(&before), [expected]);
    let offered = fixes(&before, &before.analysis().findings.diagnostics[0]);
    assert_eq!(offered.len(), 1);
    let after = before.with_edits(&offered[0].edits);
    assert_eq!(findings(&after), [""; 0], "{}", after.source());
    after.source().to_string()
}

#[test]
fn a_whole_text_of_art_becomes_a_maze() {
    assert_snapshot!(fixed(BLOCKS, "1 error syntax"), @"
    [version:1.0]
    [size:5,7]
    [unit:25]
    [entrance:c(1,1)]
    [exit:c(3,5)]
    r0: wwwwwww;
    r1: wpppwpw;
    r2: wpwpwpw;
    r3: wpwpppw;
    r4: wwwwwww;
    ");
}

#[test]
fn settings_and_comments_are_kept_and_made_to_match() {
    let above = "// Mine\n[version:1.0]\n[size:2,2] // small\n[exit:c(1,1)]\n\
                 [wall-color:navy]\n# from the book\n";
    assert_snapshot!(fixed(&format!("{above}{LINES}\n// the end\n"), "7 error syntax"), @"
    // Mine
    [version:1.0]
    [size:5,7] // small
    [exit:c(4,5)]
    [wall-color:navy]
    # from the book
    [unit:25]
    [entrance:c(0,1)]
    r0: wpwwwww;
    r1: wpppwpw;
    r2: wwwpwpw;
    r3: wpppppw;
    r4: wwwwwpw;

    // the end
    ");
}

#[test]
fn the_version_goes_above_the_other_settings() {
    let text = fixed(&format!("// Mine\n[unit:9]\n{BLOCKS}"), "3 error syntax");
    assert!(text.starts_with("// Mine\n[version:1.0]\n[unit:9]\n[size:5,7]\n"));
}

#[test]
fn the_line_endings_are_kept() {
    let crlf = fixed(&BLOCKS.replace('\n', "\r\n"), "1 error syntax");
    assert_eq!(crlf, fixed(BLOCKS, "1 error syntax").replace('\n', "\r\n"));
}

#[test]
fn art_replaces_an_earlier_maze() {
    let replaced = fixed(&format!("{HEAD}p1: c(1,1)rr;\n{LINES}"), "5 error syntax");
    assert_eq!(replaced, fixed(&format!("{HEAD}{LINES}"), "4 error syntax"));
}

#[test]
fn art_that_reads_as_comments_leaves_the_text_valid() {
    let text = fixed(&format!("{HEAD}{BLOCKS}"), "4 hint commented-art");
    assert!(text.starts_with("[version:1.0]\n[size:5,7]\n[unit:10]\n[entrance:c(1,1)]\n"));

    let example = Code::CommentedArt.info();
    assert_eq!(fixed(example.wrong, "4 hint commented-art"), example.right);
}

#[test]
fn art_in_comments_may_illustrate_a_maze() {
    let text = format!("{HEAD}{BLOCKS}p1: c(1,1)rr;\n");
    assert_eq!(findings(&document(&text)), [""; 0]);
    let half_typed = format!("{HEAD}{BLOCKS}r\np1: c(1,1)rr;\n");
    let before = document(&half_typed);
    let found = &before.analysis().findings.diagnostics[0];
    assert_eq!(found.location().line, 8);
}

#[test]
fn other_mistakes_are_still_reported() {
    let text = format!("[version:1.0\n{LINES}");
    assert_eq!(
        findings(&document(&text)),
        ["1 error syntax", "2 error syntax"]
    );
    let prose = format!("{HEAD}these lines\nare not a maze\nof any kind\n");
    assert_eq!(findings(&document(&prose)).len(), 3);
}

#[test]
fn it_is_not_a_safe_fix() {
    assert_eq!(fix_all(&document(&format!("{HEAD}{LINES}"))), None);
}
