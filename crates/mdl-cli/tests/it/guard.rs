//! No command loses what it reads, or a file that nobody named.

use crate::*;

const SOLVABLE: &str =
    "[version:1.0]\n[size:3,3]\n[unit:4]\n// mine\nr0: wpw;\nr1: wpw;\nr2: wpw;\n";
const HEX: &str = "D53\nD56\n\n0,0\n0,1\nEESWW\n";

impl Folder {
    /// The command fails for this reason, and the file is as it was.
    #[track_caller]
    fn keeps(&self, name: &str, arguments: &str, reason: &str) {
        let before = self.bytes(name);
        self.run(arguments).expect(2, reason);
        assert_eq!(self.bytes(name), before, "{arguments}");
    }
}

#[test]
fn a_picture_is_not_painted_over() {
    let folder = Folder::with(&[("a.maze", SOLVABLE)]);
    for name in ["p.png", "p.gif"] {
        folder.run(&format!("build a.maze -o {name}")).expect(0, "");
        for command in ["solve", "convert", "analyze"] {
            folder.keeps(
                name,
                &format!("{command} {name} --from image -o ./{name}"),
                "it would overwrite the input",
            );
        }
    }
    fs::rename(folder.path("p.png"), folder.path("picture")).unwrap();
    folder.keeps(
        "picture",
        "convert picture --from image --to mdl -o picture",
        "it would overwrite the input",
    );
}

#[test]
fn a_sprite_is_not_replaced() {
    let folder = Folder::with(&[("a.maze", SOLVABLE)]);
    folder.run("build a.maze -o s.png").expect(0, "");
    folder.run("build a.maze -o other.png").expect(0, "");
    folder.write(
        "a.maze",
        SOLVABLE.replace("// mine", "[position-sprite:\"s.png\"]"),
    );
    for command in [
        "build",
        "solve",
        "convert",
        "analyze",
        "build --set position-sprite=other.png",
    ] {
        folder.keeps(
            "s.png",
            &format!("{command} a.maze -o s.png"),
            "it would overwrite a sprite of a.maze",
        );
    }
}

#[test]
fn an_input_is_not_replaced_by_a_text_that_says_less() {
    for (name, text, arguments, lost) in [
        (
            "level.csv",
            "Level one\n0,0,1\n",
            "solve --start 0,0",
            "line 1, `Level one`",
        ),
        (
            "level.csv",
            "0,0,1\n7,9,0\n",
            "solve --start 0,0",
            "line 2, `7,9,0`",
        ),
        ("level.csv", "0,0,1\n0,-5,0\n", "convert", "line 2"),
        (
            "level.csv",
            "0,0,1\n0,0,0\n",
            "solve --start 0,0 --end 1,1",
            "line 1, `0,0,1`, would become `0,0,0`",
        ),
        (
            "k.txt",
            "D53 # the top\nD56\n\n0,0\n0,1\n",
            "solve --to hex",
            "line 1",
        ),
        ("k.txt", HEX, "solve --to hex --start 0,1", "line 4, `0,0`"),
        ("k.txt", HEX, "convert --to matrix", "line 4"),
        (
            "k.map",
            "type octile\nheight 1\nwidth 3\nmap\n.T@\n",
            "convert",
            "line 5",
        ),
        ("a.txt", SOLVABLE, "convert --to matrix", "would become"),
        (
            "a.txt",
            SOLVABLE,
            "convert --to text",
            "it would overwrite the input a.txt",
        ),
    ] {
        Folder::with(&[(name, text)]).keeps(name, &format!("{arguments} {name} -o {name}"), lost);
    }
}

#[test]
fn an_input_is_replaced_where_all_of_it_is_kept() {
    for (name, text, arguments, part) in [
        (
            "a.maze",
            SOLVABLE,
            "solve",
            "// mine\nr0: wpw;\nr1: wpw;\nr2: wpw;\nvc:",
        ),
        ("a.maze", SOLVABLE, "solve --to mdl-paths", "// mine\np1:"),
        ("a.maze", SOLVABLE, "convert --to mdl-paths", "// mine\np1:"),
        ("a.txt", SOLVABLE, "solve --to text", "#S#"),
        (
            "k.txt",
            "d53\r\nd56\r\n\r\n0,0\r\n0,1\r\n",
            "solve --to hex",
            HEX,
        ),
        ("k.txt", HEX, "convert --to mdl", "[style:thin]"),
        (
            "level.csv",
            "0;0;1\n2;-1;-2\n",
            "convert",
            "0,0,1\n2,-1,-2\n",
        ),
    ] {
        let folder = Folder::with(&[(name, text)]);
        folder
            .run(&format!("{arguments} {name} -o {name}"))
            .expect(0, "");
        assert!(
            folder.text(name).contains(part),
            "{arguments}: {}",
            folder.text(name)
        );
    }
}

