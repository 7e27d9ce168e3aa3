//! Reads and writes messages in their `Content-Length` frames.

use std::io::{self, BufRead, Read, Write};

const LENGTH_HEADER: &str = "content-length:";
/// A longer line is read in pieces, so that junk cannot fill the memory.
const LONGEST_LINE: u64 = 1 << 20;

/// The next message's body, or `None` at the end of the input.
///
/// Anything before a `Content-Length` is skipped, so the stream recovers from junk and from a
/// wrong length.
pub fn read(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut length: Option<u64> = None;
    while let Some(line) = read_line(input)? {
        if let Some((_, value)) = line.to_ascii_lowercase().rsplit_once(LENGTH_HEADER) {
            length = value.trim().parse().ok();
        } else if line.trim().is_empty()
            && let Some(length) = length
        {
            let mut body = Vec::new();
            input.take(length).read_to_end(&mut body)?;
            return Ok(Some(body));
        }
    }
    Ok(None)
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    input.take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    if line.is_empty() {
        return Ok(None);
    }
    Ok(Some(String::from_utf8_lossy(&line).into_owned()))
}

pub fn write(output: &mut impl Write, body: &[u8]) -> io::Result<()> {
    let mut frame = format!("Content-Length: {}\r\n\r\n", body.len()).into_bytes();
    frame.extend_from_slice(body);
    output.write_all(&frame)?;
    output.flush()
}
