use image::{Rgba, RgbaImage};
use insta::assert_snapshot;
use mdl_core::Direction::{Down, DownRight, Left, Right};
use mdl_core::{Terrain, Wrap};

use super::*;
use crate::Sprite;
use crate::Window;
use crate::layout::Layout;

const RED: Color = Color::rgb(255, 0, 0);
const BLUE: Color = Color::rgb(0, 0, 255);
const CELLS_ONLY: View = View {
    unit: None,
    window: Some(Window {
        row: 0,
        col: 0,
        rows: u32::MAX,
        cols: u32::MAX,
    }),
};

/// A character a pixel.
fn art(figure: &Figure, view: View) -> String {
    let letter = |pixel: &image::Rgb<u8>| match pixel.0 {
        [255, 255, 255] => '.',
        [0, 0, 0] => '#',
        [255, 0, 0] => 'R',
        [0, 0, 255] => 'B',
        _ => '?',
    };
    picture(figure, view)
        .rows()
        .map(|row| row.map(letter).chain(['\n']).collect::<String>())
        .collect()
}

#[test]
fn margin_grid_and_terrain() {
    let mut figure = figure(&["#.."], 3);
    let lava = figure
        .maze
        .add_terrain(Terrain::open(9.0).with_color(RED))
        .unwrap();
    figure.maze.set(Cell::new(0, 2), lava);
    (figure.look.show_grid, figure.look.grid_color) = (true, BLUE);
    assert_snapshot!(art(&figure, View::default()), @r"
    ...............
    ...............
    ...............
    ...BBBBBBBBBB..
    ...B##B..BRRB..
    ...B##B..BRRB..
    ...BBBBBBBBBB..
    ...............
    ...............
    ");
}

#[test]
fn trails_turn_wrap_and_skip_walls() {
    let mut figure = figure(&["..#..", "....."], 3);
    figure.maze.set_wrap(Wrap::Horizontal);
    figure
        .trails
        .push(trail(RED, 0, 1, &[(Right, 3), (Down, 1), (Right, 1)]));
    figure.trails.push(trail(BLUE, 1, 2, &[]));
    figure.trails.push(trail(BLUE, 0, 2, &[]));
    figure.trails.push(trail(BLUE, 0, 3, &[]));
    assert_snapshot!(art(&figure, CELLS_ONLY), @r"
    ......###......
    ....RR###RBRRR.
    ......###....R.
    .............R.
    RR.....B.....RR
    ...............
    ");
}

#[test]
fn a_diagonal_joins_a_straight_stretch() {
    let mut figure = figure(&["...", "..."], 3);
    figure
        .trails
        .push(trail(RED, 0, 0, &[(Right, 1), (DownRight, 1)]));
    assert_snapshot!(art(&figure, CELLS_ONLY), @r"
    .........
    .RRRR....
    .....R...
    ......R..
    .......R.
    .........
    ");
}

#[test]
fn endless_laps_are_drawn_once() {
    let mut figure = figure(&["..."], 3);
    figure.maze.set_wrap(Wrap::Both);
    figure.trails.push(trail(RED, 0, 0, &[(Left, u32::MAX)]));
    assert_eq!(
        art(&figure, CELLS_ONLY),
        ".........\nRRRRRRRRR\n.........\n"
    );
}

#[test]
fn thin_style_narrows_even_rows_and_columns() {
    let mut figure = figure(&["###", "#..", "###"], 3);
    figure.look.thin = true;
    figure.trails.push(trail(RED, 1, 1, &[(Right, 1)]));
    assert_eq!(
        art(&figure, CELLS_ONLY),
        "#####\n#....\n#.RRR\n#....\n#####\n"
    );
    figure.look.show_grid = true;
    assert_eq!(art(&figure, CELLS_ONLY).lines().nth(1), Some(".#.##.#"));
}

/// The first and last pixel of each scanline, as seen in pictures from `mdlc`.
#[test]
fn the_disc_has_the_pixels_of_the_java_suite() {
    let spans = |unit| {
        let mut figure = figure(&["."], unit);
        figure.position = Some(Cell::new(0, 0));
        let art = art(&figure, CELLS_ONLY);
        art.lines()
            .enumerate()
            .filter_map(|(y, line)| Some((y, line.find('R')?, line.rfind('R')?)))
            .collect::<Vec<_>>()
    };
    assert_eq!(spans(3), []);
    assert_eq!(spans(4), [(2, 1, 2)]);
    assert_eq!(spans(7), [(3, 3, 4), (4, 3, 4)]);
    assert_eq!(
        spans(12),
        [(4, 4, 8), (5, 4, 8), (6, 3, 8), (7, 4, 8), (8, 4, 8)]
    );
    assert_eq!(
        spans(25)[..6],
        [
            (7, 9, 15),
            (8, 8, 16),
            (9, 7, 17),
            (10, 7, 17),
            (11, 7, 17),
            (12, 6, 17)
        ]
    );
    // Rounding alone makes these two lopsided.
    assert_eq!([spans(52)[0], spans(52)[17]], [(14, 21, 30), (31, 14, 37)]);
}

#[test]
fn sprites_are_scaled_and_blended_once() {
    let plain = |side, color| Some(Sprite::new(RgbaImage::from_pixel(side, side, Rgba(color))));
    let mut figure = figure(&["...#"], 4);
    figure.look.path_color = Color::rgb(0, 200, 0);
    figure.look.visited_sprite = plain(1, [255, 0, 0, 51]);
    figure.look.position_sprite = plain(9, [0, 0, 255, 51]);
    figure
        .trails
        .push(trail(RED, 0, 1, &[(Right, 2), (Left, 2)]));
    figure.position = Some(Cell::new(0, 2));
    let expected = [[0, 200, 0], [51, 160, 0], [0, 160, 51], [0, 0, 0]];
    for (x, _, pixel) in picture(&figure, CELLS_ONLY).enumerate_pixels() {
        assert_eq!(pixel.0, expected[x as usize / 4]);
    }
}

#[test]
fn indices_in_a_narrow_margin_are_dotted() {
    let mut figure = figure(&[".."], 6);
    figure.look.show_indices = true;
    assert_snapshot!(art(&figure, View::default()).lines().take(12).collect::<Vec<_>>().join("\n"), @r"
    .......###....#.........
    .......#.#...##.........
    .......#.#....#.........
    .......#.#....#.........
    .......###...###........
    ........................
    ........................
    .###....................
    .#.#....................
    .#.#....................
    .#.#....................
    .###....................
    ");
}

#[test]
fn indices_stay_in_the_margin_and_apart() {
    use crate::font;
    use crate::scene::Scene;
    use crate::shape::{Group, Shape};
    for (unit, cells, thin) in
        (6..64).flat_map(|unit| [(unit, 1, false), (unit, 11, true), (unit, 101, false)])
    {
        let mut figure = Figure::new(Maze::new(cells, cells).unwrap());
        (figure.look.unit, figure.look.thin) = (unit, thin);
        let layout = Layout::new(&figure, View::default()).unwrap();
        let mut pixels = Vec::new();
        match &Scene::new(&figure, layout).labels[0] {
            Group::Text(_, glyphs) => {
                for glyph in glyphs {
                    let form = glyph.form;
                    font::cover(form.character, form.size, |x, y, coverage| {
                        let (x, y) = if form.turned { (y, -1 - x) } else { (x, y) };
                        if coverage > 0.25 {
                            pixels.push((glyph.x + x, glyph.y + y));
                        }
                    });
                }
            }
            Group::Shapes(_, dots) => pixels.extend(dots.iter().map(|dot| match dot {
                Shape::Rect(rect) => (rect.left, rect.top),
                _ => panic!("a dot is square"),
            })),
            _ => panic!("indices are digits or dots"),
        }
        let side = 0..layout.size().width as i32;
        let count = pixels.len();
        let in_margin =
            |&(x, y): &(i32, i32)| side.contains(&x) && side.contains(&y) && x.min(y) < unit as i32;
        assert!(
            count > 0 && pixels.iter().all(in_margin),
            "unit {unit}, {cells} cells"
        );
        pixels.sort_unstable();
        pixels.dedup();
        assert_eq!(pixels.len(), count, "unit {unit}, {cells} cells");
    }
}
