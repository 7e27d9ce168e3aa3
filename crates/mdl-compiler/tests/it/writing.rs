//! Shades, GIF, and a figure written back as MDL.

use std::time::Duration;

use image::AnimationDecoder;
use mdl_compiler::internal::write;
use mdl_compiler::{Figure, OutputMode, compile};
use mdl_core::{Cell, Color, Maze, Terrain};
use mdl_render::Animation;

const RICH: &str = "\
[version:1.1]
[size:2,4]
[unit:10]
[entrance:c(0,0)]
[exit:c(0,3),c(1,3)]
[wrap:horizontal]
[moves:8]
[wall-color:rgb(1:2:3)]
[show-grid:false]
[show-indices:false]
[margin:false]
[show-endpoints:true]
[terrain:g,2.5,rgb(0:100:0)]
[actor:speedy,c(0,1)]
r0: ppgp;
r1: wwwp;
vs: rgb(200:0:0) \"seen\", c(0,1), c(0,2);
vc: rgb(0:0:255) dashed arrows \"A* // \\\"x\\\"\", c(0,0) > c(0,3);
";

fn figure(text: &str) -> Figure {
    compile(text).into_figure().unwrap()
}

fn picture(figure: &Figure, mode: OutputMode) -> image::RgbaImage {
    let mut bytes = Vec::new();
    figure.write(mode, &mut bytes).unwrap();
    image::load_from_memory(&bytes).unwrap().into_rgba8()
}

#[test]
fn a_figure_is_written_as_it_was_read() {
    assert_eq!(
        write::text(&figure(RICH), write::Method::Rows).unwrap(),
        RICH
    );
    assert_eq!(
        write::text(&figure(RICH), write::Method::Paths)
            .unwrap_err()
            .to_string(),
        "paths cannot hold terrain; the format `mdl` writes rows, which can"
    );
}

#[test]
fn terrain_keeps_its_letter_where_that_is_free_and_runs_out_after_24() {
    let with = |symbols: &str| {
        let mut maze = Maze::new(1, symbols.len() as u32).unwrap();
        for (col, symbol) in (0..).zip(symbols.chars()) {
            let id = maze
                .add_terrain(Terrain::open(col.into()).with_symbol(symbol))
                .unwrap();
            maze.set(Cell::new(0, col), id);
        }
        write::text(&Figure::new(maze), write::Method::Rows)
    };
    assert!(with("WAa1G").unwrap().ends_with("r0: bacdg;\n"));
    assert_eq!(
        with(&"x".repeat(25)).unwrap_err().to_string(),
        "the maze has 25 kinds of terrain, and MDL has letters for 24"
    );
}

#[test]
fn a_shade_fills_a_path_and_tints_terrain() {
    let pixels = picture(
        &figure(&RICH.replace(" \"seen\"", "").replace("vc:", "//")),
        OutputMode::Png,
    );
    assert_eq!(pixels.dimensions(), (40, 20));
    assert_eq!(
        [pixels[(11, 1)].0, pixels[(21, 1)].0],
        [[200, 0, 0, 255], [100, 50, 0, 255]]
    );
}

#[test]
fn a_shade_needs_version_1_1_and_open_cells() {
    let compilation = compile(
        "[version:1.0]\n[size:1,2]\n[unit:5]\np1: c(0,0);\nvs: red, c(0,0), c(0,1), c(7,7);",
    );
    let codes: Vec<_> = compilation
        .diagnostics()
        .iter()
        .map(|found| found.code())
        .collect();
    assert_eq!(codes, ["needs-version", "visited-wall", "out-of-bounds"]);
}

#[test]
fn faulty_styles_are_named() {
    for (paint, expected) in [
        (
            "vc: red dashd",
            "expected a style (`dashed`, `dotted` or `arrows`) or a label in quotes, \
             found `dashd`",
        ),
        (
            "vc: red dashed dotted",
            "a trail is dashed or dotted, and only once",
        ),
        ("vc: red \"a\" \"b\"", "there is already a label"),
        (
            "vs: red arrows",
            "only a quoted label may follow a shade's colour",
        ),
    ] {
        let compilation = compile(&format!(
            "[version:1.1]\n[size:1,1]\n[unit:5]\nr0: p;\n{paint}, c(0,0);"
        ));
        assert_eq!(
            compilation
                .diagnostics()
                .iter()
                .map(|found| found.message())
                .collect::<Vec<_>>(),
            [expected]
        );
    }
}

#[test]
fn styles_are_formatted_and_labels_keep_their_case() {
    let source = mdl_syntax::Source::parse("V:p(1,0,1,RGB(1,2,3)DASHED   Arrows\"A  b\" );");
    assert_eq!(
        mdl_syntax::format::format(&source),
        "v: p(1,0,1,rgb(1:2:3) dashed arrows \"A  b\");\n"
    );
}

#[test]
fn each_frame_of_a_gif_is_the_png_of_its_figure() {
    let first = figure(RICH);
    let mut second = first.clone();
    second.add_shade(&[Cell::new(1, 3)], Color::rgb(9, 9, 9));
    let figures = [&first, &second, &second, &first];
    let mut gif = Vec::new();
    let mut animation = Animation::new(&first, &mut gif).unwrap();
    figures
        .iter()
        .for_each(|figure| animation.add(figure, Duration::ZERO).unwrap());
    animation.finish().unwrap();

    let frames = image::codecs::gif::GifDecoder::new(std::io::Cursor::new(gif))
        .unwrap()
        .into_frames();
    let frames: Vec<_> = frames.map(|frame| frame.unwrap().into_buffer()).collect();
    assert!(frames == figures.map(|figure| picture(figure, OutputMode::Png)));
    assert!(picture(&first, OutputMode::Gif) == frames[0]);
}
