use insta::assert_snapshot;

use super::*;
use crate::RenderError;
use mdl_core::Terrain;

/// A trail runs into the wall, and the position lies on the trail.
fn walked() -> Figure {
    let mut figure = figure(&["#...", "..#."], 25);
    figure
        .trails
        .push(trail(Trail::DEFAULT_COLOR, 1, 0, &[(Direction::Right, 2)]));
    figure.position = Some(Cell::new(1, 1));
    figure
}

#[test]
fn the_position_wins_over_a_trail_and_a_wall_over_both() {
    let mut figure = walked();
    assert_eq!(text(&figure, OutputMode::Text), "#   \n~*# \n");
    figure.position = Some(Cell::new(0, 0));
    assert_eq!(text(&figure, OutputMode::Text), "#   \n~~# \n");
}

#[test]
fn terrain_counts_as_path_or_wall() {
    let mut figure = figure(&["#."], 25);
    for (col, terrain) in [(0, Terrain::open(5.0)), (1, Terrain::wall())] {
        let id = figure.maze.add_terrain(terrain).unwrap();
        figure.maze.set(Cell::new(0, col), id);
    }
    assert_eq!(text(&figure, OutputMode::Text), " #\n");
}

#[test]
fn each_language_and_type() {
    use OutputMode::*;
    let mut figure = walked();
    figure.look.placeholder_chars = ['\'', '\\', '\n', 'é'];
    let modes = [
        JavaInt,
        JavaChar,
        JavaBoolean,
        PythonInt,
        PythonChar,
        PythonBoolean,
    ];
    assert_snapshot!(modes.map(|mode| text(&figure, mode)).concat(), @r"
    int[][] maze = {
        {0, 1, 1, 1},
        {2, 3, 0, 1},
    };
    char[][] maze = {
        {'\\', '\'', '\'', '\''},
        {'\012', '\u00e9', '\\', '\''},
    };
    boolean[][] maze = {
        {false, true, true, true},
        {true, true, false, true},
    };
    maze = [
        [0, 1, 1, 1],
        [2, 3, 0, 1],
    ]
    maze = [
        ['\\', '\'', '\'', '\''],
        ['\012', '\u00e9', '\\', '\''],
    ]
    maze = [
        [False, True, True, True],
        [True, True, False, True],
    ]
    ");
}

#[test]
fn java_refuses_a_placeholder_that_is_no_char() {
    let mut figure = walked();
    figure.look.placeholder_chars[1] = '🧱';
    let mut out = Vec::new();
    let error = figure.write(OutputMode::JavaChar, &mut out).unwrap_err();
    assert!(matches!(error, RenderError::NotAJavaChar('🧱')) && out.is_empty());
    assert_snapshot!(error, @"the placeholder '🧱' (U+1F9F1) does not fit in a Java char, which ends at U+FFFF");
    assert!(text(&figure, OutputMode::PythonChar).contains(r"'\U0001f9f1'"));
}
