//! The few colours that a drawing is made of.

use image::RgbaImage;
use mdl_core::Color;

/// Colours this close are one colour, blurred by JPEG or by scaling.
const SAME_COLOR: f64 = 36.0;
/// Paper varies by no more than this.
const FLAT: f64 = 12.0;
/// A colour this far from a wall's may be the floor's.
const CONTRAST: f64 = 70.0;
/// Enough pixels to know a picture's colours by.
const MOST_SAMPLES: usize = 100_000;
const LEAST_SHARE_OF_LINES: f64 = 0.003;
/// A photograph has more colours than this, and none of the rest matters.
const MOST_COLORS: usize = 48;

pub type Rgb = [u8; 3];

/// A picture on paper, so that no pixel is transparent.
#[derive(Clone, Copy)]
pub struct Pixels<'a> {
    image: &'a RgbaImage,
    paper: u8,
}

impl<'a> Pixels<'a> {
    /// The paper is white, unless all that is drawn on it is light.
    pub fn new(image: &'a RgbaImage) -> Self {
        let on_white = Self { image, paper: 255 };
        let has_dark = on_white.samples().any(|color| brightness(color) < 160);
        Self {
            image,
            paper: if has_dark { 255 } else { 0 },
        }
    }

    pub fn width(self) -> usize {
        self.image.width() as usize
    }

    pub fn height(self) -> usize {
        self.image.height() as usize
    }

    pub fn at(self, x: usize, y: usize) -> Rgb {
        self.flatten(self.image.get_pixel(x as u32, y as u32).0)
    }

    /// Row by row.
    pub fn all(self) -> impl Iterator<Item = Rgb> + 'a {
        self.image.pixels().map(move |pixel| self.flatten(pixel.0))
    }

    /// Row by row, with their transparency.
    pub fn raw(self) -> &'a [[u8; 4]] {
        self.image.as_raw().as_chunks().0
    }

    /// A copy in which whatever is about the colour `from` has the colour `to`.
    pub fn repainted(self, from: Rgb, [red, green, blue]: Rgb) -> RgbaImage {
        let mut image = self.image.clone();
        for pixel in image.pixels_mut() {
            if distance(self.flatten(pixel.0), from) <= CONTRAST {
                pixel.0 = [red, green, blue, u8::MAX];
            }
        }
        image
    }

    /// Scattered evenly, in a way that does not keep step with a grid.
    fn samples(self) -> impl Iterator<Item = Rgb> + 'a {
        const LARGE_PRIME: u64 = 2_654_435_761;
        let count = self.width() * self.height();
        (0..count.min(MOST_SAMPLES) as u64).map(move |sample| {
            let index = (sample * LARGE_PRIME % count as u64) as usize;
            self.at(index % self.width(), index / self.width())
        })
    }

    #[inline]
    fn flatten(self, [red, green, blue, alpha]: [u8; 4]) -> Rgb {
        if alpha == 255 {
            return [red, green, blue];
        }
        let paper = u32::from(self.paper) * u32::from(255 - alpha);
        [red, green, blue].map(|ink| ((u32::from(ink) * u32::from(alpha) + paper) / 255) as u8)
    }
}

/// A colour, and the share of the picture that has it.
#[derive(Clone, Copy, Debug)]
pub struct Swatch {
    pub color: Rgb,
    pub share: f64,
    /// The part of `share` that has all but exactly this colour.
    pub flat_share: f64,
}

/// A guess at what the walls are drawn in.
#[derive(Clone, Copy, Debug)]
pub struct Inks {
    pub wall: Rgb,
    pub floor: Rgb,
    /// A lighter or darker tone of the walls' colour that is floor, such as that of a grey route.
    pub route_tone: Option<Rgb>,
}

/// A picture's colours, the most common first.
pub struct Palette(Vec<Swatch>);

impl Palette {
    pub fn of(pixels: Pixels) -> Self {
        let mut samples: Vec<Rgb> = pixels.samples().collect();
        samples.sort_unstable();
        let mut exact: Vec<Swatch> = Vec::new();
        for same in samples.chunk_by(|one, other| one == other) {
            let share = same.len() as f64 / samples.len() as f64;
            exact.push(Swatch {
                color: same[0],
                share,
                flat_share: share,
            });
        }
        exact.sort_by(|one, other| other.share.total_cmp(&one.share));

        // Each rarer colour joins a commoner one near it.
        let mut swatches: Vec<Swatch> = Vec::new();
        for swatch in exact {
            let is_near = |known: &&mut Swatch| distance(known.color, swatch.color) < SAME_COLOR;
            if let Some(known) = swatches.iter_mut().find(is_near) {
                known.share += swatch.share;
                if distance(known.color, swatch.color) < FLAT {
                    known.flat_share += swatch.share;
                }
            } else if swatches.len() < MOST_COLORS {
                swatches.push(swatch);
            }
        }
        swatches.sort_by(|one, other| other.share.total_cmp(&one.share));
        Self(swatches)
    }

    pub fn has(&self, color: Rgb) -> bool {
        let is_near = |swatch: &Swatch| distance(swatch.color, color) <= 2.0 * CONTRAST;
        self.0.iter().any(is_near)
    }

