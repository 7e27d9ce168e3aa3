//! The user's settings.

use mdl_syntax::allows::{code_named, code_to_allow};
use mdl_syntax::code::Code;
use mdl_workspace::Wishes;
use serde::Deserialize;
use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    pub wishes: Wishes,
    pub inlay_hints: bool,
    /// 0 takes a free one.
    pub preview_port: u16,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            wishes: Wishes::default(),
            inlay_hints: true,
            preview_port: 0,
        }
    }
}

impl Config {
    /// Puts the settings on top of this config, and returns a complaint for each unusable value.
    ///
    /// Clients send them bare or inside an `mdl` object.
    pub fn apply(&mut self, settings: &Value) -> Vec<String> {
        let mut complaints = Vec::new();
        let Value::Object(settings) = settings.get("mdl").unwrap_or(settings) else {
            return complaints;
        };
        for (name, value) in settings {
            if value.is_null() {
                continue;
            }
            for problem in self.set(name, value) {
                complaints.push(format!("mdl.{name}: {problem}"));
            }
        }
        complaints
    }

    /// Returns what is wrong with the value.
    fn set(&mut self, name: &str, value: &Value) -> Vec<String> {
        match name {
            "portable" => set_flag(self.wishes.portable.get_or_insert_default(), value),
            "inlayHints" => set_flag(&mut self.inlay_hints, value),
            "previewPort" => set_port(&mut self.preview_port, value),
            "deny" => set_codes(&mut self.wishes.deny, value, code_named),
            "allow" => set_codes(&mut self.wishes.allow, value, code_to_allow),
            // The editor's plug-in keeps settings of its own in the same section.
            _ => Vec::new(),
        }
    }
}

fn set_flag(flag: &mut bool, value: &Value) -> Vec<String> {
    let Some(value) = value.as_bool() else {
        return vec!["expected true or false".into()];
    };
    *flag = value;
    Vec::new()
}

fn set_port(port: &mut u16, value: &Value) -> Vec<String> {
    let Ok(value) = u16::deserialize(value) else {
        return vec!["expected a port from 1 to 65535, or 0 for a free one".into()];
    };
    *port = value;
    Vec::new()
}

/// The usable codes apply even if others in the list are not.
fn set_codes(
    codes: &mut Vec<Code>,
    value: &Value,
    find_code: fn(&str) -> Result<Code, String>,
) -> Vec<String> {
    let names = match value {
        Value::Array(names) => names.as_slice(),
        // Lua writes an empty list as an empty object.
        Value::Object(fields) if fields.is_empty() => &[],
        single => std::slice::from_ref(single),
    };
    codes.clear();
    let mut problems = Vec::new();
    for name in names {
        let found = match name {
            Value::String(name) => find_code(name),
            other => find_code(&other.to_string()),
        };
        match found {
            Ok(code) => codes.push(code),
            Err(problem) => problems.push(problem),
        }
    }
    problems
}
