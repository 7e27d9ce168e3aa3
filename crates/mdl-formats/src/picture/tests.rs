//! Draws mazes as people and programs do, and reads them back.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{DynamicImage, Rgba, RgbaImage};
use mdl_core::internal::Random;
use mdl_core::{Carving, Cell, Color, Generator, Maze};

use super::doubt::Doubt;
use super::finding::{Finding, PictureHints, find};
use crate::sketch::Sketch;

const WHITE: Rgba<u8> = Rgba([255, 255, 255, 255]);
const BLACK: Rgba<u8> = Rgba([0, 0, 0, 255]);

/// Walls and floors that people use: paper, a dark theme, colours, and nothing at all.
const THEMES: [[[u8; 4]; 2]; 6] = [
    [BLACK.0, WHITE.0],
    [[40, 40, 40, 255], [225, 225, 225, 255]],
    [[230, 230, 230, 255], [25, 25, 35, 255]],
    [[20, 20, 110, 255], [255, 255, 255, 0]],
    [[120, 60, 20, 255], [250, 245, 225, 255]],
    [[60, 200, 220, 255], BLACK.0],
];

#[derive(Clone, Copy, Debug)]
struct Style {
    /// In pixels: the even rows and columns, and the odd ones.
    wall_width: u32,
    room_width: u32,
    /// How much higher than wide a cell is, in percent.
    stretch: u32,
    wall: Rgba<u8>,
    floor: Rgba<u8>,
    margin: u32,
    has_grid_lines: bool,
    has_route: bool,
    /// In percent.
    scale: u32,
    jpeg_quality: Option<u8>,
}

impl Style {
    fn plain(wall_width: u32, room_width: u32) -> Self {
        Self {
            wall_width,
            room_width,
            stretch: 100,
            wall: BLACK,
            floor: WHITE,
            margin: 0,
            has_grid_lines: false,
            has_route: false,
            scale: 100,
            jpeg_quality: None,
        }
    }

    fn random(random: &mut Random) -> Self {
        let mut pick = |choices: &[u32]| choices[random.below(choices.len())];
        let mut style = match pick(&[0, 1, 1, 1, 2, 2, 2]) {
            0 => Self::plain(1, 1),
            1 => {
                let side = pick(&[2, 3, 5, 8, 11, 16]);
                Self::plain(side, side)
            }
            _ => Self::plain(pick(&[1, 2, 3]), pick(&[9, 12, 14, 19])),
        };
        let [wall, floor] = THEMES[pick(&[0, 0, 1, 2, 3, 4, 5]) as usize];
        style.wall = Rgba(wall);
        style.floor = Rgba(floor);
        style.has_route = pick(&[0, 0, 1]) == 1;
        if style.room_width >= 8 {
            style.margin = pick(&[0, 3, 17, 40]);
            style.stretch = pick(&[100, 100, 100, 160]);
            style.has_grid_lines = style.wall_width >= 8 && pick(&[0, 1]) == 1;
            style.scale = pick(&[100, 100, 83, 137, 190]);
            if floor[3] == 255 && pick(&[0, 0, 1]) == 1 {
                style.jpeg_quality = Some(pick(&[60, 75, 90]) as u8);
            }
        }
        style
    }

    /// Where row or column `index` begins.
    fn offset(&self, index: u32, stretch: u32) -> u32 {
        let pixels = index.div_ceil(2) * self.wall_width + index / 2 * self.room_width;
        self.margin + pixels * stretch / 100
    }

    fn fill(&self, image: &mut RgbaImage, cell: Cell, inset: u32, color: Rgba<u8>) {
        let top = self.offset(cell.row, self.stretch) + inset;
        let left = self.offset(cell.col, 100) + inset;
        for y in top..self.offset(cell.row + 1, self.stretch) {
            for x in left..self.offset(cell.col + 1, 100) {
                image.put_pixel(x, y, color);
            }
        }
    }

