use mdl_syntax::code::Code;

use crate::outcome::{Failure, Status};
use crate::report::parse_code;
use crate::terminal::{self, Stream};

#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  mdl explain out-of-bounds")]
pub struct Args {
    /// The name in a report's square brackets; without it, all are listed
    #[arg(value_parser = parse_code)]
    code: Option<Code>,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    terminal::print(args.code.map_or_else(list, explain).as_bytes())?;
    Ok(Status::Fine)
}

fn list() -> String {
    let width = Code::ALL.iter().map(|code| code.name().len()).max().unwrap_or_default();
    let row = |&code: &Code| {
        let name = Stream::Stdout.paint(terminal::BOLD, format!("{:width$}", code.name()));
        let sentence = code.info().doc.split_inclusive(". ").next().unwrap_or_default().trim_end();
        format!("{name}  {:7}  {sentence}\n", level(code))
    };
    Code::ALL.iter().map(row).collect()
}

fn explain(code: Code) -> String {
    let info = code.info();
    let example = |heading: &str, style, text: &str| {
        let lines: String = text.lines().map(|line| format!("    {line}\n")).collect();
        format!("\n{} ({}):\n\n{lines}", Stream::Stdout.paint(style, heading), info.file)
    };
    format!(
        "{} ({})\n\n{}\n{}{}",
        Stream::Stdout.paint(terminal::BOLD, info.name),
        level(code),
        info.doc,
        example("Wrong", terminal::REMOVED, info.wrong),
        example("Right", terminal::ADDED, info.right)
    )
}

fn level(code: Code) -> String {
    code.info().level.map_or("off".into(), |level| level.to_string())
}
