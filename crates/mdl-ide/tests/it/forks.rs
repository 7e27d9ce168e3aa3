use insta::assert_snapshot;
use mdl_core::Cell;
use mdl_core::internal::Random;
use mdl_ide::Document;
use mdl_ide::forks::{Baseline, PathRefactor, fixes, reports};
use mdl_ide::refactor::Refactor;
use mdl_render::FigureParts;
use mdl_syntax::Position;

use crate::random_file::random_file;
use crate::{HEAD, document, edited, with_cursor};

const SAVED: &str = "\
[entrance:c(0,0)]
p1: edrrr;
p2: p(1,2)dd;
p3: p(2,2)r;
p4: p(1,4)u;
v: p(1,2,4,red);
";

/// The text after typing, and the saved one.
fn retyped(old: &str, new: &str) -> (Document, Baseline) {
    let saved = format!("{HEAD}{SAVED}");
    (
        document(&saved.replace(old, new)),
        Baseline::new(document(&saved).into()),
    )
}

fn messages(old: &str, new: &str) -> Vec<String> {
    let (typed, saved) = retyped(old, new);
    let found = reports(&typed, &saved);
    found.iter().map(|(_, found)| found.to_string()).collect()
}

/// Each fix for the line, counted from 1, with the statements that it leaves.
fn fixed(old: &str, new: &str, line: u32) -> String {
    let (typed, saved) = retyped(old, new);
    let mut shown = String::new();
    for fix in fixes(&typed, &saved, line - 1) {
        let text = edited(&typed, &fix.edits).replace("[entrance:c(0,0)]\n", "");
        shown += &format!("{}: {}\n", fix.title, text.replace('\n', " ").trim_end());
    }
    shown
}

