//! What lines that do not parse may have been meant to define, so that its absence is not reported
//! as well.

use std::cell::OnceCell;

use mdl_syntax::Line;
use mdl_syntax::settings::Key;
use mdl_syntax::tree::Item;
use rustc_hash::FxHashSet;

#[derive(Default)]
pub(super) struct BrokenLines<'a> {
    /// The part of each broken line that was not understood.
    rests: Vec<&'a str>,
    /// The numbers that come before a colon in `rests`. They are found when first asked for.
    labels: OnceCell<FxHashSet<i64>>,
}

impl<'a> BrokenLines<'a> {
    #[inline]
    pub fn note(&mut self, line: &'a Line) {
        let Some(error) = &line.error else { return };
        if line.is_whole() {
            return;
        }
        let start = match &line.item {
            Item::Unknown => line.code.start,
            Item::Setting(setting) if setting.key.is_none() => line.code.start,
            _ => error.span.start,
        };
        let rest = &line.text[start as usize..line.code.end as usize];
        self.rests.push(rest);
    }

    pub fn any(&self) -> bool {
        !self.rests.is_empty()
    }

    /// Whether one of them contains the setting's name.
    pub fn may_set(&self, key: Key) -> bool {
        let name = key.name().as_bytes();
        self.rests.iter().any(|rest| {
            rest.as_bytes()
                .windows(name.len())
                .any(|word| word.eq_ignore_ascii_case(name))
        })
    }

    /// Whether one of them has this number before a colon, as in `q3: err;`.
    pub fn may_define_path(&self, number: i64) -> bool {
        self.labels
            .get_or_init(|| self.find_labels())
            .contains(&number)
    }

    fn find_labels(&self) -> FxHashSet<i64> {
        let before_colons = self.rests.iter().flat_map(|rest| rest.rsplit(':').skip(1));
        before_colons.filter_map(final_number).collect()
    }
}

/// The number that the text ends with.
fn final_number(text: &str) -> Option<i64> {
    let text = text.trim_end();
    let before_digits = text.trim_end_matches(|character: char| character.is_ascii_digit());
    text[before_digits.len()..].parse().ok()
}
