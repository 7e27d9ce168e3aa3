use insta::assert_snapshot;

use super::{bytes, decode, figure, text};
use crate::{Figure, OutputMode};

/// 100 x 60 pixels, unless it is scaled.
fn sized(width: Option<f64>, dpi: Option<u32>) -> Figure {
    let mut figure = figure(&["#.#"], 20);
    (figure.look.width, figure.look.dpi) = (width, dpi);
    figure
}

fn holds(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

#[test]
fn width_and_dpi_scale_every_raster() {
    for mode in [
        OutputMode::Png,
        OutputMode::Bmp,
        OutputMode::Tif,
        OutputMode::Gif,
    ] {
        let picture = decode(&bytes(&sized(Some(1.11), Some(300)), mode));
        assert_eq!(picture.dimensions(), (333, 200));
        assert_eq!(
            [66, 67, 132, 133].map(|x| picture.get_pixel(x, 100)[0]),
            [255, 0, 0, 255]
        );
    }
}

#[test]
fn rasters_hold_their_resolution() {
    for figure in [
        sized(None, Some(200)),
        sized(Some(0.5), None),
        sized(Some(0.5), Some(200)),
    ] {
        assert_eq!(
            decode(&bytes(&figure, OutputMode::Png)).dimensions(),
            (100, 60)
        );
        assert!(holds(
            &bytes(&figure, OutputMode::Png),
            b"pHYs\0\0\x1e\xc2\0\0\x1e\xc2\x01"
        ));
        assert_eq!(
            bytes(&figure, OutputMode::Bmp)[38..46],
            [7874_u32.to_le_bytes(); 2].concat()
        );
        assert_eq!(bytes(&figure, OutputMode::Jpg)[13..18], [1, 0, 200, 0, 200]);
        assert!(holds(
            &bytes(&figure, OutputMode::Tif),
            &[200_000_u32, 1000].map(u32::to_ne_bytes).concat()
        ));
    }
}

#[test]
fn vectors_have_their_size_on_paper() {
    for figure in [
        sized(None, Some(20)),
        sized(Some(5.0), None),
        sized(Some(5.0), Some(600)),
    ] {
        assert!(
            text(&figure, OutputMode::Svg)
                .contains(r#"width="360pt" height="216pt" viewBox="0 0 100 60""#)
        );
        assert!(holds(
            &bytes(&figure, OutputMode::Pdf),
            b"/MediaBox [0 0 360 216]"
        ));
    }
}

#[test]
fn limits_are_those_of_the_scaled_picture() {
    let refusal = |width, mode| {
        sized(Some(width), Some(1000))
            .write(mode, Vec::new())
            .unwrap_err()
            .to_string()
    };
    assert_snapshot!(refusal(70.0, OutputMode::Png), @"at 70.00 in and 1000 dpi the picture would be 70000 x 42000 pixels, and the limit is 65535 a side");
    assert_snapshot!(refusal(30.0, OutputMode::Bmp), @"at 30.00 in and 1000 dpi the picture would be 30000 x 18000 = 540000000 pixels, and the limit for bmp is 268435456; png has no such limit");
    assert_snapshot!(refusal(300.0, OutputMode::Pdf), @"the page would be 300.0 x 180.0 in, and the limit for pdf is 200 in a side");
    let mut figure = sized(Some(1.0), Some(50));
    figure.look.unit = 20_000;
    assert_eq!(
        decode(&bytes(&figure, OutputMode::Png)).dimensions(),
        (50, 30)
    );
}
