//! Figures on pages of paper, each with its name, under a title and above a key.

mod arrows;
mod frame;
mod grid;

use self::frame::{Frame, label};
use self::grid::{Area, Grid};
use crate::error::RenderError;
use crate::figure::Figure;
use crate::font;
use crate::layout::Layout;
use crate::pdf::Document;
use crate::print::MAX_SCENE_SIDE;
use crate::scene::Scene;
use crate::shape::Group;
use crate::view::View;

/// On one page.
pub const MOST_PANELS: usize = 36;

const POINTS_PER_MILLIMETRE: f32 = 72.0 / 25.4;
/// In points, as are all lengths here.
const NAME_EM: f32 = 10.0;
const NAME_HEIGHT: f32 = 14.0 + arrows::REACH;
/// A small maze is not blown up past cells of this size.
const LARGEST_CELL: f32 = 14.0 * POINTS_PER_MILLIMETRE;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub fn from_name(name: &str) -> Result<Self, &'static str> {
        match name.to_ascii_lowercase().as_str() {
            "a4" => Ok(Self::A4),
            "letter" => Ok(Self::Letter),
            _ => Err("choose a4 or letter"),
        }
    }

    fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [210.0, 297.0].map(|side| side * POINTS_PER_MILLIMETRE),
            Self::Letter => [612.0, 792.0],
        }
    }
}

pub struct Page<'a> {
    pub title: &'a str,
    /// Such a page says so, where another has a line for a name.
    pub is_answer: bool,
    pub panels: Vec<Panel<'a>>,
}

pub struct Panel<'a> {
    pub figure: &'a Figure,
    /// Above its left corner.
    pub name: &'a str,
    /// Above its right corner.
    pub remark: &'a str,
}

pub struct Printed {
    pub pdf: Vec<u8>,
    /// In millimetres.
    pub smallest_cell: f32,
}

/// Each page has places for `per_page` panels, so that those of the last are no larger.
pub fn write_pages(
    pages: &[Page],
    paper: Paper,
    per_page: usize,
    mut on_page: impl FnMut(),
) -> Result<Printed, RenderError> {
    let frame = Frame::new(paper.size());
    let mut document = Document::new();
    let mut smallest_cell = f32::INFINITY;
    for (index, page) in pages.iter().enumerate() {
        let mut layouts = Vec::new();
        for panel in &page.panels {
            layouts.push(Layout::within(
                MAX_SCENE_SIDE,
                panel.figure,
                View::default(),
            )?);
        }
        let sizes: Vec<[f32; 2]> = layouts.iter().map(size_of).collect();
        let grid = Grid::best_for(&sizes, per_page, frame.body(), NAME_HEIGHT);

        let mut drawing = document.begin_page(paper.size());
        drawing.draw_groups(&frame.groups(page, index + 1, pages.len()));
        for (place, (panel, layout)) in page.panels.iter().zip(layouts).enumerate() {
            let size = size_of(&layout);
            let scale = grid.scale_for(size).min(LARGEST_CELL / layout.unit as f32);
            let area = grid.area(place, size.map(|side| side * scale));
            let top_left = [area.left, area.top];
            drawing.draw_groups(&caption(panel, area, grid.slot_width()));
            drawing.draw_handout(&Scene::new(panel.figure, layout), top_left, scale);
            drawing.draw_groups(&[arrows::arrows(panel.figure, &layout, top_left, scale)]);
            smallest_cell = smallest_cell.min(scale * layout.unit as f32 / POINTS_PER_MILLIMETRE);
        }
        drawing.finish();
        on_page();
    }
    Ok(Printed {
        pdf: document.finish()?,
        smallest_cell,
    })
}

fn size_of(layout: &Layout) -> [f32; 2] {
    let size = layout.size();
    [size.width as f32, size.height as f32]
}

/// It is as wide as the figure, or if that is too narrow as the figure's slot.
fn caption(panel: &Panel, figure: Area, slot_width: f32) -> Vec<Group> {
    let text_width = |text| font::text_width(text, NAME_EM);
    let needed = text_width(panel.name) + NAME_EM + text_width(panel.remark);
    let width = figure.width.max(needed.min(slot_width));
    let em = NAME_EM * (width / needed).clamp(0.6, 1.0);
    let left = figure.left - (width - figure.width) / 2.0;
    let baseline = figure.top - arrows::REACH - NAME_EM / 3.0;
    let remark_width = font::text_width(panel.remark, em);
    vec![
        label(
            panel.name,
            [left, baseline],
            em,
            width - remark_width - em / 2.0,
        ),
        label(
            panel.remark,
            [left + width - remark_width, baseline],
            em,
            width,
        ),
    ]
}
