//! A line of source as a report shows it: safe to print, and cut down to what is near its labels.

use crate::terminal::escape;

/// A line of at most this many bytes is shown whole.
const WIDTH: usize = 100;
/// The bytes shown on either side of a label's ends in a longer one.
const CONTEXT: usize = 24;

#[derive(Debug)]
pub struct Excerpt {
    pub text: String,
    marks: Vec<Mark>,
}

/// Where a label starts or ends.
#[derive(Debug)]
struct Mark {
    byte_in_line: usize,
    character_in_excerpt: usize,
}

impl Excerpt {
    /// `label_ends` are the bytes of the line at which labels start or end.
    pub fn new(line: &str, mut label_ends: Vec<usize>) -> Self {
        let context = if line.len() <= WIDTH { WIDTH } else { CONTEXT };
        label_ends.sort_unstable();
        let mut text = String::new();
        let mut marks = Vec::new();
        let mut done = 0;
        for byte_in_line in label_ends {
            let end = line.floor_char_boundary(byte_in_line);
            let head = if marks.is_empty() { 0 } else { context };
            text += &shorten(&line[done..end], head, context);
            marks.push(Mark {
                byte_in_line,
                character_in_excerpt: text.chars().count(),
            });
            done = end;
        }
        text += &shorten(&line[done..], context, 0);
        Self { text, marks }
    }

    /// Where one of the label's ends is now, in characters.
    pub fn position(&self, byte_in_line: usize) -> usize {
        let mark = self
            .marks
            .iter()
            .find(|mark| mark.byte_in_line == byte_in_line);
        mark.map_or(0, |mark| mark.character_in_excerpt)
    }
}

/// The text, escaped, with only about `head` bytes kept of its start and `tail` of its end.
fn shorten(text: &str, head: usize, tail: usize) -> String {
    if text.len() <= head + tail + 1 {
        return escape(text);
    }
    let start = &text[..text.floor_char_boundary(head)];
    let end = &text[text.ceil_char_boundary(text.len() - tail)..];
    format!("{}…{}", escape(start), escape(end))
}
