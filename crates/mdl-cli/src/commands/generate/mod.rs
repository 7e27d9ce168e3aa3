//! `mdl generate`

mod args;
pub mod config;
pub mod plan;

use std::path::Path;
use std::sync::Arc;

use mdl_ops::export::ExportOptions;
use mdl_ops::generate::{Mask, Recipe, read_mask};
use mdl_syntax::text::plural;
use mdl_workspace::Workspace;

pub use self::args::Args;
use self::plan::Job;
use crate::destination::Destination;
use crate::failure::{Failure, Status};
use crate::input::{Input, Unreadable};
use crate::outcome::{Outcome, Tally};
use crate::output::note_unknown_extension;
use crate::report::{Reporter, json_line};
use crate::{batch, progress};

pub fn run(args: &Args, workspace: &Workspace) -> Result<Status, Failure> {
    let _progress = progress::show("Generating");
    let input = args.config.as_deref().map(Input::named);
    let mut options = args.options();
    if let Some(path) = &args.mask {
        options.mask = Some(Arc::new(mask(path)?));
    }
    let mut about_config = Outcome::default();
    let recipe = match &input {
        Some(input) => config::read(input, workspace, &options, &mut about_config)?,
        None => Some(Recipe::new(&options).map_err(config::failure)?),
    };
    about_config.print_to_stderr();
    let Some(recipe) = recipe else {
        return Ok(about_config.tally.status);
    };

    let mut guard = config::guard(input.as_ref(), &recipe);
    if let Some(path) = &args.mask {
        guard.protect(path, "the mask".into());
    }
    let jobs = plan::jobs(args, &recipe, guard)?;
    // What no seed can give is said once, not for each maze.
    if let [first, _, ..] = &jobs[..] {
        recipe.check(first.seed).map_err(config::failure)?;
    }
    let summary = |tally: &Tally| match jobs.len() {
        1 => String::new(),
        all => format!("Generated {} of {}", tally.done, plural(all, "maze")),
    };
    Ok(batch::run(
        &jobs,
        &Reporter::ON_STDERR,
        |job, outcome| generate(args, &recipe, job, outcome),
        summary,
    ))
}

fn mask(path: &Path) -> Result<Mask, Failure> {
    let bytes = Input::named(path).bytes().map_err(|error| match error {
        Unreadable::Io(failure) => failure,
        Unreadable::Content(findings) => {
            Failure::new(findings.first_message()).within(path.display())
        }
    })?;
    read_mask(bytes).map_err(|reason| Failure::new(reason).within(path.display()))
}

fn generate(args: &Args, recipe: &Recipe, job: &Job, outcome: &mut Outcome) -> Result<(), Failure> {
    let path = job.destination.path();
    let name = match path {
        Some(path) => path.display().to_string(),
        None => "a maze".into(),
    };
    let options = ExportOptions {
        unit: args.unit,
        ..ExportOptions::new(job.format)
    };
    let failure = |error| config::failure(error).within(format!("cannot generate {name}"));
    let generated = recipe.generate(job.seed).map_err(failure)?;
    let record = args
        .json
        .then(|| json_line(&generated.report(path.and(Some(&name)))));
    // Without a file, the record takes the maze's place on stdout.
    if job.destination == Destination::Stdout
        && let Some(record) = record
    {
        outcome.stdout = record;
        return Ok(());
    }
    let file = generated.export(&options).map_err(failure)?;
    job.destination.write(|out| file.write(out))?;
    outcome.stdout = record.unwrap_or_default();

    outcome.tally.done = 1;
    if job.is_first_of_its_format {
        outcome.notes(&file.notes);
    }
    if args.to.is_none() && recipe.output_file().is_none() {
        note_unknown_extension(path, job.format, outcome);
    }
    outcome.say(format!("Generated {name} with seed {}", job.seed));
    Ok(())
}
