//! Writes a figure: once, as a picture for each step of its trails, or as an animation of them.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use mdl_ops::ExportFormat;
use mdl_render::{Animation, Figure, FigureParts, RenderError, Trail};
use mdl_syntax::OutputMode;
use mdl_syntax::text::plural;
use mdl_workspace::Guard;

use super::figure::{FigureArgs, Steps};
use super::freshness::{Outdated, compare};
use crate::destination::Destination;
use crate::failure::Failure;
use crate::outcome::Outcome;
use crate::output::Target;
use crate::progress;

const MOST_PICTURES: u64 = 10_000;
/// Over all frames of a GIF, each of which is painted whole.
const MOST_PIXELS: u64 = 1 << 34;
const LAST_FRAME: Duration = Duration::from_secs(2);

pub enum WriteError {
    Failed(Failure),
    /// The figure cannot be written in this mode, for which one of its settings is to blame.
    Unfit(RenderError),
}

impl From<Failure> for WriteError {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

/// Where a figure goes, and as what.
pub struct Output<'a> {
    pub maze_name: &'a str,
    pub destination: &'a Destination,
    pub mode: OutputMode,
    /// In a GIF.
    pub step_time: Duration,
    /// For the pictures of a sequence.
    pub guard: &'a Guard,
}

pub fn write(
    figure: &mut Figure,
    args: &FigureArgs,
    output: &Output,
    painter: &mut Painter,
    outcome: &mut Outcome,
) -> Result<(), WriteError> {
    let Some(steps) = steps_to_draw(figure, args, output.mode, output.maze_name)? else {
        return painter.draw(output.destination, |out| figure.write(output.mode, out));
    };
    if output.mode == OutputMode::Gif {
        return painter.draw(output.destination, |out| {
            animate(figure, &steps, output.step_time, out)
        });
    }
    write_sequence(figure, &steps, output, painter, outcome)
}

/// `None` for one whole picture. A GIF of a maze with trails shows all steps, unless some are
/// picked.
fn steps_to_draw(
    figure: &Figure,
    args: &FigureArgs,
    mode: OutputMode,
    name: &str,
) -> Result<Option<Vec<u64>>, Failure> {
    let Some(longest) = figure.trails().iter().map(Trail::step_count).max() else {
        if args.steps.is_some() {
            return Err(Failure::new(format!(
                "`--steps` needs a trail, and {name} has none; add one with `--trail`"
            )));
        }
        return Ok(None);
    };
    match &args.steps {
        Some(Steps::These(steps)) => Ok(Some(steps.clone())),
        None if mode != OutputMode::Gif => Ok(None),
        _ if longest >= MOST_PICTURES => Err(Failure::too_large(format!(
            "a trail of {name} has {longest} steps, and the limit is {MOST_PICTURES} pictures; \
             pick some with `--steps`"
        ))),
        _ => Ok(Some((0..=longest).collect())),
    }
}

fn write_sequence(
    figure: &mut Figure,
    steps: &[u64],
    output: &Output,
    painter: &mut Painter,
    outcome: &mut Outcome,
) -> Result<(), WriteError> {
    let is_picture = ExportFormat::Drawing(output.mode).is_picture();
    let Some(path) = output.destination.path().filter(|_| is_picture) else {
        return Err(
            Failure::new("`--steps` writes a picture file for each step, or one GIF").into(),
        );
    };
    let digits = steps.last().map_or(0, |last| last.to_string().len()).max(2);
    let paths: Vec<PathBuf> = steps
        .iter()
        .map(|step| with_suffix(path, &format!("-{step:0digits$}")))
        .collect();
    let mut files = Vec::new();
    for path in &paths {
        files.push(Destination::new(&Target::File(path.clone()), output.guard)?);
    }

    let pictures = progress::count(files.len(), "pictures");
    for (&step, file) in steps.iter().zip(&files) {
        show_up_to(figure, step);
        painter.draw(file, |out| figure.write(output.mode, out))?;
        pictures.advance();
    }
    match &paths[..] {
        _ if painter.only_compares => {}
        [] => {}
        [only] => outcome.say(format!("Built {}", only.display())),
        [first, .., last] => {
            outcome.say(format!(
                "Built {}, {} to {}",
                plural(paths.len(), "step"),
                first.display(),
                last.display()
            ));
        }
    }
    Ok(())
}

fn animate(
    figure: &mut Figure,
    steps: &[u64],
    step_time: Duration,
    out: &mut dyn Write,
) -> Result<(), RenderError> {
    let mut animation = Animation::new(figure, out)?;
    let pixels = animation.pixels();
    if pixels.saturating_mul(steps.len() as u64) > MOST_PIXELS {
        let frames = steps.len();
        let reason =
            format!("{frames} frames of {pixels} pixels pass the limit of {MOST_PIXELS} in all");
        return Err(RenderError::TooLarge(reason));
    }
    let frames = progress::count(steps.len(), "frames");
    for &step in steps {
        show_up_to(figure, step);
        let is_last = Some(&step) == steps.last();
        animation.add(
            figure,
            if is_last {
                step_time.max(LAST_FRAME)
            } else {
                step_time
            },
        )?;
        frames.advance();
    }
    Ok(animation.finish()?)
}

fn show_up_to(figure: &mut Figure, step: u64) {
    for trail in figure.trails_mut() {
        trail.shown_steps = Some(step);
    }
}

/// `a-05.png` for `a.png`.
fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(suffix);
    path.with_file_name(name)
        .with_added_extension(path.extension().unwrap_or_default())
}

/// Writes each picture, or for `--check` compares it with its file.
pub struct Painter {
    only_compares: bool,
    pub outdated: Vec<(PathBuf, Outdated)>,
}

impl Painter {
    pub fn new(only_compares: bool) -> Self {
        Self {
            only_compares,
            outdated: Vec::new(),
        }
    }

    fn draw(
        &mut self,
        destination: &Destination,
        content: impl FnOnce(&mut dyn Write) -> Result<(), RenderError>,
    ) -> Result<(), WriteError> {
        let drawn = match destination.path() {
            Some(path) if self.only_compares => match compare(path, content) {
                Ok(outdated) => {
                    self.outdated.extend(outdated.map(|how| (path.into(), how)));
                    Ok(())
                }
                Err(RenderError::Io(error)) => {
                    return Err(Failure::io("read", path.display(), &error).into());
                }
                Err(error) => Err(error),
            },
            _ => destination.try_write(content),
        };
        match drawn {
            Ok(()) => Ok(()),
            Err(error @ RenderError::Io(_)) => Ok(destination.explain(error)?),
            Err(error) => Err(WriteError::Unfit(error)),
        }
    }
}
