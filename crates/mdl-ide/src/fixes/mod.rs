//! Quick fixes. Each is worked out from its diagnostic's place in the text, when it is asked for.

mod allows;
mod art;
mod fix;
mod portable;
mod references;
mod routes;
mod rules;
mod safe;
mod settings;
mod size;
mod statements;
mod syntax;

use std::ops::RangeInclusive;

use mdl_syntax::code::Code;
use mdl_syntax::{Diagnostic, cell_of, rule_of, title_and_label};

pub use self::allows::silence;
pub use self::fix::Fix;
use self::fix::Site;
pub use self::safe::{Fixed, fix_all};
use crate::Document;

/// A fix that ended its diagnostic when it was tried.
struct TriedFix {
    fix: Fix,
    errors_left: usize,
}

/// The fixes for a diagnostic. Each has been tried, and ends it.
///
/// A fix may bring the next fault to light, so those that leave the fewest errors come first, and
/// among them the likeliest.
pub fn fixes(document: &Document, diagnostic: &Diagnostic) -> Vec<Fix> {
    // This one needs no trial: it removes every line of the art.
    if let Some(pasted) = document.art_of(diagnostic) {
        return art::to_rows(document, pasted).into_iter().collect();
    }
    let Some(code) = Code::from_name(diagnostic.code()) else {
        return Vec::new();
    };
    let Some(site) = Site::of(document, diagnostic) else {
        return Vec::new();
    };
    let mut candidates = guesses(code, site);
    candidates.extend(for_rule(code, document, diagnostic));
    if let Some(fix) = safe::fix(code, site) {
        candidates.insert(0, fix);
    }

    let mut tried = Vec::new();
    for fix in candidates {
        let after = document.with_edits(&fix.edits);
        if is_gone(diagnostic, code, document, &after) && !does_harm(code, document, &after) {
            let errors_left = after.findings().errors;
            tried.push(TriedFix { fix, errors_left });
        }
    }
    tried.sort_by_key(|tried| tried.errors_left);
    tried.into_iter().map(|tried| tried.fix).collect()
}

/// The lines on which a diagnostic's fixes are offered.
pub fn lines_to_offer_on(document: &Document, diagnostic: &Diagnostic) -> RangeInclusive<u32> {
    let first = diagnostic.location().line;
    match document.art_of(diagnostic) {
        // A paste leaves the cursor on the art's last line, or on the one below it.
        Some(pasted) => first..=pasted.lines.end as u32,
        None => first..=first,
    }
}

/// The fixes that only the author can choose, the likeliest first.
fn guesses(code: Code, site: Site) -> Vec<Fix> {
    let document = site.document;
    let attempts = match code {
        Code::Syntax => vec![syntax::mend_broken_line(site)],
        Code::MissingSetting => vec![settings::add_version(document), size::add(document)],
        Code::UnknownSetting => vec![settings::nearest_name(site)],
        Code::InvalidValue => vec![settings::nearest_word(site)],
        Code::OutOfBounds => vec![statements::shorten_move(site), size::grow(site)],
        Code::IndexOutOfRange => vec![statements::clamp_indexes(site)],
        Code::UnknownPath | Code::ForwardReference => return references::resolve(site),
        Code::DuplicatePath => return vec![statements::use_free_number(site)],
        Code::ShortRow => vec![statements::pad_row(site)],
        Code::BrokenChain => vec![routes::join_chain(site)],
        Code::Unsolvable => vec![routes::open_walls(document)],
        Code::MdlcDiffers => vec![portable::starts_as_cells(document)],
        Code::UnusedAllow => vec![allows::remove(site)],
        _ => Vec::new(),
    };
    attempts.into_iter().flatten().collect()
}

fn for_rule(code: Code, document: &Document, diagnostic: &Diagnostic) -> Option<Fix> {
    let rule = rule_of(diagnostic)?;
    match code {
        Code::RuleSize => rules::nearest_size(document),
        Code::RuleSetting => rules::wanted_setting(document, rule),
        Code::RuleRouteSteps
        | Code::RuleTurns
        | Code::RuleDecisions
        | Code::RuleLongestDecoy
        | Code::RuleChokepoints => routes::open_walls(document),
        Code::RuleClosedBorder => rules::close_gap(document, cell_of(diagnostic)?),
        _ => rules::one_wall(document, cell_of(diagnostic)?),
    }
}

/// A fix moves text around, so a diagnostic is recognised by its title and not by its place.
fn is_gone(diagnostic: &Diagnostic, code: Code, before: &Document, after: &Document) -> bool {
    // Past the limit on diagnostics, another with the same title may have moved up into view.
    if before.findings().omitted() > 0 {
        return after.count(code) < before.count(code);
    }
    count_alike(after, diagnostic) < count_alike(before, diagnostic)
}

fn count_alike(document: &Document, diagnostic: &Diagnostic) -> usize {
    let (title, _) = title_and_label(diagnostic);
    let mut count = 0;
    for other in document.diagnostics() {
        let (other_title, _) = title_and_label(other);
        if other_title == title {
            count += 1;
        }
    }
    count
}

/// Whether the change breaks a line, passes a limit or loses the maze: no later fix builds on that.
fn does_harm(code: Code, before: &Document, after: &Document) -> bool {
    // Mending one rule must not break another, nor the route.
    let got_worse = |&code: &Code| after.count(code) > before.count(code);
    let rules = Code::ALL.iter().filter(|code| code.is_rule());
    if code.is_rule() && (after.has_faults() || rules.chain(&[Code::Unsolvable]).any(got_worse)) {
        return true;
    }
    let breaks_a_line = after.count(Code::Syntax) > before.count(Code::Syntax);
    let passes_a_limit = after.count(Code::TooLarge) > before.count(Code::TooLarge);
    let loses_the_maze = before.maze().is_some() && after.maze().is_none();
    breaks_a_line || passes_a_limit || loses_the_maze
}
