//! Writes a loaded maze in any format.

use std::path::Path;

use mdl_compiler::{Figure, OutputMode};
use mdl_files::{Guard, Text};
use mdl_formats::Format;
use mdl_formats::internal::{LostLine, is_too_large, loss_note, lost_line};
use mdl_ide::refactor::Refactor;
use mdl_render::drawing_note;
use mdl_syntax::text::{nearest, quote};

use crate::destination::Destination;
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
    let guard = loaded.guard(input);
    match *choice {
        Choice::Mode(ref modes) => {
            let mode = modes.resolve(loaded.output_mode);
            target.accepts(mode)?;
            Destination::new(target, &guard)?.write(|out| loaded.figure.write(mode, out))?;
            if let Some(note) = drawing_note(&loaded.figure, mode) {
                outcome.note(note);
            }
        }
        Choice::Format(format) => {
            let converted = Converted::new(checker, input, loaded, format)?;
            converted.destination(input, target, &guard)?.write_source(&converted.bytes)?;
            if let Some(note) = converted.note {
                outcome.note(note);
            }
        }
    }
    outcome.tally.done = 1;
    Ok(())
}

/// An input as the text of some format.
pub struct Converted {
    pub bytes: Vec<u8>,
    /// What the text lacks.
    pub note: Option<String>,
    made: Made,
}

enum Made {
    /// By editing the input's own text, which keeps all else.
    ByEditing,
    FromFigure {
        from: Format,
        to: Format,
    },
}

impl Converted {
    pub fn new(checker: &Checker, input: &Input, loaded: Loaded, format: Format) -> Result<Self, Failure> {
        if let Some(text) = loaded.mdl
            && let Some(text) = rewrite(checker, input, text, format)?
        {
            return Ok(Self::edited(text));
        }
        let (text, mut note) = in_format(&loaded.figure, format)?;
        if loaded.water.is_some() {
            let water = "the water becomes walls";
            note = Some(note.map_or(water.into(), |note| format!("{note}; {water}")));
        }
        Ok(Self { bytes: text.into(), note, made: Made::FromFigure { from: loaded.format, to: format } })
    }

    /// From the input's own text, after edits.
    pub fn edited(text: Text) -> Self {
        Self { bytes: text.encoding.encode(text.text), note: None, made: Made::ByEditing }
    }

    /// The target may be the input itself, but only if this text keeps all that the input says.
    pub fn destination(&self, input: &Input, target: &Target, guard: &Guard) -> Result<Destination, Failure> {
        let Some(in_place) = input.in_place_at(target.path()) else { return Destination::new(target, guard) };
        let Made::FromFigure { from, to } = self.made else { return Ok(in_place) };
        let old = match input.read() {
            Ok(old) if from != Format::Image => old,
            _ => return Destination::new(target, guard),
        };
        match lost_line(&old.text, from, &self.bytes, to) {
            None => Ok(in_place),
            Some(LostLine { number, text, becomes }) => Err(Failure::new(format!(
                "not writing {}: it is the input, and its line {number}, {}, would become {}; name another output",
                input.name(),
                quote(&text),
                if becomes.is_empty() { "nothing".into() } else { quote(&becomes) }
            ))),
        }
    }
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