    /// Each colour that covers enough of the picture to be its walls.
    pub fn possible_inks(&self) -> Vec<Inks> {
        const LEAST_SHARE_OF_BLOCKS: f64 = 0.04;
        const MOST_TRIED: usize = 4;
        let common = self
            .0
            .iter()
            .filter(|swatch| swatch.share >= LEAST_SHARE_OF_BLOCKS);
        let mut walls: Vec<Rgb> = common.take(MOST_TRIED).map(|swatch| swatch.color).collect();
        for line in [self.line_color(), self.darkest()].into_iter().flatten() {
            if !walls.contains(&line) {
                walls.push(line);
            }
        }
        walls
            .into_iter()
            .filter_map(|wall| self.inks_for(wall))
            .collect()
    }

    /// The darker as the wall and the lighter as the floor, if there are only two colours.
    pub fn only_inks(&self) -> Option<Inks> {
        if self.0.len() == 2 {
            self.inks_for(self.darkest()?)
        } else {
            None
        }
    }

    /// The floor is the commonest colour that stands out from the walls'.
    pub fn inks_for(&self, wall: Rgb) -> Option<Inks> {
        let stands_out = |swatch: &&Swatch| distance(swatch.color, wall) > CONTRAST;
        let floor = self.0.iter().find(stands_out)?.color;
        Some(Inks {
            wall,
            floor,
            route_tone: None,
        })
    }

    /// The same inks with another tone of the walls' colour as floor, if the picture has one.
    pub fn with_route_tone(&self, inks: Inks) -> Option<Inks> {
        const LEAST_SHARE: f64 = 0.015;
        let Inks { wall, floor, .. } = inks;
        let is_tone = |swatch: &&Swatch| {
            let is_in_line =
                is_half_way(floor, swatch.color, wall) || is_half_way(floor, wall, swatch.color);
            swatch.flat_share >= LEAST_SHARE && is_in_line
        };
        let route_tone = Some(self.0.iter().find(is_tone)?.color);
        Some(Inks { route_tone, ..inks })
    }

    /// Thin lines cover little, but differ from the paper in brightness more than anything else.
    pub fn line_color(&self) -> Option<Rgb> {
        let paper = brightness(self.0.first()?.color);
        let present = self
            .0
            .iter()
            .filter(|swatch| swatch.share >= LEAST_SHARE_OF_LINES);
        let line = present.max_by_key(|swatch| brightness(swatch.color).abs_diff(paper))?;
        Some(line.color)
    }

    fn darkest(&self) -> Option<Rgb> {
        let present = self
            .0
            .iter()
            .filter(|swatch| swatch.share >= LEAST_SHARE_OF_LINES);
        present
            .map(|swatch| swatch.color)
            .min_by_key(|&color| brightness(color))
    }

    /// Whether it is a drawing, of which this is the ink or the paper, and not a blend.
    pub fn is_drawn_in(&self, color: Rgb) -> bool {
        let is_paper = self.0.first().is_some_and(|paper| paper.color == color);
        self.is_drawing() && (is_paper || self.line_color() == Some(color))
    }

    /// Whether it is ink on paper, where a photograph has every shade in between.
    pub fn is_drawing(&self) -> bool {
        const LEAST_CONTRAST: u32 = 100;
        let (Some(paper), Some(line)) = (self.0.first(), self.line_color()) else {
            return false;
        };
        let from_paper = |color: Rgb| brightness(color).abs_diff(brightness(paper.color));
        let contrast = from_paper(line);
        let mut ink = 0.0;
        let mut in_between = 0.0;
        for swatch in &self.0[1..] {
            if 10 * from_paper(swatch.color) >= 6 * contrast {
                ink += swatch.share;
            } else {
                in_between += swatch.share;
            }
        }
        contrast >= LEAST_CONTRAST && paper.flat_share >= 0.35 && in_between <= 1.5 * ink
    }
}

pub fn distance(one: Rgb, other: Rgb) -> f64 {
    let square = |channel: usize| f64::from(one[channel].abs_diff(other[channel])).powi(2);
    (square(0) + square(1) + square(2)).sqrt()
}

/// Whether the middle colour is a blend of the other two, and near neither.
fn is_half_way(one: Rgb, middle: Rgb, other: Rgb) -> bool {
    let whole_way = distance(one, other);
    let [first, second] = [distance(one, middle), distance(middle, other)];
    first.min(second) > 0.3 * whole_way && first + second < 1.05 * whole_way
}

/// As the eye weighs the channels, from 0 to 255.
pub fn brightness([red, green, blue]: Rgb) -> u32 {
    (30 * u32::from(red) + 59 * u32::from(green) + 11 * u32::from(blue)) / 100
}

/// How far from grey it is, from 0 to 255.
pub fn vividness([red, green, blue]: Rgb) -> u8 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

/// `black`, `white`, or as `#rrggbb`.
pub fn name(color: Rgb) -> String {
    if distance(color, [0; 3]) < SAME_COLOR {
        "black".into()
    } else if distance(color, [255; 3]) < SAME_COLOR {
        "white".into()
    } else {
        Color::rgb(color[0], color[1], color[2]).to_string()
    }
}
