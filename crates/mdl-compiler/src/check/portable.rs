//! Reports the lines that the Java compiler, `mdlc`, would reject or misread.

use mdl_syntax::code::Code;
use mdl_syntax::encoding::Encoding;
use mdl_syntax::moves::moves;
use mdl_syntax::settings::{Key, Scope, Version};
use mdl_syntax::tree::{Atom, AtomKind, Chain, Item, Path, Setting, Trail};
use mdl_syntax::value::Value;
use mdl_syntax::{Draft, Line, OutputMode, Span, text};
use rustc_hash::FxHashMap;

use super::checker::Checker;
use super::outline::first_line;
use crate::misreadings::{Misreading, misreadings};

#[derive(Clone, Copy)]
struct Fault {
    span: Span,
    /// What `mdlc` does with that text. It follows the word "`mdlc`" in the message.
    effect: &'static str,
}

impl Fault {
    fn new(span: Span, effect: &'static str) -> Self {
        Self { span, effect }
    }
}

impl Checker<'_> {
    pub(super) fn compare_with_mdlc(&mut self, encoding: Encoding) {
        if self.report.wants(Code::NotPortable) {
            self.check_portability(encoding);
        } else if self.report.wants(Code::MdlcDiffers) {
            self.check_first_misread_start();
        }
    }

    /// One hint is enough for a user who has not asked for portability.
    fn check_first_misread_start(&mut self) {
        if self.settings.version() != Some(Version::V1_0) || self.outline.path_count < 2 {
            return;
        }
        let Some(walker) = self.walker() else { return };
        let first = misreadings(walker).find(|found| matches!(found, Misreading::Start(..)));
        if let Some(Misreading::Start(at, cell)) = first {
            self.report.add(Code::MdlcDiffers, at, || {
                Draft::new("the Java compiler `mdlc` would start this path elsewhere")
                    .label(format!("by the language's manual it starts at {cell}"))
                    .help(format!("write `{cell}`, which both compilers read alike"))
            });
        }
    }

    /// Reports the first fault of each line.
    fn check_portability(&mut self, encoding: Encoding) {
        let misread = self.misread_lines();
        for (number, line) in self.source.numbered() {
            if line.error.is_some() {
                continue;
            }
            let mut fault = self
                .item_fault(number, line)
                .or_else(|| misread.get(&number).copied())
                .or_else(|| layout_fault(line));
            if fault.is_none() && number == 0 {
                fault = self.opening_fault(encoding);
            }
            if let Some(Fault { span, effect }) = fault {
                self.report.add(Code::NotPortable, span.on(number), || {
                    Draft::new(format!("`mdlc` {effect}"))
                });
            }
        }
    }

    /// The paths and trails that it would put elsewhere, by their lines.
    fn misread_lines(&self) -> FxHashMap<u32, Fault> {
        let mut faults = FxHashMap::default();
        let Some(walker) = self.walker() else {
            return faults;
        };
        for misreading in misreadings(walker) {
            match misreading {
                Misreading::Start(at, _) => {
                    let fault = Fault::new(at.into(), "would start this path elsewhere");
                    faults.insert(at.line, fault);
                }
                Misreading::Trail(number) => {
                    let span = self.line(number).code;
                    faults.insert(number, Fault::new(span, "would draw this trail elsewhere"));
                }
            }
        }
        faults
    }

    /// A fault in how the file starts.
    fn opening_fault(&self, encoding: Encoding) -> Option<Fault> {
        let span = first_line(self.source).into();
        if encoding == Encoding::Utf8WithBom {
            return Some(Fault::new(span, "rejects a byte order mark"));
        }
        if matches!(encoding, Encoding::Utf16Le | Encoding::Utf16Be) {
            return Some(Fault::new(span, "cannot read UTF-16"));
        }
        // A missing `version` is already an error.
        if self.line(0).text.starts_with("[version:") || self.settings.lacks(Key::Version) {
            return None;
        }
        let effect = "needs the file to start with exactly `[version:`";
        Some(Fault::new(span, effect))
    }

    fn item_fault(&self, number: u32, line: &Line) -> Option<Fault> {
        if let Some(paint) = line.item.paint()
            && let Some(word) = paint.words.first()
        {
            return Some(Fault::new(word.span, "does not know styles and labels"));
        }
        match &line.item {
            Item::Setting(setting) => self.setting_fault(number, line, setting),
            Item::Path(path) => path_fault(line, path),
            Item::Trail(trail) => trail_fault(line, trail),
            Item::Chain(chain) => chain_fault(line, chain),
            _ => None,
        }
    }

    fn setting_fault(&self, number: u32, line: &Line, setting: &Setting) -> Option<Fault> {
        let key = setting.key?;
        let Some(Ok(value)) = &setting.value else {
            return None;
        };
        if key.info().scope != Scope::Since(Version::V1_0) {
            return Some(Fault::new(setting.name, "does not know this setting"));
        }
        let span = setting.value_span();
        let first_atom = setting.atoms.first()?;
        let follows_statement = self
            .outline
            .first_statement
            .is_some_and(|first| first < number);
        let effect = match (key, value) {
            (_, Value::Version(Version::V1_1)) => "reads version 1.0 only",
            (Key::Version, _) if self.settings.all(key)[0].number != Some(number) => {
                "rejects a second `version`"
            }
            (Key::Size | Key::Entrance | Key::Exit, _) if follows_statement => {
                "needs this setting before the statements"
            }
            (Key::VisitedSprite | Key::PositionSprite, _) => "never draws a sprite",
            (_, Value::Cells(cells)) if cells.len() > 1 => "takes one exit only",
            (_, Value::Cells(_)) if first_atom.kind == AtomKind::Word => {
                "crashes on a cell without `c(..)`"
            }
            (_, Value::Color(_)) => return color_fault(line, first_atom),
            (_, Value::Mode(mode)) => mode_effect(*mode, line.slice(span))?,
            (_, Value::Characters(characters)) if characters.iter().copied().any(is_mangled) => {
                "drops spaces and quotes from placeholders, lower-cases them and knows no escapes"
            }
            _ => return None,
        };
        Some(Fault::new(span, effect))
    }
}

