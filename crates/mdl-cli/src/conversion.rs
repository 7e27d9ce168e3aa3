//! Writes a loaded maze in any format.

use std::path::Path;

use mdl_compiler::{Figure, OutputMode};
use mdl_files::Text;
use mdl_formats::Format;
use mdl_formats::internal::{is_too_large, loss_note};
use mdl_ide::refactor::Refactor;
use mdl_syntax::text::{nearest, quote};

use crate::document::Checker;
use crate::input::Input;
use crate::load::Loaded;
use crate::outcome::{Failure, Outcome};
use crate::output::{self, Kind, ModeChoice, Target};

pub fn kind_names() -> Vec<&'static str> {
    let formats = Format::ALL.iter().filter(|&&format| format != Format::Image).map(|format| format.name());
    formats.chain(OutputMode::ALL.iter().map(|mode| mode.name())).collect()
}

pub fn parse_kind(name: &str) -> Result<Kind, String> {
    match (Format::from_name(name), output::parse_mode(name)) {
        (Some(Format::Image), _) => Err("`image` is only read; `png` draws the maze".into()),
        (Some(format), _) => Ok(Kind::Format(format)),
        (None, Ok(mode)) => Ok(Kind::Mode(mode)),
        _ => Err(match nearest(name, kind_names()) {
            Some(guess) => format!("did you mean {}?", quote(guess)),
            None => format!("the formats are {}", kind_names().join(", ")),
        }),
    }
}

pub enum Choice {
    Format(Format),
    Mode(ModeChoice),
}

impl Choice {
    pub fn new(to: Option<Kind>, target: &Target) -> Result<Self, Failure> {
        let named = target.path().and_then(Kind::of);
        let family = |kind| if kind == Kind::Format(Format::MdlPaths) { Kind::Format(Format::Mdl) } else { kind };
        match (to, named) {
            (Some(Kind::Mode(mode)), None | Some(Kind::Mode(_)))
                if ModeChoice::new(Some(mode), Some(target)).is_ok() =>
            {
                Ok(Self::Mode(ModeChoice::new(Some(mode), None)?))
            }
            (Some(to), Some(named)) if family(to) != named => {
                let path = target.path().unwrap_or(Path::new("")).display();
                Err(Failure::new(format!("`--to {}` contradicts the extension of {path}; leave one out", to.name())))
            }
            (Some(Kind::Format(format)), _) | (None, Some(Kind::Format(format))) => Ok(Self::Format(format)),
            (_, Some(Kind::Mode(_))) => Ok(Self::Mode(ModeChoice::new(None, Some(target))?)),
            // This refuses the extensions that there is no writer for.
            _ => ModeChoice::new(None, Some(target)).map(|_| Self::Format(Format::Mdl)),
        }
    }
}

pub fn write(
    checker: &Checker,
    input: &Input,
    loaded: Loaded,
    choice: &Choice,
    target: &Target,
    outcome: &mut Outcome,
) -> Result<(), Failure> {
    let (written, dropped) = match *choice {
        Choice::Mode(ref modes) => {
            let mode = modes.resolve(loaded.output_mode);
            target.accepts(mode)?;
            (target.write(|out| loaded.figure.write(mode, out)), None)
        }
        Choice::Format(format) => {
            let (bytes, dropped) = as_text(checker, input, loaded, format)?;
            (target.write_source(&bytes), dropped)
        }
    };
    target.judge(written)?;
    outcome.tally.done = 1;
    dropped.inspect(|note| outcome.note(note));
    Ok(())
}

/// The file, and a note on what it lacks.
pub fn as_text(
    checker: &Checker,
    input: &Input,
    loaded: Loaded,
    format: Format,
) -> Result<(Vec<u8>, Option<String>), Failure> {
    if let Some(text) = loaded.mdl.map_or(Ok(None), |text| rewrite(checker, input, text, format))? {
        return Ok((text.encoding.encode(text.text), None));
    }
    let (text, note) = in_format(&loaded.figure, format)?;
    Ok((text.into(), note))
}

/// The text and a note on what it lacks, or why the format cannot hold the figure.
pub fn in_format(figure: &Figure, format: Format) -> Result<(String, Option<String>), Failure> {
    let written = mdl_formats::write(figure, format).map_err(|error| {
        if is_too_large(&error) { Failure::too_large(error.to_string()) } else { Failure::refusal(error.to_string()) }
    })?;
    let note = loss_note(&written);
    Ok((written.into_text(), note))
}

/// MDL with its comments and settings, and its cells laid the other way. `None` if the format cannot keep them.
fn rewrite(checker: &Checker, input: &Input, text: Text, format: Format) -> Result<Option<Text>, Failure> {
    let refactor = match format {
        Format::Mdl => Refactor::ToRows,
        Format::MdlPaths => Refactor::ToPaths,
        _ => return Ok(None),
    };
    let document = checker.open(input, &text);
    if !refactor.applies(&document) {
        return Ok((format == Format::Mdl || !document.source().has_rows()).then_some(text));
    }
    let edits = refactor.edits(&document).map_err(|error| Failure::too_large(error.to_string()))?;
    Ok(edits.map(|edits| Text { text: document.source().text_with(&edits), ..text }))
}
