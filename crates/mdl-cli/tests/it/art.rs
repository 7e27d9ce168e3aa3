//! Text art, arrays and pictures of mazes, and the options that say how to read them.

use crate::{Folder, GOOD};

const BLOCKS: &str = "\
#######
#S#   #
# # # #
#   #E#
#######
";
const LINES: &str = "\
+  +--+--+
|     |  |
+--+  +  +
|        |
+--+--+  +
";
const ARRAY: &str = "1,0,1,1,1\n1,0,0,0,1\n1,1,1,0,1\n1,0,0,0,1\n1,0,1,1,1\n";
const RINGS: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="1600" height="1600">
<g fill="none" stroke="black" stroke-width="12">
<circle cx="800" cy="800" r="700" stroke-dasharray="4200 200"/>
<circle cx="800" cy="800" r="400" stroke-dasharray="1200 200 9999"/>
</g></svg>"#;

fn steps(folder: &Folder, arguments: &str) -> u64 {
    let run = folder
        .run(&format!("solve --json {arguments}"))
        .expect(0, "");
    let result: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    result["steps"].as_u64().unwrap()
}

/// `a.maze` and its picture `a.png`.
fn generated() -> Folder {
    let folder = Folder::with(&[]);
    folder
        .run("generate --size 15,21 --seed 3 -o a.maze")
        .expect(0, "");
    folder.run("build a.maze").expect(0, "");
    folder
}

#[test]
fn each_reading_says_what_it_chose() {
    let folder = Folder::with(&[("a.txt", BLOCKS), ("b.txt", LINES), ("c.csv", ARRAY)]);
    folder.run("solve a.txt").expect(
        0,
        "a.txt: read as 5x7 block art: # is wall, S the start, E the goal\n",
    );
    folder
        .run("analyze b.txt")
        .expect(0, "two openings the ends");
    folder.run("check c.csv").expect(0, "1 is wall");
    assert_eq!(
        ["a.txt", "b.txt", "c.csv"].map(|name| steps(&folder, name)),
        [10, 8, 8]
    );
}

#[test]
fn options_overrule_the_reading() {
    let folder = Folder::with(&[("a.txt", BLOCKS), ("c.csv", ARRAY)]);
    assert_eq!(steps(&folder, "a.txt --end 3,3"), 4);
    assert_eq!(steps(&folder, "c.csv --wall 0 --start 0,0 --end 4,0"), 4);
    assert_eq!(steps(&folder, "c.csv --from matrix --start 1,1"), 1);
    folder
        .run("solve a.txt --grid 4,4")
        .expect(1, "does not fit");
}

#[test]
fn no_option_is_passed_over_in_silence() {
    let folder = generated();
    folder
        .run("analyze a.maze --grid 4,4")
        .expect(1, "`--grid 4,4` does not fit this maze of 15x21 cells");
    folder
        .run("analyze a.png --from image --wall black")
        .expect(0, "image, to which `--wall` does not apply");
    let run = folder.run("convert a.maze --end 1,1 --set exit=c(3,3)");
    assert!(run.expect(0, "").stdout.contains("[exit:c(1,1)]"));
}

#[test]
fn a_doubt_after_a_lone_carriage_return_points_at_its_symbol() {
    let folder = Folder::with(&[(
        "a.txt",
        "+--+--+--+\n|S\r  | E |\n+--+  +  +\n|        |\n+--+--+--+\n",
    )]);
    let run = folder.run("check a.txt --from art --output-format short");
    assert!(run.stdout.starts_with("a.txt:3:3: "), "{}", run.stdout);
}

#[test]
fn an_svg_that_does_not_parse_is_named_without_its_control_characters() {
    let folder = Folder::with(&[("a.svg", "<svg a='1'\u{1}/>")]);
    let run = folder.run("check a.svg --output-format json");
    assert!(run.stdout.contains("cannot read the SVG") && !run.stdout.contains("u0001"));
}

#[test]
fn a_closed_border_of_posts_is_micromouse() {
    let closed = LINES
        .replacen("+  +", "+--+", 1)
        .replace("--+  +\n", "--+--+\n");
    let folder = Folder::with(&[("a.txt", &closed)]);
    folder
        .run("analyze a.txt")
        .expect(0, "the bottom left is the start");
}

#[test]
fn a_drawing_is_not_skipped_as_comments() {
    let folder = Folder::with(&[("a.txt", &format!("5 7\n{BLOCKS}"))]);
    assert_eq!(steps(&folder, "a.txt"), 10);
}

#[test]
fn real_comments_leave_a_small_matrix_as_it_is() {
    for comments in [
        "# Это мой первый лабиринт\n# для второго урока\n# сделан вручную\n",
        "# -----\n# v2\n# -----\n",
        "############\n#          #\n#  Level   #\n#          #\n############\n",
    ] {
        let folder = Folder::with(&[("a.txt", &format!("{comments}0,0,0\n0,0,1\n"))]);
        folder
            .run("solve a.txt --start 0,0")
            .expect(0, "2x3 matrix without walls");
    }
}

