//! `mdl.generate`: a random maze as a file in any format.

use std::num::NonZeroU32;

use mdl_core::seed_from_text;
use mdl_ops::ExportFormat;
use mdl_ops::generate::{
    Bounds, GenerateOptions, Order, Size, algorithm_named, difficulty_named, generate,
};
use mdl_workspace::fresh_seed;
use serde::Deserialize;
use serde_json::Value;

use super::arguments::choice;
use super::export::{export_options, file_as_json};
use crate::failure::Failure;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Options {
    size: Option<[NonZeroU32; 2]>,
    algorithm: Option<String>,
    seed: Option<Seed>,
    loops: Option<u32>,
    difficulty: Option<String>,
    route_steps: Option<String>,
    decisions: Option<String>,
    longest_decoy: Option<String>,
    to: Option<String>,
    unit: Option<NonZeroU32>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a seed is a whole number or a word")]
enum Seed {
    Number(u64),
    Negative(i64),
    Word(String),
}

pub fn run(options: Options) -> Result<Value, Failure> {
    if options.loops.is_some_and(|percent| percent > 100) {
        return Err(Failure::invalid_arguments(
            "The option `loops` is a percentage from 0 to 100.",
        ));
    }
    let format_name = options.to.as_deref().unwrap_or(ExportFormat::MDL.name());
    let output = export_options(format_name, options.unit)?;
    let generate_options = GenerateOptions {
        size: options.size.map(|[rows, cols]| Size {
            rows: rows.get(),
            cols: cols.get(),
        }),
        counts_rooms: matches!(output.to, ExportFormat::Maze(format) if format.counts_rooms()),
        algorithm: choice("generator", options.algorithm, algorithm_named)?,
        loops: options.loops,
        order: Order {
            difficulty: choice("difficulty", options.difficulty, difficulty_named)?,
            route_steps: range(options.route_steps)?,
            decisions: range(options.decisions)?,
            longest_decoy: range(options.longest_decoy)?,
        },
        ..GenerateOptions::default()
    };
    let seed = match options.seed {
        Some(Seed::Number(number)) => number,
        Some(Seed::Negative(number)) => seed_from_text(&number.to_string()),
        Some(Seed::Word(word)) => seed_from_text(&word),
        None => fresh_seed(),
    };

    let mut result = file_as_json(&generate(&generate_options, seed, &output)?)?;
    // A number in JavaScript or Lua cannot hold 64 bits.
    result["seed"] = seed.to_string().into();
    Ok(result)
}

fn range(text: Option<String>) -> Result<Option<Bounds>, Failure> {
    choice("range", text, |text| text.parse().map_err(String::from))
}
