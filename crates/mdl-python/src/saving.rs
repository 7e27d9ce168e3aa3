//! Writes a file in one step, and never over something that the maze was made from and lacks.

use std::path::{Path, PathBuf};

use mdl_ops::ExportFormat;
use mdl_ops::export::Export;
use mdl_syntax::encoding::decode;
use mdl_workspace::{Durability, check_output_file, is_same_file, replace};
use pyo3::prelude::*;

use crate::errors::{notes, os_error, refuse};
use crate::loaded::Loaded;
use crate::overlays::Scene;
use crate::values::{named, read_file};

pub fn format_named(name: Option<&str>) -> PyResult<Option<ExportFormat>> {
    named("to", name, str::parse)
}

pub fn save(py: Python, scene: &Scene, path: Option<PathBuf>, to: Option<&str>) -> PyResult<()> {
    let loaded = &scene.loaded;
    let path = match (path, &loaded.provenance.output_file) {
        (Some(path), _) => path,
        (None, Some(name)) => {
            check_output_file(Path::new(name))
                .map_err(|fault| not_writing(Path::new(name), fault))?;
            name.into()
        }
        (None, None) => {
            return Err(refuse(
                "only a maze from an A-Maze-ing config knows its file; give a path",
            ));
        }
    };
    let asked = format_named(to)?;
    let format = format_for(&path, asked, loaded)?;
    let (file, bytes) = scene.export(py, format, asked.is_none())?;
    check_nothing_is_lost(py, scene, &path, &file)?;
    let durability = if format.is_picture() {
        Durability::Output
    } else {
        Durability::Source
    };
    write(py, &path, &bytes, durability)?;
    notes(py, &file.notes)
}

pub fn write(py: Python, path: &Path, bytes: &[u8], durability: Durability) -> PyResult<()> {
    py.detach(|| replace(path, bytes, durability))
        .map_err(|error| os_error(path, &error))
}

/// `.txt` and no extension leave the choice to the maze's own format.
fn format_for(path: &Path, asked: Option<ExportFormat>, loaded: &Loaded) -> PyResult<ExportFormat> {
    let by_extension = ExportFormat::for_path(path);
    let is_neutral = path
        .extension()
        .is_none_or(|extension| extension.eq_ignore_ascii_case("txt"));
    let is_configs_own = loaded.provenance.output_file.as_deref().map(Path::new) == Some(path);
    let own = ExportFormat::all().find(|&known| known == ExportFormat::Maze(loaded.first_format()));
    match (asked, by_extension.first()) {
        (Some(asked), Some(_)) if !by_extension.contains(&asked) => Err(not_writing(
            path,
            &format!("`to={:?}` contradicts its extension", asked.name()),
        )),
        (Some(asked), _) => Ok(asked),
        (None, Some(&usual)) if !is_configs_own => Ok(usual),
        (None, _) if is_neutral || is_configs_own => Ok(own.unwrap_or(ExportFormat::MDL)),
        (None, _) => Err(not_writing(
            path,
            "mdl has no format with its extension; name one as `to`",
        )),
    }
}

fn check_nothing_is_lost(py: Python, scene: &Scene, path: &Path, file: &Export) -> PyResult<()> {
    let loaded = &scene.loaded;
    let provenance = &loaded.provenance;
    let mut others = provenance.other_files.iter().chain(scene.run_files());
    if others.any(|other| is_same_file(other, path)) {
        return Err(not_writing(
            path,
            "it would overwrite a file that this is made from",
        ));
    }
    if !provenance
        .path
        .as_deref()
        .is_some_and(|own| is_same_file(own, path))
    {
        return Ok(());
    }
    // Only MDL keeps its comments and the like through an edit.
    let has_its_text = !loaded.opened.is_picture() && loaded.first_format() == loaded.opened.format;
    let keeps_all = match (file.converted(), decode(read_file(py, path)?)) {
        (Some(converted), Ok((old, _))) if has_its_text => converted.lost_line(&old).is_none(),
        _ => false,
    };
    if keeps_all {
        return Ok(());
    }
    Err(not_writing(
        path,
        "the maze was read from it, and some of it would be lost; name another file",
    ))
}

fn not_writing(path: &Path, reason: &str) -> PyErr {
    refuse(format!("not writing {}: {reason}", path.display()))
}
