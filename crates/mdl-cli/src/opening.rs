//! Opens an input in any format, and reports what is wrong with it.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use mdl_formats::Format;
use mdl_ops::OpenedMaze;
use mdl_ops::open::{OpenError, OpenOptions, Opened, open};
use mdl_workspace::Workspace;

use crate::input::Input;
use crate::outcome::Outcome;
use crate::report::Reporter;

#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct FromArg {
    /// Read the input as this format, not as the one that its content shows
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = readable_format())]
    pub from: Option<Format>,
}

fn readable_format() -> impl TypedValueParser<Value = Format> {
    let formats = Format::ALL
        .iter()
        .filter(|&&format| format != Format::MdlPaths);
    let names = formats.map(|format| format.name());
    PossibleValuesParser::new(names)
        .try_map(|name| Format::from_name(&name).ok_or("no format has this name"))
}

impl FromArg {
    pub fn options_for(self, input: &Input, workspace: &Workspace) -> OpenOptions {
        OpenOptions {
            from: self.from,
            ..workspace.options_for(input.path.as_deref())
        }
    }

    /// The input's maze, unless it has errors. Those and its warnings are added to `outcome`.
    pub fn open(
        self,
        input: &Input,
        workspace: &Workspace,
        outcome: &mut Outcome,
    ) -> Option<OpenedMaze> {
        let reporter = Reporter::ON_STDERR;
        let bytes = reporter.unwrap_read(input, input.bytes(), outcome)?;
        match open(bytes, &self.options_for(input, workspace)) {
            Ok(Opened { maze, file }) => {
                reporter.add_file(input, &file, outcome);
                Some(maze)
            }
            Err(OpenError(file)) => {
                reporter.add_file(input, &file, outcome);
                None
            }
        }
    }
}
