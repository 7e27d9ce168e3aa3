use std::path::PathBuf;
use std::time::Duration;

use mdl_files::Text;
use mdl_syntax::encoding::Encoding;
use mdl_syntax::report::{Levels, Report};
use mdl_syntax::text::plural;
use mdl_syntax::{Source, format};
use similar::TextDiff;

use crate::input::{self, Input, Wanted};
use crate::outcome::{Failure, Outcome, Status, Tally};
use crate::progress;
use crate::report::{self, Format, Reporter};
use crate::terminal::{self, Stream};
use crate::{batch, document};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
A line that does not parse is reported and left as it is.

Examples:
  mdl fmt            Format every maze and config in this folder and below
  mdl fmt --check    Fail if that would change a file")]
pub struct Args {
    /// Files, folders, or - for stdin to stdout
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    /// Write nothing; name the files that would change, and fail if there are any
    #[arg(long)]
    check: bool,
    /// Like --check, but show the changes
    #[arg(long)]
    diff: bool,
    /// How to print syntax errors
    #[arg(long, value_enum, default_value_t, value_name = "FORMAT")]
    output_format: Format,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let _progress = progress::show("Formatting");
    let mut inputs = input::find(&args.paths, Wanted::MazesAndConfigs)?;
    let writes = !args.check && !args.diff;
    if writes {
        input::drop_other_names(&mut inputs);
    }
    let filters = writes && inputs.iter().any(Input::is_stream);
    let reporter = Reporter::aside(args.output_format, filters || args.diff);
    let work = |input: &Input| match input.read() {
        Ok(text) => format_file(args, &reporter, input, text, inputs.len() == 1),
        Err(unread) => reporter.unread(input, unread),
    };
    let summary = |tally: &Tally| match (writes, plural(inputs.len(), "file")) {
        _ if filters && inputs.len() == 1 => String::new(),
        (true, all) => format!("Reformatted {} of {all}", tally.done),
        (false, all) => format!("Would reformat {} of {all}", tally.done),
    };
    Ok(batch::run(&inputs, &reporter, work, summary))
}

fn format_file(args: &Args, reporter: &Reporter, input: &Input, old: Text, is_last: bool) -> Outcome {
    let source = Source::parse(&old.text);
    if !input.is_mdl(&old.text, &source) {
        return Failure::new(format!("{} is neither a maze nor a maze config, so it is left alone", input.name()))
            .into();
    }
    let mut report = Report::new(Levels::default());
    source.numbered().for_each(|(number, line)| report.syntax(number, line));
    let mut outcome = reporter.findings(input, &source, &report.finish());
    let new = format::format(&source);
    document::release(source, is_last);

    let differs = new != old.text;
    outcome.tally.done = usize::from(differs);
    if !args.check && !args.diff {
        input.write_back(Text { text: new, encoding: old.encoding }, differs, &mut outcome);
    } else if differs {
        outcome.raise(Status::Findings);
        describe_change(args, &input.name(), &old, &new, &mut outcome);
    }
    outcome
}

fn describe_change(args: &Args, name: &str, old: &Text, new: &str, outcome: &mut Outcome) {
    const MESSAGE: &str = "not formatted: run `mdl fmt`";
    match args.output_format {
        _ if args.diff => outcome.stdout = diff(name, old, new),
        Format::Github => outcome.report += &report::file_annotation(name, MESSAGE),
        Format::Json => {
            let joint = if outcome.report.is_empty() { "" } else { ",\n" };
            outcome.report = [&report::file_record(name, "unformatted", MESSAGE), joint, &outcome.report].concat();
        }
        Format::Human | Format::Short => {
            outcome.stdout = format!("{} is not formatted\n", terminal::escape(name)).into()
        }
    }
}

/// In a pipe it matches the file's bytes, for `patch`, unless those are UTF-16.
fn diff(name: &str, Text { text, encoding }: &Text, new: &str) -> Vec<u8> {
    let is_piped = !Stream::Stdout.is_terminal();
    let mark = if is_piped && *encoding == Encoding::Utf8WithBom { "\u{feff}" } else { "" };
    let (old, new) = ([mark, text].concat(), [mark, new].concat());
    let name = terminal::escape(name);
    // The shortest diff of two huge texts can take hours; past the timeout a longer one is taken.
    let diff = TextDiff::configure().timeout(Duration::from_secs(1)).diff_lines(&old, &new);
    let diff = diff.unified_diff().header(&name, &name).to_string();
    if is_piped {
        return if *encoding == Encoding::Windows1252 { encoding.encode(diff) } else { diff.into() };
    }
    let paint = |line: &str| match line.as_bytes().first() {
        Some(b'+') => Stream::Stdout.paint(terminal::ADDED, line),
        Some(b'-') => Stream::Stdout.paint(terminal::REMOVED, line),
        Some(b'@') => Stream::Stdout.paint(terminal::NOTE, line),
        _ => line.into(),
    };
    terminal::escape_lines(&diff).lines().map(|line| paint(line) + "\n").collect::<String>().into()
}
