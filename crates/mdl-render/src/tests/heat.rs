use mdl_core::{Cell, Maze, TerrainId};

use super::{bytes, decode};
use crate::geometry::Size;
use crate::heat::{HeatKey, heat_map};
use crate::layout::Layout;
use crate::scene::Scene;
use crate::shape::{Group, Label, Shape};
use crate::{Figure, OutputMode};
use crate::{View, font};

/// The heat map of a corridor with its goal at the left end.
fn corridor(farthest: u32, cells_per_step: u32, unit: u32) -> Figure {
    let mut maze = Maze::new(1, farthest * cells_per_step + 1).unwrap();
    maze.row_mut(0).fill(TerrainId::PATH);
    let distances = maze.distances(&[Cell::new(0, 0)]);
    let mut figure = Figure::new(heat_map(&maze, &distances).unwrap());
    figure.look.heat_key = Some(HeatKey::new(&maze, &distances, farthest, cells_per_step));
    (
        figure.look.unit,
        figure.look.show_grid,
        figure.look.show_indices,
    ) = (unit, false, false);
    figure
}

fn scene(figure: &Figure) -> Scene<'_> {
    Scene::new(figure, Layout::new(figure, View::default()).unwrap())
}

#[test]
fn the_colour_above_a_number_is_that_of_the_cells_so_far_away() {
    for (farthest, cells_per_step) in [(0, 1), (1, 1), (7, 1), (7, 2), (60, 1), (60, 2)] {
        let figure = corridor(farthest, cells_per_step, 4);
        let (scene, picture) = (scene(&figure), decode(&bytes(&figure, OutputMode::Png)));
        let mut numbers = Vec::new();
        for pair in scene.labels.windows(2) {
            let [Group::Shapes(_, shapes), Group::Label(Label { text, .. })] = pair else {
                continue;
            };
            let [Shape::Rect(tick)] = shapes[..] else {
                continue;
            };
            let number: u32 = text.parse().unwrap();
            let cell = scene
                .layout
                .cell_rect(Cell::new(0, number * cells_per_step));
            let on_bar = picture.get_pixel(tick.left as u32, tick.top as u32 - 4);
            assert_eq!(
                on_bar,
                picture.get_pixel(cell.left as u32, cell.top as u32),
                "{number} of {farthest}"
            );
            numbers.push(number);
        }
        assert_eq!(
            (numbers.first(), numbers.last()),
            (Some(&0), Some(&farthest))
        );
    }
}

#[test]
fn text_stays_inside_the_picture_and_apart() {
    for farthest in [0, 3, 11, 101, 999, 1001, 20_001] {
        for (cells_per_step, is_cut_off) in [(1, false), (2, true)] {
            let mut figure = corridor(farthest, cells_per_step, 1);
            if is_cut_off {
                figure.look.heat_key.as_mut().unwrap().cut_off = Some(mdl_core::Color::BLACK);
            }
            let scene = scene(&figure);
            let Size { width, height } = scene.layout.size();
            let mut previous_end = (0.0, 0.0);
            for group in &scene.labels {
                let Group::Label(Label {
                    text,
                    x,
                    baseline,
                    em,
                    ..
                }) = group
                else {
                    continue;
                };
                let right = x + font::text_width(text, *em);
                assert!(
                    *x >= 0.0 && right <= width as f32 && *baseline < height as f32,
                    "{text} of {farthest}"
                );
                assert!((*baseline, *x) > previous_end, "{text} of {farthest}");
                previous_end = (*baseline, right + em / 2.0);
            }
            assert!(previous_end.1 > 0.0);
        }
    }
}
