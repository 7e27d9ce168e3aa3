use mdl_core::Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use mdl_core::Wrap;
use mdl_syntax::style::{Stroke, Style};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::Window;

const RED: Color = Color::rgb(255, 0, 0);
const BLUE: Color = Color::rgb(0, 0, 255);
const DIRECTIONS: [Direction; 8] = [Right, Down, Left, Up, DownRight, DownLeft, UpLeft, UpRight];

fn drawn(rows: &[&str], trails: &[Trail]) -> RgbImage {
    let mut figure = figure(rows, 25);
    figure.maze.set_wrap(Wrap::Both);
    (figure.trails, figure.look.margin) = (trails.to_vec(), false);
    picture(&figure, View::default())
}

/// The lines that these pixels cross, by their initials.
fn crossed(picture: &RgbImage, pixels: impl Iterator<Item = (u32, u32)>) -> String {
    let mut letters: Vec<char> = pixels
        .map(|(x, y)| match picture.get_pixel(x, y).0 {
            [255, 0, 0] => 'R',
            [0, 0, 255] => 'B',
            _ => ' ',
        })
        .collect();
    letters.dedup();
    letters
        .into_iter()
        .filter(|&letter| letter != ' ')
        .collect()
}

fn column(picture: &RgbImage, x: u32) -> String {
    crossed(picture, (0..picture.height()).map(|y| (x, y)))
}

#[test]
fn two_runs_show_along_all_of_a_corridor_in_either_direction_and_across_its_edge() {
    for (col, direction, order) in [(2, Right, "RB"), (1, Left, "BR")] {
        let picture = drawn(
            &["...."],
            &[
                trail(RED, 0, 2, &[(Right, 3)]),
                trail(BLUE, 0, col, &[(direction, 3)]),
            ],
        );
        assert!(
            (2..37).chain(63..98).all(|x| column(&picture, x) == order),
            "{direction:?}"
        );
    }
}

#[test]
fn runs_take_the_side_on_which_they_will_part() {
    for (red, blue, order) in [(Up, Down, "RB"), (Down, Up, "BR")] {
        let trails = [
            trail(RED, 1, 0, &[(Right, 2), (red, 1)]),
            trail(BLUE, 1, 0, &[(Right, 2), (blue, 1)]),
        ];
        assert_eq!(column(&drawn(&["..."; 3], &trails), 25), order);
    }
}

#[test]
fn runs_keep_their_sides_round_corners_and_on_diagonals() {
    let bend = [(Right, 2), (Down, 2), (Left, 2)];
    let picture = drawn(
        &["..."; 3],
        &[trail(RED, 0, 0, &bend), trail(BLUE, 0, 0, &bend)],
    );
    assert_eq!(column(&picture, 25), "RBBR");
    let picture = drawn(
        &["..."; 3],
        &[
            trail(RED, 0, 0, &[(DownRight, 2)]),
            trail(BLUE, 2, 2, &[(UpLeft, 2)]),
        ],
    );
    assert!((17..58).all(|x| column(&picture, x) == "BR"));
}

#[test]
fn doubling_back_shows_both_ways_and_the_turn() {
    let picture = drawn(&["..."], &[trail(RED, 0, 0, &[(Right, 2), (Left, 2)])]);
    assert_eq!([30, 62, 70].map(|x| column(&picture, x)), ["RR", "R", ""]);
}

#[test]
fn six_runs_all_show_inside_one_cell() {
    let trails = [RED, BLUE, RED, BLUE, RED, BLUE].map(|color| trail(color, 1, 0, &[(Right, 2)]));
    let picture = drawn(&["..."; 3], &trails);
    assert_eq!(crossed(&picture, (25..50).map(|y| (30, y))), "RBRBRB");
}

#[test]
fn dots_are_evenly_spaced_round_a_corner() {
    let mut dotted = trail(RED, 0, 0, &[(Right, 1), (Down, 1)]);
    dotted.style.stroke = Stroke::Dotted;
    let picture = drawn(&[".."; 2], &[dotted]);
    let line = (12..37).map(|x| (x, 12)).chain((12..=37).map(|y| (37, y)));
    for (distance, (x, y)) in line.enumerate().step_by(5) {
        assert_eq!(
            picture.get_pixel(x, y).0,
            if distance % 10 == 0 {
                [255, 0, 0]
            } else {
                [255; 3]
            }
        );
    }
}

#[test]
fn going_the_same_way_again_leaves_the_gaps_between_dashes() {
    let laps = |count: u32| {
        let mut dashed = trail(RED, 0, 0, &[(Right, 7 * count)]);
        dashed.style.stroke = Stroke::Dashed;
        let picture = drawn(&["......."], &[dashed]);
        (50..125).map(|x| column(&picture, x)).collect::<Vec<_>>()
    };
    assert_eq!(laps(50), laps(1));
}

#[test]
fn an_arrow_narrows_the_way_the_trail_runs() {
    for (col, direction) in [(0, Right), (2, Left)] {
        let mut arrowed = trail(RED, 0, col, &[(direction, 2)]);
        arrowed.style.arrows = true;
        let picture = drawn(&["..."], &[arrowed]);
        let middle = |y| {
            let inked: Vec<u32> = (0..75)
                .filter(|&x| picture.get_pixel(x, y).0[1] < 128)
                .collect();
            inked[0] + inked[inked.len() - 1]
        };
        assert_eq!(middle(9) > middle(7), direction == Right);
    }
}

