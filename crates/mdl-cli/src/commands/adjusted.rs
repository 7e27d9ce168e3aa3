//! Opens a maze with the ends and settings of the command line.

use mdl_ops::OpenedMaze;
use mdl_ops::adjust::{AdjustError, Adjustments, adjust};
use mdl_ops::export::ExportError;
use mdl_workspace::Workspace;

use crate::failure::Failure;
use crate::input::Input;
use crate::opening::FromArg;
use crate::outcome::Outcome;

/// `None` if the file has errors, which are added to `outcome`.
pub fn open_adjusted(
    from: &FromArg,
    adjustments: &Adjustments,
    workspace: &Workspace,
    input: &Input,
    outcome: &mut Outcome,
) -> Result<Option<OpenedMaze>, Failure> {
    let Some(maze) = from.open(input, workspace, outcome) else {
        return Ok(None);
    };
    match adjust(maze, adjustments, &from.options_for(input, workspace)) {
        Ok(maze) => Ok(Some(maze)),
        Err(AdjustError::End(error)) => Err(Failure::solving(&input.name(), error)),
        Err(AdjustError::Convert(error)) => Err(ExportError::from(error).into()),
        Err(error @ AdjustError::Settings(_)) => Err(Failure::unfit(error).within(input.name())),
    }
}