    fn draw(&self, maze: &Maze) -> RgbaImage {
        let width = self.offset(maze.cols(), 100) + self.margin;
        let height = self.offset(maze.rows(), self.stretch) + self.margin;
        let mut image = RgbaImage::from_pixel(width, height, self.floor);
        for cell in mdl_core::internal::all_cells(maze) {
            if self.has_grid_lines {
                self.fill(&mut image, cell, 0, Rgba([150, 150, 150, 255]));
            }
            let color = if maze.is_open(cell) {
                self.floor
            } else {
                self.wall
            };
            self.fill(&mut image, cell, u32::from(self.has_grid_lines), color);
        }
        if self.has_route {
            let route = maze
                .shortest_route(maze.entrance().unwrap(), maze.exits())
                .unwrap();
            for &cell in route.cells() {
                let inset = u32::from(self.has_grid_lines);
                self.fill(&mut image, cell, inset, Rgba([255, 40, 160, 255]));
            }
        }
        if self.scale != 100 {
            let [width, height] = [width, height].map(|side| side * self.scale / 100);
            image = imageops::resize(&image, width, height, FilterType::Triangle);
        }
        if let Some(quality) = self.jpeg_quality {
            let mut bytes = Vec::new();
            let opaque = DynamicImage::from(image).into_rgb8();
            JpegEncoder::new_with_quality(&mut bytes, quality)
                .encode_image(&opaque)
                .unwrap();
            image = image::load_from_memory(&bytes).unwrap().into_rgba8();
        }
        image
    }
}

fn maze(rows: u32, cols: u32, seed: u64) -> Maze {
    let carving = Carving::ALL[seed as usize % Carving::ALL.len()];
    let generator = Generator::new(rows, cols)
        .with_algorithm(carving)
        .with_seed(seed);
    generator
        .with_loops(seed as u32 % 3 * 10)
        .generate()
        .unwrap()
}

fn has_walls_of(sketch: &Sketch, maze: &Maze) -> bool {
    let walls = mdl_core::internal::all_cells(maze).map(|cell| !maze.is_open(cell));
    sketch.cols == maze.cols() as usize && sketch.is_wall.iter().copied().eq(walls)
}

#[track_caller]
fn read(image: &RgbaImage, hints: &PictureHints) -> (Sketch, String) {
    match find(image, hints) {
        Finding::Maze {
            sketch,
            description,
            ..
        } => (sketch, description),
        Finding::Doubt(doubt) => panic!("{doubt}"),
        Finding::Photograph => panic!("taken for a photograph"),
    }
}

#[track_caller]
fn doubt(image: &RgbaImage) -> Doubt {
    match find(image, &PictureHints::default()) {
        Finding::Doubt(doubt) => doubt,
        _ => panic!("there was no doubt"),
    }
}

#[test]
fn random_mazes_in_random_styles_are_read_exactly_or_refused() {
    let cases: u64 = std::env::var("PROPTEST_CASES").map_or(60, |cases| cases.parse().unwrap());
    let mut refused = Vec::new();
    let mut wrong = Vec::new();
    for seed in 0..cases {
        let mut random = Random::new(seed);
        let [rows, cols] = [(); 2].map(|()| 2 * random.below(8) as u32 + 9);
        let maze = maze(rows, cols, seed);
        let style = Style::random(&mut random);
        let case = format!("seed {seed}, {rows}x{cols}, {style:?}");
        match find(&style.draw(&maze), &PictureHints::default()) {
            Finding::Maze {
                sketch,
                description,
                ..
            } => {
                let has_ends = sketch.start == maze.entrance() && sketch.goals == maze.exits();
                if !has_walls_of(&sketch, &maze) || !has_ends {
                    wrong.push(format!("{case}: {description}"));
                }
            }
            Finding::Doubt(doubt) => refused.push(format!("{case}: {doubt}")),
            Finding::Photograph => wrong.push(format!("{case}: a photograph")),
        }
    }
    assert!(wrong.is_empty(), "misread:\n{}", wrong.join("\n"));
    assert!(
        refused.len() as u64 * 20 <= cases,
        "refused:\n{}",
        refused.join("\n")
    );
}

#[test]
fn coloured_cells_are_the_ends() {
    let maze = maze(9, 11, 0);
    let style = Style::plain(2, 12);
    let mut image = style.draw(&maze);
    style.fill(&mut image, Cell::new(3, 3), 0, Rgba([0, 200, 0, 255]));
    style.fill(&mut image, Cell::new(5, 7), 0, Rgba([220, 0, 0, 255]));
    let (sketch, description) = read(&image, &PictureHints::default());
    assert_eq!(
        (sketch.start, sketch.goals),
        (Some(Cell::new(3, 3)), vec![Cell::new(5, 7)])
    );
    assert_eq!(
        description,
        "9x11 picture of 4x5 rooms between thin lines: black is wall, green the start, red the goal"
    );
}

