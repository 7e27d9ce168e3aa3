//! Mazes from an A-Maze-ing config.

use mdl_core::Maze;
use mdl_formats::internal::amazeing::read;
pub use mdl_formats::internal::amazeing::{Config as AmazeingConfig, is_config};
use mdl_render::{Figure, FigureParts};
use mdl_syntax::report::Levels;

use super::{GenerateError, GenerateOptions, Size};
use crate::Scale;
use crate::open::CheckedFile;

/// The config with the options on top, and its warnings.
pub fn read_config(
    text: &str,
    options: &GenerateOptions,
) -> Result<(AmazeingConfig, CheckedFile), GenerateError> {
    let (findings, config) = read(text, Levels::default());
    let checked = CheckedFile {
        findings,
        text: text.into(),
        ..CheckedFile::default()
    };
    let Some(mut config) = config else {
        return Err(GenerateError::Config(Box::new(checked)));
    };

    if options.mask.is_some() {
        return Err(GenerateError::Impossible(
            "an A-Maze-ing maze fills its rectangle, so it takes no mask".into(),
        ));
    }

    let rooms = options.size.unwrap_or(Size {
        rows: config.height,
        cols: config.width,
    });
    config.height = rooms.rows;
    config.width = rooms.cols;
    config.carving = options.algorithm.unwrap_or(config.carving);
    config.loops = options.loops.unwrap_or(config.loops);
    options.check_speed(config.carving, rooms.in_cells(Scale::Rooms)?)?;
    for (key, room) in [("ENTRY", config.entry), ("EXIT", config.exit)] {
        if room.row >= rooms.rows || room.col >= rooms.cols {
            return Err(GenerateError::EndpointOutside {
                key,
                x: room.col,
                y: room.row,
            });
        }
    }

    Ok((config, checked))
}

pub fn figure(maze: Maze) -> Figure {
    let mut figure = Figure::new(maze);
    figure.look_mut().thin = true;
    figure
}
