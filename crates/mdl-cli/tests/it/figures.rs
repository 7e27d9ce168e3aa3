use crate::*;

const MAZE: &str =
    "[version:1.0]\n[size:3,5]\n[unit:20]\n[entrance:c(0,1)]\n[exit:c(1,3)]\np1: edrrr;\n";
const RUN: &str = "0,1\n1,1\n1,2\n1,3\n";

#[test]
fn a_run_reads_the_same_however_it_was_saved() {
    let folder = Folder::with(&[("a.maze", MAZE)]);
    let solved = folder.run("solve a.maze --json").stdout;
    for run in [
        RUN,
        &solved,
        "\u{feff}My run;\r\n;\r\nX;Y\r\n1;0\r\n1;1\r\n2;1\r\n3;1\r\n;\r\n",
        ",step,note,col,row\n0,0,\"a, b; c\",1,0\n1,1,,1,1\n2,2,,2,1\n3,3,,3,1",
        "\"pos_x\" \"pos_y\"\n\"1\" 1 0\n\"2\" 1 1\n\"3\" 2 1\n\"4\" 3 1\n",
        "# x y\n1.0e+00 0.0e+00\n1.0e+00 1.0e+00\n2.0e+00 1.0e+00\n3.0e+00 1.0e+00\n",
        "[\n  [\n    0,\n    1\n  ],\n  [1, 1], [1, 2], [1, 3]\n]\n",
        "[(0, 1), (1, 1), (1, 2), (1, 3)]",
        "(0, 1)\n(1, 1)\n(1, 2)\n(1, 3)\n",
        r#"[{"x": 1, "y": 0}, {"row": 1, "col": 1}, {"col": 2, "row": 1}, {"x": 3, "y": 1}]"#,
    ] {
        folder.write("run.csv", run);
        assert_eq!(
            folder
                .run("build a.maze --trail run.csv --format text -o -")
                .stdout,
            "#~###\n#~~~ \n#####\n",
            "{run}"
        );
    }
}

