//! Reads a config, for `generate` and for `view`.

use mdl_ops::ExportFormat;
use mdl_ops::generate::{GenerateError, GenerateOptions, Recipe};
use mdl_syntax::Source;
use mdl_workspace::{Guard, Sprites, Workspace};

use crate::failure::Failure;
use crate::input::Input;
use crate::outcome::Outcome;
use crate::report::Reporter;

/// The recipe, unless the config has errors. Those and its warnings are added to `outcome`.
pub fn read(
    input: &Input,
    workspace: &Workspace,
    options: &GenerateOptions,
    outcome: &mut Outcome,
) -> Result<Option<Recipe>, Failure> {
    // `mdl generate maze.png` is an easy slip for `mdl generate -o maze.png`.
    let misplaced = |fault: &str| {
        let name = input.name();
        Failure::new(format!(
            "the first argument is the config, but {name} {fault}; for an output, write `-o {name}`"
        ))
    };
    if let Some(path) = &input.path
        && !path.exists()
        && ExportFormat::usual_for(path).is_some()
    {
        return Err(misplaced("does not exist"));
    }
    let Some(file) = Reporter::ON_STDERR.unwrap_read(input, input.read(), outcome) else {
        return Ok(None);
    };
    if input.is_named_mdl() && has_statements(&file.text) {
        return Err(misplaced("is a maze"));
    }
    recipe(input, workspace, &file.text, options, outcome)
}

fn has_statements(text: &str) -> bool {
    Source::parse(text)
        .lines()
        .iter()
        .any(|line| line.item.is_statement())
}

/// The same for a text that is known to be a config.
pub fn recipe(
    input: &Input,
    workspace: &Workspace,
    text: &str,
    options: &GenerateOptions,
    outcome: &mut Outcome,
) -> Result<Option<Recipe>, Failure> {
    input.check_project(workspace)?;
    let file = workspace.options_for(input.place());
    match Recipe::from_config(text, &file, options) {
        Ok(recipe) => {
            Reporter::ON_STDERR.add_file(input, &recipe.checked, outcome);
            outcome.notes(&recipe.notes);
            Ok(Some(recipe))
        }
        Err(GenerateError::Config(checked)) => {
            Reporter::ON_STDERR.add_file(input, &checked, outcome);
            Ok(None)
        }
        Err(other) => Err(failure(other)),
    }
}

/// Protects the config and its sprites.
pub fn guard(input: Option<&Input>, recipe: &Recipe) -> Guard {
    let mut guard = Guard::default();
    let path = input.and_then(|input| input.path.as_deref());
    if let Some(path) = path {
        guard.protect(path, "the config".into());
    }
    for name in &recipe.sprite_names {
        if let Some(sprite) = Sprites::find(path, name) {
            guard.protect(&sprite, "a sprite of the config".into());
        }
    }
    guard
}

/// The error in the command line's terms.
pub fn failure(error: GenerateError) -> Failure {
    match error {
        GenerateError::TooLarge(reason) => Failure::too_large(reason),
        GenerateError::TooSlow(reason) => Failure::too_large(format!(
            "{reason}, or wait with `mdl generate --allow-slow`"
        )),
        GenerateError::EndpointOutside { key, x, y } => Failure::new(format!(
            "`--size` leaves the config's `{key}` {x},{y} outside the maze"
        )),
        GenerateError::Missed(reason) => Failure::unfit(reason),
        GenerateError::Export(error) => error.into(),
        GenerateError::Config(_) | GenerateError::Impossible(_) => Failure::new(error),
    }
}
