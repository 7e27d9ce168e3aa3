//! The readers and writers, through the library's API.
#![cfg(test)]

mod conversions;
mod errors;
mod forms;
mod lookalikes;
mod own_outputs;
mod pictures;
mod properties;
mod runs;
mod spreadsheets;
mod table;

use mdl_compiler::SpriteError;
use mdl_formats::internal::{self, Options};
use mdl_formats::{Format, MazeFile};

const HEX: &str = "D53\nD56\n\n0,0\n0,1\nEESWW\n";
const WRAP: &str = "4 3\n1 0\n3 2\n1 0 1 1\n1 0 0 0\n1 1 1 0\n";
const MATRIX: &str = "2,-1,1\n0,-2,0\n0,0,9\n";
const TERRAIN: &str = "==Metadata==\n=Size=\nnlines=2\nncol=3\n=Types=\nG=1\ngreen\ng=2.5\n#0000ff\n\
                       ==Graph==\nGgG\nGGg\n==Path==\nStart=0,0\nFinish=1,2\n";
const MICROMOUSE: &str = "o---o---o\n|     G |\no   o---o\n| S     |\no---o---o\n";
const MOVING_AI: &str = "type octile\nheight 2\nwidth 3\nmap\n.@G\nS.T\n";

const SAMPLES: [(Format, &str); 6] = [
    (Format::Hex, HEX),
    (Format::Wrap, WRAP),
    (Format::Matrix, MATRIX),
    (Format::Terrain, TERRAIN),
    (Format::Micromouse, MICROMOUSE),
    (Format::MovingAi, MOVING_AI),
];

#[track_caller]
fn read(text: &str) -> MazeFile {
    mdl_formats::read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// What `mdl check` finds, as `line:column severity[code]: message`.
fn check(bytes: impl AsRef<[u8]>, from: Option<Format>) -> Vec<String> {
    let options = Options {
        is_checking: true,
        ..Options::default()
    };
    let no_sprites = &mut |_: &str| Err(SpriteError::Unreadable("none".into()));
    let reading = internal::read(bytes.as_ref().into(), from, &options, no_sprites);
    assert!(
        reading.findings.errors > 0 || reading.figure.is_some() || reading.format.is_none(),
        "no maze, and no reason"
    );
    let show = |found: &mdl_compiler::Diagnostic| {
        let at = found.location();
        format!(
            "{}:{} {}[{}]: {}",
            at.line + 1,
            at.start + 1,
            found.severity(),
            found.code(),
            found.message()
        )
    };
    reading.findings.diagnostics.iter().map(show).collect()
}
