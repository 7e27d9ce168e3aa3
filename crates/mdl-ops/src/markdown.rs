//! The mazes in a Markdown document: its `mdl` fences.

use std::collections::HashMap;
use std::path::Path;

use mdl_syntax::report::Findings;
use mdl_syntax::text::{is_space, lines};
use mdl_syntax::{FileKind, Location, Source};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

/// A fence's content, without the indentation and the quote marks around it.
pub struct Fence<'a> {
    pub source: Source,
    pub kind: FileKind,
    /// The document's line that its first line is.
    first_line: u32,
    /// The document's own text and ending of each of its lines.
    written: Vec<(&'a str, &'static str)>,
    /// One that is not closed runs on into the prose, so it is never rewritten.
    is_closed: bool,
}

pub fn is_markdown(name: &Path) -> bool {
    let extension = name.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("md") || extension.eq_ignore_ascii_case("markdown")
}

/// Those marked `mdl`, but not `mdl fragment`. `mdl config` marks a config.
pub fn fences(text: &str) -> Vec<Fence<'_>> {
    let all_lines: Vec<_> = lines(text).collect();
    // Every line ending becomes LF, so that the parser counts lines as we do.
    let plain: String = all_lines
        .iter()
        .flat_map(|&(line, _)| [line, "\n"])
        .collect();
    let mut fences = Vec::new();
    let mut events = Parser::new(&plain).into_offset_iter();
    let mut counted_bytes = 0;
    let mut opening_line = 0;
    while let Some((event, range)) = events.next() {
        let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = event else {
            continue;
        };
        let Some(kind) = kind_of(&info) else { continue };
        opening_line += plain[counted_bytes..range.start].matches('\n').count();
        counted_bytes = range.start;

        let mut content = String::new();
        for (event, _) in events.by_ref() {
            match event {
                Event::Text(piece) => content += &piece,
                Event::End(TagEnd::CodeBlock) => break,
                _ => {}
            }
        }
        let below = all_lines.iter().skip(opening_line + 1);
        let count = content.lines().count();
        let closing = below.clone().nth(count).map(|(line, _)| line.trim_end());
        fences.push(Fence {
            is_closed: closing.is_some_and(|line| line.ends_with("```") || line.ends_with("~~~")),
            source: Source::parse(&content),
            kind,
            first_line: opening_line as u32 + 1,
            written: below.take(count).copied().collect(),
        });
    }
    fences
}

pub(crate) fn kind_of(info: &str) -> Option<FileKind> {
    let mut words = info.split([' ', '\t', ',']);
    if !words.next()?.eq_ignore_ascii_case("mdl") {
        return None;
    }
    let marks: Vec<&str> = words.collect();
    if marks.contains(&"fragment") {
        None
    } else if marks.contains(&"config") {
        Some(FileKind::Config)
    } else {
        Some(FileKind::Maze)
    }
}

/// What `check` finds in each fence, at the document's own lines and columns.
pub fn findings(text: &str, check: impl Fn(&Fence) -> Findings) -> Findings {
    let mut all = Findings::default();
    for fence in fences(text) {
        all.append(check(&fence), |at| fence.in_document(at));
    }
    all
}

/// The document with a new text in each fence. A line that stays the same keeps its bytes.
pub fn rewrite(text: &str, mut new_text: impl FnMut(&Fence) -> String) -> String {
    let mut old_lines = lines(text);
    let mut next_line = 0;
    let mut result = String::new();
    for fence in fences(text).into_iter().filter(|fence| fence.is_closed) {
        let above = (fence.first_line - next_line) as usize;
        result.extend(
            old_lines
                .by_ref()
                .take(above)
                .flat_map(|(line, ending)| [line, ending]),
        );
        old_lines.by_ref().take(fence.written.len()).for_each(drop);
        next_line = fence.first_line + fence.written.len() as u32;
        result += &fence.written_with(&new_text(&fence));
    }
    result.extend(old_lines.flat_map(|(line, ending)| [line, ending]));
    result
}

impl Fence<'_> {
    /// A line and its text in the document end alike.
    fn in_document(&self, at: Location) -> Location {
        let own = self.source.line(at.line).map_or(0, |line| line.text.len());
        let written = self.written.get(at.line as usize);
        let length = written.map_or(0, |(line, _)| line.len());
        let shifted = |byte: u32| (byte as usize + length).saturating_sub(own) as u32;
        Location {
            line: self.first_line + at.line,
            start: shifted(at.start),
            end: shifted(at.end),
        }
    }

    fn written_with(&self, new_text: &str) -> String {
        if new_text == self.source.to_string() {
            let old_lines = self.written.iter();
            return old_lines
                .flat_map(|&(line, ending)| [line, ending])
                .collect();
        }
        let own_lines = self.source.lines().iter().map(|line| &*line.text);
        let old_lines: HashMap<&str, _> = own_lines.zip(&self.written).collect();
        let margin = self.margin();
        let ending = match self.written.first() {
            Some(&(_, ending)) if !ending.is_empty() => ending,
            _ => "\n",
        };
        let mut text = String::new();
        for line in new_text.lines() {
            match old_lines.get(line) {
                Some(&&(written, _)) => text += written,
                None if line.is_empty() => text += margin.trim_end(),
                None => text.extend([margin, line]),
            }
            text += ending;
        }
        text
    }

    /// What stands before the content: the widest indentation, with its quote marks.
    fn margin(&self) -> &str {
        let mut widest = "";
        for (line, (written, _)) in self.source.lines().iter().zip(&self.written) {
            // The parser may have turned a part of a tab into spaces.
            let margin = written
                .strip_suffix(&*line.text)
                .or_else(|| written.strip_suffix(line.text.trim_start_matches(is_space)));
            if let Some(margin) = margin
                && margin.len() > widest.len()
            {
                widest = margin;
            }
        }
        widest
    }
}