#[test]
fn a_faulty_run_is_reported_in_its_own_file_and_nothing_is_written() {
    let folder = Folder::with(&[("a.maze", MAZE)]);
    let report = |run: &str| {
        folder.write("run.csv", run);
        let report = folder
            .run("build a.maze --trail run.csv --output-format short")
            .expect(1, "")
            .stderr;
        assert!(!folder.has("a.png"));
        report.lines().next().unwrap().to_owned() + "\n"
    };
    let runs = [
        "row,col\n0,1\n1,2\n",
        "0,1\n0,2\n",
        "0,1\n9,9\n",
        "1,0\n1,1\n2,1\n",
        "1,2\n2,2\n2,3\n",
        "0,1\n1,one\n",
        "0,l\n1,1\n",
        "0,0,1\n1,1,1\n",
        "[[0,1],\n [1,1",
        "[[0,1],\n [1,1,1]]",
        "{\"path\": null}",
        "",
    ];
    assert!(report("row,col\n0,l\n1,1\n").starts_with("run.csv:2:1: error[syntax]"));
    insta::assert_snapshot!(runs.map(report).concat(), @"
    run.csv:3:1: error[broken-chain]: the run cannot step from c(0,1) to c(1,2): they are not neighbours
    run.csv:2:1: error[visited-wall]: row 0, column 2 is a wall
    run.csv:2:1: error[out-of-bounds]: row 9, column 9 is outside the maze: rows are 0 to 2 and columns 0 to 4
    run.csv:1:1: error[swapped-axes]: rows and columns are swapped: the row comes first, unless a header names the columns `x,y`
    run.csv:2:1: error[visited-wall]: row 2, column 2 is a wall; the run seems to count from 1, but cells count from 0
    run.csv:2:3: error[syntax]: expected a column, found `one`
    run.csv:1:1: error[syntax]: expected a row and a column, or a header that names them `row,col` or `x,y`, found `0,l`
    run.csv:1:1: error[syntax]: there are 3 columns: add a header that names two of them `row` and `col`, or `x` and `y`
    run.csv:2:6: error[syntax]: the file ends before its list does
    run.csv:2:2: error[syntax]: expected a row and a column, such as `[3,12]`, found `[1,1,1]`
    run.csv:1:10: error[syntax]: this run found no route
    run.csv:1:1: error[syntax]: expected a line with a row and a column, such as `3,12`
    ");
}

#[test]
fn runs_are_labelled_by_their_names_and_styled_in_turn() {
    let folder = Folder::with(&[
        ("a.maze", MAZE),
        ("b&fs.csv", RUN),
        ("seen.csv", "1,4\n0,1\n"),
    ]);
    let svg = folder
        .run("build a.maze --trail b&fs.csv --trail b&fs.csv --trail-style teal --shade seen.csv --format svg -o -")
        .stdout;
    for expected in ["b&amp;fs<", "seen<", "#008080", "#0072b2"] {
        assert!(svg.contains(expected), "{expected} in {svg}");
    }
    assert!(
        !folder
            .run("build a.maze --trail b&fs.csv --trail-style \"\" --format svg -o -")
            .stdout
            .contains("fs<")
    );
    folder
        .run("build a.maze --trail seen.csv -o seen.csv --format png")
        .expect(2, "");
}

#[test]
fn steps_get_a_picture_each_or_a_frame_each() {
    let folder = Folder::with(&[("a.maze", MAZE), ("run.csv", RUN)]);
    folder
        .run("build a.maze --trail run.csv --steps 2,1")
        .expect(0, "Built 2 steps, a-01.png to a-02.png");
    assert!(folder.bytes("a-01.png") != folder.bytes("a-02.png") && !folder.has("a.png"));
    let built = format!("Built 4 steps, out{}b-00.svg", std::path::MAIN_SEPARATOR);
    folder
        .run("build a.maze --trail run.csv --steps all -o out/b.svg")
        .expect(0, &built);
    folder
        .run("build a.maze --trail run.csv -o a.gif")
        .expect(0, "Built a.gif");
    assert_eq!(
        folder
            .bytes("a.gif")
            .windows(3)
            .filter(|bytes| *bytes == b"\x21\xf9\x04")
            .count(),
        4
    );
    folder
        .run("build a.maze --steps 1")
        .expect(2, "needs a trail");
    folder
        .run("build a.maze --trail run.csv --steps 1 --format text")
        .expect(2, "a picture file for each step");
    folder
        .run("build a.maze --width 8.5")
        .expect(2, "such as `8.5cm`");
}

#[test]
fn the_commands_of_the_manual_make_its_three_panels() {
    let project = project();
    let folder = Folder::with(&[]);
    for name in ["maze.maze", "bfs.csv", "follower.csv"] {
        folder.write(
            name,
            std::fs::read(project.join("examples/figure").join(name)).unwrap(),
        );
    }
    let page = std::fs::read_to_string(project.join("docs/figures.md"))
        .unwrap()
        .replace("\r\n", "\n");
    let script = page
        .split_once("```sh\n")
        .unwrap()
        .1
        .split_once("```")
        .unwrap()
        .0
        .replace("\\\n", "");
    let run = |command: &str| {
        let parts = command.split('\'').enumerate();
        let words = parts.flat_map(|(index, part)| {
            if index % 2 == 1 {
                vec![part]
            } else {
                part.split_whitespace().collect()
            }
        });
        assert!(
            folder
                .command("build")
                .args(words.skip(2))
                .output()
                .unwrap()
                .status
                .success(),
            "{command}"
        );
    };
    script.lines().for_each(run);
    run(&script
        .lines()
        .last()
        .unwrap()
        .replace("-o run.pdf", "--dpi 200 -o run.png"));
    for panel in ["run-06", "run-16", "run-40"] {
        assert!(folder.bytes(&format!("{panel}.pdf")).starts_with(b"%PDF-"));
        let shown = std::fs::read(project.join(format!("docs/images/{panel}.png"))).unwrap();
        assert!(
            folder.bytes(&format!("{panel}.png")) == shown,
            "docs/images/{panel}.png is stale"
        );
    }
}
