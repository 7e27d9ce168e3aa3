//! Where each maze goes, in which format and with which seed.

use std::path::Path;

use mdl_formats::Format;
use mdl_ops::ExportFormat;
use mdl_ops::generate::Recipe;
use mdl_workspace::{Guard, check_output_file};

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

pub fn target_from_config(name: &str) -> Result<Target, Failure> {
    let path = Path::new(name);
    match check_output_file(path) {
        Ok(()) => Ok(Target::File(path.into())),
        Err(fault) => Err(Failure::not_writing(
            path,
            format!("{fault}; to write it all the same, name it with `-o`"),
        )),
    }
}
