use mdl_core::{Cell, Generator, Maze};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::finding::{Doubt, Remedy};
use super::write::{write_blocks, write_lines};
use super::*;
use crate::sketch::Sketch;

/// What most fixtures draw, without its ends.
const WALLS: &str = "\
#######
#...#.#
###.#.#
#.....#
#######";
const MARKED: &str = "\
#######
#S..#G#
###.#.#
#.....#
#######";

fn cells(sketch: &Sketch) -> String {
    let symbol = |cell| match cell {
        _ if sketch.is_wall_at(cell) => '#',
        _ if sketch.start == Some(cell) => 'S',
        _ if sketch.goals.contains(&cell) => 'G',
        _ => '.',
    };
    let row = |row| {
        (0..sketch.cols as u32)
            .map(|col| symbol(Cell::new(row, col)))
            .collect::<String>()
    };
    (0..sketch.rows as u32)
        .map(row)
        .collect::<Vec<_>>()
        .join("\n")
}

#[track_caller]
fn art(text: &str) -> Art {
    match find(text, None) {
        Finding::Art(art) => art,
        other => panic!("{other:?} for\n{text}"),
    }
}

#[track_caller]
fn reads(text: &str, expected: &str) {
    assert_eq!(cells(&art(text).sketch), expected, "for\n{text}");
}

#[track_caller]
fn doubt(text: &str) -> Doubt {
    match find(text, None) {
        Finding::Doubt(doubt) => doubt,
        other => panic!("{other:?} for\n{text}"),
    }
}

