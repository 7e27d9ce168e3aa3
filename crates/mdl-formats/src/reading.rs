//! From bytes to a figure, whatever the format.

use mdl_compiler::internal::{self as compiler, SpriteLoader, analyze};
use mdl_compiler::{Figure, OutputMode};
use mdl_core::Maze;
use mdl_render::FigureParts;
use mdl_syntax::code::Code;
use mdl_syntax::encoding::{self, Encoding, MAX_SOURCE_BYTES};
use mdl_syntax::report::{Findings, Levels};
use mdl_syntax::text::list;
use mdl_syntax::{FileKind, Source};

use crate::format::Format;
use crate::handlers::{ReadBytes, ReadText, Reader, Recogniser};
use crate::recognition::{Content, recognise, recognise_bytes};
use crate::reporter::Reporter;
use crate::{amazeing, mdl};

const CONFIG_IS_NOT_A_MAZE: &str =
    "this is a config, not a maze; `mdl generate` makes mazes from it";
const RUN_IS_NOT_A_MAZE: &str = "the header says that this is a run, not a maze; \
    `mdl build MAZE --trail FILE` draws it, and `--from matrix` reads it as a maze anyway";
const SCENARIOS_ARE_NOT_A_MAZE: &str =
    "these are scenarios, not a maze; `mdl solve MAP --scenarios FILE` runs them";

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Its levels hold for every format. Its encoding is ignored.
    pub mdl: compiler::Options,
    /// The file's name says MDL, which holds unless its content is that of another format.
    pub is_named_mdl: bool,
    /// Read as `mdl check` does: take configs too, and also look for flaws that do not keep the
    /// maze from being used.
    pub is_checking: bool,
}

impl Options {
    fn reporter(&self, levels: Levels) -> Reporter {
        if self.is_checking {
            Reporter::checking(levels)
        } else {
            Reporter::new(levels)
        }
    }
}

#[derive(Debug, Default)]
pub struct Reading {
    /// `None` for an A-Maze-ing config, and for what is in no format.
    pub format: Option<Format>,
    pub findings: Findings,
    /// For MDL, as far as it is known, errors or not. It has its implied endpoints.
    pub figure: Option<Figure>,
    /// The water of a `movingai` map, as a maze of its own. The figure has walls there.
    pub water: Option<Maze>,
    /// Empty for a picture.
    pub text: String,
    pub encoding: Encoding,
    /// The parsed text, if it is MDL.
    pub source: Option<Source>,
    /// What an MDL file asks for.
    pub output_mode: Option<OutputMode>,
}

impl Reading {
    /// Nothing could be read, for this reason.
    fn fatal(code: Code, message: impl Into<String>) -> Self {
        Self {
            findings: Findings::fatal(code, message),
            ..Self::default()
        }
    }
}

/// Reads a file in the format `from`, or else in the one that its content shows.
pub fn read(
    bytes: Vec<u8>,
    from: Option<Format>,
    options: &Options,
    load_sprite: &mut SpriteLoader<'_>,
) -> Reading {
    if bytes.len() as u64 > MAX_SOURCE_BYTES {
        let mebibytes = MAX_SOURCE_BYTES / (1024 * 1024);
        let message = format!("the file is larger than the limit of {mebibytes} MiB");
        return Reading::fatal(Code::TooLarge, message);
    }
    if let Some(format) = from.or_else(|| recognise_bytes(&bytes))
        && let Reader::Bytes(read) = format.spec().reader
    {
        return read_bytes(&bytes, format, read, options);
    }
    let (text, encoding) = match encoding::decode(bytes) {
        Ok(decoded) => decoded,
        Err(error) => return Reading::fatal(Code::Syntax, error.to_string()),
    };
    let file = TextFile {
        text: &text,
        encoding,
        from,
        options,
    };
    let reading = file.read(load_sprite);
    Reading {
        text,
        encoding,
        ..reading
    }
}

fn read_bytes(bytes: &[u8], format: Format, read: ReadBytes, options: &Options) -> Reading {
    let mut reporter = options.reporter(options.mdl.levels.clone());
    let figure = read(bytes, &mut reporter);
    Reading {
        format: Some(format),
        findings: reporter.finish(),
        figure,
        ..Reading::default()
    }
}

