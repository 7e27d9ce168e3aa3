//! The page's HTML, CSS and JavaScript, embedded in the binary.

use include_dir::{Dir, include_dir};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");

/// The content of one of the page's files, such as `index.html`.
pub fn page_file(name: &str) -> Option<&'static [u8]> {
    Some(PAGE.get_file(name)?.contents())
}
