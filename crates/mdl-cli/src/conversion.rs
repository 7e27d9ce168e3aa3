//! Writes a loaded maze in any format.

use std::path::Path;

use mdl_compiler::{OutputMode, RenderError};
use mdl_files::Text;
use mdl_formats::Format;
use mdl_ide::refactor::Refactor;
use mdl_syntax::text::{list, nearest, quote};

use crate::document::Checker;
use crate::input::Input;
use crate::load::Loaded;
use crate::outcome::{Failure, Outcome, Status};
use crate::output::{self, Kind, ModeChoice, Target};
use crate::terminal::{self, Stream};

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
        Choice::Format(format) => match as_text(checker, input, loaded, format) {
            Ok((bytes, dropped)) => (target.write_source(&bytes), dropped),
            Err(reason) => return refuse(&reason, outcome),
        },
    };
    settle(written, target, outcome)?;
    outcome.stderr.extend(dropped.map(|note| format!("{}: {note}\n", Stream::Stderr.paint(terminal::NOTE, "note"))));
    Ok(())
}

/// What came of writing means to the user.
pub fn settle(written: Result<(), RenderError>, target: &Target, outcome: &mut Outcome) -> Result<(), Failure> {
    match written {
        Ok(()) => {}
        Err(RenderError::Io(error)) => target.judge(error)?,
        Err(error) => return refuse(&error.to_string(), outcome),
    }
    outcome.tally.done = 1;
    Ok(())
}

/// A maze that does not fit is a finding, not wrong usage.
fn refuse(reason: &str, outcome: &mut Outcome) -> Result<(), Failure> {
    outcome.stderr += &Failure::new(reason).to_line();
    outcome.raise(Status::Findings);
    Ok(())
}

/// The file, and a note on what it lacks.
pub fn as_text(
    checker: &Checker,
    input: &Input,
    loaded: Loaded,
    format: Format,
) -> Result<(Vec<u8>, Option<String>), String> {
    if let Some(text) = loaded.mdl.and_then(|text| rewrite(checker, input, text, format)) {
        return Ok((text.encoding.encode(text.text), None));
    }
    let written = mdl_formats::write(&loaded.figure, format).map_err(|error| error.to_string())?;
    let note = format!("`{format}` drops {}", list(written.dropped(), "and"));
    let note = Some(note).filter(|_| !written.dropped().is_empty());
    Ok((written.into_text().into(), note))
}

/// MDL with its comments and settings, and its cells laid the other way. `None` if the format cannot keep them.
fn rewrite(checker: &Checker, input: &Input, text: Text, format: Format) -> Option<Text> {
    let refactor = match format {
        Format::Mdl => Refactor::ToRows,
        Format::MdlPaths => Refactor::ToPaths,
        _ => return None,
    };
    let document = checker.open(input, &text);
    if !refactor.applies(&document) {
        return (format == Format::Mdl || !document.source().has_rows()).then_some(text);
    }
    Some(Text { text: document.source().text_with(&refactor.edits(&document)?), ..text })
}