/// A decoded file, and how to read it.
struct TextFile<'a> {
    text: &'a str,
    encoding: Encoding,
    from: Option<Format>,
    options: &'a Options,
}

impl TextFile<'_> {
    fn read(&self, load_sprite: &mut SpriteLoader<'_>) -> Reading {
        let is_mdl_config = self.options.mdl.kind == FileKind::Config;
        let content = match self.from {
            Some(format) => Content::Maze(format),
            None if is_mdl_config => Content::Maze(Format::Mdl),
            None => recognise(self.text, self.options.is_named_mdl),
        };
        let is_config = is_mdl_config || content == Content::AmazeingConfig;
        if is_config && !self.options.is_checking {
            return Reading::fatal(Code::Syntax, CONFIG_IS_NOT_A_MAZE);
        }
        match content {
            Content::Maze(format) => self.read_maze(format, load_sprite),
            Content::AmazeingConfig => {
                let (findings, _) = amazeing::read(self.text, self.options.mdl.levels.clone());
                Reading {
                    findings,
                    ..Reading::default()
                }
            }
            Content::Run => Reading::fatal(Code::Syntax, RUN_IS_NOT_A_MAZE),
            Content::Scenarios => Reading::fatal(Code::Syntax, SCENARIOS_ARE_NOT_A_MAZE),
            Content::Unknown => Reading::fatal(Code::Syntax, why_unknown(self.text)),
        }
    }

    fn read_maze(&self, format: Format, load_sprite: &mut SpriteLoader<'_>) -> Reading {
        match format.spec().reader {
            Reader::Compiler => self.compile(load_sprite),
            Reader::Text(read) => self.read_with(format, read),
            Reader::LandAndWater { land, water } => {
                let mut reading = self.read_with(format, land);
                // The water has no flaws of its own to check.
                if !self.options.is_checking {
                    reading.water = water(self.text);
                }
                reading
            }
            Reader::Bytes(read) => read_bytes(self.text.as_bytes(), format, read, self.options),
        }
    }

    fn compile(&self, load_sprite: &mut SpriteLoader<'_>) -> Reading {
        let options = compiler::Options {
            encoding: self.encoding,
            ..self.options.mdl.clone()
        };
        let source = Source::parse(self.text);
        let mut analysis = analyze(&source, &options, load_sprite);
        if let Some(figure) = &mut analysis.figure {
            mdl::imply_endpoints(figure.maze_mut());
        }
        Reading {
            format: Some(Format::Mdl),
            output_mode: Some(analysis.settings.output_mode()),
            findings: analysis.findings,
            figure: analysis.figure,
            source: Some(source),
            ..Reading::default()
        }
    }

    fn read_with(&self, format: Format, read: ReadText) -> Reading {
        let mut levels = self.options.mdl.levels.clone();
        // MDL says what a missing cell is, and the other formats do not.
        levels.deny.extend([Code::ShortRow, Code::MissingRow]);
        let mut reporter = self.options.reporter(levels);
        if self.from.is_none() {
            reporter.set_guessed_format(format.name());
        }
        let maze = read(self.text, &mut reporter);
        Reading {
            format: Some(format),
            findings: reporter.finish(),
            figure: maze.map(|maze| figure_of(maze, format)),
            ..Reading::default()
        }
    }
}

fn figure_of(maze: Maze, format: Format) -> Figure {
    let mut figure = Figure::new(maze);
    if format.counts_rooms() {
        let look = figure.look_mut();
        look.thin = true;
        // The grid would cut thin walls into dashes.
        look.show_grid = false;
        // The indices count cells, where the file counts rooms.
        look.show_indices = false;
    }
    figure
}

fn why_unknown(text: &str) -> String {
    if text.trim().is_empty() {
        return "the file is empty".into();
    }
    let recognisable = Format::ALL
        .iter()
        .filter(|format| !matches!(format.spec().recogniser, Recogniser::Never));
    let names = list(recognisable, "or");
    format!("cannot recognise the format of this file; use `--from` to read it as {names}")
}
