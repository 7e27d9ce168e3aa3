//! The options that say which diagnostics are wanted, and how.

use clap::{Args, ValueEnum};
use mdl_syntax::allows::{code_named, code_to_allow};
use mdl_syntax::code::Code;
use mdl_workspace::Wishes;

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
    /// SARIF 2.1.0, for code scanning
    Sarif,
    /// JUnit XML, for test reports
    Junit,
}

impl ReportFormat {
    pub fn is_for_people(self) -> bool {
        matches!(self, Self::Human | Self::Short)
    }

    /// Whether any other text on its stream would spoil it.
    pub fn is_document(self) -> bool {
        matches!(self, Self::Json | Self::Sarif | Self::Junit)
    }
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
    pub fn wishes(&self) -> Wishes {
        Wishes {
            allow: self.allow.clone(),
            deny: self.deny.clone(),
            portable: self.portable.then_some(true),
        }
    }
}
