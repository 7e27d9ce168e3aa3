//! Writes a figure: once, or a step at a time.

use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use mdl_compiler::{Figure, OutputMode, RenderError};
use mdl_render::{Animation, FigureParts, Trail};
use mdl_syntax::text::plural;

use super::figure::FigureArgs;
use super::plan::{Job, Output};
use crate::destination::Destination;
use crate::outcome::Failure;
use crate::output::Target;
use crate::{progress, terminal};

const MOST_PICTURES: u64 = 10_000;
/// Over all frames of a GIF, each of which is painted whole.
const MOST_PIXELS: u64 = 1 << 34;
const LAST_FRAME: Duration = Duration::from_secs(2);

#[derive(Clone, Debug)]
pub enum Steps {
    All,
    /// In rising order.
    These(Vec<u64>),
}

impl FromStr for Steps {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.trim().eq_ignore_ascii_case("all") {
            return Ok(Self::All);
        }
        let steps: Result<Vec<u64>, _> = text.split(',').map(|step| step.trim().parse()).collect();
        let mut steps = steps.map_err(|_| "write `all`, or numbers of steps such as `5,13,26`")?;
        steps.sort_unstable();
        steps.dedup();
        Ok(Self::These(steps))
    }
}

pub enum Error {
    Failed(Failure),
    /// The figure cannot be written in this mode.
    Refused(RenderError),
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

/// `log` gets what the command's summary cannot say.
pub fn write(
    figure: &mut Figure,
    args: &FigureArgs,
    job: &Job,
    output: &Output,
    log: &mut String,
) -> Result<(), Error> {
    let Output { ref destination, mode, .. } = *output;
    let lengths = figure.trails_mut().iter().map(Trail::step_count);
    let (longest, steps) = match (lengths.max(), &args.steps) {
        (Some(longest), Some(steps)) => (longest, steps),
        (Some(longest), None) if mode == OutputMode::Gif => (longest, &Steps::All),
        (None, Some(_)) => Err(Failure::new(format!(
            "`--steps` needs a trail, and {} has none; add one with `--trail`",
            job.input.name()
        )))?,
        (_, None) => return draw(destination, |out| figure.write(mode, out)),
    };
    let steps = match steps {
        Steps::All if longest >= MOST_PICTURES => Err(Failure::too_large(format!(
            "a trail of {} has {longest} steps, and the limit is {MOST_PICTURES} pictures; pick some with `--steps`",
            job.input.name()
        )))?,
        Steps::All => (0..=longest).collect(),
        Steps::These(steps) => steps.clone(),
    };
    if mode == OutputMode::Gif {
        return draw(destination, |out| animate(figure, &steps, Duration::from_millis(args.time.into()), out));
    }

    let path = destination.path().filter(|_| mode.extension() != OutputMode::Text.extension());
    let path = path.ok_or_else(|| Failure::new("`--steps` writes a picture file for each step, or one GIF"))?;
    let digits = steps.last().map_or(0, |last| last.to_string().len()).max(2);
    let paths: Vec<_> = steps.iter().map(|step| numbered(path, &format!("-{step:0digits$}"))).collect();
    let mut files = Vec::new();
    for path in &paths {
        files.push(Destination::new(&Target::File(path.clone()), &job.guard)?);
    }
    let pictures = progress::count(files.len(), "pictures");
    for (&step, file) in steps.iter().zip(&files) {
        cut(figure, step);
        draw(file, |out| figure.write(mode, out))?;
        pictures.advance();
    }
    let name = |path: &Path| terminal::escape(&path.display().to_string());
    *log += &match &paths[..] {
        [first, .., last] => format!("Built {}, {} to {}\n", plural(paths.len(), "step"), name(first), name(last)),
        _ => paths.iter().map(|only| format!("Built {}\n", name(only))).collect(),
    };
    Ok(())
}

fn cut(figure: &mut Figure, step: u64) {
    figure.trails_mut().iter_mut().for_each(|trail| trail.shown_steps = Some(step));
}

fn animate(
    figure: &mut Figure,
    steps: &[u64],
    time: Duration,
    out: &mut dyn std::io::Write,
) -> Result<(), RenderError> {
    let mut animation = Animation::new(figure, out)?;
    if animation.pixels().saturating_mul(steps.len() as u64) > MOST_PIXELS {
        let (frames, pixels) = (steps.len(), animation.pixels());
        return Err(RenderError::TooLarge(format!(
            "{frames} frames of {pixels} pixels pass the limit of {MOST_PIXELS} in all"
        )));
    }
    let frames = progress::count(steps.len(), "frames");
    for &step in steps {
        cut(figure, step);
        animation.add(figure, if Some(&step) == steps.last() { time.max(LAST_FRAME) } else { time })?;
        frames.advance();
    }
    Ok(animation.finish()?)
}

/// `a-05.png` for `a.png`.
fn numbered(path: &Path, suffix: &str) -> std::path::PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(suffix);
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

fn draw(
    destination: &Destination,
    content: impl FnOnce(&mut dyn std::io::Write) -> Result<(), RenderError>,
) -> Result<(), Error> {
    match destination.try_write(content) {
        Ok(()) => Ok(()),
        Err(error @ RenderError::Io(_)) => Ok(destination.explain(error)?),
        Err(error) => Err(Error::Refused(error)),
    }
}
