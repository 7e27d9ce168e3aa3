//! What we know of an editor by its name, because no capability says it.

use tower_lsp::lsp_types as lsp;

use crate::command_names;
use crate::positions::LoneCr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Quirks {
    Neovim,
    Helix,
    Eglot,
    #[default]
    None,
}

impl Quirks {
    pub fn of(client: Option<&lsp::ClientInfo>) -> Self {
        let Some(client) = client else {
            return Self::None;
        };
        match client.name.to_ascii_lowercase().as_str() {
            "neovim" => Self::Neovim,
            "helix" => Self::Helix,
            "eglot" => Self::Eglot,
            _ => Self::None,
        }
    }

    /// How the editor counts the lines of a document that it opened with this text.
    pub fn lone_cr(self, text: &str) -> LoneCr {
        match self {
            // This is one long line, or many with `fileformat=mac`. Neovim sends both alike.
            Self::Neovim if !text.contains('\n') && text.contains('\r') => LoneCr::Undecided,
            Self::Neovim | Self::Helix | Self::Eglot => LoneCr::StaysInLine,
            Self::None => LoneCr::EndsLine,
        }
    }

    /// Helix offers to watch files, but tells only of those that it writes itself.
    pub fn sees_all_changes(self) -> bool {
        self != Self::Helix
    }

    /// The commands to announce. VS Code and Neovim run no others. Helix offers each of them in a
    /// picker, runs it without arguments, and does not show its result.
    pub fn commands(self) -> &'static [&'static str] {
        if self == Self::Helix {
            &[command_names::OPEN_PREVIEW]
        } else {
            command_names::ALL
        }
    }
}
