//! The order of the lines in a formatted file.

use crate::settings::Key;
use crate::tree::Item;
use crate::{Line, Source};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Section {
    Version,
    Settings,
    Statements,
}

/// The lines with `version` first and the settings before the statements. A comment moves with the
/// line below it.
pub fn in_order(source: &Source) -> impl Iterator<Item = &Line> {
    let sections = sections(source);
    // One pass over the lines for each section, which needs no sorted copy of a huge file.
    [Section::Version, Section::Settings, Section::Statements]
        .into_iter()
        .flat_map(|pass| {
            source
                .numbered()
                .map(move |(number, line)| (pass, number, line))
        })
        .filter(move |&(pass, number, _)| sections[number as usize] == pass)
        .map(|(_, _, line)| line)
}

/// Whether the line has neither code nor a comment.
pub(super) fn is_empty(line: &Line) -> bool {
    matches!(line.item, Item::Blank) && line.comment().is_none()
}

/// The section that each line goes to.
fn sections(source: &Source) -> Vec<Section> {
    let lines = source.lines();
    let mut sections = Vec::with_capacity(lines.len());
    let mut furthest = Section::Version;
    let mut comments_from = 0;
    for line in lines {
        let section = match &line.item {
            Item::Blank | Item::Unknown => furthest,
            Item::Setting(setting) if setting.key == Some(Key::Version) => Section::Version,
            Item::Setting(_) => Section::Settings,
            _ => Section::Statements,
        };
        furthest = furthest.max(section);
        sections.push(section);

        // The comments directly above a line go where it goes.
        let is_comment = matches!(line.item, Item::Blank) && line.comment().is_some();
        if !is_comment {
            sections[comments_from..].fill(section);
            comments_from = sections.len();
        }
    }

    // The blank lines above the first statement stay with it, so settings that move up go above the
    // gap.
    if let Some(first_statement) = sections
        .iter()
        .position(|&section| section == Section::Statements)
    {
        let above = lines[..first_statement].iter().rev();
        let gap = above.take_while(|line| is_empty(line)).count();
        sections[first_statement - gap..first_statement].fill(Section::Statements);
    }
    sections
}
