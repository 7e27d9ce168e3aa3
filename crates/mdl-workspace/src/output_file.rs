//! The `OUTPUT_FILE` of an A-Maze-ing config.

use std::path::{Component, Path};

use crate::identity::identity;
use crate::read::read_bytes;

/// A config may be a stranger's, so it can only write below the working directory, and only replace
/// a maze.
pub fn check_output_file(path: &Path) -> Result<(), &'static str> {
    if path.components().any(is_hidden_or_parent) || !is_below_working_directory(path) {
        return Err("this `OUTPUT_FILE` is hidden or outside the working directory");
    }
    if path.exists() && !holds_hex_maze(path) {
        return Err("this `OUTPUT_FILE` exists and is not a hex maze");
    }
    Ok(())
}

fn is_hidden_or_parent(part: Component) -> bool {
    match part {
        Component::Normal(name) => name.as_encoded_bytes().starts_with(b"."),
        _ => part == Component::ParentDir,
    }
}

/// Links are followed, as far as the path exists.
fn is_below_working_directory(path: &Path) -> bool {
    let Some(existing) = path
        .ancestors()
        .find(|above| above.symlink_metadata().is_ok())
    else {
        return true;
    };
    existing
        .canonicalize()
        .is_ok_and(|real| real.starts_with(identity(Path::new("."))))
}

fn holds_hex_maze(path: &Path) -> bool {
    let is_of_hex_maze = |byte: &u8| byte.is_ascii_hexdigit() || b"NSW, \r\n".contains(byte);
    path.is_file() && read_bytes(path).is_ok_and(|bytes| bytes.iter().all(is_of_hex_maze))
}
