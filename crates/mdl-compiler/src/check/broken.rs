//! What lines that do not parse may have been meant to define, so that its absence is not reported as well.

use std::cell::OnceCell;

use mdl_syntax::Line;
use mdl_syntax::settings::Key;
use mdl_syntax::tree::Item;
use rustc_hash::FxHashSet;

#[derive(Default)]
pub(super) struct BrokenLines<'a> {
    /// The part of each broken line that was not understood.
    rests: Vec<&'a str>,
    labels: OnceCell<FxHashSet<i64>>,
}

impl<'a> BrokenLines<'a> {
    #[inline]
    pub fn note(&mut self, line: &'a Line) {
        if let Some(error) = line.error.as_ref().filter(|_| !line.is_whole()) {
            let start = match &line.item {
                Item::Unknown => line.code.start,
                Item::Setting(setting) if setting.key.is_none() => line.code.start,
                _ => error.span.start,
            };
            self.rests
                .push(&line.text[start as usize..line.code.end as usize]);
        }
    }

    pub fn any(&self) -> bool {
        !self.rests.is_empty()
    }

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
        let label = |before_colon: &str| {
            let text = before_colon.trim_end();
            text[text
                .trim_end_matches(|digit: char| digit.is_ascii_digit())
                .len()..]
                .parse()
                .ok()
        };
        let labels = || {
            self.rests
                .iter()
                .flat_map(|rest| rest.rsplit(':').skip(1))
                .filter_map(label)
                .collect()
        };
        self.labels.get_or_init(labels).contains(&number)
    }
}
