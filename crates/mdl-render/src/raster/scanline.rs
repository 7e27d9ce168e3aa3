//! One row of pixels, packed as tightly as its colours allow.

use std::ops::Range;

use mdl_core::Color;

const LARGEST_PALETTE: usize = 256;
/// Bits per pixel, with a spare byte so that no pixel straddles two words.
const RGB_DEPTH: usize = 32;
const WORD_BITS: usize = 64;

/// How a colour becomes the number that a pixel holds: its ink.
pub enum Inks {
    /// Its place in this sorted list.
    Palette(Vec<[u8; 3]>),
    /// `0xRRGGBB`
    Rgb,
}

impl Inks {
    pub fn for_colors(colors: Vec<Color>) -> Self {
        let mut palette: Vec<_> = colors.into_iter().map(Color::channels).collect();
        palette.sort_unstable();
        palette.dedup();
        if palette.len() <= LARGEST_PALETTE {
            Self::Palette(palette)
        } else {
            Self::Rgb
        }
    }

    pub fn of(&self, color: Color) -> u32 {
        let [red, green, blue] = color.channels();
        match self {
            Self::Palette(palette) => {
                palette.partition_point(|&entry| entry < [red, green, blue]) as u32
            }
            Self::Rgb => u32::from_be_bytes([0, red, green, blue]),
        }
    }

    /// Bits per pixel.
    pub fn depth(&self) -> usize {
        match self {
            Self::Palette(palette) => match palette.len() {
                0..=2 => 1,
                3..=4 => 2,
                5..=16 => 4,
                _ => 8,
            },
            Self::Rgb => RGB_DEPTH,
        }
    }
}

#[derive(Clone)]
pub struct Scanline {
    /// The leftmost pixel is in the highest bits.
    words: Vec<u64>,
    width: i32,
    depth: usize,
    /// A word with an ink of 1 in every pixel.
    ones: u64,
}

impl Scanline {
    pub fn new(width: u32, inks: &Inks) -> Self {
        let depth = inks.depth();
        let words = vec![0; (width as usize * depth).div_ceil(WORD_BITS)];
        Self {
            words,
            width: width as i32,
            depth,
            ones: u64::MAX / ((1 << depth) - 1),
        }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn words(&self) -> &[u64] {
        &self.words
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.words.copy_from_slice(&other.words);
    }

    /// The part of these pixels that lies on the scanline.
    pub fn clip(&self, pixels: Range<i32>) -> Range<i32> {
        pixels.start.max(0)..pixels.end.min(self.width)
    }

    #[inline]
    pub fn fill(&mut self, pixels: Range<i32>, ink: u32) {
        let pixels = self.clip(pixels);
        if pixels.is_empty() {
            return;
        }
        let pattern = self.ones * u64::from(ink);
        let first_bit = pixels.start as usize * self.depth;
        let last_bit = pixels.end as usize * self.depth - 1;
        // The bits to fill in the first word and in the last.
        let first_mask = u64::MAX >> (first_bit % WORD_BITS);
        let last_mask = u64::MAX << (WORD_BITS - 1 - last_bit % WORD_BITS);
        let fill_bits = |word: &mut u64, mask: u64| *word = (*word & !mask) | (pattern & mask);
        match &mut self.words[first_bit / WORD_BITS..=last_bit / WORD_BITS] {
            [] => {}
            [word] => fill_bits(word, first_mask & last_mask),
            [first, middle @ .., last] => {
                fill_bits(first, first_mask);
                middle.fill(pattern);
                fill_bits(last, last_mask);
            }
        }
    }

    /// Lays a colour, already multiplied by its alpha, over an existing pixel of an RGB scanline.
    pub fn blend(&mut self, x: i32, [red, green, blue, alpha]: [u8; 4]) {
        let [_, old_red, old_green, old_blue] = self.rgb_ink(x as usize).to_be_bytes();
        let mix = |new: u8, old: u8| new.saturating_add(times_alpha(old, u8::MAX - alpha));
        let mixed = [
            0,
            mix(red, old_red),
            mix(green, old_green),
            mix(blue, old_blue),
        ];
        self.fill(x..x + 1, u32::from_be_bytes(mixed));
    }

    /// Lays a colour with this alpha over an existing pixel of an RGB scanline.
    pub fn tint(&mut self, x: i32, color: Color, alpha: u8) {
        let [red, green, blue] = color.channels().map(|channel| times_alpha(channel, alpha));
        self.blend(x, [red, green, blue, alpha]);
    }

    /// The pixels as image files hold them: packed indices, or three bytes each.
    pub fn to_bytes(&self, bytes: &mut Vec<u8>) {
        let width = self.width as usize;
        if self.depth == RGB_DEPTH {
            bytes.resize(width * 3, 0);
            for (x, pixel) in bytes.chunks_exact_mut(3).enumerate() {
                pixel.copy_from_slice(&self.rgb_ink(x).to_be_bytes()[1..]);
            }
        } else {
            bytes.resize(self.words.len() * 8, 0);
            for (chunk, word) in bytes.chunks_exact_mut(8).zip(&self.words) {
                chunk.copy_from_slice(&word.to_be_bytes());
            }
            bytes.truncate((width * self.depth).div_ceil(8));
        }
    }

    fn rgb_ink(&self, x: usize) -> u32 {
        // A word holds two pixels.
        let shift = if x.is_multiple_of(2) { RGB_DEPTH } else { 0 };
        (self.words[x / 2] >> shift) as u32
    }
}

/// A channel times an alpha that goes from 0 to 255, rounded to the nearest.
pub fn times_alpha(channel: u8, alpha: u8) -> u8 {
    ((u32::from(channel) * u32::from(alpha) + 127) / 255) as u8
}
