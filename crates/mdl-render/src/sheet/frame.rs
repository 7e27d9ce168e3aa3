//! What every page has around its figures: a title, a line for a name, a key and a number.

use mdl_core::Color;

use super::Page;
use super::grid::Area;
use crate::font::text_width;
use crate::scene::endpoints::{self, Spot};
use crate::shape::{Group, INK, Label, Line, Shape};

/// In points, as are all lengths here.
const MARGIN: f32 = 45.0;
const TITLE_EM: f32 = 18.0;
const TEXT_EM: f32 = 10.0;
const HEAD_HEIGHT: f32 = 44.0;
const FOOT_HEIGHT: f32 = 28.0;
const NAME_LINE_LENGTH: f32 = 150.0;
const RULE_WIDTH: f32 = 0.6;
const RULE_COLOR: Color = Color::rgb(110, 110, 110);
const KEY_MARK_SIDE: f32 = 12.0;

pub struct Frame {
    /// The page without its margins.
    area: Area,
}

impl Frame {
    pub fn new([width, height]: [f32; 2]) -> Self {
        Self {
            area: Area {
                left: MARGIN,
                top: MARGIN,
                width: width - 2.0 * MARGIN,
                height: height - 2.0 * MARGIN,
            },
        }
    }

    /// What is left for the figures.
    pub fn body(&self) -> Area {
        Area {
            top: self.area.top + HEAD_HEIGHT,
            height: self.area.height - HEAD_HEIGHT - FOOT_HEIGHT,
            ..self.area
        }
    }

    pub fn groups(&self, page: &Page, number: usize, page_count: usize) -> Vec<Group> {
        let mut groups = self.head(page);
        groups.extend(self.foot(&format!("{number} / {page_count}")));
        groups
    }

    fn head(&self, page: &Page) -> Vec<Group> {
        let Area {
            left, top, width, ..
        } = self.area;
        let right = left + width;
        let baseline = top + TITLE_EM;
        let (word, em, line_length) = if page.is_answer {
            ("Answers", TITLE_EM, 0.0)
        } else {
            ("Name ", TEXT_EM, NAME_LINE_LENGTH)
        };
        let word_left = right - line_length - text_width(word, em);
        let mut groups = vec![label(word, [word_left, baseline], em, width)];
        if !page.is_answer {
            let line = Line {
                from: [right - line_length, baseline + 1.0],
                to: [right, baseline + 1.0],
                width: RULE_WIDTH,
            };
            groups.push(Group::Shapes(RULE_COLOR, vec![Shape::Line(line)]));
        }

        // A long title is set smaller before it is cut.
        let room = word_left - left - TITLE_EM;
        let fitting_em = TITLE_EM * room / text_width(page.title, TITLE_EM).max(room);
        groups.push(label(
            page.title,
            [left, baseline],
            fitting_em.max(TEXT_EM),
            room,
        ));
        groups
    }

    fn foot(&self, page_number: &str) -> Vec<Group> {
        let Area {
            left,
            top,
            width,
            height,
        } = self.area;
        let baseline = top + height;
        let mut groups = Vec::new();
        let mut x = left;
        let [start, finish] = ["Start", "Finish"].map(|word| {
            let spot = Spot {
                centre: [x + KEY_MARK_SIDE / 2.0, baseline - 0.36 * TEXT_EM].map(f64::from),
                side: KEY_MARK_SIDE.into(),
            };
            x += KEY_MARK_SIDE + TEXT_EM / 3.0;
            groups.push(label(word, [x, baseline], TEXT_EM, width));
            x += text_width(word, TEXT_EM) + 2.0 * TEXT_EM;
            spot
        });
        groups.extend(endpoints::marks(&[start], &[finish]));
        let number_left = left + width - text_width(page_number, TEXT_EM);
        groups.push(label(page_number, [number_left, baseline], TEXT_EM, width));
        groups
    }
}

/// It starts at this point of its baseline. What passes `most_width` gives way to an ellipsis.
pub fn label(text: &str, [x, baseline]: [f32; 2], em: f32, most_width: f32) -> Group {
    // A text that was sized to fit must not be cut for a rounding error.
    let most_width = most_width + 0.1;
    let mut shown = text.to_owned();
    if text_width(text, em) > most_width {
        shown.clear();
        for character in text.chars() {
            if text_width(&format!("{shown}{character}…"), em) > most_width {
                break;
            }
            shown.push(character);
        }
        shown.push('…');
    }
    Group::Label(Label {
        color: INK,
        text: shown,
        x,
        baseline,
        em,
    })
}
