//! Settles where each maze goes, before the first is solved.

use std::path::Path;

use mdl_ops::ExportFormat;
use mdl_syntax::OutputMode;
use mdl_workspace::Guard;

use super::args::Args;
use crate::failure::Failure;
use crate::input::Input;
use crate::output::{FormatChoice, Target, check_inputs_have_names};

const PNG: ExportFormat = ExportFormat::Drawing(OutputMode::Png);

pub struct Targets<'a> {
    place: Place<'a>,
    pub choice: FormatChoice,
    /// It protects the runs, and for `--out-dir` every input.
    pub guard: Guard,
}

enum Place<'a> {
    Named(Target),
    Folder(&'a Path, ExportFormat),
}

impl<'a> Targets<'a> {
    /// `None` if `--json` or `--csv` is all that is wanted.
    pub fn new(args: &'a Args, inputs: &[Input]) -> Result<Option<Self>, Failure> {
        let names_output = args.output.is_some() || args.to.is_some() || args.out_dir.is_some();
        if (args.json || args.csv) && !names_output {
            return Ok(None);
        }
        let mut guard = Guard::default();
        args.figure.protect_runs(&mut guard);
        let Some(folder) = &args.out_dir else {
            let target = Target::named_or_stdout(args.output.as_deref())?;
            return Ok(Some(Self {
                choice: choice_for(&target, args, inputs)?,
                place: Place::Named(target),
                guard,
            }));
        };

        check_inputs_have_names(&args.paths)?;
        let format = args.to.unwrap_or(PNG);
        let mut targets = Self {
            place: Place::Folder(folder, format),
            choice: FormatChoice::new("--to", Some(format), None)?,
            guard,
        };
        for input in inputs {
            input.protect(&[], &mut targets.guard);
            if let Target::File(path) = targets.of(input) {
                targets.guard.announce(&path, input.name());
            }
        }
        Ok(Some(targets))
    }

    pub fn of(&self, input: &Input) -> Target {
        match &self.place {
            Place::Named(target) => target.clone(),
            Place::Folder(folder, format) => Target::File(
                folder
                    .join(&input.relative)
                    .with_extension(format.suggested_extension()),
            ),
        }
    }
}

fn choice_for(target: &Target, args: &Args, inputs: &[Input]) -> Result<FormatChoice, Failure> {
    if args.json || args.csv {
        if *target == Target::Stdout {
            return Err(Failure::new(
                "stdout is taken by `--json` or `--csv`; name a file with `-o`",
            ));
        }
        let flag = if args.json { "json" } else { "csv" };
        if args.to.is_none() && target.has_extension(flag) {
            return Err(Failure::new(format!(
                "`--{flag}` prints to stdout: save that with `> FILE`; `-o` takes the maze, \
                 in the format of `--to`"
            )));
        }
    }

    let choice = FormatChoice::new("--to", args.to, target.path())?;
    if choice.resolve(OutputMode::default()).is_none()
        && let Some(input) = inputs.iter().find(|input| input.is_at(target.path()))
    {
        return Err(Failure::new(format!(
            "a drawing of the route would replace {}, and could not be read as a maze; \
             name another file, or a format with `--to`",
            input.name()
        )));
    }
    Ok(choice)
}