fn mode_effect(mode: OutputMode, written: &str) -> Option<&'static str> {
    use OutputMode::{Bmp, Gif, Jpeg, Jpg, Pdf, Svg, Text, Tiff};
    match mode {
        Jpg | Bmp => Some("writes no file in this mode"),
        Jpeg | Gif | Svg | Pdf | Text => Some("does not have this mode"),
        Tiff => Some("spells this mode `tif`"),
        other if written.eq_ignore_ascii_case(other.name()) => None,
        _ => Some("needs the mode's full name, with `_`"),
    }
}

fn is_mangled(placeholder: char) -> bool {
    placeholder.is_uppercase() || matches!(placeholder, ' ' | '"' | '\\')
}

fn path_fault(line: &Line, path: &Path) -> Option<Fault> {
    let mut previous = None;
    for written in moves(&line.text, path.moves).filter(|written| written.count > 0) {
        if previous == Some(written.direction.opposite()) {
            let effect = "rejects a move that undoes the one before";
            return Some(Fault::new(written.span, effect));
        }
        previous = Some(written.direction);
    }
    None
}

fn trail_fault(line: &Line, trail: &Trail) -> Option<Fault> {
    let from = trail.from?.value;
    let to = trail.to?.value;
    if from != 0 {
        return Some(Fault::new(trail.span, "starts this trail one cell early"));
    }
    if to == 0 {
        return Some(Fault::new(trail.span, "crashes on a trail of one cell"));
    }
    color_fault(line, &trail.paint.as_ref()?.atom)
}

fn chain_fault(line: &Line, chain: &Chain) -> Option<Fault> {
    if chain.is_shade {
        return Some(Fault::new(line.code, "does not know `vs`"));
    }
    if let [only] = chain.cells[..] {
        return Some(Fault::new(only.span, "crashes on a trail of one cell"));
    }
    color_fault(line, &chain.paint.as_ref()?.atom)
}

fn color_fault(line: &Line, atom: &Atom) -> Option<Fault> {
    if matches!(atom.kind, AtomKind::Rgb(_)) && !line.slice(atom.span).contains(',') {
        return None;
    }
    Some(Fault::new(atom.span, "reads a colour only as `rgb(r:g:b)`"))
}

/// A comment, or a kind of space that it does not know.
fn layout_fault(line: &Line) -> Option<Fault> {
    if let Some(comment) = line.comment() {
        return Some(Fault::new(comment, "rejects comments"));
    }
    for (offset, character) in line.text.char_indices() {
        let is_rejected = match character {
            ' ' => false,
            // It trims tabs from the ends of a line, but does not drop them inside one.
            '\t' => line.code.range().contains(&offset),
            other => text::is_space(other),
        };
        if is_rejected {
            let span = Span::new(offset, offset + character.len_utf8());
            return Some(Fault::new(span, "rejects tabs and no-break spaces"));
        }
    }
    None
}
