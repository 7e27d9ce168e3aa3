//! `mdl edit`. What each change does to a text is tested in `mdl-ide`.

use crate::{BROKEN, Folder};

const BEND: &str = "\
[version:1.0]
[size:3,4]
[unit:5]
[entrance:c(0,1)]
[exit:c(1,3)]
p1: edrr; // out
";

#[test]
fn changes_are_made_in_place_and_in_their_order() {
    let folder = Folder::with(&[("a.maze", BEND), ("b.maze", BEND)]);
    let first = "edit a.maze --insert-col 2 --rotate 90 --insert-col 2";
    folder.run(first).expect(0, "Edited a.maze\n");
    assert_eq!(
        folder.text("a.maze"),
        "[version:1.0]\n[size:5,4]\n[unit:5]\n[entrance:c(1,3)]\n[exit:c(4,1)]\np1: ellddd; // out\n"
    );
    folder
        .run("edit b.maze --mirror vertical --mirror vertical --open 1,1")
        .expect(0, "b.maze is like that already");
}

#[test]
fn diff_shows_the_change_and_writes_nothing() {
    let folder = Folder::with(&[("a.maze", BEND)]);
    let run = folder.run("edit a.maze --wall 1,2 --diff -o b.maze");
    let run = run.expect(0, "note: the maze cannot be solved");
    assert!(
        run.stdout
            .ends_with("-p1: edrr; // out\n+p1: ed; // out\n+p2: c(1,3);\n"),
        "{run}"
    );
    assert_eq!(folder.text("a.maze"), BEND);
    assert!(!folder.has("b.maze"));
}

#[test]
fn one_refused_change_leaves_the_file_as_it_was() {
    let folder = Folder::with(&[("a.maze", BEND), ("broken.maze", BROKEN)]);
    folder
        .run("edit a.maze --rotate 180 --delete-row 2")
        .expect(
            1,
            "error: cannot delete row 2 after the earlier changes: it would drop the entrance at c(2,2)\n",
        );
    assert_eq!(folder.text("a.maze"), BEND);
    folder
        .run("edit broken.maze --rotate 90")
        .expect(1, "error[out-of-bounds]");
    folder.run("edit a.maze").expect(2, "--mirror");
    folder
        .run("edit a.maze --insert-row -1")
        .expect(2, "counted from 0");
}

#[test]
fn the_result_goes_to_stdout_or_to_a_file_of_any_format() {
    let folder = Folder::with(&[("a.maze", BEND)]);
    let piped = folder.pipe(BEND, "edit - --resize 2,4").expect(0, "");
    assert_eq!(piped.stdout, BEND.replace("3,4", "2,4"));
    folder
        .run("edit a.maze --resize 2,4 -o b.maze")
        .expect(0, "Wrote b.maze");
    assert_eq!(folder.text("b.maze"), piped.stdout);
    folder
        .run("edit a.maze --resize 2,4 -o b.png")
        .expect(0, "");
    assert!(folder.bytes("b.png").starts_with(b"\x89PNG"));
    assert_eq!(folder.text("a.maze"), BEND);
}

#[test]
fn another_format_is_not_edited_in_place() {
    let level = "2,0,-1\n0,0,1\n";
    let folder = Folder::with(&[("a.csv", level)]);
    for output in ["", " -o a.csv"] {
        let run = folder.run(&format!("edit a.csv --mirror horizontal{output}"));
        run.expect(2, "only MDL is edited in place");
    }
    folder
        .run("edit a.csv --mirror horizontal -o b.txt")
        .expect(0, "");
    assert_eq!(folder.text("b.txt"), "-1,0,2\n1,0,0\n");
    assert_eq!(folder.text("a.csv"), level);
}

#[test]
fn the_encoding_and_the_line_endings_stay() {
    let saved = |text: &str| [text.replace('\n', "\r\n").as_bytes(), b"// caf\xe9\r\n"].concat();
    let folder = Folder::with(&[]);
    folder.write("a.maze", saved(BEND));
    folder.run("edit a.maze --open 2,1").expect(0, "");
    assert_eq!(
        folder.bytes("a.maze"),
        saved(&format!("{BEND}p2: c(2,1);\n"))
    );
}
