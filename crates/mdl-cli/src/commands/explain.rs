//! `mdl explain`

use clap::builder::styling::Style;
use mdl_syntax::allows::code_named;
use mdl_syntax::code::Code;

use crate::failure::{Failure, Status};
use crate::terminal::{self, Stream};

#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  mdl explain out-of-bounds")]
pub struct Args {
    /// The name in a report's square brackets; without it, all are listed
    #[arg(value_parser = code_named)]
    code: Option<Code>,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let text = match args.code {
        Some(code) => explain(code),
        None => list_all(),
    };
    terminal::print(text.as_bytes())?;
    Ok(Status::Fine)
}

fn list_all() -> String {
    let width = Code::ALL
        .iter()
        .map(|code| code.name().len())
        .max()
        .unwrap_or_default();
    let mut text = String::new();
    for &code in Code::ALL {
        let name = Stream::Stdout.paint(terminal::BOLD, format!("{:width$}", code.name()));
        let first_sentence = code
            .info()
            .doc
            .split_inclusive(". ")
            .next()
            .unwrap_or_default();
        text += &format!("{name}  {:7}  {}\n", level(code), first_sentence.trim_end());
    }
    text
}

fn explain(code: Code) -> String {
    let info = code.info();
    let name = Stream::Stdout.paint(terminal::BOLD, info.name);
    let wrong = example("Wrong", terminal::REMOVED, info.file, info.wrong);
    let right = example("Right", terminal::ADDED, info.file, info.right);
    format!(
        "{name} ({})\n\n{}\n\n{wrong}\n{right}",
        level(code),
        info.doc
    )
}

fn example(heading: &str, style: Style, file: &str, content: &str) -> String {
    let mut text = format!("{} ({file}):\n\n", Stream::Stdout.paint(style, heading));
    for line in content.lines() {
        text += &format!("    {line}\n");
    }
    text
}

fn level(code: Code) -> String {
    match code.info().level {
        Some(level) => level.to_string(),
        None => "off".into(),
    }
}
