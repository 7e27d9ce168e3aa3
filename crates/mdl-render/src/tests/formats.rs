use std::io;

use insta::assert_snapshot;
use mdl_core::{Terrain, Wrap};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::RenderError;
use crate::Window;
use crate::geometry::Size;
use crate::layout::Layout;
use crate::print::Print;

fn any_stretch() -> impl Strategy<Value = (Direction, u32)> {
    let directions = mdl_core::Moves::Eight.directions();
    (prop::sample::select(directions), 1..20_u32)
}

prop_compose! {
    fn any_figure()(
        (rows, cols, unit) in (1..9_u32, 1..14_u32, 1..14_u32),
        (show_grid, show_indices, thin) in any::<(bool, bool, bool)>(),
        colors in prop::sample::select(vec![0_u8, 2, 10, 40, 254]),
        cells in prop::collection::vec(any::<u8>(), 8 * 13),
        stretches in prop::collection::vec(any_stretch(), 0..5),
    ) -> Figure {
        let mut maze = Maze::new(rows, cols).unwrap();
        maze.set_wrap(Wrap::Both);
        let mut ids = vec![TerrainId::WALL, TerrainId::PATH, TerrainId::PATH];
        for red in 0..colors {
            let terrain = Terrain::open(1.0).with_color(Color::rgb(red, 9, 9));
            ids.push(maze.add_terrain(terrain).unwrap());
        }
        for (index, &choice) in (0..).zip(&cells) {
            maze.set(Cell::new(index / cols, index % cols), ids[usize::from(choice) % ids.len()]);
        }
        let mut figure = Figure::new(maze);
        figure.look = crate::Look { unit, show_grid, show_indices, thin, ..figure.look };
        figure.trails.push(trail(Trail::DEFAULT_COLOR, rows / 2, cols / 3, &stretches));
        figure.position = Some(Cell::new(rows / 3, cols / 2));
        figure
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn lossless_formats_hold_the_same_pixels(figure in any_figure()) {
        let png = decode(&bytes(&figure, OutputMode::Png));
        prop_assert!(png == decode(&bytes(&figure, OutputMode::Bmp)));
        prop_assert!(png == decode(&bytes(&figure, OutputMode::Tif)));
    }

    #[test]
    fn a_window_is_a_piece_of_the_whole(
        figure in any_figure(),
        (row, col, rows, cols) in (0..9_u32, 0..14_u32, 1..6_u32, 1..6_u32),
    ) {
        let first = Cell::new(row % figure.maze.rows(), col % figure.maze.cols());
        let window = Window { row: first.row, col: first.col, rows, cols };
        let part = picture(&figure, View { unit: None, window: Some(window) });
        let corner = Layout::new(&figure, View::default()).unwrap().cell_rect(first);
        let whole = picture(&figure, View::default());
        let left = corner.left as u32;
        let top = corner.top as u32;
        let piece = image::imageops::crop_imm(&whole, left, top, part.width(), part.height());
        prop_assert!(part == piece.to_image());
    }

    #[test]
    fn a_pixel_leads_back_to_its_cell(figure in any_figure(), row in 0..9_u32, col in 0..14_u32) {
        let cell = Cell::new(row % figure.maze.rows(), col % figure.maze.cols());
        let layout = Layout::new(&figure, View::default()).unwrap();
        let rect = layout.cell_rect(cell);
        for (x, y) in [(rect.left, rect.top), (rect.right - 1, rect.bottom - 1)] {
            prop_assert_eq!(layout.rows.cell_at(y), Some(cell.row));
            prop_assert_eq!(layout.cols.cell_at(x), Some(cell.col));
        }
        prop_assert_eq!(layout.cols.cell_at(0), None);
    }
}

/// Very long rows in several chunks, read with every checksum on.
#[test]
fn a_wide_noisy_png_is_sound() {
    let mut maze = Maze::new(6, 21_000).unwrap();
    let terrain = |red| Terrain::open(1.0).with_color(Color::rgb(red, 1, 1));
    let ids: Vec<_> = (0..200)
        .map(|red| maze.add_terrain(terrain(red)).unwrap())
        .collect();
    let red_at = |row: u32, col: u32| (u64::from(row * 7919 + col).pow(2) % 65_521 % 200) as u8;
    for (row, col) in (0..6).flat_map(|row| (0..21_000).map(move |col| (row, col))) {
        maze.set(Cell::new(row, col), ids[usize::from(red_at(row, col))]);
    }
    let mut figure = Figure::new(maze);
    (figure.look.unit, figure.look.show_grid) = (3, false);
    let mut decoder = png::Decoder::new(io::Cursor::new(bytes(&figure, OutputMode::Png)));
    decoder.ignore_checksums(false);
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let stride = reader.next_frame(&mut pixels).unwrap().line_size;
    reader.finish().unwrap();
    for (row, col) in (0..6).flat_map(|row| (0..21_000).map(move |col| (row, col))) {
        assert_eq!(
            pixels[(row as usize * 3 + 5) * stride + (col as usize + 1) * 9],
            red_at(row, col)
        );
    }
}

#[test]
fn png_has_the_least_depth() {
    let depth = |figure: &Figure| bytes(figure, OutputMode::Png)[24];
    let mut figure = figure(&["#."], 25);
    assert_eq!(depth(&figure), 1);
    figure.look.show_indices = true;
    assert_eq!(depth(&figure), 2);
    figure.position = Some(Cell::new(0, 1));
    assert_eq!(depth(&figure), 4);
}

#[test]
fn jpeg_is_close_to_png() {
    let figure = figure(&["#.#", "..#"], 10);
    let (jpeg, png) = (
        decode(&bytes(&figure, OutputMode::Jpg)),
        decode(&bytes(&figure, OutputMode::Png)),
    );
    assert_eq!(jpeg.dimensions(), png.dimensions());
    assert!(
        jpeg.iter()
            .zip(png.iter())
            .all(|(a, b)| a.abs_diff(*b) < 24)
    );
}

#[test]
fn svg_merges_cells() {
    let mut figure = figure(&["###", "#..", "#.."], 10);
    figure.trails.push(trail(
        Trail::DEFAULT_COLOR,
        1,
        1,
        &[(Direction::Right, 1), (Direction::DownLeft, 1)],
    ));
    figure.position = Some(Cell::new(2, 2));
    assert_snapshot!(text(&figure, OutputMode::Svg), @r##"
    <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="50" height="50" viewBox="0 0 50 50">
    <rect width="50" height="50" fill="#ffffff"/>
    <g transform="translate(0 0)">
    <path fill="#ffffff" d="m10 10h30v30h-30z"/>
    <path fill="#000000" d="m10 10h30v10h-30zm0 10h10v20h-10z"/>
    </g>
    <path fill="#c0c0c0" d="m24 24h11v2h-11z"/>
    <path stroke="#c0c0c0" stroke-width="2" stroke-linecap="round" d="M35 25L25 35"/>
    <circle fill="#ff0000" cx="35" cy="35" r="2.5"/>
    </svg>
    "##);
}

#[test]
fn limits_are_named_and_nothing_is_written() {
    let refusal = |unit, mode| {
        let mut out = Vec::new();
        let error = figure(&["#.."], unit).write(mode, &mut out).unwrap_err();
        assert!(matches!(error, RenderError::TooLarge(_)) && out.is_empty());
        error
    };
    assert_snapshot!(refusal(13_108, OutputMode::Png), @"at unit 13108 the picture would be 65540 x 39324 pixels, and the limit is 65535 a side");
    assert_snapshot!(refusal(u32::MAX, OutputMode::Svg), @"at unit 4294967295 the picture would be 21474836475 x 12884901885 pixels, and the limit is 65535 a side");
    assert_snapshot!(refusal(5000, OutputMode::Bmp), @"at unit 5000 the picture would be 25000 x 15000 = 375000000 pixels, and the limit for bmp is 268435456; png has no such limit");
    assert!(text(&figure(&["#.."], 13_107), OutputMode::Svg).contains(r#"width="65535""#));
    assert_eq!(text(&figure(&["#.."], u32::MAX), OutputMode::Text), "#  \n");
}

#[test]
fn a_window_is_cut_to_the_maze() {
    let figure = figure(&["#..", "..#"], u32::MAX);
    let view = |row| View {
        unit: Some(4),
        window: Some(Window {
            row,
            col: 1,
            rows: u32::MAX,
            cols: u32::MAX,
        }),
    };
    assert_eq!(picture(&figure, view(1)).dimensions(), (8, 4));
    assert!(matches!(
        write_png(&figure, view(2), &mut io::sink()),
        Err(RenderError::EmptyWindow)
    ));
}

#[test]
fn a_failing_writer_is_reported_in_every_mode() {
    for &mode in OutputMode::ALL {
        let error = figure(&["#."], 5)
            .write(mode, [0_u8; 2].as_mut_slice())
            .unwrap_err();
        assert!(
            matches!(error, RenderError::Io(error) if error.kind() == io::ErrorKind::WriteZero),
            "{mode:?}"
        );
    }
}

#[test]
fn different_svgs_share_no_id() {
    let svg = |rows: &[&str], red: u8| {
        let mut figure = figure(rows, 25);
        let sprite = image::RgbaImage::from_pixel(2, 2, image::Rgba([red, 0, 0, 255]));
        figure.look.position_sprite = Some(crate::Sprite::new(sprite));
        figure.look.show_indices = true;
        figure.position = Some(Cell::new(0, 1));
        text(&figure, OutputMode::Svg)
    };
    let values = |svg: &str, start: &str| -> Vec<String> {
        svg.split(start)
            .skip(1)
            .map(|rest| rest.split('"').next().unwrap().to_owned())
            .collect()
    };
    let mut in_page = std::collections::HashSet::new();
    for svg in [svg(&["#."], 1), svg(&["#."], 2), svg(&[".."], 1)] {
        let ids = values(&svg, " id=\"");
        assert_eq!(ids.len(), 3, "a sprite and two digits");
        assert!(
            values(&svg, "href=\"#")
                .iter()
                .all(|used| ids.contains(used))
        );
        assert!(ids.into_iter().all(|id| in_page.insert(id)));
        assert!(!svg.contains("class=") && !svg.contains("<style"));
    }
    assert_eq!(svg(&["#."], 1), svg(&["#."], 1));
}

#[test]
fn a_jpeg_has_at_most_65500_pixels_a_side() {
    // The margins add two pixels.
    let strip = |rows, cols| {
        let mut figure = Figure::new(Maze::new(rows, cols).unwrap());
        figure.look.unit = 1;
        figure
    };
    for mode in [OutputMode::Jpg, OutputMode::Jpeg] {
        assert_eq!(
            Print::new(&strip(1, 65_498), mode).unwrap().pixels,
            Size {
                width: 65_500,
                height: 3
            }
        );
        assert!(Print::new(&strip(65_499, 1), mode).is_err());
    }
    let refusal = |figure: &Figure| figure.write(OutputMode::Jpg, io::sink()).unwrap_err();
    assert_snapshot!(refusal(&strip(1, 65_499)), @"at unit 1 the picture would be 65501 x 3 pixels, and the limit is 65500 a side");
    let mut scaled = strip(1, 998);
    (scaled.look.width, scaled.look.dpi) = (Some(65.501), Some(1000));
    assert_snapshot!(refusal(&scaled), @"at 65.50 in and 1000 dpi the picture would be 65501 x 197 pixels, and the limit is 65500 a side");
}
