//! Divides a page into slots of one size, in the rows and columns that make the figures largest.

/// Between two slots, in points.
const GAP: f32 = 18.0;

/// In points, from the page's top left.
#[derive(Clone, Copy)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

pub struct Grid {
    body: Area,
    rows: usize,
    cols: usize,
    /// At the top of each slot.
    caption_height: f32,
}

impl Grid {
    pub fn best_for(sizes: &[[f32; 2]], slots: usize, body: Area, caption_height: f32) -> Self {
        let with_cols = |cols: usize| Self {
            body,
            rows: slots.div_ceil(cols),
            cols,
            caption_height,
        };
        let mut best = with_cols(1);
        for grid in (2..=slots).map(with_cols) {
            if grid.covered_by(sizes) > best.covered_by(sizes) {
                best = grid;
            }
        }
        best
    }

    fn covered_by(&self, sizes: &[[f32; 2]]) -> f32 {
        let covered =
            |&[width, height]: &[f32; 2]| width * height * self.scale_for([width, height]).powi(2);
        sizes.iter().map(covered).sum()
    }

    pub fn slot_width(&self) -> f32 {
        (self.body.width + GAP) / self.cols as f32 - GAP
    }

    /// Below the caption.
    fn figure_height(&self) -> f32 {
        (self.body.height + GAP) / self.rows as f32 - GAP - self.caption_height
    }

    /// The largest at which a figure fits a slot.
    pub fn scale_for(&self, [width, height]: [f32; 2]) -> f32 {
        (self.slot_width() / width)
            .min(self.figure_height() / height)
            .max(0.0)
    }

    /// Where a figure of this size stands, in the middle of a slot. They count in reading order.
    pub fn area(&self, slot: usize, [width, height]: [f32; 2]) -> Area {
        let slot_left = (slot % self.cols) as f32 * (self.slot_width() + GAP);
        let slot_top =
            (slot / self.cols) as f32 * (self.caption_height + self.figure_height() + GAP);
        Area {
            left: self.body.left + slot_left + (self.slot_width() - width) / 2.0,
            top: self.body.top
                + slot_top
                + self.caption_height
                + (self.figure_height() - height) / 2.0,
            width,
            height,
        }
    }
}
