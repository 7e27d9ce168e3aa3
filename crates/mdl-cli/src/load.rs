//! An input in any format, as a maze.

use std::borrow::Cow;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use mdl_compiler::{Figure, OutputMode};
use mdl_core::Maze;
use mdl_files::{Guard, Sprites, Text};
use mdl_formats::Format;
pub use mdl_formats::internal::Scale;
use mdl_formats::internal::{Options, Reading};
use mdl_syntax::FileKind;
use mdl_syntax::encoding::decode;

use crate::document::Checker;
use crate::input::{Input, Unread};
use crate::outcome::Outcome;
use crate::report::Reporter;

#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct FromArg {
    /// Read the input as this format, not as the one that its content shows
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = readable())]
    pub from: Option<Format>,
}

fn readable() -> impl TypedValueParser<Value = Format> {
    let names = Format::ALL.iter().filter(|&&format| format != Format::MdlPaths).map(|format| format.name());
    PossibleValuesParser::new(names).try_map(|name| Format::from_name(&name).ok_or("no format has this name"))
}

#[derive(Clone)]
pub struct Loaded {
    pub format: Format,
    /// Its maze has the endpoints that the file implies.
    pub figure: Figure,
    /// The water of a `movingai` map, as a maze of its own.
    pub water: Option<Maze>,
    /// The source, if it is MDL.
    pub mdl: Option<Text>,
    pub output_mode: OutputMode,
    /// The files of its sprites.
    pub sprites: Vec<PathBuf>,
}

impl Loaded {
    pub fn scale(&self) -> Scale {
        Scale::of(self.format)
    }

    /// Protects all that the maze was read from.
    pub fn guard(&self, input: &Input) -> Guard {
        let mut guard = Guard::default();
        input.protect(&mut guard);
        for sprite in &self.sprites {
            guard.protect(sprite, format!("a sprite of {}", input.name()));
        }
        guard
    }

    /// The maze to solve and analyze.
    pub fn walkable(&self) -> Cow<'_, Maze> {
        self.scale().walkable(self.figure.maze())
    }
}

/// The input's errors and warnings, and its maze unless they forbid going on.
pub fn load(checker: &Checker, reporter: &Reporter, input: &Input, from: FromArg) -> (Outcome, Option<Loaded>) {
    let mut sprites = Vec::new();
    let reading = match read(checker, input, from, false, &mut sprites) {
        Ok(reading) => reading,
        Err(unread) => return (reporter.unread(input, unread), None),
    };
    let outcome = report(reporter, input, &reading);
    let Reading { format, figure, water, text, encoding, source, output_mode, .. } = reading;
    let loaded = format.zip(figure).filter(|_| outcome.is_fine()).map(|(format, figure)| Loaded {
        format,
        figure,
        water,
        mdl: source.map(|_| Text { text, encoding }),
        output_mode: output_mode.unwrap_or(OutputMode::Png),
        sprites,
    });
    (outcome, loaded)
}

/// `sprites` gets the file of each sprite that is loaded.
pub fn read(
    checker: &Checker,
    input: &Input,
    from: FromArg,
    is_checking: bool,
    sprites: &mut Vec<PathBuf>,
) -> Result<Reading, Unread> {
    let bytes = input.bytes()?;
    let may_be_config = input.has_extension("config");
    let text = may_be_config.then(|| decode(bytes.clone()).ok()).flatten();
    let kind = text.map_or(FileKind::Maze, |(text, _)| input.kind(&text));
    let mdl = mdl_compiler::internal::Options {
        kind,
        levels: checker.levels.clone(),
        overrides: checker.overrides.clone(),
        ..Default::default()
    };
    let options = Options { mdl, is_named_mdl: input.has_extension("maze"), is_checking };
    let load_sprite = &mut |name: &str| {
        sprites.extend(Sprites::find(input.path.as_deref(), name));
        checker.sprites.load(input.path.as_deref(), name)
    };
    Ok(mdl_formats::internal::read(bytes, from.from, &options, load_sprite))
}

pub fn report(reporter: &Reporter, input: &Input, Reading { findings, source, text, .. }: &Reading) -> Outcome {
    match source {
        Some(source) => reporter.findings(input, source, findings),
        None => reporter.findings_in_text(input, text, findings),
    }
}
