//! `--output-format github`, of which GitHub shows ten annotations a level, and in the log only the
//! messages.

use insta::assert_snapshot;

use crate::{BROKEN, Folder, GOOD, Run, WARNED};

fn copies(folder: &Folder, stem: &str, text: &str, count: usize) {
    for number in 0..count {
        folder.write(&format!("{stem}{number:02}.maze"), text);
    }
}

fn last_line(run: &Run) -> &str {
    run.stdout.lines().last().unwrap()
}

#[test]
fn each_message_names_its_file_and_line() {
    let folder = Folder::with(&[
        ("in/a.maze", BROKEN),
        ("b.maze", &GOOD.replace("p1: ", "p1:  ")),
    ]);
    let message = |arguments| {
        folder
            .run(arguments)
            .stdout
            .splitn(3, "::")
            .last()
            .unwrap()
            .to_owned()
    };
    let found = message("check --output-format github");
    assert!(
        found.starts_with("in/a.maze:4:11: out-of-bounds: "),
        "{found}"
    );
    assert_eq!(
        message("fmt --check --output-format github"),
        "b.maze: not formatted: run `mdl fmt`\n"
    );
}

#[test]
fn a_last_annotation_counts_what_only_the_log_has() {
    let folder = Folder::with(&[]);
    copies(&folder, "broken", BROKEN, 10);
    copies(&folder, "warned", WARNED, 10);
    assert_eq!(
        folder
            .run("check --output-format github")
            .stdout
            .lines()
            .count(),
        20
    );

    copies(&folder, "broken", BROKEN, 11);
    copies(&folder, "warned", WARNED, 13);
    for command in ["check", "build"] {
        let run = folder.run(&format!("{command} --output-format github"));
        assert_eq!(run.stdout.lines().count(), 11 + 13 + 1);
        assert_eq!(
            last_line(&run),
            "::notice title=More in the log::GitHub shows only 10 annotations of a level; \
             this step's log has 1 more error and 3 more warnings"
        );
    }
}

#[test]
fn unformatted_files_count_too() {
    let folder = Folder::with(&[]);
    copies(&folder, "untidy", &GOOD.replace("p1: ", "p1:  "), 12);
    let run = folder.run("fmt --check --output-format github");
    assert!(
        last_line(&run).ends_with("this step's log has 2 more errors"),
        "{run}"
    );
}

#[test]
fn the_last_annotation_takes_a_level_that_has_room() {
    let folder = Folder::with(&[]);
    let cut_off =
        "[version:1.0]\n[size:2,4]\n[unit:25]\n[entrance:c(0,0)]\np1: er;\np2: c(1,2)r;\n";
    copies(&folder, "hinted", cut_off, 11);
    assert_snapshot!(last_line(&folder.run("check --output-format github")), @"::warning title=More in the log::GitHub shows only 10 annotations of a level; this step's log has 1 more hint");
}
