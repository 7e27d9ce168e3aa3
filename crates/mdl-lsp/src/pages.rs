//! The preview pages that are being served to browsers.

use tokio::sync::watch;
use tower_lsp::lsp_types::Url;

/// Each document gets a page of its own on a free port. A fixed port has only one page, which the
/// documents take in turn.
#[derive(PartialEq, Eq, Hash)]
pub enum PageKey {
    Document(Url),
    FixedPort(u16),
}

pub struct Page {
    pub url: Url,
    /// The URI of the document that it shows.
    pub shown: watch::Sender<Url>,
}
