//! Lines that the Java compiler would reject or misread.

use mdl_syntax::code::Code;
use mdl_syntax::encoding::Encoding;
use mdl_syntax::moves::moves;
use mdl_syntax::settings::{Key, Scope, Version};
use mdl_syntax::tree::{Atom, AtomKind, Item, Paint, Setting};
use mdl_syntax::value::Value;
use mdl_syntax::{Draft, Line, OutputMode, Span, text};
use rustc_hash::FxHashMap;

use super::mdlc::{Misreading, misreadings};
use super::{Checker, first_line};

/// The text at fault, and what `mdlc` does with it.
type Fault = (Span, &'static str);

impl Checker<'_> {
    /// Reports the first fault of each line.
    pub(super) fn portability(&mut self, encoding: Encoding) {
        let miscounted = |misreading| match misreading {
            Misreading::Start(at, _) => (at.line, (at.into(), "would start this path elsewhere")),
            Misreading::Trail(number) => (
                number,
                (self.line(number).code, "would draw this trail elsewhere"),
            ),
        };
        let miscounted: FxHashMap<u32, Fault> = self
            .walker()
            .into_iter()
            .flat_map(misreadings)
            .map(miscounted)
            .collect();
        for (number, line) in self
            .source
            .numbered()
            .filter(|(_, line)| line.error.is_none())
        {
            let fault = self
                .item_fault(number, line)
                .or_else(|| miscounted.get(&number).copied())
                .or_else(|| layout_fault(line))
                .or_else(|| (number == 0).then(|| self.opening_fault(encoding))?);
            if let Some((span, what)) = fault {
                self.report.add(Code::NotPortable, span.on(number), || {
                    Draft::new(format!("`mdlc` {what}"))
                });
            }
        }
    }

    fn opening_fault(&self, encoding: Encoding) -> Option<Fault> {
        let what = match encoding {
            Encoding::Utf8WithBom => "rejects a byte order mark",
            Encoding::Utf16Le | Encoding::Utf16Be => "cannot read UTF-16",
            _ if self.line(0).text.starts_with("[version:")
                || self.settings.lacks(Key::Version) =>
            {
                return None;
            }
            _ => "needs the file to start with exactly `[version:`",
        };
        Some((first_line(self.source).into(), what))
    }

    fn item_fault(&self, number: u32, line: &Line) -> Option<Fault> {
        let paint = |paint: &Option<Paint>| color_fault(line, &paint.as_ref()?.atom);
        if let Some(word) = line.item.paint().and_then(|paint| paint.words.first()) {
            return Some((word.span, "does not know styles and labels"));
        }
        match &line.item {
            Item::Setting(setting) => self.setting_fault(number, line, setting),
            Item::Path(path) => {
                let taken = || moves(&line.text, path.moves).filter(|written| written.count > 0);
                let (_, back) = taken()
                    .zip(taken().skip(1))
                    .find(|(a, b)| a.direction == b.direction.opposite())?;
                Some((back.span, "rejects a move that undoes the one before"))
            }
            Item::Trail(trail) => match (trail.from?.value, trail.to?.value) {
                (0, 0) => Some((trail.span, "crashes on a trail of one cell")),
                (0, _) => paint(&trail.paint),
                _ => Some((trail.span, "starts this trail one cell early")),
            },
            Item::Chain(set) if set.is_shade => Some((line.code, "does not know `vs`")),
            Item::Chain(chain) => match chain.cells[..] {
                [only] => Some((only.span, "crashes on a trail of one cell")),
                _ => paint(&chain.paint),
            },
            _ => None,
        }
    }

    fn setting_fault(&self, number: u32, line: &Line, setting: &Setting) -> Option<Fault> {
        let (key, value) = (setting.key?, setting.value.as_ref()?.as_ref().ok()?);
        let written = line.slice(setting.value_span());
        let follows_statement = self
            .outline
            .first_statement
            .is_some_and(|first| first < number);
        let what = match (key, value) {
            _ if key.info().scope != Scope::Since(Version::V1_0) => {
                return Some((setting.name, "does not know this setting"));
            }
            (_, Value::Version(Version::V1_1)) => "reads version 1.0 only",
            (Key::Version, _) if self.settings.all(key)[0].number != Some(number) => {
                "rejects a second `version`"
            }
            (Key::Size | Key::Entrance | Key::Exit, _) if follows_statement => {
                "needs this setting before the statements"
            }
            (_, Value::Cells(cells)) if cells.len() > 1 => "takes one exit only",
            (_, Value::Cells(_)) if setting.atoms[0].kind == AtomKind::Word => {
                "crashes on a cell without `c(..)`"
            }
            (_, Value::Color(_)) => return color_fault(line, &setting.atoms[0]),
            (_, Value::Mode(OutputMode::Jpg | OutputMode::Bmp)) => "writes no file in this mode",
            (
                _,
                Value::Mode(
                    OutputMode::Jpeg
                    | OutputMode::Gif
                    | OutputMode::Svg
                    | OutputMode::Pdf
                    | OutputMode::Text,
                ),
            ) => "does not have this mode",
            (_, Value::Mode(OutputMode::Tiff)) => "spells this mode `tif`",
            (_, Value::Mode(mode)) if !written.eq_ignore_ascii_case(mode.name()) => {
                "needs the mode's full name, with `_`"
            }
            (_, Value::Characters(characters)) if characters.iter().any(|&c| is_mangled(c)) => {
                "drops spaces and quotes from placeholders, lower-cases them and knows no escapes"
            }
            (Key::VisitedSprite | Key::PositionSprite, _) => "never draws a sprite",
            _ => return None,
        };
        Some((setting.value_span(), what))
    }
}

fn is_mangled(placeholder: char) -> bool {
    placeholder.is_uppercase() || matches!(placeholder, ' ' | '"' | '\\')
}

fn color_fault(line: &Line, atom: &Atom) -> Option<Fault> {
    let is_portable = matches!(atom.kind, AtomKind::Rgb(_)) && !line.slice(atom.span).contains(',');
    (!is_portable).then_some((atom.span, "reads a colour only as `rgb(r:g:b)`"))
}

fn layout_fault(line: &Line) -> Option<Fault> {
    if let Some(comment) = line.comment() {
        return Some((comment, "rejects comments"));
    }
    // It trims tabs from the ends of a line, but only drops plain spaces inside one.
    let is_odd = |&(offset, character): &(usize, char)| {
        text::is_space(character)
            && character != ' '
            && (character != '\t' || line.code.range().contains(&offset))
    };
    let (offset, character) = line.text.char_indices().find(is_odd)?;
    Some((
        Span::new(offset, offset + character.len_utf8()),
        "rejects tabs and no-break spaces",
    ))
}
