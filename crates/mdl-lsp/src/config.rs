//! The user's settings.

use mdl_syntax::code::Code;
use mdl_syntax::report::Levels;
use mdl_syntax::text::quote;
use serde::Deserialize;
use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    pub levels: Levels,
    pub inlay_hints: bool,
    /// 0 takes a free one.
    pub preview_port: u16,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            levels: Levels::default(),
            inlay_hints: true,
            preview_port: 0,
        }
    }
}

impl Config {
    /// This config with the given settings on top, and a complaint for each that cannot be used.
    ///
    /// Clients send them bare or inside an `mdl` object.
    pub fn with(&self, settings: &Value) -> (Self, Vec<String>) {
        let settings = settings.get("mdl").unwrap_or(settings);
        let mut config = self.clone();
        let mut complaints = Vec::new();
        for (name, value) in settings
            .as_object()
            .into_iter()
            .flatten()
            .filter(|(_, value)| !value.is_null())
        {
            let mut complain = |what: String| complaints.push(format!("mdl.{name}: {what}"));
            match name.as_str() {
                "portable" => read_flag(value, &mut config.levels.portable, &mut complain),
                "inlayHints" => read_flag(value, &mut config.inlay_hints, &mut complain),
                "previewPort" => match u16::deserialize(value) {
                    Ok(port) => config.preview_port = port,
                    Err(_) => {
                        complain("expected a port from 1 to 65535, or 0 for a free one".into())
                    }
                },
                "deny" => config.levels.deny = read_codes(value, &mut complain),
                "allow" => {
                    config.levels.allow = read_codes(value, &mut complain);
                    for code in config.levels.allow.iter().filter(|code| code.is_error()) {
                        complain(format!(
                            "`{}` is an error, and an error cannot be allowed",
                            code.name()
                        ));
                    }
                }
                _ => {}
            }
        }
        (config, complaints)
    }
}

fn read_flag(value: &Value, flag: &mut bool, complain: &mut impl FnMut(String)) {
    match value.as_bool() {
        Some(value) => *flag = value,
        None => complain("expected true or false".into()),
    }
}

fn read_codes(value: &Value, complain: &mut impl FnMut(String)) -> Vec<Code> {
    let names = match value {
        Value::Array(names) => names.as_slice(),
        // Lua writes an empty list as an empty object.
        Value::Object(fields) if fields.is_empty() => &[],
        one => std::slice::from_ref(one),
    };
    let code = |name: &Value| {
        let name = name
            .as_str()
            .map_or_else(|| name.to_string(), str::to_owned);
        Code::from_name(&name).or_else(|| {
            complain(format!(
                "there is no diagnostic {}; `mdl explain` lists them",
                quote(&name)
            ));
            None
        })
    };
    names.iter().filter_map(code).collect()
}
