//! Where each maze goes, in which format and with which seed.

use std::path::{Component, Path};

use mdl_formats::Format;
use mdl_ops::ExportFormat;
use mdl_ops::generate::Recipe;
use mdl_workspace::{Guard, identity};

use super::args::Args;
use crate::destination::Destination;
use crate::failure::Failure;
use crate::input::is_dash;
use crate::output::{FormatChoice, Target};

const HEX: ExportFormat = ExportFormat::Maze(Format::Hex);

pub struct Job {
    pub destination: Destination,
    pub format: ExportFormat,
    pub seed: u64,
    /// What a format drops is said once, not for each maze of a batch.
    pub is_first_of_its_format: bool,
}

struct Output {
    target: Target,
    format: ExportFormat,
}

/// Fails before anything is written, so that a batch is not left half done for a reason known at
/// its start.
pub fn jobs(args: &Args, recipe: &Recipe, mut guard: Guard) -> Result<Vec<Job>, Failure> {
    if args.json && args.named_outputs().any(|path| is_dash(path)) {
        return Err(Failure::new(
            "stdout is taken by `--json`; name a file with `-o`",
        ));
    }
    let outputs = outputs(args, recipe)?;
    for (index, output) in outputs.iter().enumerate() {
        if let Some(path) = output.target.path() {
            guard.announce(path, format!("maze {}", index + 1));
        }
    }

    let mut seed = args
        .seed
        .or(recipe.seed())
        .unwrap_or_else(mdl_workspace::fresh_seed);
    let mut jobs: Vec<Job> = Vec::new();
    for Output { target, format } in outputs {
        target.accepts(format)?;
        let is_first_of_its_format = jobs.last().is_none_or(|previous| previous.format != format);
        jobs.push(Job {
            destination: Destination::new(&target, &guard)?,
            format,
            seed,
            is_first_of_its_format,
        });
        seed = seed.wrapping_add(1);
    }
    Ok(jobs)
}

fn outputs(args: &Args, recipe: &Recipe) -> Result<Vec<Output>, Failure> {
    let format = match args.to {
        Some(format) => format,
        None if recipe.output_file().is_some() => HEX,
        None => ExportFormat::MDL,
    };
    let mut outputs = Vec::new();
    for path in args.named_outputs() {
        outputs.push(named_output(path, args.to, format, recipe)?);
    }

    if args.count.is_some() || args.out_dir.is_some() {
        let count = args.count.unwrap_or(1);
        let folder = args.out_dir.clone().unwrap_or_default();
        let digits = count.to_string().len().max(2);
        for number in 1..=count {
            let name = format!("maze{number:0digits$}.{}", format.extension());
            outputs.push(Output {
                target: Target::File(folder.join(name)),
                format,
            });
        }
    } else if outputs.is_empty() {
        let target = match recipe.output_file() {
            Some(name) if format == HEX => target_from_config(name)?,
            _ => Target::Stdout,
        };
        outputs.push(Output { target, format });
    }
    Ok(outputs)
}

/// `usual` serves where neither `--to` nor the extension says.
fn named_output(
    path: &Path,
    to: Option<ExportFormat>,
    usual: ExportFormat,
    recipe: &Recipe,
) -> Result<Output, Failure> {
    let target = Target::named(path)?;
    let is_device = path.exists() && !path.is_file();
    if path.extension().is_none() && !is_dash(path) && !is_device {
        let format = to.unwrap_or(ExportFormat::MDL);
        return Ok(Output {
            target: Target::File(path.with_extension(format.extension())),
            format,
        });
    }
    let choice = FormatChoice::new("--to", to, target.path())?;
    Ok(Output {
        target,
        format: choice.resolve(recipe.output_mode()).unwrap_or(usual),
    })
}

/// A config may be a stranger's, so it can only write below the working directory, and only replace
/// a maze.
pub fn target_from_config(name: &str) -> Result<Target, Failure> {
    let path = Path::new(name);
    let fault = if path.components().any(is_hidden_or_parent) || !is_below_working_directory(path) {
        "is hidden or outside the working directory"
    } else if path.exists() && !holds_hex_maze(path) {
        "exists and is not a hex maze"
    } else {
        return Ok(Target::File(path.into()));
    };
    Err(Failure::not_writing(
        path,
        format!("this `OUTPUT_FILE` {fault}; to write it all the same, name it with `-o`"),
    ))
}

fn is_hidden_or_parent(part: Component) -> bool {
    match part {
        Component::Normal(name) => name.as_encoded_bytes().starts_with(b"."),
        _ => part == Component::ParentDir,
    }
}

/// Links are followed, as far as the path exists.
fn is_below_working_directory(path: &Path) -> bool {
    let Some(existing) = path
        .ancestors()
        .find(|above| above.symlink_metadata().is_ok())
    else {
        return true;
    };
    existing
        .canonicalize()
        .is_ok_and(|real| real.starts_with(identity(Path::new("."))))
}

fn holds_hex_maze(path: &Path) -> bool {
    let is_of_hex_maze = |byte: &u8| byte.is_ascii_hexdigit() || b"NSW, \r\n".contains(byte);
    path.is_file()
        && mdl_workspace::read_bytes(path).is_ok_and(|bytes| bytes.iter().all(is_of_hex_maze))
}
