//! From the bytes of a file to what the preview shows of it.

use std::sync::Arc;

use mdl_ops::open::{CheckedFile, OpenError, OpenOptions, check, has_extension, open};
use mdl_preview::Content;

pub fn read(bytes: &[u8], options: &OpenOptions) -> Content {
    let error = match open(bytes.to_vec(), options) {
        Ok(opened) => {
            return match opened.maze.document {
                Some(document) => Content::Mdl(document),
                None => Content::Foreign(Arc::new(opened.maze)),
            };
        }
        Err(error) => error,
    };

    // An MDL text with errors is shown as far as it is known, as beside an editor. So is a config,
    // which only `check` reads.
    let reason = error.to_string();
    let OpenError(file) = error;
    let file = if has_extension(&options.name, "config") {
        check(bytes.to_vec(), options)
    } else {
        *file
    };
    let CheckedFile {
        source, encoding, ..
    } = file;
    match source {
        Some(source) => Content::Mdl(Arc::new(options.document(source, encoding))),
        None => Content::Nothing(reason),
    }
}
