//! The keys of `mdl.toml`. These types read the file and make its JSON schema, so their comments
//! are what an editor shows.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use mdl_syntax::OutputMode;
use mdl_syntax::code::Code;
use mdl_syntax::settings::{Key, Scope};
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use serde_json::{Map, json};
use toml::Spanned;

/// The options and rules for the mazes in this folder and below.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "mdl.toml")]
pub struct ProjectFile {
    /// Files and folders to skip, written as in .gitignore.
    pub exclude: Option<Vec<Placed<String>>>,
    /// Whether folders also yield Markdown files to check and fmt.
    pub markdown: Option<bool>,
    pub check: Option<Check>,
    pub rules: Option<Rules>,
    pub build: Option<Build>,
    /// Other options and rules for some files. A later one wins.
    #[serde(rename = "override")]
    pub overrides: Option<Vec<Override>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Override {
    /// The files and folders, written as in .gitignore.
    pub files: Vec<Placed<String>>,
    pub check: Option<Check>,
    pub rules: Option<Rules>,
    pub build: Option<Build>,
}

/// Which diagnostics are reported, and how.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Check {
    /// Warnings and hints to silence.
    #[schemars(schema_with = "code_list", default)]
    pub allow: Option<Vec<Placed<String>>>,
    /// Diagnostics to treat as errors.
    #[schemars(schema_with = "code_list", default)]
    pub deny: Option<Vec<Placed<String>>>,
    /// Whether warnings fail check and build.
    pub deny_warnings: Option<bool>,
    /// Warn of what the Java compiler would reject or misread.
    pub portable: Option<bool>,
}

/// What makes a maze valid. A broken rule is an error.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Rules {
    /// Exactly one way leads between any two open cells.
    pub perfect: Option<Placed<bool>>,
    /// Every open cell can be reached.
    pub connected: Option<Placed<bool>>,
    /// The border is open only at the entrance and the exits.
    pub closed_border: Option<Placed<bool>>,
    /// The number of rows.
    pub rows: Option<Placed<Bounds>>,
    /// The number of columns.
    pub cols: Option<Placed<Bounds>>,
    /// The steps of the shortest route. A maze without a route breaks this too.
    pub route_steps: Option<Placed<Bounds>>,
    /// The route's changes of direction.
    pub turns: Option<Placed<Bounds>>,
    /// The route's cells from which another way leads off.
    pub decisions: Option<Placed<Bounds>>,
    /// The most steps from the route to a cell that can be reached.
    pub longest_decoy: Option<Placed<Bounds>>,
    /// The cells that lie on every route.
    pub chokepoints: Option<Placed<Bounds>>,
    /// Settings that each maze must have, such as { unit = 10 }.
    #[schemars(schema_with = "setting_table", default)]
    pub settings: Option<Settings>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(
    deny_unknown_fields,
    expecting = "a range such as `{ min = 9, max = 41 }`"
)]
pub struct Bounds {
    /// The least that is allowed.
    pub min: Option<u32>,
    /// The most that is allowed.
    pub max: Option<u32>,
}

/// What mdl build writes, and where.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Build {
    /// The folder for the outputs, inside the project. It keeps the mazes' sub-folders.
    pub out_dir: Option<Placed<String>>,
    /// What to write, in place of each maze's output-mode.
    #[schemars(schema_with = "output_mode", default)]
    pub format: Option<Placed<String>>,
    /// Settings that win over each maze's own, such as { wall-color = "navy" }.
    #[schemars(schema_with = "setting_table", default)]
    pub set: Option<Settings>,
}

pub type Settings = BTreeMap<String, Placed<toml::Value>>;

/// A value, with the bytes of the file that it was read from.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Placed<T>(Spanned<T>);

impl<T> Placed<T> {
    pub fn value(&self) -> &T {
        self.0.get_ref()
    }

    pub fn span(&self) -> Range<usize> {
        self.0.span()
    }
}

impl<T: JsonSchema> JsonSchema for Placed<T> {
    fn schema_name() -> Cow<'static, str> {
        T::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        T::json_schema(generator)
    }
}

fn code_list(_: &mut SchemaGenerator) -> Schema {
    let codes = Code::ALL.iter().filter(|code| !code.is_error());
    let names: Vec<&str> = codes.map(|code| code.name()).collect();
    json_schema!({ "type": "array", "items": { "type": "string", "enum": names } })
}

fn output_mode(_: &mut SchemaGenerator) -> Schema {
    let modes = OutputMode::ALL.iter().map(|mode| mode.name());
    let names: Vec<&str> = modes.chain(["java", "python"]).collect();
    json_schema!({ "type": "string", "enum": names })
}

fn setting_table(_: &mut SchemaGenerator) -> Schema {
    let mut properties = Map::new();
    for info in Key::ALL.iter().map(|key| key.info()) {
        if info.scope != Scope::Generator {
            let value = json!({ "description": info.doc, "type": ["string", "number", "boolean"] });
            properties.insert(info.name.into(), value);
        }
    }
    json_schema!({ "type": "object", "properties": properties, "additionalProperties": false })
}

/// For editors of TOML. Draft 7 is the one that all of them know.
pub fn schema() -> String {
    let generator = SchemaSettings::draft07().into_generator();
    format!(
        "{:#}\n",
        generator.into_root_schema_for::<ProjectFile>().as_value()
    )
}
