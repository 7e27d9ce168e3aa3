//! The options that say which diagnostics are wanted, and how.

use clap::{Args, ValueEnum};
use mdl_syntax::code::Code;
use mdl_syntax::report::Levels;
use mdl_workspace::{code_named, code_to_allow};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum ReportFormat {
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
    pub output_format: ReportFormat,
    /// Fail on warnings too
    #[arg(long)]
    pub deny_warnings: bool,
    /// Make this diagnostic an error (`mdl explain` lists the codes)
    #[arg(long, value_name = "CODE", value_delimiter = ',', value_parser = code_named)]
    deny: Vec<Code>,
    /// Silence this warning or hint
    #[arg(long, value_name = "CODE", value_delimiter = ',', value_parser = code_to_allow)]
    allow: Vec<Code>,
    /// Warn of what the Java compiler, mdlc, would reject or misread
    #[arg(long)]
    portable: bool,
}

impl ReportArgs {
    pub fn levels(&self) -> Levels {
        Levels {
            allow: self.allow.clone(),
            deny: self.deny.clone(),
            portable: self.portable,
            ..Levels::default()
        }
    }
}
