use crate::{Folder, GOOD};

const HEX: &str = "D53\nD56\n\n0,0\n0,1\nEESWW\n";

#[test]
fn rooms_go_to_mdl_and_back() {
    let folder = Folder::with(&[("a.txt", HEX)]);
    folder
        .run("convert a.txt -o a.maze")
        .expect(0, "Wrote a.maze");
    assert!(folder.text("a.maze").contains("[style:thin]"));
    assert_eq!(folder.run("convert a.maze --to hex").stdout, HEX);
}

#[test]
fn a_refusal_leaves_the_old_output_and_a_loss_is_named() {
    let folder = Folder::with(&[("a.txt", HEX), ("old.txt", "old")]);
    folder
        .run("convert a.txt --to terrain -o old.txt")
        .expect(1, "this format has no walls");
    assert_eq!(folder.text("old.txt"), "old");
    folder
        .run("convert a.txt -o a.csv")
        .expect(0, "`matrix` drops the start");
    folder
        .run("convert a.txt --to hex -o a.csv")
        .expect(2, "contradicts");
}

#[test]
fn mdl_keeps_its_comments() {
    let folder = Folder::with(&[("a.maze", &format!("// mine\n{GOOD}"))]);
    let rows = folder.run("convert a.maze").stdout;
    assert!(
        rows.starts_with("// mine\n") && rows.contains("r0: pppw;"),
        "{rows}"
    );
}

#[test]
fn check_takes_every_format_and_fixes_only_mdl() {
    let broken = "D53\nD46\n";
    let folder = Folder::with(&[
        ("a.txt", broken),
        ("b.maze", "10 10\n[size:2,4]\n"),
        ("c.txt", "WIDTH=5\nHEIGHT=5\n"),
    ]);
    assert!(
        folder
            .run("check --fix a.txt")
            .expect(1, "")
            .stdout
            .contains("error[wall-mismatch]")
    );
    assert_eq!(folder.text("a.txt"), broken);
    assert!(
        folder
            .run("check --from matrix a.txt")
            .stdout
            .contains("a whole number")
    );
    assert!(
        folder
            .run("check b.maze")
            .expect(1, "")
            .stdout
            .contains("error[syntax]")
    );
    assert!(
        folder
            .run("check c.txt")
            .expect(1, "")
            .stdout
            .contains("ENTRY")
    );
}

#[test]
fn build_points_elsewhere_for_other_formats() {
    let folder = Folder::with(&[("a.txt", HEX), ("config.txt", "WIDTH=5\nHEIGHT=5\n")]);
    let run = folder
        .run("build a.txt")
        .expect(2, "is a `hex` maze, and `build` takes MDL; `mdl convert`");
    assert!(!run.stderr.contains("syntax"), "{run}");
    folder.run("build config.txt").expect(2, "`mdl generate`");
}

#[test]
fn an_unknown_extension_gets_a_note() {
    let folder = Folder::with(&[("a.maze", GOOD)]);
    let commands = [
        ("build a.maze", "png"),
        ("convert a.maze", "mdl"),
        ("generate", "mdl"),
        ("solve a.maze --start 0,0 --end 0,1", "text"),
    ];
    for (command, written) in commands {
        folder
            .run(&format!("{command} -o b.webp"))
            .expect(0, &format!("no `.webp` format, so it wrote `{written}`"));
        for name in ["txt", written] {
            assert!(
                !folder
                    .run(&format!("{command} -o b.{name}"))
                    .expect(0, "")
                    .stderr
                    .contains("mdl has no")
            );
        }
    }
}

#[test]
fn a_picture_takes_a_unit() {
    let folder = Folder::with(&[("a.maze", GOOD)]);
    for command in ["convert a.maze", "generate --size 3,4"] {
        folder
            .run(&format!("{command} --unit 7 -o b.png"))
            .expect(0, "");
        // Four cells and the margin, in the header's width field.
        assert_eq!(
            folder.bytes("b.png")[16..20],
            (6 * 7_u32).to_be_bytes(),
            "{command}"
        );
    }
}

#[test]
fn a_maze_file_is_a_matrix_only_with_whole_rows_of_numbers() {
    let folder = Folder::with(&[("a.maze", "v: p\n3,7,red);\n"), ("b.maze", "0,-1\n0,1\n")]);
    assert!(
        folder
            .run("check a.maze --output-format short")
            .expect(1, "")
            .stdout
            .contains("a.maze:1:4: error[syntax]")
    );
    folder.run("check b.maze").expect(0, "no problems");
}

#[test]
fn endpoints_that_move_into_their_rooms_leave_no_gap() {
    let folder = Folder::with(&[]);
    folder
        .run("generate --size 7,9 --seed 1 -o a.maze")
        .expect(0, "");
    for format in ["hex", "micromouse"] {
        folder
            .run(&format!("convert a.maze --to {format} -o a.txt"))
            .expect(0, "move into their rooms");
        folder
            .run("check --deny-warnings a.txt")
            .expect(0, "no problems");
    }
}

#[test]
fn every_command_says_when_the_grid_hides_the_cells() {
    let folder = Folder::with(&[("a.maze", GOOD)]);
    for command in [
        "build a.maze",
        "convert a.maze",
        "generate",
        "solve a.maze --start 0,0 --end 0,1",
    ] {
        for name in ["b.png", "b.gif"] {
            folder
                .run(&format!("{command} --unit 1 -o {name}"))
                .expect(0, "the grid lines hide every cell");
            assert!(
                !folder
                    .run(&format!("{command} --unit 2 -o {name}"))
                    .stderr
                    .contains("hide")
            );
        }
    }
}
