//! Making out a maze in any pixels. The first two bytes are the width and the size of a block.
#![no_main]

use mdl_formats::Format;

const GREYS: [u8; 4] = [0, 255, 90, 200];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [width, side, blocks @ ..] = bytes else {
        return;
    };
    let width = usize::from(width % 48) + 1;
    let side = usize::from(side % 4) + 1;
    let mut pixels = Vec::new();
    for row in blocks.chunks_exact(width) {
        let mut line = Vec::new();
        for block in row {
            line.extend([GREYS[usize::from(block % 4)]; 4].repeat(side));
        }
        pixels.extend(line.repeat(side));
    }
    let height = blocks.len() / width * side;
    mdl_fuzz::read_and_convert(
        &bitmap(width * side, height, &pixels),
        Some(Format::Picture),
    );
});

/// A BMP file of four bytes a pixel.
fn bitmap(width: usize, height: usize, pixels: &[u8]) -> Vec<u8> {
    const HEADERS: usize = 54;
    const INFO_HEADER: usize = 40;
    const ONE_PLANE_OF_32_BITS: usize = 1 | 32 << 16;
    let mut file = b"BM".to_vec();
    let size = HEADERS + pixels.len();
    for field in [
        size,
        0,
        HEADERS,
        INFO_HEADER,
        width,
        height,
        ONE_PLANE_OF_32_BITS,
    ] {
        file.extend((field as u32).to_le_bytes());
    }
    file.resize(HEADERS, 0);
    file.extend(pixels);
    file
}