#[test]
fn a_step_ends_in_a_head_and_keeps_the_lanes_of_the_whole() {
    let mut trails = [
        trail(RED, 0, 0, &[(Right, 4)]),
        trail(BLUE, 0, 4, &[(Left, 4)]),
    ];
    let whole = drawn(&["....."], &trails);
    trails
        .iter_mut()
        .for_each(|trail| trail.shown_steps = Some(1));
    let step = drawn(&["....."], &trails);
    let red = |picture: &RgbImage, x| {
        (0..25)
            .filter(|&y| picture.get_pixel(x, y).0 == [255, 0, 0])
            .collect::<Vec<_>>()
    };
    assert_eq!([20, 62, 105].map(|x| column(&step, x)), ["R", "", "B"]);
    assert_eq!(red(&step, 20), red(&whole, 20));
    assert!(red(&step, 37).len() > red(&step, 20).len());
}

#[test]
fn the_entrance_is_hollow_and_an_exit_is_solid() {
    let mut figure = figure(&[".."], 25);
    figure.maze.set_entrance(Some(Cell::new(0, 0)));
    figure.maze.set_exits(vec![Cell::new(0, 1)]);
    figure.look.show_endpoints = true;
    let picture = picture(&figure, View::default());
    assert_eq!(
        [29, 37, 62].map(|x| picture.get_pixel(x, 37).0[0]),
        [0, 255, 0]
    );
}

#[test]
fn cropping_does_not_cut_an_entrance_in_a_narrow_cell() {
    let mut figure = figure(&["...", "...", "..."], 40);
    figure.maze.set_entrance(Some(Cell::new(1, 0)));
    (
        figure.look.show_endpoints,
        figure.look.thin,
        figure.look.margin,
    ) = (true, true, false);
    let picture = picture(&figure, View::default());
    assert_eq!(
        [0, 4, 13, 21].map(|x| picture.get_pixel(x, 30).0[0]),
        [255, 0, 255, 0]
    );
}

#[test]
fn the_legend_is_never_clipped_and_is_not_in_windows() {
    for label in [
        "A*",
        "Depth-first search with a very long name indeed",
        &"W".repeat(60),
    ] {
        let mut figure = figure(&["......"], 25);
        figure.trails.push(trail(RED, 0, 0, &[(Right, 2)]));
        figure.trails[0].style.label = Some(label.to_owned());
        let whole = picture(&figure, View::default());
        let inked = || {
            whole
                .enumerate_pixels()
                .filter(|(_, y, pixel)| *y > 50 && pixel.0 != [255; 3])
        };
        assert!(
            inked().any(|(.., pixel)| pixel.0 == [255, 0, 0])
                && inked().any(|(.., pixel)| pixel.0[0] < 128)
        );
        assert!(
            inked().all(|(x, y, _)| (23..177).contains(&x) && y < whole.height() - 1),
            "{label}"
        );
        let window = Some(Window {
            row: 0,
            col: 0,
            rows: 1,
            cols: 6,
        });
        assert_eq!(
            picture(&figure, View { unit: None, window }).dimensions(),
            (150, 25)
        );
    }
}

fn any_trail() -> impl Strategy<Value = Trail> {
    let runs = prop::collection::vec((prop::sample::select(&DIRECTIONS[..]), 1..4_u32), 0..12);
    let stroke = prop::sample::select(&[Stroke::Solid, Stroke::Dashed, Stroke::Dotted][..]);
    (0..4_u32, 0..4_u32, runs, stroke).prop_map(|(row, col, runs, stroke)| {
        let mut trail = trail(RED, row, col, &runs);
        trail.style = Style {
            stroke,
            ..Style::default()
        };
        trail
    })
}

proptest! {
    #![proptest_config(Config {
        cases: 48,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_trails_stay_inside_the_maze_and_look_the_same_in_a_window(
        trails in prop::collection::vec(any_trail(), 1..8),
        unit in 1..24_u32,
    ) {
        let mut figure = figure(&["....", ".#..", "....", "...."], unit);
        figure.maze.set_wrap(Wrap::Both);
        figure.trails = trails;
        let whole = picture(&figure, View::default());
        let inside = |pixel| (unit..5 * unit).contains(&pixel);
        let green = |pixel: &image::Rgb<u8>| pixel[1];
        for (x, y, pixel) in whole.enumerate_pixels() {
            prop_assert!((inside(x) && inside(y)) || green(pixel) > 240);
        }
        let window = Window { row: 1, col: 2, rows: 2, cols: 2 };
        let part = picture(&figure, View { unit: None, window: Some(window) });
        for (x, y, pixel) in part.enumerate_pixels() {
            let in_whole = whole.get_pixel(x + 3 * unit, y + 2 * unit);
            prop_assert!(green(pixel).abs_diff(green(in_whole)) <= 40);
        }
    }
}

#[test]
fn a_trail_past_the_shared_budget_is_plain_but_still_cut() {
    let mut laps = trail(RED, 0, 0, &[(Right, 3 << 20)]);
    laps.shown_steps = Some(1);
    let walkable = crate::scene::lanes::walkable(&[laps.clone(), laps.clone()]);
    assert_eq!(walkable, [true, false]);
    laps.extend(Right, 3 << 20);
    let picture = drawn(&["...."], &[laps]);
    assert_eq!(
        [30, 60].map(|x| crossed(&picture, (0..25).map(|y| (x, y)))),
        ["R", ""]
    );
}

#[test]
fn an_endless_label_is_cut() {
    let labelled = |length| {
        let mut labelled = trail(RED, 0, 0, &[]);
        labelled.style.label = Some("a".repeat(length));
        drawn(&["........"], &[labelled])
    };
    assert!(labelled(1001) == labelled(100_000) && labelled(1001) != labelled(1000));
}
