//! A picture as the table of formats needs it: a maze with its description, or an error.

use mdl_render::sprite_pixels;
use mdl_syntax::Location;
use mdl_syntax::code::Code;
use mdl_syntax::text::quote;

use super::doubt::Doubt;
use super::finding::{Finding, PictureHints, find};
use super::original::Original;
use super::svg;
use crate::image;
use crate::interpretation::{Hints, Interpretation, Kind, color_named, figure_of};
use crate::reporter::Reporter;

pub fn recognises(bytes: &[u8]) -> bool {
    image::recognises(bytes) || svg::recognises(bytes)
}

/// What becomes of a picture that is no drawing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Photographs {
    AreCosts,
    AreRefused,
}

pub fn interpret(
    bytes: &[u8],
    hints: &Hints,
    photographs: Photographs,
    reporter: &mut Reporter,
) -> Option<Interpretation> {
    let top = Location::default();
    let hints = picture_hints(hints, reporter)?;
    let is_svg = svg::recognises(bytes);
    let picture = if is_svg {
        svg::draw(bytes, reporter)?
    } else {
        image::decode(bytes, reporter)?
    };
    let doubt = match find(sprite_pixels(&picture), &hints) {
        Finding::Maze {
            sketch,
            placement,
            description,
        } => {
            let Some(figure) = figure_of(&sketch) else {
                return reporter.fail(Code::TooLarge, top, || "the maze has too many cells".into());
            };
            reporter.check_route(figure.maze(), top);
            return Some(Interpretation {
                kind: Kind::Drawing,
                figure,
                description,
                original: Some(Original::new(picture, placement)),
            });
        }
        Finding::Photograph if photographs == Photographs::AreCosts && !is_svg => {
            return image::interpret_pixels(picture, reporter);
        }
        Finding::Photograph => Doubt::NoGrid,
        Finding::Doubt(doubt) => doubt,
    };
    reporter.fail(Code::Syntax, top, || format!("{doubt}; {}", doubt.remedy()))
}

fn picture_hints(hints: &Hints, reporter: &mut Reporter) -> Option<PictureHints> {
    let mut walls = Vec::new();
    for name in hints.wall.iter().flat_map(|names| names.splitn(2, '+')) {
        let Ok(color) = color_named(name.trim()) else {
            return reporter.fail(Code::InvalidValue, Location::default(), || {
                let name = quote(name);
                format!("the wall of a picture is a colour, such as `black`, and not {name}")
            });
        };
        walls.push(color);
    }
    Some(PictureHints {
        wall: walls.first().copied(),
        second_wall: walls.get(1).copied(),
        grid: hints.grid,
        ends: hints.ends,
    })
}
