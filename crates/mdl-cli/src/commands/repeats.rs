//! An option that is given twice takes its last value, so that an alias can be overruled. This says
//! so.

use std::ffi::OsString;

use clap::{Arg, ArgAction, Command};
use mdl_syntax::text::quote;

use crate::outcome::Outcome;

/// Parses the arguments again, keeping every value, and prints a note for each option that lost
/// one.
pub fn note(cli: fn() -> Command, arguments: &[OsString]) {
    // Building the parser again takes as long as some commands do.
    let is_option = |argument: &&OsString| argument.as_encoded_bytes().starts_with(b"-");
    if arguments.iter().filter(is_option).count() < 2 {
        return;
    }
    let cli = cli();
    let Ok(matches) = cli
        .clone()
        .mut_subcommands(|command| command.mut_args(keep_every_value))
        .try_get_matches_from(arguments)
    else {
        return;
    };
    let Some((name, given)) = matches.subcommand() else {
        return;
    };
    let Some(command) = cli.find_subcommand(name) else {
        return;
    };
    let mut notes = Outcome::default();
    for option in command
        .get_arguments()
        .filter(|argument| takes_one_value(argument))
    {
        let values: Vec<_> = given
            .get_raw(option.get_id().as_str())
            .into_iter()
            .flatten()
            .collect();
        if let Some((last, earlier)) = values.split_last()
            && earlier.iter().any(|value| value != last)
        {
            let flag = option.get_long().unwrap_or(option.get_id().as_str());
            let last = quote(&last.to_string_lossy());
            notes.note(format!(
                "`--{flag}` is given {} times; only the last, {last}, counts",
                values.len()
            ));
        }
    }
    notes.print_to_stderr();
}

fn takes_one_value(argument: &Arg) -> bool {
    !argument.is_positional() && matches!(argument.get_action(), ArgAction::Set)
}

fn keep_every_value(argument: Arg) -> Arg {
    if takes_one_value(&argument) {
        argument.action(ArgAction::Append)
    } else {
        argument
    }
}