/// How to write a drawing of `#`, `.`, `S` and `G` in other symbols.
#[derive(Clone, Copy, Debug)]
struct Look {
    /// Wall, floor, start and goal.
    cells: [&'static str; 4],
    /// Before a row, between its cells and after it.
    row: [&'static str; 3],
    /// Before and after the whole.
    page: [&'static str; 2],
}

const fn look(cells: [&'static str; 4], row: [&'static str; 3], page: [&'static str; 2]) -> Look {
    Look { cells, row, page }
}

impl Look {
    fn draw(self, drawing: &str) -> String {
        let [before, between, after] = self.row;
        let mut text = self.page[0].to_owned();
        for row in drawing.lines() {
            let cells: Vec<&str> = row
                .chars()
                .map(|cell| self.cells["#.SG".find(cell).unwrap()])
                .collect();
            text += &format!("{before}{}{after}\n", cells.join(between));
        }
        text + self.page[1]
    }
}

const PACKED: [&str; 3] = ["", "", ""];
const BARE: [&str; 2] = ["", ""];
const HASH: [&str; 4] = ["#", " ", "S", "G"];
const DIGITS: [&str; 4] = ["1", "0", "2", "3"];
const LOOKS: &[Look] = &[
    look(HASH, PACKED, BARE),
    look(HASH, ["    ", "", "\r"], ["\u{feff}\n", "\n\n"]),
    look(HASH, ["\t", "", ""], BARE),
    look(HASH, ["", " ", ""], BARE),
    look(HASH, ["", ",", ""], BARE),
    look(HASH, ["", "", "\n"], BARE),
    look(HASH, PACKED, ["# Level one\n\n```text\n", "```\n"]),
    look(
        HASH,
        ["\"", "", "\","],
        ["// The first level.\nconst maze = [\n", "];\n"],
    ),
    look(HASH, ["  \"", "", "\\n\" +"], ["String maze =\n", ";"]),
    look(HASH, ["list('", "", "'),"], ["maze = [\n", "]"]),
    look(HASH, PACKED, ["MAZE = \"\"\"\\\n", "\"\"\"\n"]),
    look(HASH, PACKED, ["let maze = `\n", "`;\n"]),
    look(["X", " ", "s", "e"], PACKED, ["Maze 3 (easy)\n", ""]),
    look(["X", "O", "S", "F"], ["", " ", " "], BARE),
    look(["x", "-", "A", "B"], PACKED, BARE),
    look(["%", " ", "P", "."], PACKED, BARE),
    look(["*", ".", "S", "T"], PACKED, BARE),
    look(["@", " ", "S", "E"], PACKED, BARE),
    look(["+", " ", "s", "e"], PACKED, BARE),
    look(["w", "c", "S", "E"], ["", "\t", ""], BARE),
    look(["■", "□", "S", "G"], ["", " ", ""], BARE),
    look(["██", "  ", "S ", " G"], PACKED, BARE),
    look(["###", "   ", " S ", " G "], PACKED, BARE),
    look(["[]", "  ", "SS", "GG"], PACKED, BARE),
    look(["⬛\u{fe0f}", "⬜\u{fe0f}", "🟩", "🟥"], PACKED, BARE),
    look(["🧱", "  ", "S ", "G "], PACKED, BARE),
    look(DIGITS, PACKED, BARE),
    look(DIGITS, ["", ";", ";"], BARE),
    look(["0", "1", "S", "E"], ["", "  ", ""], BARE),
    look(["\"1\"", "\"0\"", "\"S\"", "\"G\""], ["", ",", ""], BARE),
    look(
        ["1.0e+00", "0.0e+00", "2.0e+00", "3.0e+00"],
        ["", " ", ""],
        BARE,
    ),
    look(
        DIGITS,
        ["{", ",", "},"],
        ["static final int[][] MAZE = new int[][] {\n", "};"],
    ),
    look(
        DIGITS,
        ["new int[]{", ",", "},"],
        ["int[][] maze = {\n", "};"],
    ),
    look(
        DIGITS,
        ["{", ", ", "}, // a row"],
        ["/* Walls. */\nconst int maze[ROWS][12] = {\n", "};"],
    ),
    look(DIGITS, ["", ", ", ","], ["int maze[] = {\n", "};"]),
    look(
        DIGITS,
        ["(", ", ", "),"],
        ["# 1 is a wall\nMAZE = (\n", ")"],
    ),
    look(
        DIGITS,
        ["[", ", ", "],"],
        ["import numpy as np\nmaze = np.array([\n", "], dtype=int)"],
    ),
    look(DIGITS, ["vec![", ", ", "],"], ["let maze = vec![\n", "];"]),
    look(DIGITS, ["[", ", ", "]"], BARE),
    look(["1.", "0.", "2.", "3."], [" [", " ", "]"], ["[", "]"]),
    look(
        ["'#'", "' '", "'S'", "'G'"],
        ["{", ", ", "},"],
        ["char[][] maze = {\n", "};"],
    ),
    look(
        ["'\\u2588'", "'\\040'", "'S'", "'G'"],
        ["[", ", ", "],"],
        ["maze = [\n", "]"],
    ),
    look(
        ["\"wall\"", "\"path\"", "\"start\"", "\"end\""],
        ["[", ",", "],"],
        ["{\"grid\": [", "]}"],
    ),
];

#[test]
fn every_look_is_read() {
    for look in LOOKS {
        reads(&look.draw(MARKED), MARKED);
    }
}

#[test]
fn descriptions_name_the_choices() {
    assert_eq!(
        art(MARKED).description,
        "5x7 block art: # is wall, S the start, G the goal"
    );
    assert_eq!(
        art(WALLS).description,
        "5x7 block art: # is wall, no start or goal chosen"
    );
    assert_eq!(
        art(BARS).description,
        "5x7 line art of 2x3 rooms: S the start, G the goal"
    );
}

#[test]
fn booleans_go_by_the_border() {
    let row = ["[", ", ", "],"];
    reads(
        &look(["False", "True", "", ""], row, ["maze = [", "]"]).draw(WALLS),
        WALLS,
    );
    reads(
        &look(["true", "false", "", ""], row, ["[", "]"]).draw(WALLS),
        WALLS,
    );
}

#[test]
fn a_drawn_route_is_open() {
    reads("#######\n#S-+#G#\n###|#|#\n#  +-+#\n#######", MARKED);
    for route in [".", "*", "+", "o", "x", "X", "~", ">", "→"] {
        reads(
            &"#######\n#S??#G#\n###?#?#\n#  ???#\n#######".replace('?', route),
            MARKED,
        );
        let lines = "+---+---+---+\n| S???? | G |\n+---+ ? + ? +\n|     ????? |\n+---+---+---+";
        reads(&lines.replace('?', route), MARKED);
    }
}

#[test]
fn stripped_spaces_and_open_margins_are_floor() {
    reads(
        "# #####\n#   # #\n### # #\n#\n#######",
        "#S#####\n#...#.#\n###.#.#\n#.....G\n#######",
    );
    reads(
        "      \n # ## \n    # \n      \n",
        "......\n.#.##.\n....#.\n......",
    );
}

#[test]
fn half_blocks_hold_two_rows() {
    reads("█▀▀▀█▀█\n█▀▀ ▀ █\n▀▀▀▀▀▀▀\n", WALLS);
    reads("▄▄▄▄▄▄▄\n█▄▄ █ █\n█▄▄▄▄▄█\n", WALLS);
}

#[test]
fn headers_give_the_size_and_the_ends() {
    let rows = look(["1", "0", "", ""], ["", " ", ""], BARE).draw(WALLS);
    for size in ["5 7", "7,5", "5x7", "5\n7"] {
        reads(&format!("{size}\n{rows}"), WALLS);
    }
    reads(&format!("7 5\n1 1\n5 1\n{rows}"), MARKED);
    reads(&format!("{rows}start: (1, 1)\nend: (1, 5)\n"), MARKED);
    let message = "the drawing has 5x7 cells, which is not the size given, at line 1";
    assert_eq!(doubt(&format!("6 7\n{rows}")).message, message);
}

#[test]
fn two_pairs_below_are_the_ends() {
    let rows = look(["1", "0", "", ""], ["", " ", ""], BARE).draw(WALLS);
    reads(&format!("{rows}1 1\n1 5\n"), MARKED);
}

fn with_gutter(text: &str, gutter: impl Fn(usize) -> String) -> String {
    let lines = text.lines().enumerate();
    lines.map(|(row, line)| gutter(row) + line + "\n").collect()
}

#[test]
fn comment_signs_and_numbers_beside_the_rows_are_not_cells() {
    let maze = Generator::new(13, 17).with_seed(1).generate().unwrap();
    let (art, expected) = (write_blocks(&maze), drawn(&maze));
    let gutters: [fn(usize) -> String; 9] = [
        |_| "// ".into(),
        |_| "    /// ".into(),
        |_| "> ".into(),
        |row| format!("{row:2} "),
        |row| format!("{row:<3}"),
        |row| format!("{row} "),
        |row| format!("{:02}: ", row + 1),
        |_| "# ".into(),
        |row| format!("{} ", char::from(b'A' + row as u8)),
    ];
    for gutter in gutters {
        reads(&with_gutter(&art, gutter), &expected);
        reads(&with_gutter(&write_lines(&maze), gutter), &expected);
    }
    reads(&format!("01234567890123456\n{art}"), &expected);
    let tens = "             1111111\n   01234567890123456\n";
    reads(
        &(tens.to_owned() + &with_gutter(&art, gutters[3])),
        &expected,
    );

    let damaged = with_gutter(&MARKED.replace("#G", "█G"), gutters[0]);
    assert!(doubt(&damaged).message.ends_with("line 2, column 8"));
}

#[test]
fn the_header_and_the_index_of_a_table_are_not_cells() {
    let rows = look(DIGITS, ["", ",", ""], BARE).draw(MARKED);
    for header in ["0,1,2,3,4,5,6", "A,B,C,D,E,F,G", "V1,V2,V3,V4,V5,V6,V7"] {
        reads(&format!("{header}\n{rows}"), MARKED);
        let indexed = with_gutter(&rows, |row| format!("{row},"));
        reads(&format!(",{header}\n{indexed}"), MARKED);
    }
    let padded = with_gutter(&rows.replace('\n', ",,\n"), |_| ",".into());
    reads(&format!(",,,,,,,,,\n{padded},,,,,,,,,\n"), MARKED);
}

#[test]
fn what_stands_outside_the_border_is_not_cells() {
    let open = "# #######\n#   #   #\n### # # #\n#     # #\n####### #";
    let expected = "#S#######\n#...#...#\n###.#.#.#\n#.....#.#\n#######G#";
    reads(&format!(" v\n{open}\n       v"), expected);
    reads(&format!("My maze\n---------\n{open}"), expected);
    let swapped = expected
        .replace('S', "g")
        .replace('G', "S")
        .replace('g', "G");
    reads(&format!(" E\n{open}\n       S"), &swapped);
    reads(&format!(" ^\n{open}\n       ^"), &swapped);
    reads(&format!("Exit\n{open}\n    Start"), &swapped);
    let sideways = "   #######\n->     # #\n   ### # #\n   #       ->\n   #######";
    reads(sideways, "#######\nS...#.#\n###.#.#\n#.....G\n#######");

    // An end out in the open makes the paper a part of the maze.
    let far = format!("S\n{open}").replace("#   #   #", "# E #   #");
    assert_eq!(art(&far).sketch.rows, 6);
}

#[test]
fn a_tab_within_a_row_is_named() {
    let text = "#######\n#\t# #\n### # #\n#     #\n#######";
    assert!(doubt(text).message.starts_with("a tab has no known width"));
}

#[test]
fn objects_state_their_ends() {
    let json = |ends: &str| {
        look(["1", "0", "", ""], ["[", ",", "],"], ["{\"maze\": [", "],"]).draw(WALLS) + ends + "}"
    };
    reads(&json(r#""start": [1, 1], "goal": [1, 5]"#), MARKED);
    reads(
        &json(r#""start": {"x": 1, "y": 1}, "end": {"x": 5, "y": 1}"#),
        MARKED,
    );
    // Both 1,3 and 3,1 are open.
    reads(&json(r#""start": [1, 1], "goal": [1, 3]"#), WALLS);
}

#[test]
fn unclear_marks_leave_the_walls_without_ends() {
    reads(&MARKED.replace('S', "?").replace('G', "!"), WALLS);
    reads(&MARKED.replace("#.....#", "#..E..#"), WALLS);
}

const BARS: &str = "\
+--+--+--+
|S    |G |
+--+  +  +
|        |
+--+--+--+";

#[test]
fn line_art_is_read_in_every_style() {
    reads(BARS, MARKED);
    reads("+-+-+-+\n|S  |G|\n+-+ + +\n|     |\n+-+-+-+", MARKED);
    reads(
        "+-------+---+\n| S     | G |\n|       |   |\n+---+   +   |\n|           |\n|           |\n+-----------+",
        MARKED,
    );
    reads(
        "┏━━━━━━━┳━━━┓\n┃ S     ┃ G ┃\n┣━━━╸   ╹   ┃\n┃           ┃\n┗━━━━━━━━━━━┛",
        MARKED,
    );
    reads("╔═══╦═╗\n║S  ║G║\n╠══ ║ ║\n║     ║\n╚═════╝", MARKED);
    reads("╭───┬─╮\n├─╴ ╵ │\n╰─────╯", WALLS);
    reads("┌─┬┐\n├╴╵│\n└──┘", WALLS);
    reads(" _ _ _\n|_  | |\n|_ _ _|", WALLS);
    reads("._._._.\n|_. | |\n|_._._|", WALLS);
    reads(
        "       _________\n Start|     |  |Out\n      |__   |  |\n      |        |\n      |________|",
        MARKED,
    );
}

#[test]
fn openings_in_line_art_are_its_ends() {
    let text = "Start\n+  +--+--+\n|     |  |\n+--+  +  +\n|\n+--+--+--+";
    reads(text, "#S#####\n#...#.#\n###.#.#\n#.....G\n#######");
}

/// The rooms of [`WALLS`]: north, east, south and west.
const ROOMS: [[[u8; 4]; 3]; 2] = [
    [[1, 0, 1, 1], [1, 1, 0, 0], [1, 1, 0, 1]],
    [[1, 0, 1, 1], [0, 0, 1, 0], [0, 1, 1, 0]],
];

#[test]
fn rooms_list_their_walls() {
    let room = |[n, e, s, w]: [u8; 4]| {
        format!("{{walls: {{top: {n}, right: {e}, bottom: {s}, left: {w}}}}}")
    };
    let rows = ROOMS.map(|row| format!("[{}]", row.map(room).join(",")));
    let text = format!(
        "{{start: {{row: 0, col: 0}}, goal: {{row: 0, col: 2}}, cells: [{}]}}",
        rows.join(",\n")
    );
    reads(&text, MARKED);
    assert_eq!(doubt(&text.replacen("bottom: 0", "bottom: 1", 1)).line, 1);
}

#[test]
fn micromouse_ends_are_assumed_only_for_micromouse() {
    let assumed = "#######\n#..G#.#\n###.#.#\n#S.G..#\n#######";
    let mut num = String::new();
    for (y, row) in ROOMS.iter().rev().enumerate() {
        for (x, [n, e, s, w]) in row.iter().enumerate() {
            num += &format!("{x} {y} {n} {e} {s} {w}\n");
        }
    }
    reads(&num, assumed);
    let closed = BARS.replace(['S', 'G'], " ");
    reads(&closed, WALLS);
    reads(&closed.replace('+', "o"), assumed);
    assert!(art(&num).description.contains("assumed"));
}

#[test]
fn a_binary_maz_is_known_by_its_walls() {
    let room = |index: usize| {
        let (x, y) = (index / 16, index % 16);
        u8::from(y == 15)
            | u8::from(x == 15 || index == 0) << 1
            | u8::from(y == 0) << 2
            | u8::from(x == 0 || index == 16) << 3
    };
    let mut bytes: Vec<u8> = (0..256).map(room).collect();
    let sketch = find_in_bytes(&bytes).unwrap().sketch;
    assert_eq!(sketch.start, Some(Cell::new(31, 1)));
    assert!(sketch.is_wall_at(Cell::new(31, 2)) && !sketch.is_wall_at(Cell::new(30, 1)));
    bytes[100] = 1;
    assert!(find_in_bytes(&bytes).is_none());
    assert!(find_in_bytes(&[0; 256]).is_none());
}

#[test]
fn our_own_code_is_read() {
    let trail = "int[][] maze = {\n{0,0,0,0,0,0,0},\n{0,2,2,2,0,3,0},\n{0,0,0,2,0,2,0},\n{0,1,1,2,2,2,0},\n{0,0,0,0,0,0,0},\n};";
    reads(trail, WALLS);
    let head = "maze = [[(1, 0, 2, 3)[int(digit)] for digit in row] for row in [\n";
    let python = look(["1", "0", "2", "3"], ["    \"", "", "\","], [head, "]]\n"]).draw(MARKED);
    reads(&python, WALLS);
    let code = format!(
        "int[][] maze = new Object() {{\nint[][] cells = new int[5][7];{}",
        "\n".repeat(12)
    );
    let java =
        code + &look(["1", "0", "2", "3"], ["    \"", "", "\" +"], ["", ");\n"]).draw(MARKED);
    reads(&java, WALLS);
    assert!(
        doubt(&java.replace("[5]", "[6]"))
            .message
            .contains("do not fill")
    );
}

#[test]
fn a_tie_is_settled_by_naming_the_wall() {
    let text = "1 1 0 0\n1 1 0 0\n1 1 0 0\n";
    assert_eq!(doubt(text).remedy, Remedy::NameTheWall);
    let Finding::Art(art) = find(text, Some("0")) else {
        panic!()
    };
    assert_eq!(cells(&art.sketch), "..##\n..##\n..##");
}

#[test]
fn a_maze_without_a_border_is_not_read_inside_out() {
    let text = "0000000\n0111110\n0000010\n0111011\n0100010\n0101110\n0100000\n";
    assert_eq!(doubt(text).remedy, Remedy::NameTheWall);
    let marked = text.replacen('0', "S", 1).replace("0100000", "010000G");
    reads(
        &marked,
        marked.replace('1', "#").replace('0', ".").trim_end(),
    );
}

#[test]
fn a_second_wall_symbol_is_not_taken_for_floor() {
    let text = "#######\n#S..█G#\n###.█.#\n#.....#\n#######";
    let doubt = doubt(text);
    assert_eq!(
        doubt.message,
        "# is wall, but █ could be wall or floor, at line 2, column 5"
    );
    assert_eq!(
        (doubt.line, doubt.bytes, doubt.remedy),
        (1, 4..7, Remedy::NameTheWall)
    );
    let Finding::Art(art) = find(text, Some("#█")) else {
        panic!()
    };
    assert_eq!(cells(&art.sketch), MARKED);
}

#[test]
fn a_frame_of_another_symbol_is_not_taken_for_floor() {
    for text in [
        "XXXXXXX\nXS..#GX\nX##.#.X\nX.....X\nXXXXXXX",
        "+-----+\n|S  #G|\n|## # |\n|     |\n+-----+",
    ] {
        assert_eq!(doubt(text).remedy, Remedy::NameTheWall);
    }
}

#[test]
fn damaged_art_is_doubted_at_its_place() {
    let message = |text: &str| doubt(text).message;
    assert_eq!(
        message(&MARKED.replace("###.#.#", "###.#.")),
        "a row has 6 cells where most have 7, at line 3"
    );
    assert_eq!(
        message(&BARS.replace("+--+  +", "+- +  +")),
        "a wall is only partly drawn, at line 3, column 2"
    );
    assert_eq!(
        message(&BARS.replace(" |G", "| G")),
        "a wall is out of line with the others, at line 2, column 6"
    );
    assert_eq!(doubt(&format!("{MARKED}\n\n{MARKED}")).line, 6);
    let two = MARKED
        .lines()
        .map(|row| format!("{row}   {row}\n").replace('.', " "));
    assert!(message(&two.collect::<String>()).ends_with("second one, at line 1, column 11"));
    assert_eq!(doubt(" _ _ _\n|S  | |\n|_ _ _|").line, 1);
}

#[test]
fn other_texts_are_not_art() {
    let texts = [
        "",
        "A maze has walls.\nSome have no way out.\nThis one has two.\n",
        "def solve(maze):\n    for row in maze:\n        print(row)\n",
        "maze = [[1,1,1],[1,0,1],[1,0,1]]\ndef solve():\n    return maze\n",
        "row,col\n0,0\n0,1\n1,1\n1,0\n",
        "[[0,0],[0,1],[1,1],[1,0]]",
        "[version:1.0]\n[size:3,4]\n[unit:25]\nr0: wwww;\nr1: wppw;\nr2: wwww;\n",
        "r0: wwwwwwwwww;\nr1: wppppppppw;\nr2: wwwwwwwwww;\n",
        "12,7,3\n4,55,6\n7,8,9\n",
        "1 2 3 4\n5 6 7 8\n9 1 2 3\n",
        "-1,-1,-1\n-1,0,1\n-1,-1,-1\n",
        "2,0,0,0,1\n0,0,0,0,0\n0,3,0,0,0\n0,0,0,0,1\n",
        "0,0,0,0\n0,0,1,0\n0,0,0,0\n",
        "1 0 0\n0 1 0\n0 0 1\n",
        "-1 -1 -1 -1\n-1  0  1 -1\n-1 -1 -1 -1\n",
        "1,1,1,1\n1,0,0,1\n1,0,-1,1\n1,1,1,1\n",
        "11 11 11\n11 10 11\n11 10 11\n",
        "D5393\n93C6A\nAC556\nC5557\n",
        "+----+----+\n| id | n  |\n+----+----+\n| 1  | 2  |\n+----+----+\n",
        "##########\n# Solver #\n##########\n",
    ];
    for text in texts {
        let finding = find(text, None);
        assert!(
            matches!(finding, Finding::NotArt),
            "{finding:?} for\n{text}"
        );
    }
}

#[test]
fn a_size_past_the_limit_is_too_large() {
    let java = "int[][] maze = new Object() {\nint[][] cells = new int[20000][20000];\n";
    assert!(matches!(find(java, None), Finding::TooLarge));
}

fn mazes() -> impl Strategy<Value = Maze> {
    (3..10_u32, 3..10_u32, any::<u64>(), 0..60_u32).prop_map(|(rows, cols, seed, loops)| {
        Generator::new(2 * rows + 1, 2 * cols + 1)
            .with_seed(seed)
            .with_loops(loops)
            .generate()
            .unwrap()
    })
}

fn drawn(maze: &Maze) -> String {
    write_blocks(maze).replace(' ', ".").trim_end().to_owned()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(12), failure_persistence: None, ..ProptestConfig::with_cases(400) })]

    #[test]
    fn random_mazes_in_random_looks_come_back(maze in mazes(), look in prop::sample::select(LOOKS)) {
        reads(&look.draw(&drawn(&maze)), &drawn(&maze));
    }

    #[test]
    fn written_mazes_come_back(maze in mazes(), width in 1..5_usize) {
        reads(&write_blocks(&maze), &drawn(&maze));
        let lines = write_lines(&maze);
        reads(&lines, &drawn(&maze));
        let widen = |(col, symbol): (usize, char)| match col % 3 {
            2 => symbol.to_string().repeat(width - 1),
            _ => symbol.to_string(),
        };
        let resized = lines.lines().map(|line| line.chars().enumerate().map(widen).collect::<String>() + "\n");
        reads(&resized.collect::<String>(), &drawn(&maze));
    }

    #[test]
    fn damage_never_panics_or_points_outside(
        maze in mazes(),
        look in prop::sample::select(LOOKS),
        is_lines: bool,
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[-+|_#01 \n\"\\\\\\[\\](){}é▀┼:]{0,2}"), 1..5),
    ) {
        let text = if is_lines { write_lines(&maze) } else { look.draw(&drawn(&maze)) };
        let mut pieces: Vec<String> = text.chars().map(String::from).collect();
        for (index, piece) in edits {
            *index.get_mut(&mut pieces) = piece;
        }
        let text = pieces.concat();
        if let Finding::Doubt(doubt) = find(&text, None) {
            prop_assert!(text.split('\n').nth(doubt.line).and_then(|line| line.get(doubt.bytes)).is_some());
        }
    }
}
