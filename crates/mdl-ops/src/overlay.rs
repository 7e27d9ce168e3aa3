//! Draws someone's own runs over a figure, and sizes it for paper.

use mdl_core::{Cell, Color};
pub use mdl_formats::internal::{RunKind, read_run};
use mdl_render::{Figure, FigureParts, palette};
use mdl_syntax::Source;
use mdl_syntax::style::{Style, WORDS};
use mdl_syntax::tree::AtomKind;

const UNITS_AN_INCH: [(&str, f64); 4] = [("cm", 2.54), ("mm", 25.4), ("in", 1.0), ("pt", 72.0)];

#[derive(Clone, Debug, Default)]
pub struct TrailStyle {
    color: Option<Color>,
    /// An empty label asks for none, where no label asks for the run's name.
    style: Style,
}

/// Its colour follows from its `index` among the shades that are added.
pub fn add_shade(figure: &mut Figure, cells: &[Cell], index: usize, name: Option<String>) {
    let color = palette::TRAIL_COLORS[index % palette::TRAIL_COLORS.len()];
    figure.add_shade(cells, palette::pale(color));
    if let Some(shade) = figure.shades_mut().last_mut() {
        shade.label = name;
    }
}

pub fn add_trail(figure: &mut Figure, cells: &[Cell], look: TrailStyle, name: Option<String>) {
    let TrailStyle { color, mut style } = look;
    style.label = match style.label {
        None => name,
        Some(label) if label.is_empty() => None,
        label => label,
    };
    figure.add_trail(
        cells,
        color.unwrap_or_else(|| palette::unused_color(figure)),
    );
    if let Some(trail) = figure.trails_mut().last_mut() {
        trail.style = style;
    }
}

/// The style is parsed as that of a `vc` line, so the two cannot differ.
pub fn parse_trail_style(text: &str) -> Result<TrailStyle, String> {
    let is_style_word = |word: &str| {
        WORDS
            .iter()
            .any(|(known, _)| known.eq_ignore_ascii_case(word))
    };
    let first_word = text.split_whitespace().next();
    let has_color = first_word.is_some_and(|word| !word.starts_with('"') && !is_style_word(word));
    let stand_in_color = if has_color { "" } else { "black" };
    let source = Source::parse(&format!("vc: {stand_in_color} {text}, c(0,0);"));
    let line = &source.lines()[0];
    let (Some(paint), None) = (line.item.paint(), &line.error) else {
        return Err("write it like `red dashed arrows \"A*\"`".into());
    };

    let mut style = paint.style.clone().map_err(|invalid| invalid.message)?;
    if paint.words.iter().any(|word| word.kind == AtomKind::Quoted) {
        style.label.get_or_insert_default();
    }
    let color = paint.color.clone().map_err(|invalid| invalid.message)?;
    Ok(TrailStyle {
        color: if has_color { Some(color) } else { None },
        style,
    })
}

/// Takes a length such as `8.5cm`.
pub fn parse_inches(text: &str) -> Result<f64, &'static str> {
    let text = text.trim().to_ascii_lowercase();
    for (unit, units_an_inch) in UNITS_AN_INCH {
        if let Some(number) = text.strip_suffix(unit)
            && let Ok(length) = number.trim().replace(',', ".").parse::<f64>()
        {
            let inches = length / units_an_inch;
            // The sizes that a PDF page may have.
            let fits_a_page = (3.0 / 72.0..=200.0).contains(&inches);
            return if fits_a_page {
                Ok(inches)
            } else {
                Err("a width is from 3pt to 200in")
            };
        }
    }
    Err("write a number and `cm`, `mm`, `in` or `pt`, such as `8.5cm`")
}
