//! `mdl generate`

mod args;
pub mod config;
pub mod plan;

use mdl_ops::export::ExportOptions;
use mdl_ops::generate::Recipe;
use mdl_syntax::text::plural;
use mdl_workspace::Workspace;

pub use self::args::Args;
use self::plan::Job;
use crate::failure::{Failure, Status};
use crate::input::Input;
use crate::outcome::{Outcome, Tally};
use crate::output::note_unknown_extension;
use crate::report::Reporter;
use crate::{batch, progress};

pub fn run(args: &Args, workspace: &Workspace) -> Result<Status, Failure> {
    let _progress = progress::show("Generating");
    let input = args.config.as_deref().map(Input::named);
    let mut about_config = Outcome::default();
    let recipe = match &input {
        Some(input) => config::read(input, workspace, &args.options(), &mut about_config)?,
        None => Some(Recipe::new(&args.options()).map_err(config::failure)?),
    };
    about_config.print_to_stderr();
    let Some(recipe) = recipe else {
        return Ok(about_config.tally.status);
    };

    let jobs = plan::jobs(args, &recipe, config::guard(input.as_ref(), &recipe))?;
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
    let file = match recipe.export(job.seed, &options) {
        Ok(file) => file,
        Err(error) => return Err(config::failure(error).within(format!("cannot generate {name}"))),
    };
    job.destination.write(|out| file.write(out))?;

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
