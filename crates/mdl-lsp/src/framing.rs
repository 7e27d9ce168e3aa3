//! `Content-Length` frames.

use std::io::{self, BufRead, Read, Write};

/// The next message's body, or `None` at the end of the input.
///
/// Anything before a `Content-Length` is skipped, so the stream recovers from junk and from a wrong length.
pub fn read(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    const HEADER: &str = "content-length:";
    let mut length: Option<u64> = None;
    loop {
        let mut line = Vec::new();
        if input.by_ref().take(1 << 20).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        let line = String::from_utf8_lossy(&line).to_ascii_lowercase();
        match (line.rsplit_once(HEADER), length) {
            (Some((_, value)), _) => length = value.trim().parse().ok(),
            (None, Some(length)) if line.trim().is_empty() => {
                let mut body = Vec::new();
                input.take(length).read_to_end(&mut body)?;
                return Ok(Some(body));
            }
            _ => {}
        }
    }
}

pub fn write(output: &mut impl Write, body: &[u8]) -> io::Result<()> {
    output.write_all(
        &[
            format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes(),
            body,
        ]
        .concat(),
    )?;
    output.flush()
}
