//! Deflate blocks with codes of their own (RFC 1951, section 3.2.7).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const END_OF_BLOCK: usize = 256;
const SYMBOLS: usize = 286;
const DISTANCES: usize = 30;
const HEADER_ORDER: [usize; 19] = [
    16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15,
];

/// A byte, or a copy of earlier bytes.
#[derive(Clone, Copy)]
pub struct Token {
    head: Symbol,
    distance: Option<Symbol>,
}

/// What gets a code, and the plain bits that follow it.
#[derive(Clone, Copy)]
struct Symbol {
    index: u16,
    extra: u16,
    extra_bits: u8,
}

impl Token {
    pub fn literal(byte: u8) -> Self {
        Self {
            head: Symbol::plain(byte.into()),
            distance: None,
        }
    }

    /// 3 to 258 bytes from 1 to 32,768 bytes back.
    pub fn copy(length: usize, distance: usize) -> Self {
        let head = if length == 258 {
            Symbol::plain(285)
        } else {
            Symbol::scaled(257, length - 3, 2)
        };
        Self {
            head,
            distance: Some(Symbol::scaled(0, distance - 1, 1)),
        }
    }
}

impl Symbol {
    fn plain(index: usize) -> Self {
        Self {
            index: index as u16,
            extra: 0,
            extra_bits: 0,
        }
    }

    /// The symbol tells the value's size and `precision` bits after its highest; the rest follow plainly.
    fn scaled(first: usize, value: usize, precision: u32) -> Self {
        let extra_bits = (value | 1).ilog2().saturating_sub(precision);
        let index = first + ((extra_bits as usize) << precision) + (value >> extra_bits);
        Self {
            index: index as u16,
            extra: (value & ((1 << extra_bits) - 1)) as u16,
            extra_bits: extra_bits as u8,
        }
    }
}

pub fn write_block(tokens: &[Token], last: bool, bits: &mut Bits) {
    let (mut heads, mut distances) = ([0; SYMBOLS], [0; DISTANCES]);
    heads[END_OF_BLOCK] = 1;
    for token in tokens {
        heads[usize::from(token.head.index)] += 1;
        if let Some(distance) = token.distance {
            distances[usize::from(distance.index)] += 1;
        }
    }
    let (heads, distances) = (Code::new(&heads, 15), Code::new(&distances, 15));
    bits.push(u32::from(last) | 0b100, 3);
    write_lengths(
        &[heads.lengths.as_slice(), &distances.lengths].concat(),
        bits,
    );
    for token in tokens {
        heads.write(token.head, bits);
        if let Some(distance) = token.distance {
            distances.write(distance, bits);
        }
    }
    heads.write(Symbol::plain(END_OF_BLOCK), bits);
}

fn write_lengths(lengths: &[u8], bits: &mut Bits) {
    let mut symbols = Vec::new();
    for run in lengths
        .chunk_by(|&a, &b| a == 0 && b == 0)
        .flat_map(|run| run.chunks(138))
    {
        match run.len() as u16 {
            zeros @ 11.. => symbols.push(Symbol {
                index: 18,
                extra: zeros - 11,
                extra_bits: 7,
            }),
            zeros @ 3.. => symbols.push(Symbol {
                index: 17,
                extra: zeros - 3,
                extra_bits: 3,
            }),
            _ => symbols.extend(run.iter().map(|&length| Symbol::plain(length.into()))),
        }
    }
    let mut counts = [0; HEADER_ORDER.len()];
    symbols
        .iter()
        .for_each(|symbol| counts[usize::from(symbol.index)] += 1);
    let code = Code::new(&counts, 7);
    bits.push(SYMBOLS as u32 - 257, 5);
    bits.push(DISTANCES as u32 - 1, 5);
    bits.push(HEADER_ORDER.len() as u32 - 4, 4);
    HEADER_ORDER
        .iter()
        .for_each(|&index| bits.push(code.lengths[index].into(), 3));
    symbols.iter().for_each(|&symbol| code.write(symbol, bits));
}

struct Code {
    lengths: Vec<u8>,
    /// With the first bit lowest, as they are written.
    words: Vec<u16>,
}

impl Code {
    fn new(counts: &[u32], longest: u8) -> Self {
        let mut counts = counts.to_vec();
        // Strict decoders want a complete code, which takes two symbols.
        counts[..2]
            .iter_mut()
            .for_each(|count| *count = 1.max(*count));
        let mut lengths = tree_depths(&counts);
        while lengths.iter().any(|&length| length > longest) {
            counts
                .iter_mut()
                .for_each(|count| *count = count.div_ceil(2));
            lengths = tree_depths(&counts);
        }
        let (mut words, mut next) = (vec![0; lengths.len()], 0_u32);
        for length in 1..=longest {
            for (word, _) in words
                .iter_mut()
                .zip(&lengths)
                .filter(|(_, own)| **own == length)
            {
                *word = (next.reverse_bits() >> (32 - length)) as u16;
                next += 1;
            }
            next *= 2;
        }
        Self { lengths, words }
    }

    #[inline]
    fn write(&self, symbol: Symbol, bits: &mut Bits) {
        let (word, length) = (
            self.words[usize::from(symbol.index)],
            self.lengths[usize::from(symbol.index)],
        );
        bits.push(
            u32::from(word) | u32::from(symbol.extra) << length,
            length + symbol.extra_bits,
        );
    }
}

/// Each symbol's depth in a Huffman tree; 0 for one that never occurs.
fn tree_depths(counts: &[u32]) -> Vec<u8> {
    let mut roots: BinaryHeap<_> = counts
        .iter()
        .copied()
        .zip(0..)
        .filter(|&(count, _)| count > 0)
        .map(Reverse)
        .collect();
    let mut parents = vec![None; counts.len()];
    while let (Some(Reverse(a)), Some(Reverse(b))) = (roots.pop(), roots.pop()) {
        let parent = parents.len();
        (parents[a.1], parents[b.1]) = (Some(parent), Some(parent));
        parents.push(None);
        roots.push(Reverse((a.0 + b.0, parent)));
    }
    (0..counts.len())
        .map(|leaf| std::iter::successors(parents[leaf], |&node| parents[node]).count() as u8)
        .collect()
}

/// Bytes that are filled from the lowest bit up.
#[derive(Default)]
pub struct Bits {
    pub bytes: Vec<u8>,
    pending: u64,
    count: u8,
}

impl Bits {
    #[inline]
    fn push(&mut self, value: u32, count: u8) {
        self.pending |= u64::from(value) << self.count;
        self.count += count;
        if self.count >= 32 {
            self.bytes
                .extend_from_slice(&(self.pending as u32).to_le_bytes());
            self.pending >>= 32;
            self.count -= 32;
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes
            .extend_from_slice(&self.pending.to_le_bytes()[..self.count.div_ceil(8).into()]);
        self.bytes
    }
}
