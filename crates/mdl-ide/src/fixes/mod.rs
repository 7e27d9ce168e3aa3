//! Quick fixes. Each is worked out from its diagnostic's place in the text, and only when it is asked for.

mod portable;
mod references;
mod routes;
mod settings;
mod size;
mod statements;
mod syntax;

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
        Self {
            title: title.into(),
            edits: edits.into_iter().collect(),
        }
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

impl<'a> Site<'a> {
    fn of(document: &'a Document, diagnostic: &Diagnostic) -> Option<Self> {
        let at = diagnostic.location();
        Some(Self {
            document,
            line: document.source().line(at.line)?,
            at,
        })
    }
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

/// The fixes for a diagnostic. Each has been tried, and ends it. One may bring the next fault to light, so those that
/// leave the fewest errors come first, and among them the likeliest.
pub fn fixes(document: &Document, diagnostic: &Diagnostic) -> Vec<Fix> {
    let (Some(code), Some(site)) = (
        Code::from_name(diagnostic.code()),
        Site::of(document, diagnostic),
    ) else {
        return Vec::new();
    };
    let mut tried = Vec::new();
    for fix in safe_fix(code, site).into_iter().chain(guesses(code, site)) {
        let after = document.with_edits(&fix.edits);
        if ends(document, &after, diagnostic) && !does_harm(document, &after) {
            tried.push((after.analysis().findings.errors, fix));
        }
    }
    tried.sort_by_key(|(errors, _)| *errors);
    tried.into_iter().map(|(_, fix)| fix).collect()
}

/// A text after its safe fixes.
#[derive(Debug, PartialEq)]
pub struct Fixed {
    pub source: Source,
    /// How many problems were fixed.
    pub count: usize,
}

/// Applies every safe fix. `None` if there is none.
pub fn fix_all(document: &Document) -> Option<Fixed> {
    let has_any = |document: &Document| {
        SAFE.iter()
            .any(|&(code, _)| document.analysis().findings.count(code) > 0)
    };
    if !has_any(document) {
        return None;
    }
    let mut fixed = document.clone();
    fixed.options_mut().levels.limit = MOST_IN_A_ROUND;
    let mut count = 0;
    for _ in 0..MOST_ROUNDS {
        let before = count;
        for (code, mends_all) in SAFE {
            let found = fixed
                .analysis()
                .findings
                .diagnostics
                .iter()
                .filter(|found| found.code() == code.name());
            let fixes = found
                .clone()
                .filter_map(|found| safe_fix(code, Site::of(&fixed, found)?));
            let fixes: Vec<Fix> = fixes.take(if mends_all { 1 } else { usize::MAX }).collect();
            if !fixes.is_empty() {
                count += if mends_all {
                    found.count()
                } else {
                    fixes.len()
                };
                fixed = fixed.with_edits(
                    &fixes
                        .into_iter()
                        .flat_map(|fix| fix.edits)
                        .collect::<Vec<_>>(),
                );
            }
        }
        if count == before {
            break;
        }
    }
    (count > 0).then(|| Fixed {
        source: fixed.source().clone(),
        count,
    })
}

/// The fix of a code in [`SAFE`].
fn safe_fix(code: Code, site: Site) -> Option<Fix> {
    match code {
        Code::Syntax => syntax::end_whole_line(site),
        Code::TransposedSize => size::swap(site.document),
        Code::NeedsVersion => settings::raise_version(site.document),
        Code::MisplacedSetting => Some(settings::move_up(site.document)),
        Code::DefaultUnit => settings::add_unit(site.document),
        Code::NotPortable => portable::respell(site),
        _ => None,
    }
}

/// The fixes that only the author can choose, the likeliest first.
fn guesses(code: Code, site: Site) -> Vec<Fix> {
    let Site { document, at, .. } = site;
    let fixes = match code {
        Code::Syntax => [syntax::mend_broken_line(site), None],
        Code::MissingSetting => [settings::add_version(document), size::add(document)],
        Code::UnknownSetting => [settings::nearest_name(site), None],
        Code::InvalidValue => [settings::nearest_word(site), None],
        Code::OutOfBounds => [statements::shorten_move(site), size::grow(site)],
        Code::IndexOutOfRange => [statements::clamp(site), None],
        Code::UnknownPath | Code::ForwardReference => return references::resolve(site),
        Code::DuplicatePath => [
            Some(Fix::replace(
                at,
                document.analysis().paths.next_number().to_string(),
            )),
            None,
        ],
        Code::ShortRow => [statements::pad_row(site), None],
        Code::BrokenChain => [routes::join_chain(site), None],
        Code::Unsolvable => [routes::open_walls(document), None],
        Code::MdlcDiffers => [portable::starts_as_cells(document), None],
        _ => [None, None],
    };
    fixes.into_iter().flatten().collect()
}

fn ends(before: &Document, after: &Document, diagnostic: &Diagnostic) -> bool {
    let (before, after) = (&before.analysis().findings, &after.analysis().findings);
    // Past the limit, another diagnostic of the same words may have moved up into view, so only the counts tell.
    if before.omitted() > 0 {
        return Code::from_name(diagnostic.code())
            .is_some_and(|code| after.count(code) < before.count(code));
    }
    let title = title_and_label(diagnostic).0;
    let alike = |all: &[Diagnostic]| {
        all.iter()
            .filter(|other| title_and_label(other).0 == title)
            .count()
    };
    alike(&after.diagnostics) < alike(&before.diagnostics)
}

/// Whether the change breaks a line, passes a limit or loses the maze: no later step builds on that.
fn does_harm(before: &Document, after: &Document) -> bool {
    let brings =
        |code| after.analysis().findings.count(code) > before.analysis().findings.count(code);
    let loses_maze = before.maze().is_some() && after.maze().is_none();
    brings(Code::Syntax) || brings(Code::TooLarge) || loses_maze
}
