//! Keeps what was painted and not saved, when the preview or the game ends.

use mdl_loopback::{FileHost, Rescue};

use crate::failure::Failure;
use crate::terminal;

pub fn keep_unsaved_changes(host: &FileHost) -> Result<(), Failure> {
    match host.rescue() {
        None => Ok(()),
        Some(Rescue::Written(path)) => {
            let path = terminal::escape(&path.display().to_string());
            terminal::print_error(&format!("The unsaved changes are in {path}\n"));
            Ok(())
        }
        Some(Rescue::Unwritten { text, reason }) => {
            terminal::print_error(&format!("{}\n", terminal::escape_lines(&text)));
            Err(Failure::new(format!(
                "the unsaved maze is printed above, as no file could take it: {reason}"
            )))
        }
    }
}