#[test]
fn a_smudged_cell_is_named_and_a_given_grid_settles_it() {
    let maze = maze(11, 11, 0);
    let style = Style::plain(10, 10);
    let mut image = style.draw(&maze);
    style.fill(&mut image, Cell::new(3, 5), 0, Rgba([135, 135, 135, 255]));
    assert_eq!(
        doubt(&image).to_string(),
        "1 cell of a 11x11 grid is neither wall nor floor; the first is c(3,5), at x 54, y 34"
    );
    let hints = PictureHints {
        grid: Some((11, 11)),
        ..PictureHints::default()
    };
    assert!(has_walls_of(&read(&image, &hints).0, &maze));
}

#[test]
fn a_given_wall_colour_overrules_the_guess() {
    let image = Style::plain(6, 6).draw(&maze(11, 11, 0));
    let hints = PictureHints {
        wall: Some(Color::WHITE),
        grid: Some((11, 11)),
        ..PictureHints::default()
    };
    assert!(!read(&image, &hints).0.is_wall_at(Cell::new(0, 0)));
}

const BLUE: Rgba<u8> = Rgba([40, 80, 200, 255]);

#[test]
fn walls_in_a_second_colour_are_doubted_until_it_is_named() {
    let maze = maze(13, 17, 0);
    let is_inner = |cell: &Cell| (1..12).contains(&cell.row) && (1..16).contains(&cell.col);
    let inner_walls: Vec<Cell> = mdl_core::internal::all_cells(&maze)
        .filter(|cell| is_inner(cell) && !maze.is_open(*cell))
        .collect();
    let hints = PictureHints {
        wall: Some(Color::BLACK),
        second_wall: Some(Color::rgb(40, 80, 200)),
        ..PictureHints::default()
    };
    let (blocks, lines) = (Style::plain(10, 10), Style::plain(2, 14));
    for (style, count) in [(blocks, 12), (blocks, inner_walls.len()), (lines, 12)] {
        let mut image = style.draw(&maze);
        for &wall in &inner_walls[..count] {
            style.fill(&mut image, wall, 0, BLUE);
        }
        let doubt = doubt(&image);
        let is_about_walls = matches!(doubt, Doubt::SecondWallColor { .. } | Doubt::WallColor(..));
        assert!(is_about_walls, "{count} walls of {style:?}: {doubt}");
        let (sketch, description) = read(&image, &hints);
        assert!(has_walls_of(&sketch, &maze));
        assert!(description.contains("black and #2850c8 are wall"));
    }
}

#[test]
fn a_route_in_the_colour_of_the_walls_is_floor() {
    for seed in 0..12 {
        let maze = maze(13, 17, seed);
        let route = maze.shortest_route(maze.entrance().unwrap(), maze.exits());
        let style = [Style::plain(10, 10), Style::plain(2, 14)][seed as usize % 2];
        let middle = |index| (style.offset(index, 100) + style.offset(index + 1, 100)) / 2;
        let around = |one: u32, other: u32| middle(one.min(other)) - 1..=middle(one.max(other));
        let mut image = style.draw(&maze);
        for [from, to] in route.unwrap().cells().array_windows() {
            for y in around(from.row, to.row) {
                for x in around(from.col, to.col) {
                    image.put_pixel(x, y, BLACK);
                }
            }
        }
        let (sketch, description) = read(&image, &PictureHints::default());
        assert!(has_walls_of(&sketch, &maze), "seed {seed}: {description}");
    }
}

#[test]
fn a_margin_in_the_colour_of_the_walls_is_left_out() {
    let maze = maze(13, 17, 0);
    let inner = Style::plain(10, 10).draw(&maze);
    // All round, as a title bar, and below and beside a maze in the corner.
    for [left, top, right, bottom] in [[10; 4], [25; 4], [60; 4], [0, 20, 0, 0], [0, 0, 200, 90]] {
        let mut image = RgbaImage::from_pixel(left + 170 + right, top + 130 + bottom, BLACK);
        imageops::replace(&mut image, &inner, left.into(), top.into());
        let (sketch, description) = read(&image, &PictureHints::default());
        assert!(has_walls_of(&sketch, &maze), "{top}: {description}");
        assert_eq!(sketch.start, maze.entrance());
    }
}