#[test]
fn retyping_a_path_reports_what_it_moves() {
    assert_snapshot!(messages("edrrr", "erdrr").join("\n"), @"");
    assert_snapshot!(messages("edrrr", "errdrr").join("\n"), @"
    line 6: hint[fork-moved]: p2 now starts at c(0,2); it started at c(1,1)
    line 7: hint[fork-moved]: p3 now starts at c(2,2); it started at c(3,1)
    line 9: hint[fork-moved]: the trail now starts at c(0,2); it started at c(1,1)
    ");
    assert_snapshot!(messages("edrrr", "edrur").join("\n"), @"
    line 8: hint[fork-moved]: p4 now starts at c(0,2); it started at c(1,3)
    line 9: hint[fork-moved]: the trail from c(1,1) now runs over other cells
    ");
}

#[test]
fn a_fork_whose_own_line_was_edited_is_meant_to_move() {
    assert_eq!(messages("p(1,4)u", "p(1,3)u"), [""; 0]);
    assert_eq!(messages("p(1,2)dd", "p(1,3)dd").len(), 1);
    // Neither a comment nor a line above it is an edit of the fork.
    assert_eq!(
        messages("edrrr;\np2: p(1,2)dd;", "errdrr;\n\np2: p(1,2)dd; // low").len(),
        3
    );
}

#[test]
fn a_space_is_no_edit_and_a_reversed_trail_has_not_moved() {
    assert_eq!(messages("edrrr;\np2: ", "errdrr;\np2:  ").len(), 3);
    let trail = |path: &str| document(&format!("{HEAD}p1: {path};\nv: p(1,0,2,red);\n"));
    let saved = Baseline::new(trail("c(0,0)rd").into());
    assert!(reports(&trail("c(1,1)ul"), &saved).is_empty());
}

#[test]
fn the_forks_of_a_deleted_path_can_be_kept() {
    assert_snapshot!(fixed("p1: edrrr;\n", "", 5), @"
    Keep it at c(1,1): p2: c(1,1)dd; p3: p(2,2)r; p4: p(1,4)u; v: p(1,2,4,red);
    Keep all forks and trails where they were: p2: c(1,1)dd; p3: p(2,2)r; p4: c(1,3)u; vc: red, c(1,1) > c(1,2) > c(1,3);
    ");
}

#[test]
fn a_joined_path_brings_the_comments_above_it() {
    let joined = refactored("p1: $0c(0,0)r;\n// east wing\np2: p(1,1)r;\np3: c(2,2);\n");
    assert!(
        joined.contains("// east wing | p1: c(0,0)rr; | p3"),
        "{joined}"
    );
}

#[test]
fn a_fork_is_kept_by_its_new_index_or_else_by_its_coordinate() {
    assert_snapshot!(fixed("edrrr", "eddrurr", 6), @"
    Keep it at c(1,1): p1: eddrurr; p2: p(1,4)dd; p3: p(2,2)r; p4: p(1,4)u; v: p(1,2,4,red);
    Keep all forks and trails where they were: p1: eddrurr; p2: p(1,4)dd; p3: p(2,2)r; p4: p(1,6)u; v: p(1,4,6,red);
    ");
    assert_snapshot!(fixed("edrrr", "errrr", 9), @"
    Keep it at c(1,1): p1: errrr; p2: p(1,2)dd; p3: p(2,2)r; p4: p(1,4)u; vc: red, c(1,1) > c(1,2) > c(1,3);
    Keep all forks and trails where they were: p1: errrr; p2: c(1,1)dd; p3: p(2,2)r; p4: c(1,3)u; vc: red, c(1,1) > c(1,2) > c(1,3);
    ");
}

#[test]
fn a_fork_past_the_end_is_kept_too() {
    assert_eq!(messages("p1: edrrr", "p1: c(1,1)rr").len(), 2);
    assert_snapshot!(fixed("p1: edrrr", "p1: c(1,1)rr", 8), @"
    Keep it at c(1,3): p1: c(1,1)rr; p2: p(1,2)dd; p3: p(2,2)r; p4: p(1,2)u; v: p(1,2,4,red);
    Keep all forks and trails where they were: p1: c(1,1)rr; p2: p(1,0)dd; p3: p(2,2)r; p4: p(1,2)u; v: p(1,0,2,red);
    ");
}

/// Each refactor at the cursor, with the text that it leaves.
fn refactored(text: &str) -> String {
    let (document, cursor) = with_cursor(text);
    let mut shown = String::new();
    for refactor in PathRefactor::all_at(&document, cursor) {
        let text = edited(&document, &refactor.edits().unwrap());
        shown += &format!(
            "{}:\n  {}\n",
            refactor.title(),
            text.trim_end().replace('\n', " | ")
        );
    }
    shown
}

#[test]
fn a_path_is_split_joined_reversed_and_deleted() {
    let text = "p1: c(0,0)rr$0dd; // a\np2: p(1,4)r; // b\np3: p(2,1)u;\nv: p(1,1,3,red);\n";
    assert_snapshot!(refactored(text), @"
    Split p1 at c(0,2):
      p1: c(0,0)rr; // a | p4: p(1,2)dd; | p2: p(4,2)r; // b | p3: p(2,1)u; | vc: red, c(0,1) > c(0,2) > c(1,2);
    Join p1 and p2:
      p1: c(0,0)rrddr; // a // b | p3: p(1,5)u; | v: p(1,1,3,red);
    Reverse p1:
      p1: c(2,2)uull; // a | p2: p(1,0)r; // b | p3: p(2,1)u; | v: p(1,1,3,red);
    Delete p1, and keep its forks where they are:
      // a | p2: c(2,2)r; // b | p3: p(2,1)u; | vc: red, c(0,1) > c(0,2) > c(1,2);
    ");
}

#[test]
fn a_fork_becomes_a_coordinate_and_back() {
    let as_cell = "Start p2 at the coordinate c(0,1):\n  p1: c(0,0)rr; | p2: c(0,1)d;\n";
    assert!(refactored("p1: c(0,0)rr;\np2: $0p(1,1)d;").starts_with(as_cell));
    let as_fork = "Start p2 as the fork p(1,1):\n  p1: c(0,0)rr; | p2: p(1,1)d;\n";
    assert!(refactored("p1: c(0,0)rr;\np2: $0c(0,1)d;").starts_with(as_fork));
}

#[test]
fn every_short_row_is_padded_at_once() {
    let short = document(&format!("{HEAD}r0: pp; // a\nr1: wwwwww;\nr2: ;\n"));
    let edits = Refactor::PadRows.edits(&short).unwrap().unwrap();
    assert_eq!(
        edited(&short, &edits).replace(": ", ":"),
        "r0:ppwwww; // a\nr1:wwwwww;\nr2:wwwwww;\n"
    );
    assert!(!Refactor::PadRows.applies(&short.with_edits(&edits)));
}

/// The cells of each trail, whichever way it runs.
fn trail_cells(document: &Document) -> Vec<Vec<Cell>> {
    let figure = document.figure().unwrap();
    let cells = |trail: &mdl_render::Trail| {
        let mut cells: Vec<Cell> = trail.cells(figure.maze()).collect();
        cells.sort();
        cells
    };
    figure.trails().iter().map(cells).collect()
}

#[test]
fn no_refactor_of_a_path_moves_anything_else() {
    let mut tried = 0;
    for seed in 0..450 {
        let mut random = Random::new(seed);
        let old = random_file(&mut random);
        // Deleting a path closes cells, which a diagonal step may need.
        if old.contains("[moves:8]") {
            continue;
        }
        let before = document(&old);
        for path in before.analysis().paths.all() {
            let cursor = Position::new(path.line, random.below(20) as u32);
            for refactor in PathRefactor::all_at(&before, cursor) {
                let new = before.source().text_with(&refactor.edits().unwrap());
                let after = document(&new);
                let title = refactor.title();
                let case = format!("{title} on\n{old}\ngave\n{new}");
                assert_eq!(after.first_fault(), None, "{case}");
                assert_eq!(
                    new.matches("//").count(),
                    old.matches("//").count(),
                    "{case}"
                );
                assert_eq!(trail_cells(&after), trail_cells(&before), "{case}");
                if !title.starts_with("Delete") {
                    assert_eq!(after.maze(), before.maze(), "{case}");
                }
                for other in before.analysis().paths.all() {
                    if !title.contains(&format!("p{}", other.number)) {
                        let now = after.analysis().paths.get(other.number).unwrap();
                        assert_eq!(now.ends, other.ends, "{case}");
                    }
                }
                tried += 1;
            }
        }
    }
    assert!(tried > 1000);
}