#[test]
fn the_marks_that_mdl_draws_are_read_as_the_ends() {
    let folder = generated();
    let ends = "--start 3,5 --end 11,13";
    folder
        .run(&format!(
            "convert a.maze {ends} --set show-endpoints=true -o a.png"
        ))
        .expect(0, "");
    assert_eq!(
        steps(&folder, "a.png"),
        steps(&folder, &format!("a.maze {ends}"))
    );
    folder
        .run("solve a.png --grid 4000000000,4000000000")
        .expect(1, "no maze of");
}

#[test]
fn art_is_written() {
    let folder = Folder::with(&[("a.txt", BLOCKS)]);
    assert_eq!(
        folder.run("convert a.txt --to art").stdout,
        BLOCKS.replace('E', "G")
    );
    assert_eq!(
        folder.run("convert a.txt --to line-art").stdout,
        "+--+--+--+\n|S |     |\n+  +  +  +\n|     |G |\n+--+--+--+\n"
    );
}

#[test]
fn the_route_is_drawn_on_the_picture_itself() {
    let folder = generated();
    assert_eq!(steps(&folder, "a.png"), steps(&folder, "a.maze"));
    folder
        .run("solve a.png -o solved.png")
        .expect(0, "read as 15x21 picture");
    let [before, after] = ["a.png", "solved.png"].map(|name| {
        image::load_from_memory(&folder.bytes(name))
            .unwrap()
            .into_rgb8()
    });
    assert_eq!(before.dimensions(), after.dimensions());
    let pairs = before.pixels().zip(after.pixels());
    let mut changes: Vec<_> = pairs.filter(|(old, new)| old != new).collect();
    changes.dedup();
    assert_eq!(
        changes,
        [(&image::Rgb([255; 3]), &image::Rgb([0xFF, 0x19, 0xA7]))]
    );

    folder.run("solve a.png -o a.png").expect(2, "the input");
    folder
        .run("solve a.png --from image --json")
        .expect(0, "map of costs");
}

#[test]
fn a_build_spares_the_drawing_that_its_maze_was_read_from() {
    let folder = generated();
    for arguments in ["--to mdl", "--set unit=5"] {
        folder
            .run(&format!("convert a.png -o a.maze {arguments}"))
            .expect(0, "");
        folder
            .run("build a.maze")
            .expect(2, "the picture that the maze was made from");
    }
    folder.run("build a.maze -o b.png").expect(0, "");
}

#[test]
fn a_drawing_without_a_grid_needs_its_ends() {
    let folder = Folder::with(&[("a.svg", RINGS)]);
    folder.run("solve a.svg").expect(1, "`--start Y,X`");
    // In a straight line the way out would take 780 steps.
    assert!(steps(&folder, "a.svg --start 800,800 --end 800,1580") > 1500);
}

#[test]
fn convert_sets_ends_and_settings() {
    let folder = Folder::with(&[("a.txt", BLOCKS), ("b.maze", &format!("// mine\n{GOOD}"))]);
    let text = folder
        .run("convert a.txt --end 1,5 --set unit=9 --set wall-color=navy")
        .stdout;
    for line in ["[exit:c(1,5)]", "[unit:9]", "[wall-color:navy]"] {
        assert!(text.contains(line), "{text}");
    }
    let text = folder.run("convert b.maze --start 0,0 --end 1,2").stdout;
    assert!(
        text.starts_with("// mine\n") && text.contains("[entrance:c(0,0)]"),
        "{text}"
    );
    folder
        .run("convert a.txt --start 0,0")
        .expect(2, "is on a wall");
    folder
        .run("convert a.txt --set size=2,2")
        .expect(1, "has an error");
    folder
        .run("convert a.txt --set unit=9 --to mdl -o a.txt")
        .expect(2, "not writing");
}

#[test]
fn a_folder_is_converted_and_nothing_is_overwritten_twice() {
    let folder = Folder::with(&[
        ("in/a.txt", BLOCKS),
        ("in/deep/b.txt", LINES),
        ("in/c.csv", ARRAY),
        ("in/c.txt", BLOCKS),
        ("in/notes.txt", "Mazes from the class of May.\n"),
    ]);
    folder.run("convert in").expect(2, "--out-dir");
    folder
        .run("convert in --out-dir out")
        .expect(2, "Converted 2 of 4 mazes");
    assert_eq!(
        [
            steps(&folder, "out/a.maze"),
            steps(&folder, "out/deep/b.maze")
        ],
        [10, 8]
    );
    assert!(!folder.has("out/c.maze"));

    folder.run("convert in/a.txt --out-dir out").expect(0, "");
    folder.write("out/a.maze", GOOD);
    folder
        .run("convert in/a.txt --out-dir out")
        .expect(2, "holds another text");
    assert_eq!(folder.text("out/a.maze"), GOOD);
}

#[test]
fn what_build_wrote_is_not_found_as_a_second_maze() {
    let folder = generated();
    folder.run("build a.maze --format text").expect(0, "");
    assert_eq!(folder.run("solve . --json").stdout.lines().count(), 1);
    folder
        .run("convert . --out-dir out")
        .expect(0, "Converted 1 of 1 maze");
}
