//! Sprites in a PDF.

use image::{Rgba, RgbaImage};
use pdf_writer::{Filter, Name, Pdf, Ref};

use super::compress::compress;
use crate::sprite::Sprite;

const GREY: Name = Name(b"DeviceGray");
const RGB: Name = Name(b"DeviceRGB");

/// PDF keeps transparency apart from the colours, in a second, grey image.
pub fn embed(sprite: &Sprite, pdf: &mut Pdf, ids: &mut Ref) -> Ref {
    let image = sprite.pixels();
    let alphas: Vec<u8> = image.pixels().map(|&Rgba([.., alpha])| alpha).collect();
    let mut mask = None;
    if alphas.iter().any(|&alpha| alpha < u8::MAX) {
        mask = Some(embed_samples(image, GREY, &alphas, None, pdf, ids));
    }
    let colors: Vec<u8> = image
        .pixels()
        .flat_map(|&Rgba([rgb @ .., _])| rgb)
        .collect();
    embed_samples(image, RGB, &colors, mask, pdf, ids)
}

fn embed_samples(
    image: &RgbaImage,
    color_space: Name,
    samples: &[u8],
    mask: Option<Ref>,
    pdf: &mut Pdf,
    ids: &mut Ref,
) -> Ref {
    let id = ids.bump();
    let compressed = compress(samples);
    let mut object = pdf.image_xobject(id, &compressed);
    object.width(image.width() as i32);
    object.height(image.height() as i32);
    object.bits_per_component(8);
    object.color_space_name(color_space);
    object.filter(Filter::FlateDecode);
    if let Some(mask) = mask {
        object.s_mask(mask);
    }
    id
}
