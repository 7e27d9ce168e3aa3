//! A zlib stream (RFC 1950, RFC 1951) made for scanlines.
//!
//! Most scanlines of a maze repeat the one above. A general compressor has to read each of them; this one is told
//! their length. It also gives the same bytes on every processor.

use simd_adler32::Adler32;

use super::huffman::{Bits, Token, write_block};

const MIN_MATCH: usize = 4;
const MAX_MATCH: usize = 258;
const MAX_DISTANCE: usize = 32_768;
const BLOCK_TOKENS: usize = 1 << 14;
const HASH_BITS: u32 = 10;
const CANDIDATES: usize = 4;

pub struct Deflater {
    bits: Bits,
    tokens: Vec<Token>,
    checksum: u32,
    /// By the hash of their first bytes, the places in a row where tokens last began. One from an earlier row is
    /// merely a poor guess.
    starts: Vec<[u32; CANDIDATES]>,
}

impl Deflater {
    pub fn new() -> Self {
        let mut bits = Bits::default();
        bits.bytes.extend([0x78, 0x01]);
        Self {
            bits,
            tokens: Vec::new(),
            checksum: 1,
            starts: vec![[0; CANDIDATES]; 1 << HASH_BITS],
        }
    }

    /// Adds a row. Matches are looked for within it.
    pub fn row(&mut self, row: &[u8]) {
        let mut adler = Adler32::from_checksum(self.checksum);
        adler.write(row);
        self.checksum = adler.finish();
        let mut at = 0;
        while at < row.len() {
            let (length, distance) = self.longest_match(row, at);
            if length >= MIN_MATCH {
                self.copy(length, distance);
                at += length;
            } else {
                self.push(Token::literal(row[at]));
                at += 1;
            }
        }
    }

    /// Adds a row of one byte and then `zeros` zeros.
    pub fn zero_row(&mut self, first: u8, zeros: usize) {
        const MODULUS: u64 = 65_521;
        let low = (u64::from(self.checksum & 0xffff) + u64::from(first)) % MODULUS;
        let high = (u64::from(self.checksum >> 16) + low * (zeros as u64 + 1)) % MODULUS;
        self.checksum = (high << 16 | low) as u32;
        self.push(Token::literal(first));
        if zeros > MIN_MATCH {
            self.push(Token::literal(0));
            self.copy(zeros - 1, 1);
        } else {
            (0..zeros).for_each(|_| self.push(Token::literal(0)));
        }
    }

    /// The bytes that are ready, for the caller to take.
    pub fn output(&mut self) -> &mut Vec<u8> {
        &mut self.bits.bytes
    }

    /// Ends the stream and returns the bytes not yet taken.
    pub fn finish(mut self) -> Vec<u8> {
        write_block(&self.tokens, true, &mut self.bits);
        let mut bytes = self.bits.finish();
        bytes.extend(self.checksum.to_be_bytes());
        bytes
    }

    /// Its length and its distance.
    fn longest_match(&mut self, row: &[u8], at: usize) -> (usize, usize) {
        let rest = &row[at..];
        let (Some(before), Some(&first)) = (at.checked_sub(1), rest.first_chunk()) else {
            return (0, 0);
        };
        let mut best = (common_length(&row[before..], rest), 1);
        if best.0 >= MAX_MATCH {
            return best;
        }
        let starts = &mut self.starts
            [(u32::from_le_bytes(first).wrapping_mul(0x9e37_79b1) >> (32 - HASH_BITS)) as usize];
        for start in starts.map(|start| start as usize) {
            // Only a match that gets past the end of the best one can beat it.
            if start < at
                && at - start <= MAX_DISTANCE
                && row.get(start + best.0) == rest.get(best.0)
            {
                let length = common_length(&row[start..], rest);
                if length > best.0 {
                    best = (length, at - start);
                }
            }
        }
        starts.copy_within(..CANDIDATES - 1, 1);
        starts[0] = at as u32;
        best
    }

    fn copy(&mut self, mut length: usize, distance: usize) {
        while length > MAX_MATCH {
            let part = MAX_MATCH.min(length - MIN_MATCH);
            self.push(Token::copy(part, distance));
            length -= part;
        }
        self.push(Token::copy(length, distance));
    }

    fn push(&mut self, token: Token) {
        if self.tokens.len() == BLOCK_TOKENS {
            write_block(&self.tokens, false, &mut self.bits);
            self.tokens.clear();
        }
        self.tokens.push(token);
    }
}

fn common_length(a: &[u8], b: &[u8]) -> usize {
    let mut length = 0;
    for (a, b) in a.as_chunks().0.iter().zip(b.as_chunks().0) {
        let difference = u64::from_le_bytes(*a) ^ u64::from_le_bytes(*b);
        if difference != 0 {
            return length + difference.trailing_zeros() as usize / 8;
        }
        length += 8;
    }
    length
        + a[length..]
            .iter()
            .zip(&b[length..])
            .take_while(|(a, b)| a == b)
            .count()
}
