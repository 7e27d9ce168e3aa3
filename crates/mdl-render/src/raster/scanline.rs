//! One row of pixels, packed as tightly as its colours allow.

use std::ops::Range;

use mdl_core::Color;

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
        if palette.len() <= 256 {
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

    /// Bits a pixel.
    pub fn depth(&self) -> usize {
        match self {
            Self::Palette(palette) => [1, 2, 4]
                .into_iter()
                .find(|depth| palette.len() <= 1 << depth)
                .unwrap_or(8),
            Self::Rgb => RGB_DEPTH,
        }
    }
}

/// With a spare byte, so that no pixel straddles two words.
const RGB_DEPTH: usize = 32;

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
        let words = vec![0; (width as usize * depth).div_ceil(64)];
        Self {
            words,
            width: width as i32,
            depth,
            ones: u64::MAX / ((1 << depth) - 1),
        }
    }

    pub fn words(&self) -> &[u64] {
        &self.words
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.words.copy_from_slice(&other.words);
    }

    /// Those of these pixels that exist.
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
        let (first, last) = (
            pixels.start as usize * self.depth,
            pixels.end as usize * self.depth - 1,
        );
        let (head, tail) = (u64::MAX >> (first % 64), u64::MAX << (63 - last % 64));
        let put = |word: &mut u64, mask: u64| *word ^= (*word ^ pattern) & mask;
        match &mut self.words[first / 64..=last / 64] {
            [] => {}
            [word] => put(word, head & tail),
            [first, middle @ .., last] => {
                put(first, head);
                middle.fill(pattern);
                put(last, tail);
            }
        }
    }

    /// Lays a colour, already multiplied by its alpha, over an existing pixel of an RGB scanline.
    pub fn blend(&mut self, x: i32, [red, green, blue, alpha]: [u8; 4]) {
        let [_, r, g, b] = self.rgb_ink(x as usize).to_be_bytes();
        let mix = |over: u8, under: u8| {
            over.saturating_add(((u32::from(under) * u32::from(!alpha) + 127) / 255) as u8)
        };
        self.fill(
            x..x + 1,
            u32::from_be_bytes([0, mix(red, r), mix(green, g), mix(blue, b)]),
        );
    }

    /// Lays a colour with this alpha over an existing pixel of an RGB scanline.
    pub fn tint(&mut self, x: i32, color: Color, alpha: u8) {
        let [red, green, blue] = color
            .channels()
            .map(|part| ((u32::from(part) * u32::from(alpha) + 127) / 255) as u8);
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
        (self.words[x / 2] >> (RGB_DEPTH * (1 - x % 2))) as u32
    }
}