#[cfg(unix)]
#[test]
fn a_hard_link_to_an_input_is_the_input() {
    let folder = Folder::with(&[("a.maze", SOLVABLE)]);
    fs::hard_link(folder.path("a.maze"), folder.path("a.png")).unwrap();
    for arguments in [
        "build a.maze",
        "solve a.maze -o a.png",
        "convert a.maze -o a.png",
    ] {
        folder.keeps("a.maze", arguments, "it would overwrite the input a.maze");
    }
}

#[cfg(unix)]
#[test]
fn a_file_with_several_names_is_formatted_once() {
    let folder = Folder::with(&[("a.maze", &SOLVABLE.replace("r0", "R0"))]);
    fs::hard_link(folder.path("a.maze"), folder.path("b.maze")).unwrap();
    folder.run("fmt").expect(0, "Reformatted 1 of 1 file");
    assert_eq!(folder.text("b.maze"), SOLVABLE);
}

#[test]
fn a_build_spares_a_text_that_it_did_not_write() {
    let folder = Folder::with(&[("k.txt", HEX)]);
    folder.run("convert k.txt -o k.maze").expect(0, "");
    folder.keeps(
        "k.txt",
        "build k.maze --format text",
        "not writing k.txt: it holds a maze in the format `hex`",
    );
    folder.write("k.txt", "D53\nD56\n");
    folder.keeps(
        "k.txt",
        "build --format java",
        "it holds a maze in the format `hex`",
    );
    for text in [
        "Notes on this level\n",
        "#S#\n",
        "maze = [\n    [1],\n]\nprint(maze)\n",
    ] {
        folder.write("k.txt", text);
        folder.keeps(
            "k.txt",
            "build --format text",
            "it holds text that `mdl build` did not write",
        );
    }
    for (format, start) in [
        ("pdf", "%PDF-1.5 a thesis"),
        ("svg", "<?xml version=\"1.0\"?><svg>"),
    ] {
        folder.write(&format!("k.{format}"), start);
        folder.keeps(
            &format!("k.{format}"),
            &format!("build --format {format}"),
            "a drawing that `mdl build` did not",
        );
    }
    folder
        .run("build k.maze --format text -o k.txt")
        .expect(0, "Built k.txt");
}

#[test]
fn a_build_replaces_its_own_earlier_output() {
    let folder = Folder::with(&[
        ("a.maze", SOLVABLE),
        ("a.txt", "int maze[][] = {\n\t{ 0, 1, 0 }\n};\n"),
    ]);
    for options in [
        "text --set placeholder-char=01",
        "text --set placeholder-char=10",
        "text --set placeholder-char=AB",
        "text",
        "java_char",
        "java_boolean",
        "java",
        "python",
        "text --set placeholder-char=.X",
        "text",
    ] {
        folder
            .run(&format!("build --format {options}"))
            .expect(0, "Built a.txt");
    }
    assert_eq!(folder.text("a.txt"), "# #\n# #\n# #\n");

    // Large code is packed in another way.
    for options in [
        "svg",
        "pdf",
        "java --set size=600,600",
        "python --set size=600,600",
        "text --set size=4,4",
    ] {
        for _ in 0..2 {
            folder
                .run(&format!(
                    "build --format {options} --allow short-row,missing-row"
                ))
                .expect(0, "Built a.");
        }
    }
}

#[test]
fn a_build_spares_the_picture_that_its_maze_was_made_from() {
    let folder = Folder::with(&[("a.maze", SOLVABLE)]);
    // A cost stands for two or three greys, and this is not the one that it is drawn in.
    for color in ["navy", "#818181"] {
        folder
            .run(&format!("build a.maze --set wall-color={color} -o p.png"))
            .expect(0, "");
        folder
            .run("convert p.png --from image -o p.maze")
            .expect(0, "drops the picture's colours");
        folder.keeps(
            "p.png",
            "build p.maze",
            "it holds the picture that the maze was made from",
        );
    }

    // Its own drawings have the same size, and colours too once there is a route.
    fs::remove_file(folder.path("p.png")).unwrap();
    folder.run("solve p.maze -o p.maze").expect(0, "");
    for _ in 0..2 {
        folder.run("build p.maze").expect(0, "Built p.png");
    }
}
