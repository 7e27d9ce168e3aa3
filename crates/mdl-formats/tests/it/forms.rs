//! Files as people save them give the clean file's maze.

use mdl_compiler::{Figure, OutputMode};
use mdl_core::{ActorKind, Cell, Color, Maze, Terrain};
use mdl_formats::Format;
use mdl_formats::internal::movingai::scenarios;

use crate::{HEX, MATRIX, MICROMOUSE, MOVING_AI, SAMPLES, TERRAIN, WRAP, check, read};

#[track_caller]
fn same(clean: &str, saved: &str) {
    let (expected, found) = (read(clean), read(saved));
    assert_eq!(
        (found.format(), found.maze()),
        (expected.format(), expected.maze()),
        "{saved}"
    );
    assert_eq!(check(saved, None), [""; 0], "{saved}");
}

#[test]
fn what_editors_do_changes_nothing() {
    for (format, text) in SAMPLES {
        assert_eq!(read(text).format(), format);
        for ending in [
            "\r\n",
            "\r",
            "  \t\n",
            "\n\n",
            " # note\n",
            " // note\n",
            "\n# note\n",
            "\n  ",
        ] {
            same(
                text,
                &format!("\u{feff}{ending}{}", text.replace('\n', ending)),
            );
        }
        same(text, text.trim_end());
    }
}

#[test]
fn each_format_has_its_own_spellings() {
    same(HEX, "d 5 3\nd 5 6\n(0, 0)\n\"0 , 1\"\nees\nww");
    same(HEX, "D53\nD56\n\n0,0\n0,1\n");
    same(WRAP, "4,3\n(1, 0)\n3\t2\n1011\n1000\n1110\n");
    same(MATRIX, "Level 1\n2;-7;1\n0;-2;0\n\n0;0;0\n;;\n");
    same(MATRIX, "a,b,c\n\"2\", -1, 1,\n0\t-2\t0\n0.0e+00 0 0\n");
    same(
        TERRAIN,
        &TERRAIN
            .replace("nlines=", "NLines = ")
            .replace("#0000ff", "0000FF")
            .replace("0,0", "(0, 0)"),
    );
    same(MICROMOUSE, "+--+--+\n|   g |\n+  +--+\n|s    |\n+--+--+\n");
    same(
        MOVING_AI,
        &MOVING_AI.replace(
            "type octile\nheight 2\nwidth 3",
            "Type Octile\nWIDTH 3\nHEIGHT\t2",
        ),
    );
}

#[test]
fn bare_numbers_are_told_apart() {
    let cases = [
        ("0 0\n0 1\n1 1\n0 1\n1 0\n", Format::Matrix),
        ("1 3\n0 0\n0 2\n0\n1\n0\n", Format::Wrap),
        ("9 1 3\n8 0 2\n", Format::Matrix),
        ("913\n802\n\n0,0\n1,1\n", Format::Hex),
        ("d 3\nd 6\n", Format::Hex),
        ("face\n0,1,0\n0,0,0\n", Format::Matrix),
        ("D53\nD56\n\nS\n", Format::Hex),
    ];
    for (text, format) in cases {
        assert_eq!(read(text).format(), format, "{text}");
    }
}

#[test]
fn marks_become_endpoints_and_characters() {
    let endpoints = |text: &str| {
        (
            read(text).maze().entrance(),
            read(text).maze().exits().to_vec(),
        )
    };
    assert_eq!(
        endpoints(HEX),
        (Some(Cell::new(1, 1)), vec![Cell::new(3, 1)])
    );
    assert_eq!(
        endpoints(WRAP),
        (Some(Cell::new(0, 1)), vec![Cell::new(2, 3)])
    );
    assert_eq!(endpoints(MATRIX), (None, vec![Cell::new(0, 2)]));
    assert_eq!(read(MATRIX).maze().actors()[0].kind, ActorKind::Speedy);
    let unmarked = "o---o---o---o\n|           |\no   o   o   o\n|           |\no---o---o---o\n";
    assert_eq!(
        endpoints(unmarked),
        (
            Some(Cell::new(3, 1)),
            vec![Cell::new(1, 3), Cell::new(3, 3)]
        )
    );
    let two_openings = "[version:1.0]\n[size:3,3]\n[unit:5]\np1: c(2,1)uu;\n";
    assert_eq!(
        endpoints(two_openings),
        (Some(Cell::new(0, 1)), vec![Cell::new(2, 1)])
    );
}

#[test]
fn a_pixel_costs_by_its_brightest_channel() {
    let mut maze = Maze::new(1, 1).unwrap();
    let colored = maze
        .add_terrain(Terrain::open(1.0).with_color(Color::rgb(10, 128, 40)))
        .unwrap();
    maze.set(Cell::new(0, 0), colored);
    let mut png = Vec::new();
    Figure::new(maze).write(OutputMode::Png, &mut png).unwrap();
    let file = mdl_formats::read_as(&png, Format::Image).unwrap();
    let maze = file.maze();
    assert_eq!(
        maze.terrain(maze.get(Cell::new(maze.rows() / 2, maze.cols() / 2)))
            .cost(),
        Some(50.0)
    );
    assert_eq!(maze.exits(), [Cell::new(maze.rows() - 1, maze.cols() - 1)]);
}

#[test]
fn scenarios_are_checked_against_their_map() {
    let file = read(MOVING_AI);
    let found = scenarios(
        "version 1\r\n\r\n0\tmy maps/a.map\t3\t2\t0\t0\t1\t1\t2.0\r\n",
        file.maze(),
    )
    .unwrap();
    let [only] = found[..] else {
        panic!("{found:?}")
    };
    assert_eq!(
        (only.start, only.goal, only.length.value, only.line),
        (Cell::new(0, 0), Cell::new(1, 1), 2.0, 3)
    );
    let code = |text: &str| scenarios(text, file.maze()).unwrap_err().diagnostics[0].code();
    assert_eq!(code("0 a.map 2 3 0 0 1 1 2"), "swapped-axes");
    assert_eq!(code("0 a.map 3 2 7 0 1 1 2"), "out-of-bounds");
    assert_eq!(code("version 1\n"), "syntax");
}

#[test]
fn each_example_in_the_docs_is_clean_and_in_its_format() {
    let page = std::fs::read_to_string(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../docs/formats.md"
    ))
    .unwrap();
    for (format, _) in SAMPLES {
        let example = page
            .split_once(&format!("```{format}"))
            .unwrap()
            .1
            .split_once("```")
            .unwrap()
            .0;
        assert_eq!(
            (read(example).format(), check(example, None)),
            (format, vec![])
        );
    }
}
