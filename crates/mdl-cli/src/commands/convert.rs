use std::path::PathBuf;

use mdl_formats::Format;

use crate::batch;
use crate::conversion::{Choice, kind_names, parse_kind, write};
use crate::document::Checker;
use crate::input::{Input, is_dash};
use crate::load::{self, FromArg};
use crate::outcome::{Failure, Status, Tally};
use crate::output::{self, Kind, Target};
use crate::progress;
use crate::report::{self, Reporter};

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
    /// Pixels per cell in a picture
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    unit: Option<u32>,
    #[command(flatten)]
    from: FromArg,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let _progress = progress::show("Converting");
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
        let Some(mut loaded) = loaded else { return outcome };
        args.unit.filter(|_| matches!(choice, Choice::Mode(_))).inspect(|&unit| loaded.figure.set_unit(unit));
        match write(&checker, input, loaded, &choice, &target, &mut outcome) {
            Err(failure) => outcome.fail(&failure),
            Ok(()) if args.to.is_none() => {
                output::note_unknown_extension(target.path(), Kind::Format(Format::Mdl), &mut outcome)
            }
            Ok(()) => {}
        }
        outcome
    };
    let summary = |tally: &Tally| match target.path() {
        Some(path) if tally.done == 1 => format!("Wrote {}", path.display()),
        _ => String::new(),
    };
    Ok(batch::run(&[Input::named(&args.file)], &reporter, convert, summary))
}
