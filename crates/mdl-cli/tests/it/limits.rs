//! The quick cases of `tests/limits`.

use crate::*;

const AMAZEING: &str = "WIDTH=9\nHEIGHT=9\nENTRY=0,0\nEXIT=1,1\nPERFECT=True\nOUTPUT_FILE=a.hex\n";

#[test]
fn a_picture_past_the_limit_is_too_large_in_every_command() {
    let folder = Folder::with(&[(
        "a.maze",
        "[version:1.0]\n[size:1,70000]\n[unit:1]\n[entrance:0,0]\n[exit:0,1]\n",
    )]);
    for command in [
        "convert a.maze",
        "solve a.maze",
        "analyze a.maze",
        "generate --size 3,3000",
    ] {
        folder
            .run(&format!("{command} -o a.png"))
            .expect(1, "error[too-large]: cannot write a.png: at unit ");
    }
}

#[test]
fn a_size_of_any_length_names_the_limit() {
    let folder = Folder::with(&[
        ("a.txt", AMAZEING),
        ("b.txt", &AMAZEING.replacen('9', "99999999999999999999", 1)),
    ]);
    folder
        .run("generate --size 99999999999999999999,3")
        .expect(1, "error[too-large]: a maze may have at most 134217728");
    for command in [
        "generate a.txt --size 6000,6000",
        "generate --to hex --size 9000,9000",
    ] {
        folder.run(command).expect(
            1,
            "error[too-large]: with its walls, a maze may have at most",
        );
    }
    folder
        .run("generate b.txt")
        .expect(1, "error[too-large]: `99999999999999999999` by `9` rooms");
}

#[test]
fn too_many_pictures_are_too_large() {
    let laps =
        "[version:1.1]\n[size:3,3]\n[unit:5]\n[wrap:both]\np1: c(0,0)r(10000);\nv: p(1,0,10000);\n";
    let folder = Folder::with(&[("a.maze", laps)]);
    folder
        .run("build a.maze --steps all")
        .expect(1, "error[too-large]: a trail of a.maze has 10000 steps");
}

#[test]
fn a_format_that_cannot_hold_the_maze_is_a_finding_in_every_command() {
    let folder = Folder::with(&[("a.maze", GOOD)]);
    for command in ["convert a.maze", "generate"] {
        folder
            .run(&format!("{command} --to terrain"))
            .expect(1, "cannot write the maze as `terrain`");
    }
}

#[test]
fn an_endless_file_name_is_not_echoed() {
    let folder = Folder::with(&[("a.txt", &AMAZEING.replace("a.hex", &"a".repeat(5000)))]);
    assert!(
        folder
            .run("generate a.txt")
            .expect(1, "`OUTPUT_FILE` takes a file name")
            .stderr
            .len()
            < 1000
    );
}

#[test]
fn trails_that_no_file_could_hold_are_not_spelled_out() {
    let laps = "[version:1.1]\n[size:3,3]\n[unit:5]\n[wrap:both]\np1: c(0,0)r(99999999);\nv: p(1,1,99999999);\n";
    let folder = Folder::with(&[("a.maze", laps)]);
    folder
        .run("convert a.maze")
        .expect(1, "error[too-large]: with its trails spelled out");
    assert_eq!(
        folder
            .run("convert a.maze --to mdl-paths")
            .expect(0, "")
            .stdout,
        laps
    );
    folder
        .run("check a.maze --portable --fix")
        .expect(0, "fixed 0 problems");
    assert_eq!(folder.text("a.maze"), laps);
}

#[test]
fn columns_count_characters_from_fault_to_fault() {
    let folder = Folder::with(&[("a.hex", "D\u{a0}F\u{a0}F\u{a0}7\n")]);
    let report: serde_json::Value =
        serde_json::from_str(&folder.run("check a.hex --output-format json").stdout).unwrap();
    let columns = [0, 1]
        .map(|index| ["column", "end_column"].map(|key| report[index][key].as_u64().unwrap()));
    assert_eq!(columns, [[1, 2], [7, 8]]);
}

#[test]
fn a_report_that_nobody_reads_changes_neither_the_work_nor_the_status() {
    let folder = Folder::with(&[("a.maze", WARNED), ("z.maze", BROKEN)]);
    (0..100).for_each(|number| folder.write(&format!("b{number:02}.maze"), GOOD));
    for arguments in ["check", "build --output-format github"] {
        let (_, writer) = std::io::pipe().unwrap();
        assert_eq!(
            folder
                .command(arguments)
                .stdout(writer)
                .output()
                .unwrap()
                .status
                .code(),
            Some(1)
        );
    }
    assert!(folder.has("b99.png"));
}
