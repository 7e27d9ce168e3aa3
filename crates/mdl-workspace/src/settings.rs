//! Settles the options that a file is read with, for the command line, the server and the preview
//! alike.

use std::path::Path;
use std::sync::Arc;

use mdl_ops::open::{Hints, OpenOptions, Override};
use mdl_syntax::code::Code;
use mdl_syntax::report::Levels;
use mdl_syntax::text::{nearest, quote};

use crate::Sprites;

/// What holds for all the files of one command or one editor.
#[derive(Clone, Debug, Default)]
pub struct Workspace {
    pub levels: Levels,
    /// Settings that win over those in each file.
    pub overrides: Vec<Override>,
    sprites: Arc<Sprites>,
}

impl Workspace {
    pub fn new(levels: Levels, overrides: Vec<Override>) -> Self {
        Self {
            levels,
            overrides,
            sprites: Arc::default(),
        }
    }

    /// For a text that lies at `path`, beside which its sprites are looked for. Stdin and a new
    /// buffer lie nowhere.
    pub fn options_for(&self, path: Option<&Path>) -> OpenOptions {
        let path = path.map(Path::to_path_buf);
        let name = path.clone().unwrap_or_default();
        let sprites = Arc::clone(&self.sprites);
        OpenOptions {
            name,
            from: None,
            hints: Hints::default(),
            levels: self.levels.clone(),
            overrides: self.overrides.clone(),
            load_sprite: Arc::new(move |sprite| sprites.load(path.as_deref(), sprite)),
        }
    }
}

/// The diagnostic with this code, or a message for the user.
pub fn code_named(name: &str) -> Result<Code, String> {
    if let Some(code) = Code::from_name(name.trim()) {
        return Ok(code);
    }
    let hint = match nearest(name, Code::ALL.iter().map(|code| code.name())) {
        Some(guess) => format!("did you mean `{guess}`?"),
        None => "`mdl explain` lists them".into(),
    };
    Err(format!("there is no diagnostic {}; {hint}", quote(name)))
}

/// The same for a diagnostic to silence. An error cannot be: the maze would silently differ from
/// its text.
pub fn code_to_allow(name: &str) -> Result<Code, String> {
    let code = code_named(name)?;
    if code.is_error() {
        return Err(format!(
            "`{}` is an error, and only warnings and hints can be allowed",
            code.name()
        ));
    }
    Ok(code)
}
