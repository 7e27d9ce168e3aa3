//! Pictures are read as a viewer shows them, or refused in plain words. Sprites go through the same
//! decoder.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
use mdl_core::internal::all_cells;
use tiff::encoder::{TiffEncoder, TiffValue, colortype};
use tiff::tags::Tag;

use crate::check;

/// 3 wide and 2 high, with a black pixel at the top left.
const PIXELS: [u8; 6] = [0, 255, 255, 255, 255, 255];

fn encode(mut encoder: impl ImageEncoder, orientation: u8) {
    let exif = [
        &b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"[..],
        &[orientation, 0, 0, 0, 0, 0, 0, 0],
    ]
    .concat();
    encoder.set_exif_metadata(exif).unwrap();
    encoder
        .write_image(&PIXELS, 3, 2, ExtendedColorType::L8)
        .unwrap();
}

fn tiff_with(tag: Tag, value: u16) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let mut encoder = TiffEncoder::new(&mut file).unwrap();
    let mut image = encoder.new_image::<colortype::Gray8>(3, 2).unwrap();
    image.encoder().write_tag(tag, value).unwrap();
    image.write_data(&PIXELS).unwrap();
    file.into_inner()
}

fn tiff_of<Kind: colortype::ColorType>(pixel: &[Kind::Inner]) -> Vec<u8>
where
    [Kind::Inner]: TiffValue,
{
    let mut file = Cursor::new(Vec::new());
    TiffEncoder::new(&mut file)
        .unwrap()
        .write_image::<Kind>(1, 1, pixel)
        .unwrap();
    file.into_inner()
}

fn size_and_black_cell(picture: &[u8]) -> String {
    let file = mdl_formats::read(picture).unwrap();
    let maze = file.maze();
    let black = all_cells(maze)
        .find(|&cell| maze.terrain(maze.get(cell)).cost() > Some(50.0))
        .unwrap();
    format!("{}x{} {black}", maze.rows(), maze.cols())
}

#[test]
fn each_exif_orientation_is_applied() {
    // 9 is no orientation.
    let shown = [
        "2x3 c(0,0)",
        "2x3 c(0,2)",
        "2x3 c(1,2)",
        "2x3 c(1,0)",
        "3x2 c(0,0)",
        "3x2 c(0,1)",
        "3x2 c(2,1)",
        "3x2 c(2,0)",
        "2x3 c(0,0)",
    ];
    for (orientation, expected) in (1..).zip(shown) {
        let (mut png, mut jpeg) = (Vec::new(), Vec::new());
        encode(PngEncoder::new(&mut png), orientation);
        encode(JpegEncoder::new_with_quality(&mut jpeg, 100), orientation);
        for picture in [png, jpeg, tiff_with(Tag::Orientation, orientation.into())] {
            assert_eq!(size_and_black_cell(&picture), expected, "{orientation}");
        }
    }
}

#[test]
fn a_picture_that_cannot_be_read_is_refused_in_plain_words() {
    let mut png = Vec::new();
    encode(PngEncoder::new(&mut png), 1);
    let mut damaged = png.clone();
    damaged[17] ^= 1;
    let pictures = [
        tiff_with(Tag::PhotometricInterpretation, 3),
        tiff_of::<colortype::Gray32>(&[0]),
        tiff_of::<colortype::GrayI8>(&[0]),
        tiff_of::<colortype::Gray32Float>(&[0.0]),
        tiff_with(Tag::Compression, 34712),
        png[..40].to_vec(),
        damaged,
    ];
    let found = pictures.map(|picture| {
        check(picture, None)
            .concat()
            .replace("1:1 error[syntax]: ", "")
    });
    insta::assert_snapshot!(found.join("\n"), @"
    cannot read the picture: a TIFF with a palette of colours is not supported; save it as a PNG
    cannot read the picture: a TIFF with 32 bits a channel is not supported; save it as a PNG
    cannot read the picture: a TIFF with signed values is not supported; save it as a PNG
    cannot read the picture: a TIFF with floating-point values is not supported; save it as a PNG
    cannot read the picture: this kind of TIFF is not supported; save it as a PNG
    cannot read the picture: the PNG file is cut short
    cannot read the picture: the PNG file is damaged
    ");
}
