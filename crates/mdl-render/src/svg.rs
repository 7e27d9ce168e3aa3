//! Writes a scene as SVG.

use std::collections::BTreeSet;
use std::io::{self, BufWriter, Write};

use ab_glyph::OutlineCurve;
use base64::Engine;
use flate2::CrcWriter;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use mdl_core::Color;

use crate::Sprite;
use crate::layout::Rect;
use crate::print::Print;
use crate::scene::{Glyph, Group, PAPER, Scene, Shape};
use crate::{font, ground};

const NAMESPACES: &str =
    r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;
/// XML parsers refuse an attribute of many megabytes.
const SHAPES_A_PATH: usize = 50_000;
const LABEL_STYLE: &str = r#"font-family="DejaVu Sans,Verdana,sans-serif" style="font-kerning:none;font-variant-ligatures:none""#;

/// The file, and a checksum of what it holds so far.
type Document<'a> = BufWriter<CrcWriter<&'a mut dyn Write>>;

pub fn write(scene: &Scene, print: Print, out: &mut dyn Write) -> io::Result<()> {
    let out = &mut BufWriter::with_capacity(1 << 16, CrcWriter::new(out));
    let (width, height) = scene.layout.size();
    let [across, down] = match print.dpi {
        Some(_) => print.points().map(|points| format!("{}pt", points as f32)),
        None => [width, height].map(|pixels| pixels.to_string()),
    };
    writeln!(
        out,
        r#"<svg {NAMESPACES} width="{across}" height="{down}" viewBox="0 0 {width} {height}">"#
    )?;
    writeln!(
        out,
        r#"<rect width="{width}" height="{height}" fill="{PAPER}"/>"#
    )?;
    writeln!(
        out,
        r#"<g transform="translate({0} {0})">"#,
        ground::cell_shift(scene)
    )?;
    ground::cells(scene)
        .into_iter()
        .try_for_each(|(color, members)| rects(color, members, out))?;
    writeln!(out, "</g>")?;
    if let Some((color, members)) = ground::grid(scene) {
        rects(color, members, out)?;
    }
    for group in scene.groups() {
        match group {
            Group::Shapes(color, members) => shapes(*color, members, out)?,
            Group::Images(sprite, rects) => images(sprite, rects, out)?,
            Group::Text(color, glyphs) => text(*color, glyphs, out)?,
            Group::Label {
                color,
                text,
                x,
                baseline,
                size,
            } => label(*color, text, [*x, *baseline], *size, out)?,
        }
    }
    writeln!(out, "</svg>")?;
    out.flush()
}

/// SVGs in one web page share their ids. So an id is made from all that comes before it, which tells figures apart
/// and is still the same at every run.
fn fresh_id(out: &mut Document) -> io::Result<String> {
    out.flush()?;
    Ok(format!("mdl-{:08x}", out.get_ref().crc().sum()))
}

