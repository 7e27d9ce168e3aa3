//! Writes a scene as SVG.

use std::collections::BTreeSet;
use std::io::{self, BufWriter, Write};

use ab_glyph::OutlineCurve;
use base64::Engine;
use flate2::CrcWriter;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use mdl_core::Color;

use crate::geometry::{Circle, Rect, Size};
use crate::print::Print;
use crate::scene::Scene;
use crate::shape::{Glyph, GlyphForm, Group, Label, PAPER, Shape, clockwise};
use crate::sprite::Sprite;
use crate::{font, ground};

const BUFFER_BYTES: usize = 1 << 16;
/// XML parsers refuse an attribute of many megabytes.
const SHAPES_PER_PATH: usize = 50_000;
const NAMESPACES: &str =
    r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;
const LABEL_FONT: &str = "DejaVu Sans,Verdana,sans-serif";
/// The other formats set a label one character after the other.
const LABEL_STYLE: &str = "font-kerning:none;font-variant-ligatures:none";
const SHARP_PIXELS: &str = r#"image-rendering="optimizeSpeed" style="image-rendering:pixelated""#;

/// The file, and a checksum of what it holds so far.
type Document<'a> = BufWriter<CrcWriter<&'a mut dyn Write>>;

pub fn write(scene: &Scene, print: Print, out: &mut dyn Write) -> io::Result<()> {
    let out = &mut BufWriter::with_capacity(BUFFER_BYTES, CrcWriter::new(out));
    let Size { width, height } = scene.layout.size();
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

    let shift = ground::cell_shift(scene);
    writeln!(out, r#"<g transform="translate({shift} {shift})">"#)?;
    for fill in ground::cells(scene) {
        write_rects(fill.color, &fill.rects, out)?;
    }
    writeln!(out, "</g>")?;
    if let Some(grid) = ground::grid(scene) {
        write_rects(grid.color, &grid.rects, out)?;
    }

    for group in scene.groups() {
        match group {
            Group::Shapes(color, shapes) => write_shapes(*color, shapes, out)?,
            Group::Images(sprite, rects) => write_images(sprite, rects, out)?,
            Group::Text(color, glyphs) => write_glyphs(*color, glyphs, out)?,
            Group::Label(label) => write_label(label, out)?,
        }
    }
    writeln!(out, "</svg>")?;
    out.flush()
}

/// SVGs in one web page share their ids. So an id is made from all that comes before it, which
/// tells figures apart and is still the same every time.
fn fresh_id(out: &mut Document) -> io::Result<String> {
    out.flush()?;
    Ok(format!("mdl-{:08x}", out.get_ref().crc().sum()))
}

fn write_rects(color: Color, rects: &[Rect], out: &mut impl Write) -> io::Result<()> {
    if rects.is_empty() {
        return Ok(());
    }
    // Each rectangle is placed from the one before, which keeps the numbers short.
    let origin = Rect::square(0, 0, 0);
    let mut previous = origin;
    write!(out, r#"<path fill="{color}" d=""#)?;
    for (index, &rect) in rects.iter().enumerate() {
        let dx = rect.left - previous.left;
        let dy = rect.top - previous.top;
        let width = rect.width();
        write!(out, "m{dx} {dy}h{width}v{}h{}z", rect.height(), -width)?;
        previous = rect;
        if (index + 1) % SHAPES_PER_PATH == 0 {
            write!(out, "\"/>\n<path fill=\"{color}\" d=\"")?;
            previous = origin;
        }
    }
    writeln!(out, r#""/>"#)
}

/// Areas share a path, so that no seam shows between them. So do lines of one width.
fn write_shapes(color: Color, shapes: &[Shape], out: &mut impl Write) -> io::Result<()> {
    let mut rects = Vec::new();
    let mut polygons = Vec::new();
    let mut lines = Vec::new();
    for shape in shapes {
        match *shape {
            Shape::Rect(rect) => rects.push(rect),
            Shape::Polygon(corners) => polygons.push(clockwise(corners)),
            Shape::Line(line) => lines.push(line),
            Shape::Disc(square) => {
                let Circle { centre, radius } = square.circle();
                let [x, y] = centre;
                writeln!(
                    out,
                    r#"<circle fill="{color}" cx="{x}" cy="{y}" r="{radius}"/>"#
                )?;
            }
        }
    }

    write_rects(color, &rects, out)?;
    for part in polygons.chunks(SHAPES_PER_PATH) {
        write!(out, r#"<path fill="{color}" d=""#)?;
        for [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] in part {
            write!(out, "M{x0} {y0} {x1} {y1} {x2} {y2} {x3} {y3}z")?;
        }
        writeln!(out, r#""/>"#)?;
    }
    for same_width in lines.chunk_by(|line, next| line.width == next.width) {
        let width = same_width[0].width;
        for part in same_width.chunks(SHAPES_PER_PATH) {
            write!(
                out,
                r#"<path stroke="{color}" stroke-width="{width}" stroke-linecap="round" d=""#
            )?;
            for line in part {
                let [x0, y0] = line.from;
                let [x1, y1] = line.to;
                write!(out, "M{x0} {y0}L{x1} {y1}")?;
            }
            writeln!(out, r#""/>"#)?;
        }
    }
    Ok(())
}

/// Embeds the sprite once, and refers to it for each rectangle.
fn write_images(sprite: &Sprite, rects: &[Rect], out: &mut Document) -> io::Result<()> {
    let pixels = sprite.pixels();
    let mut png = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::Paeth);
    pixels
        .write_with_encoder(encoder)
        .map_err(io::Error::other)?;
    let data = base64::engine::general_purpose::STANDARD.encode(png);

    write!(
        out,
        r#"<defs><image width="1" height="1" preserveAspectRatio="none""#
    )?;
    let is_enlarged = rects
        .iter()
        .all(|rect| pixels.width() <= rect.width() as u32);
    if is_enlarged {
        write!(out, " {SHARP_PIXELS}")?;
    }
    write!(out, r#" xlink:href="data:image/png;base64,{data}""#)?;
    // The id comes after the pixels, so that it depends on them.
    let id = fresh_id(out)?;
    writeln!(out, r#" id="{id}"/></defs>"#)?;

    for rect in rects {
        let Rect { left, top, .. } = rect;
        let width = rect.width();
        let height = rect.height();
        writeln!(
            out,
            r##"<use xlink:href="#{id}" transform="matrix({width} 0 0 {height} {left} {top})"/>"##
        )?;
    }
    Ok(())
}

/// As text, which keeps its width in a viewer that has to take another font.
fn write_label(label: &Label, out: &mut impl Write) -> io::Result<()> {
    let Label {
        color,
        text,
        x,
        baseline,
        em,
    } = label;
    let width = font::text_width(text, *em);
    let escaped = font::shown(text)
        .collect::<String>()
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    write!(
        out,
        r#"<text x="{x}" y="{baseline}" fill="{color}" font-size="{em}""#
    )?;
    write!(out, r#" font-family="{LABEL_FONT}" style="{LABEL_STYLE}""#)?;
    write!(
        out,
        r#" textLength="{width:.2}" lengthAdjust="spacingAndGlyphs""#
    )?;
    writeln!(out, r#" xml:space="preserve">{escaped}</text>"#)
}

/// As outlines, so that no viewer needs the font.
fn write_glyphs(color: Color, glyphs: &[Glyph], out: &mut Document) -> io::Result<()> {
    let prefix = fresh_id(out)?;
    let forms: BTreeSet<GlyphForm> = glyphs.iter().map(|glyph| glyph.form).collect();
    writeln!(out, "<defs>")?;
    for form in forms {
        let id = glyph_id(&prefix, form);
        let scale = form.size as f32 / font::DIGIT_HEIGHT;
        let turn = if form.turned { "rotate(-90) " } else { "" };
        write!(
            out,
            r#"<path id="{id}" transform="{turn}scale({scale} -{scale})" d=""#
        )?;
        write_outline(form.character, out)?;
        writeln!(out, r#""/>"#)?;
    }
    writeln!(out, "</defs>")?;

    writeln!(out, r#"<g fill="{color}">"#)?;
    for &Glyph { form, x, y } in glyphs {
        let id = glyph_id(&prefix, form);
        writeln!(out, r##"<use xlink:href="#{id}" x="{x}" y="{y}"/>"##)?;
    }
    writeln!(out, "</g>")
}

fn glyph_id(prefix: &str, form: GlyphForm) -> String {
    let code = u32::from(form.character);
    let suffix = if form.turned { "t" } else { "" };
    format!("{prefix}-{code:x}-{}{suffix}", form.size)
}

fn write_outline(character: char, out: &mut impl Write) -> io::Result<()> {
    let mut pen = None;
    for curve in font::outline(character) {
        let (command, start, points) = match curve {
            OutlineCurve::Line(start, end) => ('L', start, vec![end]),
            OutlineCurve::Quad(start, control, end) => ('Q', start, vec![control, end]),
            OutlineCurve::Cubic(start, first, second, end) => {
                ('C', start, vec![first, second, end])
            }
        };
        if pen != Some(start) {
            write!(out, "M{} {}", start.x, start.y)?;
        }
        pen = points.last().copied();
        let points: Vec<String> = points
            .iter()
            .map(|point| format!("{} {}", point.x, point.y))
            .collect();
        write!(out, "{command}{}", points.join(" "))?;
    }
    Ok(())
}
