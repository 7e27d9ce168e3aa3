//! `settings`

use mdl_syntax::Draft;
use mdl_syntax::code::Code;
use mdl_syntax::report::Report;
use mdl_syntax::settings::Key;

use crate::rules::Rule;
use crate::{Document, Override};

/// The rule is about the file, so what `--set` overrides does not count.
pub fn check(document: &Document, rule: &Rule<Override>, report: &mut Report) {
    let key = rule.wanted.key();
    let all = document.settings().all(key).iter();
    let mut written: Vec<_> = all.filter(|given| given.number.is_some()).collect();
    if !key.is_repeatable() {
        written = Vec::from_iter(written.pop());
    }
    let wanted = rule.wanted.value();
    if written.iter().any(|given| given.value() == wanted) {
        return;
    }

    let name = key.name();
    let (title, at) = match written.last() {
        Some(given) => (
            format!("`{name}` has another value"),
            Some(given.value_location()),
        ),
        None if is_default(&rule.wanted) => return,
        None => (
            format!("`{name}` is not set"),
            document.settings().location(Key::Version),
        ),
    };
    report.add(Code::RuleSetting, at.unwrap_or_default(), || {
        Draft::new(title)
            .label(format!("the maze must have `{}`", rule.wanted.text()))
            .rule(&rule.place)
    });
}

fn is_default(setting: &Override) -> bool {
    let key = setting.key();
    let default = key
        .info()
        .default
        .map(|text| Override::new(key.name(), text));
    matches!(default, Some(Ok(default)) if default.value() == setting.value())
}