/// One path for all of them, or nothing for none.
fn rects(
    color: Color,
    rects: impl IntoIterator<Item = Rect>,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut rects = rects.into_iter().peekable();
    if rects.peek().is_none() {
        return Ok(());
    }
    write!(out, r#"<path fill="{color}" d=""#)?;
    let (mut x, mut y) = (0, 0);
    for (count, rect) in (1_usize..).zip(rects) {
        write!(
            out,
            "m{} {}h{}v{}h{}z",
            rect.left - x,
            rect.top - y,
            rect.width(),
            rect.height(),
            -rect.width()
        )?;
        (x, y) = (rect.left, rect.top);
        if count % SHAPES_A_PATH == 0 {
            write!(out, "\"/>\n<path fill=\"{color}\" d=\"")?;
            (x, y) = (0, 0);
        }
    }
    writeln!(out, r#""/>"#)
}

/// Areas share a path, so that no seam shows between them, and so do lines of one width.
fn shapes(color: Color, shapes: &[Shape], out: &mut impl Write) -> io::Result<()> {
    let (mut blocks, mut polygons, mut lines) = (Vec::new(), Vec::new(), Vec::new());
    for shape in shapes {
        match *shape {
            Shape::Rect(rect) => blocks.push(rect),
            Shape::Polygon(corners) => polygons.push(ground::clockwise(corners)),
            Shape::Line { from, to, width } => lines.push((width, from, to)),
            Shape::Disc(square) => {
                let ([x, y], radius) = square.disc();
                writeln!(
                    out,
                    r#"<circle fill="{color}" cx="{x}" cy="{y}" r="{radius}"/>"#
                )?;
            }
        }
    }
    rects(color, blocks, out)?;
    for part in polygons.chunks(SHAPES_A_PATH) {
        write!(out, r#"<path fill="{color}" d=""#)?;
        for [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] in part {
            write!(out, "M{x0} {y0} {x1} {y1} {x2} {y2} {x3} {y3}z")?;
        }
        writeln!(out, r#""/>"#)?;
    }
    for part in lines
        .chunk_by(|a, b| a.0 == b.0)
        .flat_map(|alike| alike.chunks(SHAPES_A_PATH))
    {
        write!(
            out,
            r#"<path stroke="{color}" stroke-width="{}" stroke-linecap="round" d=""#,
            part[0].0
        )?;
        for (_, [x0, y0], [x1, y1]) in part {
            write!(out, "M{x0} {y0}L{x1} {y1}")?;
        }
        writeln!(out, r#""/>"#)?;
    }
    Ok(())
}

fn images(sprite: &Sprite, rects: &[Rect], out: &mut Document) -> io::Result<()> {
    let mut png = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::Paeth);
    sprite
        .0
        .write_with_encoder(encoder)
        .map_err(io::Error::other)?;
    let data = base64::engine::general_purpose::STANDARD.encode(png);
    let grows = rects
        .iter()
        .all(|rect| sprite.0.width() <= rect.width() as u32);
    let sharp = if grows {
        r#" image-rendering="optimizeSpeed" style="image-rendering:pixelated""#
    } else {
        ""
    };
    write!(
        out,
        r#"<defs><image width="1" height="1" preserveAspectRatio="none"{sharp}"#
    )?;
    write!(out, r#" xlink:href="data:image/png;base64,{data}""#)?;
    // After the pixels, so that they count.
    let id = fresh_id(out)?;
    writeln!(out, r#" id="{id}"/></defs>"#)?;
    for rect in rects {
        let (width, height, Rect { left, top, .. }) = (rect.width(), rect.height(), rect);
        writeln!(
            out,
            r##"<use xlink:href="#{id}" transform="matrix({width} 0 0 {height} {left} {top})"/>"##
        )?;
    }
    Ok(())
}

/// As text, held to its width in a viewer that has to take another font.
fn label(
    color: Color,
    text: &str,
    [x, y]: [f32; 2],
    size: f32,
    out: &mut impl Write,
) -> io::Result<()> {
    let width = font::text_width(text, size);
    let text = font::shown(text)
        .collect::<String>()
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    write!(
        out,
        r#"<text x="{x}" y="{y}" fill="{color}" font-size="{size}" {LABEL_STYLE}"#
    )?;
    writeln!(
        out,
        r#" textLength="{width:.2}" lengthAdjust="spacingAndGlyphs" xml:space="preserve">{text}</text>"#
    )
}

/// As outlines, so that no viewer needs the font.
fn text(color: Color, glyphs: &[Glyph], out: &mut Document) -> io::Result<()> {
    let id = fresh_id(out)?;
    let key = |glyph: &Glyph| (glyph.character, glyph.size, glyph.turned);
    let name = |(character, size, turned): (char, i32, bool)| {
        format!(
            "{id}-{:x}-{size}{}",
            u32::from(character),
            if turned { "t" } else { "" }
        )
    };
    writeln!(out, "<defs>")?;
    for key @ (character, size, turned) in glyphs.iter().map(key).collect::<BTreeSet<_>>() {
        let (scale, turn) = (
            size as f32 / font::DIGIT_HEIGHT,
            if turned { "rotate(-90) " } else { "" },
        );
        write!(
            out,
            r#"<path id="{}" transform="{turn}scale({scale} -{scale})" d=""#,
            name(key)
        )?;
        outline(character, out)?;
        writeln!(out, r#""/>"#)?;
    }
    writeln!(out, "</defs>\n<g fill=\"{color}\">")?;
    for glyph in glyphs {
        writeln!(
            out,
            r##"<use xlink:href="#{}" x="{}" y="{}"/>"##,
            name(key(glyph)),
            glyph.x,
            glyph.y
        )?;
    }
    writeln!(out, "</g>")
}

fn outline(character: char, out: &mut impl Write) -> io::Result<()> {
    let mut pen = None;
    for curve in font::outline(character) {
        let (command, start, points) = match curve {
            OutlineCurve::Line(a, b) => ('L', a, vec![b]),
            OutlineCurve::Quad(a, b, c) => ('Q', a, vec![b, c]),
            OutlineCurve::Cubic(a, b, c, d) => ('C', a, vec![b, c, d]),
        };
        if pen != Some(start) {
            write!(out, "M{} {}", start.x, start.y)?;
        }
        pen = points.last().copied();
        let points: Vec<_> = points
            .iter()
            .map(|point| format!("{} {}", point.x, point.y))
            .collect();
        write!(out, "{command}{}", points.join(" "))?;
    }
    Ok(())
}