#[test]
fn a_frame_is_left_out_however_far_from_the_maze() {
    let maze = maze(21, 21, 0);
    for margin in [9, 16, 32] {
        let style = Style {
            margin,
            ..Style::plain(2, 14)
        };
        let inner = style.draw(&maze);
        let mut image = RgbaImage::from_pixel(inner.width() + 2, inner.height() + 2, BLACK);
        imageops::replace(&mut image, &inner, 1, 1);
        let (sketch, description) = read(&image, &PictureHints::default());
        assert!(has_walls_of(&sketch, &maze), "{margin}: {description}");
    }
}

#[test]
fn a_grey_route_is_floor() {
    let maze = maze(21, 25, 0);
    let route = maze.shortest_route(maze.entrance().unwrap(), maze.exits());
    let style = Style {
        margin: 30,
        ..Style::plain(10, 10)
    };
    for (wall, grey) in [(0, 105), (0, 127), (0, 169), (127, 0)] {
        let wall = Rgba([wall, wall, wall, 255]);
        let mut image = Style { wall, ..style }.draw(&maze);
        for &cell in route.as_ref().unwrap().cells() {
            style.fill(&mut image, cell, 0, Rgba([grey, grey, grey, 255]));
        }
        let (sketch, description) = read(&image, &PictureHints::default());
        assert!(has_walls_of(&sketch, &maze), "{grey}: {description}");
    }
}

#[test]
fn lone_blocks_that_only_close_loops_are_doubted() {
    let maze = maze(13, 17, 0);
    let style = Style::plain(10, 10);
    let mut image = style.draw(&maze);
    let doors = (1..12).step_by(2).map(|row| Cell::new(row, 8));
    for wall in doors.filter(|&door| !maze.is_open(door)) {
        style.fill(&mut image, wall, 0, Rgba([230, 160, 0, 255]));
    }
    assert!(matches!(doubt(&image), Doubt::SecondWallColor { .. }));
}

#[test]
fn a_given_grid_that_leaves_many_cells_unclear_is_refused() {
    let image = Style::plain(10, 10).draw(&maze(13, 17, 0));
    let hints = PictureHints {
        grid: Some((12, 17)),
        ..PictureHints::default()
    };
    assert!(matches!(
        find(&image, &hints),
        Finding::Doubt(Doubt::NoGridOfSize(..))
    ));
}

#[test]
fn a_wall_colour_that_is_not_there_is_named() {
    let hints = PictureHints {
        wall: Some(Color::rgb(255, 0, 0)),
        ..PictureHints::default()
    };
    let found = find(&Style::plain(6, 6).draw(&maze(11, 11, 0)), &hints);
    assert!(matches!(found, Finding::Doubt(Doubt::NoSuchColor(_))));
}

/// Two rings, each with a gap: the outer at the top, the inner at the bottom.
fn rings() -> RgbaImage {
    RgbaImage::from_fn(200, 200, |x, y| {
        let [right, down] = [x, y].map(|along| f64::from(along) - 100.0);
        let radius = right.hypot(down);
        let is_outer = (88.0..92.0).contains(&radius) && !(right.abs() < 9.0 && down < 0.0);
        let is_inner = (48.0..52.0).contains(&radius) && !(right.abs() < 9.0 && down > 0.0);
        if is_outer || is_inner { BLACK } else { WHITE }
    })
}

#[test]
fn a_round_maze_needs_its_ends_and_is_not_solved_round_the_outside() {
    assert!(matches!(doubt(&rings()), Doubt::NoGrid));
    let ends = Some([Cell::new(4, 100), Cell::new(100, 100)]);
    let (sketch, _) = read(
        &rings(),
        &PictureHints {
            ends,
            ..PictureHints::default()
        },
    );
    let is_wall = |row, col| sketch.is_wall_at(Cell::new(row, col));
    assert!(!is_wall(4, 100) && !is_wall(10, 100) && !is_wall(100, 30));
    assert!(is_wall(100, 10) && is_wall(100, 3) && is_wall(197, 100));
}

#[test]
fn shades_in_every_direction_are_a_photograph() {
    let image = RgbaImage::from_fn(120, 90, |x, y| {
        Rgba([(2 * x) as u8, (x + y) as u8, (y * y / 40) as u8, 255])
    });
    assert!(matches!(
        find(&image, &PictureHints::default()),
        Finding::Photograph
    ));
}
