//! The safe fixes. They never change a wall, so they can be applied all at once without asking.

use mdl_syntax::code::Code;
use mdl_syntax::{Edit, Source};

use super::fix::{Fix, Site};
use super::{portable, settings, size, syntax};
use crate::Document;

/// The codes that have a safe fix, in the order in which they are applied.
const SAFE_CODES: [Code; 6] = [
    Code::Syntax,
    Code::TransposedSize,
    Code::NeedsVersion,
    Code::MisplacedSetting,
    Code::DefaultUnit,
    Code::NotPortable,
];

/// A line can have several faults that show one after the other.
const MOST_ROUNDS: usize = 4;

/// Each diagnostic takes memory. The rest of a worse file is reported, and left for the next time.
const MOST_IN_A_ROUND: usize = 500_000;

/// The fix for one of the [`SAFE_CODES`].
pub fn fix(code: Code, site: Site) -> Option<Fix> {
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

/// Whether the fix for one diagnostic of this code ends all the others too.
fn one_fix_ends_all(code: Code) -> bool {
    matches!(
        code,
        Code::TransposedSize | Code::NeedsVersion | Code::MisplacedSetting | Code::DefaultUnit
    )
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
    if SAFE_CODES.iter().all(|&code| document.count(code) == 0) {
        return None;
    }
    let mut fixed = document.clone();
    fixed.options_mut().levels.limit = MOST_IN_A_ROUND;

    let mut count = 0;
    for _ in 0..MOST_ROUNDS {
        let count_before = count;
        for code in SAFE_CODES {
            let batch = batch_for(&fixed, code);
            if batch.problems > 0 {
                fixed = fixed.with_edits(&batch.edits);
                count += batch.problems;
            }
        }
        if count == count_before {
            break;
        }
    }
    if count == 0 {
        return None;
    }
    Some(Fixed {
        source: fixed.source().clone(),
        count,
    })
}

/// The edits for all diagnostics of one code.
#[derive(Default)]
struct Batch {
    edits: Vec<Edit>,
    /// How many diagnostics they end.
    problems: usize,
}

fn batch_for(document: &Document, code: Code) -> Batch {
    let mut batch = Batch::default();
    for diagnostic in document.diagnostics_of(code) {
        if let Some(site) = Site::of(document, diagnostic)
            && let Some(fix) = fix(code, site)
        {
            batch.edits.extend(fix.edits);
            if one_fix_ends_all(code) {
                batch.problems = document.diagnostics_of(code).count();
                break;
            }
            batch.problems += 1;
        }
    }
    batch
}
