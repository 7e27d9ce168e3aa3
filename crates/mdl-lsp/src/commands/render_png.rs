//! `mdl.renderPng`: the maze as a picture, as far as it is known.

use std::num::NonZeroU32;

use base64::prelude::{BASE64_STANDARD, Engine};
use mdl_render::{View, Window, write_png};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::snapshot::Snapshot;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    unit: Option<NonZeroU32>,
    window: Option<Window>,
}

pub fn run(snapshot: &Snapshot, options: Options) -> Result<Value, Failure> {
    let view = View {
        unit: options.unit.map(NonZeroU32::get),
        window: options.window,
    };
    let mut png = Vec::new();
    let (width, height) = write_png(snapshot.figure()?, view, &mut png)?;
    Ok(json!({
        "png": BASE64_STANDARD.encode(png),
        "width": width,
        "height": height,
        "version": snapshot.version,
    }))
}
