use std::path::{Path, PathBuf};

use mdl_compiler::{OutputMode, RenderError};
use mdl_files::Text;
use mdl_formats::Format;
use mdl_ide::refactor::Refactor;
use mdl_syntax::text::{list, nearest, quote};
use mdl_syntax::tree::Item;

use crate::batch;
use crate::document::Checker;
use crate::input::{Input, is_dash};
use crate::load::{self, FromArg, Loaded};
use crate::outcome::{Failure, Outcome, Status, Tally};
use crate::output::{self, Kind, ModeChoice, Target};
use crate::report::{self, Reporter};
use crate::terminal::{self, Stream};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  mdl convert contest.txt -o contest.maze
  mdl convert spiral.maze --to mdl-paths
  mdl convert world.txt -o world.png")]
pub struct Args {
    /// A maze in any format, or - for stdin
    #[arg(value_name = "FILE")]
    file: PathBuf,
    #[arg(long, value_name = "FORMAT", value_parser = parse_kind)]
    #[arg(help = format!("What to write, if the output's extension does not say [default: mdl]: {}", kind_names().join(", ")))]
    to: Option<Kind>,
    /// Write to this file, in the format of its extension, and not to stdout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    from: FromArg,
}

fn kind_names() -> Vec<&'static str> {
    let formats = Format::ALL.iter().filter(|&&format| format != Format::Image).map(|format| format.name());
    formats.chain(OutputMode::ALL.iter().map(|mode| mode.name())).collect()
}

pub(super) fn parse_kind(name: &str) -> Result<Kind, String> {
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

pub(super) enum Choice {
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

pub fn run(args: &Args) -> Result<Status, Failure> {
    if let Some(folder) =
        [Some(&args.file), args.output.as_ref()].into_iter().flatten().find(|path| !is_dash(path) && path.is_dir())
    {
        return Err(Failure::new(format!("{} is a folder; `convert` takes one file and writes one", folder.display())));
    }
    let target = args.output.as_deref().map_or(Ok(Target::Stdout), Target::named)?;
    let choice = Choice::new(args.to, &target)?;
    let (checker, reporter) = (Checker::default(), Reporter::aside(report::Format::Human, true));
    let convert = |input: &Input| {
        let (mut outcome, loaded) = load::load(&checker, &reporter, input, args.from);
        if let Some(Err(failure)) = loaded.map(|loaded| write(&checker, input, loaded, &choice, &target, &mut outcome))
        {
            outcome.fail(&failure);
        }
        outcome
    };
    let summary = |tally: &Tally| match target.path() {
        Some(path) if tally.done == 1 => format!("Wrote {}", path.display()),
        _ => String::new(),
    };
    Ok(batch::run(&[Input::named(&args.file)], &reporter, convert, summary))
}

fn write(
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
            Ok((bytes, dropped)) => (target.write(|out| Ok(out.write_all(&bytes)?)), dropped),
            Err(reason) => return refuse(&reason, outcome),
        },
    };
    match written {
        Ok(()) => {}
        Err(RenderError::Io(error)) => target.judge(error)?,
        Err(error) => return refuse(&error.to_string(), outcome),
    }
    outcome.tally.done = 1;
    outcome.stderr.extend(dropped.map(|note| format!("{}: {note}\n", Stream::Stderr.paint(terminal::NOTE, "note"))));
    Ok(())
}

/// A maze that does not fit is a finding, not wrong usage.
fn refuse(reason: &str, outcome: &mut Outcome) -> Result<(), Failure> {
    outcome.stderr += &Failure::new(reason).to_line();
    outcome.raise(Status::Findings);
    Ok(())
}

/// The file, and a note on what it lacks.
fn as_text(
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
        let has_rows = document.source().lines().iter().any(|line| matches!(line.item, Item::Row(_)));
        return (format == Format::Mdl || !has_rows).then_some(text);
    }
    Some(Text { text: document.source().text_with(&refactor.edits(&document)?), ..text })
}
