//! Quick fixes. Each is worked out from its diagnostic's place in the text, and only when it is asked for.

mod portable;
mod routes;
mod settings;
mod size;
mod statements;

use mdl_syntax::code::Code;
use mdl_syntax::{Diagnostic, Edit, Line, Location, Source, title_and_label};

use crate::Document;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub title: String,
    pub edits: Vec<Edit>,
}

impl Fix {
    fn new(title: impl Into<String>, edits: impl IntoIterator<Item = Edit>) -> Self {
        Self { title: title.into(), edits: edits.into_iter().collect() }
    }

    fn replace(at: Location, text: String) -> Self {
        Self::new(format!("Change to `{text}`"), [Edit::replace(at, text)])
    }
}

/// Where a diagnostic is.
#[derive(Clone, Copy)]
struct Site<'a> {
    document: &'a Document,
    line: &'a Line,
    at: Location,
}

/// The codes whose fixes never change a wall, in the order in which they are applied, and whether one fix mends the
/// whole file.
const SAFE: [(Code, bool); 6] = [
    (Code::Syntax, false),
    (Code::TransposedSize, true),
    (Code::NeedsVersion, true),
    (Code::MisplacedSetting, true),
    (Code::DefaultUnit, true),
    (Code::NotPortable, false),
];

/// A line can have several faults that show one after the other.
const MOST_ROUNDS: usize = 4;
/// Each diagnostic takes memory. What is left of a worse file is reported, and the next run goes on with it.
const MOST_IN_A_ROUND: usize = 500_000;

/// The fixes for a diagnostic, the likeliest first. Each has been tried: it ends that diagnostic and brings no error.
pub fn fixes(document: &Document, diagnostic: &Diagnostic) -> Vec<Fix> {
    let mut fixes = candidates(document, diagnostic);
    fixes.retain(|fix| mends(document, &document.with_edits(&fix.edits), diagnostic));
    fixes
}

/// The text after every safe fix, and how many there were. `None` if there was none.
pub fn fix_all(document: &Document) -> Option<(Source, usize)> {
    let has_any = |document: &Document| SAFE.iter().any(|&(code, _)| document.analysis().findings.count(code) > 0);
    if !has_any(document) {
        return None;
    }
    let mut fixed = document.clone();
    fixed.options_mut().levels.limit = MOST_IN_A_ROUND;
    let mut count = 0;
    for _ in 0..MOST_ROUNDS {
        let before = count;
        for (code, mends_all) in SAFE {
            let found = fixed.analysis().findings.diagnostics.iter().filter(|found| found.code() == code.name());
            let fixes = found.clone().filter_map(|found| candidates(&fixed, found).pop());
            let fixes: Vec<Fix> = fixes.take(if mends_all { 1 } else { usize::MAX }).collect();
            if !fixes.is_empty() {
                count += if mends_all { found.count() } else { fixes.len() };
                fixed = fixed.with_edits(&fixes.into_iter().flat_map(|fix| fix.edits).collect::<Vec<_>>());
            }
        }
        if count == before {
            break;
        }
    }
    (count > 0).then(|| (fixed.source().clone(), count))
}

fn candidates(document: &Document, diagnostic: &Diagnostic) -> Vec<Fix> {
    let at = diagnostic.location();
    let (Some(code), Some(line)) = (Code::from_name(diagnostic.code()), document.source().line(at.line)) else {
        return Vec::new();
    };
    let site = Site { document, line, at };
    let fixes = match code {
        Code::Syntax => [statements::close_line(site), None],
        Code::MissingSetting => [settings::add_version(document), size::add(document)],
        Code::UnknownSetting => [settings::nearest_name(site), None],
        Code::InvalidValue => [settings::nearest_word(site), None],
        Code::DefaultUnit => [settings::add_unit(document), None],
        Code::MisplacedSetting => [Some(settings::move_up(document)), None],
        Code::NeedsVersion => [settings::raise_version(document), None],
        Code::TransposedSize => [size::swap(document), None],
        Code::OutOfBounds => [statements::shorten_move(site), size::grow(site)],
        Code::IndexOutOfRange => [statements::clamp(site), None],
        Code::DuplicatePath => [Some(Fix::replace(at, document.analysis().paths.next_number().to_string())), None],
        Code::ShortRow => [statements::pad_row(site), None],
        Code::BrokenChain => [routes::join_chain(site), None],
        Code::Unsolvable => [routes::open_walls(document), None],
        Code::MdlcDiffers => [portable::starts_as_cells(document), None],
        Code::NotPortable => [portable::respell(site), None],
        _ => [None, None],
    };
    fixes.into_iter().flatten().collect()
}

fn mends(before: &Document, after: &Document, diagnostic: &Diagnostic) -> bool {
    let (before, after) = (&before.analysis().findings, &after.analysis().findings);
    let title = title_and_label(diagnostic).0;
    let alike = |all: &[Diagnostic]| all.iter().filter(|other| title_and_label(other).0 == title).count();
    // Past the limit, another diagnostic of the same words may have moved up into view.
    let is_gone = before.omitted() > 0 || alike(&after.diagnostics) < alike(&before.diagnostics);
    let ended = |code: Code| usize::from(code.name() == diagnostic.code());
    let mut errors = Code::ALL.iter().copied().filter(|code| code.is_error());
    is_gone && errors.all(|code| after.count(code) + ended(code) <= before.count(code))
}
