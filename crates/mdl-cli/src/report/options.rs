use clap::{Args, ValueEnum};
use mdl_syntax::code::Code;
use mdl_syntax::report::Levels;
use mdl_syntax::text::nearest;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// The lines at fault, with labels and help
    #[default]
    Human,
    /// One line each: file:line:column: message
    Short,
    /// One array of objects
    Json,
    /// Annotations for GitHub Actions
    Github,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Reporting")]
pub struct ReportArgs {
    /// How to print diagnostics
    #[arg(long, value_enum, default_value_t, value_name = "FORMAT")]
    pub output_format: Format,
    /// Fail on warnings too
    #[arg(long)]
    pub deny_warnings: bool,
    /// Make this diagnostic an error (`mdl explain` lists the codes)
    #[arg(long, value_name = "CODE", value_delimiter = ',', value_parser = parse_code)]
    deny: Vec<Code>,
    /// Silence this warning or hint
    #[arg(long, value_name = "CODE", value_delimiter = ',', value_parser = parse_allowed)]
    allow: Vec<Code>,
    /// Warn of what the Java compiler, mdlc, would reject or misread
    #[arg(long)]
    portable: bool,
}

impl ReportArgs {
    pub fn levels(&self) -> Levels {
        Levels { allow: self.allow.clone(), deny: self.deny.clone(), portable: self.portable, ..Levels::default() }
    }
}

pub fn parse_code(name: &str) -> Result<Code, String> {
    Code::from_name(name.trim()).ok_or_else(|| match nearest(name, Code::ALL.iter().map(|code| code.name())) {
        Some(guess) => format!("no diagnostic has this code; did you mean `{guess}`?"),
        None => "no diagnostic has this code; `mdl explain` lists them".into(),
    })
}

fn parse_allowed(name: &str) -> Result<Code, String> {
    let code = parse_code(name)?;
    if code.is_error() {
        return Err(format!("`{}` is an error, and only warnings and hints can be allowed", code.name()));
    }
    Ok(code)
}
