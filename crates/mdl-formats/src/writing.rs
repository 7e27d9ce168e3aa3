//! From a figure to a text, whatever the format.

use mdl_compiler::Figure;
use mdl_compiler::internal::write::{self as compiler, Unwritable};
use mdl_render::{FigureParts, Look};
use mdl_syntax::text::list;

use crate::fitting;
use crate::format::Format;
use crate::handlers::Writer;

/// Writes a maze as text. It refuses to change the walls, the costs, the wrapping or the best
/// route's cost.
///
/// ```
/// use mdl_formats::{Format, read, write};
///
/// let file = read(b"D53\nD56\n\n0,0\n0,1\n")?;
/// let written = write(file.figure(), Format::Micromouse)?;
/// assert_eq!(written.text().lines().nth(1), Some("| S         |"));
/// assert!(write(file.figure(), Format::Terrain).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write(figure: &Figure, format: Format) -> Result<Written, WriteError> {
    write_or_say_why(figure, format).map_err(|reason| WriteError { format, reason })
}

fn write_or_say_why(figure: &Figure, format: Format) -> Result<Written, Unwritable> {
    let spec = format.spec();
    match spec.writer {
        Writer::None { advice } => Err(format!("this format can only be read; {advice}").into()),
        Writer::Compiler(method) => Ok(Written {
            format,
            text: compiler::text(figure, method)?,
            dropped: dropped_by_mdl(figure.look()),
        }),
        Writer::Text(write) => {
            let mut fitted = fitting::fit(figure, &spec.holds)?;
            let text = write(&mut fitted)?;
            Ok(Written {
                format,
                text,
                dropped: fitted.dropped,
            })
        }
    }
}

/// A figure holds its pictures as pixels, which MDL text cannot.
fn dropped_by_mdl(look: &Look) -> Vec<String> {
    let mut dropped = Vec::new();
    if look.backdrop.is_some() {
        dropped.push("the picture's colours".into());
    }
    if fitting::has_sprites(look) {
        dropped.push("the sprites".into());
    }
    dropped
}

/// A maze as text, and what the text lacks.
#[derive(Clone, Debug)]
pub struct Written {
    format: Format,
    text: String,
    dropped: Vec<String>,
}

impl Written {
    /// The whole file.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The same, to keep.
    pub fn into_text(self) -> String {
        self.text
    }

    /// What the format has no place for, in words such as `the colours`.
    pub fn dropped(&self) -> &[String] {
        &self.dropped
    }
}

/// What to tell the user, if the format dropped something.
pub fn loss_note(written: &Written) -> Option<String> {
    if written.dropped.is_empty() {
        return None;
    }
    let dropped = list(&written.dropped, "and");
    Some(format!("`{}` drops {dropped}", written.format))
}

/// A format cannot hold a maze. It prints the reason.
#[derive(Clone, Debug, thiserror::Error)]
#[error("cannot write the maze as `{format}`: {reason}")]
pub struct WriteError {
    format: Format,
    reason: Unwritable,
}

/// Whether a limit is the reason, and not the format.
pub fn is_too_large(error: &WriteError) -> bool {
    error.reason == Unwritable::TooLarge
}
