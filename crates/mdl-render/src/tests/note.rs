use insta::assert_snapshot;

use super::{bytes, decode, figure};
use crate::OutputMode;
use crate::drawing_note;

#[test]
fn a_grid_that_hides_the_cells_is_noted_for_every_picture() {
    let mut hidden = figure(&["#.#"], 1);
    hidden.look.show_grid = true;
    assert_snapshot!(drawing_note(&hidden, OutputMode::Png).unwrap(), @"at unit 1 the grid lines hide every cell; use a larger unit, or `[show-grid:false]`");
    let noted = OutputMode::ALL
        .iter()
        .filter(|&&mode| drawing_note(&hidden, mode).is_some());
    let mut names: Vec<&str> = noted.map(|mode| mode.name()).collect();
    names.sort_unstable();
    assert_eq!(
        names,
        [
            "bmp", "gif", "jpeg", "jpg", "pdf", "png", "svg", "tif", "tiff"
        ]
    );
}

#[test]
fn there_is_a_note_just_when_no_wall_shows() {
    for unit in 1..4 {
        for (show_grid, thin) in [(false, false), (false, true), (true, false), (true, true)] {
            for (width, dpi) in [(None, None), (Some(2.0), Some(100))] {
                let mut figure = figure(&["#.."], unit);
                figure.look = crate::Look {
                    show_grid,
                    thin,
                    width,
                    dpi,
                    ..figure.look
                };
                let shows_wall = decode(&bytes(&figure, OutputMode::Png))
                    .pixels()
                    .any(|pixel| pixel[0] < 128);
                assert_eq!(
                    drawing_note(&figure, OutputMode::Png).is_none(),
                    shows_wall,
                    "{:?}",
                    figure.look
                );
            }
        }
    }
}

#[test]
fn a_raster_with_less_than_a_pixel_a_cell_is_noted() {
    // Ten cells across, with the margins.
    let mut figure = figure(&["#.#.#.#."], 25);
    (figure.look.width, figure.look.dpi) = (Some(1.0), Some(10));
    assert_eq!(drawing_note(&figure, OutputMode::Png), None);
    figure.look.dpi = Some(9);
    assert_snapshot!(drawing_note(&figure, OutputMode::Png).unwrap(), @"at this width and dpi, cells narrower than a pixel are lost; raise either of them");
    assert_eq!(drawing_note(&figure, OutputMode::Svg), None);
}
